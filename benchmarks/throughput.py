"""Measures requests a second with wrk, as a share of an empty Flask route's rate."""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count, cycle, islice, repeat
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import REPEATS, batch, new_hands, new_racks, table, timed, verdict
from tests.processes import Process, free_port, start_nginx, start_redis, start_wordlane

SECONDS = 3
NEW_RACK, HIT, MISS = "A rack never seen before", "With Redis, a repeat", "With Redis, a miss"
RACKS, ENTRIES = "Racks, in a request of 10,000", "Entries, in a batch of 50,000"
TARGETS = {
    NEW_RACK: 0.65,
    "`games/solve`, a new seed": 0.3,
    "`hands/solve`, eleven new cards": 0.33,
    "`turns/advise`, ten new cards": 0.12,
    RACKS: 5,
    ENTRIES: 6,
}
WITH_REDIS = {HIT: 0.95, MISS: 0.75}


class Load(NamedTuple):
    rate: float
    p50_ms: float
    p99_ms: float


def wrk(server: Process, requests: Iterator[str], supply: int, seconds: int = SECONDS) -> Load:
    """Load the server with wrk. `supply` requests are prepared, and none is sent twice."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(islice(requests, supply)))
        file.flush()
        script = Path(__file__).with_name("requests.lua")
        command = [
            "wrk",
            "-t1",
            "-c8",
            f"-d{seconds}s",
            "-s",
            str(script),
            server.url,
            "--",
            file.name,
        ]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    sent, microseconds, p50, p99, errors = map(float, report.splitlines()[-1].split())
    if errors or sent > supply:
        raise RuntimeError(f"requests failed, or the {supply:,} prepared ran out:\n{report}")
    return Load(sent / microseconds * 1e6, p50 / 1000, p99 / 1000)


def gunicorn(app: str, *options: str) -> Process:
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", "--workers", "2"]
    return Process([*command, "--bind", f"127.0.0.1:{port}", *options, app], port)


def rack_requests() -> Iterator[str]:
    return (f"/v1/bowling/racks/{rack}" for rack in new_racks())


def board_requests() -> Iterator[str]:
    return (f'/v1/bowling/games/solve\t{{"seed":"new-{n}"}}' for n in count())


def hand_requests() -> Iterator[str]:
    for hand in new_hands():
        yield "/v1/quiddler/hands/solve\t" + json.dumps({"cards": hand, "must_discard": True})


def turn_requests() -> Iterator[str]:
    for *hand, top in new_hands():
        yield "/v1/quiddler/turns/advise\t" + json.dumps({"cards": hand, "top_discard": top})


def columns(loads: list[Load]) -> list[str]:
    rate, p50, p99 = map(median, zip(*loads, strict=True))
    return [f"{rate:,.0f}", f"{p50:.1f}", f"{p99:.1f}"]


def run() -> None:
    with ExitStack() as stack:
        sync = stack.enter_context(gunicorn("benchmarks.yardstick:app"))
        gthread = stack.enter_context(gunicorn("benchmarks.yardstick:app", "--threads", "4"))
        plain = stack.enter_context(start_wordlane(2))
        redis = stack.enter_context(start_redis())
        cached = stack.enter_context(start_wordlane(2, REDIS_URL=redis.url))

        racks = rack_requests()
        known = list(islice(racks, 1000))
        for path in known:
            timed(cached, path)
        seeds, solves, turns = board_requests(), hand_requests(), turn_requests()
        loads = {
            "Yardstick, sync": (sync, repeat("/"), 200_000),
            "Yardstick, gthread": (gthread, repeat("/"), 200_000),
            NEW_RACK: (plain, racks, 40_000),
            HIT: (cached, cycle(known), 60_000),
            MISS: (cached, racks, 40_000),
            "`games/solve`, a new seed": (plain, seeds, 30_000),
            "`hands/solve`, eleven new cards": (plain, solves, 25_000),
            "`turns/advise`, ten new cards": (plain, turns, 10_000),
        }
        if nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            front = stack.enter_context(start_nginx(nginx, folder, [plain]))
            for path in known:
                timed(front, path)
            loads["A rack from nginx's cache"] = front, cycle(known), 400_000
        entries = batch(50_000)
        measured: dict[str, list[Load]] = {name: [] for name in (*loads, RACKS, ENTRIES)}
        for _ in range(REPEATS):
            for name, (server, requests, supply) in loads.items():
                measured[name].append(wrk(server, requests, supply))
            many = json.dumps({"racks": [path[-10:] for path in islice(racks, 10_000)]}).encode()
            for name, size, path, body in (
                (RACKS, 10_000, "/v1/bowling/racks", many),
                (ENTRIES, 50_000, "/v1/bowling/entries/score", entries),
            ):
                seconds = timed(plain, path, body)
                measured[name].append(Load(size / seconds, 1000 * seconds, 1000 * seconds))

    yardsticks = zip(measured["Yardstick, sync"], measured["Yardstick, gthread"], strict=True)
    yardstick = [max(pair) for pair in yardsticks]

    def share(name: str, bases: list[Load], targets: dict[str, float]) -> list[str]:
        figure = median(
            own.rate / base.rate for own, base in zip(measured[name], bases, strict=True)
        )
        return [f"{figure:.3g}", verdict(figure, targets[name]) if name in targets else ""]

    rows = [
        [name, *columns(each), *share(name, yardstick, TARGETS)] for name, each in measured.items()
    ]
    table(["Over HTTP", "A second", "p50 ms", "p99 ms", "Share", "Target"], rows)
    rows = [[name, *share(name, measured[NEW_RACK], WITH_REDIS)] for name in WITH_REDIS]
    table(["Against a new rack without Redis", "Share", "Target"], rows)


def compare_workers() -> None:
    """Measure the same application under each of gunicorn's worker types."""
    app = "service:create_app()"
    servers: dict[str, Callable[[], Process]] = {
        "gevent (`wordlane serve`)": lambda: start_wordlane(2),
        "sync": lambda: gunicorn(app),
        "gthread, 4 threads": lambda: gunicorn(app, "--threads", "4"),
        "gthread, 32 threads": lambda: gunicorn(app, "--threads", "32"),
    }
    rows = []
    for name, start in servers.items():
        with start() as server:
            racks = rack_requests()
            for _ in range(100):  # until each worker has built its index
                timed(server, next(racks))
            loads = [wrk(server, racks, 60_000) for _ in range(3)]
            rows.append([name, *columns(loads), *(answers_beside(server, n) for n in (20, 200))])
    headers = ["Worker", "New racks a second", "p50 ms", "p99 ms"]
    table([*headers, "Answers beside 20 stalled uploads", "Beside 200"], rows)


def answers_beside(server: Process, stalls: int) -> str:
    with ExitStack() as stack:

        def send(request: bytes) -> socket.socket:
            caller = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 1))
            caller.sendall(request)
            return caller

        for _ in range(stalls):
            send(b"POST /v1/words HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{")
        try:
            for _ in range(10):
                send(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n").recv(1)
        except TimeoutError:
            return "no"
        return "yes"
