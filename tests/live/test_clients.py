"""The spec is true: tools that know nothing else can drive the service."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.processes import ROOT
from tests.support import program

TOOLS = Path(sys.executable).parent
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
USE_THE_CLIENT = """
import io, sys
from wordlane_client import Client, models, types
from wordlane_client.api.bowling import score_bowling_game, solve_rack
from wordlane_client.api.entries import import_quiddler_entries, score_bowling_entries
from wordlane_client.api.pictures import draw_answer_png

with Client(sys.argv[1], raise_on_unexpected_status=True) as client:
    rack = solve_rack.sync("jeggatcnoo", client=client)
    frames = [models.PlayedFrame(rack=rack.rack, words=rack.words)] * 10
    game = score_bowling_game.sync(client=client, body=models.GameRequest(frames=frames))
    entries = [models.BowlingEntry(id="a", frames=each) for each in ([rack.words], [[]] * 11)]
    batch = models.BowlingEntriesRequest(seed="2026-W52", entries=entries)
    board = score_bowling_entries.sync(client=client, body=batch)
    file = types.File(io.BytesIO(b"Name,Words\\na,ox"), "entries.csv")
    form = models.ImportQuiddlerEntriesFilesBody(file=file)
    sheet = import_quiddler_entries.sync(client=client, body=form, cards=["o", "x"])
    raw = types.File(io.BytesIO(b"Name,Words\\na,ox"))
    assert import_quiddler_entries.sync(client=client, body=raw, cards=["o", "x"]) == sheet
    assert draw_answer_png.sync(client=client, seed="a").payload.read(4) == b"\\x89PNG"
    problem = solve_rack.sync("short", client=client)
print(rack.mark, game.total, [r.total for r in board.results], sheet.results[0].total, problem.code)
"""


def run(folder, *command):
    path = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_schemathesis_finds_nothing(server, tmp_path):
    options = ["--seed", "1", "--max-examples", "30", "--checks", ",".join(CHECKS)]
    phases = ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    run(tmp_path, "schemathesis", "run", f"{server.url}/openapi.yaml", *options, *phases)
    assert '"level":"error"' not in server.log()


def test_a_generated_python_client(server, tmp_path):
    spec = f"{server.url}/openapi.yaml"
    options = ["--config", ROOT / "examples/python-client.yaml", "--fail-on-warning"]
    run(tmp_path, "openapi-python-client", "generate", "--url", spec, *options)
    printed = run(tmp_path / "wordlane-client", sys.executable, "-c", USE_THE_CLIENT, server.url)
    assert printed == "7/ 170 [10, None] 14 invalid_request\n"


def test_generated_typescript_type_checks(tmp_path):
    npm = program("npm")
    shutil.copytree(ROOT / "tests/typescript", tmp_path, dirs_exist_ok=True)
    run(tmp_path, npm, "install", "--no-audit", "--no-fund", "--ignore-scripts")
    generate = ["openapi-typescript", ROOT / "openapi.yaml", "--default-non-nullable=false"]
    run(tmp_path, npm, "exec", "--", *generate, "-o", "wordlane.ts")
    run(
        tmp_path, npm, "exec", "--", "tsc", "--strict", "--noEmit", "--module", "nodenext", "use.ts"
    )
