"""A rack's options, without trying any word.

A rack has 1,024 subsets. One look-up of their keys tells which of them spell a word, and how
presentable it is; the index knows blanks as tiles, so they cost nothing more. Many racks share
one look-up. The words are held as a family (see `words.subsets`), and the rest is arithmetic on it:

- Subset s leaves the tiles 1023 - s, so reversing the family's bits gives what each word leaves.
- Dropping each tile in turn from all of those gives every subset that a second word could use.
- The words among them are the second rolls that go with a first roll of that length.

First rolls are tried from the longest down, and one is kept if it knocks down more pins than
every longer one. The same steps on the everyday words alone, and then on the inoffensive ones,
find the most presentable play with those rolls. Only then are its subsets turned into words.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from wordlane.bowling.index import finder, subset_keys
from wordlane.bowling.tiles import BLANK, RACK_SIZE
from wordlane.words.keys import NO_WORD
from wordlane.words.subsets import DISJOINT_FROM, OF_SIZE, complements, highest
from wordlane.words.vocabulary import Vocabulary

# The words of each option, best first.
Options = list[list[str]]
_WITHOUT_TILE = [(1 << tile, DISJOINT_FROM[1 << tile]) for tile in range(RACK_SIZE)]
_RANKS = np.arange(NO_WORD, dtype=np.uint64)[:, None]
_FAMILY_BYTES = 2**RACK_SIZE // 8
# More would not fit in the processor's cache.
_RACKS_IN_PASS = 16


def solve(racks: Sequence[str], vocabulary: Vocabulary) -> list[Options]:
    """Each rack's options. The order of its tiles makes no difference."""
    solved: list[Options] = [[]] * len(racks)
    kinds: dict[bool, list[int]] = {}
    for place, rack in enumerate(racks):
        kinds.setdefault(BLANK in rack, []).append(place)
    for with_blanks, places in kinds.items():
        found = finder(vocabulary, with_blanks)
        for start in range(0, len(places), _RACKS_IN_PASS):
            some = places[start : start + _RACKS_IN_PASS]
            keys = subset_keys(["".join(sorted(racks[place])) for place in some])
            ranks = found.ranks(keys.ravel()).reshape(len(some), 1, -1)
            families = np.packbits(ranks <= _RANKS, bitorder="little").tobytes()
            for row, place in enumerate(some):
                own = [
                    families[n * _FAMILY_BYTES : (n + 1) * _FAMILY_BYTES]
                    for n in range(NO_WORD * row, NO_WORD * (row + 1))
                ]
                solved[place] = [
                    [found.word(keys.item(row, subset)) for subset in option]
                    for option in _options(own, vocabulary.min_length)
                ][::-1] or [[]]
    return solved


def _options(by_rank: list[bytes], min_length: int) -> Iterator[tuple[int, ...]]:
    """Each option's subsets, longest first roll first. `by_rank` has the words up to each rank."""
    words, leftovers = int.from_bytes(by_rank[-1], "little"), complements(by_rank[-1])
    pins = 0
    for first in range(RACK_SIZE, min_length - 1, -1):
        if pins >= min(RACK_SIZE, 2 * first):
            break
        if not words & OF_SIZE[first]:
            continue
        partners = words & _within(leftovers & OF_SIZE[RACK_SIZE - first])
        for second in range(min(first, RACK_SIZE - first), max(min_length - 1, pins - first), -1):
            if partners & OF_SIZE[second]:
                yield _most_presentable(by_rank, first, second)
                pins = first + second
                break
        if first > pins:
            yield _most_presentable(by_rank, first, 0)
            pins = first


def _most_presentable(by_rank: list[bytes], first: int, second: int) -> tuple[int, ...]:
    """The subsets of a play with these rolls, which is known to exist."""
    for family in by_rank:
        words = int.from_bytes(family, "little")
        if not (firsts := words & OF_SIZE[first]):
            continue
        if not second:
            return (highest(firsts),)
        leftovers = complements(family) & OF_SIZE[RACK_SIZE - first]
        if seconds := words & OF_SIZE[second] & _within(leftovers):
            partner = highest(seconds)
            return highest(firsts & DISJOINT_FROM[partner]), partner
    raise AssertionError


def _within(family: int) -> int:
    """Every subset of any member."""
    for tile, without_tile in _WITHOUT_TILE:
        family |= (family >> tile) & without_tile
    return family
