"""Reads a word list as such lists are published: plain, defined, ranked, flagged, or as JSON."""

import gzip
import json
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from wordlane.support.decoding import decode
from wordlane.support.errors import InputError, listed, plural, quoted
from wordlane.words import meanings
from wordlane.words.folding import MAX_WORD_LENGTH, fold, is_letters

_LINE = re.compile(
    r"""(?: "([^"]*)" | '([^']*)' | “([^”]*)” | ([^\s,;:|=]+) )
        (?: (?P<gap>[\s,;:|=]+) (?P<rest>.*) )?""",
    re.VERBOSE,
)
_LEADING_NUMBERS = re.compile(r"""^(?:["']?[-+]?[\d.]+(?:[eE][-+]?\d+)?[%)]?["']?[\s,;:|]+)+""")
_FLAGGED = re.compile(r"[^\s/=]+/[^\s/]+(?:\s|$)")
_BETWEEN = re.compile(r"[\t,;|]")
# After a row's first cell. A spreadsheet's may hold line breaks.
_QUOTED_CELL = re.compile(r'"(?<=[\t,;|]")(?:[^"]|""){0,2000}+"(?![^\t,;|\n])')
_SECTION = re.compile(r"\[\w+\]")
_EXCELS_HINT = re.compile(r"sep=\W?")
# How many lines may be above a table's heading.
_TITLES = 10
_WORD_HEADINGS = ("word", "words", "lemma")
_SAMPLE_LINES = 2_000
_OTHER_CASE = "not in the case of most of the file"
_SHORTEST_WORD = 2
_EXAMPLES_SHOWN = 3
# A JSON object with this many keys is keyed by words, and `word` may be just one of them.
_KEYS_IN_WORD_MAP = 20
# A line with two fields is a word and something about it. A longer one may be all words.
_WORD_AND_NOTE = 2
# Warn when more than this share of the lines give no word.
_LOST_SHARE = Fraction(1, 10)
# A file is a Hunspell dictionary when more than this share of its lines look like `cat/S`.
_FLAGGED_SHARE = Fraction(1, 10)
# Fields that are all words seldom repeat, unlike parts of speech: at least this share differ.
_DISTINCT_SHARE = Fraction(9, 10)
_Defined = defaultdict[str, list[str]]


@dataclass
class Loss:
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class WordList:
    words: list[bytes] = field(default_factory=list)  # sorted
    definitions: list[tuple[str, str]] = field(default_factory=list)  # each with its word
    losses: dict[str, Loss] = field(default_factory=dict)  # the lines that gave no word, by cause
    warnings: list[str] = field(default_factory=list)

    @property
    def skipped(self) -> int:
        return sum(loss.count for loss in self.losses.values())

    def causes(self) -> list[str]:
        by_count = sorted(self.losses.items(), key=lambda item: -item[1].count)
        return [
            f"{loss.count:,} {cause}, such as {listed(list(map(quoted, loss.examples)))}"
            for cause, loss in by_count
        ]

    def lose(self, line: str, cause: str) -> None:
        loss = self.losses.setdefault(cause, Loss())
        loss.count += 1
        if loss.count <= _EXAMPLES_SHOWN:
            loss.examples.append(line)


