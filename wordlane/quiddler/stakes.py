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
# By `odds_key`, how often each measure was reached.
Odds = dict[str, list[int]]
# Swings are whole numbers of this share of a point, so that they fit the solver's arrays.
UNITS_PER_POINT = 20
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
    waiting, top, measures = rivals - len(laid), max(laid, default=0), np.arange(_MEASURES)
    chances = np.pad(counts, (0, _MEASURES - len(counts))) / sum(counts)
    below = chances.cumsum() - chances
    # The chance that the seat wins with each measure, and that a rival does if the seat has less.
    wins = (measures > top) * below**waiting
    beaten_by = (measures > top) * waiting * chances * below ** max(waiting - 1, 0)
    losses = beaten_by[::-1].cumsum()[::-1] - beaten_by
    if laid.count(top) == 1:
        losses += (measures < top) * below[min(top, _MEASURES - 1)] ** waiting
    swings = wins - losses / max(rivals, 1)
    result: NDArray[np.int16] = np.rint(
        UNITS_PER_POINT * BONUS_POINTS * (swings - swings[0])
    ).astype(np.int16)
    return result
