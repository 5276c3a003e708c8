"""Reads a leaderboard that any release saved, even after a spreadsheet has saved it again."""

import re
from collections.abc import Iterator
from itertools import accumulate, dropwhile
from typing import NamedTuple, get_args

import orjson

from wordlane.competition.entrants import entrant
from wordlane.competition.results import Status
from wordlane.competition.roster import ID
from wordlane.competition.standings import TOTAL, Score, read_scores
from wordlane.reading.files import archive, workbook
from wordlane.reading.files.delimited import text_grids
from wordlane.reading.files.grid import Grid, Sheet, cell_at
from wordlane.support.checks import at
from wordlane.support.decoding import decode
from wordlane.support.errors import FieldError, InputError, listed, one_line, quoted
from wordlane.support.json_size import is_too_heavy
from wordlane.support.tables import as_typed
from wordlane.words.folding import fold

_NOT_A_LEADERBOARD = "the file is not a saved leaderboard"
_IS_A_SEASON = (
    "the file is a season's standings, which count its rounds already;"
    " give each round's leaderboard"
)
# Columns of numbers that a leaderboard may have after its total, and a season's table has not.
_NOT_ROUNDS = ("claimed", "marks")
_MARKDOWN_RULE = re.compile(r"\A.*\n\| ?:?---")
_WHOLE = re.compile(r"(-?[0-9]{1,9})(?:[.,]0{1,2})?")


class _Columns(NamedTuple):
    header_row: int
    id: int
    total: int
    rank: int | None
    status: int | None
    headers: list[str]


def saved_scores(data: bytes) -> list[Score]:
    """Read the ranked totals of a leaderboard that is CSV, JSON or a workbook, perhaps zipped."""
    if data.startswith(archive.SIGNATURES) and not workbook.is_office_file(data):
        files, _ = archive.unzip(data)
        data, *others = files.values()
        if others:
            raise InputError("the zip holds several files; unzip it, and send each by itself")
    if workbook.is_office_file(data):
        sheets = workbook.read_workbook(data)
    elif (text := decode(data).text).lstrip().startswith(("{", "[")):
        data, text = text.encode(), ""  # one emoji makes a string four times the size
        return _from_json(data)
    elif _MARKDOWN_RULE.search(text):
        raise InputError("Markdown is for publishing; save the leaderboard as CSV or JSON")
    else:
        sheets = [Sheet(None, text_grids(text))]
    grids = [(sheet.name, grid) for sheet in sheets for grid in sheet.grids]
    found = [(name, grid, columns) for name, grid in grids if (columns := _columns(grid))]
    if not found:
        raise InputError(
            f"{_NOT_A_LEADERBOARD}: it needs the headers rank, id and total. Score the entries"
            " first, and save the leaderboard as CSV or JSON"
        )
    if len(found) > 1 and (tabs := [quoted(name) for name, _, _ in found if name]):
        raise InputError(f"the sheets {listed(tabs)} each hold a leaderboard; save them apart")
    _, grid, columns = found[0]
    if _is_season(grid, columns):
        raise InputError(_IS_A_SEASON)
    return _from_grid(grid, columns)


def _from_json(text: bytes) -> list[Score]:
    if is_too_heavy(text):
        raise InputError("the file has too many values; save the leaderboard as CSV")
    try:
        saved = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"the file is not whole JSON: {error}") from None
    if isinstance(saved, dict) and "standings" in saved:
        raise InputError(_IS_A_SEASON)
    results = saved.get("results") if isinstance(saved, dict) else saved
    if not isinstance(results, list):
        raise InputError(f"{_NOT_A_LEADERBOARD}: it has no results")
    # A request skips results with an unknown status. In a file, that would hide a typo.
    for place, result in enumerate(results):
        if isinstance(result, dict) and result.get("status", "scored") not in get_args(Status):
            raise InputError(f"results[{place}].status is none of {listed(get_args(Status))}")
    try:
        return at("results", read_scores, results)
    except FieldError as error:
        raise InputError(f"{_NOT_A_LEADERBOARD}: {error}") from None


def _columns(grid: Grid) -> _Columns | None:
    """Find the headers. A file of entries may have names and totals, but no rank or status."""
    for number, cells in grid.sample():
        headers = [fold(cell) for cell in cells]
        id_, total, rank, status = (
            next((headers.index(name) for name in names if name in headers), None)
            for names in (("id", "entrant", "name"), ("total",), ("rank",), ("status",))
        )
        is_bare = {place for place, header in enumerate(headers) if header} == {id_, total}
        if id_ is not None and total is not None and (is_bare or {rank, status} != {None}):
            return _Columns(number, id_, total, rank, status, headers)
    return None


def _is_season(grid: Grid, columns: _Columns) -> bool:
    """Return whether each total is the sum of the best of the numbers that follow it in its row."""
    if columns.status is not None or any(name in columns.headers for name in _NOT_ROUNDS):
        return False
    places = range(columns.total + 1, len(columns.headers))
    verdicts = []
    for number, cells in grid.sample():
        total = _WHOLE.fullmatch(cell_at(cells, columns.total))
        if total and number > columns.header_row:
            found = (_WHOLE.fullmatch(cell_at(cells, place)) for place in places)
            rounds = sorted((int(each[1]) for each in found if each), reverse=True)
            verdicts.append(int(total[1]) in accumulate(rounds))
    # A setter may have changed a total or two by hand.
    return 2 * sum(verdicts) > len(verdicts)


def _from_grid(grid: Grid, columns: _Columns) -> list[Score]:
    rows = list(_scores(grid, columns))
    ranked = {entrant(score.id) for _, score, counts in rows if counts}
    # If the status column was deleted, an unranked row is superseded if its entrant has another.
    for number, score, counts in rows:
        if not counts and entrant(score.id) not in ranked:
            raise InputError(f"row {number} has no rank or status; give it a rank, or delete it")
    return [score for _, score, counts in rows if counts]


def _scores(grid: Grid, columns: _Columns) -> Iterator[tuple[int, Score, bool]]:
    """Yield each row's number and score, and whether it is ranked."""
    for number, cells in dropwhile(lambda row: row[0] <= columns.header_row, grid.rows()):
        rank, status = (
            None if place is None else fold(cell_at(cells, place))
            for place in (columns.rank, columns.status)
        )
        name, total = cell_at(cells, columns.id), one_line(cell_at(cells, columns.total))
        try:
            if _has_score(name, total, rank, status):
                yield number, _score(name, total), bool(status) or rank != ""
        except InputError as error:
            raise InputError(f"row {number} {error}") from None


def _has_score(name: str, total: str, rank: str | None, status: str | None) -> bool:
    if status and status not in get_args(Status):
        known = listed(get_args(Status))
        raise InputError(f"has the status {quoted(status)}, which is none of {known}")
    if status == "failed" and total:
        raise InputError("has a total but the status failed; make that scored, or delete the row")
    # Neither a failed entry nor a line of the setter's own has a total.
    return status == "scored" if status else bool(total or (name and rank != ""))


def _score(name: str, total: str) -> Score:
    if not (whole := _WHOLE.fullmatch(total)):
        raise InputError(f"has the total {quoted(total)}, needs a whole number")
    return Score(ID(as_typed(name)), TOTAL(int(whole[1])))