def read_wordlist(data: bytes, any_case: bool = False) -> WordList:
    """Without `any_case`, names and abbreviations are told by their case, and left out."""
    read = WordList()
    # A table's or a JSON file's definitions, by the word as it is written.
    defined: _Defined = defaultdict(list)
    lines = _in_section_of_words(_lines(decode(_unpacked(data)).text, defined), read)
    while _has_a_title(lines):
        read.lose(lines.pop(0), "as a heading")
    if _has_heading(lines):
        read.lose(lines[0], "as a heading")
        lines = _without_heading(lines, defined)
    count = len(lines)
    words_of = _line_reader(lines[:: 1 + len(lines) // _SAMPLE_LINES], read)
    cases = Counter(_case(words[0]) for words in map(words_of, lines) if words)
    # Capitalised words are names, unless the list has no others.
    case = max(("lower", "upper"), key=cases.__getitem__) if cases.keys() - {"mixed"} else "mixed"

    found: set[bytes] = set()
    lost = 0
    for line in lines:
        words = words_of(line)
        causes = [_cause(word, None if any_case else case) for word in words]
        found.update(fold(w).encode() for w, cause in zip(words, causes, strict=True) if not cause)
        if causes == [None]:
            texts = defined.pop(line, None) or [_meaning(line, words[0])]
            read.definitions += [(fold(words[0]), meanings.tidied(text)) for text in texts if text]
        if all(causes):
            read.lose(line, causes[0] or "" if causes else "with several words")
            if line[0].isalnum():  # so that comments and dividers do not count as lost
                lost += 1
    read.words = sorted(found)
    if lost > _LOST_SHARE * count:
        hint = ""
        if _OTHER_CASE in read.losses:
            hint = "; WORDLANE_LEXICON_ANY_CASE keeps words in any case"
        causes_shown = "; ".join(read.causes())
        read.warnings.append(f"loses {lost:,} of {plural(count, 'line')}: {causes_shown}{hint}")
    return read


def _unpacked(data: bytes) -> bytes:
    try:
        return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    except (OSError, EOFError, zlib.error):
        raise InputError("the file is a damaged gzip file; download it again") from None


def _lines(text: str, defined: _Defined) -> list[str]:
    if text.lstrip()[:1] in ("[", "{"):
        with suppress(ValueError, RecursionError):
            text = "\n".join(_strings(json.loads(text), defined))
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    return [line for line in map(str.strip, text.split("\n")) if line]


def _strings(value: object, defined: _Defined) -> Iterator[str]:
    """An array of words or of records, an object with such an array, or one keyed by words."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner, defined)
    elif isinstance(value, dict):
        is_record = len(value) < _KEYS_IN_WORD_MAP
        named = [value[name] for name in ("word", "words") if is_record and name in value]
        is_grouped = not any(map(_is_word, value))  # by length or by first letter
        if named and isinstance(named[0], str) and (texts := list(meanings.in_json(value))):
            defined[named[0].strip()] += texts
        elif not (named or is_grouped):
            for word, inner in value.items():
                if texts := list(meanings.in_json(inner)):
                    defined[word.strip()] += texts
        yield from _strings(named or list(value.values() if is_grouped else value), defined)


def _in_section_of_words(lines: list[str], read: WordList) -> list[str]:
    """All the lines, unless the file has sections and one of them is `[Words]`."""
    sections = [line.lower() for line in lines if line[0] == "[" and _SECTION.fullmatch(line)]
    if "[words]" not in sections:
        return lines
    kept, section = [], ""
    for line in lines:
        if is_heading := _SECTION.fullmatch(line):
            section = line.lower()
        if section == "[words]" and not is_heading:
            kept.append(line)
        else:
            read.lose(line, "outside the section [Words]")
    return kept


def _has_a_title(lines: list[str]) -> bool:
    """Whether the first line is Excel's `sep=,`, or is above the names of a table's columns."""
    if not lines or _heads_definitions(lines[0]):
        return False
    return bool(_EXCELS_HINT.fullmatch(lines[0])) or any(map(_heads_definitions, lines[1:_TITLES]))


def _heads_definitions(line: str) -> bool:
    names = set(_fields(line.lower()))
    return not (names.isdisjoint(_WORD_HEADINGS) or names.isdisjoint(meanings.NAMES))


def _has_heading(lines: list[str]) -> bool:
    """Whether the first line is a Hunspell file's count, or a table's column names."""
    if len(lines) <= 1:
        return False
    if _heads_definitions(lines[0]):
        return True
    names, below = _fields(lines[0].lower()), _fields(lines[1])
    # In a list with several words to a line, `word` is one of them.
    is_table = len(names) == _WORD_AND_NOTE or (
        len(names) > _WORD_AND_NOTE and not all(map(_is_word, below))
    )
    is_count = lines[0].isdigit() and not lines[1][0].isdigit()
    return is_count or (is_table and not set(_WORD_HEADINGS).isdisjoint(names))


def _without_heading(lines: list[str], defined: _Defined) -> list[str]:
    if lines[0].isdigit():
        return lines[1:]
    names = _fields(lines[0].lower())
    place = next(n for n, name in enumerate(names) if name in _WORD_HEADINGS)
    words = ["".join(_fields(line)[place : place + 1]) or line for line in lines[1:]]
    column = next((n for n, name in enumerate(names) if name in meanings.NAMES), None)
    if column is None:
        return words
    separator = _BETWEEN.findall(lines[0])[0]
    for number, line in enumerate(lines[1:]):
        cells = meanings.columns(line, separator)
        if len(cells) > max(place, column):
            # A last column may hold the separator without being quoted.
            end = None if column == len(names) - 1 else column + 1
            words[number] = cells[place].strip().strip("'") or line
            defined[words[number]].append(separator.join(cells[column:end]).strip(separator + " "))
    return words


def _meaning(line: str, word: str) -> str:
    """The definition that follows the word on its line, if one does."""
    if len(line) == len(word):
        return ""
    split = _split(_LEADING_NUMBERS.sub("", line, 1))
    return meanings.after_word(split.rest, split.separator) if split.first == word else ""


def _fields(line: str) -> list[str]:
    return [each.strip().strip("\"'") for each in _BETWEEN.split(line.rstrip(",;"))]


def _line_reader(sample: list[str], read: WordList) -> Callable[[str], list[str]]:
    """How to take the words from a line, by what most lines look like."""

    def count(test: Callable[[str], object]) -> int:
        return sum(1 for line in sample if test(line))

    def most(test: Callable[[str], object]) -> bool:
        return count(test) > len(sample) / 2

    if count(_FLAGGED.match) > _FLAGGED_SHARE * len(sample):
        read.warnings.append(
            "is a Hunspell dictionary, so it has stems without their inflections (cat, and not"
            " cats); expand it first, as with Hunspell's unmunch"
        )
        return lambda line: [line.partition("/")[0].partition("\t")[0]]
    if most(_LEADING_NUMBERS.match):
        rest = _line_reader([_LEADING_NUMBERS.sub("", line, 1) for line in sample], read)
        return lambda line: rest(_LEADING_NUMBERS.sub("", line, 1))
    for split in (_fields, str.split):
        rows = [split(line) for line in sample]
        words = [word for row in rows for word in row]
        if most(lambda line: len(row := split(line)) > 1 and all(map(_is_word, row))):  # noqa: B023
            # Beside a word may stand its translation, its part of speech or a short definition.
            is_list = split is _fields or len(rows) == 1 or words == sorted(words)
            is_one_case = len(set(map(_case, words))) == 1
            is_varied = is_one_case and len(set(words)) >= _DISTINCT_SHARE * len(words)
            if is_list and is_varied and (len(rows) == 1 or max(map(len, rows)) > _WORD_AND_NOTE):
                return split
            if is_varied:
                example = quoted(next(line for line in sample if len(split(line)) > 1))
                read.warnings.append(
                    f"has lines such as {example}, of which only the first word was read;"
                    " if all are words, give one a line"
                )
    return _first_word(sample)


class _SplitLine(NamedTuple):
    """A line, split after its first word."""

    first: str = ""
    # The tab, `=`, comma, semicolon or bar that ends the first word, if one does.
    separator: str = ""
    rest: str = ""


def _first_word(sample: list[str]) -> Callable[[str], list[str]]:
    """How to take just the first word from a line.

    Where most lines go on after it, the rest is a definition. Where most do not, a line that
    goes on is a phrase, and gives no word.
    """
    defined = Counter(line.separator for line in map(_split, sample) if line.rest)
    has_definitions = 2 * defined.total() > len(sample)
    between_columns = next((s for s, count in defined.items() if 2 * count > len(sample)), "")

    def first_word(text: str) -> list[str]:
        if text.isalpha():
            return [text]
        line = _split(text)
        if not has_definitions:
            return [] if line.rest and line.separator not in ("\t", "=") else [line.first]
        # In a table, as in `ad hoc,for this`, the whole first column is the entry.
        is_phrase = between_columns and not line.separator and between_columns in line.rest
        return [] if is_phrase else [line.first]

    return first_word


def _split(line: str) -> _SplitLine:
    match = _LINE.fullmatch(line)
    if not match:
        return _SplitLine()
    separator = next((each for each in "\t=,;|" if each in (match["gap"] or "")), "")
    return _SplitLine(
        match[1] or match[2] or match[3] or match[4] or "", separator, match["rest"] or ""
    )


def _case(word: str) -> str:
    if word.islower():
        return "lower"
    return "upper" if word.replace("ß", "").isupper() else "mixed"


def _is_word(text: str) -> bool:
    return not _cause(text, None)


def _cause(text: str, case: str | None) -> str | None:
    """Why some text is no word, if it is not."""
    word = fold(text)
    if not is_letters(word):
        return "with other characters than letters"
    if not _SHORTEST_WORD <= len(word) <= MAX_WORD_LENGTH:
        return f"of one letter or over {MAX_WORD_LENGTH}"
    return _OTHER_CASE if case and _case(text) != case else None
