"""Clients generated from the spec, and a fuzzer that reads it, work with the service."""

import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT
from tests.support import DATA, program

TOOLS = Path(sys.executable).parent
ENTRIES = ROOT / "examples/entries.csv"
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
USE_THE_GENERATORS_CLIENT = """
import sys
from wordlane_client import ApiClient, ApiException, BoardRequest, Configuration
from wordlane_client import BowlingApi, EntriesApi, PicturesApi

with ApiClient(Configuration(sys.argv[1])) as client:
    bowling, entries = BowlingApi(client), EntriesApi(client)
    game = bowling.solve_bowling_game(BoardRequest(seed="2026-W52"))
    same = bowling.solve_bowling_game(BoardRequest(racks=[each.rack for each in game.frames]))
    board = entries.import_bowling_entries(sys.argv[2], seed="2026-W52")
    sheet = entries.import_quiddler_entries(b"Name,Words\\na,ox", cards=["o", "x"])
    picture = PicturesApi(client).draw_answer_png_with_http_info(seed="a")
    assert picture.data.startswith(b"\\x89PNG")
    assert b"<svg" in PicturesApi(client).draw_any_board_without_preload_content(seed="a").data
    try:
        bowling.solve_bowling_game(BoardRequest())
    except ApiException as error:
        problem = error.data
totals = [each.results[0].total for each in (board, sheet)]
print(game.total, same.total, *totals, picture.headers["Content-Type"], problem.code)
"""
CALL_THE_MODULE = """
const [name, url, path] = process.argv.slice(1);
const file = new Blob([require("fs").readFileSync(path)]);
require(name).calls(url, file).then((answers) => console.log(answers.join(" ")));
"""
# A board by seed and by its racks, an upload to each game, a picture and an error.
ANSWERS = "154 154 125 14 image/png invalid_request\n"


def run(folder, *command, **settings):
    path = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, **settings}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def openapi_generator(folder, language, *options):
    program("java", "default-jre-headless")
    generate = ["generate", "-i", ROOT / "openapi.yaml", "-g", language, "-o", "wordlane-client"]
    code_only = "--global-property=apiDocs=false,modelDocs=false,apiTests=false,modelTests=false"
    # The run is too short to repay the optimising compiler or a parallel collector.
    java = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    run(folder, "openapi-generator-cli", *generate, code_only, *options, JAVA_TOOL_OPTIONS=java)


def install_typescript(folder):
    options = ["--no-audit", "--no-fund", "--ignore-scripts", "--prefer-offline"]
    shutil.copytree(ROOT / "tests/typescript", folder, dirs_exist_ok=True)
    run(folder, program("npm"), "install", *options)


def run_typescript(folder, module, server):
    options = ["--strict", "--skipLibCheck", "--module", "nodenext"]
    run(folder, "npm", "exec", "--", "tsc", *options, f"{module}.ts")
    return run(folder, "node", "-e", CALL_THE_MODULE, f"./{module}", server.url, ENTRIES)


def test_schemathesis_finds_nothing(server, tmp_path):
    options = ["--seed", "1", "--max-examples", "30", "--checks", ",".join(CHECKS)]
    phases = ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
    earlier = len(server.log())  # other tests share this server
    run(tmp_path, "schemathesis", "run", f"{server.url}/openapi.yaml", *options, *phases)
    assert '"level":"error"' not in server.log()[earlier:]


@pytest.mark.parametrize("released", [False, True], ids=["current", "released"])
def test_openapi_python_client(server, tmp_path, released):
    spec = ["--url", f"{server.url}/openapi.yaml"]
    if released:
        saved = gzip.decompress((DATA / "released-openapi.json.gz").read_bytes())
        (tmp_path / "openapi.json").write_bytes(saved)
        spec = ["--path", "openapi.json"]
    options = ["--config", ROOT / "examples/python-client.yaml", "--fail-on-warning"]
    run(tmp_path, "openapi-python-client", "generate", *spec, *options)
    printed = run(tmp_path / "wordlane-client", sys.executable, "-c", USE_THE_CLIENT, server.url)
    assert printed == "7/ 170 [10, None] 14 invalid_request\n"


def test_openapi_typescript(server, tmp_path):
    install_typescript(tmp_path)
    generate = ["openapi-typescript", ROOT / "openapi.yaml", "--default-non-nullable=false"]
    run(tmp_path, "npm", "exec", "--", *generate, "-o", "wordlane.ts")
    assert run_typescript(tmp_path, "use", server) == ANSWERS


def test_openapi_generator_for_python(server, tmp_path):
    openapi_generator(tmp_path, "python", "--package-name", "wordlane_client")
    script = [sys.executable, "-c", USE_THE_GENERATORS_CLIENT, server.url, ENTRIES]
    assert run(tmp_path / "wordlane-client", *script) == ANSWERS


def test_openapi_generator_for_typescript(server, tmp_path):
    openapi_generator(tmp_path, "typescript-fetch")
    install_typescript(tmp_path)
    assert run_typescript(tmp_path, "use-generator", server) == ANSWERS
