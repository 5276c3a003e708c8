"""Strict fields, with messages that say what was found and what would work."""

from collections.abc import Callable, Collection
from typing import Any

from marshmallow import ValidationError, fields

from wordlane.errors import InputError, plural, wrong_type
from wordlane.words.folding import MAX_WORD_LENGTH, fold

MAX_ERRORS = 20


def _documented(doc: str | None, options: dict[str, Any], **facts: Any) -> dict[str, Any]:
    """A field's arguments. It is required unless it has a default or says otherwise."""
    facts = {name: fact for name, fact in {"description": doc, **facts}.items() if fact is not None}
    messages = {"required": "is missing", "null": "is null; give a value"}
    return {
        "required": "load_default" not in options,
        "error_messages": messages,
        "metadata": facts,
        **options,
    }


class Text(fields.String):
    def __init__(
        self,
        doc: str | None = None,
        *,
        max_length: int = 200,
        read: Callable[[str], str] = str,
        facts: dict[str, Any] | None = None,
        **options: Any,
    ) -> None:
        """`read` tidies the text, or raises InputError. `facts` are for the spec."""
        super().__init__(**_documented(doc, options, maxLength=max_length, **facts or {}))
        self.max_length = max_length
        self.read = read

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(wrong_type(value, "a string"))
        if len(value) > self.max_length:
            raise ValidationError(f"has {len(value):,} characters, may have {self.max_length:,}")
        try:
            return self.read(value)
        except InputError as error:
            raise ValidationError(str(error)) from None


class Word(Text):
    def __init__(self, doc: str | None = None) -> None:
        super().__init__(doc, max_length=MAX_WORD_LENGTH, read=fold)


class Choice(fields.String):
    def __init__(self, choices: Collection[str], doc: str | None = None, **options: Any) -> None:
        super().__init__(**_documented(doc, options, enum=list(choices)))
        self.choices = choices

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise ValidationError(wrong_type(value, f"one of {', '.join(self.choices)}"))
        return value


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, doc: str | None = None, **options: Any) -> None:
        super().__init__(**_documented(doc, options, minimum=least, maximum=most))
        self.least, self.most = least, most

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        needed = f"a whole number from {self.least:,} to {self.most:,}"
        raise ValidationError(
            f"is {value}, needs {needed}" if type(value) is int else wrong_type(value, needed)
        )


class Flag(fields.Boolean):
    def __init__(self, doc: str) -> None:
        super().__init__(**_documented(doc, {"load_default": False}))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(wrong_type(value, "true or false"))
        return value


class Array(fields.List[Any]):
    """Counts its items before it loads any, and stops after a few bad ones."""

    def __init__(
        self,
        item: fields.Field[Any],
        least: int,
        most: int,
        doc: str | None = None,
        *,
        repeats: bool = False,
        **options: Any,
    ) -> None:
        """In a query, an array is comma-separated, unless it `repeats`."""
        super().__init__(item, **_documented(doc, options, minItems=least or None, maxItems=most))
        self.least, self.most, self.repeats = least, most, repeats

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(wrong_type(value, "an array"))
        if not self.least <= len(value) <= self.most:
            span = f"{self.least:,} to " if self.least < self.most else ""
            raise ValidationError(f"has {plural(len(value), 'item')}, needs {span}{self.most:,}")
        return self._load_items(value)

    def _load_items(self, items: list[Any]) -> list[Any]:
        loaded = []
        errors = {}
        for index, item in enumerate(items):
            try:
                loaded.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return loaded
