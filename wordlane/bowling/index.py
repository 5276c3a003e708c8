"""A lexicon indexed by the tiles that spell each word.

A second table knows blanks as tiles, so that they cost nothing more. It takes ten times as long to
build, so until it would pay, each letter is tried for a blank in the first table instead.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement

import numpy as np

from wordlane.bowling.tiles import BAG, BLANK, RACK_SIZE
from wordlane.words import subsets
from wordlane.words.finder import BLANK_TO_LETTER, Finder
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
# For each number of blanks, what a key gains from each way to fill them with letters.
_FILLS = [
    np.array(list(combinations_with_replacement(BLANK_TO_LETTER, blanks)), np.uint64).sum(axis=1)
    for blanks in range(BAG[BLANK] + 1)
]
# Trying so many fills takes about as long as building the table for blanks.
_MOST_FILLS_TRIED = 100_000


def subset_keys(racks: Sequence[str]) -> Keys:
    """The key of every subset of tiles, in a row for each rack. The racks must be of one size."""
    tiles = np.frombuffer("".join(racks).encode(), np.uint8).reshape(len(racks), -1)
    return subsets.sums(_TILE_KEYS.take(tiles))


class TileIndex:
    def __init__(self, lexicon: Lexicon) -> None:
        short = lexicon.words[lexicon.lengths <= RACK_SIZE].astype(f"S{RACK_SIZE}")
        self.words = np.sort(np.append(short, np.array(ONE_LETTER_WORDS, "S")), kind="stable")
        self.entries = entries_of(tiers_of(self.words))
        plain = self.spell(self.words, self.entries, 0)
        self.table = KeyTable([plain])
        self.anagrams = Anagrams(*plain)
        self.fills_tried = 0

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        groups = [(np.empty(0, np.uint64), entries[:0]), *_keys(words, entries, [blanks])]
        return np.concatenate([g[0] for g in groups]), np.concatenate([g[1] for g in groups])


def blanks_table(lexicon: Lexicon) -> KeyTable:
    index = lexicon.index(TileIndex)
    return KeyTable(_keys(index.words, index.entries, range(BAG[BLANK] + 1)))


def finder(vocabulary: Vocabulary) -> Finder:
    """For keys with no blank."""
    return vocabulary.cached(_finder)


def _finder(vocabulary: Vocabulary) -> Finder:
    index = vocabulary.lexicon.index(TileIndex)
    return Finder(vocabulary, index, index.table)


def blanks_finder(vocabulary: Vocabulary, racks: Sequence[str]) -> Finder | None:
    """For keys with blanks. None, if it is still quicker to give these racks `filled_keys`."""
    if not vocabulary.lexicon.has_index(blanks_table):
        index = vocabulary.lexicon.index(TileIndex)
        index.fills_tried += sum(len(_FILLS[rack.count(BLANK)]) for rack in racks)
        if index.fills_tried < _MOST_FILLS_TRIED:
            return None
    return vocabulary.cached(_blanks_finder)


def _blanks_finder(vocabulary: Vocabulary) -> Finder:
    lexicon = vocabulary.lexicon
    return Finder(vocabulary, lexicon.index(TileIndex), lexicon.index(blanks_table), BAG[BLANK])


def filled_keys(rack: str, vocabulary: Vocabulary) -> Keys:
    """`subset_keys` of one rack, with each subset's blanks made the letters of its best word."""
    (keys,) = subset_keys([rack])
    blanks_in = subsets.totals([int(tile == BLANK) for tile in rack])
    for blanks in range(1, rack.count(BLANK) + 1):
        filled = keys[blanks_in == blanks, None] + _FILLS[blanks]
        best = finder(vocabulary).entries(filled).argmin(axis=1)
        keys[blanks_in == blanks] = filled[np.arange(len(filled)), best]
    return np.atleast_2d(keys)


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
