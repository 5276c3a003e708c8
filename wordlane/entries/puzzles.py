"""A competition's puzzle: what it shows of itself, and what an entry's words make on it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from operator import getitem
from typing import Protocol, TypeVar

from wordlane.bowling import frame, game, tiles
from wordlane.bowling import solver as rack_solver
from wordlane.bowling.inputs import Board
from wordlane.entries.entry import GameName, Groups, checked_words
from wordlane.entries.results import FrameRejection, Result, Summary
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.words.lexicon import Vocabulary

_Verdict = TypeVar("_Verdict")
_REMEMBERED = 10_000


class Puzzle(Protocol):
    game: GameName

    def summary(self) -> Summary: ...

    def score(self, groups: Groups, result: Result, detail: bool) -> None:
        """Fills in a result. Raises InputError for words that are not strings, or are too long."""

    def fail(self, result: Result, detail: bool) -> None:
        """Gives a failed result the fields that `score` would have added."""


class _Verdicts(dict[tuple[object, ...], _Verdict]):
    """Entries repeat themselves, so each distinct group of words is judged once."""

    def __init__(self, judge: Callable[[Sequence[object]], _Verdict]) -> None:
        self.judge = judge

    def __missing__(self, words: tuple[object, ...]) -> _Verdict:
        verdict = self.judge(words)
        if len(self) < _REMEMBERED:
            self[words] = verdict
        return verdict


def _look_up(verdicts: Sequence[_Verdicts[_Verdict]], groups: Groups) -> list[_Verdict]:
    try:
        return list(map(getitem, verdicts, map(tuple, groups)))
    except TypeError:  # an array or object among the words is no key; judging says so
        return [each.judge(words) for each, words in zip(verdicts, groups, strict=True)]


class BowlingPuzzle:
    game: GameName = "bowling"

    def __init__(self, board: Board, vocabulary: Vocabulary) -> None:
        self._racks = board.racks
        self._vocabulary = vocabulary
        self._verdicts = [
            _Verdicts(partial(_judge_frame, number, rack, vocabulary))
            for number, rack in enumerate(board.racks, 1)
        ]

    def summary(self) -> Summary:
        options = [rack_solver.solve(rack, self._vocabulary) for rack in self._racks]
        best = game.best_game(self._racks, options)
        return {
            "lexicon": self._vocabulary.lexicon.name,
            "min_length": self._vocabulary.min_length,
            "racks": self._racks,
            "standard_bag": best.standard_bag,
            "best_total": best.total,
        }

    def score(self, groups: Groups, result: Result, detail: bool) -> None:
        rolls, marks, rejections = zip(*_look_up(self._verdicts, _padded(groups)), strict=True)
        result["total"] = sum(game.scores(rolls))
        result["rejected"] = list(chain.from_iterable(rejections)) if any(rejections) else ()
        result["marks"] = marks
        if detail:
            words = [checked_words(group, "a frame") for group in _padded(groups)]
            frames = list(zip(self._racks, words, strict=True))
            result["game"] = game.judge_game(frames, self._vocabulary)

    def fail(self, result: Result, detail: bool) -> None:
        result["marks"] = None
        if detail:
            result["game"] = None


def _padded(groups: Groups) -> Groups:
    missing = tiles.FRAMES - len(groups)
    return [*groups, *[()] * missing] if missing else groups


def _judge_frame(
    number: int, rack: str, vocabulary: Vocabulary, words: Sequence[object]
) -> tuple[frame.Rolls, str, list[FrameRejection]]:
    accepted, rejected = frame.judge(rack, checked_words(words, f"frame {number}"), vocabulary)
    rolls = frame.rolls_of(accepted)
    placed = [FrameRejection(each.index, each.word, each.reason, number) for each in rejected]
    return rolls, frame.mark(rolls), placed


class QuiddlerPuzzle:
    game: GameName = "quiddler"

    def __init__(self, held: PuzzleHand, vocabulary: Vocabulary) -> None:
        self._cards = held.cards
        self._vocabulary = vocabulary
        self._verdicts = [_Verdicts(self._judge)]

    def summary(self) -> Summary:
        best = hand.play(self._cards, *hand_solver.solve(self._cards, self._vocabulary))
        return {
            "lexicon": self._vocabulary.lexicon.name,
            "cards": self._cards,
            "fits_deck": best.fits_deck,
            "best_total": best.score,
        }

    def score(self, groups: Groups, result: Result, detail: bool) -> None:
        (played,) = _look_up(self._verdicts, groups)
        result["total"], result["rejected"] = played.score, played.rejected
        if detail:
            result["hand"] = played

    def fail(self, result: Result, detail: bool) -> None:
        if detail:
            result["hand"] = None

    def _judge(self, words: Sequence[object]) -> hand.JudgedHand:
        return hand.judge(self._cards, checked_words(words, "the entry"), self._vocabulary)
