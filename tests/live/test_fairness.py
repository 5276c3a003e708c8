"""Neither guests, nor one slow import, nor a client who has left can hold up a setter."""

import json
import random
from contextlib import ExitStack
from select import select

import pytest

from tests.live.http import call, receive, send
from tests.processes import start_nginx, start_small_wordlane
from tests.support import DATA, SEED, eventually, program

IMPORT = f"/v1/bowling/entries/import?seed={SEED}"
WORKBOOK = (DATA / "entries/untidy/form.xlsx").read_bytes()
KEY = {"Authorization": "Bearer open-sesame"}


@pytest.fixture(scope="module")
def site():
    settings = {"WORDLANE_API_KEYS": "open-sesame", "WORDLANE_OPEN_PLAY": "true"}
    with start_small_wordlane(**settings, WORDLANE_RATE_LIMIT="100000/minute") as server:
        assert call(server, IMPORT, WORKBOOK, KEY).json["count"] == 3
        yield server


def start_slow_import(site, request_id):
    """Send a sheet of under 1 MiB that takes seconds to read."""
    chance = random.Random(1)

    def cell():
        return " ".join("".join(chance.choices("aeioucgjnt", k=3)) for _ in range(2))

    rows = (f"Entrant {n},{','.join(cell() for _ in range(10))}\n" for n in range(10_000))
    body = ("name,1,2,3,4,5,6,7,8,9,10\n" + "".join(rows)).encode()
    head = (
        f"POST {IMPORT} HTTP/1.1\r\nHost: a\r\nAuthorization: {KEY['Authorization']}\r\n"
        f"X-Request-ID: {request_id}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return send(site, head.encode() + body)


def logged_status(site, request_id):
    eventually(lambda: f'"request_id":"{request_id}"' in site.log())
    return next(json.loads(x)["status"] for x in site.log().splitlines() if request_id in x)


def test_an_import_stops_when_its_client_disconnects(site):
    with start_slow_import(site, "abandoned"):
        assert call(site, "/healthz").status == 200
    # Had it run to the end, it would be logged as a 200.
    assert logged_status(site, "abandoned") == 503
    assert "Traceback" not in site.log()


def test_a_workbook_is_answered_before_a_slow_import_that_came_first(site):
    with start_slow_import(site, "slow") as slow:
        assert call(site, IMPORT, WORKBOOK, KEY).json["count"] == 3
        assert not select([slow], [], [], 0)[0]


def test_a_key_holder_is_answered_before_a_queue_of_guests_pictures(site):
    picture = b"GET /v1/bowling/board.png?seed=guest-%d HTTP/1.1\r\nHost: a\r\n\r\n"
    with ExitStack() as stack:
        guests = [stack.enter_context(send(site, picture % number)) for number in range(100)]
        assert call(site, IMPORT, WORKBOOK, KEY).json["count"] == 3
        # The last guest is still queued for this very picture.
        assert call(site, "/v1/bowling/board.png?seed=guest-99", headers=KEY).status == 200
        assert len(select(guests, [], [], 0)[0]) < 50


@pytest.mark.parametrize(("declared", "status"), [(10**6, 413), (30_000, 503)])
def test_guests_bodies_that_never_arrive_take_no_room_from_a_key_holder(site, declared, status):
    head = b"POST /v1/words HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n{" % declared
    with ExitStack() as stack:
        guests = [stack.enter_context(send(site, head)) for _ in range(300)]
        refused = select(guests, [], [], 30)[0]
        assert receive(refused[0]).status == status
        assert call(site, IMPORT, WORKBOOK, KEY).json["count"] == 3
        assert call(site, "/v1/words", {"words": ["cat"] * 10_000}, KEY).status == 200


def test_nginx_does_not_tell_a_guest_what_it_has_cached(site, tmp_path):
    path = "/v1/bowling/deals/seen-before"
    with start_nginx(program("nginx"), tmp_path, [site]) as nginx:
        first, second = (call(nginx, path).headers for _ in range(2))
        eventually(lambda: '"cache":"HIT"' in nginx.log())
    assert first.keys() == second.keys()
    assert not {"X-Cache", "Cache-Status", "Age"} & set(first)
    assert len(first["X-Request-ID"]) == len(second["X-Request-ID"])
