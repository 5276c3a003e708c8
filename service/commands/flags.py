"""A verb's flags are an operation's fields: they go through its schema, and mean the same."""

import argparse
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from marshmallow import ValidationError

from schemas.common import Request
from schemas.loading import Fields, faults, from_text, load
from service.settings import Settings
from wordlane.errors import FieldError, InputError, one_line

WORDS = {
    "lexicon": "the word list (letterpress)",
    "min_length": "the shortest bowling word (2)",
    "allow": "words to accept, comma-separated",
    "deny": "words to refuse, comma-separated",
    "family_safe": "leave out offensive words ($WORDLANE_FAMILY_SAFE)",
}
_SWITCHES = ("family_safe", "detail", "must_discard")
_FIELD = re.compile(r"(?<= )(?:[a-z]+_columns?\b|(?:sheet|duplicates)=)")
_PUZZLE_FIELD = re.compile(r"\b(racks|cards|seed|must_discard|allow)\b(?=[;,]| nor| and| would|$)")


def add_fields(parser: argparse.ArgumentParser, docs: Mapping[str, str]) -> None:
    parser.set_defaults(fields=[*(parser.get_default("fields") or ()), *docs])
    for name, doc in docs.items():
        if name in _SWITCHES:
            parser.add_argument(as_flag(name), action=argparse.BooleanOptionalAction, help=doc)
        else:
            parser.add_argument(
                as_flag(name), action="append", metavar=name.split("_")[-1].upper(), help=doc
            )


def given(arguments: argparse.Namespace) -> list[tuple[str, str]]:
    """The fields that were given, as they would be in a query."""
    parameters = []
    for name in arguments.fields:
        value = vars(arguments)[name]
        for text in [str(value)] if isinstance(value, bool) else value or ():
            # As they are printed, with spaces between.
            is_spaced = name in ("racks", "cards") and "," not in text
            parameters.append((name, ",".join(text.split()) if is_spaced else text))
    return parameters


def loaded(
    schema: Request, parameters: list[tuple[str, str]], subject: str, **as_json: object
) -> Fields:
    """`subject` ends the sentence for a flag that the schema has no field for."""
    for name, _ in parameters:
        if name not in schema.load_fields:
            raise InputError(f"{as_flag(name)} is not for {subject}")
    settings = Settings.from_environment()
    data = from_text(schema, parameters) | as_json
    return load(schema, data, settings.catalog(), settings.family_safe)


@contextmanager
def faults_as_flags() -> Iterator[None]:
    try:
        yield
    except (ValidationError, FieldError) as error:
        fault = next(faults(error))
        detail = without_url_hint(_PUZZLE_FIELD.sub(_flag_for, fault.with_item))
        name = str(fault.place[0]) if fault.place else ""
        subject = {"": "the command", "rack": "the rack"}.get(name) or f"{as_flag(name)}:"
        raise InputError(f"{subject} {detail}") from None


@contextmanager
def reading(path: str) -> Iterator[bytes]:
    """A file's bytes, or for `-` standard input's. A fault in them is given the file's name."""
    try:
        yield sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{one_line(path)}: {error.strerror}") from None
    except FieldError:
        raise
    except InputError as error:
        raise InputError(f"{one_line(path)}: {with_flags(str(error))}") from None


def with_flags(message: str) -> str:
    """Advice names the API's fields. Here they are flags."""
    return _FIELD.sub(lambda name: _flag_for(name).replace("=", " "), message)


def without_url_hint(message: str) -> str:
    return message.partition("; in a URL")[0]


def as_flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _flag_for(name: re.Match[str]) -> str:
    return as_flag(name[0])
