"""Turns a parsed body, a query or the command line's flags into checked fields."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from schemas.common import Request
from schemas.fields import REQUEST_LANGUAGE, Array
from wordlane.support.errors import FieldError, InputError
from wordlane.words.catalog import Catalog

Fields = dict[str, Any]
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def load(schema: Request, data: Any, catalog: Catalog, family_safe: bool) -> Fields:
    """Check the fields, replace the lexicon's name with the lexicon, and add the defaults."""
    fields: Fields
    if "lexicon" not in schema.load_fields:
        fields = schema.load(data)
        return fields
    # The lexicon is found first, since its language decides how the other fields are read.
    name = data.get("lexicon") if isinstance(data, dict) else None
    try:
        lexicon = catalog.get(name if isinstance(name, str) else None)
    except InputError as error:
        raise FieldError(str(error), "lexicon") from None
    token = REQUEST_LANGUAGE.set(lexicon.language)
    try:
        fields = schema.load(data)
    finally:
        REQUEST_LANGUAGE.reset(token)
    fields["lexicon"] = lexicon
    fields.setdefault("family_safe", family_safe)
    return fields


def from_text(schema: Request, parameters: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Convert parameters to JSON values. One that does not convert is left for `load` to refuse."""
    data: dict[str, Any] = {}
    for name, text in parameters:
        field = schema.load_fields.get(name)
        kind = field.metadata.get("type") if field else None
        if isinstance(field, Array):
            items = [text] if field.repeats else text.split(",")
            data.setdefault(name, []).extend(item for item in items if item.strip())
        elif field and name in data:
            raise FieldError("is given twice; give it once", name)
        elif kind == "integer" and re.fullmatch("-?[0-9]{1,18}", text):
            data[name] = int(text)
        else:
            data[name] = _FLAGS.get(text.lower(), text) if kind == "boolean" else text
    return data


def field_errors(error: ValidationError | FieldError) -> Iterator[FieldError]:
    """List each field's error, whether the schema or the library found it."""
    return iter([error]) if isinstance(error, FieldError) else _flatten_errors(error.messages)


def _flatten_errors(messages: Any, *place: str | int) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _flatten_errors(inner, *place, *([] if key == SCHEMA else [key]))
    else:
        yield from (FieldError(message, *place) for message in messages)
