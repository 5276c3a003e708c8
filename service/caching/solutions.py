"""The solvers, behind the cache."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypeVar

import orjson

from service.caching.cache import Cache
from service.serving.threads import off_the_loop
from wordlane.bowling import solver as rack_solver
from wordlane.bowling.game import Option
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.stats import stats
from wordlane.words.lexicon import Lexicon, Vocabulary

# Raise this when a value's form changes, or a solver picks another of equally good plays.
FORMAT = 1
_Problem = TypeVar("_Problem")


class Solutions:
    def __init__(self, cache: Cache, on_lookup: Callable[[int, int], None]) -> None:
        """`on_lookup` is told the hits and the misses of each look-up."""
        self._cache = cache
        self._on_lookup = on_lookup

    def options(
        self, racks: Sequence[str], vocabulary: Vocabulary
    ) -> tuple[list[list[Option]], bool]:
        """Each rack's options, and whether the cache had them all."""
        lexicon, min_length = vocabulary.lexicon, vocabulary.min_length
        keys = [_key("rack", lexicon, min_length, "".join(sorted(rack))) for rack in racks]
        return self._fetch(keys, racks, lambda rack: rack_solver.solve(rack, lexicon, min_length))

    def hands(
        self,
        hands: Sequence[Sequence[str]],
        lexicon: Lexicon,
        must_discard: bool = False,
        goal: str = "points",
    ) -> tuple[list[Hand], bool]:
        """Each hand's best play, and whether the cache had them all."""
        keys = [_key("hand", lexicon, goal, int(must_discard), "-".join(sorted(h))) for h in hands]
        plays, hit = self._fetch(
            keys, hands, lambda cards: hand_solver.solve(cards, lexicon, must_discard, goal)
        )
        return [play(cards, *best) for cards, best in zip(hands, plays, strict=True)], hit

    def stats(self, lexicon: Lexicon, max_cards: int, supply: str) -> tuple[dict[str, Any], bool]:
        def compute(lexicon: Lexicon) -> dict[str, Any]:
            return off_the_loop(lambda: _stats_as_json(lexicon, max_cards, supply), "stats")

        found, hit = self._fetch([_key("stats", lexicon, max_cards, supply)], [lexicon], compute)
        return found[0], hit

    def _fetch(
        self, keys: Sequence[str], problems: Sequence[_Problem], solve: Callable[[_Problem], Any]
    ) -> tuple[list[Any], bool]:
        """One read for all the problems, and one write for those that had to be solved."""
        solutions = []
        fresh = {}
        for key, problem, kept in zip(keys, problems, self._cache.get(keys), strict=True):
            solutions.append(solve(problem) if kept is None else orjson.loads(kept))
            if kept is None:
                fresh[key] = orjson.dumps(solutions[-1])
        if fresh:
            self._cache.put(fresh)
        self._on_lookup(len(keys) - len(fresh), len(fresh))
        return solutions, not fresh


# Callers who all missed the cache at once are in line for the same answer.
@lru_cache(4)
def _stats_as_json(lexicon: Lexicon, max_cards: int, supply: str) -> dict[str, Any]:
    return asdict(stats(lexicon, max_cards, supply))


def _key(kind: str, lexicon: Lexicon, *parts: object) -> str:
    return f"wordlane:{FORMAT}:{kind}:{lexicon.sha256[:16]}:{':'.join(map(str, parts))}"
