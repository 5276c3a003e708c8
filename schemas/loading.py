"""From a parsed body, a query or the command line's flags to checked fields."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from schemas.common import Request
from schemas.fields import Array
from wordlane.support.errors import FieldError, InputError
from wordlane.words.catalog import Catalog

Fields = dict[str, Any]
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def load(schema: Request, data: Any, catalog: Catalog, family_safe: bool) -> Fields:
    """The checked fields, with the lexicon itself for its name, and the operator's defaults."""
    fields: Fields = schema.load(data)
    if "lexicon" in schema.load_fields:
        fields.setdefault("family_safe", family_safe)
        try:
            fields["lexicon"] = catalog.get(fields.get("lexicon"))
        except InputError as error:
            raise FieldError(str(error), "lexicon") from None
    return fields


def from_text(schema: Request, parameters: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Parameters as the JSON they stand for. What does not convert is left for `load` to refuse."""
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


def faults(error: ValidationError | FieldError) -> Iterator[FieldError]:
    """Each thing that is wrong, whether the schema found it or the rules did."""
    return iter([error]) if isinstance(error, FieldError) else _faults(error.messages)


def _faults(messages: Any, *place: str | int) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, *place, *([] if key == SCHEMA else [key]))
    else:
        yield from (FieldError(message, *place) for message in messages)
