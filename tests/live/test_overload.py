"""Whatever arrives, a worker stays small, and answers what it cannot take with a 503."""

import json
import resource
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.live.http import call, receive, send
from tests.processes import paused, start_small_wordlane
from tests.support import RACK, SEED, SHORT_STALL, eventually

ENTRIES = "/v1/bowling/entries/score"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and prlimit")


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


def thread_count(pid):
    return len(list(Path(f"/proc/{pid}/task").iterdir()))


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
    # With a long queue, what is refused depends on the budget and not on the machine's speed.
    with (
        start_small_wordlane(WORDLANE_QUEUE_SECONDS="600") as server,
        ThreadPoolExecutor(24) as pool,
    ):
        worker = cap(server, 350)
        for body, count, least in ((plain, 24, 3), (junk, 8, 1)):
            calls = [pool.submit(call, server, ENTRIES, body) for _ in range(count)]
            while wait(calls, timeout=0.1).not_done:
                assert call(server, f"/v1/bowling/racks/{RACK}").status == 200
            answers = [each.result() for each in calls]
            assert sum(answer.status == 200 for answer in answers) >= least
            for refused in (answer for answer in answers if answer.status != 200):
                assert "slow work" in refused.json["detail"]
        assert server.children() == [worker]


@on_linux
def test_running_out_of_memory_is_a_503_and_the_worker_lives():
    with start_small_wordlane() as server:
        worker = cap(server, 4)
        assert_overloaded(call(server, ENTRIES, batch(50_000).ljust(16 * 10**6)))
        assert (call(server, "/healthz").status, server.children()) == (200, [worker])


@on_linux
def test_work_for_callers_who_have_left_is_dropped():
    slow, quick = batch(50_000, [["jgg", "zoo"]] * 4), batch(1_000)
    with start_small_wordlane(WORDLANE_QUEUE_SECONDS="600") as server:
        call(server, "/healthz")
        (worker,) = server.children()
        idle_threads = thread_count(worker)
        with post(server, slow) as first:
            # A new worker starts a thread when its first slow job begins.
            eventually(lambda: thread_count(worker) > idle_threads)
            with paused(worker):
                for _ in range(6):
                    post(server, quick).close()
            assert call(server, ENTRIES, quick).status == receive(first).status == 200
        eventually(lambda: server.log().count('"status":503') == 6)


def test_a_slow_reader_is_not_cut_off(impatient):
    """600 kB in each stall's time, for longer than a stall may last, and then the rest."""
    bytes_per_second = 600_000 / SHORT_STALL
    body = batch(50_000, [["jgg"]] * 2)
    with socket.socket() as caller:
        caller.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        caller.connect(("127.0.0.1", impatient.port))
        head = f"POST {ENTRIES} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n"
        caller.sendall(head.encode() + body)
        with caller.makefile("rb") as answer:
            data = answer.read(1)
            started = time.monotonic()
            # Paced by the clock, so that a reader who is held up catches up.
            while (elapsed := time.monotonic() - started) < SHORT_STALL + 1:
                data += answer.read(max(0, int(elapsed * bytes_per_second) - len(data)))
                time.sleep(0.05)
            data += answer.read()
    assert json.loads(data.partition(b"\r\n\r\n")[2])["count"] == 50_000


def resident_megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


@on_linux
def test_a_refused_body_is_not_kept(server):
    call(server, "/healthz")
    (worker,) = server.children()
    before = resident_megabytes(worker)
    # Parsed, it takes over 150 MB.
    refused = call(server, "/v1/standings", b'{"rounds":[' + b'{"a":1},' * 700_000 + b"{}]}")
    assert refused.json["errors"][0]["pointer"] == "/rounds"
    eventually(lambda: resident_megabytes(worker) < before + 50)


@pytest.mark.parametrize(
    "path",
    [
        "/v1/bowling/board.png?seed=wanted-by-all",
        "/v1/quiddler/stats?lexicon=common&max_cards=7&supply=deck",
        "/v1/bowling/deals?prefix=wanted-by-all&strikes=10",
    ],
)
def test_callers_who_miss_together_wait_for_one_computation(server, path):
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: call(server, path), range(20)))
    statuses = sorted(each.headers["Cache-Status"] for each in answers)
    assert statuses == ["wordlane; fwd=miss"] + ["wordlane; hit"] * 19
    assert len({each.data for each in answers}) == 1
