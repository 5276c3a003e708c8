"""Computes the best play after each card that a hand might draw, all in one pass.

The card drawn is discarded, left over, or used in a word with some subset of the hand. The best use
of the rest of the hand does not depend on the card, so it is computed once for each subset. One
look-up then says which subsets make a word with each card.

A *gain* is measured against laying nothing, when every card is deducted. So a card that is laid
gains twice its points, and a discard gains them once. A subset that cannot be laid is `IMPOSSIBLE`.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import DECK, POINTS
from wordlane.quiddler.index import CARD_KEYS
from wordlane.quiddler.solver import IMPOSSIBLE, Subsets
from wordlane.support.errors import FieldError
from wordlane.words.keys import NO_WORD
from wordlane.words.subsets import best_less_one, best_within, totals

Gains = NDArray[np.int16]


def unseen_cards(known: Sequence[str], fields: str) -> Counter[str]:
    """Return the deck without the known cards. `fields` names their fields in an error."""
    unseen = DECK - Counter(known)
    if extra := Counter(known) - DECK:
        card = min(extra)
        fault = f"{card} is there {known.count(card)} times; a deck has {DECK[card]}"
    elif not unseen:
        fault = "every card of the deck is there, which leaves none to draw"
    else:
        return unseen
    raise FieldError(f"among {fields}, {fault}")


def where_possible(possible: NDArray[np.bool_], gains: Gains) -> Gains:
    return np.where(possible, gains, np.int16(IMPOSSIBLE))


def words_with(hand: Subsets, draws: Sequence[str]) -> NDArray[np.bool_]:
    """Flag, for each possible draw, the subsets of the hand that make a word with it."""
    keys = np.array([CARD_KEYS[card] for card in draws], np.uint64)[:, None] + hand.keys
    is_word = hand.finder.tiers(keys) < NO_WORD
    is_word[:, 0] = False  # one card alone is never a word
    return is_word


class Draws:
    def __init__(self, cards: Sequence[str], draws: Sequence[str], unit: int = 1) -> None:
        """Gains are scaled by `unit`, so that fractions of a point can be integers."""
        self._points = [unit * POINTS[card] for card in cards]
        self._drawn = unit * np.array([POINTS[card] for card in draws])
        self.of_cards: Gains = (2 * totals(self._points)).astype(np.int16)

    def best(self, alone: Gains, word: Gains, beside: Gains, go_out: bool) -> NDArray[np.int64]:
        """Compute the best gain for each draw. With `go_out`, it is negative if that is impossible.

        Each array gives the gain of every subset in one role:

        - `alone`: it is all that is laid, and the card drawn is not laid.
        - `word`: it makes a word with the card drawn. This array has a row for each draw.
        - `beside`: it makes the other words, laid beside that word.
        """
        if not go_out:
            alone, beside = best_within(alone), best_within(beside)
        rest = best_less_one(beside, self._points)[::-1]
        best: NDArray[np.int64] = np.maximum((word + rest).max(axis=1) + self._drawn, alone[-1])
        if not go_out:  # the card may be left over
            after_discard = max(
                alone.item(~(1 << place)) + own for place, own in enumerate(self._points)
            )
            np.maximum(best, after_discard - self._drawn, out=best)
        return best
