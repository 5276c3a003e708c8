"""The solvers, behind the cache."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

import orjson

from schemas.loading import Fields
from service.api.answers import Document
from service.caching.cache import Cache
from service.caching.keys import key_of, part_of
from wordlane.bowling import solver as rack_solver
from wordlane.bowling.solver import BoardOptions
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.hand import Cards, Hand, play
from wordlane.words.everyday import everyday
from wordlane.words.vocabulary import Vocabulary

_Problem = TypeVar("_Problem")
_Solution = TypeVar("_Solution")
_Rest = ParamSpec("_Rest")


class Solutions:
    """Each method also says whether the cache had all that was asked for."""

    def __init__(self, cache: Cache, on_lookup: Callable[[int, int], None]) -> None:
        """`on_lookup` is told the hits and the misses of each look-up."""
        self._cache = cache
        self._on_lookup = on_lookup

    def options(
        self, racks: Sequence[str], vocabulary: Vocabulary
    ) -> tuple[list[list[list[str]]], bool]:
        tiles = ["".join(sorted(rack)) for rack in racks]
        return self._fetch("rack", rack_solver.solve, tiles, vocabulary)

    def board(self, racks: Sequence[str], vocabulary: Vocabulary) -> tuple[BoardOptions, bool]:
        whole, hit = self.options(racks, vocabulary)
        plain, also_hit = self.options(racks, everyday(vocabulary))
        return BoardOptions(whole, plain), hit and also_hit

    def hands(
        self,
        hands: Sequence[Sequence[str]],
        vocabulary: Vocabulary,
        must_discard: bool = False,
        goal: hand_solver.Goal = "points",
    ) -> tuple[list[Hand], bool]:
        held = [sorted(cards) for cards in hands]
        plays, hit = self._fetch("hand", _solve_hands, held, vocabulary, must_discard, goal)
        return [play(cards, *best) for cards, best in zip(hands, plays, strict=True)], hit

    def document(
        self, name: str, write: Callable[[Fields], Document], fields: Fields
    ) -> tuple[Document, bool]:
        def as_json(requests: Sequence[Fields]) -> list[tuple[str, str, dict[str, str]]]:
            return [
                (b64encode(b"".join(each)).decode(), each.media_type, each.headers)
                for each in map(write, requests)
            ]

        ((content, media_type, headers),), hit = self._fetch(name, as_json, [fields])
        return Document([b64decode(content)], media_type, headers), hit

    def _fetch(
        self,
        name: str,
        solve: Callable[Concatenate[Sequence[_Problem], _Rest], list[_Solution]],
        problems: Sequence[_Problem],
        *args: _Rest.args,
        **kwargs: _Rest.kwargs,
    ) -> tuple[list[_Solution], bool]:
        """One read for all the problems, and one write for those that had to be solved.

        A solution is plain data, and comes back from the cache with lists for its tuples.
        """
        shared = key_of(name, *args, *kwargs.items())
        keys = [f"{shared}:{part_of(problem)}" for problem in problems]
        solutions: list[Any] = [kept and orjson.loads(kept) for kept in self._cache.get(keys)]
        misses = [place for place, solution in enumerate(solutions) if solution is None]
        if misses:
            solved = solve([problems[place] for place in misses], *args, **kwargs)
            for place, solution in zip(misses, solved, strict=True):
                solutions[place] = solution
            self._cache.put({keys[place]: orjson.dumps(solutions[place]) for place in misses})
        self._on_lookup(len(keys) - len(misses), len(misses))
        return solutions, not misses


def _solve_hands(
    hands: Sequence[list[str]], vocabulary: Vocabulary, must_discard: bool, goal: hand_solver.Goal
) -> list[tuple[list[Cards], str | None]]:
    return [hand_solver.solve(cards, vocabulary, must_discard, goal) for cards in hands]
