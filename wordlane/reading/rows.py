"""Rows' numbers where a competition has several files."""

from typing import Self

from wordlane.support.errors import quoted


class RowInFile(int):
    """It sorts as the files were sent, and messages show it as `4 of 'late.txt'`."""

    file: str
    own: int

    def __new__(cls, overall: int, file: str, own: int) -> Self:
        row = super().__new__(cls, overall)
        row.file, row.own = file, own
        return row

    def __str__(self) -> str:
        return f"{self.own} of {quoted(self.file)}"


def file_of(row: int) -> str | None:
    return row.file if isinstance(row, RowInFile) else None


def own_number(row: int) -> int:
    """As its own file numbers it."""
    return row.own if isinstance(row, RowInFile) else row
