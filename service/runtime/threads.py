"""What a gevent worker needs so that no caller holds up the rest. Other servers need none of it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import cache
from typing import TypeVar

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool

AnyEvent = Event | threading.Event
_T = TypeVar("_T")
_TICKS = 10
# More than the lanes ever use at once.
_POOL_THREADS = 8


class _Thread(threading.local):
    is_off_the_loop = False


_thread = _Thread()


def has_loop() -> bool:
    return is_module_patched("socket")


def is_off_the_loop() -> bool:
    """If so, the loop's sockets must not be used."""
    return _thread.is_off_the_loop


def semaphore(count: int) -> Semaphore | threading.Semaphore:
    return Semaphore(count) if has_loop() else threading.Semaphore(count)


def event() -> AnyEvent:
    return Event() if has_loop() else threading.Event()


def off_the_loop(work: Callable[[], _T], starts_a_process: bool) -> _T:
    """Runs `work` in a real thread, while the loop goes on."""
    # Other gevent servers patch `subprocess`, which then works on the loop alone.
    if not has_loop() or (starts_a_process and is_module_patched("subprocess")):
        return work()

    def outcome() -> tuple[_T] | Exception:
        _thread.is_off_the_loop = True
        # Caught here, or gevent would print a traceback for every refused request.
        try:
            return (work(),)
        except Exception as error:
            return error

    result: tuple[_T] | Exception = _pool().apply(copy_context().run, (outcome,))
    if isinstance(result, Exception):
        raise result
    return result[0]


@contextmanager
def patience(seconds: float, error: type[Exception]) -> Iterator[None]:
    """A limit on all the waiting in a block, name look-ups included.

    It is counted in ticks, each of which takes a turn of the loop. So time spent behind other
    callers is not held against whoever is being waited for.
    """
    if not has_loop():
        yield
        return
    waiter = gevent.getcurrent()
    ticks = 0

    def tick() -> None:
        nonlocal ticks
        ticks += 1
        if ticks >= _TICKS:
            waiter.throw(error)

    timer = gevent.get_hub().loop.timer(seconds / _TICKS, seconds / _TICKS)
    timer.start(tick)
    try:
        yield
    finally:
        timer.close()


@cache
def _pool() -> ThreadPool:
    return ThreadPool(_POOL_THREADS)
