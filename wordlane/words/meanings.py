"""Picks a definition out of what a word list has beside a word."""

import csv
import re
from collections.abc import Iterator

from wordlane.support.errors import one_line

# The names of a table's column, or of a JSON record's field, that holds one.
NAMES = ("definition", "definitions", "def", "meaning", "meanings", "gloss", "description")
_LONGEST = 1000
_PART_OF_SPEECH = (
    "n|v|a|j|r|v[bit]|adj|adv|prep|pron|conj|interj|det|noun|verb|adjective|adverb|preposition"
    "|pronoun|conjunction|interjection|determiner|article"
)
# A count, a part of speech, a flag, a code such as `CSW21`, or a reference such as `<aah=v> [v]`.
_NO_MEANING = re.compile(
    rf"[\W\d_]*(?:(?:{_PART_OF_SPEECH}|[a-z]|true|false|null)[\W\d_]*)?|\S*[\d:_]\S*"
    r"|<\w+=\w+>(?: \[\w+\])?",
    re.IGNORECASE,
)
# In `WORD=meaning;1`, the number is the word's category.
_CATEGORIES = re.compile(r";[\d,]+$")
_DASH = re.compile(r"^[-\u2013\u2014]+ +")


def columns(line: str, separator: str) -> list[str]:
    """A table's row, whose quoted cells may hold the separator."""
    if not separator or separator not in "\t,;|":
        return [line]
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def after_word(rest: str, separator: str) -> str:
    """Of the rest of a line, the columns from the first with a meaning to the last."""
    rest = _CATEGORIES.sub("", rest) if separator == "=" else _DASH.sub("", rest)
    cells = columns(rest, separator)
    meant = [n for n, cell in enumerate(cells) if not _NO_MEANING.fullmatch(cell[:80].strip())]
    return separator.join(cells[meant[0] : meant[-1] + 1]) if meant else ""


def in_json(value: object) -> Iterator[str]:
    """Of a word's value or record: a text, a list of them, or a field named for one."""
    if isinstance(value, str):
        yield after_word(value, "")
    elif isinstance(value, list):
        for inner in value:
            yield from in_json(inner)
    elif isinstance(value, dict):
        yield from in_json([inner for name, inner in value.items() if name.lower() in NAMES])


def tidied(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
