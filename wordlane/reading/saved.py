"""Reads a leaderboard that any release saved, even after a spreadsheet has saved it again."""

import re
from itertools import accumulate, dropwhile
from typing import NamedTuple, get_args

import orjson

from wordlane.competition.entrants import entrant_key
from wordlane.competition.results import Status
from wordlane.competition.roster import ID
from wordlane.competition.standings import TOTAL, Score, read_scores
from wordlane.reading.files import archive, workbook
from wordlane.reading.files.delimited import text_grids
from wordlane.reading.files.grid import Grid, Sheet, cell_at
from wordlane.support.checks import validate_field
from wordlane.support.decoding import decode
from wordlane.support.errors import FieldError, InputError, format_list, one_line, quoted
from wordlane.support.json_size import needs_too_much_memory
from wordlane.support.tables import unescape_formulas
from wordlane.words.folding import fold

_NOT_A_LEADERBOARD = "the file is not a saved leaderboard"
_IS_A_SEASON = (
    "the file is a season's standings, which count its rounds already;"
    " give each round's leaderboard"
)
# Headers that follow the total in a leaderboard, but never in a season's standings.
_NOT_ROUNDS = ("claimed", "marks")
_MARKDOWN_RULE = re.compile(r"\A.*\n\| ?:?---")
# A spreadsheet may save 26 as 26.0 or 26,00.
_INTEGER = re.compile(r"(-?[0-9]{1,9})(?:[.,]0{1,2})?")


class _Columns(NamedTuple):
    """The header row's number, the indexes of the columns that we read, and the folded headers."""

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
        data, text = text.encode(), ""  # free the string, which can be four times as large
        return _read_json(data)
    elif _MARKDOWN_RULE.search(text):
        raise InputError("Markdown is for publishing; save the leaderboard as CSV or JSON")
    else:
        sheets = [Sheet(None, text_grids(text))]
    grids = [(sheet.name, grid) for sheet in sheets for grid in sheet.grids]
    tables = [(name, grid, columns) for name, grid in grids if (columns := _find_columns(grid))]
    if not tables:
        raise InputError(
            f"{_NOT_A_LEADERBOARD}: it needs the headers rank, id and total. Score the entries"
            " first, and save the leaderboard as CSV or JSON"
        )
    if len(tables) > 1 and (tabs := [quoted(name) for name, _, _ in tables if name]):
        raise InputError(f"the sheets {format_list(tabs)} each hold a leaderboard; save them apart")
    _, grid, columns = tables[0]
    if _is_season(grid, columns):
        raise InputError(_IS_A_SEASON)
    return _read_grid(grid, columns)


def _read_json(text: bytes) -> list[Score]:
    if needs_too_much_memory(text):
        raise InputError("the file has too many values; save the leaderboard as CSV")
    try:
        saved = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"the file is invalid JSON: {error}") from None
    if isinstance(saved, dict) and "standings" in saved:
        raise InputError(_IS_A_SEASON)
    results = saved.get("results") if isinstance(saved, dict) else saved
    if not isinstance(results, list):
        raise InputError(f"{_NOT_A_LEADERBOARD}: it has no results")
    # A request skips results with an unknown status. In a file, that would hide a typo.
    for index, result in enumerate(results):
        if isinstance(result, dict) and result.get("status", "scored") not in get_args(Status):
            raise InputError(f"results[{index}].status is none of {format_list(get_args(Status))}")
    try:
        return validate_field("results", read_scores, results)
    except FieldError as error:
        raise InputError(f"{_NOT_A_LEADERBOARD}: {error}") from None


def _find_columns(grid: Grid) -> _Columns | None:
    """Find the header row. It has an id and a total, and either a rank, a status or nothing else.

    That rules out a file of entries, which may have names and claimed totals among its columns.
    """
    for number, cells in grid.sample():
        headers = [fold(cell) for cell in cells]
        id_, total, rank, status = (
            next((headers.index(name) for name in names if name in headers), None)
            for names in (("id", "entrant", "name"), ("total",), ("rank",), ("status",))
        )
        has_nothing_else = {index for index, text in enumerate(headers) if text} == {id_, total}
        has_ranking = rank is not None or status is not None
        if id_ is not None and total is not None and (has_ranking or has_nothing_else):
            return _Columns(number, id_, total, rank, status, headers)
    return None


def _is_season(grid: Grid, columns: _Columns) -> bool:
    """Return whether the table is standings: each total adds up the best numbers to its right."""
    if columns.status is not None or any(name in columns.headers for name in _NOT_ROUNDS):
        return False
    adds_up = []
    for number, cells in grid.sample():
        total = _INTEGER.fullmatch(cell_at(cells, columns.total))
        if total and number > columns.header_row:
            later_cells = cells[columns.total + 1 : len(columns.headers)]
            numbers = (_INTEGER.fullmatch(cell.strip()) for cell in later_cells)
            rounds = sorted((int(found[1]) for found in numbers if found), reverse=True)
            adds_up.append(int(total[1]) in accumulate(rounds))
    # A majority is enough, because a setter may have edited a few totals.
    return 2 * sum(adds_up) > len(adds_up)


def _read_grid(grid: Grid, columns: _Columns) -> list[Score]:
    """Return the ranked rows' scores. Raise InputError for a row that may or may not count."""
    scores: list[Score] = []
    unranked_rows: dict[int, Score] = {}
    for number, cells in dropwhile(lambda row: row[0] <= columns.header_row, grid.rows()):
        # These are None if the column is missing, and "" if the cell is empty.
        rank, status = (
            None if index is None else fold(cell_at(cells, index))
            for index in (columns.rank, columns.status)
        )
        name, total = cell_at(cells, columns.id), one_line(cell_at(cells, columns.total))
        try:
            score = _read_row(name, total, rank, status)
        except InputError as error:
            raise InputError(f"row {number} {error}") from None
        if score and rank == "" and not status:
            unranked_rows[number] = score
        elif score:
            scores.append(score)
    # With no status, an unranked row is a superseded entry only if its entrant has a ranked row.
    ranked_entrants = {entrant_key(score.id) for score in scores}
    for number, score in unranked_rows.items():
        if entrant_key(score.id) not in ranked_entrants:
            raise InputError(f"row {number} has no rank or status; give it a rank, or delete it")
    return scores


def _read_row(name: str, total: str, rank: str | None, status: str | None) -> Score | None:
    """Return a row's score, or None for an entry that does not count or a note under the table."""
    if status and status not in get_args(Status):
        statuses = format_list(get_args(Status))
        raise InputError(f"has the status {quoted(status)}, which is none of {statuses}")
    if status == "failed" and total:
        raise InputError("has a total but the status failed; make that scored, or delete the row")
    if status and status != "scored":
        return None
    if not (status or total) and (not name or rank == ""):
        return None
    if not (integer := _INTEGER.fullmatch(total)):
        raise InputError(f"has the total {quoted(total)}, needs a whole number")
    return Score(ID(unescape_formulas(name)), TOTAL(int(integer[1])))
