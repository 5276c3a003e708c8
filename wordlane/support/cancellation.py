"""Lets a caller stop long work in the library, as the service does when its client disconnects."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class CancelledError(BaseException):
    """Nobody wants the result any more. Like asyncio's, it passes through `except Exception`."""


_IS_CANCELLED: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


@contextmanager
def cancel_when(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    """Make `check_cancelled` raise inside this block once `is_cancelled` returns true."""
    token = _IS_CANCELLED.set(is_cancelled)
    try:
        yield
    finally:
        _IS_CANCELLED.reset(token)


def check_cancelled() -> None:
    """Raise CancelledError if the caller has gone. It is cheap enough to call for every row."""
    if _IS_CANCELLED.get()():
        raise CancelledError
