"""The play and the draw that are best for score and bonuses together.

A play's *merit* is its score plus the swings of the bonuses (see `stakes`). Those depend only on
its *shape*: how many words it has, and how long the longest is. The subsets that can be laid in a
shape are one word of that length joined to a layer of the lattice. A swing never falls, so it does
no harm that the layer may hold a longer word: that play is then found in a better shape too.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import points_of
from wordlane.quiddler.draws import Draws, where_possible, words_with
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.solver import HOPELESS, Lattice, Subsets, extended, in_order
from wordlane.quiddler.stakes import UNITS_PER_POINT, Stakes
from wordlane.words.keys import EVERYDAY, INOFFENSIVE
from wordlane.words.subsets import as_family, as_flags, members
from wordlane.words.vocabulary import Vocabulary


class _Shape(NamedTuple):
    word_count: int
    longest: int
    family: int  # the subsets that can be laid in this shape
    # The family of the words of that length, and the layers for splitting the rest into words.
    longest_words: int
    layers: list[int]


class _Choice(NamedTuple):
    """How good a play is. The fields are in order of importance, so the greater tuple is better."""

    goes_out: bool  # always False on a final turn, when going out does not matter
    merit: int
    net: int


def best_play(
    cards: Sequence[str], stakes: Stakes, final: bool, vocabulary: Vocabulary
) -> tuple[Hand, int]:
    """The best play and its merit. Unless the turn is `final`, it goes out if it can."""
    hand = Subsets(in_order(cards), vocabulary, must_discard=True)
    best, words = _best_words(Lattice(hand), stakes, final)
    for tier in (EVERYDAY, INOFFENSIVE):
        if all(hand.tiers.item(word) <= tier for word in words):
            break
        nicer, its_words = _best_words(Lattice(hand, tier), stakes, final)
        words = its_words if nicer == best else words
    return play(cards, *hand.laid(words)), best.merit


def expected_merit(
    cards: Sequence[str], unseen: Counter[str], stakes: Stakes, final: bool, vocabulary: Vocabulary
) -> float:
    """The mean merit of `best_play`, after drawing one of the unseen cards."""
    hand, draws = Subsets(cards, vocabulary, must_discard=False), list(unseen)
    # For each subset, its best swing: as the whole play, and beside one more word that holds the
    # card drawn. That word is either the longest, and earns the swing for length, or a shorter one.
    alone, beside_shorter, beside_longest = np.full((3, len(hand.keys)), HOPELESS, np.int16)
    alone[0], beside_shorter[0], beside_longest[0] = 0, stakes.most_words[1], stakes.most_words[1]
    for shape in _shapes(Lattice(hand)):
        flags, length = as_flags(shape.family, len(hand.keys)), stakes.longest_word[shape.longest]
        own, one_more = stakes.most_words[shape.word_count : shape.word_count + 2]
        for swings, swing in (
            (alone, own + length),
            (beside_shorter, one_more + length),
            (beside_longest, one_more),
        ):
            np.maximum(swings, swing, out=swings, where=flags)
    is_word = words_with(hand, draws)
    length_swings = stakes.longest_word[hand.lengths() + np.array([[len(card)] for card in draws])]

    def merits(unit: int, go_out: bool) -> NDArray[np.int64]:
        ahead = Draws(cards, draws, unit)
        worth, word = ahead.of_cards, where_possible(is_word, ahead.of_cards)
        return np.maximum(
            ahead.best(worth + alone, word, worth + beside_shorter, go_out),
            ahead.best(worth + alone, word + length_swings, worth + beside_longest, go_out),
        )

    held = UNITS_PER_POINT * points_of(cards)
    best = np.full(len(draws), HOPELESS) if final else merits(UNITS_PER_POINT, go_out=True)
    if (best < 0).any():
        # A score is never below 0, so a play may be best for its swings alone.
        anyhow = np.maximum(merits(UNITS_PER_POINT, go_out=False), merits(0, go_out=False) + held)
        best = np.where(best < 0, anyhow, best)
    return float((best - held) @ list(unseen.values()) / unseen.total())


def _shapes(lattice: Lattice) -> Iterator[_Shape]:
    hand, layers = lattice.hand, lattice.layers()
    lengths = hand.lengths() * as_flags(lattice.words, len(hand.keys))
    for longest in np.unique(lengths)[1:].tolist():
        longest_words = as_family(lengths == longest)
        words = list(members(longest_words))
        for count, layer in enumerate(layers, 1):
            if not (family := hand.layable(extended(layer, words))):
                break
            yield _Shape(count, longest, family, longest_words, layers[:count])


def _best_words(lattice: Lattice, stakes: Stakes, final: bool) -> tuple[_Choice, list[int]]:
    hand = lattice.hand
    nets = hand.nets()
    best, chosen = _Choice(False, 0, nets.item(0)), None
    for shape in _shapes(lattice):
        going_out = 0 if final else shape.family & hand.going_out
        laid = np.where(as_flags(going_out or shape.family, len(nets)), nets, HOPELESS).argmax()
        swing = stakes.most_words.item(shape.word_count) + stakes.longest_word.item(shape.longest)
        choice = _Choice(
            bool(going_out), UNITS_PER_POINT * max(nets.item(laid), 0) + swing, nets.item(laid)
        )
        if choice >= best:
            best, chosen = choice, (shape, int(laid))
    if chosen is None:
        return best, []
    shape, subset = chosen
    longest = lattice.word_in(subset, shape.longest_words, shape.layers[-1])
    return best, [longest, *lattice.cut_through(shape.layers, subset - longest)]
