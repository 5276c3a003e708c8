"""Scores a competition's entries.

wordlane score entries.csv --seed 2026-W52
wordlane score entries.xlsx --seed 2026-W52 --duplicates last --format csv > week-1.csv
wordlane score entries.csv --seed 2026-W52 --explain "Entrant B"
wordlane score thread.txt late.txt --seed 2026-W52 --format entries > tidy.csv
wordlane score chat.txt --seed 2026-W52 --closes 2026-12-27T18:00 --corrections fixes.json
wordlane score hands.csv --cards qu,i,z,th,e
"""

import argparse
import io
import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import partial

import wordlane
from schemas.entries import BowlingImportRequest, QuiddlerImportRequest
from service.commands import flags
from service.commands.output import warn, write, write_json, write_text
from service.commands.progress import spinner
from wordlane.competition import export
from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_DETAILED_ENTRIES
from wordlane.competition.explanation import explain_entry
from wordlane.competition.results import Leaderboard, Result
from wordlane.reading import trace
from wordlane.support.errors import InputError, format_list, quoted

_FIELDS = {
    "seed": "the seed that dealt the board or hand",
    "racks": "a bowling board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated; implies --game quiddler",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    **flags.WORDS,
    "duplicates": "which of an entrant's entries are ranked: all (default), first, last or best",
    "closes": "an ISO date and time, such as 2026-12-27T18:00; later messages are set aside",
    "order": "longest_first rolls each frame's longer word first; given by default",
    "sheet": "which sheet of a workbook",
    "encoding": "a text file's encoding, such as windows-1250; not needed for Unicode",
    "id_column": "the header over the entrants",
    "claimed_column": "the header over the claimed totals",
    "word_columns": "a header over Quiddler words; repeat it for each column",
    "frame_columns": "a header over bowling words; give ten, twenty, or one for whole games",
    "keep_columns": "a header whose cells are copied to the leaderboard; may be repeated",
    **flags.ROSTER,
    "detail": "with --format json, add each entry's whole game or hand",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="a sheet, a thread or mail, or several in order; - is stdin",
    )
    parser.add_argument("--game", choices=("bowling", "quiddler"), help="bowling by default")
    flags.add_fields(parser, _FIELDS)
    parser.add_argument(
        "--corrections",
        metavar="FILE",
        help='a JSON array of changes, such as [{"id": "Sam", "frames": {"8": "mooring wry"}}]',
    )
    parser.add_argument(
        "--trace",
        action="store_true",
        help="print the competing readings with their scores, and what each message was taken for",
    )
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument(
        "--format",
        choices=("table", "csv", "markdown", "json", "entries"),
        default="table",
        help="entries is the tidy sheet, to correct and score again",
    )
    shown.add_argument(
        "--explain", metavar="ENTRANT", help="show one entrant's sheet, and what they missed"
    )


def run(arguments: argparse.Namespace) -> None:
    game = arguments.game or ("quiddler" if arguments.cards else "bowling")
    schema = BowlingImportRequest() if game == "bowling" else QuiddlerImportRequest()
    changes = {"corrections": _json_in(arguments.corrections)} if arguments.corrections else {}
    fields = flags.load_fields(
        schema, flags.as_parameters(arguments), f"{game}; see --game", **changes
    )
    fields["format"] = "entries" if arguments.format == "entries" else "json"
    score = (
        wordlane.import_bowling_entries if game == "bowling" else wordlane.import_quiddler_entries
    )
    with flags.read_files(*arguments.files) as files, spinner("Scoring the entries"):
        with _tracing(arguments):
            board = score(files, **fields)
        theirs = _in_detail(arguments.explain, board, partial(score, files, **fields))
    if arguments.explain is not None:
        if not theirs:
            raise InputError(_unknown(arguments.explain, board))
        write_text("\n".join(explain_entry(result, flags.vocabulary(fields)) for result in theirs))
    elif arguments.format == "table":
        write_text(export.as_table(board))
    elif board.tidy_sheet is not None:
        write([board.tidy_sheet])
    elif arguments.format == "json":
        write_json(board)
    else:
        write(export.export_chunks(board, arguments.format))
    warn(*board.warnings)


def _json_in(path: str) -> object:
    with flags.read_files(path) as (file,):
        try:
            return json.loads(file.data)
        except (ValueError, RecursionError) as error:
            raise InputError(f"the corrections are not JSON: {error}") from None


@contextmanager
def _tracing(arguments: argparse.Namespace) -> Iterator[None]:
    """Print the trace above a table, or on standard error if the output is a file's contents."""
    handler = logging.StreamHandler(lines := io.StringIO())
    trace.addHandler(handler)
    trace.setLevel(logging.DEBUG if arguments.trace else logging.INFO)
    try:
        yield
    finally:
        trace.setLevel(logging.INFO)
        trace.removeHandler(handler)
        if arguments.trace:
            (write_text if arguments.format == "table" else sys.stderr.write)(
                lines.getvalue() + "\n"
            )


def _in_detail(
    name: str | None, board: Leaderboard, score: Callable[..., Leaderboard]
) -> list[Result]:
    """Score an entrant's results again, with their games or hands."""
    if name is None:
        return []
    places = [
        n for n, each in enumerate(board.results) if entrant_key(each.id or "") == entrant_key(name)
    ]
    if board.count > MAX_DETAILED_ENTRIES:
        return [score(detail_row=board.results[n].row).results[n] for n in places]
    detailed = score(detail=True).results
    return [detailed[n] for n in places]


def _unknown(name: str, board: Leaderboard) -> str:
    names = {entrant_key(result.id or ""): result.id or "" for result in board.results}
    key = entrant_key(name)
    near = [each for each in names if key in each] or get_close_matches(key, names) or list(names)
    shown = format_list([quoted(names[each]) for each in near])
    return f"--explain: no entrant is named {quoted(name)}; the file has {shown}"
