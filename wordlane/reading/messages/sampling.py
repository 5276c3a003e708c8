"""Makes sure that the sample of a long chat includes its entries, which may be very few."""

import heapq
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Row
from wordlane.reading.limits import MAX_LINE, SAMPLE_CELLS
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError

_STRETCHES, _STRETCH_LINES, _LINES_AROUND = 4, 300, 12
_Key = TypeVar("_Key")


def with_likely_entries(sample: list[Row], grid: Grid, strategy: Strategy) -> list[Row]:
    if _is_mostly_played([" ".join(cells) for _, cells in sample], strategy):
        return sample
    with suppress(InputError):  # the fault is reported when the rows are read
        rows = _likeliest(((row, " ".join(row[1])) for row in grid.rows()), strategy)
        return sorted((dict(rows) | dict(sample)).items())
    return sample


def sample_of_lines(lines: Sequence[str], strategy: Strategy) -> list[str]:
    """Return all of a short text. Of a long one, return stretches and the likeliest entries."""
    step = max(_STRETCH_LINES, (len(lines) - _STRETCH_LINES) // _STRETCHES)
    chosen = {n + offset for n in range(0, len(lines), step) for offset in range(_STRETCH_LINES)}
    if not _is_mostly_played([lines[n] for n in chosen if n < len(lines)], strategy):
        around = range(-_LINES_AROUND, _LINES_AROUND)
        chosen |= {n + offset for n in _likeliest(enumerate(lines), strategy) for offset in around}
    return [lines[n][:MAX_LINE] for n in sorted(chosen) if 0 <= n < len(lines)]


def _merit(text: str, strategy: Strategy) -> float:
    """Count the letters that the tiles spell, less a part of those that they do not."""
    strategy.budget.check()
    words = strategy.words_of(text[:MAX_LINE])
    return strategy.letters_spelled(set(words)) - weights.WASTED_LETTER * len("".join(words))


def _is_mostly_played(texts: Sequence[str], strategy: Strategy) -> bool:
    played = sum(_merit(text, strategy) > weights.SHORT_WORD for text in texts)
    return played >= weights.FEW_SHARE * len(texts)


def _likeliest(texts: Iterable[tuple[_Key, str]], strategy: Strategy) -> list[_Key]:
    best = heapq.nlargest(SAMPLE_CELLS, texts, key=lambda each: _merit(each[1], strategy))
    return [key for key, _ in best]
