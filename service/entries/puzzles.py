"""A competition's puzzle: what it shows of itself, and what an entry's words make on it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import Any, NamedTuple, Protocol

from service.bowling import frame, game, tiles
from service.bowling import solver as rack_solver
from service.entries.entry import Words
from service.quiddler import hand
from service.quiddler import solver as hand_solver
from service.quiddler.cards import MAX_HAND, deal
from service.words.lexicon import Vocabulary

Json = dict[str, Any]
# Entries repeat themselves, so each distinct frame or hand is judged once.
_REMEMBERED = 10_000


class Puzzle(Protocol):
    # The fields that `score` gives besides the total and the rejections, and `detail`'s name.
    extra_fields: tuple[str, ...]
    detail_field: str

    def summary(self) -> Json: ...
    def score(self, groups: Sequence[Words]) -> Json: ...
    def detail(self, groups: Sequence[Words]) -> object: ...


class _Verdict(NamedTuple):
    rolls: frame.Rolls
    mark: str
    rejected: list[Json]


class BowlingPuzzle:
    extra_fields: tuple[str, ...] = ("marks",)
    detail_field = "game"

    def __init__(
        self, vocabulary: Vocabulary, racks: Sequence[str] = (), seed: str | None = None
    ) -> None:
        self._racks = racks if seed is None else tiles.deal(seed)
        self._vocabulary = vocabulary
        self._judges = [
            lru_cache(_REMEMBERED)(partial(self._judge, number)) for number in range(tiles.FRAMES)
        ]

    def summary(self) -> Json:
        lexicon, min_length = self._vocabulary.lexicon, self._vocabulary.min_length
        options = [rack_solver.solve(rack, lexicon, min_length) for rack in self._racks]
        best = game.best_game(self._racks, options)
        return {"racks": self._racks, "standard_bag": best.standard_bag, "best_total": best.total}

    def score(self, groups: Sequence[Words]) -> Json:
        verdicts = [
            judge(words) for judge, words in zip(self._judges, _padded(groups), strict=True)
        ]
        rolls, marks, rejections = zip(*verdicts, strict=True)
        rejected = list(chain.from_iterable(rejections))
        return {"total": sum(game.scores(rolls)), "rejected": rejected, "marks": marks}

    def detail(self, groups: Sequence[Words]) -> game.Game:
        frames = list(zip(self._racks, _padded(groups), strict=True))
        return game.judge_game(frames, self._vocabulary)

    def _judge(self, number: int, words: Words) -> _Verdict:
        accepted, rejected = frame.judge(self._racks[number], words, self._vocabulary)
        rolls = frame.rolls_of(accepted)
        return _Verdict(
            rolls, frame.mark(rolls), [{**vars(r), "frame": number + 1} for r in rejected]
        )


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
        self._judge = lru_cache(_REMEMBERED)(self._score_words)

    def summary(self) -> Json:
        best = hand.play(self._cards, *hand_solver.solve(self._cards, self._vocabulary.lexicon))
        return {"cards": self._cards, "fits_deck": best.fits_deck, "best_total": best.score}

    def score(self, groups: Sequence[Words]) -> Json:
        return self._judge(groups[0])

    def detail(self, groups: Sequence[Words]) -> Json:
        played, rejected = hand.judge(self._cards, groups[0], self._vocabulary)
        return {**vars(played), "rejected": rejected}

    def _score_words(self, words: Words) -> Json:
        played, rejected = hand.judge(self._cards, words, self._vocabulary)
        return {"total": played.score, "rejected": [vars(each) for each in rejected]}


def _padded(groups: Sequence[Words]) -> Sequence[Words]:
    return [*groups, *[()] * (tiles.FRAMES - len(groups))]
