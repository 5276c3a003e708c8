"""Admits costly work by a budget of bytes and of time, and refuses the rest at once.

Work takes turns in one of two lanes. A lane's bytes are the bodies that it has let in and the
answers that are not yet read; its threads bound what the work itself can take.
"""

import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeVar
from wsgiref.types import WSGIEnvironment

from service.api.problems import overloaded
from service.runtime.heap import long_job
from service.runtime.threads import off_the_loop, semaphore

LaneName = Literal["small", "large"]
# The largest body that may be worked on without a lane, and the largest for the small lane.
_CHEAP_BYTES = 2**14
_SMALL_BYTES = 2**16
# What a request counts for in the budget, however small its body.
_LEAST_SHARE_BYTES = 2**15
# No work starts while unread answers overdraw a lane by more than this part of its budget.
_MOST_OVERDRAWN = 0.25
# A request gives up after waiting this many times its lane's `queue_seconds`.
_GIVE_UP_FACTOR = 3
_T = TypeVar("_T")


class Lane:
    def __init__(self, threads: int, megabytes: int, queue_seconds: float) -> None:
        """The lane takes no more work while someone has waited longer than `queue_seconds`."""
        self.queue_seconds = queue_seconds
        self.turns = semaphore(threads)
        self.budget = self.room = megabytes * 10**6
        # Since when each ticket has waited for its turn, the longest first.
        self.waiting: dict[object, float] = {}
        self.lock = threading.RLock()

    def is_late(self) -> bool:
        with self.lock:
            since = next(iter(self.waiting.values()), None)
        return since is not None and time.monotonic() - since > self.queue_seconds


def lanes(queue_seconds: float) -> dict[LaneName, Lane]:
    return {
        "small": Lane(threads=2, megabytes=8, queue_seconds=queue_seconds),
        "large": Lane(threads=1, megabytes=56, queue_seconds=queue_seconds),
    }


class Ticket:
    """One request's share of the budget."""

    def __init__(
        self, lanes: dict[LaneName, Lane], name: LaneName | None, starts_a_process: bool = False
    ) -> None:
        self._lanes, self.lane_name = lanes, name
        self._lane: Lane | None = None
        self._bytes = 0
        self._starts_a_process = starts_a_process

    def expect_packed_file(self) -> None:
        """However small, it can unpack to a large one."""
        self.lane_name, self._starts_a_process = "large", True

    def make_room(self, size: int) -> None:
        """For a body of this size, which may move the work to a slower lane."""
        if size > _SMALL_BYTES:
            self.lane_name = "large"
        elif size > _CHEAP_BYTES:
            self.lane_name = self.lane_name or "small"
        if self.lane_name and size > self._bytes:
            self._admit(self._lanes[self.lane_name], size)

    def run(self, work: Callable[[], _T], environ: WSGIEnvironment) -> _T:
        if not self.lane_name:
            return work()
        lane = self._lanes[self.lane_name]
        if lane is not self._lane:
            self._admit(lane, self._bytes)
        self._wait_for_turn(lane, environ)
        try:
            # Answers that are read slowly may have piled up meanwhile.
            if lane.room < -lane.budget * _MOST_OVERDRAWN:
                raise overloaded()
            job = long_job(large=self.lane_name == "large")(work)
            return off_the_loop(job, self._starts_a_process)
        finally:
            lane.turns.release()

    def until_read(self, pieces: Iterable[bytes], size: int) -> Iterator[bytes]:
        """The answer takes the body's place in the budget."""
        self._hold(self._lane, size)

        def send() -> Iterator[bytes]:
            yield from pieces
            self.release()

        return send()

    def release(self) -> None:
        self._hold(None, 0)

    # A server may drop an answer before its end, and then `send` never releases it.
    __del__ = release

    def _admit(self, lane: Lane, size: int) -> None:
        size = max(size, _LEAST_SHARE_BYTES)
        with lane.lock:
            is_new = lane is not self._lane
            needed = size if is_new else size - self._bytes
            if needed > lane.room or (is_new and lane.is_late()):
                raise overloaded()
            self._hold(lane, size)

    def _hold(self, lane: Lane | None, size: int) -> None:
        """Gives back the share that is held, and takes this one instead."""
        if self._lane:
            with self._lane.lock:
                self._lane.room += self._bytes
        if lane:
            with lane.lock:
                lane.room -= size
        self._lane, self._bytes = lane, size

    def _wait_for_turn(self, lane: Lane, environ: WSGIEnvironment) -> None:
        if lane.turns.acquire(blocking=False):
            return
        with lane.lock:
            lane.waiting[self] = time.monotonic()
        try:
            has_turn = lane.turns.acquire(timeout=_GIVE_UP_FACTOR * lane.queue_seconds)
        finally:
            with lane.lock:
                del lane.waiting[self]
        if has_turn and not _has_left(environ):
            return
        if has_turn:
            lane.turns.release()
        raise overloaded()


def _has_left(environ: WSGIEnvironment) -> bool:
    """Only gunicorn shows us the caller's socket."""
    if not (caller := environ.get("gunicorn.socket")):
        return False
    timeout = caller.gettimeout()
    caller.settimeout(0)
    try:
        return not caller.recv(1, socket.MSG_PEEK)
    except (BlockingIOError, ValueError):  # nothing has come, or it is TLS
        return False
    except OSError:
        return True
    finally:
        caller.settimeout(timeout)
