"""Subsets of a rack or hand, and whole families of them as single integers.

A *subset* is a bit mask: bit i is set if it holds the i-th tile or card. A *family* of subsets
is one big integer: bit s is set if subset s belongs to it. Adding a subset t to every member
that is disjoint from t adds t to each bit's position, which is one shift of the family.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

MAX_PIECES = 11
# `sums` alone goes further, for the 16 cards of a solitaire game.
_MAX_PIECES_SUMMED = 16

_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_SUBSETS = np.arange(1 << MAX_PIECES)
SIZES = np.bitwise_count(_SUBSETS).astype(np.int64)
# For each number of pieces, a matrix whose column s has a 1 for each piece in subset s.
_MEMBERS = [
    (_SUBSETS[: 1 << count] >> np.arange(count)[:, None] & 1).astype(np.uint64)
    for count in range(_MAX_PIECES_SUMMED // 2 + 1)
]


def as_family(flags: NDArray[np.bool_]) -> int:
    """Pack a flag for each subset into a family."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def complements(family: bytes) -> int:
    """Return the family of each member's complement, which is the same bits in reverse."""
    return int.from_bytes(family.translate(_REVERSED_BITS), "big")


def as_flags(family: int, count: int) -> NDArray[np.bool_]:
    """Unpack a family into a flag for each of the first `count` subsets."""
    packed = np.frombuffer(family.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


OF_SIZE = [as_family(np.equal(SIZES, size)) for size in range(MAX_PIECES + 1)]
DISJOINT_FROM = [as_family(_SUBSETS & subset == 0) for subset in _SUBSETS]


def sums(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Sum the pieces' values over every subset, by combining the sums over each half.

    The pieces are along the last axis, and so are the sums.
    """
    count = values.shape[-1]
    low = values[..., : count // 2].dot(_MEMBERS[count // 2])
    high = values[..., count // 2 :].dot(_MEMBERS[count - count // 2])
    total: NDArray[np.uint64] = high[..., None] + low[..., None, :]
    return total.reshape(*values.shape[:-1], -1)


def totals(values: list[int]) -> NDArray[np.int64]:
    """Return `sums` for a list of small numbers."""
    return sums(np.array(values, np.uint64)).view(np.int64)


def lowest(family: int) -> int:
    return (family & -family).bit_length() - 1


def highest(family: int) -> int:
    return family.bit_length() - 1


def members(family: int) -> Iterator[int]:
    while family:
        subset = highest(family)
        yield subset
        family ^= 1 << subset


def best_within(values: NDArray[np.int16]) -> NDArray[np.int16]:
    """Return, for each subset, the highest value of any subset of it."""
    best = values.copy()
    for piece in range(len(values).bit_length() - 1):
        halves = best.reshape(-1, 2, 1 << piece)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return best


def best_less_one(values: NDArray[np.int16], gains: list[int]) -> NDArray[np.int16]:
    """Return, for each subset, its highest value with one piece removed, plus that piece's gain."""
    best = np.full_like(values, np.iinfo(np.int16).min // 2)
    for piece, gain in enumerate(gains):
        having = best.reshape(-1, 2, 1 << piece)[:, 1]
        np.maximum(having, values.reshape(-1, 2, 1 << piece)[:, 0] + gain, out=having)
    return best
