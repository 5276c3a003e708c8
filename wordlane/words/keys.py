"""Keys for collections of tiles or cards, and a table that looks up many keys at once.

Each symbol has a number, and the *key* of a collection is the sum of its symbols' numbers.
Order does not matter to a sum, so a word and the tiles that spell it have the same key.

Random numbers could give two collections one key. These cannot (Bose and Chowla's
construction): the a-th is the logarithm of x + a, to the base x, in the field of 31**11
elements where x**11 = 11x + 3. A sum of ten or fewer is then the logarithm of a polynomial
that is too short to be reduced, and a polynomial factors in only one way. So a key that
matches is a word, with nothing left to confirm.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Numbers = NDArray[np.signedinteger]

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
# An odd factor keeps different sums different, and spreads them over all 64 bits.
SYMBOL_KEYS: Keys = np.array(LOGARITHMS, np.uint64) * np.uint64(0x9E3779B97F4A7C15)

# By character code. The zeros that pad a short word add nothing.
LETTER_KEYS: Keys = np.zeros(256, np.uint64)
LETTER_KEYS[ord("a") : ord("z") + 1] = SYMBOL_KEYS[:26]


def letter_codes(words: NDArray[np.bytes_], width: int) -> NDArray[np.uint8]:
    """A row of character codes for each word, padded with zeros."""
    return words.astype(f"S{width}").view(np.uint8).reshape(-1, width)


class KeyTable:
    """Maps keys to word numbers, by cuckoo hashing.

    A key has two possible slots, named by its two 32-bit halves, so looking up any number of
    keys takes one gather and no loop.
    """

    def __init__(self, groups: Iterable[tuple[Keys, Numbers]]) -> None:
        """No key may be in two groups. Within a group, a key keeps its lowest word number."""
        keys, numbers = map(np.concatenate, zip(*(_distinct(*g) for g in groups), strict=True))
        # Fuller than a half, and keys stop fitting.
        self._size = int(2.3 * len(keys)) + 1024
        while (places := self._place(keys)) is None:
            self._size += self._size // 8
        self._keys = np.append(keys, np.uint64(0))[places]
        self._numbers = np.append(numbers, -1).astype(np.int32)[places]

    def has(self, keys: Keys) -> NDArray[np.bool_]:
        """Which of a flat array of keys are present. Key 0, of no symbols, may seem to be."""
        found = self._keys.take(self._slots(keys))
        present: NDArray[np.bool_] = (found[::2] == keys) | (found[1::2] == keys)
        return present

    def __getitem__(self, key: int) -> int:
        """The word number of a key that is present."""
        slot = (key >> 32) * self._size >> 32
        if self._keys.item(slot) != key:
            slot = (key & 0xFFFFFFFF) * self._size >> 32
        return self._numbers.item(slot)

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


def _distinct(keys: Keys, numbers: Numbers) -> tuple[Keys, Numbers]:
    order = keys.argsort()
    keys = keys[order]
    is_first = np.ones(len(keys), bool)
    is_first[1:] = keys[1:] != keys[:-1]
    starts = np.flatnonzero(is_first)
    return keys[starts], np.minimum.reduceat(numbers[order], starts)
