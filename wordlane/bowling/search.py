"""Finds seeds whose boards are as hard as a setter wants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordlane.bowling.game import best_total
from wordlane.bowling.solver import best_kinds, solve
from wordlane.bowling.tiles import FRAMES, deal
from wordlane.words.everyday import everyday
from wordlane.words.vocabulary import Vocabulary

MOST_TRIED = 2_000
PERFECT_GAME = 300
_BOARDS_AT_ONCE = 40
# Boards by the numbers of their seeds.
_Boards = dict[int, list[str]]
_ANY_TOTAL, _ANY_COUNT = range(PERFECT_GAME + 1), range(FRAMES + 1)


@dataclass(frozen=True)
class Difficulty:
    best_total: range = _ANY_TOTAL
    strikes: range = _ANY_COUNT
    spares: range = _ANY_COUNT
    everyday_total: range = _ANY_TOTAL
    everyday_strikes: range = _ANY_COUNT
    everyday_spares: range = _ANY_COUNT


def matching(prefix: str, start: int, wanted: Difficulty, vocabulary: Vocabulary) -> Iterator[int]:
    """The numbers of the seeds that match, in order. The cheaper tests come first."""
    whole = vocabulary, _Ranges(wanted.best_total, wanted.strikes, wanted.spares)
    plain = (
        everyday(vocabulary),
        _Ranges(wanted.everyday_total, wanted.everyday_strikes, wanted.everyday_spares),
    )
    for first in range(start, start + MOST_TRIED, _BOARDS_AT_ONCE):
        boards = {n: deal(f"{prefix}-{n}") for n in range(first, first + _BOARDS_AT_ONCE)}
        for keep_matching in (_matching_marks, _matching_total):
            boards = keep_matching(keep_matching(boards, *plain), *whole)
        yield from boards


class _Ranges(NamedTuple):
    total: range
    strikes: range
    spares: range

    def allow(self, strikes: int, spares: int) -> bool:
        """Whether a board with so many strikes and spares could be within all three ranges."""
        # A strike scores 10 to 30, a spare 10 to 20, and any other frame up to 9.
        least = 10 * (strikes + spares)
        most = 30 * strikes + 20 * spares + 9 * (FRAMES - strikes - spares)
        in_reach = least <= self.total[-1] and self.total[0] <= most
        return in_reach and strikes in self.strikes and spares in self.spares


def _matching_marks(boards: _Boards, vocabulary: Vocabulary, ranges: _Ranges) -> _Boards:
    if ranges == (_ANY_TOTAL, _ANY_COUNT, _ANY_COUNT):
        return boards
    kinds = iter(best_kinds(_racks(boards), vocabulary))
    marks = {number: [next(kinds) for _ in racks] for number, racks in boards.items()}
    return {
        number: boards[number]
        for number, own in marks.items()
        if ranges.allow(own.count("strike"), own.count("spare"))
    }


def _matching_total(boards: _Boards, vocabulary: Vocabulary, ranges: _Ranges) -> _Boards:
    if ranges.total == _ANY_TOTAL:
        return boards
    options = iter(solve(_racks(boards), vocabulary))
    return {
        number: racks
        for number, racks in boards.items()
        if best_total([next(options) for _ in racks]) in ranges.total
    }


def _racks(boards: _Boards) -> list[str]:
    return [rack for racks in boards.values() for rack in racks]
