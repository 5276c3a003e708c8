"""Failures of the child processes that read workbooks and draw PNGs."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tests.live.http import call
from tests.processes import ROOT, start_small_wordlane
from tests.support import DATA, SEED
from wordlane.reading.files import workbook_process

BOOK = (DATA / "entries/untidy/form.xlsx").read_bytes()
IMPORT = f"/v1/bowling/entries/import?seed={SEED}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


def kill_children(worker):
    for listing in Path(f"/proc/{worker}/task").glob("*/children"):
        with suppress(OSError):
            for child in listing.read_text().split():
                os.kill(int(child), signal.SIGKILL)


@on_linux
def test_a_child_that_is_killed_is_a_503(server):
    requests = {
        "workbook_process.py": (IMPORT, BOOK),
        "png.py": ("/v1/bowling/board.png?seed=killed",),
    }
    with ThreadPoolExecutor(1) as pool:
        call(server, "/healthz")
        (worker,) = server.children()
        for program, request in requests.items():
            answer = pool.submit(call, server, *request)
            while not answer.done():
                kill_children(worker)
            assert (answer.result().status, answer.result().json["code"]) == (503, "overloaded")
            assert f"{program} was ended by signal 9" in server.log()
            assert call(server, *request).status == 200


def test_a_package_that_is_replaced_under_the_server(tmp_path):
    for package in ("wordlane", "service", "schemas"):
        shutil.copytree(ROOT / package, tmp_path / package)
    with start_small_wordlane(folder=tmp_path) as server:
        call(server, "/healthz")
        for name in ("reading/files/workbook_process.py", "pictures/png.py"):
            (tmp_path / "wordlane" / name).unlink()
        assert call(server, IMPORT, BOOK).json["count"] == 3
        assert call(server, "/v1/bowling/board.png?seed=one").data.startswith(b"\x89PNG")
        shutil.rmtree(tmp_path / "wordlane/pictures/fonts")
        assert call(server, "/v1/bowling/board.png?seed=two").status == 503
        assert "png.py failed" in server.log()


def test_python_is_found_under_a_server_that_embeds_it(client, monkeypatch):
    monkeypatch.setattr(sys, "executable", shutil.which("false"))
    assert client.ask(IMPORT, BOOK)["count"] == 3
    assert client.get("/v1/bowling/board.png?seed=embedded").data.startswith(b"\x89PNG")


@on_linux
def test_a_large_locale_archive_does_not_count_against_the_readers_memory():
    mapped = "import mmap; archive = mmap.mmap(-1, 400 * 10**6)\n"
    command = [
        sys.executable,
        "-P",
        "-c",
        mapped + Path(workbook_process.__file__).read_text(),
        "100",
    ]
    done = subprocess.run(command, input=BOOK, capture_output=True)
    assert (done.returncode, b"cognate" in done.stdout.lower()) == (0, True)
