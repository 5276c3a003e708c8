"""The return types of Quiddler's public functions, where the rules do not define them."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.quiddler.hand import Hand, JudgedHand
from wordlane.quiddler.value import Value
from wordlane.words.vocabulary import AnswerWithLexicon


@dataclass
class Card:
    card: str
    points: int
    copies: int


@dataclass
class Cards:
    cards: list[Card]


@dataclass
class WordValue(Value, AnswerWithLexicon):
    pass


@dataclass
class WordValues(AnswerWithLexicon):
    results: list[Value]


@dataclass
class RankedWords(AnswerWithLexicon):
    total_count: int
    results: list[Value]


@dataclass
class ScoredHand(JudgedHand, AnswerWithLexicon):
    pass


@dataclass
class SolvedHand(Hand, AnswerWithLexicon):
    pass


@dataclass
class PlayedTurn(AnswerWithLexicon):
    draw: Annotated[str | None, "With `top_discard`: `stock` or `discard`."]
    play: Annotated[
        Hand | None,
        "The play, if no `top_discard` was given. `laid` is empty if no cards are laid.",
    ]


@dataclass
class DealtHand:
    cards: list[str]
    best_total: Annotated[int, "The best score with no discard."]


@dataclass
class QuiddlerDeal(AnswerWithLexicon):
    seed: str
    hands: list[DealtHand]
    top_discard: str
    stock: Annotated[list[str], "In drawing order."]
