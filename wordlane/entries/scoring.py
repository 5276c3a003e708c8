"""A file of entries from end to end, for the API and the command line alike."""

from collections.abc import Callable, Iterator

from wordlane.decoding import decode
from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.columns.layout import Layout, lay_out
from wordlane.entries.columns.table import Overrides
from wordlane.entries.entry import Entry
from wordlane.entries.files import workbook
from wordlane.entries.files.delimited import text_grids
from wordlane.entries.files.pasted import pasted_grid
from wordlane.entries.leaderboard import Ranking, leaderboard
from wordlane.entries.puzzles import Puzzle
from wordlane.entries.results import HeadersUsed, Import
from wordlane.entries.rows import RowReader


def score_file(
    data: bytes,
    puzzle: Puzzle,
    overrides: Overrides,
    ranking: Ranking,
    watched: Callable[[Iterator[Entry]], Iterator[Entry]] = iter,
) -> Import:
    """The entries pass through `watched` on their way to be scored."""
    evidence = Evidence(puzzle)
    layout = _layout(workbook.unzipped(data), evidence, overrides)
    reader = RowReader(layout, evidence, with_stamps=ranking.duplicates in ("first", "last"))
    board = leaderboard(puzzle, watched(reader.entries()), ranking)
    board["warnings"] += layout.warnings + reader.warnings()
    table = layout.table
    is_claimed = overrides.claimed_column or any(r["claimed"] is not None for r in board["results"])
    columns = HeadersUsed(
        id=" + ".join(column.title for column in layout.id) or None,
        claimed=layout.claimed.title if layout.claimed and is_claimed else None,
        words=[
            column.title
            for group in layout.played.groups
            for column in group
            if column is group[0] or not (table.header and column.continues)
        ],
    )
    return {
        **board,
        "columns": columns,
        "sheet": table.grid.sheet,
        "sheets": layout.sheets,
        "headers": table.titles(),
    }


def _layout(data: bytes, evidence: Evidence, overrides: Overrides) -> Layout:
    if workbook.is_packed(data):
        grids = workbook.sheet_grids(data, overrides.sheet)
        return lay_out(grids, lambda: None, evidence, overrides)
    text = decode(data)
    return lay_out(text_grids(text), lambda: pasted_grid(text, evidence), evidence, overrides)
