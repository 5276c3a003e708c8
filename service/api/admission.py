"""Admission control: expensive work is queued within a memory budget, or refused with a 503.

A lane is a queue with a few threads and a budget of bytes. The budget covers the request bodies
that the lane has accepted and the responses that clients have not read yet. The number of threads
limits the memory that the work itself can take.
"""

import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, TypeVar
from wsgiref.types import WSGIEnvironment

from service.api.problems import overloaded
from service.runtime.heap import releasing_memory
from service.runtime.threads import run_in_thread, semaphore
from wordlane.support.cancellation import CancelledError

LaneName = Literal["small", "files", "large", "guests"]
# A body up to this size needs no lane, unless its operation does.
MAX_INLINE_BYTES = 2**14
# A body over its lane's limit moves to the large lane.
_MAX_BODY_BYTES: dict[LaneName, int] = {"small": 2**16, "files": 2**20}
# Every request reserves at least this much, which limits the length of the queue.
_MIN_RESERVED_BYTES = 2**15
# No work starts while unread responses exceed the budget by more than this fraction of it.
_MAX_OVERDRAFT = 0.25
# A request gives up after waiting this many times `queue_seconds`.
_GIVE_UP_FACTOR = 3
_T = TypeVar("_T")


class Lane:
    def __init__(self, threads: int, megabytes: int, queue_seconds: float) -> None:
        self.queue_seconds = queue_seconds
        self.threads = semaphore(threads)
        self.budget = self.free_bytes = megabytes * 10**6
        # When each queued ticket began to wait, the oldest first.
        self.waiting: dict[object, float] = {}
        self.lock = threading.RLock()

    def is_backed_up(self) -> bool:
        """Return whether a request has been queued for longer than `queue_seconds`."""
        with self.lock:
            since = next(iter(self.waiting.values()), None)
        return since is not None and time.monotonic() - since > self.queue_seconds


def make_lanes(queue_seconds: float) -> dict[LaneName, Lane]:
    return {
        "small": Lane(threads=2, megabytes=8, queue_seconds=queue_seconds),
        # A small file can be slow to read, so one such file must not hold up the others.
        "files": Lane(threads=2, megabytes=8, queue_seconds=queue_seconds),
        "large": Lane(threads=1, megabytes=56, queue_seconds=queue_seconds),
        "guests": Lane(threads=1, megabytes=4, queue_seconds=queue_seconds),
    }


class Ticket:
    """One request's reservation of bytes, and later of a thread, in a lane."""

    def __init__(
        self,
        lanes: dict[LaneName, Lane],
        name: LaneName | None,
        starts_a_process: bool = False,
        is_guest: bool = False,
    ) -> None:
        """`name` is None for work that is quick enough to run on the event loop."""
        self._lanes, self.lane_name = lanes, name
        self._starts_a_process, self._is_guest = starts_a_process, is_guest
        self._is_compressed = False
        self._lane: Lane | None = None
        self._bytes = 0

    def expect_compressed_file(self) -> None:
        """Prepare for a zip or a workbook, which may be large once it is unpacked."""
        self._is_compressed = self._starts_a_process = True

    def reserve(self, size: int) -> None:
        """Reserve room for a body of this size. A large body moves the work to a slower lane."""
        if size > MAX_INLINE_BYTES:
            self.lane_name = self.lane_name or "small"
        if not self.lane_name or size <= self._bytes:
            return
        if size > _MAX_BODY_BYTES.get(self.lane_name, size):
            self.lane_name = "large"
        self._admit(self._assigned_lane(self.lane_name), size)

    def run(self, work: Callable[[], _T], environ: WSGIEnvironment) -> _T:
        """Run the work at once, or in a thread of its lane when one is free."""
        if not self.lane_name:
            return work()
        lane = self._assigned_lane(self.lane_name)
        if lane is not self._lane:
            self._admit(lane, self._bytes)
        is_abandoned = partial(_has_disconnected, environ)
        had_to_wait = self._acquire_thread(lane)
        try:
            if had_to_wait and is_abandoned():
                raise CancelledError
            # Responses that are being read slowly may have piled up during the wait.
            if lane.free_bytes < -lane.budget * _MAX_OVERDRAFT:
                raise overloaded()
            job = releasing_memory(pause_gc=self.lane_name == "large" or self._is_compressed)(work)
            return run_in_thread(job, is_abandoned, self._starts_a_process)
        except CancelledError:
            raise overloaded("the work stopped because the client disconnected") from None
        finally:
            lane.threads.release()

    def hold_until_sent(self, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
        """Count the response against the budget, in place of the body, until it has been sent."""
        self._replace_reservation(self._lane, size)

        def send() -> Iterator[bytes]:
            yield from chunks
            self.release()

        return send()

    def release(self) -> None:
        self._replace_reservation(None, 0)

    # A server may drop a response before its end, and then `send` never releases it.
    __del__ = release

    def _assigned_lane(self, name: LaneName) -> Lane:
        """Keep all guests' work in their own lane, so that no key holder waits behind it."""
        return self._lanes["guests" if self._is_guest else name]

    def _admit(self, lane: Lane, size: int) -> None:
        size = max(size, _MIN_RESERVED_BYTES)
        with lane.lock:
            is_new = lane is not self._lane
            needed = size if is_new else size - self._bytes
            if needed > lane.free_bytes or (is_new and lane.is_backed_up()):
                raise overloaded()
            self._replace_reservation(lane, size)

    def _replace_reservation(self, lane: Lane | None, size: int) -> None:
        if self._lane:
            with self._lane.lock:
                self._lane.free_bytes += self._bytes
        if lane:
            with lane.lock:
                lane.free_bytes -= size
        self._lane, self._bytes = lane, size

    def _acquire_thread(self, lane: Lane) -> bool:
        """Take one of the lane's threads, and return whether that meant waiting."""
        if lane.threads.acquire(blocking=False):
            return False
        with lane.lock:
            lane.waiting[self] = time.monotonic()
        try:
            if not lane.threads.acquire(timeout=_GIVE_UP_FACTOR * lane.queue_seconds):
                raise overloaded()
        finally:
            with lane.lock:
                del lane.waiting[self]
        return True


def _has_disconnected(environ: WSGIEnvironment) -> bool:
    """Return whether the client has closed its connection. Only gunicorn exposes the socket."""
    if not (client := environ.get("gunicorn.socket")):
        return False
    timeout = client.gettimeout()
    client.settimeout(0)
    try:
        return not client.recv(1, socket.MSG_PEEK)
    except (BlockingIOError, ValueError):  # no data has arrived, or the socket uses TLS
        return False
    except OSError:
        return True
    finally:
        client.settimeout(timeout)
