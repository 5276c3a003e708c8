"""What a gevent worker needs so that no caller holds up the rest. Other servers need none of it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Literal, TypeVar

import gevent
from gevent.monkey import is_module_patched
from gevent.threadpool import ThreadPool

from service.serving.heap import long_job

_T = TypeVar("_T")
Lane = Literal["small", "large", "stats"]
# Large batches and statistics each take turns, which bounds a worker's memory.
_THREADS: dict[Lane, int] = {"small": 8, "large": 1, "stats": 1}


def off_the_loop(work: Callable[[], _T], lane: Lane | None) -> _T:
    """Runs `work` in a real thread, if it has a lane. It must not use Flask's context or Redis."""
    if lane is None or not is_module_patched("socket"):
        return work()

    def outcome() -> tuple[_T] | Exception:
        # Caught here, or gevent would print a traceback for every refused request.
        try:
            with long_job(large=lane == "large"):
                return (work(),)
        except Exception as error:
            return error

    result: tuple[_T] | Exception = _pool(lane).apply(outcome)
    if isinstance(result, Exception):
        raise result
    return result[0]


def deadline(seconds: float, error: type[Exception]) -> AbstractContextManager[object]:
    """A limit on all the waiting in a block, name look-ups included."""
    return gevent.Timeout(seconds, error) if is_module_patched("socket") else nullcontext()


@cache
def _pool(lane: Lane) -> ThreadPool:
    return ThreadPool(_THREADS[lane])
