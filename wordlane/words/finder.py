"""Finds the words of one vocabulary by their keys, in the index that every caller shares.

`family_safe` costs nothing: a key holds its most presentable word, so if that is offensive they all
are. `allow` and `deny` get a small table of their own, which is asked first. It has the allowed
words' keys, and each key whose word is denied, with the best word that is left there. For a key
with no blank that is one of its anagrams. For a key with a blank, it is the best of the 26 keys
that have a letter in the blank's place, and those have been mended already.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from wordlane.words.keys import (
    BLANK_KEY,
    INOFFENSIVE,
    NO_ENTRY,
    NO_WORD,
    NUMBER_MASK,
    OFFENSIVE,
    RANK_SHIFT,
    SYMBOL_KEYS,
    Anagrams,
    Entries,
    Keys,
    KeyTable,
    entries_of,
)
from wordlane.words.lexicon import WordArray, as_array, places_in
from wordlane.words.shipped import rank_of
from wordlane.words.vocabulary import Vocabulary

_FILLS = SYMBOL_KEYS[:26] - BLANK_KEY


class Index(Protocol):
    words: WordArray
    anagrams: Anagrams

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        """Each key that the words have with so many blanks, beside its word's entry."""


class Finder:
    def __init__(
        self, vocabulary: Vocabulary, index: Index, table: KeyTable, most_blanks: int = 0
    ) -> None:
        self._index, self._table = index, table
        self._family_safe = vocabulary.family_safe
        self._own: KeyTable | None = None
        self._added = index.words[:0]
        if vocabulary.allow or vocabulary.deny:
            self._added = vocabulary.added()
            self._own = self._amendments(as_array(vocabulary.deny), most_blanks)

    def ranks(self, keys: Keys) -> Keys:
        """For a flat array of keys, each word's rank, or at least `NO_WORD`."""
        ranks = self._table.ranks(keys)
        if self._family_safe:
            ranks[ranks == OFFENSIVE] = NO_WORD
        if self._own:
            own = self._own.ranks(keys)
            np.copyto(ranks, own, where=own <= NO_WORD)
        return ranks

    def word(self, key: int) -> str:
        """The most presentable word of a key that has one."""
        entry = self._own.entry(key) if self._own else None
        number = (self._table.entry(key) or 0 if entry is None else entry) & NUMBER_MASK
        words = self._index.words
        word: bytes = (
            words.item(number) if number < len(words) else self._added[number - len(words)]
        )
        return word.decode()

    def _amendments(self, denied: WordArray, most_blanks: int) -> KeyTable:
        index = self._index
        numbers = places_in(index.words, denied)
        is_denied = np.zeros(len(index.words), bool)
        is_denied[numbers] = True
        ranks = np.array([rank_of(word.decode()) for word in self._added], np.uint8)
        added = entries_of(ranks, len(index.words))
        groups = []
        mended: KeyTable | None = None
        for blanks in range(most_blanks + 1):
            keys, own = index.spell(index.words[numbers], numbers.astype(np.int32), blanks)
            struck = np.unique(keys[self._table.entries(keys) & NUMBER_MASK == own])
            if mended is None:
                keys, entries = index.anagrams.of(struck)
                entries = self._if_safe(
                    np.where(is_denied[entries & NUMBER_MASK], NO_ENTRY, entries)
                )
                left = np.append(struck, keys), np.append(_no_entries(struck), entries)
            else:
                best = _no_entries(struck)
                for fill in _FILLS:
                    np.minimum(best, self._entries(struck + fill, mended, is_denied), out=best)
                left = struck, best
            mended = KeyTable([left])
            keys, entries = index.spell(self._added, added, blanks)
            entries = np.minimum(entries, self._entries(keys, mended, is_denied))
            groups.append((np.append(left[0], keys), np.append(left[1], entries)))
        return KeyTable(groups)

    def _entries(self, keys: Keys, mended: KeyTable, is_denied: NDArray[np.bool_]) -> Entries:
        """The lexicon's entries, less what is denied."""
        entries = self._table.entries(keys)
        struck = np.flatnonzero(is_denied[entries & NUMBER_MASK] & (entries < NO_ENTRY))
        entries[struck] = mended.entries(keys[struck])
        return self._if_safe(entries)

    def _if_safe(self, entries: Entries) -> Entries:
        if not self._family_safe:
            return entries
        return np.where(entries >> RANK_SHIFT > INOFFENSIVE, NO_ENTRY, entries)


def _no_entries(keys: Keys) -> Entries:
    return np.full(len(keys), NO_ENTRY, np.int32)
