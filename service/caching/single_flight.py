"""Callers who want the same solution take turns, so that only the first has to work it out."""

import threading
import time
from collections.abc import Sequence

from service.runtime.threads import AnyEvent, event, is_off_the_loop


class SingleFlight:
    def __init__(self, patience_seconds: float) -> None:
        """A caller who has waited so long goes ahead without a turn."""
        self._patience_seconds = patience_seconds
        # For each key that is in use, those who wait for the end of its turn.
        self._waiting: dict[str, list[AnyEvent]] = {}
        self._lock = threading.Lock()

    def take(self, keys: Sequence[str]) -> bool:
        """Whether the caller has the turn, and so must `end` it.

        It is for all the keys at once, so that no two callers can wait for each other.
        """
        if is_off_the_loop():  # such work has already taken its turn, in a lane
            return False
        deadline = time.monotonic() + self._patience_seconds
        while True:
            with self._lock:
                if self._waiting.keys().isdisjoint(keys):
                    self._waiting.update(dict.fromkeys(keys, []))  # noqa: RUF024 (one list for all)
                    return True
                end = event()
                self._waiting[next(key for key in keys if key in self._waiting)].append(end)
            if not end.wait(max(0, deadline - time.monotonic())):
                return False

    def end(self, keys: Sequence[str]) -> None:
        with self._lock:
            waiting = {end for key in keys for end in self._waiting.pop(key, ())}
        for end in waiting:
            end.set()
