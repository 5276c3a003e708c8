"""The best play of a hand, without trying any word.

One look-up of the keys of a hand's subsets tells which of them spell a word. Held as a family
(see `words.subsets`), the subsets that can be laid down whole, the *reach*, grow by one mask and
one shift for each word. A word that is already in reach is made of shorter words, so it adds
nothing and is skipped.

A play's net depends only on which cards are laid, never on how they are grouped, and the best
discard is the highest card left. So a goal just narrows the reach to the subsets that meet it, and
the best net among those is one vectorised maximum. If everyday words alone, or failing that
inoffensive ones, meet the goal as well with one of the best subsets, it is cut into those.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import MAX_HAND, POINTS
from wordlane.quiddler.hand import Cards, spellings
from wordlane.quiddler.index import CARD_KEYS, finder
from wordlane.words.keys import EVERYDAY, INOFFENSIVE, OFFENSIVE, Keys
from wordlane.words.subsets import (
    DISJOINT_FROM,
    OF_SIZE,
    as_family,
    as_flags,
    lowest,
    members,
    sums,
    totals,
)
from wordlane.words.vocabulary import Vocabulary

Goal = Literal["points", "go_out", "most_words", "longest_word"]
_WORD_SIZED = sum(OF_SIZE[2 : MAX_HAND + 1])
_EMPTY_SUBSET_ONLY = 1
# How many subsets have no bit, bit 0 as their highest, bit 1 as their highest ...
_WITH_HIGHEST_BIT = [1, *(1 << bit for bit in range(MAX_HAND + 1))]
# The worth of what cannot be laid: below any real worth, and safe to add up in 16 bits.
HOPELESS = -10_000


class Subsets:
    """A hand's subsets: their keys, and how presentable a word each spells."""

    def __init__(self, cards: Sequence[str], vocabulary: Vocabulary, must_discard: bool) -> None:
        self.cards = cards
        self.must_discard = must_discard
        self.finder = finder(vocabulary)
        self.keys: Keys = sums(np.array([CARD_KEYS[card] for card in cards], np.uint64))
        self.tiers = self.finder.tiers(self.keys)
        self.all = len(self.keys) - 1

    @property
    def going_out(self) -> int:
        return OF_SIZE[len(self.cards) - self.must_discard]

    def layable(self, family: int) -> int:
        """The members that leave a card to discard, where one must be."""
        return family & ~OF_SIZE[len(self.cards)] if self.must_discard else family

    def nets(self) -> NDArray[np.int64]:
        """For each subset, the net of laying it down."""
        points = [POINTS[card] for card in self.cards]
        nets = 2 * totals(points) - sum(points)
        if self.must_discard:
            # The highest card left is the highest bit of what is left, if the cards are in order.
            nets += np.repeat([0, *points], _WITH_HIGHEST_BIT[: len(points) + 1])[::-1]
        return nets

    def best_of(self, family: int) -> int:
        """The members with the best net, and among those the ones that go out."""
        nets = np.where(as_flags(family, len(self.keys)), self.nets(), HOPELESS)
        best = as_family(nets == nets.max())
        return best & self.going_out or best

    def cards_in(self, subset: int) -> Cards:
        return tuple(card for place, card in enumerate(self.cards) if subset >> place & 1)

    def spelling(self, word: int) -> Cards:
        return next(spellings(self.finder.word(self.keys.item(word)), self.cards_in(word)))[0]

    def laid(self, words: Sequence[int]) -> tuple[list[Cards], str | None]:
        """Their spellings, longest word first, and any discard: the highest card left."""
        laid = sorted(map(self.spelling, words), key=lambda cards: (-len("".join(cards)), cards))
        return laid, self.cards_in(~sum(words))[-1] if self.must_discard else None

    def lengths(self) -> NDArray[np.int64]:
        """How many letters each subset has."""
        return totals([len(card) for card in self.cards])


