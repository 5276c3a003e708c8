"""Whatever arrives, a worker stays small, and answers what it cannot take with a 503."""

import json
import resource
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live.http import call, receive, send
from tests.processes import start_wordlane
from tests.support import RACK, SEED, eventually

ENTRIES = "/v1/bowling/entries/score"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="caps a process that is running")


def batch(count, frames=(["cognate", "jog"],) * 10):
    entries = [{"id": str(n), "frames": frames} for n in range(count)]
    return json.dumps({"seed": SEED, "entries": entries}, separators=(",", ":")).encode()


def post(server, body, sent=None):
    head = f"POST {ENTRIES} HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
    return send(server, head.encode() + body[:sent])


def cap(server, megabytes):
    """The worker may take this much more than it has. Its thread is started first."""
    call(server, ENTRIES, batch(1_000))
    (worker,) = server.children()
    size = int(Path(f"/proc/{worker}/statm").read_text().split()[0]) * resource.getpagesize()
    resource.prlimit(worker, resource.RLIMIT_AS, (size + megabytes * 10**6, -1))
    return worker


def assert_overloaded(answer):
    assert (answer.status, answer.json["code"]) == (503, "overloaded")
    assert int(answer.headers["Retry-After"]) > 0


def test_work_is_refused_before_its_body_is_read_and_room_comes_back(server):
    body = b" " * 10**7
    with ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(post(server, body, sent=1))
        assert call(server, "/healthz").status == 200
        assert_overloaded(receive(stack.enter_context(post(server, body, sent=0))))
        assert_overloaded(call(server, ENTRIES, [body]))
        assert call(server, f"/v1/bowling/racks/{RACK}/splits").status == 200
    eventually(lambda: call(server, ENTRIES, body).status == 400)


@on_linux
def test_a_flood_of_batches_under_a_cap():
    plain = batch(20_000).ljust(10**7)
    junk = batch(2_400, [["a"] * 10] * 10)
    with start_wordlane() as server, ThreadPoolExecutor(24) as pool:
        worker = cap(server, 350)
        for body, count, least in ((plain, 24, 3), (junk, 8, 1)):
            calls = [pool.submit(call, server, ENTRIES, body) for _ in range(count)]
            while not all(each.done() for each in calls):
                assert call(server, f"/v1/bowling/racks/{RACK}").status == 200
                time.sleep(0.1)
            answers = [each.result() for each in calls]
            assert sum(answer.status == 200 for answer in answers) >= least
            for refused in (answer for answer in answers if answer.status != 200):
                assert "costly work" in refused.json["detail"]
        assert server.children() == [worker]


@on_linux
def test_running_out_of_memory_is_a_503_and_the_worker_lives():
    with start_wordlane() as server:
        worker = cap(server, 4)
        assert_overloaded(call(server, ENTRIES, batch(50_000).ljust(16 * 10**6)))
        assert (call(server, "/healthz").status, server.children()) == (200, [worker])


def test_work_for_callers_who_have_left_is_dropped():
    slow, quick = batch(50_000, [["jgg", "zoo"]] * 4), batch(1_000)
    with start_wordlane() as server, post(server, slow) as first:
        time.sleep(0.2)  # for its body to be read, so that it has the turn
        for _ in range(6):
            post(server, quick).close()
        assert call(server, ENTRIES, quick).status == receive(first).status == 200
        assert server.log().count('"status":503') >= 5


def test_a_slow_reader_is_not_cut_off(server):
    """At 20 kB/s for longer than a stall may last, and then the rest."""
    body = batch(50_000, [["jgg"]] * 2)
    with socket.socket() as caller:
        caller.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        caller.connect(("127.0.0.1", server.port))
        head = f"POST {ENTRIES} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n"
        caller.sendall(head.encode() + body)
        data = caller.recv(1)
        for _ in range(165):
            data += caller.recv(4_000)
            time.sleep(0.2)
        data += b"".join(iter(lambda: caller.recv(2**20), b""))
    assert json.loads(data.partition(b"\r\n\r\n")[2])["count"] == 50_000
