"""Callers who want the same solution take turns, so that only the first has to work it out."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from service.runtime.threads import AnyEvent, event, is_off_the_loop


class Turns:
    def __init__(self, patience_seconds: float) -> None:
        """A caller who has waited so long goes ahead without a turn."""
        self._patience_seconds = patience_seconds
        # For each key that is in use, the end of its turn.
        self._ends: dict[str, AnyEvent] = {}
        self._lock = threading.Lock()

    @contextmanager
    def turn(self, keys: Sequence[str]) -> Iterator[None]:
        # Work that is off the loop has already taken its turn, in a lane.
        if is_off_the_loop() or not (end := self._take(keys)):
            yield
            return
        try:
            yield
        finally:
            for key in set(keys):
                del self._ends[key]
            end.set()

    def _take(self, keys: Sequence[str]) -> AnyEvent | None:
        """All the keys at once, so that no two callers can wait for each other."""
        deadline = time.monotonic() + self._patience_seconds
        while True:
            with self._lock:
                if not (other := next(filter(None, map(self._ends.get, keys)), None)):
                    end = event()
                    self._ends.update(dict.fromkeys(keys, end))
                    return end
            if not other.wait(max(0, deadline - time.monotonic())):
                return None
