"""One request's use of the cache."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import orjson

from service.caching.cache import Cache
from service.caching.keys import cache_key, key_part
from service.caching.single_flight import SingleFlight

_Solution = TypeVar("_Solution")


class RequestCache:
    """Memoizes the solvers. A solution is stored as JSON, so its tuples come back as lists."""

    def __init__(
        self,
        cache: Cache,
        single_flight: SingleFlight,
        on_lookup: Callable[[int, int], None],
        prefix: str,
    ) -> None:
        """`on_lookup` gets each look-up's hits and misses. `prefix` is added to every key."""
        self._cache, self._single_flight, self._on_lookup = cache, single_flight, on_lookup
        self._prefix = prefix
        self.was_used = self.missed = False

    def get_or_solve(
        self,
        name: str,
        solve: Callable[..., list[_Solution]],
        problems: Sequence[object],
        *arguments: object,
    ) -> list[_Solution]:
        """Return each problem's solution, with one cache read for all and one write for misses."""
        key_prefix = cache_key(self._prefix + name, *arguments)
        keys = [f"{key_prefix}:{key_part(problem)}" for problem in problems]
        is_locked = self._single_flight.acquire(keys)
        try:
            solutions: list[Any] = [each and orjson.loads(each) for each in self._cache.get(keys)]
            misses = [index for index, solution in enumerate(solutions) if solution is None]
            if misses:
                solved = solve([problems[index] for index in misses], *arguments)
                for index, solution in zip(misses, solved, strict=True):
                    solutions[index] = solution
                self._cache.put({keys[index]: orjson.dumps(solutions[index]) for index in misses})
        finally:
            if is_locked:
                self._single_flight.release(keys)
        self._on_lookup(len(keys) - len(misses), len(misses))
        self.was_used, self.missed = True, self.missed or bool(misses)
        return solutions

    def get_or_make(
        self, name: str, fields: Mapping[str, object], make: Callable[[], _Solution]
    ) -> _Solution:
        """Return an operation's whole response to these fields, calling `make` on a miss."""
        (response,) = self.get_or_solve(name, lambda _: [make()], [fields])
        return response
