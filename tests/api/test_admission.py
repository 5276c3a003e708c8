"""Waiting for a turn in a lane. Each test takes the only turn itself, and so sets the order."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api.admission import Ticket, make_lanes
from service.api.problems import ProblemError
from tests.support import eventually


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
