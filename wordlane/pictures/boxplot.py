"""Draws the box plot of Quiddler value by word length."""

from wordlane.pictures.rendering import Picture
from wordlane.quiddler.stats import Stats
from wordlane.quiddler.value import Supply
from wordlane.words.vocabulary import Vocabulary

_TICK = 10


def boxplot_picture(
    stats: Stats, max_cards: int, supply: Supply, title: str | None, vocabulary: Vocabulary
) -> Picture:
    """Draw a box for each word length. Lengths too long to play share one row."""
    rows = stats.by_length
    longest = max((row.length for row in rows if row.playable), default=0)
    top = max((row.max for row in rows), default=0)
    values = {
        "rows": [row for row in rows if row.length <= longest],
        "unplayable": [row.length for row in rows if row.length > longest],
        "ticks": range(0, top + _TICK + 1, _TICK),
        "max_cards": max_cards,
        "supply": supply,
    }
    return Picture("boxplot", vocabulary, values, title)
