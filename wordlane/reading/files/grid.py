"""What every file format is turned into: sheets, each with grids of cells and perhaps text."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import NamedTuple

from wordlane.competition.entry import MAX_ENTRIES
from wordlane.competition.results import ResultWarning
from wordlane.support.errors import InputError

# Leaves room for titles, headers and sums. The entries themselves are counted later.
MAX_ROWS = MAX_ENTRIES + 1_000
TOO_MANY = f"the file has more than {MAX_ENTRIES:,} entries or rows; split it"
MAX_COLUMNS = 500
_MAX_TRANSPOSED_CELLS = 2_000_000
# A sample is a sheet's first and last blocks of rows, and a few blocks between them.
_SAMPLE_BLOCKS, _BLOCK_ROWS, _MIN_BLOCK_ROWS = 4, 30, 5
_SAMPLE_CHARACTERS = 100_000

# A row's number, as a spreadsheet shows it, and its cells.
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    """An immutable table. Each call of `rows` yields fresh copies of its non-empty rows."""

    rows: Callable[[], Iterator[Row]]
    separator: str | None = None  # between the cells, if the file is text

    @classmethod
    def of(cls, rows: Iterable[tuple[int, Sequence[str]]]) -> "Grid":
        frozen = tuple((number, tuple(cells)) for number, cells in rows)
        return cls(lambda: ((number, list(cells)) for number, cells in frozen))

    def sample(self) -> list[Row]:
        """Return all of a small grid, or evenly spaced blocks of rows from a large one."""
        rows = self.rows()
        spaced: list[list[Row]] = []
        last: deque[list[Row]] = deque(maxlen=2)
        count, step = 0, 1
        # Quoting that is invalid with this separator may be valid with another.
        with suppress(InputError):
            while True:
                block: list[Row] = []
                last.append(block)
                if count % step == 0:
                    spaced.append(block)
                block.extend(islice(rows, _BLOCK_ROWS))
                if len(block) < _BLOCK_ROWS:
                    break
                if len(spaced) > _SAMPLE_BLOCKS:
                    spaced, step = spaced[::2], 2 * step
                count += 1
        blocks = spaced + [each for each in last if all(each is not other for other in spaced)]
        budget = _SAMPLE_CHARACTERS // len(blocks)
        sampled = (row for block in blocks for row in _truncated(block, budget))
        return sorted(sampled, key=lambda row: row[0])

    def is_split(self, cells: list[str], width: int) -> bool:
        """Return whether a row runs past its headers, as when a separator was not quoted."""
        return len(cells) > width and bool(self.separator and "".join(cells[width:]).strip())

    def split_row_error(self, width: int) -> InputError:
        return InputError(
            f"the row has more cells than its {width} headers;"
            f" put quotation marks around a cell that holds {self.separator!r}"
        )

    def transposed(self) -> "Grid":
        """Transpose the grid, for a sheet that has an entrant in each column."""
        rows = [cells for _, cells in islice(self.rows(), MAX_COLUMNS)]
        height = _MAX_TRANSPOSED_CELLS // max(map(len, rows), default=1)
        columns = enumerate(zip_longest(*rows[:height], fillvalue=""), 1)
        stripped = ((number, list(map(str.strip, cells))) for number, cells in columns)
        return Grid.of((number, cells) for number, cells in stripped if any(cells))

    def stack_column_bands(self, width: int) -> "Grid":
        """Stack each band of `width` columns under the last, for score cards side by side."""
        rows = list(islice(self.rows(), MAX_COLUMNS))
        bands = range(0, min(max(len(cells) for _, cells in rows), MAX_COLUMNS), width)
        height, _ = rows[-1]
        return Grid.of(
            (count * height + number, cells[start : start + width])
            for count, start in enumerate(bands)
            for number, cells in rows
            if any(cells[start : start + width])
        )


class Sheet(NamedTuple):
    """A workbook's tab, a file in a zip, a mail's attachment, or a whole file."""

    name: str | None
    # Each way to read it as a table. Mail and JSON are given a row of headers, numbered 0.
    grids: tuple[Grid, ...]
    text: str = ""  # if it may be a thread of messages
    is_legacy: bool = False  # it is not Unicode, and nobody named its encoding
    size: int = 0  # the characters that a workbook's tab unpacked to
    warnings: tuple[ResultWarning, ...] = ()
    # For an attachment: its mail's sender, time and row.
    sender: str = ""
    sent: str = ""
    row: int = 0


def cell_at(cells: Sequence[str], index: int) -> str:
    return cells[index].strip() if index < len(cells) else ""


def _truncated(rows: list[Row], characters: int) -> Iterator[Row]:
    """Limit the work that a very wide or wordy sheet can cause."""
    for count, (number, cells) in enumerate(rows):
        if characters < 0 and count >= _MIN_BLOCK_ROWS:
            return
        characters -= len(cells) + sum(map(len, cells))
        yield number, cells[:MAX_COLUMNS]
