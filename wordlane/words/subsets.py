"""Subsets of a rack or hand, and whole families of them as single integers.

A *subset* is a bit mask: bit i is set if it holds the i-th tile or card. A *family* of subsets
is one big integer: bit s is set if subset s belongs to it. Adding a subset t to every member
that is disjoint from t adds t to each bit's position, which is one shift of the family.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

MAX_PIECES = 11

_SUBSETS = np.arange(1 << MAX_PIECES)
SIZES = np.bitwise_count(_SUBSETS).astype(np.int64)
# For each number of pieces, a matrix whose row s has a 1 for each piece in subset s.
_MEMBERS = [
    (_SUBSETS[: 1 << count, None] >> np.arange(count) & 1).astype(np.uint64)
    for count in range(MAX_PIECES // 2 + 2)
]


def as_family(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def complements(flags: NDArray[np.bool_]) -> int:
    """The family of what each flagged subset leaves: the same bits, read from the other end."""
    return int.from_bytes(np.packbits(flags).tobytes(), "big")


def as_flags(family: int, count: int) -> NDArray[np.bool_]:
    """A flag for each of the first `count` subsets."""
    packed = np.frombuffer(family.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


OF_SIZE = [as_family(np.equal(SIZES, size)) for size in range(MAX_PIECES + 1)]
DISJOINT_FROM = [as_family(_SUBSETS & subset == 0) for subset in _SUBSETS]


def sums(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The sum of the pieces' values over every subset, from the sums over each half."""
    half = len(values) // 2
    low = _MEMBERS[half].dot(values[:half])
    high = _MEMBERS[len(values) - half].dot(values[half:])
    total: NDArray[np.uint64] = (high[:, None] + low).ravel()
    return total


def totals(values: list[int]) -> NDArray[np.int64]:
    """`sums`, for small numbers."""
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


def joined(family: int, subset: int) -> int:
    """The unions of `subset` with each member that is disjoint from it."""
    return (family & DISJOINT_FROM[subset]) << subset
