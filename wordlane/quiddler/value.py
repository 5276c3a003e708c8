"""Computes a word's value, without listing its spellings.

No letter is on two different two-letter cards, so the positions where one fits never overlap. Each
position is therefore an independent choice, which saves one card and loses a known number of
points. Taking the choices that lose least first gives the best spelling.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from wordlane.quiddler.cards import (
    ANY_PAIR,
    DECK,
    MAX_HAND,
    MIN_CARDS_IN_WORD,
    PAIRS,
    POINTS,
    fits_deck,
    fits_in,
    points_of,
)
from wordlane.quiddler.hand import shown_cards
from wordlane.words.vocabulary import Verdict, Vocabulary

Preference = Literal["points", "fewest_cards"]
Supply = Literal["unlimited", "deck"]
# The cards that a spelling may use, if they are limited.
Copies = Counter[str] | None
# The points lost by using a two-letter card in place of its two letters.
LOSS = {pair: points_of(pair) - POINTS[pair] for pair in PAIRS}


@dataclass
class Value(Verdict):
    valid: Annotated[bool, "The lexicon's verdict. Any string of letters has a value either way."]
    value: Annotated[int, "0 when there is no spelling."]
    cards: list[str]
    card_count: int
    fits_deck: Annotated[bool, "True if one deck has all these cards."]


def copies_in(supply: Supply, held: Sequence[str] | None) -> Copies:
    if held is None:
        return DECK if supply == "deck" else None
    return Counter(held) & DECK if supply == "deck" else Counter(held)


def value_of(
    word: str,
    vocabulary: Vocabulary,
    max_cards: int = MAX_HAND,
    prefer: Preference = "points",
    supply: Supply = "unlimited",
    held: Sequence[str] | None = None,
) -> Value:
    copies, is_letters = copies_in(supply, held), vocabulary.language.is_word(word)
    cards = _best_spelling(word, max_cards, prefer, copies) if is_letters else []
    verdict = vocabulary.verdict(word)
    shown = cards if verdict.word == word else shown_cards(cards, vocabulary)
    fits = bool(cards) and fits_deck(cards)
    return Value(
        **vars(verdict), value=points_of(cards), cards=shown, card_count=len(cards), fits_deck=fits
    )


def _best_spelling(word: str, max_cards: int, prefer: Preference, copies: Copies) -> list[str]:
    if not MIN_CARDS_IN_WORD <= len(word) <= 2 * max_cards:
        return []
    required, optional = _pair_places(word, copies)
    optional.sort(key=lambda start: (LOSS[word[start : start + 2]], start))
    if prefer == "points":
        free = sum(1 for start in optional if LOSS[word[start : start + 2]] == 0)
        optional = optional[: max(free, len(word) - max_cards - len(required))]

    cards = list(word)
    if len(word) > MIN_CARDS_IN_WORD:  # `in` must stay i-n, since one card is never a word
        for start in sorted(required + optional, reverse=True):
            cards[start : start + 2] = [word[start : start + 2]]
    fits = len(cards) <= max_cards and (copies is None or fits_in(copies, cards))
    return cards if fits else []


def _pair_places(word: str, copies: Copies) -> tuple[list[int], list[int]]:
    """Find where a two-letter card is required, for lack of single ones, and where optional."""
    places: dict[str, list[int]] = {}
    for match in ANY_PAIR.finditer(word):
        places.setdefault(match[0], []).append(match.start())
    required, optional = [], []
    for pair, starts in places.items():
        least, most = 0, len(starts)
        if copies is not None:
            least = max(0, *(word.count(letter) - copies[letter] for letter in pair))
            most = copies[pair]
        required += starts[:least]
        optional += starts[least:most]
    return required, optional
