"""The return types of Quiddler's public functions, where the rules do not define them."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.quiddler.hand import Hand, JudgedHand
from wordlane.quiddler.value import Value
from wordlane.words.vocabulary import LexiconEcho


@dataclass
class Card:
    card: str
    points: int
    copies: int


@dataclass
class Cards:
    cards: list[Card]


@dataclass
class WordValue(Value, LexiconEcho):
    pass


@dataclass
class WordValues(LexiconEcho):
    results: list[Value]


@dataclass
class RankedWords(LexiconEcho):
    total_count: int
    results: list[Value]


@dataclass
class ScoredHand(JudgedHand, LexiconEcho):
    pass


@dataclass
class SolvedHand(Hand, LexiconEcho):
    pass


@dataclass
class PlayedTurn(LexiconEcho):
    draw: Annotated[str | None, "With `top_discard`: `stock` or `discard`."]
    play: Annotated[Hand | None, "Without. Its `laid` is empty when it keeps its cards."]


@dataclass
class DealtHand:
    cards: list[str]
    best_total: Annotated[int, "The best score with no discard."]


@dataclass
class QuiddlerDeal(LexiconEcho):
    seed: str
    hands: list[DealtHand]
    top_discard: str
    stock: Annotated[list[str], "In drawing order."]
