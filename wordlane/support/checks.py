"""Checks on a caller's values. The library calls them, and the API's requests are made of them.

A check takes any value, and returns it tidied or raises InputError.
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
class Whole:
    least: int
    most: int

    def __call__(self, value: object) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        needed = f"a whole number from {self.least:,} to {self.most:,}"
        raise InputError(
            f"is {value}, needs {needed}" if type(value) is int else wrong_type(value, needed)
        )


@dataclass(frozen=True)
class Span:
    """Whole numbers from 0 to `most`, written `3`, `3-5`, `3-` or `-5`, or as a `range`."""

    most: int
    PATTERN = "([0-9]{0,4})(-?)([0-9]{0,4})"

    def __call__(self, value: object) -> range:
        if isinstance(value, range) and value.step == 1:
            value = f"{value.start}-{value.stop - 1}"
        elif type(value) is int and value >= 0:
            value = str(value)
        text = re.sub(r" ?[-\u2010-\u2015] ?", "-", Text()(value).strip())
        if text.strip("-") and (parts := re.fullmatch(self.PATTERN, text)):
            least, dash, most = parts.groups()
            first, last = (least or "0", most or str(self.most)) if dash else (text, text)
            span = range(int(first), int(last) + 1)
            if span and span[-1] <= self.most:
                return span
        needed = f"a number from 0 to {self.most}, or a rising range such as 3-5, 3- or -5"
        raise InputError(f"is {quoted(text)}, needs {needed}")

    def or_any(self, place: str, value: object) -> range:
        """The checked range, or the widest one if none is given."""
        return range(self.most + 1) if value is None else at(place, self, value)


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
    least: int
    most: int

    def __call__(self, value: object) -> list[_T]:
        return [at(index, self.item, item) for index, item in enumerate(self.counted(value))]

    def counted(self, value: object) -> list[object]:
        """The items, as yet unchecked."""
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
            raise InputError(wrong_type(value, "an array"))
        items = value if isinstance(value, list) else list(value)
        self.check_count(len(items))
        return items

    def check_count(self, count: int) -> None:
        if not self.least <= count <= self.most:
            span = f"{self.least:,} to " if self.least < self.most else ""
            raise InputError(f"has {plural(count, 'item')}, needs {span}{self.most:,}")


@dataclass(frozen=True)
class Set(Generic[_T]):
    """An array whose order and repeats mean nothing."""

    array: Array[_T]

    def __call__(self, value: object) -> frozenset[_T]:
        return frozenset(self.array(value))


@dataclass(frozen=True)
class Dictionary:
    """An object whose names and values are both text."""

    text: Text
    most: int

    def __call__(self, value: object) -> dict[str, str]:
        if not isinstance(value, Mapping):
            raise InputError(wrong_type(value, "an object"))
        if len(value) > self.most:
            raise InputError(f"has {len(value):,} names, may have {self.most:,}")
        return {
            at(str(name), self.text, name): at(str(name), self.text, item)
            for name, item in value.items()
        }


@dataclass(frozen=True)
class Record:
    """An object with just these fields."""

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
                raise FieldError(not_known(self.fields), str(name))
        return {n: at(n, check, value[n]) for n, check in self.fields.items() if n in value}


def or_null(check: Check[_T]) -> Check[_T | None]:
    return lambda value: None if value is None else check(value)


def not_known(names: Collection[str]) -> str:
    return f"is not known; the names here are {', '.join(names) or 'none'}"


def at(place: str | int, check: Check[_T], value: object) -> _T:
    """Checks a field or an item, and names it in any error."""
    try:
        return check(value)
    except FieldError as error:
        raise FieldError(error.detail, place, *error.place) from None
    except InputError as error:
        raise FieldError(error.message, place) from None


def if_given(place: str, check: Check[_T], value: object) -> _T | None:
    return None if value is None else at(place, check, value)


def require_one_of(**fields: object) -> None:
    first, second = fields
    if (fields[first] is None) == (fields[second] is None):
        has, joined = ("has neither ", " nor ") if fields[first] is None else ("has both ", " and ")
        raise FieldError(message(has, field(first), joined, field(second), ", needs one of them"))
