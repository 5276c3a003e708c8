"""Builds each expensive value once, however many threads ask for it at the same time."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

_T = TypeVar("_T")


def _run_here(_key: Hashable, build: Callable[[], None]) -> None:
    build()


# Runs each build. The service replaces it, to keep builds off its event loop. Calls with the same
# key are for the same value.
run_build: Callable[[Hashable, Callable[[], None]], None] = _run_here


class Once:
    def __init__(self) -> None:
        self._built: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, Lock] = {}

    def get(self, name: Hashable, build: Callable[[], _T]) -> _T:
        """Return the value with this name, calling `build` first if there is none yet."""
        if name not in self._built:
            run_build((self, name), lambda: self._build(name, build))
        built: _T = self._built[name]
        return built

    def _build(self, name: Hashable, build: Callable[[], object]) -> None:
        with self._locks.setdefault(name, Lock()):
            if name not in self._built:
                self._built[name] = build()

    def __contains__(self, name: Hashable) -> bool:
        return name in self._built

    def __reduce__(self) -> tuple[type["Once"], tuple[()]]:
        """Pickle as an empty instance, since locks cannot be sent to another process."""
        return Once, ()
