"""What is costly to build is built once, however many threads ask for it together."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

_T = TypeVar("_T")


class Once:
    def __init__(self) -> None:
        self._built: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, Lock] = {}

    def get(self, name: Hashable, build: Callable[[], _T]) -> _T:
        if name not in self._built:
            with self._locks.setdefault(name, Lock()):
                if name not in self._built:
                    self._built[name] = build()
        built: _T = self._built[name]
        return built

    def __contains__(self, name: Hashable) -> bool:
        return name in self._built

    def __reduce__(self) -> tuple[type["Once"], tuple[()]]:
        """A copy sent to another process starts empty, since locks cannot travel."""
        return Once, ()
