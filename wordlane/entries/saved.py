"""The totals of a leaderboard that any release saved, and a spreadsheet may have saved again."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple, get_args

import orjson

from wordlane.checks import at
from wordlane.decoding import decode
from wordlane.entries.files import workbook
from wordlane.entries.files.delimited import text_grids
from wordlane.entries.files.grid import Grid, cell_at
from wordlane.entries.results import Status
from wordlane.entries.standings import ID, TOTAL, Score, read_scores
from wordlane.errors import FieldError, InputError, listed, one_line, quoted
from wordlane.tables import as_typed
from wordlane.words.folding import fold

_NOT_ONE = "the file is not a saved leaderboard"
_MARKDOWN_RULE = re.compile(r"\A.*\n\| ?:?---")
_WHOLE = re.compile(r"(-?[0-9]{1,9})(?:[.,]0{1,2})?")


class _Columns(NamedTuple):
    header_row: int
    id: int
    total: int
    rank: int | None
    status: int | None


def saved_scores(data: bytes) -> list[Score]:
    data = workbook.unzipped(data)
    if workbook.is_packed(data):
        grids = workbook.sheet_grids(data, None)
    elif (text := decode(data)).lstrip().startswith(("{", "[")):
        return _from_json(text)
    elif _MARKDOWN_RULE.search(text):
        raise InputError("Markdown is for publishing; save the leaderboard as CSV or JSON")
    else:
        grids = text_grids(text)
    found = [(grid, columns) for grid in grids if (columns := _columns(grid))]
    if not found:
        raise InputError(
            f"{_NOT_ONE}: it needs the headers rank, id and total. Score the entries first, and"
            " save the leaderboard as CSV or JSON"
        )
    if sheets := [quoted(grid.sheet) for grid, _ in found if grid.sheet and found[1:]]:
        raise InputError(f"the sheets {listed(sheets)} each hold a leaderboard; save them apart")
    return list(_from_grid(*found[0]))


def _from_json(text: str) -> list[Score]:
    if sum(map(text.count, "{[,")) > 3_000_000:
        raise InputError("the file has too many values; save the leaderboard as CSV")
    try:
        saved = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"the file is not whole JSON: {error}") from None
    results = saved.get("results") if isinstance(saved, dict) else saved
    if not isinstance(results, list):
        raise InputError(f"{_NOT_ONE}: it has no results")
    # A request's unknown status is left out; in a file, that would hide a slip in an edit.
    for place, result in enumerate(results):
        if isinstance(result, dict) and result.get("status", "scored") not in get_args(Status):
            raise InputError(f"results[{place}].status is none of {listed(get_args(Status))}")
    try:
        return at("results", lambda _: read_scores(results), None)
    except FieldError as error:
        raise InputError(f"{_NOT_ONE}: {error}") from None


def _columns(grid: Grid) -> _Columns | None:
    """A file of entries may have a name and a claimed total too, but it has no rank or status."""
    for number, cells in grid.head():
        headers = [fold(cell) for cell in cells]
        id_, total, rank, status = (
            next((headers.index(name) for name in names if name in headers), None)
            for names in (("id", "entrant", "name"), ("total",), ("rank",), ("status",))
        )
        is_bare = len(list(filter(None, headers))) == 2
        if id_ is not None and total is not None and (is_bare or {rank, status} != {None}):
            return _Columns(number, id_, total, rank, status)
    return None


def _from_grid(grid: Grid, columns: _Columns) -> Iterator[Score]:
    for number, cells in dropwhile(lambda row: row[0] <= columns.header_row, grid.rows()):
        try:
            if score := _score(cells, columns):
                yield score
        except InputError as error:
            raise InputError(f"row {number} {error}") from None


def _score(cells: list[str], columns: _Columns) -> Score | None:
    name, total = cell_at(cells, columns.id), one_line(cell_at(cells, columns.total))
    rank, status = (None if p is None else fold(cell_at(cells, p)) for p in columns[-2:])
    if status and status not in get_args(Status):
        raise InputError(f"has the status {quoted(status)}; it may have slipped a column")
    if status in ("superseded", "failed") or (status is None and rank == ""):
        return None
    if not (name or total or status):  # a line of the setter's own
        return None
    if not (whole := _WHOLE.fullmatch(total)):
        raise InputError(f"has the total {quoted(total)}, needs a whole number")
    if status == rank == "":
        raise InputError("has no rank or status; delete it, or give it the status scored")
    return Score(ID(as_typed(name)), TOTAL(int(whole[1])))
