"""`wordlane score`: the import operation, with no server."""

import re
import sys
from pathlib import Path

import orjson
from marshmallow import ValidationError

from schemas.entries import BowlingImportRequest, QuiddlerImportRequest
from schemas.loading import echo, faults, from_text, load
from service.settings import Settings
from wordlane.entries.export import as_csv, as_table
from wordlane.entries.scoring import score_spreadsheet
from wordlane.errors import InputError
from wordlane.words.catalog import Catalog


def score_file(path: str, game: str, flags: list[tuple[str, str]], format: str) -> bytes:
    settings = Settings.from_environment()
    catalog = Catalog(settings.lexicon_dir, settings.default_lexicon)
    schema = BowlingImportRequest() if game == "bowling" else QuiddlerImportRequest()
    for name, _ in flags:
        if name not in schema.load_fields:
            raise InputError(f"{_as_flag(name)} is not for {game}; see --game")
    try:
        arguments = load(schema, from_text(schema, flags), catalog)
    except ValidationError as error:
        raise InputError(_flag_fault(error)) from None
    del arguments["format"]

    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        board = {**echo(schema, arguments), **score_spreadsheet(game, data, **arguments)}
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        message = re.sub(r"\b(id_column|claimed_column|word_columns)\b", _flag_for, str(error))
        raise InputError(f"{path}: {message}") from None

    if format == "table":
        return as_table(board).encode(sys.stdout.encoding or "utf-8", errors="replace")
    if format == "csv":
        return as_csv(board)
    return orjson.dumps(board, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _flag_fault(error: ValidationError) -> str:
    place, message = next(faults(error.messages))
    if not place:
        return "the command " + re.sub(r"\b(racks|cards|seed)\b", _flag_for, message)
    item = f", item {place[-1] + 1}" if isinstance(place[-1], int) else ""
    return f"{_as_flag(str(place[0]))}{item}: {message}"


def _flag_for(name: re.Match[str]) -> str:
    return _as_flag(name[0])


def _as_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
