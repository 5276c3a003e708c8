"""Checks on the words, tiles and patterns that a caller sends, in either game."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from wordlane.support.checks import (
    Array,
    Check,
    Integer,
    IntegerRange,
    Record,
    Set,
    Text,
    validate_field,
)
from wordlane.words.folding import MAX_WORD_LENGTH
from wordlane.words.languages import DEFAULT_LANGUAGE, Language
from wordlane.words.tiles import read_pattern, read_tiles

_T = TypeVar("_T")
# In characters. It leaves room for the spaces and line breaks in a pasted triangle of tiles.
MAX_TYPED_TILES_LENGTH = 1000


class LanguageText(Text):
    """A check on text whose parsing depends on the language. See `in_language`."""

    def __init__(self, max_length: int, parse: Callable[[Language, str], str]) -> None:
        super().__init__(max_length, partial(parse, DEFAULT_LANGUAGE))
        self.parse = parse


def in_language(check: Check[_T], language: Language) -> Check[_T]:
    """Return a check that reads its text, however deeply nested, in this language."""
    if language is DEFAULT_LANGUAGE:
        return check
    adapted: Check[Any] = check
    match check:
        case LanguageText():
            adapted = Text(check.max_length, partial(check.parse, language))
        case Array(item, minimum, maximum):
            adapted = Array(in_language(item, language), minimum, maximum)
        case Set(Array(item, minimum, maximum)):
            adapted = Set(Array(in_language(item, language), minimum, maximum))
        case Record(fields, optional):
            adapted = Record({n: in_language(c, language) for n, c in fields.items()}, optional)
    return cast("Check[_T]", adapted)


def read_field(name: str, check: Check[_T], value: object, language: Language) -> _T:
    """Check a field in a language, and name the field in any error."""
    return validate_field(name, in_language(check, language), value)


WORD = LanguageText(MAX_WORD_LENGTH, Language.fold)
# More than a frame or a hand can hold, so an extra word is listed in `rejected` and is not a 422.
PLAYED_WORDS = Array(WORD, 0, 10)
WORD_LIST = Array(WORD, 0, 10_000)
WORD_SET = Set(WORD_LIST)
TILES = LanguageText(MAX_TYPED_TILES_LENGTH, partial(read_tiles, minimum=2, maximum=15))
PATTERN = LanguageText(Text.max_length, read_pattern)
Range = str | int | range  # what an `IntegerRange` accepts
LENGTHS = IntegerRange(MAX_WORD_LENGTH)
# These are for one page of a long list.
PAGE_SIZE = 100
LIMIT = Integer(1, 1000)
OFFSET = Integer(0, 10**15)
