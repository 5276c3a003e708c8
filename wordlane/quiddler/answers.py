"""The answer to each operation, from checked input.

Those that need solving are given the plays, so that the service can take them from its cache.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.quiddler.cards import DECK, POINTS, Deal
from wordlane.quiddler.hand import Hand, JudgedHand, judge
from wordlane.quiddler.inputs import check_view
from wordlane.quiddler.opponent import Level, Opponent
from wordlane.quiddler.round import Pile, View
from wordlane.quiddler.value import Preference, Supply, Value, value_of
from wordlane.words.vocabulary import LexiconEcho, Vocabulary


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
class ScoredHand(JudgedHand, LexiconEcho):
    pass


@dataclass
class SolvedHand(Hand, LexiconEcho):
    pass


@dataclass
class PlayedTurn(LexiconEcho):
    draw: Pile | None
    play: Hand | None


@dataclass
class DealtHand:
    cards: list[str]
    best_total: int


@dataclass
class QuiddlerDeal(LexiconEcho):
    seed: str
    hands: list[DealtHand]
    top_discard: str
    stock: list[str]


def listed_cards() -> Cards:
    return Cards([Card(card, POINTS[card], copies) for card, copies in DECK.items()])


def valued_word(
    word: str, max_cards: int, prefer: Preference, supply: Supply, vocabulary: Vocabulary
) -> WordValue:
    (value,) = valued_words([word], max_cards, prefer, supply, vocabulary).results
    return WordValue(vocabulary.lexicon.name, **vars(value))


def valued_words(
    words: Sequence[str], max_cards: int, prefer: Preference, supply: Supply, vocabulary: Vocabulary
) -> WordValues:
    values = [value_of(word, vocabulary, max_cards, prefer, supply) for word in words]
    return WordValues(vocabulary.lexicon.name, values)


def scored_hand(cards: Sequence[str], words: Sequence[str], vocabulary: Vocabulary) -> ScoredHand:
    return ScoredHand(vocabulary.lexicon.name, **vars(judge(cards, words, vocabulary)))


def solved_hand(best: Hand, vocabulary: Vocabulary) -> SolvedHand:
    return SolvedHand(vocabulary.lexicon.name, **vars(best))


def played_turn(view: View, level: Level, vocabulary: Vocabulary) -> PlayedTurn:
    check_view(view)
    opponent, name = Opponent(level, vocabulary), vocabulary.lexicon.name
    if view.top_discard:
        return PlayedTurn(name, opponent.draw(view), None)
    return PlayedTurn(name, None, opponent.play(view))


def dealt_hands(
    seed: str, dealt: Deal, best: Sequence[Hand], vocabulary: Vocabulary
) -> QuiddlerDeal:
    hands = [DealtHand(cards, play.score) for cards, play in zip(dealt.hands, best, strict=True)]
    return QuiddlerDeal(vocabulary.lexicon.name, seed, hands, dealt.top_discard, dealt.stock)
