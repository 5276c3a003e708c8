"""Keeps long calculations from holding up a gevent worker's other callers."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import gevent
from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool

from service.heap import long_job

_T = TypeVar("_T")


def off_the_loop(work: Callable[[], _T], large: bool = False) -> _T:
    """Runs `work` in a real thread under gevent, and directly under any other server.

    `large` jobs queue for one thread of their own, which bounds a worker's memory. `work` must
    not use Flask's context or Redis, which belong to the caller's greenlet.
    """
    if not is_module_patched("socket"):
        return work()

    def outcome() -> tuple[_T] | Exception:
        # Caught here, or gevent would print a traceback for every refused request.
        try:
            with long_job(large):
                return (work(),)
        except Exception as error:
            return error

    result: tuple[_T] | Exception = _pool(1 if large else 3).apply(outcome)
    if isinstance(result, Exception):
        raise result
    return result[0]


def let_others_run() -> None:
    if is_module_patched("socket"):
        gevent.sleep(0)


@cache
def _pool(size: int) -> ThreadPool:
    return ThreadPool(size)
