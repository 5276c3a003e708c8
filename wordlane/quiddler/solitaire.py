"""The rules of Quiddler solitaire: dealing, legal moves and the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from wordlane.quiddler.cards import MIN_CARDS_IN_WORD, points_of, shuffled_deck
from wordlane.quiddler.hand import Laid
from wordlane.support.errors import quoted
from wordlane.support.schema_hints import OPEN_ENUM
from wordlane.words.vocabulary import REASON_TEXT, AnswerWithLexicon, Vocabulary

PILE_COUNT = 8
DEFAULT_DEPTH = 2
MAX_DEPTH = 6
SolitaireReason = Literal[
    "empty_pile",
    "repeated_pile",
    "too_short",
    "not_in_lexicon",
    "offensive",
    "place_not_empty",
    "only_card",
]


class SolitaireMove(TypedDict, total=False):
    """Either `piles`, whose top cards spell a word, or a `pile` whose top card moves `to` a gap."""

    piles: list[int]
    pile: int
    to: int


@dataclass
class SolitaireWord(Laid):
    bonus: Annotated[int, "2 for five letters, 5 for six, 10 for seven, and 10 for each further."]


@dataclass
class IllegalSolitaireMove:
    index: Annotated[int, "The move's position in `moves`, from 0."]
    reason: Annotated[SolitaireReason, OPEN_ENUM]
    detail: Annotated[str, "A sentence for the player."]


@dataclass
class SolitaireReplay(AnswerWithLexicon):
    tops: Annotated[list[str | None], "Each pile's top card, or null for an empty place."]
    counts: Annotated[list[int], "How many cards each pile has."]
    laid: list[SolitaireWord]
    points: Annotated[int, "The points of the cards in words, without the bonuses."]
    cleared: Annotated[bool, "No card is left."]
    score: Annotated[
        int | None,
        "The points and the bonuses, less the cards left. Null until `cleared` or `final`, because"
        " it would reveal the hidden cards.",
    ]
    illegal: Annotated[
        IllegalSolitaireMove | None, "The first illegal move. The replay stopped before it."
    ]


@dataclass
class SolvedSolitaire(AnswerWithLexicon):
    score: int
    moves: Annotated[list[SolitaireMove], "They can be sent to `solitaire/replay` as they are."]
    laid: list[SolitaireWord]
    unused: Annotated[list[str], "The cards left on the table, sorted."]


def deal_piles(seed: str, depth: int) -> list[list[str]]:
    cards = shuffled_deck(seed)[: PILE_COUNT * depth]
    return [cards[pile::PILE_COUNT] for pile in range(PILE_COUNT)]


def length_bonus(letters: int) -> int:
    return {5: 2, 6: 5}.get(letters, 10 * max(letters - 6, 0))


class Solitaire:
    """A game in progress. Each pile lists its top card first."""

    def __init__(self, piles: Sequence[Sequence[str]], vocabulary: Vocabulary) -> None:
        self.piles = list(map(list, piles))
        self.laid: list[SolitaireWord] = []
        self._vocabulary = vocabulary

    @property
    def unused(self) -> list[str]:
        return sorted(card for pile in self.piles for card in pile)

    @property
    def score(self) -> int:
        return sum(word.points + word.bonus for word in self.laid) - points_of(self.unused)

    def play(self, moves: Sequence[SolitaireMove]) -> IllegalSolitaireMove | None:
        """Make the moves up to the first illegal one, and return that."""
        for index, move in enumerate(moves):
            if "piles" in move:
                problem = self._lay_word(move["piles"])
            else:
                problem = self._move_card(self.piles[move["pile"]], self.piles[move["to"]])
            if problem:
                return IllegalSolitaireMove(index, *problem)
        return None

    def _lay_word(self, numbers: Sequence[int]) -> tuple[SolitaireReason, str] | None:
        piles = [self.piles[number] for number in numbers]
        if not all(piles):
            return "empty_pile", "An empty place has no card to take."
        if len(set(numbers)) < len(numbers):
            return "repeated_pile", "A word can take only one card from each pile."
        if len(piles) < MIN_CARDS_IN_WORD:
            return "too_short", "A word takes two cards or more."
        word = Laid.of([pile[0] for pile in piles])
        if reason := self._vocabulary.rejection_reason(word.word):
            detail = f"{quoted(self._vocabulary.mask(word.word))} is {REASON_TEXT[reason]}."
            return "offensive" if reason == "offensive" else "not_in_lexicon", detail
        for pile in piles:
            del pile[0]
        self.laid.append(SolitaireWord(**vars(word), bonus=length_bonus(len(word.word))))
        return None

    def _move_card(self, pile: list[str], place: list[str]) -> tuple[SolitaireReason, str] | None:
        if not pile:
            return "empty_pile", "An empty place has no card to move."
        if place:
            return "place_not_empty", "A card can be moved only to an empty place."
        if len(pile) == 1:
            return "only_card", "A pile's only card cannot be moved."
        place.append(pile.pop(0))
        return None


def replay(
    piles: Sequence[Sequence[str]],
    moves: Sequence[SolitaireMove],
    final: bool,
    vocabulary: Vocabulary,
) -> SolitaireReplay:
    game = Solitaire(piles, vocabulary)
    illegal = game.play(moves)
    cleared = not game.unused
    return SolitaireReplay(
        lexicon=vocabulary.lexicon.name,
        tops=[pile[0] if pile else None for pile in game.piles],
        counts=list(map(len, game.piles)),
        laid=game.laid,
        points=sum(word.points for word in game.laid),
        cleared=cleared,
        score=game.score if cleared or final else None,
        illegal=illegal,
    )
