"""Reads a word list as such lists are published: in either case, often with definitions."""

import re
from collections import Counter
from typing import NamedTuple

from wordlane.decoding import decode
from wordlane.words.folding import MAX_WORD_LENGTH, fold, is_letters

_LINE = re.compile(
    r"""(?: "([^"]*)" | '([^']*)' | “([^”]*)” | ([^\s,;:|]+) )
        (?: (?P<gap>[\s,;:|]+) (?P<rest>.*) )?""",
    re.VERBOSE,
)


class _Line(NamedTuple):
    first: str = ""
    separator: str = ""  # the tab, comma or semicolon that ends the first word, if one does
    rest: str = ""


def read_wordlist(data: bytes) -> tuple[list[bytes], int]:
    """The sorted words of a file, and how many of its lines were skipped."""
    lines = [_split(line) for line in map(str.strip, decode(data).split("\n")) if line]
    defined = Counter(line.separator for line in lines if line.rest)
    has_definitions = 2 * defined.total() > len(lines)
    column_separator = next((s for s, count in defined.items() if 2 * count > len(lines)), "")

    def is_phrase(line: _Line) -> bool:
        if not has_definitions:
            return bool(line.rest) and line.separator != "\t"
        # In a table, as in `ad hoc,for this`, the whole first column is the entry.
        return bool(column_separator) and not line.separator and column_separator in line.rest

    firsts = [line.first for line in lines if _is_word(line.first) and not is_phrase(line)]
    kept = max(list(filter(str.islower, firsts)), list(filter(str.isupper, firsts)), key=len)
    return sorted({fold(word).encode() for word in kept}), len(lines) - len(kept)


def _split(line: str) -> _Line:
    match = _LINE.fullmatch(line)
    if not match:
        return _Line()
    separator = next((each for each in "\t,;" if each in (match["gap"] or "")), "")
    return _Line(match[1] or match[2] or match[3] or match[4] or "", separator, match["rest"] or "")


def _is_word(text: str) -> bool:
    word = fold(text)
    return is_letters(word) and 2 <= len(word) <= MAX_WORD_LENGTH
