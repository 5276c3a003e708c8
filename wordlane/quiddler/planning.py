"""Chooses the play and the draw that are best for the score and the bonuses together.

A play's *utility* is its score plus its expected margins on the bonuses (see `bonus_values`). The
margins depend only on the play's *shape*: its number of words, and the length of its longest word.
The subsets that can be laid in a shape are one word of that length plus a subset from one of
`ReachableSubsets.layers`. That subset may hold an even longer word. This does no harm: margins
never decrease with length, so the same play is also found under a better shape.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.bonus_values import UNITS_PER_POINT, BonusValues
from wordlane.quiddler.cards import points_of
from wordlane.quiddler.draws import Draws, where_possible, words_with
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.solver import (
    IMPOSSIBLE,
    ReachableSubsets,
    Subsets,
    extended,
    sorted_by_points,
)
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
    utility: int
    net: int


def best_play(
    cards: Sequence[str], bonus_values: BonusValues, final: bool, vocabulary: Vocabulary
) -> tuple[Hand, int]:
    """Return the best play and its utility. Unless the turn is `final`, it goes out if it can."""
    hand = Subsets(sorted_by_points(cards), vocabulary, must_discard=True)
    best, words = _best_words(ReachableSubsets(hand), bonus_values, final)
    for tier in (EVERYDAY, INOFFENSIVE):
        if all(hand.tiers.item(word) <= tier for word in words):
            break
        preferred, its_words = _best_words(ReachableSubsets(hand, tier), bonus_values, final)
        words = its_words if preferred == best else words
    return play(cards, *hand.laid(words)), best.utility


def expected_utility(
    cards: Sequence[str],
    unseen: Counter[str],
    bonus_values: BonusValues,
    final: bool,
    vocabulary: Vocabulary,
) -> float:
    """Compute the mean utility of the best play after drawing one of the unseen cards."""
    hand, draws = Subsets(cards, vocabulary, must_discard=False), list(unseen)
    by_count, by_length = bonus_values
    # Each subset's best margin: as the whole play, and beside one more word that holds the card
    # drawn. That word is either the longest, and earns the margin for length, or a shorter one.
    alone, beside_shorter, beside_longest = np.full((3, len(hand.keys)), IMPOSSIBLE, np.int16)
    alone[0], beside_shorter[0], beside_longest[0] = 0, by_count[1], by_count[1]
    for shape in _shapes(ReachableSubsets(hand)):
        flags, length = as_flags(shape.family, len(hand.keys)), by_length[shape.longest]
        own, one_more = by_count[shape.word_count : shape.word_count + 2]
        for margins, margin in (
            (alone, own + length),
            (beside_shorter, one_more + length),
            (beside_longest, one_more),
        ):
            np.maximum(margins, margin, out=margins, where=flags)
    is_word = words_with(hand, draws)
    length_margins = by_length[hand.lengths() + np.array([[len(card)] for card in draws])]

    def utilities(unit: int, go_out: bool) -> NDArray[np.int64]:
        ahead = Draws(cards, draws, unit)
        gain, word = ahead.of_cards, where_possible(is_word, ahead.of_cards)
        return np.maximum(
            ahead.best(gain + alone, word, gain + beside_shorter, go_out),
            ahead.best(gain + alone, word + length_margins, gain + beside_longest, go_out),
        )

    held = UNITS_PER_POINT * points_of(cards)
    best = np.full(len(draws), IMPOSSIBLE) if final else utilities(UNITS_PER_POINT, go_out=True)
    if (best < 0).any():
        # A score is never below 0, so a play may be best for its margins alone.
        staying_in = np.maximum(
            utilities(UNITS_PER_POINT, go_out=False), utilities(0, go_out=False) + held
        )
        best = np.where(best < 0, staying_in, best)
    return float((best - held) @ list(unseen.values()) / unseen.total())


def _shapes(reachable: ReachableSubsets) -> Iterator[_Shape]:
    hand, layers = reachable.hand, reachable.layers()
    lengths = hand.lengths() * as_flags(reachable.words, len(hand.keys))
    for longest in np.unique(lengths)[1:].tolist():
        longest_words = as_family(lengths == longest)
        words = list(members(longest_words))
        for count, layer in enumerate(layers, 1):
            if not (family := hand.layable(extended(layer, words))):
                break
            yield _Shape(count, longest, family, longest_words, layers[:count])


def _best_words(
    reachable: ReachableSubsets, bonus_values: BonusValues, final: bool
) -> tuple[_Choice, list[int]]:
    hand = reachable.hand
    nets = hand.nets()
    by_count, by_length = bonus_values
    best, chosen = _Choice(False, 0, nets.item(0)), None
    for shape in _shapes(reachable):
        going_out = 0 if final else shape.family & hand.going_out
        laid = np.where(as_flags(going_out or shape.family, len(nets)), nets, IMPOSSIBLE).argmax()
        margin = by_count.item(shape.word_count) + by_length.item(shape.longest)
        choice = _Choice(
            bool(going_out), UNITS_PER_POINT * max(nets.item(laid), 0) + margin, nets.item(laid)
        )
        if choice >= best:
            best, chosen = choice, (shape, int(laid))
    if chosen is None:
        return best, []
    shape, subset = chosen
    longest = reachable.word_in(subset, shape.longest_words, shape.layers[-1])
    return best, [longest, *reachable.split_by_layers(shape.layers, subset - longest)]
