"""Finds the entries of a word list that is written as lines: plain, defined, ranked or a table.

The first lines of the file decide its format, and then every line is parsed in that format.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from wordlane.support.errors import quoted
from wordlane.words.wordlist_definitions import (
    DEFINITION_FIELDS,
    WORD_FIELDS,
    Entry,
    definition_in,
    looks_like_word,
    split_cells,
)

_Parser = Callable[[str], Iterable[Entry]]
_Warn = Callable[[str], None]

_FIRST_WORD = re.compile(
    r"""(?: "([^"]*)" | '([^']*)' | “([^”]*)” | ([^\s,;:|=]+) )
        (?: (?P<gap>[\s,;:|=]+) (?P<rest>.*) )?""",
    re.VERBOSE,
)
# Ranks, counts or weights before a word, or a bullet.
_PREFIX = re.compile(
    r"""(?:["']?[-+]?[\d.]+(?:[eE][-+]?\d+)?[%)]?["']?[\s,;:|]+)++(?=.)|[-*•]\s+"""
)
_HUNSPELL_LINE = re.compile(r"[^\s/=]+/[^\s/]+(?:\s|$)")
# A line of an Android keyboard's dictionary.
_KEYBOARD_LINE = re.compile(r"word=([^,]+),f=(?!.*not_a_word=true)")
# A spreadsheet's error, such as `#N/A`, does not start a comment.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?])|//|[\W_]+$")
# Beside `word`, any of these shows that a line is a table's column names.
_OTHER_COLUMNS = {*DEFINITION_FIELDS, "count", "freq", "frequency", "rank"}
_SEPARATOR = re.compile(r"[\t,;|]")
# A quoted cell after a row's first. In a spreadsheet it may contain line breaks.
_QUOTED_CELL = re.compile(r'"(?<=[\t,;|]")(?:[^"]|""){0,2000}+"(?![^\t,;|\n])')
_SECTION = re.compile(r"\[\w+\]")
_WORDS_SECTION = re.compile(r"^[ \t]*\[words\][ \t]*$", re.IGNORECASE | re.MULTILINE)
_EXCEL_SEPARATOR_HINT = re.compile(r"sep=\W?")
_HEADING = "as a heading"
_SAMPLE_LINES = 2_000
_MAX_TITLE_LINES = 10
# Two fields are a word and a note about it. Three or more may all be words.
_WORD_AND_NOTE = 2
# A file is a Hunspell dictionary if more than this share of its lines look like `cat/S`.
_HUNSPELL_SHARE = 0.1
# Words seldom repeat, unlike parts of speech: at least this share of them differ.
_DISTINCT_SHARE = 0.9


def line_entries(text: str, warn: _Warn) -> Iterator[Entry]:
    """Yield the entries of a text, including the lines that are skipped on purpose."""
    skipped: list[Entry] = []
    lines = _content_lines(text, skipped)
    sample = list(islice(lines, _SAMPLE_LINES))
    while _starts_with_title(sample):
        skipped.append(Entry(sample.pop(0), skip_cause=_HEADING))
    if _starts_with_column_names(sample):
        skipped.append(Entry(sample[0], skip_cause=_HEADING))
        parse = _table_parser(sample.pop(0))
    else:
        if len(sample) > 1 and sample[0].isdigit() and not sample[1][0].isdigit():
            skipped.append(Entry(sample.pop(0), skip_cause=_HEADING))  # a count of the words
        parse = _choose_parser(sample, warn)
    yield from chain.from_iterable(map(parse, chain(sample, lines)))
    yield from skipped


def _content_lines(text: str, skipped: list[Entry]) -> Iterator[str]:
    """Yield the trimmed lines. Comments, and sections other than any `[Words]`, go to `skipped`."""
    has_sections = "[" in text and bool(_WORDS_SECTION.search(text))
    is_wanted = not has_sections
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    for line in filter(None, (found[0].strip() for found in re.finditer(".+", text))):
        if has_sections and _SECTION.fullmatch(line):
            is_wanted = line.lower() == "[words]"
            skipped.append(Entry(line, skip_cause=_HEADING))
        elif not is_wanted:
            skipped.append(Entry(line, skip_cause="outside the section [Words]"))
        elif not line[0].isalpha() and _COMMENT.match(line):
            skipped.append(Entry(line, skip_cause="as a comment or divider"))
        else:
            yield line


def _fields(line: str) -> list[str]:
    return [each.strip().strip("\"'") for each in _SEPARATOR.split(line.rstrip(",;"))]


def _starts_with_title(lines: list[str]) -> bool:
    """Return whether the first line is Excel's `sep=,`, or a title above a table's column names."""
    if not lines or _has_known_columns(lines[0]):
        return False
    is_hint = bool(_EXCEL_SEPARATOR_HINT.fullmatch(lines[0]))
    return is_hint or any(map(_has_known_columns, lines[1:_MAX_TITLE_LINES]))


def _has_known_columns(line: str) -> bool:
    names = set(_fields(line.lower()))
    return not (names.isdisjoint(WORD_FIELDS) or names.isdisjoint(_OTHER_COLUMNS))


def _starts_with_column_names(lines: list[str]) -> bool:
    if len(lines) <= 1 or _has_known_columns(lines[0]):
        return any(map(_has_known_columns, lines[:1]))
    names = _fields(lines[0].lower())
    if len(names) < _WORD_AND_NOTE or set(WORD_FIELDS).isdisjoint(names):
        return False
    # In a list with several words on each line, `word` may be one of them.
    return len(names) == _WORD_AND_NOTE or not all(map(looks_like_word, _fields(lines[1])))


def _table_parser(heading: str) -> _Parser:
    separator = _SEPARATOR.findall(heading)[0]
    names = _fields(heading.lower())
    word_column = next(n for n, name in enumerate(names) if name in WORD_FIELDS)
    start = next((n for n, name in enumerate(names) if name in DEFINITION_FIELDS), None)
    # The last column may contain the separator without being quoted.
    end = None if start in (None, len(names) - 1) else (start or 0) + 1

    def parse(line: str) -> list[Entry]:
        cells = split_cells(line, separator)
        word = "".join(cells[word_column : word_column + 1]).strip().strip("'")
        definition = "" if start is None else separator.join(cells[start:end])
        return [Entry(word or line, [definition.strip(separator + " ")])]

    return parse


def _choose_parser(sample: list[str], warn: _Warn) -> _Parser:
    """Choose a parser for lines that have no column names, by what most of them look like."""

    def share(pattern: re.Pattern[str]) -> float:
        return sum(1 for line in sample if pattern.match(line)) / max(1, len(sample))

    if share(_KEYBOARD_LINE):
        return _parse_keyboard_line
    if share(_HUNSPELL_LINE) > _HUNSPELL_SHARE:
        warn(
            "is a Hunspell dictionary, so it has stems without their inflections (cat, and not"
            " cats); expand it first, as with Hunspell's unmunch"
        )
        return lambda line: [Entry(line.partition("/")[0].partition("\t")[0])]
    if 2 * share(_PREFIX) > 1:
        parse = _choose_parser(list(map(_without_prefix, sample)), warn)
        # Above a numbered or bulleted list, `words:` is a heading.
        return lambda line: (
            [Entry(line, skip_cause=_HEADING)] if line[-1] == ":" else parse(_without_prefix(line))
        )
    return _several_words_parser(sample, warn) or _first_word_parser(sample)


def _without_prefix(line: str) -> str:
    prefix = _PREFIX.match(line)
    return line[prefix.end() :] if prefix else line


def _parse_keyboard_line(line: str) -> list[Entry]:
    found = _KEYBOARD_LINE.match(line)
    return [Entry(found[1]) if found else Entry(line, skip_cause="as keyboard data")]


def _several_words_parser(sample: list[str], warn: _Warn) -> _Parser | None:
    """Return a parser if the lines are all words, and not words with notes beside them."""
    for split in (_fields, str.split):
        rows = [[field for field in split(line) if field] for line in sample]
        words = [word for row in rows for word in row]
        all_words = [row for row in rows if len(row) > 1 and all(map(looks_like_word, row))]
        is_one_case = len({(word.islower(), word.isupper()) for word in words}) == 1
        is_varied = is_one_case and len(set(words)) >= _DISTINCT_SHARE * len(words)
        if 2 * len(all_words) > len(rows) and is_varied:
            # Words between spaces could be a short definition, unless they are in order.
            is_list = split is _fields or words == sorted(words)
            if len(rows) == 1 or (is_list and max(map(len, rows)) > _WORD_AND_NOTE):
                return lambda line: map(Entry, filter(None, split(line)))
            example = quoted(next(line for line in sample if len(split(line)) > 1))
            warn(
                f"has lines such as {example}, of which only the first word was read;"
                " if all are words, put one on each line"
            )
    return None


class _SplitLine(NamedTuple):
    first: str = ""
    # The tab, `=`, comma, semicolon or bar that ends the first word, if one does.
    separator: str = ""
    rest: str = ""


def _first_word_parser(sample: list[str]) -> _Parser:
    """Return a parser that takes the first word of a line.

    If most lines continue after it, the rest is a definition. Otherwise such a line is a phrase.
    """
    continued = Counter(line.separator for line in map(_split_line, sample) if line.rest)
    has_definitions = 2 * continued.total() > len(sample)
    column_separator = next((s for s, count in continued.items() if 2 * count > len(sample)), "")

    def parse(text: str) -> list[Entry]:
        if text.isalpha():
            return [Entry(text)]
        first, separator, rest = _split_line(text)
        if has_definitions:
            # In a table, the whole first column is the entry, as in `ad hoc,for this`.
            is_phrase = bool(column_separator) and not separator and column_separator in rest
        else:
            is_phrase = bool(rest) and separator not in ("\t", "=")
        if is_phrase or not first:
            return [Entry(text)]
        return [Entry(first, [definition_in(rest, separator)])]

    return parse


def _split_line(line: str) -> _SplitLine:
    found = _FIRST_WORD.fullmatch(line)
    if not found:
        return _SplitLine()
    separator = next((each for each in "\t=,;|" if each in (found["gap"] or "")), "")
    first = found[1] or found[2] or found[3] or found[4] or ""
    return _SplitLine(first, separator, found["rest"] or "")
