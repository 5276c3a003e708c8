"""An entry of a word list, and how to find a definition among the fields beside a word."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from wordlane.words.folding import fold

# The names of a table's column, or of a JSON object's field, that holds a word or a definition.
WORD_FIELDS = ("word", "words", "lemma", "headword")
DEFINITION_FIELDS = (
    *("definition", "definitions", "def"),
    *("meaning", "meanings", "gloss", "description"),
)
_PARTS_OF_SPEECH = (
    "n|v|a|j|r|v[bit]|adj|adv|prep|pron|conj|interj|det|noun|verb|adjective|adverb|preposition"
    "|pronoun|conjunction|interjection|determiner|article"
)
# A count, a part of speech, a flag, a code such as `CSW21`, or a reference such as `<aah=v> [v]`.
_NOT_A_DEFINITION = re.compile(
    rf"[\W\d_]*(?:(?:{_PARTS_OF_SPEECH}|[a-z]|true|false|null)[\W\d_]*)?|\S*[\d:_]\S*"
    r"|<\w+=\w+>(?: \[\w+\])?",
    re.IGNORECASE,
)
# In `WORD=meaning;1`, the number is the word's category.
_CATEGORIES = re.compile(r";[\d,]+$")
_LEADING_DASH = re.compile(r"^[-\u2013\u2014]+ +")


class Entry(NamedTuple):
    """What a file gives as one word, exactly as it is written there."""

    text: str
    definitions: Sequence[str] = ()
    # Set for a line that is not meant as a word, such as a heading.
    skip_cause: str = ""


def looks_like_word(text: str) -> bool:
    """Return whether text is two or more letters, in any language."""
    word = fold(text)
    return len(word) > 1 and word.isalpha()


def split_cells(line: str, separator: str) -> list[str]:
    """Split a table's row. A quoted cell may contain the separator."""
    if not separator or separator not in "\t,;|":
        return [line]
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def definition_in(text: str, separator: str = "") -> str:
    """Return the text that follows a word, without any counts or flags at either end."""
    text = _CATEGORIES.sub("", text) if separator == "=" else _LEADING_DASH.sub("", text)
    cells = split_cells(text, separator)
    kept = [n for n, cell in enumerate(cells) if not _NOT_A_DEFINITION.fullmatch(cell[:80].strip())]
    return separator.join(cells[kept[0] : kept[-1] + 1]) if kept else ""
