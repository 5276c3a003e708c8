"""Single flight: requests that need the same solution wait while the first one computes it."""

import threading
import time
from collections.abc import Sequence

from service.runtime.threads import AnyEvent, event, in_background_thread


class SingleFlight:
    def __init__(self, timeout_seconds: float) -> None:
        self._timeout_seconds = timeout_seconds
        # For each locked key, the events of the requests that are waiting for it.
        self._waiting: dict[str, list[AnyEvent]] = {}
        self._lock = threading.Lock()

    def acquire(self, keys: Sequence[str]) -> bool:
        """Lock all the keys at once, which avoids deadlock. Return False after the timeout.

        A caller that gets False goes ahead without the lock, and must not call `release`.
        """
        if in_background_thread():  # it cannot wait on the event loop's events
            return False
        deadline = time.monotonic() + self._timeout_seconds
        while True:
            with self._lock:
                if self._waiting.keys().isdisjoint(keys):
                    self._waiting.update(dict.fromkeys(keys, []))  # noqa: RUF024 (one list for all)
                    return True
                released = event()
                self._waiting[next(key for key in keys if key in self._waiting)].append(released)
            if not released.wait(max(0, deadline - time.monotonic())):
                return False

    def release(self, keys: Sequence[str]) -> None:
        with self._lock:
            waiting = {each for key in keys for each in self._waiting.pop(key, ())}
        for released in waiting:
            released.set()
