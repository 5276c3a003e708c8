"""Lists the spellings of a lexicon's words in cards, and indexes them by those cards."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import DECK, MAX_HAND, MIN_CARDS_IN_WORD, PAIRS
from wordlane.words.finder import Finder
from wordlane.words.keys import (
    LETTER_KEYS,
    SYMBOL_KEYS,
    Anagrams,
    Entries,
    Keys,
    KeyTable,
    Numbers,
    entries_of,
    letter_codes,
)
from wordlane.words.lexicon import Lexicon, WordArray
from wordlane.words.tiers import tiers_of
from wordlane.words.vocabulary import Vocabulary

CARD_KEYS: dict[str, int] = dict(zip(DECK, SYMBOL_KEYS[: len(DECK)].tolist(), strict=True))
# What a key gains when two single letters are replaced by their two-letter card.
_PAIR_KEYS = np.array(
    [(CARD_KEYS[pair] - CARD_KEYS[pair[0]] - CARD_KEYS[pair[1]]) % 2**64 for pair in PAIRS],
    np.uint64,
)


@dataclass(frozen=True)
class Spellings:
    """Spellings, one to a row. Those of a word that use the same cards count once."""

    numbers: Numbers  # the word's place among the words
    letters: NDArray[np.uint8]  # the word's character codes
    pairs: NDArray[np.uint8]  # how many of each two-letter card it uses
    sizes: Numbers  # how many cards in all

    def keys(self) -> Keys:
        keys: Keys = self.pairs @ _PAIR_KEYS
        for column in self.letters.T:
            keys += LETTER_KEYS[column]
        return keys

    def counts(self) -> NDArray[np.uint8]:
        """Count the copies of each card in each spelling, in the deck's order."""
        counts = np.zeros((len(self.sizes), len(DECK)), np.uint8)
        for card in range(26):
            counts[:, card] = (self.letters == ord("a") + card).sum(axis=1, dtype=np.uint8)
        counts[:, 26:] = self.pairs
        for pair, used in zip(PAIRS, self.pairs.T, strict=True):
            for letter in pair:
                counts[:, ord(letter) - ord("a")] -= used
        return counts


def all_spellings(words: WordArray, max_cards: int = MAX_HAND) -> Spellings:
    lengths = np.strings.str_len(words).astype(np.int8)
    places = np.stack(
        [np.strings.count(words, pair.encode()).astype(np.uint8) for pair in PAIRS], axis=1
    )
    numbers = np.flatnonzero(lengths - places.sum(axis=1, dtype=np.int8) <= max_cards)
    pairs = places[numbers]
    # Start from the spelling with the most two-letter cards, and split one kind at a time.
    for kind, one in enumerate(np.eye(len(PAIRS), dtype=np.uint8)):
        more_numbers, more_pairs = numbers, pairs
        while (splittable := more_pairs[:, kind] > 0).any():
            more_numbers, more_pairs = more_numbers[splittable], more_pairs[splittable] - one
            numbers, pairs = np.append(numbers, more_numbers), np.vstack([pairs, more_pairs])
    sizes = lengths[numbers] - pairs.sum(axis=1, dtype=np.int8)
    legal = (sizes >= MIN_CARDS_IN_WORD) & (sizes <= max_cards)
    letters = letter_codes(words[numbers[legal]], 2 * max_cards)
    return Spellings(numbers[legal], letters, pairs[legal], sizes[legal])


class CardIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        self.words = lexicon.words
        spelled = self.spell(self.words, entries_of(tiers_of(self.words, lexicon.language)), 0)
        self.table = KeyTable([spelled])
        self.anagrams = Anagrams(*spelled, only_shared=True)

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        spellings = all_spellings(words)
        return spellings.keys(), entries[spellings.numbers]


def finder(vocabulary: Vocabulary) -> Finder:
    return vocabulary.cached(_finder)


def _finder(vocabulary: Vocabulary) -> Finder:
    index = vocabulary.lexicon.index(CardIndex)
    return Finder(vocabulary, index, index.table)
