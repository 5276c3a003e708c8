"""Error messages made of labelled parts, so that each front end can adapt them.

The library and the API show the plain text. The command replaces a field's name with its flag, and
the page with its label. Both leave out hints that do not apply to their users.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.support.schema_hints import OPEN_ENUM

# What a hint is about: how to write something in a URL, or that `allow` would accept a word.
Hint = Literal["url", "allow"]
# The kinds of value that a front end may extract, for example to offer a spelling as a button.
Fact = Literal["round", "player", "word", "spelling", "card", "count", "size"]


class MessagePart(TypedDict):
    text: str
    field: NotRequired[Annotated[bool, "The text is the name of one of the request's fields."]]
    hint: NotRequired[Annotated[Hint, OPEN_ENUM]]
    fact: NotRequired[Annotated[Fact, OPEN_ENUM]]


class StructuredText(str):
    """A string with labelled parts. Concatenate with `message()`, since `+` loses the parts."""

    parts: list[MessagePart]


def parts_of(text: str) -> list[MessagePart]:
    return text.parts if isinstance(text, StructuredText) else [{"text": text}]


def message(*texts: str) -> StructuredText:
    return _from_parts([part for text in texts for part in parts_of(text) if text])


def field(name: str) -> StructuredText:
    return _from_parts([{"text": name, "field": True}])


def hint(kind: Hint, *texts: str) -> StructuredText:
    return _from_parts([{**part, "hint": kind} for part in message(*texts).parts])


def fact(kind: Fact, value: str | int) -> StructuredText:
    return _from_parts([{"text": str(value), "fact": kind}])


def joined(separator: str, texts: Iterable[str]) -> StructuredText:
    return message(*[piece for text in texts for piece in (separator, text)][1:])


def _from_parts(parts: list[MessagePart]) -> StructuredText:
    whole = StructuredText("".join(part["text"] for part in parts))
    whole.parts = parts
    return whole
