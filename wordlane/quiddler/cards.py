"""The deck, and dealing."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wordlane.dealing import shuffled
from wordlane.support.errors import InputError, quoted
from wordlane.words.folding import fold
from wordlane.words.languages import shipped_language
from wordlane.words.masking import mask_quoted_text
from wordlane.words.tiers import everyday_words
from wordlane.words.vocabulary import Vocabulary

DECK_LANGUAGE = "en"
MAX_HAND = 10
MIN_CARDS_IN_WORD = 2

# Points and copies, in the order that dealing numbers the cards.
# fmt: off
_CARDS = {
    "a": (2, 10), "b": (8, 2), "c": (8, 2), "d": (5, 4), "e": (2, 12), "f": (6, 2),
    "g": (6, 4), "h": (7, 2), "i": (2, 8), "j": (13, 2), "k": (8, 2), "l": (3, 4),
    "m": (5, 2), "n": (5, 6), "o": (2, 8), "p": (6, 2), "q": (15, 2), "r": (5, 6),
    "s": (3, 4), "t": (3, 6), "u": (4, 6), "v": (11, 2), "w": (10, 2), "x": (12, 2),
    "y": (4, 4), "z": (14, 2),
    "cl": (10, 2), "er": (7, 2), "in": (7, 2), "qu": (9, 2), "th": (9, 2),
}
# fmt: on
POINTS = {card: points for card, (points, _) in _CARDS.items()}
DECK = Counter({card: copies for card, (_, copies) in _CARDS.items()})
# The two-letter cards.
PAIRS = tuple(card for card in DECK if len(card) > 1)
ANY_PAIR = re.compile("|".join(PAIRS))


@dataclass
class Deal:
    hands: list[list[str]]
    top_discard: str
    stock: list[str]


def read_card(text: str) -> str:
    card = fold(text)
    if card not in DECK:
        # Cards are checked before the request's options are, so this is always family-safe.
        vocabulary = Vocabulary(everyday_words(shipped_language(DECK_LANGUAGE)))
        shown = mask_quoted_text(quoted(text), vocabulary)
        raise InputError(f"{shown} is no card; a card is a letter or {', '.join(PAIRS)}")
    return card


def points_of(cards: Iterable[str]) -> int:
    return sum(map(POINTS.__getitem__, cards))


def fits_deck(cards: Iterable[str]) -> bool:
    return fits_in(DECK, cards)


def fits_in(copies: Counter[str], cards: Iterable[str]) -> bool:
    return all(count <= copies[card] for card, count in Counter(cards).items())


def shuffled_deck(seed: str) -> list[str]:
    return shuffled(tuple(DECK.elements()), seed)


def deal(seed: str, players: int, size: int) -> Deal:
    cards = shuffled_deck(seed)
    dealt = players * size
    hands = [cards[start : start + size] for start in range(0, dealt, size)]
    return Deal(hands, cards[dealt], cards[dealt + 1 :])
