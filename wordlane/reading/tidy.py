"""The tidy sheet: an editable CSV of the parsed entries, which is read back with no guessing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, islice
from typing import NamedTuple

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_WORDS_SENT, Words
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Columns, Result, ResultWarning
from wordlane.reading.files.grid import Grid, Row, Sheet, cell_at
from wordlane.reading.messages.message import Location, Message
from wordlane.reading.words.notation import DASH, claims_in_cell
from wordlane.support.errors import InputError, format_list, one_line, quoted
from wordlane.support.messages import field, message
from wordlane.support.tables import Cell, csv_chunks, unescape_formulas
from wordlane.words.folding import fold

NO_WORDS = "it has no words, and scores 0. If it is not an entry, delete it."
# A row with no words fails again for as long as its `Check` starts with this.
_FAILED = "Could not be read: "
# If a column was deleted, these headers and a cell like `Row 3:` still identify a tidy sheet.
_OWN_HEADERS = frozenset(["claimed", "from", "check"])
_OWN_SOURCE = re.compile(r"Row \d+:")
_MAX_ROWS_ABOVE_HEADERS = 5  # a setter may have put a title above them
_MAX_CHECK_CELL_LENGTH = 5_000
_WORD = re.compile(r"[^\s,;/+&.!:|=]+")
_ONLY_DASHES = re.compile(f"[{DASH}]+")


class TidyRow(NamedTuple):
    position: int  # the sheet is sorted by this
    frames: str  # separated by tabs, which takes less memory than a list
    source: str


def tidy_sheet(
    puzzle: Puzzle,
    rows: Sequence[TidyRow],
    results: Sequence[Result],
    warnings: Iterable[ResultWarning],
) -> bytes:
    """Write the CSV file. `rows` and `results` are in the same order."""
    order = sorted(range(len(rows)), key=lambda n: rows[n].position)
    checks = _checks(results, warnings, order[:1])

    def lines() -> Iterator[list[Cell]]:
        yield [*_headers(puzzle), *(name for each in results[:1] for name in each.kept or ())]
        for n in order:
            (_, frames, source), result = rows[n], results[n]
            failure = [f"{_FAILED}{result.error.detail}."] if result.error else []
            check = " ".join([*failure, *checks[n]])[:_MAX_CHECK_CELL_LENGTH]
            words = frames.split("\t") if frames else [""] * len(puzzle.frames)
            kept = (result.kept or {}).values()
            yield [result.id, *words, result.claimed, one_line(source), check, *kept]

    return b"".join(csv_chunks(lines()))


def words_in(cell: str, puzzle: Puzzle) -> Words:
    """Split a cell at its spaces and punctuation."""
    found = _WORD.findall(puzzle.vocabulary.language.fold(cell))
    # One word more than the limit is enough to fail the entry.
    return tuple(word for word in found if not _ONLY_DASHES.fullmatch(word))[: MAX_WORDS_SENT + 1]


class TidyTable:
    """A tidy sheet that has been sent back."""

    def __init__(self, sheet: Sheet, grid: Grid, header: Row, puzzle: Puzzle) -> None:
        self.columns = Columns("Name", "Claimed", _word_headers(puzzle))
        self.sheet, self._grid, self._header_row = sheet, grid, header[0]
        self.headers = [one_line(cell) for cell in header[1]]
        # Of two columns with one header, the first is used.
        self._indexes = {fold(name): n for n, name in reversed([*enumerate(self.headers)])}
        if lacking := [quoted(x) for x in _headers(puzzle) if fold(x) not in self._indexes]:
            raise InputError(
                f"the tidy sheet has no column {format_list(lacking)}; add it, or check the game"
            )

    @classmethod
    def find_all(cls, sheets: Iterable[Sheet], puzzle: Puzzle) -> list["TidyTable"]:
        grids = [(sheet, grid) for sheet in sheets for grid in sheet.grids]
        headers = ((sheet, grid, _header_row(grid, puzzle)) for sheet, grid in grids)
        return [cls(sheet, grid, header, puzzle) for sheet, grid, header in headers if header]

    def messages(self, keep_columns: Sequence[str]) -> Iterator[Message]:
        for name in keep_columns:
            if fold(name) not in self._indexes:
                detail = f"no column is headed {quoted(name)}; leave it out of "
                raise InputError(message(detail, field("keep_columns")))
        frames, kept = list(map(fold, self.columns.words)), list(map(fold, keep_columns))
        rows = dropwhile(lambda row: row[0] <= self._header_row, self._grid.rows())
        return (self._message(number, cells, frames, kept) for number, cells in rows)

    def _message(self, row: int, cells: list[str], headers: list[str], kept: list[str]) -> Message:
        def under(header: str) -> str:
            return unescape_formulas(cell_at(cells, self._indexes[header]))

        frames, error = list(map(under, headers)), None
        if self._grid.is_split(cells, len(self.headers)):
            error = str(self._grid.split_row_error(len(self.headers)))
        elif not any(frames) and under("check").startswith(_FAILED):
            error = "it has no words yet; type them in, or delete the row"
        return Message(
            Location(0, row),
            under("name"),
            frames=frames,
            origin="tidy",
            written=under("from"),
            claims=claims_in_cell(under("claimed")),
            kept={self.headers[self._indexes[name]]: under(name) for name in kept} or None,
            error=error,
        )


def _word_headers(puzzle: Puzzle) -> list[str]:
    return [f"Frame {frame.number}" if frame.number else "Words" for frame in puzzle.frames]


def _headers(puzzle: Puzzle) -> list[str]:
    return ["Name", *_word_headers(puzzle), "Claimed", "From", "Check"]


def _checks(
    results: Sequence[Result], warnings: Iterable[ResultWarning], first: list[int]
) -> dict[int, list[str]]:
    """Map each result's index to its warnings. Those that match no result go to `first`."""
    by_key: dict[int | str, list[int]] = defaultdict(list)
    for n, result in enumerate(results):
        by_key[result.row].append(n)
        by_key[entrant_key(result.id or "")].append(n)
    checks = defaultdict(list)
    for each in warnings:
        in_rows = {n for row in each.rows or () for n in by_key[row]}
        named = {n for name in each.names or () for n in by_key[entrant_key(name)]}
        # Several files may have a row of one number, so a match on both is best.
        for n in (in_rows & named) or in_rows or named or first:
            checks[n].append(each.detail)
    return checks


def _header_row(grid: Grid, puzzle: Puzzle) -> Row | None:
    wanted = {name.lower() for name in _headers(puzzle)}
    # Each grid tries a different separator, so one that fails to parse is simply not a match.
    with suppress(InputError):
        top = []
        for row in islice(grid.rows(), _MAX_ROWS_ABOVE_HEADERS + 1):
            if {cell.strip().lower() for cell in row[1]} >= wanted:
                return row
            top.append(row)
        if any(_OWN_SOURCE.match(cell) for _, cells in top for cell in cells):
            found = (row for row in top if {x.strip().lower() for x in row[1]} >= _OWN_HEADERS)
            return next(found, None)
    return None
