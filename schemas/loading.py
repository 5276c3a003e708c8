"""From a parsed body, a query or the command line's flags to the arguments that the rules take."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from marshmallow import ValidationError

from schemas.common import Request
from schemas.fields import Array, Flag, Whole
from wordlane.errors import InputError
from wordlane.words.catalog import Catalog
from wordlane.words.lexicon import Vocabulary

Place = tuple[str | int, ...]
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def load(schema: Request, data: object, catalog: Catalog) -> dict[str, Any]:
    """The checked fields, with `lexicon`, `min_length`, `allow` and `deny` as one `vocabulary`."""
    arguments: dict[str, Any] = schema.load(data)
    if "lexicon" in schema.load_fields:
        try:
            lexicon = catalog.get(arguments.pop("lexicon", None))
        except InputError as error:
            raise ValidationError({"lexicon": [str(error)]}) from None
        arguments["vocabulary"] = Vocabulary(
            lexicon,
            arguments.pop("min_length", 2),
            frozenset(arguments.pop("allow", ())),
            frozenset(arguments.pop("deny", ())),
        )
    return arguments


def echo(schema: Request, arguments: dict[str, Any]) -> dict[str, Any]:
    """What an answer repeats of its request."""
    if "vocabulary" not in arguments:
        return {}
    vocabulary = arguments["vocabulary"]
    if "min_length" not in schema.load_fields:
        return {"lexicon": vocabulary.lexicon.name}
    return {"lexicon": vocabulary.lexicon.name, "min_length": vocabulary.min_length}


def from_text(schema: Request, parameters: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Parameters as the JSON they stand for. What does not convert is left for `load` to refuse."""
    data: dict[str, Any] = {}
    for name, text in parameters:
        field = schema.load_fields.get(name)
        if isinstance(field, Array):
            items = [text] if field.repeats else text.split(",")
            data.setdefault(name, []).extend(item for item in items if item.strip())
        elif field and name in data:
            raise ValidationError({name: ["is given twice; give it once"]})
        elif isinstance(field, Whole) and re.fullmatch("-?[0-9]{1,18}", text):
            data[name] = int(text)
        else:
            data[name] = _FLAGS.get(text.lower(), text) if isinstance(field, Flag) else text
    return data


def faults(messages: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """A ValidationError's messages, each with the path to its field."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from faults(inner, (*place, key))
    else:
        yield from ((place, message) for message in messages)
