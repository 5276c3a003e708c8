"""Turns a command's flags into an operation's fields, which its schema then checks."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from marshmallow import ValidationError

from schemas.common import Request
from schemas.loading import Fields, field_errors, from_text, load
from service.commands.links import board_in_link
from service.settings import Settings
from wordlane.reading.files.opening import NamedFile
from wordlane.support import checks
from wordlane.support.errors import FieldError, InputError, one_line
from wordlane.support.messages import parts_of
from wordlane.words.options import BowlingOptions, declared, vocabulary_of
from wordlane.words.vocabulary import Vocabulary

_WORD_OPTIONS = declared(BowlingOptions)
WORDS = {name: option.help for name, option in _WORD_OPTIONS.items()}
ROSTER = {
    "alias": "WRITTEN=MEANT: two names for one entrant; may be repeated",
    "exclude": "an entrant to leave out; may be repeated",
}
_SWITCHES = ["define", "detail", "everyday", "must_discard"]
_SWITCHES += [name for name, option in _WORD_OPTIONS.items() if option.check is checks.flag]


def add_fields(parser: argparse.ArgumentParser, docs: Mapping[str, str]) -> None:
    parser.set_defaults(fields=[*(parser.get_default("fields") or ()), *docs])
    for name, doc in docs.items():
        if name in _SWITCHES:
            parser.add_argument(as_flag(name), action=argparse.BooleanOptionalAction, help=doc)
        else:
            parser.add_argument(
                as_flag(name), action="append", metavar=name.split("_")[-1].upper(), help=doc
            )


def as_parameters(arguments: argparse.Namespace) -> list[tuple[str, str]]:
    """Return the fields that were given, as the parameters of a query."""
    parameters: list[tuple[str, str]] = []
    for name in arguments.fields:
        value = vars(arguments)[name]
        for text in [str(value)] if isinstance(value, bool) else value or ():
            if name in ("racks", "seed") and text.startswith(("http://", "https://")):
                parameters += board_in_link(text, has_lexicon=bool(arguments.lexicon)) or [
                    (name, text)
                ]
                continue
            # Accept racks and cards as they are printed, with spaces between them.
            is_spaced = name in ("racks", "cards") and "," not in text
            parameters.append((name, ",".join(text.split()) if is_spaced else text))
    return parameters


def load_fields(
    schema: Request, parameters: list[tuple[str, str]], subject: str, **as_json: object
) -> Fields:
    """Check the flags with a schema. `subject` completes the error `--flag is not for ...`."""
    for name, _ in parameters:
        if name not in schema.load_fields:
            raise InputError(f"{as_flag(name)} is not for {subject}")
    settings = Settings.from_environment()
    data = from_text(schema, parameters) | as_json
    return load(schema, data, settings.catalog(), settings.family_safe)


@contextmanager
def field_errors_as_flag_errors() -> Iterator[None]:
    """Reword an error about a field as an error about its flag."""
    try:
        yield
    except (ValidationError, FieldError) as error:
        fault = next(field_errors(error))
        detail = with_flags(fault.detail_with_item)
        name = str(fault.place[0]) if fault.place else ""
        subject = {"": "the command", "rack": "the rack"}.get(name) or f"{as_flag(name)}:"
        raise InputError(f"{subject} {detail}") from None


@contextmanager
def read_files(*paths: str) -> Iterator[list[NamedFile]]:
    """Read the files, with `-` for standard input. With one file, its name is added to errors."""
    files = list(map(_read, paths))
    try:
        yield files
    except FieldError:
        raise
    except InputError as error:
        name = f"{one_line(paths[0])}: " if len(paths) == 1 else ""
        raise InputError(name + with_flags(error.message)) from None


def _read(path: str) -> NamedFile:
    if path == "-" and not sys.stdin:
        raise InputError("cannot read standard input: it is closed")
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{one_line(path)}: {error.strerror}") from None
    return NamedFile(Path(path).name, data)


def with_flags(message: str) -> str:
    """Rewrite a library message with a flag for each field that it names."""
    parts = [part for part in parts_of(message) if part.get("hint") != "url"]
    return "".join(as_flag(part["text"]) if part.get("field") else part["text"] for part in parts)


def as_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def word_options(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if name in _WORD_OPTIONS}


def vocabulary(fields: Fields) -> Vocabulary:
    return vocabulary_of(word_options(fields), BowlingOptions)
