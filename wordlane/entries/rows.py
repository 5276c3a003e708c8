"""A CSV text's rows, numbered as a spreadsheet numbers them."""

import csv
import re
from collections.abc import Iterator

from wordlane.errors import InputError

SEPARATORS = ",;\t"
# A little more than a spreadsheet holds.
_MAX_LINES = 1_100_000
_MAX_ROW_LENGTH = 100_000

Row = tuple[int, list[str]]


def unwrap(text: str) -> tuple[str, str]:
    """The table less Excel's `sep=;` line and empty rows at the end, and its likely separators."""
    hint = re.match(r'(?i)"?sep=([^\n])"?[,;\t ]*\n', text)
    end = text.find("\n", len(text.rstrip(SEPARATORS + " \n")))
    text = text[hint.end() if hint else 0 : end if end >= 0 else None]
    if text.count("\n") > _MAX_LINES:
        raise InputError(f"the file has more than {_MAX_LINES:,} lines; delete its empty rows")
    return text, hint[1] if hint and hint[1] not in '" ' else SEPARATORS


def read_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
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
            yield lines.row, cells


class _Lines:
    """Feeds the CSV reader, keeping the lines of the row it is on."""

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
