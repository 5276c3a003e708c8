"""A Quiddler hand, as a competition's puzzle."""

from collections.abc import Sequence

from wordlane.competition.entry import MAX_WORDS_SENT, Groups, checked_words
from wordlane.competition.explanation import explained_hand
from wordlane.competition.puzzle import Fit, Frame, Section, Verdicts, look_up
from wordlane.competition.results import Caution, Result, Summary
from wordlane.quiddler import hand
from wordlane.quiddler import solver as hand_solver
from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.words.vocabulary import Vocabulary


class _Hand:
    number: int | None = None
    most_words = MAX_WORDS_SENT

    def __init__(self, cards: Sequence[str], vocabulary: Vocabulary) -> None:
        self.tiles, self._vocabulary = cards, vocabulary

    def accepted(self, words: Sequence[str]) -> list[str]:
        return hand.words_of(hand.judge(self.tiles, words, self._vocabulary))

    def lacks(self, word: str) -> int:
        for letter in "".join(self.tiles):
            word = word.replace(letter, "", 1)
        return len(word)

    def words_like(self, pattern: str) -> list[str]:
        return []  # the deck has no blanks


class QuiddlerPuzzle:
    pieces = "cards"
    columns_field = "word_columns"
    telling_misfits = telling_misfits_in_entry = 2

    def __init__(self, held: PuzzleHand, vocabulary: Vocabulary) -> None:
        self.cards, self.seed = held.cards, held.seed
        self.vocabulary = vocabulary
        self.frames: Sequence[Frame] = [_Hand(self.cards, vocabulary)]
        self.allowable: set[str] = set()
        self._verdicts = [Verdicts(self._judge)]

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
        return [] if fits_deck(self.cards) else [Caution(code="not_one_deck", detail=detail)]

    def total(self, groups: Groups) -> int:
        return self._hand_of(groups).score

    def score(self, groups: Groups, result: Result, detail: bool) -> Fit:
        ((played, fit),) = look_up(self._verdicts, groups)
        result["total"], result["rejected"] = played.score, played.rejected
        if detail:
            result["hand"] = played
        return fit

    def fail(self, result: Result, detail: bool) -> None:
        if detail:
            result["hand"] = None

    def explain(self, groups: Groups) -> list[Section]:
        return explained_hand(self._hand_of(groups), self.cards, self.vocabulary)

    def _hand_of(self, groups: Groups) -> hand.JudgedHand:
        return look_up(self._verdicts, groups)[0][0]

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
