"""The tidy sheet: what was read, a row for each entry. Given back, it is read with no guessing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, islice
from typing import NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import MAX_WORDS_SENT, check_id
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Columns, Result, ResultWarning
from wordlane.reading.entries.plays import Play
from wordlane.reading.files.grid import Grid, Row, Sheet, cell_at
from wordlane.reading.words.cells import Doubt
from wordlane.reading.words.notation import DASH, claims_in_cell
from wordlane.support.errors import InputError, listed, one_line, quoted
from wordlane.support.messages import field, message
from wordlane.support.tables import Cell, as_typed, csv_pieces
from wordlane.words.folding import fold

# A row with no words fails again for as long as its `Check` starts with this.
_FAILED = "Could not be read: "
# A sheet with these headers, and such a cell under `From`, is ours even if it has lost a column.
_OWN_HEADERS = frozenset(["claimed", "from", "check"])
_OWN_SOURCE = re.compile(r"Row \d+:")
# A setter may have put a title above the headers.
_ROWS_TO_HEADERS = 5
_LONGEST_CHECK = 5_000
_NO_WORDS = Doubt("doubtful_row", "it has no words, and scores 0. If it is no entry, delete it.")
_WORD = re.compile(r"[^\s,;/+&.!:|=]+")
_ONLY_DASHES = re.compile(f"[{DASH}]+")


def _word_headers(puzzle: Puzzle) -> list[str]:
    return [f"Frame {frame.number}" if frame.number else "Words" for frame in puzzle.frames]


def _headers(puzzle: Puzzle) -> list[str]:
    return ["Name", *_word_headers(puzzle), "Claimed", "From", "Check"]


class TidyRow(NamedTuple):
    row: int  # of the file that was read
    # The row whose place it takes, so that an entrant's entries stand in the order they were sent.
    place: int
    # Parted by tabs, which takes less memory than a list.
    frames: str
    source: str


def tidy_sheet(
    puzzle: Puzzle,
    rows: Sequence[TidyRow],
    results: Sequence[Result],
    warnings: Iterable[ResultWarning],
) -> bytes:
    """Each of `rows` goes with the result in the same place."""
    checks = _checks(rows, results, warnings)

    def lines() -> Iterator[list[Cell]]:
        yield [*_headers(puzzle), *(results[0].kept or ())]
        for row, result in sorted(zip(rows, results, strict=True), key=lambda pair: pair[0].place):
            failure = [f"{_FAILED}{result.error.detail}."] if result.error else []
            check = " ".join([*failure, *checks[row.row]])[:_LONGEST_CHECK]
            source = one_line(f"Row {row.row}: {row.source}")
            words = row.frames.split("\t") if row.frames else [""] * len(puzzle.frames)
            yield [result.id, *words, result.claimed, source, check, *(result.kept or {}).values()]

    return b"".join(csv_pieces(lines()))


def _checks(
    rows: Sequence[TidyRow], results: Sequence[Result], warnings: Iterable[ResultWarning]
) -> dict[int, list[str]]:
    """By row, the warnings about it. Those that are about no entry go in the first."""
    known = {each.row for each in rows}
    by_name = defaultdict(list)
    for each, result in zip(rows, results, strict=True):
        by_name[entrant(result.id or "")].append(each.row)
    first = min(rows, key=lambda each: each.place).row
    checks = defaultdict(list)
    for warning in warnings:
        named = (row for name in warning.names or () for row in by_name[entrant(name)])
        for row in known.intersection(warning.rows or named) or [first]:
            checks[row].append(warning.detail)
    return checks


class TidyTable:
    """A tidy sheet that is given back."""

    def __init__(self, sheet: Sheet, grid: Grid, header: Row, puzzle: Puzzle) -> None:
        self.columns = Columns("Name", "Claimed", _word_headers(puzzle))
        self.sheet, self._grid, self._header_row = sheet.name, grid, header[0]
        self.headers = [one_line(cell) for cell in header[1]]
        # Of two with one header, the first.
        self._places = {fold(name): place for place, name in reversed([*enumerate(self.headers)])}
        if lacking := [quoted(name) for name in _headers(puzzle) if fold(name) not in self._places]:
            raise InputError(
                f"the tidy sheet has no column {listed(lacking)}; add it, or check the game"
            )

    @classmethod
    def among(cls, sheets: Iterable[Sheet], puzzle: Puzzle) -> list["TidyTable"]:
        grids = [(sheet, grid) for sheet in sheets for grid in sheet.grids]
        headers = ((sheet, grid, _header_row(grid, puzzle)) for sheet, grid in grids)
        return [cls(sheet, grid, header, puzzle) for sheet, grid, header in headers if header]

    def plays(self, keep_columns: Sequence[str]) -> Iterator[Play]:
        for name in keep_columns:
            if fold(name) not in self._places:
                raise InputError(
                    message(
                        f"no column is headed {quoted(name)}; leave it out of ",
                        field("keep_columns"),
                    )
                )
        frames = [fold(name) for name in self.columns.words]
        kept = [fold(name) for name in keep_columns]
        rows = dropwhile(lambda row: row[0] <= self._header_row, self._grid.rows())
        return (self._play(number, cells, frames, kept) for number, cells in rows)

    def _play(self, row: int, cells: list[str], frames: list[str], kept: list[str]) -> Play:
        def under(header: str) -> str:
            return as_typed(cell_at(cells, self._places[header]))

        play = Play(row, "", source=under("from"))
        if kept:
            play.kept = {self.headers[self._places[name]]: under(name) for name in kept}
        try:
            play.author = check_id(under("name"))
            if self._grid.is_split(cells, len(self.headers)):
                raise self._grid.split_row_error(len(self.headers))
            groups = [_words_in(under(header)) for header in frames]
            if not any(groups) and under("check").startswith(_FAILED):
                raise InputError("it has no words yet; type them in, or delete the row")
            play.groups, play.claims = groups, claims_in_cell(under("claimed"))
            play.doubts = () if any(groups) else [_NO_WORDS]
        except InputError as error:
            play.error = str(error)
        return play


def _header_row(grid: Grid, puzzle: Puzzle) -> Row | None:
    wanted = {name.lower() for name in _headers(puzzle)}
    # Quotes that are wrong for one separator may be right for another.
    with suppress(InputError):
        for row in islice(grid.rows(), _ROWS_TO_HEADERS):
            found = {cell.strip().lower() for cell in row[1]}
            if found >= wanted or (found >= _OWN_HEADERS and _has_own_source(grid)):
                return row
    return None


def _has_own_source(grid: Grid) -> bool:
    top = islice(grid.rows(), _ROWS_TO_HEADERS + 1)
    return any(_OWN_SOURCE.match(cell) for _, cells in top for cell in cells)


def _words_in(cell: str) -> tuple[str, ...]:
    words = (word[0] for word in _WORD.finditer(fold(cell)) if not _ONLY_DASHES.fullmatch(word[0]))
    # One more than the limit is enough to fail the entry.
    return tuple(islice(words, MAX_WORDS_SENT + 1))
