"""Tunes the garbage collector and glibc's allocator, so that workers stay small."""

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
# A shorter job cannot have allocated enough memory to be worth returning to the system.
_LONG_JOB_SECONDS = 0.03


def before_building() -> None:
    if _GLIBC:
        # Memory freed in a thread's own arena cannot be returned by `malloc_trim`.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def before_forking() -> None:
    # Frozen objects are never scanned, so the workers' copies of them stay shared.
    gc.freeze()
    if _GLIBC:
        # By default, glibc keeps freed arrays of up to 32 MB, and every worker grows by them.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2**20)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2**22)
        _GLIBC.malloc_trim(0)


@contextmanager
def releasing_memory(pause_gc: bool) -> Iterator[None]:
    """Return the memory that a long job has freed to the operating system when it ends."""
    started = time.monotonic()
    if pause_gc:
        # A batch makes a million containers and no cycles. Scanning them would stall every caller.
        gc.disable()
    try:
        yield
    except BaseException as error:
        _clear_tracebacks(error)
        raise
    finally:
        if pause_gc:
            gc.enable()
            gc.collect()  # empties the free lists, whose few objects would pin the whole heap
        if _GLIBC and time.monotonic() - started > _LONG_JOB_SECONDS:
            _GLIBC.malloc_trim(0)


def _clear_tracebacks(error: BaseException | None) -> None:
    """Drop the local variables that an exception's traceback, and its causes', keep alive."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__
