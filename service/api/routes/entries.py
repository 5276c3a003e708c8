"""Routes that score a whole competition."""

from collections.abc import Iterable
from functools import partial

from schemas import entries as schemas
from schemas.standings import SavedLeaderboard, StandingsRequest
from schemas.standings import Standings as StandingsAnswer
from service.api.answers import Document
from service.api.bodies import MIB
from service.api.routing import Operation, Routes
from wordlane.competition import export
from wordlane.competition.board_puzzle import BowlingPuzzle
from wordlane.competition.entry import Entry
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.competition.leaderboard import Ranking, leaderboard
from wordlane.competition.results import Caution, Leaderboard
from wordlane.competition.standings import Score, SeasonRound, Standings, standings
from wordlane.reading.importing import score_file
from wordlane.reading.messages.table import Overrides
from wordlane.reading.saved import saved_scores

routes = Routes("entries", "/v1", "A whole competition's entries, from JSON or a file.")

_Batch = partial(Operation, routes, body_limit=16 * MIB, lane="small")
_TABLES = ("text/csv", "text/markdown")
_Upload = partial(_Batch, upload=True, media=_TABLES)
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
    puzzle: BowlingPuzzle, entries: Iterable[Entry], ranking: Ranking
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
    puzzle: QuiddlerPuzzle, entries: Iterable[Entry], ranking: Ranking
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
    """Score and rank the bowling entries in a file

    The file is a sheet (CSV, `.xlsx` or `.ods`), a thread (pasted text, or a chat's export as text,
    CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of any of those. Its entries are found by
    the words that the racks spell. Send it as the raw body, or as the multipart field `file`.
    """
    return _in_format(score_file(file, puzzle, overrides, ranking), format)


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
    """Score and rank the Quiddler entries in a file

    The file is a sheet (CSV, `.xlsx` or `.ods`), a thread (pasted text, or a chat's export as text,
    CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of any of those. Send it as the raw body,
    or as the multipart field `file`.
    """
    return _in_format(score_file(file, puzzle, overrides, ranking), format)


@_Batch(
    "POST /standings",
    StandingsRequest,
    StandingsAnswer,
    media=_TABLES,
    example={
        "rounds": [
            {"name": "Week 1", "results": [{"id": "A", "total": 125}, {"id": "B", "total": 103}]},
            {"name": "Week 2", "results": [{"id": "b", "total": 118}]},
        ]
    },
)
def get_standings(
    rounds: list[SeasonRound], format: schemas.Format, best: int | None = None
) -> Standings | Document:
    """Add up a season's rounds

    Entrants are matched as `duplicates` matches them: whatever the case, apostrophe or spacing.
    """
    season = standings(rounds, best)
    if format == "json":
        return season
    write = export.standings_as_csv if format == "csv" else export.standings_as_markdown
    return _table("standings", format, write(season), season.warnings)


@_Batch(
    "POST /leaderboards/import",
    answers=SavedLeaderboard,
    upload=True,
    example={"file": "rank,id,total,status\n1,Entrant A,125,scored\n,Entrant A,90,superseded\n"},
)
def import_leaderboard(file: bytes) -> dict[str, list[Score]]:
    """Read the totals of a saved leaderboard, for the standings

    The file is the CSV or JSON of any release, and may have been saved again as a workbook.
    """
    return {"results": saved_scores(file)}


def _in_format(board: Leaderboard, format: schemas.Format) -> Leaderboard | Document:
    if format == "json":
        return board
    write = export.as_csv if format == "csv" else export.as_markdown
    return _table("leaderboard", format, write(board), board["warnings"])


def _table(name: str, format: str, pieces: Iterable[bytes], warnings: list[Caution]) -> Document:
    codes = ", ".join(dict.fromkeys(warning["code"] for warning in warnings))
    headers = {"Wordlane-Warnings": codes} if codes else {}
    if format == "csv":
        headers["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    return Document(pieces, f"text/{format}; charset=utf-8", headers)
