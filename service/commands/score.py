"""Scores a file of entries."""

import argparse
import re
import sys
from pathlib import Path

import orjson
from marshmallow import ValidationError

from schemas.binding import Binding
from schemas.entries import BowlingImportRequest, Format, QuiddlerImportRequest
from schemas.loading import faults, from_text, load
from service.settings import Settings
from wordlane.entries.columns import Overrides
from wordlane.entries.export import as_csv, as_table
from wordlane.entries.leaderboard import Ranking
from wordlane.entries.puzzles import BowlingPuzzle, QuiddlerPuzzle
from wordlane.entries.results import Import
from wordlane.entries.scoring import score_spreadsheet
from wordlane.errors import FieldError, InputError
from wordlane.words.catalog import Catalog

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
    "id_column": "the header over the entrants",
    "claimed_column": "the header over the claimed totals",
    "word_columns": "a header over Quiddler words; repeat it for each column",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a spreadsheet's CSV export, or - for stdin")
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
    parser.add_argument("--format", choices=("table", "csv", "json"), default="table")


def run(arguments: argparse.Namespace) -> None:
    game = arguments.game or ("quiddler" if arguments.cards else "bowling")
    flags = [(name, text) for name in (*_FLAGS, "detail") for text in vars(arguments)[name]]
    board = _score(arguments.file, game, flags)
    if arguments.format == "table":
        output = as_table(board).encode(sys.stdout.encoding or "utf-8", errors="replace")
    elif arguments.format == "csv":
        output = as_csv(board)
    else:
        output = orjson.dumps(board, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    sys.stdout.buffer.write(output)
    sys.stdout.flush()


def _score(path: str, game: str, flags: list[tuple[str, str]]) -> Import:
    settings = Settings.from_environment()
    catalog = Catalog(settings.lexicon_dir, settings.default_lexicon)
    schema = BowlingImportRequest() if game == "bowling" else QuiddlerImportRequest()
    for name, _ in flags:
        if name not in schema.load_fields:
            raise InputError(f"{_as_flag(name)} is not for {game}; see --game")
    try:
        fields = load(schema, from_text(schema, flags), catalog)
        fields["file"] = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        return Binding(_bowling if game == "bowling" else _quiddler, schema, file=bytes)(fields)
    except (ValidationError, FieldError) as error:
        raise InputError(_flag_fault(next(faults(error)))) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        message = re.sub(r"\b(id_column|claimed_column|word_columns)\b", _flag_for, str(error))
        raise InputError(f"{path}: {message}") from None


def _bowling(
    file: bytes, puzzle: BowlingPuzzle, overrides: Overrides, ranking: Ranking, format: Format
) -> Import:
    return score_spreadsheet(file, puzzle, overrides, ranking)


def _quiddler(
    file: bytes, puzzle: QuiddlerPuzzle, overrides: Overrides, ranking: Ranking, format: Format
) -> Import:
    return score_spreadsheet(file, puzzle, overrides, ranking)


def _flag_fault(fault: FieldError) -> str:
    if not (place := fault.place):
        return "the command " + re.sub(r"\b(racks|cards|seed)\b", _flag_for, fault.detail)
    item = f", item {place[-1] + 1}" if isinstance(place[-1], int) else ""
    return f"{_as_flag(str(place[0]))}{item}: {fault.detail}"


def _flag_for(name: re.Match[str]) -> str:
    return _as_flag(name[0])


def _as_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
