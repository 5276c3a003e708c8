"""Computer opponents. They are given a seat's `View`, and so can know nothing else."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from wordlane.quiddler.draws import unseen_cards
from wordlane.quiddler.hand import Hand, play
from wordlane.quiddler.planning import best_play, expected_merit
from wordlane.quiddler.round import Pile, View
from wordlane.quiddler.solver import Subsets, in_order
from wordlane.quiddler.stakes import NO_STAKES, Odds, Stakes, shipped_odds, stakes_of
from wordlane.words.everyday import everyday
from wordlane.words.keys import NO_WORD
from wordlane.words.vocabulary import Vocabulary

Level = Literal["easy", "medium", "hard"]
DEFAULT_LEVEL: Level = "hard"
_BEGINNERS_LONGEST_WORD = 4
# With a hand this small, `easy` tries twice and keeps the better play.
_MOST_CARDS_FOR_SECOND_TRY = 5
# `easy` and `medium` keep to everyday words if at least one word in this many is everyday.
_EVERYDAY_ONE_IN = 20


class Opponent:
    def __init__(self, level: Level, vocabulary: Vocabulary, odds: Odds | None = None) -> None:
        self._level, self._odds = level, odds
        self._vocabulary = vocabulary if level == "hard" else vocabulary.cached(_familiar_words)

    def draw(self, view: View) -> Pile:
        """It takes the top discard only to keep it, so that two computers cannot pass one card
        back and forth."""
        assert view.top_discard
        cards, final = sorted(view.cards), bool(view.rivals)
        taken = [*cards, view.top_discard]
        unseen = unseen_cards([*taken, *view.seen], "cards, top_discard and seen")
        if self._level == "easy":
            best = _beginners_play(taken, self._vocabulary)
            is_better = view.top_discard not in best.unused and (final or best.goes_out)
        else:
            stakes = self._stakes(view, len(cards))
            best, merit = best_play(taken, stakes, final, self._vocabulary)
            is_better = merit > expected_merit(cards, unseen, stakes, final, self._vocabulary)
        return "discard" if is_better and best.discard != view.top_discard else "stock"

    def play(self, view: View, may_call: bool = False) -> Hand:
        """Nothing is laid unless it goes out, or the turn is final, or it may call the round."""
        final = bool(view.rivals)
        if self._level == "easy":
            best = _beginners_play(view.cards, self._vocabulary)
        else:
            stakes = self._stakes(view, len(view.cards) - 1)
            best, _ = best_play(view.cards, stakes, final, self._vocabulary)
        return best if best.goes_out or final or may_call else play(view.cards, [], best.discard)

    def _stakes(self, view: View, size: int) -> Stakes:
        if self._level != "hard":
            return NO_STAKES
        return stakes_of(view, size, shipped_odds() if self._odds is None else self._odds)


def _familiar_words(vocabulary: Vocabulary) -> Vocabulary:
    """Inoffensive everyday words. A list that has few, as in another language, is used whole."""
    plain = everyday(vocabulary)
    has_enough = _EVERYDAY_ONE_IN * len(plain.lexicon) >= len(vocabulary.lexicon)
    return replace(plain if has_enough else vocabulary, family_safe=True)


def _beginners_play(cards: Sequence[str], vocabulary: Vocabulary) -> Hand:
    """Lays the first short word that it notices, then looks at what is left, and so on. So it
    misses most ways to go out, but never leaves a short word lying in its hand."""
    hand = Subsets(in_order(cards), vocabulary, must_discard=True)
    is_short = (hand.tiers < NO_WORD) & (hand.lengths() <= _BEGINNERS_LONGEST_WORD)
    words = np.flatnonzero(is_short[: hand.all]).tolist()
    noticing = random.Random(" ".join(hand.cards))
    tries = []
    for _ in range(2 if len(cards) <= _MOST_CARDS_FOR_SECOND_TRY else 1):
        laid: list[int] = []
        for word in sorted(words, key=lambda _: noticing.random()):
            if not word & sum(laid) and word + sum(laid) != hand.all:
                laid.append(word)
        tries.append(play(cards, *hand.laid(laid)))
    return max(tries, key=lambda each: (each.goes_out, each.net))
