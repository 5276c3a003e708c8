"""Queueing in a lane. A test takes the lane's threads itself, so that it controls the order."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api.admission import Ticket, make_lanes
from service.api.problems import ProblemError
from tests.support import eventually
from wordlane.support.cancellation import cancel_when, check_cancelled


def busy_lanes(queue_seconds):
    made = make_lanes(queue_seconds)
    made["large"].threads.acquire()
    return made


def test_a_request_gives_up_waiting():
    with pytest.raises(ProblemError) as refusal:
        Ticket(busy_lanes(queue_seconds=0.01), "large").run(pytest.fail, {})
    assert refusal.value.status == 503


def test_a_lane_takes_no_more_while_someone_has_waited_too_long():
    busy = busy_lanes(queue_seconds=10)
    busy["large"].waiting["someone"] = time.monotonic() - 11
    with pytest.raises(ProblemError) as refusal:
        Ticket(busy, "large").reserve(1)
    assert refusal.value.status == 503


def test_work_is_dropped_if_its_caller_leaves_while_it_waits():
    busy = busy_lanes(queue_seconds=10)
    ours, theirs = socket.socketpair()
    with ours, theirs, ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(Ticket(busy, "large").run, pytest.fail, {"gunicorn.socket": ours})
        eventually(lambda: busy["large"].waiting)
        theirs.close()
        busy["large"].threads.release()
        assert waiting.exception().status == 503
    assert Ticket(busy, "large").run(lambda: "done", {}) == "done"


@pytest.mark.parametrize(
    ("declared", "size", "lane"),
    [
        (None, 2**14, None),
        (None, 2**14 + 1, "small"),
        ("small", 2**16 + 1, "large"),
        ("files", 2**20, "files"),
        ("files", 2**20 + 1, "large"),
    ],
)
def test_a_bodys_size_decides_its_lane(declared, size, lane):
    lanes = make_lanes(10)
    ticket = Ticket(lanes, declared)
    ticket.reserve(size)
    in_use = [name for name, each in lanes.items() if each.free_bytes < each.budget]
    assert in_use == ([lane] if lane else [])


@pytest.mark.parametrize("declared", ["small", "large"])
def test_guests_fill_only_their_own_lane(declared):
    lanes = make_lanes(10)
    tickets = [Ticket(lanes, declared, is_guest=True) for _ in range(123)]
    for ticket in tickets[:-1]:
        ticket.reserve(1)
    with pytest.raises(ProblemError):
        tickets[-1].run(pytest.fail, {})
    assert [name for name, each in lanes.items() if each.free_bytes < each.budget] == ["guests"]


def test_cancelled_work_frees_its_thread():
    lanes = make_lanes(queue_seconds=0.01)
    with cancel_when(lambda: True), pytest.raises(ProblemError) as refusal:
        Ticket(lanes, "large").run(check_cancelled, {})
    assert "disconnected" in refusal.value.detail
    assert Ticket(lanes, "large").run(check_cancelled, {}) is None
