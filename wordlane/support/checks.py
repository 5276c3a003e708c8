"""Validators for a caller's values, shared by the library's functions and the API's schemas.

A validator, or `Check`, takes any value. It returns the value normalised, or raises InputError.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from wordlane.support.errors import FieldError, InputError, plural, quoted, wrong_type
from wordlane.support.messages import field, message

_T = TypeVar("_T")
Check = Callable[[object], _T]


@dataclass(frozen=True)
class Text:
    max_length: int = 200
    read: Callable[[str], str] = str

    def __call__(self, value: object) -> str:
        if not isinstance(value, str):
            raise InputError(wrong_type(value, "a string"))
        if len(value) > self.max_length:
            raise InputError(f"has {len(value):,} characters, may have {self.max_length:,}")
        return self.read(value)


@dataclass(frozen=True)
class Integer:
    minimum: int
    maximum: int

    def __call__(self, value: object) -> int:
        if type(value) is int and self.minimum <= value <= self.maximum:
            return value
        needed = f"a whole number from {self.minimum:,} to {self.maximum:,}"
        raise InputError(
            f"is {value}, needs {needed}" if type(value) is int else wrong_type(value, needed)
        )


@dataclass(frozen=True)
class IntegerRange:
    """Whole numbers from 0 to `maximum`, written `3`, `3-5`, `3-` or `-5`, or as a `range`."""

    maximum: int
    PATTERN = "([0-9]{0,4})(-?)([0-9]{0,4})"

    def __call__(self, value: object) -> range:
        if isinstance(value, range) and value.step == 1:
            value = f"{value.start}-{value.stop - 1}"
        elif type(value) is int and value >= 0:
            value = str(value)
        text = re.sub(r" ?[-\u2010-\u2015] ?", "-", Text()(value).strip())
        if text.strip("-") and (parts := re.fullmatch(self.PATTERN, text)):
            minimum, dash, maximum = parts.groups()
            first, last = (minimum or "0", maximum or str(self.maximum)) if dash else (text, text)
            span = range(int(first), int(last) + 1)
            if span and span[-1] <= self.maximum:
                return span
        needed = f"a number from 0 to {self.maximum}, or a rising range such as 3-5, 3- or -5"
        raise InputError(f"is {quoted(text)}, needs {needed}")

    def validate_or_default(self, place: str, value: object) -> range:
        """Validate the range, or return the widest one if `value` is None."""
        return range(self.maximum + 1) if value is None else validate_field(place, self, value)


@dataclass(frozen=True)
class Choice(Generic[_T]):
    literal: object

    @property
    def choices(self) -> tuple[_T, ...]:
        return get_args(self.literal)

    def __call__(self, value: object) -> _T:
        for choice in self.choices:
            if isinstance(value, str) and value == choice:
                return choice
        raise InputError(wrong_type(value, f"one of {', '.join(map(str, self.choices))}"))


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(wrong_type(value, "true or false"))
    return value


@dataclass(frozen=True)
class Array(Generic[_T]):
    item: Check[_T]
    minimum: int
    maximum: int

    def __call__(self, value: object) -> list[_T]:
        return [
            validate_field(index, self.item, item)
            for index, item in enumerate(self.unchecked_items(value))
        ]

    def unchecked_items(self, value: object) -> list[object]:
        """Check the type and the length, and return the items without checking them."""
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
            raise InputError(wrong_type(value, "an array"))
        items = value if isinstance(value, list) else list(value)
        self.check_count(len(items))
        return items

    def check_count(self, count: int) -> None:
        if not self.minimum <= count <= self.maximum:
            span = f"{self.minimum:,} to " if self.minimum < self.maximum else ""
            raise InputError(f"has {plural(count, 'item')}, needs {span}{self.maximum:,}")


@dataclass(frozen=True)
class Set(Generic[_T]):
    """An array whose order and duplicates are ignored."""

    array: Array[_T]

    def __call__(self, value: object) -> frozenset[_T]:
        return frozenset(self.array(value))


@dataclass(frozen=True)
class Dictionary:
    """An object whose names and values are both text."""

    text: Text
    maximum: int

    def __call__(self, value: object) -> dict[str, str]:
        if not isinstance(value, Mapping):
            raise InputError(wrong_type(value, "an object"))
        if len(value) > self.maximum:
            raise InputError(f"has {len(value):,} names, may have {self.maximum:,}")
        return {
            validate_field(str(name), self.text, name): validate_field(str(name), self.text, item)
            for name, item in value.items()
        }


@dataclass(frozen=True)
class Record:
    """An object that may have only these fields."""

    fields: Mapping[str, Check[object]]
    optional: Collection[str] = ()

    def __call__(self, value: object) -> Any:
        if not isinstance(value, Mapping):
            raise InputError(wrong_type(value, "an object"))
        for name in self.fields:
            if name not in value and name not in self.optional:
                raise FieldError("is missing", name)
        for name in value:
            if name not in self.fields:
                raise FieldError(unknown_field_message(self.fields), str(name))
        return {
            n: validate_field(n, check, value[n]) for n, check in self.fields.items() if n in value
        }


def nullable(check: Check[_T]) -> Check[_T | None]:
    return lambda value: None if value is None else check(value)


def unknown_field_message(names: Collection[str]) -> str:
    return f"is not known; the names here are {', '.join(names) or 'none'}"


def validate_field(place: str | int, check: Check[_T], value: object) -> _T:
    """Run a check on one field or item, and add its name or index to any error."""
    try:
        return check(value)
    except FieldError as error:
        raise FieldError(error.detail, place, *error.place) from None
    except InputError as error:
        raise FieldError(error.message, place) from None


def validate_optional(place: str, check: Check[_T], value: object) -> _T | None:
    return None if value is None else validate_field(place, check, value)


def require_one_of(**fields: object) -> None:
    first, second = fields
    if (fields[first] is None) == (fields[second] is None):
        has, joined = ("has neither ", " nor ") if fields[first] is None else ("has both ", " and ")
        raise FieldError(message(has, field(first), joined, field(second), ", needs one of them"))
