"""A lexicon indexed by the tiles that spell each word, blanks included."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from wordlane.bowling.tiles import BAG, BLANK, RACK_SIZE
from wordlane.words import subsets
from wordlane.words.finder import Finder
from wordlane.words.keys import (
    BLANK_KEY,
    LETTER_KEYS,
    NUMBER_MASK,
    OFFENSIVE,
    SYMBOL_KEYS,
    TIER_SHIFT,
    Anagrams,
    Entries,
    Keys,
    KeyTable,
    entries_of,
    letter_codes,
)
from wordlane.words.lexicon import Lexicon, WordArray, as_array, places_in
from wordlane.words.shipped import ONE_LETTER_WORDS, tiers_of
from wordlane.words.vocabulary import Vocabulary

_TILE_KEYS = LETTER_KEYS.copy()
_TILE_KEYS[ord(BLANK)] = BLANK_KEY


def subset_keys(racks: Sequence[str]) -> Keys:
    """The key of every subset of tiles, in a row for each rack. The racks must be of one size."""
    tiles = np.frombuffer("".join(racks).encode(), np.uint8).reshape(len(racks), -1)
    return subsets.sums(_TILE_KEYS.take(tiles))


class TileIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        short = lexicon.words[lexicon.lengths <= RACK_SIZE].astype(f"S{RACK_SIZE}")
        self.words = np.sort(np.append(short, np.array(ONE_LETTER_WORDS, "S")), kind="stable")
        entries = entries_of(tiers_of(self.words))
        self.with_blanks = KeyTable(_keys(self.words, entries, range(BAG[BLANK] + 1)))
        # Most racks have no blank, and this table is small enough for the processor's cache.
        plain = self.spell(self.words, entries, 0)
        self.without_blanks = KeyTable([plain])
        self.anagrams = Anagrams(*plain)

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        groups = [(np.empty(0, np.uint64), entries[:0]), *_keys(words, entries, [blanks])]
        return np.concatenate([g[0] for g in groups]), np.concatenate([g[1] for g in groups])


def finder(vocabulary: Vocabulary, with_blanks: bool) -> Finder:
    return vocabulary.cached(_finder_with_blanks if with_blanks else _finder_without)


def _finder_with_blanks(vocabulary: Vocabulary) -> Finder:
    index = vocabulary.lexicon.index(TileIndex)
    return Finder(vocabulary, index, index.with_blanks, BAG[BLANK])


def _finder_without(vocabulary: Vocabulary) -> Finder:
    index = vocabulary.lexicon.index(TileIndex)
    return Finder(vocabulary, index, index.without_blanks)


def words_in(rack: str, vocabulary: Vocabulary) -> WordArray:
    """Every word that a rack can spell, alphabetically, however short."""
    index = vocabulary.lexicon.index(TileIndex)
    keys = np.unique(subset_keys([rack.replace(BLANK, "")]))
    for _ in range(rack.count(BLANK)):
        keys = np.union1d(keys, keys[:, None] + SYMBOL_KEYS[:26])
    _, entries = index.anagrams.of(keys)
    if vocabulary.family_safe:
        entries = entries[entries >> TIER_SHIFT != OFFENSIVE]
    words = index.words.take(np.sort(entries & NUMBER_MASK))
    words = np.delete(words, places_in(words, as_array(vocabulary.deny)))
    added = vocabulary.added()
    own_keys, numbers = index.spell(added, np.arange(len(added), dtype=np.int32), 0)
    return np.union1d(words, added[numbers[np.isin(own_keys, keys)]]) if len(added) else words


def _keys(
    words: WordArray, entries: Entries, blanks: Sequence[int]
) -> Iterator[tuple[Keys, Entries]]:
    """Each word's key, with every choice of so many letters swapped for blanks."""
    lengths = np.strings.str_len(words)
    for length in np.unique(lengths[lengths <= RACK_SIZE]).tolist():
        chosen = np.flatnonzero(lengths == length)
        letters = LETTER_KEYS[letter_codes(words[chosen], length).T]
        plain, swaps = letters.sum(axis=0), BLANK_KEY - letters
        for count in (each for each in blanks if each <= length):
            choices = list(combinations(range(length), count))
            swapped = [sum((swaps[place] for place in places), plain) for places in choices]
            yield np.concatenate(swapped), np.tile(entries[chosen], len(choices))
