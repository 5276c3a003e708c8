"""A competition from end to end, for the API and the command line alike."""

from collections.abc import Sequence
from typing import Any

from wordlane.entries.columns import Overrides
from wordlane.entries.entry import Entry
from wordlane.entries.leaderboard import leaderboard
from wordlane.entries.puzzles import BowlingPuzzle, Json, QuiddlerPuzzle
from wordlane.entries.spreadsheet import read_spreadsheet


def score_entries(
    game: str, entries: list[Entry], duplicates: str, detail: bool, **puzzle: Any
) -> Json:
    kind = BowlingPuzzle if game == "bowling" else QuiddlerPuzzle
    return leaderboard(kind(**puzzle), entries, duplicates, detail)


def score_spreadsheet(
    game: str,
    data: bytes,
    id_column: str | None = None,
    claimed_column: str | None = None,
    word_columns: Sequence[str] = (),
    **competition: Any,
) -> Json:
    overrides = Overrides(id_column, claimed_column, word_columns)
    entries, columns = read_spreadsheet(data, game, overrides)
    return {"columns": columns, **score_entries(game, entries, **competition)}