class Lattice:
    """The words of a hand up to some tier, and their reach."""

    def __init__(
        self, hand: Subsets, tier: int = OFFENSIVE, fewer: "Lattice | None" = None
    ) -> None:
        """`fewer` is the lattice of a better tier, if one is at hand. Its work is reused."""
        self.hand = hand
        self.words = as_family(hand.tiers <= tier) & _WORD_SIZED
        # Every word is made of these.
        self.parts: list[int] = fewer.parts.copy() if fewer else []
        reach: int = fewer.reach if fewer else _EMPTY_SUBSET_ONLY
        new_words = self.words & ~reach
        while new_words:  # `lowest` and `extended`, written out: most of a solve is spent here
            word = (new_words ^ new_words - 1).bit_length() - 1
            grown = (reach & DISJOINT_FROM[word]) << word
            reach |= grown
            new_words ^= new_words & grown
            self.parts.append(word)
        self.reach: int = reach

    def word_in(self, laid: int, words: int, rests: int) -> int:
        """The largest of `words` within `laid` that leaves one of `rests`."""
        inside = words & DISJOINT_FROM[self.hand.all - laid]
        return next(
            word
            for size in range(laid.bit_count(), 1, -1)
            for word in members(inside & OF_SIZE[size])
            if rests >> (laid - word) & 1
        )

    def cut(self, laid: int) -> list[int]:
        """Splits a subset that is in reach into words."""
        if not laid:
            return []
        word = self.word_in(laid, self.words, self.reach)
        return [word, *self.cut(laid - word)]

    def cut_around(self, firsts: int, laid: int) -> list[int]:
        """Like `cut`, with one of `firsts` among the words."""
        word = self.word_in(laid, firsts, self.reach)
        return [word, *self.cut(laid - word)]

    def layers(self) -> list[int]:
        """Layer n holds the subsets that are exactly n of the `parts`.

        Other words can be ignored: splitting one into its parts only makes more words.
        """
        layers = [_EMPTY_SUBSET_ONLY]
        while layer := self.hand.layable(extended(layers[-1], self.parts)):
            layers.append(layer)
        return layers

    def cut_through(self, layers: list[int], laid: int) -> list[int]:
        """Splits a member of the last layer, layer n, into n words."""
        words = []
        for rests in reversed(layers[:-1]):
            words.append(self.word_in(laid, self.words, rests))
            laid -= words[-1]
        return words


class Plays(NamedTuple):
    """The subsets that are best at a goal, how good that is, and how to cut one into words."""

    measure: int
    family: int
    cut: Callable[[int], list[int]]


def solve(
    cards: Sequence[str], vocabulary: Vocabulary, must_discard: bool = False, goal: Goal = "points"
) -> tuple[list[Cards], str | None]:
    """The spellings of the best play, longest word first, and its discard."""
    hand = Subsets(in_order(cards), vocabulary, must_discard)
    everyday = Lattice(hand, EVERYDAY)
    plays = _GOALS[goal](Lattice(hand, OFFENSIVE, everyday))
    best = hand.best_of(plays.family)
    words = plays.cut(lowest(best))
    for tier in (EVERYDAY, INOFFENSIVE):
        if all(hand.tiers.item(word) <= tier for word in words):
            break
        nicer = _GOALS[goal](everyday if tier == EVERYDAY else Lattice(hand, tier, everyday))
        if nicer.measure == plays.measure and nicer.family & best:
            words = nicer.cut(lowest(nicer.family & best))
    return hand.laid(words)


def in_order(cards: Sequence[str]) -> list[str]:
    """By points, the highest last, as `Subsets` needs in order to choose a discard."""
    return sorted(sorted(cards), key=POINTS.__getitem__)


def _points(lattice: Lattice) -> Plays:
    return Plays(0, lattice.hand.layable(lattice.reach), lattice.cut)


def _go_out(lattice: Lattice) -> Plays:
    going_out = lattice.reach & lattice.hand.going_out
    return Plays(1, going_out, lattice.cut) if going_out else _points(lattice)


def _most_words(lattice: Lattice) -> Plays:
    layers = lattice.layers()
    return Plays(len(layers) - 1, layers[-1], partial(lattice.cut_through, layers))


def _longest_word(lattice: Lattice) -> Plays:
    hand = lattice.hand
    is_word = as_flags(hand.layable(lattice.words), len(hand.keys))
    if not is_word.any():
        return _points(lattice)
    lengths = hand.lengths() * is_word  # 0 where there is no word
    longest = as_family(lengths == lengths.max())
    family = hand.layable(extended(lattice.reach, list(members(longest))))
    return Plays(lengths.max().item(), family, partial(lattice.cut_around, longest))


def extended(family: int, words: list[int]) -> int:
    """Each member with one more of the words."""
    result = 0
    for word in words:
        result |= (family & DISJOINT_FROM[word]) << word
    return result


_GOALS: dict[Goal, Callable[[Lattice], Plays]] = {
    "points": _points,
    "go_out": _go_out,
    "most_words": _most_words,
    "longest_word": _longest_word,
}
