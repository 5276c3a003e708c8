"""Routes that score a whole competition."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import wordlane
from schemas import entries as schemas
from schemas.loading import Fields
from schemas.standings import StandingsRequest
from service.api.bodies import MIB
from service.api.operation import Operation, Routes
from service.api.responses import Document, as_document
from wordlane.competition import export
from wordlane.competition.results import HowRead, Leaderboard
from wordlane.reading.operations import FILES, read_frame


def _in_format(answer: Leaderboard | wordlane.Standings, fields: Fields) -> Document:
    if (format := fields["format"]) == "json":
        return as_document(answer)
    if isinstance(answer, HowRead) and answer.tidy_sheet is not None:
        name, format, pieces = "entries", "csv", iter([answer.tidy_sheet])
    else:
        name = "leaderboard" if isinstance(answer, Leaderboard) else "standings"
        pieces = export.export_chunks(answer, format)
    headers = {}
    if codes := dict.fromkeys(warning.code for warning in answer.warnings):
        headers["Wordlane-Warnings"] = ", ".join(codes)
    if format == "csv":
        headers["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    return Document(pieces, f"text/{format}; charset=utf-8", headers)


def _importing(score: Callable[..., object]) -> Callable[..., object]:
    """Ask the library for the tidy sheet or for JSON, from which other formats are written."""

    @wraps(score)
    def with_any_format(format: str, **fields: Any) -> object:
        return score(format="entries" if format == "entries" else "json", **fields)

    return with_any_format


_batch = partial(Operation, body_limit=16 * MIB, lane="small")
_table = partial(_batch, write=_in_format, media=("text/csv", "text/markdown"))
_HOW_TO_SEND = (
    "Send the file as the raw body, or as the multipart field `file`."
    " That may repeat, for files that are one competition, the earliest first."
    " The multipart field `corrections` may hold a JSON array of a setter's changes."
)
_import = partial(
    _table, upload=True, max_files=FILES.maximum, json_parts=("corrections",), remark=_HOW_TO_SEND
)
_FRAME_HEADERS = ",".join(f"Frame {number}" for number in range(1, 11))

routes = Routes(
    "entries",
    "A whole competition's entries, from JSON or a file.",
    [
        _table(
            "POST /v1/bowling/entries/score",
            wordlane.score_bowling_entries,
            schemas.BowlingEntriesRequest,
            example={
                "seed": "2026-W52",
                "entries": [
                    {"id": "Entrant A", "frames": [["cognate", "jog"], ["curried"]], "claimed": 24},
                    {"id": "Entrant B", "frames": [["tangoe"]]},
                ],
            },
            long_array="entries",
            withheld=["format"],
        ),
        _table(
            "POST /v1/quiddler/entries/score",
            wordlane.score_quiddler_entries,
            schemas.QuiddlerEntriesRequest,
            example={
                "cards": ["qu", "i", "z", "th", "e"],
                "entries": [{"id": "Entrant A", "words": ["quiz", "the"], "claimed": 36}],
            },
            long_array="entries",
            withheld=["format"],
        ),
        _import(
            "POST /v1/bowling/entries/import",
            _importing(wordlane.import_bowling_entries),
            schemas.BowlingImportRequest,
            example={
                "seed": "2026-W52",
                "file": f"Name,{_FRAME_HEADERS}\nEntrant A,cognate jog,curried\n",
            },
        ),
        _import(
            "POST /v1/quiddler/entries/import",
            _importing(wordlane.import_quiddler_entries),
            schemas.QuiddlerImportRequest,
            example={"seed": "2026-W52", "file": 'Name,Words\nEntrant A,"cameos, fig"\n'},
        ),
        Operation(
            "POST /v1/bowling/frames/read",
            read_frame,
            schemas.ReadFrameRequest,
            example={"rack": "ri_aorbvwl", "text": "ARRIV_L and bow = 10 pins"},
            open_play=True,
        ),
        _table(
            "POST /v1/standings",
            wordlane.get_standings,
            StandingsRequest,
            withheld=["format"],
            example={
                "rounds": [
                    {
                        "name": "Week 1",
                        "results": [{"id": "A", "total": 125}, {"id": "B", "total": 103}],
                    },
                    {"name": "Week 2", "results": [{"id": "b", "total": 118}]},
                ]
            },
        ),
        _batch(
            "POST /v1/leaderboards/import",
            wordlane.import_leaderboard,
            example={
                "file": "rank,id,total,status\n1,Entrant A,125,scored\n,Entrant A,90,superseded\n"
            },
            upload=True,
        ),
    ],
)
