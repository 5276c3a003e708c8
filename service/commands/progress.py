"""One line on a terminal's standard error, for work that takes over a second."""

import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")
_QUIET_SECONDS = 1.0


class Progress:
    def __init__(self) -> None:
        self._doing = ""
        self._shown = 0
        self._lock = threading.RLock()

    @contextmanager
    def running(self) -> Iterator[None]:
        done = threading.Event()
        ticker = threading.Thread(target=self._tick, args=[done, time.monotonic()], daemon=True)
        self._doing = "Working"
        if sys.stderr.isatty():
            ticker.start()
        try:
            yield
        finally:
            with self.aside():
                done.set()

    def counted(self, items: Iterable[_T], doing: str) -> Iterator[_T]:
        for count, item in enumerate(items):
            if count % 10 == 0:
                self._doing = f"{doing}: {count:,}"
            yield item

    def say(self, doing: str) -> None:
        self._doing = doing

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Rubs the line out, and keeps it away while something else is written."""
        with self._lock:
            if self._shown:
                self._show("")
            yield

    def _tick(self, done: threading.Event, started: float) -> None:
        done.wait(_QUIET_SECONDS)
        while not done.wait(0.2):
            with self._lock:
                if not done.is_set():
                    self._show(f"{self._doing} ... {time.monotonic() - started:.0f} s")

    def _show(self, line: str) -> None:
        print(f"\r{line:<{self._shown}}\r", end="", file=sys.stderr, flush=True)
        self._shown = len(line)


progress = Progress()
