"""Scores a file of entries."""

import argparse
import logging
import re
import sys
from pathlib import Path

import orjson
from marshmallow import ValidationError

from schemas.binding import Binding
from schemas.entries import BowlingImportRequest, Format, QuiddlerImportRequest
from schemas.loading import faults, from_text, load
from service.commands.output import write, write_text
from service.settings import Settings
from wordlane.entries.columns.table import Overrides
from wordlane.entries.export import as_csv, as_markdown, as_table
from wordlane.entries.leaderboard import Ranking
from wordlane.entries.packed import as_json
from wordlane.entries.puzzles import BowlingPuzzle, QuiddlerPuzzle
from wordlane.entries.results import Import
from wordlane.entries.scoring import score_file
from wordlane.errors import FieldError, InputError

_FIELD = re.compile(r"(?<= )(?:[a-z]+_columns?\b|(?:sheet|duplicates)=)")
_FLAGS = {
    "seed": "the seed that dealt the board or hand",
    "racks": "a bowling board: ten racks, comma-separated",
    "cards": "a Quiddler hand, comma-separated; implies --game quiddler",
    "size": "cards in the Quiddler hand that --seed deals (10)",
    "lexicon": "the word list (letterpress)",
    "min_length": "the shortest bowling word (2)",
    "allow": "words to accept, comma-separated",
    "deny": "words to refuse, comma-separated",
    "duplicates": "which of an entrant's entries are ranked: all (default), first, last or best",
    "order": "longest_first rolls each frame's longer word first; given by default",
    "sheet": "which sheet of a workbook",
    "id_column": "the header over the entrants",
    "claimed_column": "the header over the claimed totals",
    "word_columns": "a header over Quiddler words; repeat it for each column",
    "frame_columns": "a header over bowling words; give ten, twenty, or one for whole games",
    "keep_columns": "a header whose cells are copied to the leaderboard; may be repeated",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="CSV, a workbook, a zip or text; - is stdin")
    parser.add_argument("--game", choices=("bowling", "quiddler"), help="bowling by default")
    for name, doc in _FLAGS.items():
        parser.add_argument(_as_flag(name), action="append", default=[], help=doc)
    parser.add_argument(
        "--detail",
        action="append_const",
        const="true",
        default=[],
        help="with --format json, add each entry's whole game or hand",
    )
    parser.add_argument(
        "--family-safe",
        action=argparse.BooleanOptionalAction,
        help="reject and mask offensive words ($WORDLANE_FAMILY_SAFE)",
    )
    parser.add_argument("--format", choices=("table", "csv", "markdown", "json"), default="table")


def run(arguments: argparse.Namespace) -> None:
    game = arguments.game or ("quiddler" if arguments.cards else "bowling")
    flags = [(name, text) for name in (*_FLAGS, "detail") for text in vars(arguments)[name]]
    if arguments.family_safe is not None:
        flags.append(("family_safe", str(arguments.family_safe)))
    board = _score(arguments.file, game, flags)
    if arguments.format == "table":
        write_text(as_table(board))
    elif arguments.format == "json":
        write([orjson.dumps(board, as_json, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)])
    else:
        write(as_csv(board) if arguments.format == "csv" else as_markdown(board))
    for warning in board["warnings"]:
        logging.getLogger("wordlane").warning(_with_flags(warning.detail))


def _score(path: str, game: str, flags: list[tuple[str, str]]) -> Import:
    settings = Settings.from_environment()
    catalog = settings.catalog()
    schema = BowlingImportRequest() if game == "bowling" else QuiddlerImportRequest()
    for name, _ in flags:
        if name not in schema.load_fields:
            raise InputError(f"{_as_flag(name)} is not for {game}; see --game")
    try:
        fields = load(schema, from_text(schema, flags), catalog, settings.family_safe)
        fields["file"] = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        return Binding(_bowling if game == "bowling" else _quiddler, schema, file=bytes)(fields)
    except (ValidationError, FieldError) as error:
        raise InputError(_flag_fault(next(faults(error)))) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {_with_flags(str(error))}") from None


def _bowling(
    file: bytes, puzzle: BowlingPuzzle, overrides: Overrides, ranking: Ranking, format: Format
) -> Import:
    return score_file(file, puzzle, overrides, ranking)


def _quiddler(
    file: bytes, puzzle: QuiddlerPuzzle, overrides: Overrides, ranking: Ranking, format: Format
) -> Import:
    return score_file(file, puzzle, overrides, ranking)


def _flag_fault(fault: FieldError) -> str:
    if not (place := fault.place):
        return "the command " + re.sub(r"\b(racks|cards|seed)\b", _flag_for, fault.detail)
    return f"{_as_flag(str(place[0]))}: {fault.with_item}"


def _with_flags(message: str) -> str:
    """Advice names the API's fields. Here they are flags."""
    return _FIELD.sub(lambda name: _flag_for(name).replace("=", " "), message)


def _flag_for(name: re.Match[str]) -> str:
    return _as_flag(name[0])


def _as_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
