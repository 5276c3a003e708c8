"""Finds the best play of a hand, without searching through words.

One look-up of the keys of a hand's subsets tells which of them spell a word. A set of subsets is
held as one big integer, called a family (see `words.subsets`). The family of *reachable* subsets,
those that can be laid down completely, grows by one mask and one shift for each word. A word that
is already reachable is made of shorter words, so it adds nothing and is skipped.

A play's net score depends only on which cards are laid, not on how they are grouped, and the best
discard is the highest card left. So a goal just filters the reachable subsets, and the best net
among them is one vectorised maximum. The winning subset is then split into words: everyday ones if
they do equally well, and otherwise inoffensive ones.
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
# The number of subsets that are empty, whose highest bit is 0, whose highest bit is 1, and so on.
_WITH_HIGHEST_BIT = [1, *(1 << bit for bit in range(MAX_HAND + 1))]
# The score of a subset that cannot be laid: below any real one, and safe to add up in 16 bits.
IMPOSSIBLE = -10_000


class Subsets:
    """Every subset of some cards, with its key and the tier of the word that it spells."""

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
        """Keep the subsets that leave a card to discard, if a discard is required."""
        return family & ~OF_SIZE[len(self.cards)] if self.must_discard else family

    def nets(self) -> NDArray[np.int64]:
        """Compute the net score of laying down each subset."""
        points = [POINTS[card] for card in self.cards]
        nets = 2 * totals(points) - sum(points)
        if self.must_discard:
            # The highest card left is the highest bit of what is left, if the cards are in order.
            nets += np.repeat([0, *points], _WITH_HIGHEST_BIT[: len(points) + 1])[::-1]
        return nets

    def best_of(self, family: int) -> int:
        """Keep the subsets with the best net, and among those any that go out."""
        nets = np.where(as_flags(family, len(self.keys)), self.nets(), IMPOSSIBLE)
        best = as_family(nets == nets.max())
        return best & self.going_out or best

    def cards_in(self, subset: int) -> Cards:
        return tuple(card for place, card in enumerate(self.cards) if subset >> place & 1)

    def spelling(self, word: int) -> Cards:
        return next(spellings(self.finder.word(self.keys.item(word)), self.cards_in(word)))[0]

    def laid(self, words: Sequence[int]) -> tuple[list[Cards], str | None]:
        """Return the words' spellings, longest first, and the discard if one is required."""
        laid = sorted(map(self.spelling, words), key=lambda cards: (-len("".join(cards)), cards))
        return laid, self.cards_in(~sum(words))[-1] if self.must_discard else None

    def lengths(self) -> NDArray[np.int64]:
        """Count the letters in each subset."""
        return totals([len(card) for card in self.cards])


class ReachableSubsets:
    """The subsets of a hand that can be laid down completely, in words of up to a given tier."""

    def __init__(
        self, hand: Subsets, tier: int = OFFENSIVE, lower_tier: "ReachableSubsets | None" = None
    ) -> None:
        """Pass the result for a lower tier as `lower_tier`, if there is one, to reuse its work."""
        self.hand = hand
        self.words = as_family(hand.tiers <= tier) & _WORD_SIZED
        # The words that cannot be split into shorter ones.
        self.parts: list[int] = lower_tier.parts.copy() if lower_tier else []
        family: int = lower_tier.family if lower_tier else _EMPTY_SUBSET_ONLY
        new_words = self.words & ~family
        while new_words:  # `lowest` and `extended` are inlined, because this is the hot loop
            word = (new_words ^ new_words - 1).bit_length() - 1
            grown = (family & DISJOINT_FROM[word]) << word
            family |= grown
            new_words ^= new_words & grown
            self.parts.append(word)
        self.family: int = family

    def word_in(self, laid: int, words: int, rests: int) -> int:
        """Find the largest of `words` within `laid` whose removal leaves one of `rests`."""
        inside = words & DISJOINT_FROM[self.hand.all - laid]
        return next(
            word
            for size in range(laid.bit_count(), 1, -1)
            for word in members(inside & OF_SIZE[size])
            if rests >> (laid - word) & 1
        )

    def split(self, laid: int) -> list[int]:
        """Split a reachable subset into words."""
        if not laid:
            return []
        word = self.word_in(laid, self.words, self.family)
        return [word, *self.split(laid - word)]

    def split_with_one_of(self, firsts: int, laid: int) -> list[int]:
        """Split a reachable subset into words, one of which is in the family `firsts`."""
        word = self.word_in(laid, firsts, self.family)
        return [word, *self.split(laid - word)]

    def layers(self) -> list[int]:
        """List families in which number n holds the subsets made of exactly n words.

        Only `parts` are needed, because splitting any other word into its parts gives more words.
        """
        layers = [_EMPTY_SUBSET_ONLY]
        while layer := self.hand.layable(extended(layers[-1], self.parts)):
            layers.append(layer)
        return layers

    def split_by_layers(self, layers: list[int], laid: int) -> list[int]:
        """Split a subset from the last layer, number n, into n words."""
        words = []
        for rests in reversed(layers[:-1]):
            words.append(self.word_in(laid, self.words, rests))
            laid -= words[-1]
        return words


