"""The solitaire solver in process, on dealt puzzles and on the slowest piles that we could find."""

import time
from itertools import combinations
from statistics import median
from typing import Any

import wordlane
from benchmarks.common import REPEATS, table, verdict

# Found by hill climbing on the solver's time. Common letters make the most words.
SLOWEST_PILES = ["sa", "to", "ni", "de", "le", "pa", "ne", "cs"]
LETTERS = "abcdefghijklmnop"


def milliseconds(**fields: Any) -> float:
    started = time.perf_counter()
    wordlane.solve_solitaire(**fields)
    return 1000 * (time.perf_counter() - started)


def run() -> None:
    milliseconds(seed="builds-the-index")
    dealt = [milliseconds(seed=f"bench-{number}") for number in range(200)]
    slowest = median(milliseconds(piles=map(list, SLOWEST_PILES)) for _ in range(REPEATS))
    allow = ["".join(cards) for size in (2, 3, 5) for cards in combinations(LETTERS, size)]
    piles = [list(LETTERS[start : start + 2]) for start in range(0, len(LETTERS), 2)]
    allowed = median(milliseconds(piles=piles, allow=allow) for _ in range(REPEATS))
    rows = [
        ("The median of 200 dealt puzzles", median(dealt), 50),
        ("The slowest of those", max(dealt), 2000),
        ("The slowest piles found", slowest, 2000),
        ("Every set of 2, 3 or 5 cards in `allow`", allowed, 2000),
    ]
    table(
        ["Solitaire", "ms", "Target"],
        [(name, f"{ms:.0f}", verdict(ms, target, at_most=True)) for name, ms, target in rows],
    )
