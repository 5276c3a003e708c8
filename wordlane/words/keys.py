"""Keys for collections of tiles or cards, and a table that looks up many keys at once.

Each symbol has a number, and the *key* of a collection is the sum of its symbols' numbers.
Order does not matter to a sum, so a word and the tiles that spell it have the same key.

Random numbers could give two collections one key. These cannot (Bose and Chowla's
construction). Take the field of 47**11 elements in which x**11 = x + 21, and ignore constant
factors. The a-th number is the logarithm of x + a, to the base x. A sum of ten or fewer is then the
logarithm of a product of such terms. That polynomial has a leading 1 and is too short to be
reduced, and a polynomial factors in only one way. So a key that matches is a word, with nothing
left to confirm. The 47 symbols are enough for 46 kinds of tile and the blank.

A table gives each key an *entry*: a word's tier and its number. Of anagrams it keeps the smallest
entry, which is the most presentable word.
"""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from wordlane.words.alphabet import BLANK, FIRST_TILE_BYTE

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
_MAX_LOAD_FACTOR = 0.85
_MIN_SLOT_BITS = 10
_SLOTS_IN_BUCKET_BITS = 1
# They are odd, so that multiplying loses no bits, and far apart, so that each gives new slots.
_FACTORS = range(2**16 - 1, 0, -62)
_FREE = -1
# Every index is known to be in range, and NumPy clips faster than it checks bounds.
_UNCHECKED: Final = "clip"

# fmt: off
LOGARITHMS = (
    1, 5492361799122020, 20604126997023126, 42393549963495667, 7685023249041160, 7493183249013221,
    44498500601709745, 33313783405469342, 41037483332508372, 45743447612705567, 26215479594833165,
    90209395009137, 21110142385069316, 12090229636043019, 53675798302131162, 34138002535281251,
    22125565083908451, 42972764602550458, 41013366635390527, 41544224339377746, 41819544071060868,
    11, 29587566100130514, 43038891260696405, 20314197105456270, 27555723232547637,
    51083918366127439, 47457046764171927, 23351992952780667, 36793536533942757, 36328196219957323,
    32166658844311705, 53634460904236630, 42516019349019999, 36241346886675598, 21050083568111995,
    50179788791878075, 11929596563689137, 30506847251287814, 35819117210207785, 53120995340403804,
    53547955723644786, 3073601075620465, 21202023193567334, 19744101494709445, 20483931711326266,
    32099564861705858,
)
# fmt: on
# 2**64 divided by the golden ratio: the usual multiplier for hashing integers.
_GOLDEN_RATIO = 0x9E3779B97F4A7C15
# An odd factor keeps different sums different, and spreads them over the upper 62 bits. The lower
# two are left for a tier.
SYMBOL_KEYS: Keys = np.array(LOGARITHMS, np.uint64) * np.uint64(_GOLDEN_RATIO) << np.uint64(2)
MAX_TILE_KINDS = len(SYMBOL_KEYS) - 1
BLANK_KEY = SYMBOL_KEYS[-1]

# The key of each byte of an encoded word or rack. The zeros that pad a short word add nothing.
LETTER_KEYS: Keys = np.zeros(256, np.uint64)
LETTER_KEYS[FIRST_TILE_BYTE:][:MAX_TILE_KINDS] = SYMBOL_KEYS[:MAX_TILE_KINDS]
LETTER_KEYS[ord(BLANK)] = BLANK_KEY


def letter_codes(words: NDArray[np.bytes_], width: int) -> NDArray[np.uint8]:
    """Return a row of bytes for each encoded word, padded with zeros."""
    return words.astype(f"S{width}").view(np.uint8).reshape(-1, width)


