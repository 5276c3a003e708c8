"""Messages that each front end can word its own way.

The library and the API show a message as it is. The command calls a field by its flag and the page
by its label, and they leave out the hints that are not for their users.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.support.schema_hints import MAY_GROW

# What a hint is about: how to write something in a URL, or that `allow` would accept a word.
Hint = Literal["url", "allow"]
# What a piece of a message is, where a front end may act on it.
Fact = Literal["round", "player", "word", "spelling", "card", "count", "size"]


class MessagePart(TypedDict):
    text: str
    field: NotRequired[Annotated[bool, "The text is the name of one of the request's fields."]]
    hint: NotRequired[Annotated[Hint, MAY_GROW]]
    fact: NotRequired[Annotated[Fact, MAY_GROW]]


class Message(str):
    """Text that remembers its parts. Joined to other text with `+`, it forgets them."""

    parts: list[MessagePart]


def parts_of(text: str) -> list[MessagePart]:
    return text.parts if isinstance(text, Message) else [{"text": text}]


def message(*texts: str) -> Message:
    return _of([part for text in texts for part in parts_of(text) if text])


def field(name: str) -> Message:
    return _of([{"text": name, "field": True}])


def hint(kind: Hint, *texts: str) -> Message:
    return _of([{**part, "hint": kind} for part in message(*texts).parts])


def fact(kind: Fact, value: str | int) -> Message:
    return _of([{"text": str(value), "fact": kind}])


def joined(separator: str, texts: Iterable[str]) -> Message:
    return message(*[piece for text in texts for piece in (separator, text)][1:])


def _of(parts: list[MessagePart]) -> Message:
    whole = Message("".join(part["text"] for part in parts))
    whole.parts = parts
    return whole
