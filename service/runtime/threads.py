"""Keeps slow work off a gevent worker's event loop. Without gevent, the work just runs in place."""

import threading
from collections.abc import Callable, Hashable
from contextvars import copy_context
from functools import cache
from typing import Any, TypeVar

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool

from service.runtime.heap import releasing_memory
from wordlane.support.cancellation import cancel_when

AnyEvent = Event | threading.Event
_T = TypeVar("_T")
_TIMEOUT_TICKS = 10
# More than the lanes and the index builds use at once. Threads start only when they are needed.
_POOL_THREADS = 64
_DISCONNECT_POLL_SECONDS = 0.1


class _ThreadState(threading.local):
    is_background = False


_thread = _ThreadState()
_running_builds: dict[Hashable, Any] = {}


def has_event_loop() -> bool:
    return is_module_patched("socket")


def in_background_thread() -> bool:
    """Return whether this is a pool thread, which must not use the event loop's sockets."""
    return _thread.is_background


def semaphore(count: int) -> Semaphore | threading.Semaphore:
    return Semaphore(count) if has_event_loop() else threading.Semaphore(count)


def event() -> AnyEvent:
    return Event() if has_event_loop() else threading.Event()


def run_in_thread(
    work: Callable[[], _T], is_abandoned: Callable[[], bool], starts_a_process: bool
) -> _T:
    """Run `work` in a real thread while the event loop serves other requests.

    Once `is_abandoned` returns true, the work's next `check_cancelled` raises CancelledError.
    """
    # Other gevent servers patch `subprocess`, which then works only on the event loop.
    if not has_event_loop() or (starts_a_process and is_module_patched("subprocess")):
        return work()
    cancelled = False
    with cancel_when(lambda: cancelled):
        job: Any = _pool().spawn(copy_context().run, _capture, work)
    job.wait(_DISCONNECT_POLL_SECONDS)
    while not job.ready():
        cancelled = cancelled or is_abandoned()
        job.wait(_DISCONNECT_POLL_SECONDS)
    result: _T = _unwrap(job.get())
    return result


def build_in_thread(key: Hashable, build: Callable[[], None]) -> None:
    """Build a lexicon or an index in a real thread. Requests for the same one share the thread."""
    if not has_event_loop() or in_background_thread():
        build()
        return
    if key not in _running_builds:
        _running_builds[key] = _pool().spawn(_capture, releasing_memory(pause_gc=False)(build))
    try:
        _unwrap(_running_builds[key].get())
    finally:
        _running_builds.pop(key, None)


def _capture(work: Callable[[], _T]) -> tuple[_T] | BaseException:
    """Return the result or the error, since gevent prints a traceback if a thread raises."""
    _thread.is_background = True
    try:
        return (work(),)
    except BaseException as error:
        return error


def _unwrap(outcome: tuple[_T] | BaseException) -> _T:
    if isinstance(outcome, BaseException):
        raise outcome
    return outcome[0]


class LoopTimeout:
    """Raises TimeoutError in a `with` block that waits too long, DNS look-ups included.

    The time is counted in ticks, and one pass of the event loop counts as one tick at most. So a
    worker that is busy with other requests does not mistake its own delay for a slow peer.
    An instance can be used many times, but not nested. Without gevent it does nothing.
    """

    def __init__(self, seconds: float) -> None:
        tick = seconds / _TIMEOUT_TICKS
        self._timer = gevent.get_hub().loop.timer(tick, tick) if has_event_loop() else None
        self._ticks = 0

    def __enter__(self) -> None:
        if self._timer:
            self._ticks = 0
            self._timer.again(self._tick, gevent.getcurrent(), update=False)

    def __exit__(self, *_: object) -> None:
        if self._timer:
            self._timer.stop()

    def _tick(self, waiter: Any) -> None:
        self._ticks += 1
        if self._ticks >= _TIMEOUT_TICKS:
            waiter.throw(TimeoutError)


@cache
def _pool() -> ThreadPool:
    return ThreadPool(_POOL_THREADS)
