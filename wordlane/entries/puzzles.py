"""A competition's puzzle: what it shows of itself, and what an entry's words make on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from operator import getitem
from typing import Any, Protocol, TypeVar

from wordlane.bowling import frame, game, tiles
from wordlane.bowling import solver as rack_solver
from wordlane.entries.entry import Groups, checked_words
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.cards import MAX_HAND, deal
from wordlane.words.lexicon import Rejection, Vocabulary

Json = dict[str, Any]
_Verdict = TypeVar("_Verdict")
_REMEMBERED = 10_000


class Puzzle(Protocol):
    # The fields that `score` gives besides the total and the rejections, and `detail`'s name.
    extra_fields: tuple[str, ...]
    detail_field: str

    def summary(self) -> Json: ...

    def score(self, groups: Groups) -> Json:
        """Raises InputError for words that are not strings, or are over the limits."""

    def detail(self, groups: Groups) -> object: ...


class _Verdicts(dict[tuple[Any, ...], _Verdict]):
    """Entries repeat themselves, so each distinct group of words is judged once."""

    def __init__(self, judge: Callable[[Sequence[Any]], _Verdict]) -> None:
        self.judge = judge

    def __missing__(self, words: tuple[Any, ...]) -> _Verdict:
        verdict = self.judge(words)
        if len(self) < _REMEMBERED:
            self[words] = verdict
        return verdict


def _look_up(verdicts: Sequence[_Verdicts[_Verdict]], groups: Groups) -> list[_Verdict]:
    try:
        return list(map(getitem, verdicts, map(tuple, groups)))
    except TypeError:  # an array or object among the words is no key; judging says so
        return [each.judge(words) for each, words in zip(verdicts, groups, strict=True)]


@dataclass(slots=True)
class FrameRejection(Rejection):
    frame: int


class BowlingPuzzle:
    extra_fields: tuple[str, ...] = ("marks",)
    detail_field = "game"

    def __init__(
        self, vocabulary: Vocabulary, racks: Sequence[str] = (), seed: str | None = None
    ) -> None:
        self._racks = racks if seed is None else tiles.deal(seed)
        self._vocabulary = vocabulary
        self._verdicts = [
            _Verdicts(partial(_judge_frame, number, rack, vocabulary))
            for number, rack in enumerate(self._racks, 1)
        ]

    def summary(self) -> Json:
        lexicon, min_length = self._vocabulary.lexicon, self._vocabulary.min_length
        options = [rack_solver.solve(rack, lexicon, min_length) for rack in self._racks]
        best = game.best_game(self._racks, options)
        return {"racks": self._racks, "standard_bag": best.standard_bag, "best_total": best.total}

    def score(self, groups: Groups) -> Json:
        rolls, marks, rejections = zip(*_look_up(self._verdicts, _padded(groups)), strict=True)
        rejected = list(chain.from_iterable(rejections)) if any(rejections) else []
        return {"total": sum(game.scores(rolls)), "rejected": rejected, "marks": marks}

    def detail(self, groups: Groups) -> game.Game:
        words = [checked_words(group, "a frame") for group in _padded(groups)]
        return game.judge_game(list(zip(self._racks, words, strict=True)), self._vocabulary)


def _padded(groups: Groups) -> Groups:
    missing = tiles.FRAMES - len(groups)
    return [*groups, *[()] * missing] if missing else groups


def _judge_frame(
    number: int, rack: str, vocabulary: Vocabulary, words: Sequence[Any]
) -> tuple[frame.Rolls, str, list[FrameRejection]]:
    accepted, rejected = frame.judge(rack, checked_words(words, f"frame {number}"), vocabulary)
    rolls = frame.rolls_of(accepted)
    placed = [FrameRejection(each.index, each.word, each.reason, number) for each in rejected]
    return rolls, frame.mark(rolls), placed


class QuiddlerPuzzle:
    extra_fields: tuple[str, ...] = ()
    detail_field = "hand"

    def __init__(
        self,
        vocabulary: Vocabulary,
        cards: Sequence[str] = (),
        seed: str | None = None,
        size: int = MAX_HAND,
    ) -> None:
        self._cards = cards if seed is None else deal(seed, 1, size).hands[0]
        self._vocabulary = vocabulary
        self._verdicts = [_Verdicts(self._score_words)]

    def summary(self) -> Json:
        best = hand.play(self._cards, *hand_solver.solve(self._cards, self._vocabulary.lexicon))
        return {"cards": self._cards, "fits_deck": best.fits_deck, "best_total": best.score}

    def score(self, groups: Groups) -> Json:
        return _look_up(self._verdicts, groups)[0]

    def detail(self, groups: Groups) -> Json:
        played, rejected = self._judge(groups[0])
        return {**vars(played), "rejected": rejected}

    def _score_words(self, words: Sequence[Any]) -> Json:
        played, rejected = self._judge(words)
        return {"total": played.score, "rejected": rejected}

    def _judge(self, words: Sequence[Any]) -> tuple[hand.Hand, list[Rejection]]:
        return hand.judge(self._cards, checked_words(words, "the entry"), self._vocabulary)
