"""Routes that score a whole competition."""

from functools import partial

from schemas import entries as schemas
from service.api.answers import Document
from service.api.bodies import MIB
from service.api.routing import Operation, Routes
from wordlane.entries.columns import Overrides
from wordlane.entries.entry import Entry
from wordlane.entries.export import as_csv
from wordlane.entries.leaderboard import Ranking, leaderboard
from wordlane.entries.puzzles import BowlingPuzzle, QuiddlerPuzzle
from wordlane.entries.results import Leaderboard
from wordlane.entries.scoring import score_spreadsheet

routes = Routes("entries", "/v1", "A whole competition's entries, from JSON or a spreadsheet.")

_Batch = partial(Operation, routes, body_limit=16 * MIB, lane="small")
_Upload = partial(_Batch, upload=True, media=("text/csv",))
_FRAME_HEADERS = ",".join(f"Frame {number}" for number in range(1, 11))


@_Batch(
    "POST /bowling/entries/score",
    schemas.BowlingEntriesRequest,
    schemas.BowlingLeaderboard,
    example={
        "seed": "2026-W52",
        "entries": [
            {"id": "Entrant A", "frames": [["cognate", "jog"], ["curried"]], "claimed": 24},
            {"id": "Entrant B", "frames": [["tangoe"]]},
        ],
    },
)
def score_bowling_entries(
    puzzle: BowlingPuzzle, entries: list[Entry], ranking: Ranking
) -> Leaderboard:
    """Score and rank up to 50,000 entries on one board"""
    return leaderboard(puzzle, entries, ranking)


@_Batch(
    "POST /quiddler/entries/score",
    schemas.QuiddlerEntriesRequest,
    schemas.QuiddlerLeaderboard,
    example={
        "cards": ["qu", "i", "z", "th", "e"],
        "entries": [{"id": "Entrant A", "words": ["quiz", "the"], "claimed": 36}],
    },
)
def score_quiddler_entries(
    puzzle: QuiddlerPuzzle, entries: list[Entry], ranking: Ranking
) -> Leaderboard:
    """Score and rank up to 50,000 entries on one hand"""
    return leaderboard(puzzle, entries, ranking)


@_Upload(
    "POST /bowling/entries/import",
    schemas.BowlingImportRequest,
    schemas.BowlingImport,
    example={"seed": "2026-W52", "file": f"Name,{_FRAME_HEADERS}\nEntrant A,cognate jog,curried\n"},
)
def import_bowling_entries(
    file: bytes,
    puzzle: BowlingPuzzle,
    overrides: Overrides,
    ranking: Ranking,
    format: schemas.Format,
) -> Leaderboard | Document:
    """Score and rank the bowling entries in a CSV file

    The file is a spreadsheet's or form's export, with an entry in each row and a column for each
    frame. Send it as the raw body, or as the multipart field `file`.
    """
    return _in_format(score_spreadsheet(file, puzzle, overrides, ranking), format)


@_Upload(
    "POST /quiddler/entries/import",
    schemas.QuiddlerImportRequest,
    schemas.QuiddlerImport,
    example={"seed": "2026-W52", "file": 'Name,Words\nEntrant A,"cameos, fig"\n'},
)
def import_quiddler_entries(
    file: bytes,
    puzzle: QuiddlerPuzzle,
    overrides: Overrides,
    ranking: Ranking,
    format: schemas.Format,
) -> Leaderboard | Document:
    """Score and rank the Quiddler entries in a CSV file

    The file is a spreadsheet's or form's export, with an entry in each row and one or more columns
    of words. Send it as the raw body, or as the multipart field `file`.
    """
    return _in_format(score_spreadsheet(file, puzzle, overrides, ranking), format)


def _in_format(board: Leaderboard, format: schemas.Format) -> Leaderboard | Document:
    if format == "json":
        return board
    saved_as = {"Content-Disposition": 'attachment; filename="leaderboard.csv"'}
    return Document([as_csv(board)], "text/csv; charset=utf-8", saved_as)
