"""Estimates what the two bonuses are worth to a player.

Each bonus is won by a *measure*: the number of words, or the length of the longest. Its *margin* is
the points that the player expects from it, minus those that an average rival expects. That is exact
against rivals who have already played their cards. For the others, `odds.json` records how often
each measure was reached on a final turn in self-play.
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
# Margins are whole numbers of these units, so that they fit the solver's integer arrays.
UNITS_PER_POINT = 20
# The largest measure is the length of a word made of eleven two-letter cards.
_MEASURE_COUNT = 2 * (MAX_HAND + 1) + 1


class BonusValues(NamedTuple):
    """Each bonus's margin, indexed by its measure. They start at 0 and never decrease."""

    most_words: NDArray[np.int16]
    longest_word: NDArray[np.int16]


NO_BONUSES = BonusValues(*np.zeros((2, _MEASURE_COUNT), np.int16))


@cache
def shipped_odds() -> Odds:
    odds: Odds = json.loads(ODDS_FILE.read_bytes())
    return odds


def odds_key(bonus: Bonus, in_play: Sequence[Bonus], hand_size: int) -> str:
    """Return the key in `odds.json`. Players play differently for one bonus than for two."""
    return f"{bonus} {'alone' if len(in_play) == 1 else 'of both'}, {hand_size} cards"


def bonus_values_for(view: View, hand_size: int, odds: Odds) -> BonusValues:
    in_play = bonuses_in_play(view.players, view.bonuses)
    equal_odds = [1] * (hand_size + 1)
    margins = {
        bonus: _margins(
            [BONUSES[bonus](list(filter(None, words))) for words in view.rivals],
            view.players - 1,
            odds.get(odds_key(bonus, in_play, hand_size), equal_odds),
        )
        for bonus in in_play
    }
    return BonusValues(*(margins.get(bonus, NO_BONUSES.most_words) for bonus in BONUSES))


def _margins(laid: list[int], rivals: int, counts: list[int]) -> NDArray[np.int16]:
    """Compute one bonus's margin for each measure that the player may reach.

    `laid` has the measures of the rivals who have laid down. `counts` says how often each of the
    other rivals reaches each measure.
    """
    waiting, top, measures = rivals - len(laid), max(laid, default=0), np.arange(_MEASURE_COUNT)
    chances = np.pad(counts, (0, _MEASURE_COUNT - len(counts))) / sum(counts)
    rival_is_lower = chances.cumsum() - chances
    # For each measure, the chance that the player wins with it, and that a waiting rival does.
    wins = np.where(measures > top, rival_is_lower**waiting, 0)
    rival_wins = np.where(
        measures > top, waiting * chances * rival_is_lower ** max(waiting - 1, 0), 0
    )
    # The chance of losing is the sum of `rival_wins` over all greater measures.
    losses = rival_wins[::-1].cumsum()[::-1] - rival_wins
    if laid.count(top) == 1:  # or to the sole leader so far, if no waiting rival catches up
        losses += np.where(
            measures < top, rival_is_lower[min(top, _MEASURE_COUNT - 1)] ** waiting, 0
        )
    margins = wins - losses / max(rivals, 1)
    result: NDArray[np.int16] = np.rint(
        UNITS_PER_POINT * BONUS_POINTS * (margins - margins[0])
    ).astype(np.int16)
    return result
