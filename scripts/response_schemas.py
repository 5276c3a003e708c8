"""Builds the spec's response schemas from the library's return types."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from wordlane.competition.results import FrameMisfit, FrameRejection, ResultWarning
from wordlane.support.schema_hints import OPEN_ENUM
from wordlane.words.answers import CheckedWord, DefinedVerdict, DefinedWord, ListedLexicon
from wordlane.words.vocabulary import Misfit, Rejection, Verdict

Schema = dict[str, Any]
_JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}
# Schemas whose public names differ from their classes'.
_NAMES: dict[type, str] = {ListedLexicon: "Lexicon", ResultWarning: "Caution"}
# A response may hold one of these subclasses, so its extra fields are added as optional ones.
_SUBCLASSES: dict[type, type] = {
    Rejection: Misfit,
    FrameRejection: FrameMisfit,
    Verdict: DefinedVerdict,
    CheckedWord: DefinedWord,
}


class ResponseSchemas:
    def __init__(self) -> None:
        self.by_name: dict[str, Schema] = {}

    def of(self, kind: Any) -> Schema:
        """Return a type's schema. A dataclass or TypedDict gives a reference into `by_name`."""
        origin, inner = get_origin(kind), get_args(kind)
        if kind in _JSON_TYPES:
            return {"type": _JSON_TYPES[kind]}
        if origin is Annotated:
            return self._with_description(*inner)
        if origin is Literal:
            return {"type": "string", "enum": list(inner)}
        if origin in (list, Sequence):
            return {"type": "array", "items": self.of(inner[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(inner[1])}
        if origin in (Union, UnionType):
            return _nullable(self.of(_without_none(kind)))
        name = _NAMES.get(kind, kind.__name__)
        if name not in self.by_name:
            self.by_name[name] = self._object(kind)
        return {"$ref": f"#/components/schemas/{name}"}

    def make_optional(self, kind: type, names: Collection[str]) -> None:
        """Mark these fields of a type as sometimes absent."""
        if names:
            schema = self.by_name[kind.__name__]
            schema["required"] = [name for name in schema["required"] if name not in names]

    def _with_description(self, kind: Any, description: str) -> Schema:
        if description != OPEN_ENUM:
            return {**self.of(kind), "description": description}
        values = ", ".join(f"`{value}`" for value in get_args(kind))
        return {"type": "string", "description": f"{values}. {OPEN_ENUM}"}

    def _object(self, kind: type) -> Schema:
        fields = {name: (hint, is_required) for name, hint, is_required in _fields(kind)}
        for name, hint, _ in _fields(_SUBCLASSES.get(kind, kind)):
            fields.setdefault(name, (hint, False))
        schema: Schema = {
            "type": "object",
            "properties": {name: self.of(hint) for name, (hint, _) in fields.items()},
        }
        if required := sorted(name for name, (_, is_required) in fields.items() if is_required):
            schema["required"] = required
        return schema


def _fields(kind: Any) -> Iterator[tuple[str, Any, bool]]:
    """Yield each field's name, its type, and whether it is always present."""
    hints = get_type_hints(kind, include_extras=True)
    if not dataclasses.is_dataclass(kind):
        for name, hint in hints.items():
            hint = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
            yield name, hint, name in kind.__required_keys__
        return
    for field in dataclasses.fields(kind):
        # See `sometimes`: None means that the field is left out.
        is_never_null = field.metadata.get("nullable") is False
        hint = hints[field.name]
        if bytes in get_args(hint):  # only the library returns it
            continue
        yield field.name, _without_none(hint) if is_never_null else hint, field.init


def _without_none(kind: Any) -> Any:
    if get_origin(kind) is Annotated:
        inner, description = get_args(kind)
        return Annotated[_without_none(inner), description]
    (other,) = set(get_args(kind)) - {NoneType}
    return other


def _nullable(schema: Schema) -> Schema:
    if "$ref" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    return {**schema, "type": [schema["type"], "null"]}
