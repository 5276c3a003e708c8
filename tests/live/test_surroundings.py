"""Requests still succeed when the log, the temp folder or the limit on open files goes wrong."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live.http import call, receive, send
from tests.processes import ROOT, SMALL_LEXICON, Process, free_port, start_small_wordlane
from tests.support import DATA, SEED, eventually

WORDLANE = f"{sys.executable} -m service"
needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
GET = b"GET /v1/words/%s HTTP/1.1\r\nHost: a\r\n\r\n"


def serve(before="", after=""):
    port = free_port()
    command = f"{before} exec {WORDLANE} serve --workers 1 --port {port} {after}"
    return Process(["sh", "-c", command], port, SMALL_LEXICON)


def lost_lines(server):
    return float(
        re.search(rb"\nwordlane_log_lines_lost_total (\S+)", call(server, "/metrics").data)[1]
    )


def test_a_log_whose_reader_stalls_and_then_goes(tmp_path):
    os.mkfifo(pipe := tmp_path / "log")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with serve(after=f"2>{pipe}") as server:
        for _ in range(14):
            with send(server, b"") as caller:
                for _ in range(400):
                    caller.sendall(GET % b"cat")
                    assert receive(caller).status == 200
        stalled = lost_lines(server)
        assert stalled > 0
        os.close(reader)
        eventually(lambda: lost_lines(server) > stalled + 1000)


@needs_full_disk
def test_a_log_on_a_full_disk():
    with serve(after="2>/dev/full") as server:
        assert call(server, "/healthz").status == 200
        eventually(lambda: lost_lines(server) > 0)


def test_a_cleaned_temp_folder(tmp_path):
    (temp := tmp_path / "temp").mkdir()
    counted = b'route="/v1/lexicons",status="200"}'
    with start_small_wordlane(TMPDIR=str(temp)) as server:
        for kill in (False, True):
            call(server, "/healthz")
            shutil.rmtree(temp)
            if kill:
                os.kill(*server.children(), signal.SIGKILL)
            assert (
                call(server, "/v1/quiddler/cards").status == call(server, "/metrics").status == 200
            )
            eventually(lambda: call(server, "/v1/lexicons") and list(temp.glob("*/counter*")))
            eventually(
                lambda: call(server, "/v1/lexicons") and counted in call(server, "/metrics").data
            )


def test_no_temp_folder_is_one_line():
    # A folder that nobody can write to, not even root.
    code = "import tempfile; tempfile.tempdir = '/dev/null'; import service.__main__"
    done = subprocess.run(
        [sys.executable, "-c", code, "serve"], cwd=ROOT, capture_output=True, text=True
    )
    assert re.fullmatch("wordlane: TMPDIR: .*\n", done.stderr)


@pytest.mark.parametrize("limit", ["-S -n 256", "-n 256"])
def test_more_connections_than_open_files(limit):
    with serve(before=f"ulimit {limit};") as server, ExitStack() as stack:
        call(server, "/healthz")
        callers = [stack.enter_context(send(server, b"")) for _ in range(260)]
        for caller in callers:
            caller.sendall(b"GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
            assert receive(caller).status == 200
            caller.close()
        assert "Too many open files" not in server.log()


@needs_full_disk
@pytest.mark.parametrize(
    "command",
    ["{score} >/dev/full", "ulimit -f 1; PYTHONUNBUFFERED=1 {score} --format json >{out}"],
)
def test_a_leaderboard_that_cannot_be_written_is_one_line(tmp_path, command):
    score = f"{WORDLANE} score {DATA}/entries/clean.csv --seed {SEED}"
    done = subprocess.run(
        command.format(score=score, out=tmp_path / "out"),
        shell=True,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert re.fullmatch("wordlane: cannot write the output: .*\n", done.stderr)


def shell(command, **options):
    return subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True, **options)


def test_a_picture_that_cannot_be_written_leaves_the_old_one(tmp_path):
    (old := tmp_path / "board.svg").write_text("old")
    old.chmod(0o640)
    (link := tmp_path / "link.svg").symlink_to(old)
    draw = f"{WORDLANE} deal --seed {SEED} -o {link}"
    assert shell(f"ulimit -f 1; {draw}").stderr == f"wordlane: {link}: File too large\n"
    assert (old.read_text(), set(tmp_path.iterdir())) == ("old", {old, link})
    assert shell(draw).returncode == 0
    assert ("<svg" in old.read_text(), old.stat().st_mode & 0o777) == (True, 0o640)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (f"score - --seed {SEED} <&-", 1, "wordlane: cannot read standard input: it is closed\n"),
        (f"deal --seed {SEED} >&-", 1, "wordlane: cannot write the output: it is closed\n"),
        (f"score {DATA}/entries/clean.csv --seed {SEED} 2>&-", 0, ""),
    ],
)
def test_a_closed_stream(arguments, status, said):
    done = shell(f"{WORDLANE} {arguments}")
    assert (done.returncode, done.stderr) == (status, said)


def test_ctrl_c_while_libraries_load_is_quiet(tmp_path):
    (tmp_path / "numpy.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = shell(f"PYTHONPATH={tmp_path} {WORDLANE} lexicons")
    assert (done.returncode, done.stderr) == (130, "")


def test_the_master_starts_no_thread_before_it_forks():
    """Its log is a pipe, which a worker writes to from a thread."""
    spy = "import sys; sys.addaudithook(lambda name, _: 'start_' in name and print(name))"
    code = f"{spy}; import os; os.fork = lambda: os._exit(7); import service.__main__"
    done = shell(f'{sys.executable} -uc "{code}" serve --host localhost --port {free_port()}')
    assert (done.returncode, done.stdout) == (7, "")
    assert "Listening" in done.stderr
