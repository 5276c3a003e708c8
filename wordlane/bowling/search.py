"""Finds seeds whose boards are as hard as a setter wants."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from wordlane.bowling.game import best_total
from wordlane.bowling.solver import best_kinds, solve
from wordlane.bowling.tiles import FRAMES, deal
from wordlane.words.everyday import everyday
from wordlane.words.vocabulary import Vocabulary

MAX_SEEDS_TRIED = 2_000
PERFECT_GAME = 300
_BATCH_SIZE = 40
# The cost of each step for one board, where dealing it costs 1. Work is counted and not timed, so
# that a search always ends at the same seed.
_DEAL_COST, _MARKS_COST, _TOTAL_COST = 1, 2, 5
# This is a third more than it takes to count the strikes and spares of every board tried.
_MAX_WORK = 4 * MAX_SEEDS_TRIED
# Maps the number in a seed to its board.
_Boards = dict[int, list[str]]
_Filter = Callable[[_Boards], _Boards]
_ANY_TOTAL, _ANY_COUNT = range(PERFECT_GAME + 1), range(FRAMES + 1)


@dataclass(frozen=True)
class Difficulty:
    best_total: range = _ANY_TOTAL
    strikes: range = _ANY_COUNT
    spares: range = _ANY_COUNT
    everyday_total: range = _ANY_TOTAL
    everyday_strikes: range = _ANY_COUNT
    everyday_spares: range = _ANY_COUNT


def search_seeds(
    prefix: str, start: int, limit: int, wanted: Difficulty, vocabulary: Vocabulary
) -> tuple[list[int], int]:
    """Return the numbers of the first seeds that match, and the number to continue from."""
    filters = _filters(wanted, vocabulary)
    found: list[int] = []
    work, next_number = 0, start
    while next_number < start + MAX_SEEDS_TRIED and work < _MAX_WORK:
        numbers = range(next_number, next_number + _BATCH_SIZE)
        boards = {n: deal(f"{prefix}-{n}", vocabulary.language) for n in numbers}
        work += _DEAL_COST * len(boards)
        for cost, keep_matching in filters:
            work += cost * len(boards)
            boards = keep_matching(boards)
        found += boards
        if len(found) >= limit:
            return found[:limit], found[limit - 1] + 1
        next_number += _BATCH_SIZE
    return found, next_number


def _filters(wanted: Difficulty, vocabulary: Vocabulary) -> list[tuple[int, _Filter]]:
    """Return the filters that the ranges need, each with its cost, the cheapest first."""
    in_everyday_words = _Ranges(
        wanted.everyday_total, wanted.everyday_strikes, wanted.everyday_spares
    )
    in_all_words = _Ranges(wanted.best_total, wanted.strikes, wanted.spares)
    marks: list[tuple[int, _Filter]] = []
    totals: list[tuple[int, _Filter]] = []
    for words, ranges in (everyday(vocabulary), in_everyday_words), (vocabulary, in_all_words):
        if ranges != (_ANY_TOTAL, _ANY_COUNT, _ANY_COUNT):
            marks.append((_MARKS_COST, partial(_matching_marks, words, ranges)))
        if ranges.total != _ANY_TOTAL:
            totals.append((_TOTAL_COST, partial(_matching_total, words, ranges)))
    return marks + totals


class _Ranges(NamedTuple):
    total: range
    strikes: range
    spares: range

    def could_match(self, strikes: int, spares: int) -> bool:
        """Return whether a board with these strikes and spares could be within all the ranges."""
        # A strike scores 10 to 30, a spare 10 to 20, and any other frame up to 9.
        lowest = 10 * (strikes + spares)
        highest = 30 * strikes + 20 * spares + 9 * (FRAMES - strikes - spares)
        is_total_possible = lowest <= self.total[-1] and self.total[0] <= highest
        return is_total_possible and strikes in self.strikes and spares in self.spares


def _matching_marks(vocabulary: Vocabulary, ranges: _Ranges, boards: _Boards) -> _Boards:
    kinds = iter(best_kinds(_racks(boards), vocabulary))
    marks = {number: [next(kinds) for _ in racks] for number, racks in boards.items()}
    return {
        number: boards[number]
        for number, board_marks in marks.items()
        if ranges.could_match(board_marks.count("strike"), board_marks.count("spare"))
    }


def _matching_total(vocabulary: Vocabulary, ranges: _Ranges, boards: _Boards) -> _Boards:
    options = iter(solve(_racks(boards), vocabulary))
    return {
        number: racks
        for number, racks in boards.items()
        if best_total([next(options) for _ in racks], vocabulary.language) in ranges.total
    }


def _racks(boards: _Boards) -> list[str]:
    return [rack for racks in boards.values() for rack in racks]
