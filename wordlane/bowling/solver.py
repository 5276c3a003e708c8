"""A rack's options, without trying any word.

A rack has 1,024 subsets. One look-up of their keys tells which of them spell a word, and how
presentable it is. Many racks share one look-up. The words are held as a family (see
`words.subsets`), and the rest is arithmetic on it:

- Subset s leaves the tiles 1023 - s, so reversing the family's bits gives what each word leaves.
  A word that leaves a word is a spare.
- Dropping each tile in turn from all of those gives every subset that a second word could use.
  The words among them are the second rolls that go with a first roll of that length.

First rolls are tried from the longest down, and one is kept if it knocks down more pins than
every longer one. A play with those rolls is sought among the everyday words, then the inoffensive
ones, then all. Only its subsets are turned into words.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling.frame import Classification
from wordlane.bowling.index import blanks_finder, filled_keys, finder, subset_keys
from wordlane.bowling.tiles import BLANK, RACK_SIZE
from wordlane.words.everyday import everyday
from wordlane.words.finder import Finder
from wordlane.words.keys import NO_WORD, Keys
from wordlane.words.subsets import DISJOINT_FROM, OF_SIZE, SIZES, complements, highest
from wordlane.words.vocabulary import Vocabulary

# The words of each option, best first.
Options = list[list[str]]
_WITHOUT_TILE = [(1 << tile, DISJOINT_FROM[1 << tile]) for tile in range(RACK_SIZE)]
_TIERS = np.arange(NO_WORD, dtype=np.uint8)[:, None]
# One family as raw bytes: a bit for each subset of a rack.
_FAMILY = np.dtype(f"V{2**RACK_SIZE // 8}")
# A board. Many more would not fit in the processor's cache.
_RACKS_IN_PASS = 10


class BoardOptions(NamedTuple):
    """Each rack's options, in all words and in everyday words alone."""

    whole: list[Options]
    everyday: list[Options]


def solve(racks: Sequence[str], vocabulary: Vocabulary) -> list[Options]:
    """Each rack's options. The order of its tiles makes no difference."""
    solved: list[Options] = [[]] * len(racks)
    for found, places, keys in _passes(racks, vocabulary):
        flags = np.minimum(found.tiers(keys), NO_WORD).astype(np.uint8)[:, None] <= _TIERS
        families = np.packbits(flags, bitorder="little").view(_FAMILY).reshape(len(places), -1)
        for place, own, by_tier in zip(places, keys, families.tolist(), strict=True):
            options = _options(by_tier, vocabulary.min_length)
            solved[place] = [[found.word(own.item(s)) for s in each] for each in options]
    return solved


def solve_board(racks: Sequence[str], vocabulary: Vocabulary) -> BoardOptions:
    return BoardOptions(solve(racks, vocabulary), solve(racks, everyday(vocabulary)))


def best_kinds(racks: Sequence[str], vocabulary: Vocabulary) -> list[Classification]:
    """How each rack's best play is classified. It needs no options, and so is much quicker."""
    kinds: list[Classification] = ["open"] * len(racks)
    long_enough: NDArray[np.bool_] = SIZES[: 2**RACK_SIZE] >= vocabulary.min_length
    for found, places, keys in _passes(racks, vocabulary):
        words = (found.tiers(keys) < NO_WORD) & long_enough
        spares = np.logical_or.reduce(words & words[:, ::-1], axis=1).tolist()
        for place, strike, spare in zip(places, words[:, -1].tolist(), spares, strict=True):
            kinds[place] = "strike" if strike else "spare" if spare else "open"
    return kinds


def _passes(
    racks: Sequence[str], vocabulary: Vocabulary
) -> Iterator[tuple[Finder, list[int], Keys]]:
    """Yields a few racks at a time: their finder, their places in `racks`, their subsets' keys."""
    racks = ["".join(sorted(rack)) for rack in racks]
    kinds: dict[bool, list[int]] = {}
    for place, rack in enumerate(racks):
        kinds.setdefault(BLANK in rack, []).append(place)
    for has_blanks, places in kinds.items():
        own = [racks[place] for place in places]
        if found := blanks_finder(vocabulary, own) if has_blanks else finder(vocabulary):
            for start in range(0, len(places), _RACKS_IN_PASS):
                some = slice(start, start + _RACKS_IN_PASS)
                yield found, places[some], subset_keys(own[some])
        else:
            for place in places:
                yield finder(vocabulary), [place], filled_keys(racks[place], vocabulary)


def _options(by_tier: list[bytes], min_length: int) -> list[tuple[int, ...]]:
    """Each option's subsets, best first. `by_tier[t]` is the family of the words up to tier t."""
    families = [int.from_bytes(family, "little") for family in by_tier]
    words, leftovers = families[-1], complements(by_tier[-1])
    options: list[tuple[int, ...]] = []
    pins = 0
    for first in range(RACK_SIZE, min_length - 1, -1):
        if pins == RACK_SIZE or pins >= 2 * first:
            break
        if not (firsts := words & OF_SIZE[first]):
            continue
        left = RACK_SIZE - first
        if min_length <= left <= first and (spares := firsts & leftovers):
            options.append(_most_presentable(families, spares, left))
            break
        if seconds := range(min(first, left - 1), max(min_length - 1, pins - first), -1):
            partners = words & _within(leftovers & OF_SIZE[left])
            for second in seconds:
                if partners & OF_SIZE[second]:
                    options.append(_most_presentable(families, firsts, second))
                    pins = first + second
                    break
        if first > pins:
            options.append(_most_presentable(families, firsts, 0))
            pins = first
    return options[::-1] or [()]


def _most_presentable(families: list[int], firsts: int, second: int) -> tuple[int, ...]:
    """The subsets of a play, known to exist, of one of `firsts` and a second roll this long."""
    for words in families:
        untried, seconds = words & firsts, words & OF_SIZE[second]
        # There are few words of a length that is an option, so each is tried.
        while untried:
            subset = highest(untried)
            if not second:
                return (subset,)
            if partners := seconds & DISJOINT_FROM[subset]:
                return subset, highest(partners)
            untried ^= 1 << subset
    raise AssertionError


def _within(family: int) -> int:
    """Every subset of any member."""
    for tile, without_tile in _WITHOUT_TILE:
        family |= (family >> tile) & without_tile
    return family
