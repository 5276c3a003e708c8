"""A file of entries from end to end, for the API and the command line alike."""

from wordlane.entries.columns import Overrides
from wordlane.entries.leaderboard import Ranking, leaderboard
from wordlane.entries.puzzles import Puzzle
from wordlane.entries.results import Import
from wordlane.entries.spreadsheet import read_spreadsheet


def score_spreadsheet(
    data: bytes, puzzle: Puzzle, overrides: Overrides, ranking: Ranking
) -> Import:
    entries, columns = read_spreadsheet(data, puzzle.game, overrides)
    return {**leaderboard(puzzle, entries, ranking), "columns": columns}
