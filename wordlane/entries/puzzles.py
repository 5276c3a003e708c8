"""A competition's puzzle: what it shows of itself, and what an entry's words make on it."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import getitem
from typing import ClassVar, Literal, NamedTuple, TypeVar

from wordlane.bowling import frame, tiles
from wordlane.bowling import solver as rack_solver
from wordlane.bowling.game import Game, best_game, first_roll_bonuses, score_game, scores, total_of
from wordlane.bowling.inputs import Board
from wordlane.entries.entry import Groups, checked_words
from wordlane.entries.results import Caution, FrameRejection, Note, Result, Summary, in_frame, note
from wordlane.errors import listed
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.words.vocabulary import Rejection, Vocabulary

Order = Literal["given", "longest_first"]
_Verdict = TypeVar("_Verdict")
_REMEMBERED = 4_000


class Fit(NamedTuple):
    """How an entry's real words suit the tiles: the letters spelled, and the words not."""

    letters: int = 0
    misfits: Sequence[Rejection] = ()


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


class _Oddity(NamedTuple):
    """What there is to say of a frame. Most frames have none."""

    number: int
    rejected: list[FrameRejection]
    notes: list[Note]
    longer_by: int  # than the first word, the second


class BowlingPuzzle:
    game: ClassVar[Literal["bowling"]] = "bowling"

    def __init__(self, board: Board, vocabulary: Vocabulary, order: Order = "given") -> None:
        self.racks, self.seed = board.racks, board.seed
        self.vocabulary = vocabulary
        # The unknown words that would score if they were allowed.
        self.allowable: set[str] = set()
        self._order = order
        self._verdicts = [_Verdicts(partial(self._judge, n + 1)) for n in range(tiles.FRAMES)]

    def summary(self) -> Summary:
        options = rack_solver.solve(self.racks, self.vocabulary.unamended())
        best = best_game(self.racks, options)
        return {
            "lexicon": self.vocabulary.lexicon.name,
            "min_length": self.vocabulary.min_length,
            "racks": self.racks,
            "standard_bag": best.standard_bag,
            "best_total": best.total,
        }

    def warnings(self) -> list[Caution]:
        return bag_warnings(self.racks)

    def total(self, groups: Groups) -> int:
        return sum(scores([verdict[0] for verdict in _look_up(self._verdicts, groups)]))

    def score(self, groups: Groups, result: Result, detail: bool) -> Fit:
        """Fills in a result. Raises InputError for words that are not strings, or too long."""
        if len(groups) < tiles.FRAMES:
            groups = _in_ten_frames(groups)
        rolls, marks, pins, oddities = zip(*_look_up(self._verdicts, groups), strict=True)
        result["total"], result["marks"] = total_of(rolls, pins), marks
        if detail:
            result["game"] = self.game_of(groups)
        if not any(oddities):
            result["rejected"] = ()
            return Fit(sum(pins))
        rejected: list[FrameRejection] = []
        notes = list(result["notes"])
        for odd in filter(None, oddities):
            rejected += odd.rejected
            notes += odd.notes
            if odd.longer_by and (gain := odd.longer_by * first_roll_bonuses(rolls, odd.number)):
                notes.append(_swap_note(odd.number, gain))
        result["rejected"], result["notes"] = rejected, notes or ()
        return Fit(sum(pins), [each for each in rejected if each.reason == "not_in_rack"] or ())

    def fail(self, result: Result, detail: bool) -> None:
        """Gives a failed result the fields that `score` would have added."""
        result["marks"] = None
        if detail:
            result["game"] = None

    def _accepted(self, rack: str, words: Sequence[str]) -> tuple[list[str], list[Rejection]]:
        accepted, rejected = frame.judge(rack, words, self.vocabulary)
        if self._order == "longest_first":
            accepted.sort(key=len, reverse=True)
        return accepted, rejected

    def game_of(self, groups: Groups) -> Game:
        verdicts = [
            self._accepted(rack, checked_words(words, "a frame"))
            for rack, words in zip(self.racks, _in_ten_frames(groups), strict=True)
        ]
        plays = [frame.play(rack, each[0]) for rack, each in zip(self.racks, verdicts, strict=True)]
        return score_game(plays, [rejected for _, rejected in verdicts])

    def _judge(
        self, number: int, sent: Sequence[object]
    ) -> tuple[frame.Rolls, str, int, _Oddity | None]:
        rack, words = self.racks[number - 1], checked_words(sent, f"frame {number}")
        accepted, rejected = self._accepted(rack, words)
        rolls = frame.rolls_of(accepted)
        longer_by = max(0, rolls[-1] - rolls[0])
        for each in rejected:
            if each.reason == "not_in_lexicon" and tiles.take(each.word, rack):
                before = "".join(word for word in accepted if word in words[: each.index])
                if tiles.take(before + each.word, rack):
                    self.allowable.add(each.word)
        oddity = None
        if rejected or longer_by:
            placed = [in_frame(each, number) for each in rejected]
            oddity = _Oddity(number, placed, self._elsewhere(number, accepted, rejected), longer_by)
        return rolls, frame.mark(rolls), sum(rolls), oddity

    def _elsewhere(self, number: int, accepted: list[str], rejected: list[Rejection]) -> list[Note]:
        misfits = [each.word for each in rejected if each.reason == "not_in_rack"]
        # A short word fits some rack by chance.
        if len("".join(misfits)) < 4:
            return []
        for words in (accepted + misfits, misfits):
            racks = enumerate(self.racks, 1)
            if homes := [str(n) for n, r in racks if n != number and tiles.take("".join(words), r)]:
                detail = f"'{' '.join(misfits)}' would fit the rack of frame {listed(homes)}."
                return [note("fits_other_frame", detail, number)]
        return []


