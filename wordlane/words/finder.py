"""Finds the words of one vocabulary by their keys, in the index that every caller shares.

`family_safe` costs nothing: a key holds its most presentable word, so if that is offensive they all
are. `allow` and `deny` get a small table of their own, which is asked first. It has the allowed
words' keys, and each key whose word is denied, with the best word that is left there. For a key
with no blank that is one of its anagrams. For a key with a blank, it is the best of the 26 keys
that have a letter in the blank's place, and those have been worked out already.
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
    SYMBOL_KEYS,
    TIER_SHIFT,
    Anagrams,
    Entries,
    Keys,
    KeyTable,
    entries_of,
)
from wordlane.words.lexicon import WordArray, as_array, places_in
from wordlane.words.shipped import tier_of
from wordlane.words.vocabulary import Vocabulary

BLANK_TO_LETTER = SYMBOL_KEYS[:26] - BLANK_KEY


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
        self._amended: KeyTable | None = None
        self._added = index.words[:0]
        if vocabulary.allow or vocabulary.deny:
            self._added = vocabulary.added()
            self._amended = self._amendments(as_array(vocabulary.deny), most_blanks)

    def tiers(self, keys: Keys) -> Keys:
        """For each key, its word's tier, or at least `NO_WORD`."""
        tiers = self._table.tiers(keys)
        if self._family_safe:
            tiers[tiers == OFFENSIVE] = NO_WORD
        if self._amended:
            own = self._amended.tiers(keys)
            np.copyto(tiers, own, where=own <= NO_WORD)
        return tiers

    def entries(self, keys: Keys) -> Entries:
        """For each key, its word's entry. The least is the most presentable."""
        entries = self._family_safe_only(self._table.entries(keys))
        if self._amended:
            is_amended = self._amended.tiers(keys) <= NO_WORD
            entries[is_amended] = self._amended.entries(keys[is_amended])
        return entries

    def word(self, key: int) -> str:
        """The most presentable word of a key that has one."""
        entry = self._amended.entry(key) if self._amended else None
        if entry is None:
            entry = self._table.entry(key) or 0
        number = entry & NUMBER_MASK
        words = self._index.words
        word: bytes = (
            words.item(number) if number < len(words) else self._added[number - len(words)]
        )
        return word.decode()

    def _amendments(self, denied: WordArray, most_blanks: int) -> KeyTable:
        """The table for `allow` and `deny`, built as the top of this module describes."""
        index = self._index
        numbers = places_in(index.words, denied)
        is_denied = np.zeros(len(index.words), bool)
        is_denied[numbers] = True
        tiers = np.array([tier_of(word.decode()) for word in self._added], np.uint8)
        added = entries_of(tiers, len(index.words))
        groups = []
        replacements: KeyTable | None = None
        for blanks in range(most_blanks + 1):
            keys, own = index.spell(index.words[numbers], numbers.astype(np.int32), blanks)
            # Only the keys for which the shared table holds a denied word need another.
            denied_keys = np.unique(keys[self._table.entries(keys) & NUMBER_MASK == own])
            if replacements is None:
                keys, entries = index.anagrams.of(denied_keys)
                entries = self._family_safe_only(
                    np.where(is_denied[entries & NUMBER_MASK], NO_ENTRY, entries)
                )
                left = np.append(denied_keys, keys), np.append(_no_entries(denied_keys), entries)
            else:
                best = _no_entries(denied_keys)
                for fill in BLANK_TO_LETTER:
                    np.minimum(
                        best, self._entries(denied_keys + fill, replacements, is_denied), out=best
                    )
                left = denied_keys, best
            replacements = KeyTable([left])
            keys, entries = index.spell(self._added, added, blanks)
            entries = np.minimum(entries, self._entries(keys, replacements, is_denied))
            groups.append((np.append(left[0], keys), np.append(left[1], entries)))
        return KeyTable(groups)

    def _entries(self, keys: Keys, replacements: KeyTable, is_denied: NDArray[np.bool_]) -> Entries:
        """The keys' entries in the shared table, with each denied word's replacement put in."""
        entries = self._table.entries(keys)
        denied_keys = np.flatnonzero(is_denied[entries & NUMBER_MASK] & (entries < NO_ENTRY))
        entries[denied_keys] = replacements.entries(keys[denied_keys])
        return self._family_safe_only(entries)

    def _family_safe_only(self, entries: Entries) -> Entries:
        if not self._family_safe:
            return entries
        return np.where(entries >> TIER_SHIFT > INOFFENSIVE, NO_ENTRY, entries)


def _no_entries(keys: Keys) -> Entries:
    return np.full(len(keys), NO_ENTRY, np.int32)
