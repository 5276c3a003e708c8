"""Limits the processor time that one import may use."""

from collections.abc import Iterator, Sequence
from itertools import count
from time import thread_time
from typing import TypeVar

from wordlane.support.cancellation import check_cancelled
from wordlane.support.errors import InputError

MAX_SECONDS = 24
# A loop's first items fill the caches and are slow, so it runs this long before it is forecast.
_SECONDS_BEFORE_FORECAST = 3
_CALLS_PER_CHECK = 8  # reading the clock is a system call
_TOO_COSTLY = (
    "the file would take too long to read; cut it to this puzzle's entries, number their frames,"
    " or split it and score the parts separately"
)
_T = TypeVar("_T")


class Budget:
    """Counts this thread's processor time, so a busy machine does not use up the budget."""

    def __init__(self) -> None:
        self._deadline = thread_time() + MAX_SECONDS
        self._calls = count()

    def check(self) -> None:
        """Raise if the caller has gone, or if the time has run out."""
        if next(self._calls) % _CALLS_PER_CHECK == 0:
            self._require(0)

    def paced(self, items: Sequence[_T]) -> Iterator[_T]:
        """Yield the items, and raise as soon as the rate so far shows that time will run out."""
        start = thread_time()
        for done, item in enumerate(items, 1):
            yield item
            if done % _CALLS_PER_CHECK == 0:
                spent = thread_time() - start
                self._require(
                    spent / done * (len(items) - done) * (spent > _SECONDS_BEFORE_FORECAST)
                )

    def _require(self, seconds: float) -> None:
        check_cancelled()
        if thread_time() + seconds > self._deadline:
            raise InputError(_TOO_COSTLY)
