"""What a hand is worth after each card that it might draw, all in one pass.

The card drawn is discarded, or is left over, or is in a word with some subset of the hand. What the
rest of the hand can make, with a discard, does not depend on the card: so it is worked out once for
each subset, and one look-up says which subsets each card makes a word of.

A *worth* counts from laying nothing, so a card that is laid is worth twice its points, and a
discard once. What cannot be laid is worth `HOPELESS`.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import DECK, POINTS
from wordlane.quiddler.index import CARD_KEYS
from wordlane.quiddler.solver import HOPELESS, Subsets
from wordlane.support.errors import FieldError
from wordlane.words.keys import NO_WORD
from wordlane.words.subsets import best_less_one, best_within, totals

Worths = NDArray[np.int16]


def unseen_cards(known: Sequence[str], fields: str) -> Counter[str]:
    """The deck less the cards whose place is known. `fields` names those in an error."""
    unseen = DECK - Counter(known)
    if extra := Counter(known) - DECK:
        card = min(extra)
        fault = f"{card} is there {known.count(card)} times; a deck has {DECK[card]}"
    elif not unseen:
        fault = "every card of the deck is there, which leaves none to draw"
    else:
        return unseen
    raise FieldError(f"among {fields}, {fault}")


def where_possible(possible: NDArray[np.bool_], worths: Worths) -> Worths:
    return np.where(possible, worths, np.int16(HOPELESS))


def words_with(hand: Subsets, draws: Sequence[str]) -> NDArray[np.bool_]:
    """For each draw, which of the hand's subsets it makes a word of."""
    keys = np.array([CARD_KEYS[card] for card in draws], np.uint64)[:, None] + hand.keys
    is_word = hand.finder.tiers(keys) < NO_WORD
    is_word[:, 0] = False  # one card alone is never a word
    return is_word


class Draws:
    def __init__(self, cards: Sequence[str], draws: Sequence[str], unit: int = 1) -> None:
        """`unit` is the worth of one point."""
        self._points = [unit * POINTS[card] for card in cards]
        self._drawn = unit * np.array([POINTS[card] for card in draws])
        self.of_cards: Worths = (2 * totals(self._points)).astype(np.int16)

    def best(self, alone: Worths, word: Worths, beside: Worths, go_out: bool) -> NDArray[np.int64]:
        """For each draw, the most that the hand is worth. It is below 0 if it cannot `go_out`.

        Each array gives every subset's worth in one role:
        - `alone`: as all that is laid, when the card drawn is not laid.
        - `word`: as the rest of a word that holds the card drawn. It has a row for each draw.
        - `beside`: as the other words, laid beside that word.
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
