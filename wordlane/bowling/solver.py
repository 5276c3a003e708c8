"""Finds a rack's options without trying any word.

A rack has 1,024 subsets. One look-up of their keys tells which of them spell a word, and how
presentable it is. Many racks share one look-up. The words are held as a family (see
`words.subsets`), and the rest is arithmetic on it:

- Subset s leaves the tiles 1023 - s, so reversing the family's bits gives what each word leaves.
  A word that leaves a word is a spare.
- Dropping each tile in turn from those leftovers gives every subset that a second word could use.
  The words among those subsets are the second rolls that go with a first roll of that length.

First rolls are tried from the longest down, and one is kept if it knocks down more pins than
every longer one. A play with those rolls is sought among the everyday words, then the inoffensive
ones, then all. Only its subsets are turned into words.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling.frame import Classification
from wordlane.bowling.index import BLANK_BYTE, blanks_finder, filled_keys, finder, subset_keys
from wordlane.bowling.tiles import RACK_SIZE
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
# A batch is one board. Many more racks than that would not fit in the processor's cache.
_BATCH_SIZE = 10


class BoardOptions(NamedTuple):
    """Each rack's options, in all words and in everyday words alone."""

    whole: list[Options]
    everyday: list[Options]


def solve(racks: Sequence[str], vocabulary: Vocabulary) -> list[Options]:
    """Return each rack's options. The order of its tiles makes no difference."""
    solved: list[Options] = [[]] * len(racks)
    for word_finder, indexes, keys in _batches(racks, vocabulary):
        # For each rack and tier, pack the subsets that spell a word of that tier or a better one.
        flags = np.minimum(word_finder.tiers(keys), NO_WORD).astype(np.uint8)[:, None] <= _TIERS
        families = np.packbits(flags, bitorder="little").view(_FAMILY).reshape(len(indexes), -1)
        for index, rack_keys, by_tier in zip(indexes, keys, families.tolist(), strict=True):
            options = _options(by_tier, vocabulary.min_length)
            solved[index] = [
                [word_finder.word(rack_keys.item(s)) for s in play] for play in options
            ]
    return solved


def solve_board(racks: Sequence[str], vocabulary: Vocabulary) -> BoardOptions:
    """Return each rack's options, both in all words and in everyday words."""
    return BoardOptions(solve(racks, vocabulary), solve(racks, everyday(vocabulary)))


def best_kinds(racks: Sequence[str], vocabulary: Vocabulary) -> list[Classification]:
    """Classify each rack's best play. This is much quicker than finding its options."""
    kinds: list[Classification] = ["open"] * len(racks)
    long_enough: NDArray[np.bool_] = SIZES[: 2**RACK_SIZE] >= vocabulary.min_length
    for word_finder, indexes, keys in _batches(racks, vocabulary):
        words = (word_finder.tiers(keys) < NO_WORD) & long_enough
        # Reversing a row pairs each subset with the tiles that it leaves.
        spares = np.logical_or.reduce(words & words[:, ::-1], axis=1).tolist()
        for index, strike, spare in zip(indexes, words[:, -1].tolist(), spares, strict=True):
            kinds[index] = "strike" if strike else "spare" if spare else "open"
    return kinds


def _batches(
    racks: Sequence[str], vocabulary: Vocabulary
) -> Iterator[tuple[Finder, list[int], Keys]]:
    """Yield a few racks at a time: their finder, their indexes in `racks` and their subset keys."""
    encoded = list(map(vocabulary.language.encode_rack, racks))
    groups: dict[bool, list[int]] = {}
    for index, rack in enumerate(encoded):
        groups.setdefault(BLANK_BYTE in rack, []).append(index)
    for has_blanks, indexes in groups.items():
        group = [encoded[index] for index in indexes]
        word_finder = blanks_finder(vocabulary, group) if has_blanks else finder(vocabulary)
        if word_finder:
            for start in range(0, len(indexes), _BATCH_SIZE):
                part = slice(start, start + _BATCH_SIZE)
                yield word_finder, indexes[part], subset_keys(group[part])
        else:  # the table for blanks is not built yet
            for index in indexes:
                yield finder(vocabulary), [index], filled_keys(encoded[index], vocabulary)


def _options(by_tier: list[bytes], min_length: int) -> list[tuple[int, ...]]:
    """Return each option's subsets, best first. `by_tier[t]` holds the words up to tier t."""
    families = [int.from_bytes(family, "little") for family in by_tier]
    words, leftovers = families[-1], complements(by_tier[-1])
    options: list[tuple[int, ...]] = []
    pins = 0  # the most pins of any option so far
    for first in range(RACK_SIZE, min_length - 1, -1):
        if pins == RACK_SIZE or pins >= 2 * first:  # no shorter first roll can score more
            break
        if not (first_words := words & OF_SIZE[first]):
            continue
        left = RACK_SIZE - first
        if min_length <= left <= first and (spares := first_words & leftovers):
            options.append(_most_presentable(families, spares, left))
            break
        # These second rolls fall short of a spare, but would beat the options so far.
        if second_rolls := range(min(first, left - 1), max(min_length - 1, pins - first), -1):
            partners = words & _all_subsets(leftovers & OF_SIZE[left])
            for second in second_rolls:
                if partners & OF_SIZE[second]:
                    options.append(_most_presentable(families, first_words, second))
                    pins = first + second
                    break
        if first > pins:  # one word alone is an option
            options.append(_most_presentable(families, first_words, 0))
            pins = first
    return options[::-1] or [()]


def _most_presentable(families: list[int], first_words: int, second: int) -> tuple[int, ...]:
    """Return the subsets of the most presentable play of the given shape, which must exist.

    Its first word is in the family `first_words`, and its second has `second` tiles, or is absent.
    """
    for words in families:
        untried, second_words = words & first_words, words & OF_SIZE[second]
        # An option's first word is long, so there are few candidates and each can be tried.
        while untried:
            subset = highest(untried)
            if not second:
                return (subset,)
            if partners := second_words & DISJOINT_FROM[subset]:
                return subset, highest(partners)
            untried ^= 1 << subset
    raise AssertionError


def _all_subsets(family: int) -> int:
    """Return the family of every subset of any member."""
    for tile, without_tile in _WITHOUT_TILE:
        family |= (family >> tile) & without_tile
    return family
