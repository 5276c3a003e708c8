"""Looks up one vocabulary's words by their keys, in the index that every caller shares.

`family_safe` costs nothing: a key holds its most presentable word, so if that one is offensive
they all are. `allow` and `deny` get a small table of overrides, which takes priority. It has the
allowed words' keys, and each key whose word is denied, with the best word that is left for it. For
a key with no blank, that is one of its anagrams. For a key with a blank, it is the best among the
keys that have a letter in place of the blank, and those have been computed already.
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
from wordlane.words.languages import Language
from wordlane.words.lexicon import WordArray, as_array, indexes_in
from wordlane.words.tiers import tiers_of
from wordlane.words.vocabulary import Vocabulary

# One flag for each word of the index.
_Flags = NDArray[np.bool_]


def tile_keys(language: Language) -> Keys:
    """Return the key of each of the language's tiles, without the blank."""
    return SYMBOL_KEYS[: len(language.tiles)]


class Index(Protocol):
    words: WordArray
    anagrams: Anagrams

    @staticmethod
    def spell(words: WordArray, entries: Entries, blanks: int) -> tuple[Keys, Entries]:
        """Return each key that the words have with this many blanks, beside its word's entry."""


class Finder:
    def __init__(
        self, vocabulary: Vocabulary, index: Index, table: KeyTable, max_blanks: int = 0
    ) -> None:
        self._index, self._table = index, table
        self._family_safe, self._language = vocabulary.family_safe, vocabulary.language
        self._overrides: KeyTable | None = None
        self._added = index.words[:0]
        if vocabulary.allow or vocabulary.deny:
            self._added = vocabulary.allowed_words()
            denied = as_array(vocabulary.deny, self._language)
            self._overrides = self._build_overrides(denied, max_blanks)

    def tiers(self, keys: Keys) -> Keys:
        """Return the tier of each key's word, or at least `NO_WORD` if it has none."""
        tiers = self._table.tiers(keys)
        if self._family_safe:
            tiers[tiers == OFFENSIVE] = NO_WORD
        if self._overrides:
            overrides = self._overrides.tiers(keys)
            np.copyto(tiers, overrides, where=overrides <= NO_WORD)
        return tiers

    def entries(self, keys: Keys) -> Entries:
        """Return the entry of each key's word. The smallest is the most presentable."""
        entries = self._family_safe_only(self._table.entries(keys))
        if self._overrides:
            is_overridden = self._overrides.tiers(keys) <= NO_WORD
            entries[is_overridden] = self._overrides.entries(keys[is_overridden])
        return entries

    def word(self, key: int) -> str:
        """Return the most presentable word of a key that is known to have one."""
        entry = self._overrides.entry(key) if self._overrides else None
        if entry is None:
            entry = self._table.entry(key) or 0
        number = entry & NUMBER_MASK
        words = self._index.words
        word: bytes = (
            words.item(number) if number < len(words) else self._added[number - len(words)]
        )
        return self._language.decode(word)

    def _build_overrides(self, denied: WordArray, max_blanks: int) -> KeyTable:
        """Build the table for `allow` and `deny`, as the top of this module describes."""
        index = self._index
        denied_numbers = indexes_in(index.words, denied).astype(np.int32)
        is_denied = np.zeros(len(index.words), bool)
        is_denied[denied_numbers] = True
        added_entries = entries_of(tiers_of(self._added, self._language), len(index.words))
        groups = []
        replacements: KeyTable | None = None
        for blanks in range(max_blanks + 1):
            # A key needs a replacement only if the shared table holds a denied word for it.
            keys, numbers = index.spell(index.words[denied_numbers], denied_numbers, blanks)
            keys = np.unique(keys[self._table.entries(keys) & NUMBER_MASK == numbers])
            if replacements is None:
                keys, entries = self._replace_with_anagrams(keys, is_denied)
            else:
                entries = self._replace_by_filling_a_blank(keys, replacements, is_denied)
            replacements = KeyTable([(keys, entries)])
            # An allowed word takes a key unless the lexicon has a more presentable word for it.
            added_keys, added = index.spell(self._added, added_entries, blanks)
            added = np.minimum(added, self._replaced_entries(added_keys, replacements, is_denied))
            groups.append((np.append(keys, added_keys), np.append(entries, added)))
        return KeyTable(groups)

    def _replace_with_anagrams(self, keys: Keys, is_denied: _Flags) -> tuple[Keys, Entries]:
        """Return each key with `NO_ENTRY`, and again with each of its words that is not denied."""
        anagram_keys, entries = self._index.anagrams.of(keys)
        entries = np.where(is_denied[entries & NUMBER_MASK], NO_ENTRY, entries)
        entries = self._family_safe_only(entries)
        return np.append(keys, anagram_keys), np.append(_no_entries(keys), entries)

    def _replace_by_filling_a_blank(
        self, keys: Keys, replacements: KeyTable, is_denied: _Flags
    ) -> Entries:
        """Return each key's best entry, given the replacements for keys with one blank fewer."""
        best = _no_entries(keys)
        for fill in tile_keys(self._language) - BLANK_KEY:
            np.minimum(best, self._replaced_entries(keys + fill, replacements, is_denied), out=best)
        return best

    def _replaced_entries(self, keys: Keys, replacements: KeyTable, is_denied: _Flags) -> Entries:
        """Return the keys' entries in the shared table, with each denied word replaced."""
        entries = self._table.entries(keys)
        denied = np.flatnonzero(is_denied[entries & NUMBER_MASK] & (entries < NO_ENTRY))
        entries[denied] = replacements.entries(keys[denied])
        return self._family_safe_only(entries)

    def _family_safe_only(self, entries: Entries) -> Entries:
        if not self._family_safe:
            return entries
        return np.where(entries >> TIER_SHIFT > INOFFENSIVE, NO_ENTRY, entries)


def _no_entries(keys: Keys) -> Entries:
    return np.full(len(keys), NO_ENTRY, np.int32)
