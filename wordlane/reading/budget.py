"""Limits the processor time that one import may use."""

from collections.abc import Iterator, Sequence
from time import thread_time
from typing import TypeVar

from wordlane.support.cancellation import check_cancelled
from wordlane.support.errors import InputError

MAX_SECONDS = 24
# A loop's first items fill the caches and are slow, so it runs this long before it is forecast.
_SECONDS_BEFORE_FORECAST = 3
_TOO_COSTLY = (
    "the file would take too long to read; cut it to this puzzle's entries, number their frames,"
    " or split it and score the parts separately"
)
_T = TypeVar("_T")


class Budget:
    """Counts this thread's processor time, so a busy machine does not use up the budget."""

    def __init__(self) -> None:
        self._deadline = thread_time() + MAX_SECONDS

    def check(self, seconds_needed: float = 0) -> None:
        """Raise if the caller has gone, or if the remaining time is not enough."""
        check_cancelled()
        if thread_time() + seconds_needed > self._deadline:
            raise InputError(_TOO_COSTLY)

    def paced(self, items: Sequence[_T]) -> Iterator[_T]:
        """Yield the items, and raise as soon as the rate so far shows that time will run out."""
        start = thread_time()
        for done, item in enumerate(items):
            spent = thread_time() - start
            is_measured = spent > _SECONDS_BEFORE_FORECAST and done > 0
            self.check(spent / done * (len(items) - done) if is_measured else 0)
            yield item
