"""A grid of cells, and the sample of it that proposals are scored on."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.support.errors import InputError

# A row's number, as a spreadsheet shows it, and its cells.
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    rows: Callable[[], Iterator[Row]]  # those that are not empty
    # What parts the cells of a text file, and so splits a cell that is not quoted.
    separator: str | None = None

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Grid":
        held = list(rows)
        return cls(lambda: iter(held))

    def sample(self) -> list[Row]:
        """All of an ordinary sheet. Of a large one, stretches of rows from its start to its end."""
        rows = self.rows()
        spread: list[list[Row]] = []
        last: deque[list[Row]] = deque(maxlen=2)
        count, step = 0, 1
        # Quotes that are wrong for one separator may be right for another.
        with suppress(InputError):
            while True:
                stretch: list[Row] = []
                last.append(stretch)
                if count % step == 0:
                    spread.append(stretch)
                stretch.extend(islice(rows, weights.STRETCH_ROWS))
                if len(stretch) < weights.STRETCH_ROWS:
                    break
                if len(spread) > weights.STRETCHES:
                    spread, step = spread[::2], 2 * step
                count += 1
        stretches = spread + [each for each in last if all(each is not other for other in spread)]
        budget = weights.SAMPLE_CHARACTERS // len(stretches)
        sampled = (row for stretch in stretches for row in _within(stretch, budget))
        return sorted(sampled, key=lambda row: row[0])

    def is_split(self, cells: list[str], width: int) -> bool:
        """Whether a row runs past its headers, as when a cell holds an unquoted separator."""
        return len(cells) > width and bool(self.separator and "".join(cells[width:]).strip())

    def split_row_error(self, width: int) -> InputError:
        return InputError(
            f"the row has more cells than its {width} headers;"
            f" put quotation marks around a cell that holds {self.separator!r}"
        )

    def turned(self) -> "Grid":
        """With its columns as rows, for a sheet that has an entrant in each column."""
        rows = [cells for _, cells in islice(self.rows(), weights.MOST_COLUMNS)]
        places = range(min(max(map(len, rows), default=0), weights.MOST_COLUMNS))
        columns = ([cell_at(cells, place) for cells in rows] for place in places)
        return Grid.of((number, cells) for number, cells in enumerate(columns, 1) if any(cells))

    def unfolded(self, width: int) -> "Grid":
        """With each band of so many columns under the last, for score cards side by side."""
        rows = list(islice(self.rows(), weights.MOST_COLUMNS))
        bands = range(0, min(max(len(cells) for _, cells in rows), weights.MOST_COLUMNS), width)
        height, _ = rows[-1]
        return Grid.of(
            (count * height + number, cells[start : start + width])
            for count, start in enumerate(bands)
            for number, cells in rows
            if any(cells[start : start + width])
        )


class Sheet(NamedTuple):
    """A workbook's tab, a file in a zip, or a whole file."""

    name: str | None
    # The ways that it may be a table, and its text if it may be a thread.
    grids: Sequence[Grid]
    text: str = ""
    # It is not Unicode, and nobody said which code page it is in.
    is_legacy: bool = False
    # The characters that a workbook's sheet unpacked to.
    size: int = 0


def cell_at(cells: list[str], place: int) -> str:
    return cells[place].strip() if place < len(cells) else ""


def _within(rows: list[Row], characters: int) -> Iterator[Row]:
    """Bounds the work that a very wide or wordy sheet can make."""
    for count, (number, cells) in enumerate(rows):
        if characters < 0 and count >= weights.LEAST_STRETCH_ROWS:
            return
        characters -= len(cells) + sum(map(len, cells))
        yield number, cells[: weights.MOST_COLUMNS]
