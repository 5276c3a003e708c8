"""A column of a table, and what its header hints at. The cells can overrule a hint."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import ascii_uppercase

from wordlane.reading import weights
from wordlane.reading.clues import HEADERS, SMALL_TALK
from wordlane.reading.limits import CACHE_SIZE, MAX_LINE, SAMPLE_CELLS
from wordlane.reading.words.notation import BRACKETS, LETTER
from wordlane.support.errors import format_list, one_line
from wordlane.words.folding import fold

_TERM = re.compile(rf"{LETTER}+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=first)|(?<=last)|(?<=team))(?=name)")
# Bracketed text is ignored in a header, except a quiz's `[Score]` and a form's `Name (First)`.
_PART_OF_HEADER = re.compile(r"(?i)[\[\]]|\((?=(?:first|last)\))")
# What pandas and Excel's tables write over a column that had no header.
_NO_HEADER = re.compile(r"(?i)unnamed: ?\d+|column\d+|")
_KNOWN = SMALL_TALK.union(*HEADERS.values(), ["s", "full", "enter"])
_MAX_TITLE = 120
_MAX_HEADER = 3_000


@lru_cache(CACHE_SIZE)
def terms(header: str) -> frozenset[str]:
    plain = BRACKETS.sub(" ", _PART_OF_HEADER.sub(" ", header[:MAX_LINE]))
    return frozenset(_TERM.findall(fold(_CAMEL.sub(" ", plain))))


def hints(header: str) -> set[str]:
    """Return the kinds of `[headers]` in `clues.toml` from which it has a word."""
    found = {hint for hint, words in HEADERS.items() if not words.isdisjoint(terms(header))}
    # Tiles that are left over are not played, but `Remaining words` are.
    return found | {"aside"} if "leftover" in found and "words" not in found else found


@lru_cache(CACHE_SIZE)
def is_plain(header: str) -> bool:
    """Return whether it has only known header words: `Your name`, but not `Team Rocket`."""
    return bool(hints(header)) and terms(header) <= _KNOWN


def is_missing(header: str) -> bool:
    return bool(_NO_HEADER.fullmatch(header))


def comparable(header: str) -> str:
    return one_line(fold(header[:_MAX_HEADER])).strip("'\"")


def template(header: str) -> str:
    """Return what the headers of a series share: `Q1` and `Q2` are both `q#`."""
    return re.sub("[0-9]+", "#", comparable(header))


def letter_of(index: int) -> str:
    """Name a column as a spreadsheet does: A to Z, then AA."""
    high, low = divmod(index, len(ascii_uppercase))
    return (letter_of(high - 1) if high else "") + ascii_uppercase[low]


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    # Its text in each row of headers, the most informative first.
    texts: list[str]
    # Its cell in each sampled row.
    cells: list[str]
    # The main row of headers is empty here, as under a merged header.
    continues: bool
    # The frame that its header names, from 0.
    frame: int | None = None
    # A unique name for it, in answers and in overrides.
    title: str = ""

    @property
    def header(self) -> str:
        return self.texts[0] if self.texts else ""

    @cached_property
    def hints(self) -> set[str]:
        return hints(self.header)

    @cached_property
    def filled(self) -> list[str]:
        """Its non-empty cells or, if there are many, an even spread of them."""
        filled = [cell for cell in self.cells if cell]
        return filled[:: 1 + len(filled) // SAMPLE_CELLS]

    @property
    def letter(self) -> str:
        return letter_of(self.index)

    @property
    def description(self) -> str:
        """Its title for a warning or an error, in a form that an override accepts."""
        if len(self.title) <= _MAX_TITLE:
            return f"'{self.title}'"
        return f"'{self.title[: _MAX_TITLE // 2]}… (column {self.letter})'"

    def share(self, test: Callable[[str], float | bool | None]) -> float:
        return sum(test(cell) or 0 for cell in self.filled) / max(1, len(self.filled))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(lambda cell: bool(test(cell))) >= weights.MAJORITY


def describe_columns(columns: Iterable[Column], max_items: int = 5) -> str:
    return format_list([column.description for column in columns], max_items)
