"""What one request takes from the cache, and adds to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import orjson

from service.caching.cache import Cache
from service.caching.keys import key_of, part_of
from service.caching.single_flight import SingleFlight

_Solution = TypeVar("_Solution")


class Solutions:
    """A solution is plain data. It comes back from the cache with lists for its tuples."""

    def __init__(
        self, cache: Cache, turns: SingleFlight, on_lookup: Callable[[int, int], None]
    ) -> None:
        """`on_lookup` is told the hits and the misses of each look-up."""
        self._cache, self._turns, self._on_lookup = cache, turns, on_lookup
        self.was_asked = self.missed = False

    def solved(
        self,
        name: str,
        solve: Callable[..., list[_Solution]],
        problems: Sequence[object],
        *arguments: object,
    ) -> list[_Solution]:
        """One read for all the problems, and one write for those that had to be solved."""
        shared = key_of(name, *arguments)
        keys = [f"{shared}:{part_of(problem)}" for problem in problems]
        has_turn = self._turns.take(keys)
        try:
            solutions: list[Any] = [each and orjson.loads(each) for each in self._cache.get(keys)]
            misses = [place for place, solution in enumerate(solutions) if solution is None]
            if misses:
                solved = solve([problems[place] for place in misses], *arguments)
                for place, solution in zip(misses, solved, strict=True):
                    solutions[place] = solution
                self._cache.put({keys[place]: orjson.dumps(solutions[place]) for place in misses})
        finally:
            if has_turn:
                self._turns.end(keys)
        self._on_lookup(len(keys) - len(misses), len(misses))
        self.was_asked, self.missed = True, self.missed or bool(misses)
        return solutions

    def whole(
        self, name: str, fields: Mapping[str, object], make: Callable[[], _Solution]
    ) -> _Solution:
        """An operation's whole answer to these fields."""
        (answer,) = self.solved(name, lambda _: [make()], [fields])
        return answer