def bag_warnings(racks: Sequence[str]) -> list[Caution]:
    extra, missing = (" ".join(each.upper()) for each in tiles.off_the_bag(racks))
    detail = f"The racks are not one bag: they have {extra} too many, and lack {missing}."
    return [Caution("not_standard_bag", f"{detail} Check them for a slip.")] if extra else []


def _in_ten_frames(groups: Groups) -> Groups:
    return [*groups, *[()] * (tiles.FRAMES - len(groups))]


@cache
def _swap_note(number: int, gain: int) -> Note:
    return note("swap_gains", f"the longer word first would score {gain} more.", number)


class QuiddlerPuzzle:
    game: ClassVar[Literal["quiddler"]] = "quiddler"

    def __init__(self, held: PuzzleHand, vocabulary: Vocabulary) -> None:
        self.cards, self.seed = held.cards, held.seed
        self.vocabulary = vocabulary
        self.allowable: set[str] = set()
        self._verdicts = [_Verdicts(self._judge)]

    def summary(self) -> Summary:
        best = hand.play(self.cards, *hand_solver.solve(self.cards, self.vocabulary.unamended()))
        return {
            "lexicon": self.vocabulary.lexicon.name,
            "cards": self.cards,
            "fits_deck": best.fits_deck,
            "best_total": best.score,
        }

    def warnings(self) -> list[Caution]:
        detail = "One deck does not hold these cards. Check them for a slip."
        return [] if fits_deck(self.cards) else [Caution("not_one_deck", detail)]

    def total(self, groups: Groups) -> int:
        return self.hand_of(groups).score

    def score(self, groups: Groups, result: Result, detail: bool) -> Fit:
        ((played, fit),) = _look_up(self._verdicts, groups)
        result["total"], result["rejected"] = played.score, played.rejected
        if detail:
            result["hand"] = played
        return fit

    def fail(self, result: Result, detail: bool) -> None:
        if detail:
            result["hand"] = None

    def hand_of(self, groups: Groups) -> hand.JudgedHand:
        return _look_up(self._verdicts, groups)[0][0]

    def _judge(self, sent: Sequence[object]) -> tuple[hand.JudgedHand, Fit]:
        played = hand.judge(self.cards, checked_words(sent, "the entry"), self.vocabulary)
        misfits = []
        for each in played.rejected:
            # A word that only wants for cards that are used already is no sign of a wrong hand.
            spellable = any(hand.spellings(each.word, tuple(self.cards)))
            if each.reason == "not_in_hand" and not spellable:
                misfits.append(each)
            elif each.reason == "not_in_lexicon" and spellable:
                self.allowable.add(each.word)
        return played, Fit(sum(len(laid.word) for laid in played.laid), misfits)


Puzzle = BowlingPuzzle | QuiddlerPuzzle
