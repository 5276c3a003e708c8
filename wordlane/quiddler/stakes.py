"""What the bonuses are worth to a seat, for each length of its longest word and count of its words.

A bonus's *swing* is the points that the seat expects from it, less those that an average rival
does. It is exact against rivals who have laid down. For the rest, `odds.json` has how often each
length and count was laid on a final turn, in self-play.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.game import BONUS_POINTS, BONUSES, Bonus, bonuses_in_play
from wordlane.quiddler.round import View

ODDS_FILE = Path(__file__).with_name("odds.json")
# By `odds_key`, how often each *measure* was reached: a count of words, or a longest word's length.
Odds = dict[str, list[int]]
# Swings are whole numbers of these units, so that they fit the solver's integer arrays.
UNITS_PER_POINT = 20
# From 0 up to the letters of a hand, and its draw, of two-letter cards alone.
_MEASURES = 2 * (MAX_HAND + 1) + 1


class Stakes(NamedTuple):
    """Swings, by the measure. They never fall, and laying nothing is 0."""

    most_words: NDArray[np.int16]
    longest_word: NDArray[np.int16]


NO_STAKES = Stakes(*np.zeros((2, _MEASURES), np.int16))


@cache
def shipped_odds() -> Odds:
    odds: Odds = json.loads(ODDS_FILE.read_bytes())
    return odds


def odds_key(bonus: Bonus, in_play: Sequence[Bonus], size: int) -> str:
    return f"{bonus} {'alone' if len(in_play) == 1 else 'of both'}, {size} cards"


def stakes_of(view: View, size: int, odds: Odds) -> Stakes:
    in_play = bonuses_in_play(view.players, view.bonuses)
    swings = {
        bonus: _swings(
            [BONUSES[bonus](list(filter(None, words))) for words in view.rivals],
            view.players - 1,
            odds.get(odds_key(bonus, in_play, size), [1] * (size + 1)),
        )
        for bonus in in_play
    }
    return Stakes(*(swings.get(bonus, NO_STAKES.most_words) for bonus in BONUSES))


def _swings(laid: list[int], rivals: int, counts: list[int]) -> NDArray[np.int16]:
    """One bonus's swing for each measure that the seat may reach.

    `laid` has the measures of the rivals who have laid down. Each other rival reaches a measure
    as often as `counts` says.
    """
    waiting, top, measures = rivals - len(laid), max(laid, default=0), np.arange(_MEASURES)
    chances = np.pad(counts, (0, _MEASURES - len(counts))) / sum(counts)
    below = chances.cumsum() - chances
    # For each measure, the chance that the seat wins with it, and that a waiting rival does.
    wins = np.where(measures > top, below**waiting, 0)
    rival_wins = np.where(measures > top, waiting * chances * below ** max(waiting - 1, 0), 0)
    # The seat loses to a rival who wins with more than it has.
    losses = rival_wins[::-1].cumsum()[::-1] - rival_wins
    if laid.count(top) == 1:  # or to the sole leader so far, if no waiting rival catches up
        losses += np.where(measures < top, below[min(top, _MEASURES - 1)] ** waiting, 0)
    swings = wins - losses / max(rivals, 1)
    result: NDArray[np.int16] = np.rint(
        UNITS_PER_POINT * BONUS_POINTS * (swings - swings[0])
    ).astype(np.int16)
    return result
