"""Keeps the server's memory small and shared. The allocator's part needs glibc."""

import ctypes
import gc
import platform
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# The options of `mallopt`, as <malloc.h> numbers them.
_M_MMAP_THRESHOLD = -3
_M_TRIM_THRESHOLD = -1
_M_ARENA_MAX = -8
# A shorter job cannot have taken enough memory to be worth giving back.
_LONG_JOB_SECONDS = 0.03


def before_building() -> None:
    if _GLIBC:
        # Memory freed in a thread's own arena could not be given back by `malloc_trim`.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def before_forking() -> None:
    # Frozen objects are never scanned, so the workers' copies of them stay shared.
    gc.freeze()
    if _GLIBC:
        # Left alone, glibc keeps freed arrays of up to 32 MB, and every worker grows by them.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2**20)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2**22)
        _GLIBC.malloc_trim(0)


@contextmanager
def long_job(large: bool) -> Iterator[None]:
    """Gives back what a job has freed, if it ran long enough to have taken much."""
    started = time.monotonic()
    if large:
        # A batch makes a million containers and no cycles. Scanning them would stall every caller.
        gc.disable()
    try:
        yield
    except Exception as error:
        _let_go(error)
        raise
    finally:
        if large:
            gc.enable()
            gc.collect()  # empties the free lists, whose few objects would pin the whole heap
        if _GLIBC and time.monotonic() - started > _LONG_JOB_SECONDS:
            _GLIBC.malloc_trim(0)


def _let_go(error: BaseException | None) -> None:
    """An error holds the variables of every call that it left, and so does each that led to it."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__
