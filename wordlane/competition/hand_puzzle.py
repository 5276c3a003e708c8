"""A Quiddler hand, as a competition's puzzle."""

from collections.abc import Sequence

from wordlane.bowling.tiles import lacking
from wordlane.competition.entry import MAX_WORDS_SENT, Entry, Groups, checked_words
from wordlane.competition.puzzle import Fit, TileSet, Verdicts, look_up
from wordlane.competition.results import (
    Leaderboard,
    QuiddlerLeaderboard,
    QuiddlerResult,
    ResultWarning,
)
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.words.vocabulary import Vocabulary


class _Hand:
    """The hand, as a `puzzle.Frame`."""

    number: int | None = None
    max_words = MAX_WORDS_SENT

    def __init__(self, cards: Sequence[str], vocabulary: Vocabulary) -> None:
        self.tiles, self._vocabulary = cards, vocabulary

    def accepted(self, words: Sequence[str]) -> list[str]:
        return hand.words_of(hand.judge(self.tiles, words, self._vocabulary))

    def lacks(self, word: str) -> int:
        return len(lacking(word, "".join(self.tiles)))

    def words_like(self, pattern: str) -> list[str]:
        return []  # the deck has no blanks


class QuiddlerPuzzle:
    pieces = "cards"
    columns_field = "word_columns"
    misfits_for_wrong_puzzle = misfits_for_wrong_entry = 2

    def __init__(self, held: PuzzleHand, vocabulary: Vocabulary) -> None:
        self.cards, self.seed = held.cards, held.seed
        self.vocabulary = vocabulary
        self.frames: Sequence[TileSet] = [_Hand(self.cards, vocabulary)]
        self.allowable: set[str] = set()
        self._verdicts = [Verdicts(self._judge)]

    def answer(self, board: Leaderboard) -> QuiddlerLeaderboard:
        name, is_one_deck = self.vocabulary.lexicon.name, fits_deck(self.cards)
        return QuiddlerLeaderboard(name, **vars(board), cards=self.cards, fits_deck=is_one_deck)

    def best_total(self) -> int:
        best = hand_solver.solve(self.cards, self.vocabulary.without_overrides())
        return hand.play(self.cards, *best).score

    def warnings(self) -> list[ResultWarning]:
        detail = "One deck does not hold these cards. Check them for a typing mistake."
        return [] if fits_deck(self.cards) else [ResultWarning(code="not_one_deck", detail=detail)]

    def total(self, groups: Groups) -> int:
        ((played, _),) = look_up(self._verdicts, groups)
        return played.score

    def scored(self, entry: Entry, detail: bool) -> tuple[QuiddlerResult, Fit]:
        ((played, fit),) = look_up(self._verdicts, entry.groups)
        result = QuiddlerResult(entry.row, entry.id, total=played.score, rejected=played.rejected)
        if detail:
            result.hand = played
        return result, fit

    def unscored(self, entry: Entry, detail: bool) -> QuiddlerResult:
        result = QuiddlerResult(entry.row, entry.id)
        if detail:
            result.hand = None
        return result

    def _judge(self, sent: Sequence[object]) -> tuple[hand.JudgedHand, Fit]:
        played = hand.judge(self.cards, checked_words(sent, "the entry"), self.vocabulary)
        misfits = []
        for each in played.rejected:
            # A word that fails only because earlier words used its cards still fits this hand.
            spellable = any(hand.spellings(each.word, tuple(self.cards)))
            if each.reason == "not_in_hand" and not spellable:
                misfits.append(each)
            elif each.reason == "not_in_lexicon" and spellable:
                self.allowable.add(each.word)
        return played, Fit(sum(len(laid.word) for laid in played.laid), misfits)