class KeyTable:
    """Maps keys to entries, by perfect hashing.

    A key's top bits name its *bucket*. Each bucket has a factor, chosen when the table is built,
    and the top bits of a key times that factor name a slot that no other key has. So looking up any
    number of keys takes two gathers and no loop. A slot holds its key with the tier in the lowest
    bits, so the same gather tells how presentable the word is.
    """

    def __init__(self, groups: Iterable[tuple[Keys, Entries]]) -> None:
        """Build the table. No key may be in two groups, and a key keeps its smallest entry."""
        keys, entries = map(np.concatenate, zip(*(_distinct(*g) for g in groups), strict=True))
        bits = max(int(len(keys) / _MAX_LOAD_FACTOR).bit_length(), _MIN_SLOT_BITS)
        while (slots := self._place(keys, bits)) is None:
            bits += 1
        self._keys = np.full(1 << bits, NO_WORD, np.uint64)
        self._keys[slots] = keys | (entries >> TIER_SHIFT).astype(np.uint64)
        self._entries = np.full(1 << bits, NO_ENTRY, np.int32)
        self._entries[slots] = entries

    def tiers(self, keys: Keys) -> Keys:
        """Return the tier of each key, or at least `NO_WORD` for a key that is absent."""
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
        """Choose the factors for 2**bits slots. Return each key's slot, or None on failure."""
        self._to_slot, self._to_bucket = 64 - bits, 64 - bits + _SLOTS_IN_BUCKET_BITS
        self._factors = np.zeros(1 << bits - _SLOTS_IN_BUCKET_BITS, np.uint16)
        buckets = (keys >> self._to_bucket).view(np.int64)
        order, sizes = buckets.argsort(kind="stable"), np.bincount(buckets)
        sizes_in_order = sizes[buckets[order]]
        owners = np.full(1 << bits, _FREE, np.int32)
        # The largest buckets go first, while there is most room.
        for size in np.unique(sizes[sizes > 0])[::-1].tolist():
            # A column for each bucket, with the indexes of its keys.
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
    """Give each column its slots if all of them are free, and return which columns succeeded."""
    placed: NDArray[np.bool_] = (owners[slots] == _FREE).all(axis=0)
    slots, claimants = slots[:, placed], claimants[:, placed]
    owners[slots] = claimants  # when two claim one slot, the later one wins
    has_all = (owners[slots] == claimants).all(axis=0)
    owners[slots] = _FREE
    owners[slots[:, has_all]] = claimants[:, has_all]
    placed[placed] = has_all
    return placed


class Anagrams:
    """Maps a key to all of its entries, whereas a `KeyTable` keeps only the smallest."""

    def __init__(self, keys: Keys, entries: Entries, only_shared: bool = False) -> None:
        order = _argsort(keys)
        if only_shared:  # leave out the keys that have a single entry
            same = keys[order[1:]] == keys[order[:-1]]
            order = order[np.append(same, False) | np.append(False, same)] if len(order) else order
        self._keys, self._entries = keys[order], entries[order]

    def of(self, keys: Keys) -> tuple[Keys, Entries]:
        """Return every entry of these keys, beside its key."""
        starts = self._keys.searchsorted(keys, "left")
        counts = self._keys.searchsorted(keys, "right") - starts
        # Anagrams are adjacent, so list the indexes in each run.
        indexes = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        return self._keys[indexes], self._entries[indexes]


def entries_of(tiers: NDArray[np.uint8], first_number: int = 0) -> Entries:
    """Return the entries of words with these tiers, numbered in order from `first_number`."""
    numbers = np.arange(first_number, first_number + len(tiers), dtype=np.int32)
    return tiers.astype(np.int32) << TIER_SHIFT | numbers


def _argsort(keys: Keys) -> Numbers:
    """Do `argsort` in half the time: NumPy is quick on 16 bits, and on nearly sorted data."""
    roughly = (keys >> 48).astype(np.uint16).argsort(kind="stable")
    return roughly[keys[roughly].argsort(kind="stable")]


def _distinct(keys: Keys, entries: Entries) -> tuple[Keys, Entries]:
    """Return each key once, with its smallest entry."""
    order = _argsort(keys)
    keys = keys[order]
    is_first = np.ones(len(keys), bool)
    is_first[1:] = keys[1:] != keys[:-1]
    starts = np.flatnonzero(is_first)
    return keys[starts], np.minimum.reduceat(entries[order], starts)
