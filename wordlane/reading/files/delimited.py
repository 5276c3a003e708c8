"""CSV text as a grid, with its rows numbered as a spreadsheet numbers them."""

import csv
import re
from collections.abc import Iterator
from functools import partial

from wordlane.reading.files.grid import MAX_ROWS, TOO_MANY, Grid, Row
from wordlane.support.errors import InputError

_SEPARATORS = ",;\t|"
_QUOTED_CELL = re.compile(rf'(?<![^{_SEPARATORS}\n])"(?:[^"\n]|"")*+"(?![^{_SEPARATORS}\n])')
# A little more than a spreadsheet holds.
_MAX_LINES = 1_100_000
_MAX_ROW_LENGTH = 100_000
_SNIFFED_CHARACTERS = 5_000


def text_grids(text: str) -> tuple[Grid, ...]:
    """Return a grid for each separator that the text uses, or for the one named by `sep=;`."""
    hint = re.match(r'(?i)"?sep=([^\n" ])"?[,;\t ]*\n', text)
    end = text.find("\n", len(text.rstrip(_SEPARATORS + " \n")))
    text = text[hint.end() if hint else 0 : end if end >= 0 else None]
    if text.count("\n") > _MAX_LINES:
        raise InputError(f"the file has more than {_MAX_LINES:,} lines; delete its empty rows")
    unquoted = _QUOTED_CELL.sub("", text[:_SNIFFED_CHARACTERS])
    likely = hint[1] if hint else [each for each in _SEPARATORS if each in unquoted] or ","
    return tuple(Grid(partial(read_rows, text, separator), separator) for separator in likely)


def read_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    count = 0
    lines = _Lines(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        lines.start_row()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # `"Al" Jones` harms no other cell, but an open quote swallows the rows after it.
            if len(lines.of_row) > 1 or lines.ended:
                raise InputError(
                    f'row {lines.row} opens a quotation mark (") that is not closed; remove it'
                ) from None
            cells = next(csv.reader(lines.of_row, delimiter=separator, skipinitialspace=True))
        if "".join(cells).strip():
            if (count := count + 1) > MAX_ROWS:
                raise InputError(TOO_MANY)
            yield lines.row, cells


class _Lines:
    """Feeds lines to the CSV reader, and remembers those of the current row."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._row_length = 0
        self.of_row: list[str] = []
        self.row = 0
        self.ended = False

    def start_row(self) -> None:
        self.row += 1
        self.of_row.clear()
        self._row_length = 0

    def __iter__(self) -> Iterator[str]:
        for match in re.finditer(r".*\n|.+", self._text):
            self.of_row.append(line := match[0])
            self._row_length += len(line)
            if self._row_length > _MAX_ROW_LENGTH:
                raise InputError(
                    f"row {self.row} has more than {_MAX_ROW_LENGTH:,} characters; shorten it, or"
                    ' look there for a quotation mark (") that is not closed'
                )
            yield line
        self.ended = True
