"""Converts totals to ranks."""

from collections.abc import Iterable


def ranks(totals: Iterable[int]) -> dict[int, int]:
    """Map each total to its rank, highest first. Ties share a rank: 1, 2, 2, 4."""
    rank_of: dict[int, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        rank_of.setdefault(total, place)
    return rank_of
