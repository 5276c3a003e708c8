"""The one function by which all readings of a file are compared."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordlane.competition.entrants import entrant_key
from wordlane.reading import weights
from wordlane.reading.limits import MAX_LINE
from wordlane.reading.messages import names
from wordlane.reading.messages.layout import Record
from wordlane.reading.words.strategy import Strategy


class _Game(NamedTuple):
    letters: float
    frames: set[int]
    factor: float


def score(records: Iterable[Record], strategy: Strategy, min_likeness: float) -> float:
    """Sum, over the authors, how like a name theirs is times the letters that their games spell."""
    strategy.budget.check()
    games: dict[str | int, list[_Game]] = {}
    seen = set()
    for record in records:
        letters, frames = (0, set()) if record.is_heading else letters_in(record, strategy)
        if letters <= 0:
            continue
        text = (record.text, *record.frames)
        factor = max(names.likeness(record.author), min_likeness if record.author else 0)
        factor *= weights.COPIED_GAME if text in seen else 1
        seen.add(text)
        authors_games = games.setdefault(entrant_key(record.author) or record.row, [])
        # A game may be sent in several messages.
        if authors_games and frames and frames.isdisjoint(authors_games[-1].frames):
            earlier = authors_games.pop()
            letters, frames, factor = (
                earlier.letters + letters,
                earlier.frames | frames,
                earlier.factor,
            )
        authors_games.append(_Game(letters, frames, factor))
    values = (
        [x.letters**weights.WHOLE_GAME * x.factor for x in authors_games]
        for authors_games in games.values()
    )
    return sum(
        max(authors_games) + weights.FURTHER_GAME * (sum(authors_games) - max(authors_games))
        for authors_games in values
    )


def letters_in(record: Record, strategy: Strategy) -> tuple[float, set[int]]:
    """Return the letters that count for a record, and the frames that its running text plays."""
    letters = 0.0
    for reader, text in zip(strategy.readers, record.frames, strict=False):
        if (cell := reader.read(text)).real:
            letters += cell.spelled if cell.telling else 0
            letters += weights.STRAY_LETTER * cell.strays - weights.WASTED_LETTER * cell.wasted
    best: Counter[int] = Counter()
    strays = 0
    for line in record.text.split("\n")[:MAX_LINE]:
        frames, real = strategy.line(line)
        if frames:
            best |= frames
        elif not line.endswith(":"):  # otherwise the rest of a header would count as wrong words
            strays += real
    room = max(0, strategy.letters - best.total())
    return letters + best.total() + weights.STRAY_LETTER * min(strays, room), set(best)
