import json
import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from select import select
from threading import Event

import pytest

from tests.live.http import call, receive, send, start_upload
from tests.processes import start_wordlane
from tests.support import RACK, SEED, SHORT_STALL

ENTRIES = "/v1/bowling/entries/score"
MIB = 2**20
NESTED = b'{"a":{"a":{"a":{}}}},' * 660_000
BAD_REQUESTS = {
    "not JSON": ("/v1/words", b"words=cat", "malformed_body"),
    "empty": ("/v1/words", b"", "malformed_body"),
    "not text": ("/v1/words", b'{"words": ["\xff"]}', "malformed_body"),
    "deep nesting": ("/v1/words", b"[" * 200_000 + b"]" * 200_000, "malformed_body"),
    "shallower nesting": (
        "/v1/words",
        b'{"words":' + b"[" * 900 + b"]" * 900 + b"}",
        "invalid_request",
    ),
    "huge number": (
        "/v1/bowling/games/solve",
        b'{"min_length":' + b"9" * 5000 + b"}",
        "malformed_body",
    ),
    "large number": (
        "/v1/bowling/games/solve",
        b'{"min_length":' + b"9" * 50 + b"}",
        "invalid_request",
    ),
    "NaN": ("/v1/bowling/games/solve", b'{"min_length": NaN}', "malformed_body"),
    "lone surrogate": ("/v1/words", rb'{"words": ["\ud800"]}', "malformed_body"),
    "many marks": ("/v1/words", b"\xef\xbb\xbf" * 100_000, "malformed_body"),
    "many bad items": ("/v1/words", {"words": [1] * 10_000}, "invalid_request"),
    "many unknown names": ("/v1/words", {f"{n}😀" * 9: 0 for n in range(5_000)}, "invalid_request"),
    "a workbook": (ENTRIES, b"PK\x03\x04", "unsupported_media_type"),
    "over the limit": ("/v1/words", b" " * (MIB + 1), "too_large"),
    "over the batch limit": (ENTRIES, b" " * (16 * MIB + 1), "too_large"),
    "chunked, over the limit": ("/v1/words", [b'{"words": []}', b" " * MIB], "too_large"),
    "two million entries": (
        ENTRIES,
        b'{"entries":[' + b"{}," * 2_000_000 + b"{}]}",
        "invalid_request",
    ),
    "five million arrays": (
        ENTRIES,
        b'{"entries":[' + b"[]," * 5_000_000 + b"[]]}",
        "invalid_request",
    ),
    "eight million numbers": (
        ENTRIES,
        b'{"entries":[' + b"0," * 8_000_000 + b"0]}",
        "invalid_request",
    ),
    "millions of rows": (
        f"/v1/bowling/entries/import?seed={SEED}",
        b"a\n" * 8_000_000,
        "invalid_request",
    ),
    "millions of accented lines": (
        f"/v1/bowling/entries/import?seed={SEED}",
        b"\xe9\r" * 8_000_000,
        "invalid_request",
    ),
    "nested objects in a leaderboard": (
        "/v1/leaderboards/import",
        b'{"results":[' + NESTED + b"{}]}",
        "invalid_request",
    ),
    "nested objects in standings": (
        "/v1/standings",
        b'{"rounds":[' + NESTED + b"{}]}",
        "invalid_request",
    ),
    "a long URL": ("/v1/words/" + "a" * 9000, None, "too_large"),
}


@pytest.fixture(scope="module")
def capped():
    """A server whose worker may take 500 MB more than it starts with."""
    with start_wordlane(WORDLANE_DEFAULT_LEXICON="letterpress") as server:
        call(server, "/healthz")
        if sys.platform == "linux":
            (worker,) = server.children()
            pages = int(Path(f"/proc/{worker}/statm").read_text().split()[0])
            cap = pages * resource.getpagesize() + 500_000_000
            resource.prlimit(worker, resource.RLIMIT_AS, (cap, cap))
        yield server
        assert "Traceback" not in server.log()


def assert_problem(answer, code):
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert (answer.json["code"], answer.json["status"]) == (code, answer.status)
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert answer.headers["X-Request-ID"]
    assert len(answer.data) < 20_000


@pytest.mark.parametrize("name", BAD_REQUESTS)
def test_a_bad_request_gets_its_error(capped, name):
    path, body, code = BAD_REQUESTS[name]
    assert_problem(call(capped, path, body), code)


