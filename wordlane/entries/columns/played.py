"""The columns that hold the words, however they were found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from wordlane.entries.cells.words import CellReader
from wordlane.entries.columns.table import Column, Table
from wordlane.entries.results import Caution


@dataclass
class Played:
    # For each frame, or for the hand, its columns from left to right.
    groups: list[list[Column]]
    # The letters that the tiles spell in the sample: how good a reading this is.
    letters: int
    warnings: list[Caution] = field(default_factory=list)
    # There is one column, and each of its cells is a whole game.
    whole_games: bool = False

    @property
    def columns(self) -> list[Column]:
        return list(chain.from_iterable(self.groups))


def doubtful(detail: str) -> Caution:
    return Caution("doubtful_column", detail)


def may_hold_words(table: Table, taken: Sequence[Column]) -> list[Column]:
    """A name can be a word that fits a rack, and so can a `no`."""
    return [
        column
        for column in table.columns
        if column not in taken
        and not (column.says("person") or column.says("last_name"))
        and (
            column.label or column.continues or column.mentions("words") or not column.is_yes_or_no
        )
    ]


def fits_beside(reader: CellReader, others: Sequence[Column], column: Column) -> tuple[int, int]:
    """How many of a column's cells have words, and in how many those score beside the others'."""
    worded = fitting = 0
    for row, cell in enumerate(column.values):
        if own := reader.read(cell).words:
            before = [word for other in others for word in reader.read(other.values[row]).words]
            worded += 1
            fitting += len(reader.accepted([*before, *own])) > len(reader.accepted(before))
    return worded, fitting
