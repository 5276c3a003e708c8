"""Finds the highest-scoring hand of a given size that can all be laid, by branch and bound.

With unlimited cards, the best hand of each size follows from the best word of each size. That is
also an upper bound for one deck, and it rules out nearly every spelling. The rest are tried in
descending order of points per card, which gives a second bound.
"""

import numpy as np
from numpy.typing import NDArray

from wordlane.quiddler.cards import DECK
from wordlane.words.keys import Numbers

COPIES = np.array(list(DECK.values()), np.uint8)
_IMPOSSIBLE = -10_000


def best_hand(counts: NDArray[np.uint8], points: Numbers, size: int, one_deck: bool) -> list[int]:
    """Choose the spellings to lay. Each is a row of `counts` (copies of each card) and `points`."""
    sizes = counts.sum(axis=1, dtype=np.int16)
    best_value = 0
    best_rows: list[int] = []

    def search(rows: Numbers, supply: NDArray[np.uint8], room: int, laid: list[int]) -> None:
        nonlocal best_value, best_rows
        value = int(points[laid].sum())
        if not room:
            if value > best_value:
                best_value, best_rows = value, laid
            return
        rows = rows[sizes[rows] <= room]
        rows = rows[(counts[rows] <= supply).all(axis=1)]
        ceilings = _best_points_by_size(sizes[rows], points[rows], room)[room - sizes[rows]]
        # For each spelling, the most that the hand could be worth if it is laid next.
        bounds = value + points[rows] + ceilings
        while (promising := bounds > best_value).any():
            rows, bounds = rows[promising], bounds[promising]
            row = rows.item(0)
            if value + points.item(row) * room / sizes.item(row) <= best_value:
                return
            left = supply - counts[row] if one_deck else supply
            search(rows, left, room - sizes.item(row), [*laid, row])
            rows, bounds = rows[1:], bounds[1:]

    supply = COPIES if one_deck else np.full_like(COPIES, size)
    search(np.argsort(-points / sizes, kind="stable"), supply, size, [])
    return best_rows


def _best_points_by_size(sizes: Numbers, points: Numbers, max_size: int) -> Numbers:
    """Compute the best points for each hand size up to `max_size`, if cards never run out."""
    best = np.full(max_size + 1, _IMPOSSIBLE, np.int16)
    best[0] = 0
    np.maximum.at(best, sizes, points)
    for size in range(2, max_size + 1):
        best[size] = (best[: size + 1] + best[size::-1]).max()
    return best
