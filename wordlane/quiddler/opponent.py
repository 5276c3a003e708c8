"""Computer opponents. Each is given only its seat's `View`, so it cannot cheat."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from wordlane.quiddler.bonus_values import (
    NO_BONUSES,
    BonusValues,
    Odds,
    bonus_values_for,
    shipped_odds,
)
from wordlane.quiddler.draws import unseen_cards
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.planning import best_play, expected_utility
from wordlane.quiddler.round import Pile, View
from wordlane.quiddler.solver import Subsets, sorted_by_points
from wordlane.words.everyday import everyday
from wordlane.words.keys import NO_WORD
from wordlane.words.vocabulary import Vocabulary

Level = Literal["easy", "medium", "hard"]
DEFAULT_LEVEL: Level = "hard"
_EASY_MAX_WORD_LENGTH = 4
# With a hand this small, `easy` tries twice and keeps the better play.
_EASY_MAX_CARDS_FOR_SECOND_TRY = 5
# `easy` and `medium` keep to everyday words if at least one word in this many is everyday.
_EVERYDAY_ONE_IN = 20


class Opponent:
    def __init__(self, level: Level, vocabulary: Vocabulary, odds: Odds | None = None) -> None:
        self._level, self._odds = level, odds
        self._vocabulary = vocabulary if level == "hard" else vocabulary.cached(_familiar_words)

    def draw(self, view: View) -> Pile:
        """Choose a pile.

        The top discard is taken only to be kept, or two computers could pass it back and forth.
        """
        assert view.top_discard
        cards, final = sorted(view.cards), bool(view.rivals)
        taken = [*cards, view.top_discard]
        unseen = unseen_cards([*taken, *view.seen], "cards, top_discard and seen")
        if self._level == "easy":
            best = _easy_play(taken, self._vocabulary)
            is_better = view.top_discard not in best.unused and (final or best.goes_out)
        else:
            bonus_values = self._bonus_values(view, len(cards))
            best, utility = best_play(taken, bonus_values, final, self._vocabulary)
            is_better = utility > expected_utility(
                cards, unseen, bonus_values, final, self._vocabulary
            )
        return "discard" if is_better and best.discard != view.top_discard else "stock"

    def play(self, view: View, may_call: bool = False) -> Hand:
        """Choose a discard, and lay words if they go out, the turn is final, or it may call."""
        final = bool(view.rivals)
        if self._level == "easy":
            best = _easy_play(view.cards, self._vocabulary)
        else:
            bonus_values = self._bonus_values(view, len(view.cards) - 1)
            best, _ = best_play(view.cards, bonus_values, final, self._vocabulary)
        return best if best.goes_out or final or may_call else play(view.cards, [], best.discard)

    def _bonus_values(self, view: View, size: int) -> BonusValues:
        if self._level != "hard":
            return NO_BONUSES
        return bonus_values_for(view, size, shipped_odds() if self._odds is None else self._odds)


def _familiar_words(vocabulary: Vocabulary) -> Vocabulary:
    """Restrict the vocabulary to inoffensive everyday words, unless it has very few of them."""
    plain = everyday(vocabulary)
    has_enough = _EVERYDAY_ONE_IN * len(plain.lexicon) >= len(vocabulary.lexicon)
    return replace(plain if has_enough else vocabulary, family_safe=True)


def _easy_play(cards: Sequence[str], vocabulary: Vocabulary) -> Hand:
    """Lay short words in random order until none is left.

    Like a beginner, this misses most ways to go out, but never overlooks a short word.
    """
    hand = Subsets(sorted_by_points(cards), vocabulary, must_discard=True)
    is_short = (hand.tiers < NO_WORD) & (hand.lengths() <= _EASY_MAX_WORD_LENGTH)
    words = np.flatnonzero(is_short[: hand.all]).tolist()
    chance = random.Random(" ".join(hand.cards))
    tries = []
    for _ in range(2 if len(cards) <= _EASY_MAX_CARDS_FOR_SECOND_TRY else 1):
        laid: list[int] = []
        for word in sorted(words, key=lambda _: chance.random()):
            if not word & sum(laid) and word + sum(laid) != hand.all:
                laid.append(word)
        tries.append(play(cards, *hand.laid(laid)))
    return max(tries, key=lambda each: (each.goes_out, each.net))
