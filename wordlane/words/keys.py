"""Keys for collections of tiles or cards, and a table that looks up many keys at once.

Each symbol has a number, and the *key* of a collection is the sum of its symbols' numbers.
Order does not matter to a sum, so a word and the tiles that spell it have the same key.

Random numbers could give two collections one key. These cannot (Bose and Chowla's
construction): the a-th is the logarithm of x + a, to the base x, in the field of 31**11
elements where x**11 = 11x + 3. A sum of ten or fewer is then the logarithm of a polynomial
that is too short to be reduced, and a polynomial factors in only one way. So a key that
matches is a word, with nothing left to confirm.

A table gives each key an *entry*: a word's tier and its number. Of anagrams it keeps the least
entry, which is the most presentable word.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Numbers = NDArray[np.signedinteger]
Entries = NDArray[np.int32]

# A word's *tier* is how presentable it is: the lower, the better.
# An offensive word is never `EVERYDAY`, however common.
EVERYDAY, INOFFENSIVE, OFFENSIVE, NO_WORD = range(4)
TIER_SHIFT = 28
NO_ENTRY = NO_WORD << TIER_SHIFT
NUMBER_MASK = (1 << TIER_SHIFT) - 1

# fmt: off
LOGARITHMS = (
    1, 21435877624054243, 23891400628479562, 10698675979413172, 7965897228138970,
    3311562925118058, 13474959005345410, 11688690157930332, 12929230037090886, 711088626708803,
    25362822069466190, 24118159170149415, 2891792454214746, 11409367838946116, 16661305765632251,
    14158173567566772, 7162788539864949, 13537470629561473, 14557854643466104, 24154256843408129,
    5928644609161138, 17434623431643480, 24033206282654135, 14910192087117899, 25308954105366309,
    22573267186073599, 3103097275174854, 789326534465809, 15873057592719417, 8930747821294617,
    25350769018522001,
)
# fmt: on
# An odd factor keeps different sums different, and spreads them over the upper 62 bits. The lower
# two are left for a tier.
SYMBOL_KEYS: Keys = np.array(LOGARITHMS, np.uint64) * np.uint64(0x9E3779B97F4A7C15) << np.uint64(2)
BLANK_KEY = SYMBOL_KEYS[26]

# By character code. The zeros that pad a short word add nothing.
LETTER_KEYS: Keys = np.zeros(256, np.uint64)
LETTER_KEYS[ord("a") : ord("z") + 1] = SYMBOL_KEYS[:26]


def letter_codes(words: NDArray[np.bytes_], width: int) -> NDArray[np.uint8]:
    """A row of character codes for each word, padded with zeros."""
    return words.astype(f"S{width}").view(np.uint8).reshape(-1, width)


class KeyTable:
    """Maps keys to entries, by cuckoo hashing.

    A key has two possible slots, named by its two 32-bit halves, so looking up any number of
    keys takes one gather and no loop. A slot holds its key with the tier in the lowest bits, so
    the same gather tells how presentable the word is.
    """

    def __init__(self, groups: Iterable[tuple[Keys, Entries]]) -> None:
        """No key may be in two groups. Within a group, a key keeps its least entry."""
        keys, entries = map(np.concatenate, zip(*(_distinct(*g) for g in groups), strict=True))
        # Cuckoo hashing fails in a table that is over half full.
        self._size = int(2.3 * len(keys)) + 1024
        while (places := self._place(keys)) is None:
            self._size += self._size // 8
        keys |= (entries >> TIER_SHIFT).astype(np.uint64)
        self._keys = np.append(keys, np.uint64(NO_WORD))[places]
        self._entries = np.append(entries, np.int32(NO_ENTRY))[places]

    def tiers(self, keys: Keys) -> Keys:
        """The tier for each of a flat array of keys. An absent key's is over `NO_WORD`."""
        found = self._keys.take(self._slots(keys))
        least: Keys = np.minimum(found[::2] ^ keys, found[1::2] ^ keys)
        return least

    def entries(self, keys: Keys) -> Entries:
        slots = self._slots(keys).reshape(-1, 2)
        here = self._keys.take(slots) ^ keys[:, None] <= NO_WORD
        found = self._entries.take(np.where(here[:, 0], slots[:, 0], slots[:, 1]))
        return np.where(here[:, 0] | here[:, 1], found, NO_ENTRY)

    def entry(self, key: int) -> int | None:
        for half in (key >> 32, key & 0xFFFFFFFF):
            if self._keys.item(slot := half * self._size >> 32) ^ key <= NO_WORD:
                entry: int = self._entries.item(slot)
                return entry
        return None

    def _slots(self, keys: Keys) -> Numbers:
        """Two for each key, side by side."""
        slots = keys.view(np.uint32).astype(np.int64)
        slots *= self._size
        slots >>= 32
        return slots

    def _place(self, keys: Keys) -> Numbers | None:
        """Which key is in each slot (-1 for none), or None if they do not all fit."""
        choices = self._slots(keys)
        # A tenant is a place in `choices`, so `^ 1` is the same key in its other slot.
        tenants = np.full(self._size, -1, np.int32)
        moving = np.arange(0, len(choices), 2, dtype=np.int32)
        for _ in range(500):
            if not len(moving):
                return tenants >> 1
            slots = choices[moving]
            evicted = tenants[slots]
            tenants[slots] = moving
            settled = tenants[slots] == moving
            moving = np.concatenate([moving[~settled], evicted[settled & (evicted >= 0)]]) ^ 1
        return None


class Anagrams:
    """All of a key's entries, where a table has only the least."""

    def __init__(self, keys: Keys, entries: Entries, only_shared: bool = False) -> None:
        order = keys.argsort()
        if only_shared:  # leave out the keys that have a single entry
            same = keys[order[1:]] == keys[order[:-1]]
            order = order[np.append(same, False) | np.append(False, same)] if len(order) else order
        self._keys, self._entries = keys[order], entries[order]

    def of(self, keys: Keys) -> tuple[Keys, Entries]:
        starts = self._keys.searchsorted(keys, "left")
        counts = self._keys.searchsorted(keys, "right") - starts
        # Anagrams lie side by side: list each run's places.
        places = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        return self._keys[places], self._entries[places]


def entries_of(tiers: NDArray[np.uint8], first_number: int = 0) -> Entries:
    """The entries of words with these tiers, numbered in order from `first_number`."""
    numbers = np.arange(first_number, first_number + len(tiers), dtype=np.int32)
    return tiers.astype(np.int32) << TIER_SHIFT | numbers


def _distinct(keys: Keys, entries: Entries) -> tuple[Keys, Entries]:
    order = keys.argsort()
    keys = keys[order]
    is_first = np.ones(len(keys), bool)
    is_first[1:] = keys[1:] != keys[:-1]
    starts = np.flatnonzero(is_first)
    return keys[starts], np.minimum.reduceat(entries[order], starts)
