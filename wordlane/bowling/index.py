"""A lexicon indexed by the tiles that spell each word.

A second table treats the blank as a tile of its own, so that racks with blanks cost no more than
others. It takes ten times as long to build. Until enough racks have been solved to pay for that,
each letter is tried in place of a blank in the first table instead.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from wordlane.bowling.tiles import BLANK, RACK_SIZE
from wordlane.words import subsets
from wordlane.words.alphabet import MAX_BLANKS
from wordlane.words.everyday import everyday_lexicon
from wordlane.words.finder import Finder, tile_keys
from wordlane.words.keys import (
    BLANK_KEY,
    LETTER_KEYS,
    NUMBER_MASK,
    OFFENSIVE,
    TIER_SHIFT,
    Anagrams,
    Entries,
    Keys,
    KeyTable,
    entries_of,
    letter_codes,
)
from wordlane.words.languages import Language
from wordlane.words.lexicon import Lexicon, WordArray, as_array, indexes_in
from wordlane.words.tiers import tiers_of
from wordlane.words.vocabulary import Vocabulary

BLANK_BYTE = ord(BLANK)
# Trying this many ways to fill blanks takes about as long as building the table for blanks.
_MAX_FILLS_TRIED = 100_000


def subset_keys(racks: Sequence[bytes]) -> Keys:
    """Return the key of every subset of each encoded rack, in a row for each rack."""
    tiles = np.frombuffer(b"".join(racks), np.uint8).reshape(len(racks), -1)
    return subsets.sums(LETTER_KEYS.take(tiles))


class TileIndex:
    """The words that fit in a rack, and the table of their keys without blanks."""

    def __init__(self, lexicon: Lexicon) -> None:
        language, words = lexicon.language, lexicon.words
        short = words[np.strings.str_len(words) <= RACK_SIZE].astype(f"S{RACK_SIZE}")
        one_letter = as_array(language.one_letter_words, language)
        self.words = np.sort(np.append(short, one_letter), kind="stable")
        self.entries = entries_of(tiers_of(self.words, language))
        without_blanks = self.spell(self.words, self.entries, 0)
        self.table = KeyTable([without_blanks])
        self.anagrams = Anagrams(*without_blanks)
        self.fills_tried = 0

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        """Return each key that the words have with this many blanks, beside its word's entry."""
        keys, key_entries = zip(*_word_keys(words, entries, [blanks]), strict=True)
        return np.concatenate(keys), np.concatenate(key_entries)


def blanks_table(lexicon: Lexicon) -> KeyTable:
    """Build the table of every word's keys with no blank, one blank and two."""
    index = lexicon.index(TileIndex)
    return KeyTable(_word_keys(index.words, index.entries, range(MAX_BLANKS + 1)))


def build_indexes(lexicon: Lexicon) -> None:
    """Build now everything that solving racks with this lexicon would build at first use."""
    for each in (lexicon, everyday_lexicon(lexicon)):
        each.index(blanks_table)


def finder(vocabulary: Vocabulary) -> Finder:
    """Return the finder for keys with no blank."""
    return vocabulary.cached(_finder)


def _finder(vocabulary: Vocabulary) -> Finder:
    index = vocabulary.lexicon.index(TileIndex)
    return Finder(vocabulary, index, index.table)


def blanks_finder(vocabulary: Vocabulary, racks: Sequence[bytes]) -> Finder | None:
    """Return the finder for keys with blanks, or None while `filled_keys` is still cheaper."""
    if not vocabulary.lexicon.has_index(blanks_table):
        index, language = vocabulary.lexicon.index(TileIndex), vocabulary.language
        index.fills_tried += sum(len(_fills(language, rack.count(BLANK_BYTE))) for rack in racks)
        if index.fills_tried < _MAX_FILLS_TRIED:
            return None
    return vocabulary.cached(_blanks_finder)


def _blanks_finder(vocabulary: Vocabulary) -> Finder:
    lexicon = vocabulary.lexicon
    return Finder(vocabulary, lexicon.index(TileIndex), lexicon.index(blanks_table), MAX_BLANKS)


def filled_keys(rack: bytes, vocabulary: Vocabulary) -> Keys:
    """Return `subset_keys` of one rack, with each subset's blanks filled to make its best word."""
    (keys,) = subset_keys([rack])
    blanks_in = subsets.totals([int(tile == BLANK_BYTE) for tile in rack])
    for blanks in range(1, rack.count(BLANK_BYTE) + 1):
        filled = keys[blanks_in == blanks, None] + _fills(vocabulary.language, blanks)
        best = finder(vocabulary).entries(filled).argmin(axis=1)
        keys[blanks_in == blanks] = filled[np.arange(len(filled)), best]
    return np.atleast_2d(keys)


def words_in(rack: bytes, vocabulary: Vocabulary) -> WordArray:
    """Return every word that an encoded rack can spell, however short, alphabetically."""
    index, language = vocabulary.lexicon.index(TileIndex), vocabulary.language
    keys = np.unique(subset_keys([rack.replace(BLANK.encode(), b"")]))
    for _ in range(rack.count(BLANK_BYTE)):
        keys = np.union1d(keys, keys[:, None] + tile_keys(language))
    _, entries = index.anagrams.of(keys)
    if vocabulary.family_safe:
        entries = entries[entries >> TIER_SHIFT != OFFENSIVE]
    words = index.words.take(np.sort(entries & NUMBER_MASK))
    words = np.delete(words, indexes_in(words, as_array(vocabulary.deny, language)))
    added = vocabulary.allowed_words()
    added_keys, numbers = index.spell(added, np.arange(len(added), dtype=np.int32), 0)
    return np.union1d(words, added[numbers[np.isin(added_keys, keys)]]) if len(added) else words


@cache
def _fills(language: Language, blanks: int) -> Keys:
    """Return what a key gains from each way to fill this many blanks with tiles."""
    fills = combinations_with_replacement(tile_keys(language) - BLANK_KEY, blanks)
    gains: Keys = np.array(list(fills), np.uint64).sum(axis=1)
    return gains


def _word_keys(
    words: WordArray, entries: Entries, blanks: Sequence[int]
) -> Iterator[tuple[Keys, Entries]]:
    """Yield the words' keys with each choice of tiles swapped for blanks, in groups of one size."""
    yield np.empty(0, np.uint64), entries[:0]  # so that there is a group even with no words
    lengths = np.strings.str_len(words)
    for length in np.unique(lengths[lengths <= RACK_SIZE]).tolist():
        chosen = np.flatnonzero(lengths == length)
        letters = LETTER_KEYS[letter_codes(words[chosen], length).T]
        plain, swaps = letters.sum(axis=0), BLANK_KEY - letters
        for count in (each for each in blanks if each <= length):
            choices = list(combinations(range(length), count))
            swapped = [sum((swaps[position] for position in choice), plain) for choice in choices]
            yield np.concatenate(swapped), np.tile(entries[chosen], len(choices))