class Plays(NamedTuple):
    """The subsets that are best at a goal, their value for it, and a function that splits one."""

    measure: int
    family: int
    split: Callable[[int], list[int]]


def solve(
    cards: Sequence[str], vocabulary: Vocabulary, must_discard: bool = False, goal: Goal = "points"
) -> tuple[list[Cards], str | None]:
    """Return the spellings of the best play, longest word first, and its discard."""
    hand = Subsets(sorted_by_points(cards), vocabulary, must_discard)
    everyday = ReachableSubsets(hand, EVERYDAY)
    plays = _GOALS[goal](ReachableSubsets(hand, OFFENSIVE, everyday))
    best = hand.best_of(plays.family)
    words = plays.split(lowest(best))
    for tier in (EVERYDAY, INOFFENSIVE):
        if all(hand.tiers.item(word) <= tier for word in words):
            break
        reachable = everyday if tier == EVERYDAY else ReachableSubsets(hand, tier, everyday)
        preferred = _GOALS[goal](reachable)
        if preferred.measure == plays.measure and preferred.family & best:
            words = preferred.split(lowest(preferred.family & best))
    return hand.laid(words)


def sorted_by_points(cards: Sequence[str]) -> list[str]:
    """Sort the cards with the highest last, which `Subsets` needs to choose a discard."""
    return sorted(sorted(cards), key=POINTS.__getitem__)


def _points(reachable: ReachableSubsets) -> Plays:
    return Plays(0, reachable.hand.layable(reachable.family), reachable.split)


def _go_out(reachable: ReachableSubsets) -> Plays:
    going_out = reachable.family & reachable.hand.going_out
    return Plays(1, going_out, reachable.split) if going_out else _points(reachable)


def _most_words(reachable: ReachableSubsets) -> Plays:
    layers = reachable.layers()
    return Plays(len(layers) - 1, layers[-1], partial(reachable.split_by_layers, layers))


def _longest_word(reachable: ReachableSubsets) -> Plays:
    hand = reachable.hand
    is_word = as_flags(hand.layable(reachable.words), len(hand.keys))
    if not is_word.any():
        return _points(reachable)
    lengths = hand.lengths() * is_word  # 0 where there is no word
    longest = as_family(lengths == lengths.max())
    family = hand.layable(extended(reachable.family, list(members(longest))))
    return Plays(lengths.max().item(), family, partial(reachable.split_with_one_of, longest))


def extended(family: int, words: list[int]) -> int:
    """Add one of the words to each subset in the family, in every possible way."""
    result = 0
    for word in words:
        result |= (family & DISJOINT_FROM[word]) << word
    return result


_GOALS: dict[Goal, Callable[[ReachableSubsets], Plays]] = {
    "points": _points,
    "go_out": _go_out,
    "most_words": _most_words,
    "longest_word": _longest_word,
}
