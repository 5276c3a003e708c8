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
from typing import Final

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

_KEY_MASK = 2**64 - 1
# A fuller table takes much longer to build.
_FULLEST = 0.85
_LEAST_SLOT_BITS = 10
_SLOTS_IN_BUCKET_BITS = 1
# Odd, so that they lose none of a key, and far apart, so that each scatters a bucket anew.
_FACTORS = range(2**16 - 1, 0, -62)
_FREE = -1
# Every slot and bucket is within its table, and this is quicker than to check so.
_UNCHECKED: Final = "clip"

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
    """Maps keys to entries, by perfect hashing.

    A key's top bits name its *bucket*. Each bucket has a factor, chosen when the table is built,
    and the top bits of a key times that factor name a slot that no other key has. So looking up any
    number of keys takes two gathers and no loop. A slot holds its key with the tier in the lowest
    bits, so the same gather tells how presentable the word is.
    """

    def __init__(self, groups: Iterable[tuple[Keys, Entries]]) -> None:
        """No key may be in two groups. Within a group, a key keeps its least entry."""
        keys, entries = map(np.concatenate, zip(*(_distinct(*g) for g in groups), strict=True))
        bits = max(int(len(keys) / _FULLEST).bit_length(), _LEAST_SLOT_BITS)
        while (slots := self._place(keys, bits)) is None:
            bits += 1
        self._keys = np.full(1 << bits, NO_WORD, np.uint64)
        self._keys[slots] = keys | (entries >> TIER_SHIFT).astype(np.uint64)
        self._entries = np.full(1 << bits, NO_ENTRY, np.int32)
        self._entries[slots] = entries

    def tiers(self, keys: Keys) -> Keys:
        """The tier for each key. An absent key's is at least `NO_WORD`."""
        found = self._keys.take(self._slots(keys), mode=_UNCHECKED)
        found ^= keys
        return found

    def entries(self, keys: Keys) -> Entries:
        slots = self._slots(keys)
        is_here = self._keys.take(slots) ^ keys <= NO_WORD
        return np.where(is_here, self._entries.take(slots), NO_ENTRY)

    def entry(self, key: int) -> int | None:
        slot = (key * self._factors.item(key >> self._to_bucket) & _KEY_MASK) >> self._to_slot
        return self._entries.item(slot) if self._keys.item(slot) ^ key <= NO_WORD else None

    def _slots(self, keys: Keys) -> Numbers:
        factors = self._factors.take((keys >> self._to_bucket).view(np.int64), mode=_UNCHECKED)
        slots = factors.astype(np.uint64)
        slots *= keys
        slots >>= self._to_slot
        return slots.view(np.int64)

    def _place(self, keys: Keys, bits: int) -> Numbers | None:
        """Chooses the factors for 2**bits slots. Returns each key's slot, or None if it fails."""
        self._to_slot, self._to_bucket = 64 - bits, 64 - bits + _SLOTS_IN_BUCKET_BITS
        self._factors = np.zeros(1 << bits - _SLOTS_IN_BUCKET_BITS, np.uint16)
        buckets = (keys >> self._to_bucket).view(np.int64)
        order, sizes = buckets.argsort(kind="stable"), np.bincount(buckets)
        sizes_in_order = sizes[buckets[order]]
        owners = np.full(1 << bits, _FREE, np.int32)
        # The largest buckets go first, while there is most room.
        for size in np.unique(sizes[sizes > 0])[::-1].tolist():
            # A column for each bucket, with the places of its keys.
            waiting = order[sizes_in_order == size].reshape(-1, size).T
            for factor in _FACTORS:
                slots = (keys[waiting] * factor >> self._to_slot).view(np.int64)
                placed = _claim(owners, slots, waiting)
                self._factors[buckets[waiting[0, placed]]] = factor
                if not (waiting := waiting[:, ~placed]).size:
                    break
            else:
                return None
        return self._slots(keys)


def _claim(owners: Entries, slots: Numbers, claimants: Numbers) -> NDArray[np.bool_]:
    """Gives each column its slots if it can have them all, and returns which columns did."""
    placed: NDArray[np.bool_] = (owners[slots] == _FREE).all(axis=0)
    slots, claimants = slots[:, placed], claimants[:, placed]
    owners[slots] = claimants  # of two that want one slot, the later has it
    has_all = (owners[slots] == claimants).all(axis=0)
    owners[slots] = _FREE
    owners[slots[:, has_all]] = claimants[:, has_all]
    placed[placed] = has_all
    return placed


class Anagrams:
    """All of a key's entries, where a table has only the least."""

    def __init__(self, keys: Keys, entries: Entries, only_shared: bool = False) -> None:
        order = _sorting(keys)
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


def _sorting(keys: Keys) -> Numbers:
    """`argsort` in half the time: NumPy is quick with 16 bits, and with what is nearly sorted."""
    roughly = (keys >> 48).astype(np.uint16).argsort(kind="stable")
    return roughly[keys[roughly].argsort(kind="stable")]


def _distinct(keys: Keys, entries: Entries) -> tuple[Keys, Entries]:
    order = _sorting(keys)
    keys = keys[order]
    is_first = np.ones(len(keys), bool)
    is_first[1:] = keys[1:] != keys[:-1]
    starts = np.flatnonzero(is_first)
    return keys[starts], np.minimum.reduceat(entries[order], starts)
