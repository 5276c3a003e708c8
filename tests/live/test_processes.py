import os
import re
import signal
import subprocess
import sys

import pytest

from tests.live.http import call, receive, send, start_upload
from tests.processes import ROOT, Process, free_port, start_small_wordlane
from tests.support import DATA, SEED, eventually


def test_sigterm_finishes_requests_in_flight_and_waits_for_no_idle_caller():
    body = b'{"words": ["cat"]}'
    with (
        start_small_wordlane() as server,
        start_upload(server, body, sent=5) as uploading,
        send(server, b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n") as idle,
    ):
        assert receive(idle).status == 200
        server.process.terminate()
        assert idle.recv(1) == b""
        uploading.sendall(body[5:])
        assert receive(uploading).json["results"][0]["valid"]
        assert server.process.wait(60) == 0
        assert not re.search("graceful timeout|Traceback", server.log()), server.log()


def test_killed_workers_are_replaced_and_metrics_sum_over_them_all():
    with start_small_wordlane(workers=2) as server:
        eventually(lambda: len(server.children()) == 2)
        killed = server.children()
        for _ in range(5):
            call(server, "/v1/lexicons")
        for worker in killed:
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: len(set(server.children()) - set(killed)) == 2)
        for _ in range(5):
            call(server, "/v1/lexicons")
        counted = b'wordlane_requests_total{method="GET",route="/v1/lexicons",status="200"} 10.0'
        assert counted in call(server, "/metrics").data


def test_the_default_address_is_loopback(server):
    assert f"Listening at: http://127.0.0.1:{server.port}" in server.log()


def test_a_busy_port_is_one_line(server):
    command = [sys.executable, "-m", "service", "serve", "--port", str(server.port)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=60)
    assert re.fullmatch(f"wordlane: cannot listen on .* {server.port}: .*\n", done.stderr)


def test_the_example_bot_plays_a_whole_game(server):
    command = [sys.executable, ROOT / "examples/quiddler_bot.py", server.url, SEED]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    rounds, standings = [line.split() for line in lines[:16]], [line.split() for line in lines[16:]]
    assert [words[1] for words in rounds[::2]] == list("12345678")
    assert len(standings) == 2
    for _, player, total in standings:
        assert int(total) == sum(int(words[3]) for words in rounds if words[2] == player) > 100


@pytest.mark.parametrize("worker", ["gevent", "gthread"])
def test_another_server_reads_workbooks_and_draws_pngs_too(worker):
    port = free_port()
    options = ["--no-control-socket", "-k", worker, "-b", f"127.0.0.1:{port}"]
    with Process(
        [sys.executable, "-m", "gunicorn", *options, "service:create_app()"], port
    ) as other:
        book = (DATA / "entries/untidy/form.xlsx").read_bytes()
        assert call(other, f"/v1/bowling/entries/import?seed={SEED}", book).json["count"] == 3
        assert call(other, f"/v1/bowling/board.png?seed={SEED}").data.startswith(b"\x89PNG")
