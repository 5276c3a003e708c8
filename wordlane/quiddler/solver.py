"""The best play of a hand, without trying any word.

One look-up of the keys of a hand's subsets tells which of them spell a word. Held as a family
(see `words.subsets`), the subsets that can be laid down whole, the *reach*, grow by one mask and
one shift for each word. A word that is already in reach is made of shorter words, so it adds
nothing and is skipped.

A play's net depends only on which cards are laid, never on how they are grouped, and the best
discard is the dearest card left. So a goal just narrows the reach to the subsets that meet it,
the best net among those is one vectorised maximum, and only that subset is cut into words.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from wordlane.quiddler.cards import MAX_HAND, POINTS
from wordlane.quiddler.hand import Cards, spellings
from wordlane.quiddler.index import CARD_KEYS, card_index
from wordlane.words.keys import Keys
from wordlane.words.lexicon import Lexicon, Vocabulary
from wordlane.words.subsets import (
    DISJOINT_FROM,
    OF_SIZE,
    SIZES,
    as_family,
    as_flags,
    joined,
    lowest,
    members,
    sums,
    totals,
)

Goal = Literal["points", "go_out", "most_words", "longest_word"]
_WORD_SIZED = sum(OF_SIZE[2 : MAX_HAND + 1])
_EMPTY_SUBSET_ONLY = 1


class Choice(NamedTuple):
    laid: int
    net: int


class Lattice:
    """A hand's subsets: their keys, which are words, and which are in reach."""

    def __init__(
        self, cards: Sequence[str], lexicon: Lexicon, known_reach: int = _EMPTY_SUBSET_ONLY
    ) -> None:
        """`known_reach` is the reach of the first cards, where that was worked out before."""
        self.cards = cards
        self.lexicon = lexicon
        self.keys: Keys = sums(np.array([CARD_KEYS[card] for card in cards], np.uint64))
        self.words = as_family(lexicon.index(card_index).has(self.keys)) & _WORD_SIZED
        self.reach = known_reach
        self.indivisible_words = []
        while new_words := self.words & ~self.reach:
            word = lowest(new_words)
            self.reach |= joined(self.reach, word)
            self.indivisible_words.append(word)

    def layable(self, family: int, must_discard: bool) -> int:
        """The members that leave a card to discard, where one must be."""
        return family & ~OF_SIZE[len(self.cards)] if must_discard else family

    def going_out(self, must_discard: bool) -> int:
        return self.reach & OF_SIZE[len(self.cards) - must_discard]

    def choose(self, family: int, must_discard: bool) -> Choice:
        """The member with the best net, and among those one that goes out."""
        points = [POINTS[card] for card in self.cards]
        laid = np.flatnonzero(as_flags(family, len(self.keys)))
        net = 2 * totals(points)[laid] - sum(points)
        if must_discard:
            left = ~laid >> np.arange(len(points))[:, None] & 1
            net += (left * np.array(points)[:, None]).max(axis=0)
        goes_out = SIZES[laid] == len(points) - must_discard
        best = (2 * net + goes_out).argmax()
        return Choice(laid.item(best), net.item(best))

    def best(self, must_discard: bool, go_out: bool) -> Choice:
        """The best play for the goal `go_out`, or else `points`."""
        going_out = self.going_out(must_discard) if go_out else 0
        return self.choose(going_out or self.layable(self.reach, must_discard), must_discard)

    def word_in(self, laid: int, words: int, rests: int) -> int:
        """The largest of `words` within `laid` that leaves one of `rests`."""
        inside = words & DISJOINT_FROM[len(self.keys) - 1 - laid]
        return next(
            word
            for size in range(laid.bit_count(), 1, -1)
            for word in members(inside & OF_SIZE[size])
            if rests >> (laid - word) & 1
        )

    def cut(self, laid: int) -> list[int]:
        """A subset in reach, as words."""
        if not laid:
            return []
        word = self.word_in(laid, self.words, self.reach)
        return [word, *self.cut(laid - word)]

    def cards_in(self, subset: int) -> Cards:
        return tuple(card for place, card in enumerate(self.cards) if subset >> place & 1)

    def spelling(self, word: int) -> Cards:
        text = self.lexicon[self.lexicon.index(card_index)[self.keys.item(word)]]
        return next(spellings(text, self.cards_in(word)))[0]


def solve(
    cards: Sequence[str], vocabulary: Vocabulary, must_discard: bool = False, goal: Goal = "points"
) -> tuple[list[Cards], str | None]:
    """The spellings of the best play, longest word first, and its discard."""
    hand = Lattice(sorted(cards), vocabulary.lexicon)
    if goal == "most_words":
        words = _most_words(hand, must_discard)
    elif goal == "longest_word":
        words = _longest_word(hand, must_discard)
    else:
        words = hand.cut(hand.best(must_discard, goal == "go_out").laid)
    laid = sorted(map(hand.spelling, words), key=lambda cards: (-len("".join(cards)), cards))
    left = hand.cards_in(~sum(words))
    return laid, max(left, key=POINTS.__getitem__) if must_discard else None


def _most_words(hand: Lattice, must_discard: bool) -> list[int]:
    # Layer n holds the subsets that are exactly n words. Dividing a word only gives more.
    layers = [_EMPTY_SUBSET_ONLY]
    while layer := hand.layable(_extended(layers[-1], hand.indivisible_words), must_discard):
        layers.append(layer)
    laid = hand.choose(layers.pop(), must_discard).laid
    words = []
    while layers:
        words.append(hand.word_in(laid, hand.words, layers.pop()))
        laid -= words[-1]
    return words


def _longest_word(hand: Lattice, must_discard: bool) -> list[int]:
    is_word = as_flags(hand.layable(hand.words, must_discard), len(hand.keys))
    if not is_word.any():
        return []
    lengths = totals([len(card) for card in hand.cards]) * is_word
    longest = as_family(lengths == lengths.max())
    plays = hand.layable(_extended(hand.reach, list(members(longest))), must_discard)
    laid = hand.choose(plays, must_discard).laid
    word = hand.word_in(laid, longest, hand.reach)
    return [word, *hand.cut(laid - word)]


def _extended(family: int, words: list[int]) -> int:
    """Each member with one more of the words."""
    result = 0
    for word in words:
        result |= joined(family, word)
    return result
