"""Routes that score a whole competition."""

from typing import Any

from schemas import entries as schemas
from service.api.answers import Document
from service.api.bodies import MIB
from service.api.routing import Routes
from wordlane.entries.export import as_csv
from wordlane.entries.scoring import score_entries, score_spreadsheet

routes = Routes("entries", "/v1", "A whole competition's entries, from JSON or a spreadsheet.")

_BATCH: dict[str, Any] = {"body_limit": 16 * MIB, "slow": True}
_UPLOAD: dict[str, Any] = {**_BATCH, "upload": True, "media": ("text/csv",)}
_FRAME_HEADERS = ",".join(f"Frame {number}" for number in range(1, 11))


@routes.operation(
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
    **_BATCH,
)
def score_bowling_entries(**competition: Any) -> Any:
    """Score and rank up to 50,000 entries on one board"""
    return score_entries("bowling", **competition)


@routes.operation(
    "POST /quiddler/entries/score",
    schemas.QuiddlerEntriesRequest,
    schemas.QuiddlerLeaderboard,
    example={
        "cards": ["qu", "i", "z", "th", "e"],
        "entries": [{"id": "Entrant A", "words": ["quiz", "the"], "claimed": 36}],
    },
    **_BATCH,
)
def score_quiddler_entries(**competition: Any) -> Any:
    """Score and rank up to 50,000 entries on one hand"""
    return score_entries("quiddler", **competition)


@routes.operation(
    "POST /bowling/entries/import",
    schemas.BowlingImportRequest,
    schemas.BowlingImport,
    example={"seed": "2026-W52", "file": f"Name,{_FRAME_HEADERS}\nEntrant A,cognate jog,curried\n"},
    **_UPLOAD,
)
def import_bowling_entries(**upload: Any) -> Any:
    """Score and rank the bowling entries in a CSV file

    The file is a spreadsheet's or form's export, with an entry in each row and a column for each
    frame. Send it as the raw body, or as the multipart field `file`.
    """
    return _import("bowling", **upload)


@routes.operation(
    "POST /quiddler/entries/import",
    schemas.QuiddlerImportRequest,
    schemas.QuiddlerImport,
    example={"seed": "2026-W52", "file": 'Name,Words\nEntrant A,"cameos, fig"\n'},
    **_UPLOAD,
)
def import_quiddler_entries(**upload: Any) -> Any:
    """Score and rank the Quiddler entries in a CSV file

    The file is a spreadsheet's or form's export, with an entry in each row and one or more columns
    of words. Send it as the raw body, or as the multipart field `file`.
    """
    return _import("quiddler", **upload)


def _import(game: str, file: bytes, format: str, **competition: Any) -> Any:
    board = score_spreadsheet(game, file, **competition)
    if format == "json":
        return board
    saved_as = {"Content-Disposition": 'attachment; filename="leaderboard.csv"'}
    return Document(as_csv(board), "text/csv; charset=utf-8", saved_as)