@pytest.mark.parametrize(
    ("request_bytes", "code"),
    [
        (b"nonsense\r\n\r\n", "malformed_body"),
        (b"GET / HTTP/1.1\r\nAuthorization Bearer secret\r\n\r\n", "malformed_body"),
        (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 200 + b"\r\n", "too_large"),
        (
            b"POST /v1/words HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nxyz\r\n",
            "malformed_body",
        ),
    ],
    ids=["request line", "header", "many headers", "chunk"],
)
def test_malformed_http(capped, request_bytes, code):
    with send(capped, request_bytes) as caller:
        assert_problem(receive(caller), code)
    assert "secret" not in capped.log()


def test_a_caller_who_asks_to_close_still_gets_the_refusal(capped):
    answer = call(capped, "/v1/words", b" " * 20 * MIB, {"Connection": "close"})
    assert_problem(answer, "too_large")


def test_a_body_cut_short_is_never_scored(capped):
    with start_upload(capped, b'{"words": []}   ', sent=13) as caller:
        caller.shutdown(1)
        assert_problem(receive(caller), "malformed_body")


def test_a_refused_body_is_reported_before_it_is_sent_and_a_chunked_one_is_read(capped):
    with start_upload(capped, b" " * (MIB + 1), sent=0) as caller:
        assert_problem(receive(caller), "too_large")
    assert call(capped, "/v1/words", [b'{"words": ', b'["cat"]}']).json["results"][0]["valid"]


def test_others_are_answered_while_a_refused_body_is_discarded(capped):
    head = b"POST /missing HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"
    answered = Event()

    def flood(caller):
        while not answered.is_set():
            caller.sendall(b"1\r\na\r\n" * 100_000)

    with send(capped, head) as caller, ThreadPoolExecutor(1) as pool:
        flooding = pool.submit(flood, caller)
        try:
            assert_problem(receive(caller), "not_found")
            assert [call(capped, "/healthz").status for _ in range(20)] == [200] * 20
        finally:
            answered.set()
        flooding.result()


def test_the_costliest_rack_is_paged_within_the_cap(capped):
    path = "/v1/bowling/racks/aeilnrst__/splits?min_pins=1&min_length=1&limit=1000&offset=2000000"
    page = call(capped, path).json
    assert (page["total_count"] > 2_001_000, len(page["splits"])) == (True, 1000)


def test_others_are_answered_while_a_batch_runs(capped):
    entries = [{"id": str(n), "frames": [["cognate", "jog"]] * 10} for n in range(50_000)]
    body = json.dumps({"seed": SEED, "entries": entries})
    with ThreadPoolExecutor(1) as pool:
        batch = pool.submit(call, capped, ENTRIES, body)
        while wait([batch], timeout=0.01).not_done:
            assert call(capped, f"/v1/bowling/racks/{RACK}").status == 200
    assert batch.result().json["count"] == 50_000
    # The log's order shows who was served meanwhile, whatever the machine's speed.
    lines = [json.loads(line) for line in capped.log().splitlines()]
    (done,) = [line for line in lines if line.get("path") == ENTRIES and line["status"] == 200]
    ends = datetime.fromisoformat(done["time"])
    ages = [(ends - datetime.fromisoformat(line["time"])).total_seconds() * 1000 for line in lines]
    assert any(0.25 * done["ms"] < age < 0.5 * done["ms"] for age in ages)


def stalled_callers(server, stack):
    """Return clients that stall within a body, and clients that stall within the headers."""
    uploads = [stack.enter_context(start_upload(server, b"{  }", sent=1)) for _ in range(20)]
    silent = [stack.enter_context(send(server, data)) for data in (b"", b"GET / HTTP/1.1\r\nA")]
    return uploads, silent


def test_stalled_callers_hold_up_nobody(server):
    with ExitStack() as stack:
        uploads, silent = stalled_callers(server, stack)
        assert call(server, f"/v1/bowling/racks/{RACK}").status == 200
        assert not select(uploads + silent, [], [], 0)[0]


def test_stalled_callers_are_closed_at_the_limit(impatient):
    with ExitStack() as stack:
        started = time.monotonic()
        uploads, silent = stalled_callers(impatient, stack)
        assert select(uploads + silent, [], [], 20)[0]
        # Only a lower bound, which a busy machine cannot break.
        assert time.monotonic() - started > SHORT_STALL - 1
        for caller in uploads + silent:
            caller.settimeout(20)  # less than the default limit, so the setting must be in force
        for caller in uploads:
            assert_problem(receive(caller), "request_timeout")
        assert [caller.recv(1) for caller in uploads + silent] == [b""] * 22
