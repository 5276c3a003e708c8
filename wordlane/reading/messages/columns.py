"""A column of a table, and what its header hints. A hint is only a prior: the cells decide."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import ascii_uppercase

from wordlane.reading import weights
from wordlane.reading.clues import HEADERS, TALK
from wordlane.reading.words.notation import BRACKETS, LETTER
from wordlane.support.errors import listed, one_line
from wordlane.words.folding import fold

_TERM = re.compile(rf"{LETTER}+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=first)|(?<=last)|(?<=team))(?=name)")
# Brackets only explain a header, but for those of a quiz's `[Score]` and a form's `Name (First)`.
_PART_OF_HEADER = re.compile(r"(?i)[\[\]]|\((?=(?:first|last)\))")
# What pandas and Excel's tables write over a column that had no header.
_NO_HEADER = re.compile(r"(?i)unnamed: ?\d+|column\d+|")
_KNOWN = TALK.union(*HEADERS.values(), ["s", "full", "enter"])
_LONGEST_TITLE = 120


@lru_cache(weights.REMEMBERED)
def terms(header: str) -> frozenset[str]:
    plain = BRACKETS.sub(" ", _PART_OF_HEADER.sub(" ", header[: weights.LONGEST_LINE]))
    return frozenset(_TERM.findall(fold(_CAMEL.sub(" ", plain))))


def hints(header: str) -> set[str]:
    """The kinds of `[headers]` in `clues.toml` that it has a word of."""
    return {hint for hint, words in HEADERS.items() if not words.isdisjoint(terms(header))}


@lru_cache(weights.REMEMBERED)
def is_plain(header: str) -> bool:
    """Whether it hints at something and says no more: `Your name`, but not `Team Rocket`."""
    return bool(hints(header)) and terms(header) <= _KNOWN


def is_missing(header: str) -> bool:
    return bool(_NO_HEADER.fullmatch(header))


def comparable(header: str) -> str:
    return one_line(fold(header[: weights.LONGEST_HEADER])).strip("'\"")


def template(header: str) -> str:
    """What the headers of a series share: `Q1` and `Q2` are both `q#`."""
    return re.sub("[0-9]+", "#", comparable(header))


@dataclass(eq=False)
class Column:
    place: int
    # Its text in each row of headers, the most telling first.
    texts: list[str]
    # Its cell in each sampled row.
    cells: list[str]
    # The main row of headers is empty here, as under a merged header.
    continues: bool
    # The frame that its header names, from 0.
    frame: int | None = None
    # Names it and no other, in answers and in overrides.
    title: str = ""

    @property
    def header(self) -> str:
        return self.texts[0] if self.texts else ""

    @cached_property
    def hints(self) -> set[str]:
        return hints(self.header)

    @cached_property
    def filled(self) -> list[str]:
        """Its cells that are not empty, or an even spread of them."""
        filled = [cell for cell in self.cells if cell]
        return filled[:: 1 + len(filled) // weights.SAMPLE_CELLS]

    @property
    def letter(self) -> str:
        """As a spreadsheet names it: A to Z, then AA."""
        high, low = divmod(self.place, len(ascii_uppercase))
        return (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]

    @property
    def shown(self) -> str:
        """For a message. It can be pasted back as an override."""
        if len(self.title) <= _LONGEST_TITLE:
            return f"'{self.title}'"
        return f"'{self.title[: _LONGEST_TITLE // 2]}… (column {self.letter})'"

    def share(self, test: Callable[[str], float | bool | None]) -> float:
        return sum(test(cell) or 0 for cell in self.filled) / max(1, len(self.filled))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(lambda cell: bool(test(cell))) >= weights.MOSTLY


def shown_all(columns: Iterable[Column], most: int = 5) -> str:
    return listed([column.shown for column in columns], most)
