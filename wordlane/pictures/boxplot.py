"""The box plot of Quiddler value by word length."""

from wordlane.pictures.rendering import render
from wordlane.quiddler.stats import Stats
from wordlane.quiddler.value import Supply

_TICK = 10


def boxplot_svg(stats: Stats, max_cards: int, supply: Supply) -> str:
    """Lengths beyond the last playable one share a row."""
    rows = stats.by_length
    longest = max((row.length for row in rows if row.playable), default=0)
    top = max((row.max for row in rows), default=0)
    return render(
        "boxplot.svg",
        rows=[row for row in rows if row.length <= longest],
        unplayable=[row.length for row in rows if row.length > longest],
        ticks=range(0, top + _TICK + 1, _TICK),
        lexicon=stats.lexicon,
        max_cards=max_cards,
        supply=supply,
    )
