"""A grid of cells, and the sample of it that decides its columns' roles."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from wordlane.entries.results import Caution
from wordlane.errors import InputError

# A row's number, as a spreadsheet shows it, and its cells.
Row = tuple[int, list[str]]
_HEAD_ROWS = 40
_SPREAD_ROWS = 50
# Bounds the work that a very wide or wordy sheet can make.
_SAMPLE_CHARACTERS = 60_000


@dataclass(frozen=True)
class Grid:
    rows: Callable[[], Iterator[Row]]  # those that are not empty
    # What parts the cells of a text file, and so splits a cell that is not quoted.
    separator: str | None = None
    sheet: str | None = None
    warnings: tuple[Caution, ...] = ()

    def head(self) -> list[Row]:
        rows: list[Row] = []
        # Quotes that are wrong for one separator may be right for another.
        with suppress(InputError):
            rows.extend(_within_budget(self.rows(), _HEAD_ROWS))
        return rows

    def sample(self) -> list[Row]:
        """The head, and rows spread evenly over the rest."""
        rows = self.rows()
        head = list(_within_budget(rows, _HEAD_ROWS))
        spread: list[Row] = []
        step = 1
        for count, row in enumerate(rows):
            if count % step == 0:
                spread.append(row)
                if len(spread) > 2 * _SPREAD_ROWS:
                    spread, step = spread[::2], 2 * step
        return [*head, *_within_budget(iter(spread), len(spread))]

    def turned(self) -> "Grid":
        """With the head's columns as rows, for a sheet that has an entrant in each column."""
        head = [cells for _, cells in self.head()]
        columns = [
            (place + 1, [cell_at(cells, place) for cells in head])
            for place in range(max(map(len, head), default=0))
        ]
        detail = "Each column was read as an entry. If it is not one, give each entry a row."
        rows = [row for row in columns if any(row[1])]
        return Grid(lambda: iter(rows), None, self.sheet, (Caution("doubtful_column", detail),))


def cell_at(cells: list[str], place: int) -> str:
    return cells[place].strip() if place < len(cells) else ""


def _within_budget(rows: Iterator[Row], most: int) -> Iterator[Row]:
    characters = 0
    for count, row in enumerate(rows, 1):
        yield row
        characters += len(row[1]) + sum(map(len, row[1]))
        if count >= most or (characters > _SAMPLE_CHARACTERS and count > 2):
            return
