"""A lexicon indexed by the tiles that spell each word, blanks included."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling.tiles import BAG, BLANK, RACK_SIZE
from wordlane.words import subsets
from wordlane.words.keys import LETTER_KEYS, SYMBOL_KEYS, Keys, KeyTable, Numbers, letter_codes
from wordlane.words.lexicon import ONE_LETTER_WORDS, Lexicon

_BLANK_KEY = SYMBOL_KEYS[26]
_TILE_KEYS = LETTER_KEYS.copy()
_TILE_KEYS[ord(BLANK)] = _BLANK_KEY


def subset_keys(tiles: str) -> Keys:
    return subsets.sums(_TILE_KEYS.take(np.frombuffer(tiles.encode(), np.uint8)))


class TileIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        short = lexicon.words[lexicon.lengths <= RACK_SIZE].astype(f"S{RACK_SIZE}")
        self.words = np.sort(np.append(short, np.array(ONE_LETTER_WORDS, "S")), kind="stable")
        letters = LETTER_KEYS[letter_codes(self.words, RACK_SIZE)]
        keys = letters.sum(axis=1)
        self._with_blanks = KeyTable(_keys(keys, letters, BAG[BLANK]))
        # Most racks have no blank, and this table is small enough for the processor's cache.
        self._without_blanks = KeyTable(_keys(keys, letters, 0))
        self._by_key = keys.argsort().astype(np.int32)
        self._sorted_keys = keys[self._by_key]

    def table_for(self, rack: str) -> KeyTable:
        """Gives the first word, alphabetically, that the tiles with a key spell."""
        return self._with_blanks if BLANK in rack else self._without_blanks

    def words_in(self, rack: str) -> NDArray[np.bytes_]:
        """Every word that a rack can spell, alphabetically."""
        keys = np.unique(subset_keys(rack.replace(BLANK, "")))
        for _ in range(rack.count(BLANK)):
            keys = np.union1d(keys, keys[:, None] + SYMBOL_KEYS[:26])
        starts = self._sorted_keys.searchsorted(keys, "left")
        counts = self._sorted_keys.searchsorted(keys, "right") - starts
        # Anagrams lie side by side: list each run's places.
        places = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        return self.words.take(np.sort(self._by_key[places]))


def _keys(keys: Keys, letters: Keys, most_blanks: int) -> Iterator[tuple[Keys, Numbers]]:
    """Each word's key, with every choice of up to so many letters swapped for blanks."""
    lengths = np.count_nonzero(letters, axis=1)
    for length in range(1, RACK_SIZE + 1):
        numbers = np.flatnonzero(lengths == length).astype(np.int32)
        plain, swaps = keys[numbers], (_BLANK_KEY - letters[numbers]).T.copy()
        for blanks in range(min(length, most_blanks) + 1):
            choices = list(combinations(range(length), blanks))
            swapped = [sum((swaps[place] for place in places), plain) for places in choices]
            yield np.concatenate(swapped), np.tile(numbers, len(choices))
