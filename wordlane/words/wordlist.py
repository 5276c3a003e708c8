"""Reads an operator's word list, and reports what could not be read.

`wordlist_lines.py` and `wordlist_json.py` find a file's entries. This module decides which entries
are words of the language. Entries are streamed, so only the words themselves are held in memory.
"""

import gzip
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from wordlane.support.decoding import decode
from wordlane.support.errors import InputError, format_list, one_line, plural, quoted
from wordlane.words.folding import MAX_WORD_LENGTH
from wordlane.words.languages import DEFAULT_LANGUAGE, Language
from wordlane.words.wordlist_definitions import Entry
from wordlane.words.wordlist_json import json_entries
from wordlane.words.wordlist_lines import line_entries

_MIN_TILES = 2
_MAX_DEFINITION_LENGTH = 1000
_EXAMPLES_SHOWN = 3
# A list gets a warning if more than this share of its entries is skipped,
_WARNING_SHARE = 0.1
# and is refused if more than this share is.
_REFUSAL_SHARE = 0.9
# A shorter list may well give two definitions for each word.
_MIN_ENTRIES_TO_CHECK_REPEATS = 5
_WRONG_CASE = "with capitals unlike the rest of the file"
_ADVICE = "put one word on each line, or use a table with a column headed `word`"


@dataclass
class Tally:
    """A count of entries, with the first few as examples."""

    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, example: str) -> None:
        self.count += 1
        if self.count <= _EXAMPLES_SHOWN:
            self.examples.append(example)


@dataclass
class WordList:
    words: list[bytes] = field(default_factory=list)  # folded, sorted and in UTF-8
    definitions: list[tuple[str, str]] = field(default_factory=list)  # (word, text)
    # The entries that gave no word, by cause.
    skips: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    warnings: list[str] = field(default_factory=list)

    @property
    def skipped(self) -> int:
        return sum(tally.count for tally in self.skips.values())

    def causes(self) -> list[str]:
        """Describe each cause of skipped entries, the most frequent first."""
        by_count = sorted(self.skips.items(), key=lambda item: -item[1].count)
        return [
            f"{tally.count:,} {cause}, such as {format_list(list(map(quoted, tally.examples)))}"
            for cause, tally in by_count
        ]


@dataclass
class _CaseGroup(Tally):
    """The words that are written in one case, with their definitions."""

    words: list[bytes] = field(default_factory=list)
    definitions: list[tuple[str, str]] = field(default_factory=list)


def read_wordlist(
    data: bytes, any_case: bool = False, language: Language = DEFAULT_LANGUAGE
) -> WordList:
    """Read a word list's file. Raise InputError if almost none of it can be read.

    Names and abbreviations are recognized by their capitals and left out, unless `any_case` is set.
    """
    # Windows-1252 would misread a language whose letters it lacks.
    encoding = "utf-8" if b"?" in language.letters.encode("cp1252", "replace") else None
    text = decode(_decompress(data), encoding).text
    result = WordList()
    entries = json_entries(text) or line_entries(text, result.warnings.append)
    groups, lost = _group_by_case(entries, language, result)

    kept = set(groups) if any_case else _cases_to_keep(groups, language)
    words: list[bytes] = []
    for case, group in groups.items():
        if case in kept:
            words += group.words
            result.definitions += group.definitions
        else:
            tally = result.skips[_WRONG_CASE]
            tally.count += group.count
            tally.examples = (tally.examples + group.examples)[:_EXAMPLES_SHOWN]
            lost += group.count
    words.sort()
    result.words = [word for word, _ in groupby(words)]
    _check_share_skipped(result, lost, total=lost + len(words))
    _check_size(result, len(words), text)
    return result


def _decompress(data: bytes) -> bytes:
    try:
        return gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    except (OSError, EOFError, zlib.error):
        raise InputError("the file is a damaged gzip file; download it again") from None


def _group_by_case(
    entries: Iterable[Entry], language: Language, result: WordList
) -> tuple[dict[str, _CaseGroup], int]:
    """Group the words by case, and record the other entries in `result`.

    Also return how many of those were lost, which leaves out headings and comments.
    """
    groups: defaultdict[str, _CaseGroup] = defaultdict(_CaseGroup)
    lost = 0
    for written, definitions, skip_cause in entries:
        if skip_cause:
            result.skips[skip_cause].add(written)
            continue
        # Folding is slow, and most words do not need it.
        word = written if language.is_word(written) else language.fold(written)
        if word is not written and not language.is_word(word):
            cause = "with several words" if " " in word else "with characters that no tile has"
        elif language.length(word) < _MIN_TILES or len(word) > MAX_WORD_LENGTH:
            cause = f"of one tile or over {MAX_WORD_LENGTH} letters"
        else:
            group = groups[_case_of(written)]
            group.add(written)
            group.words.append(word.encode())
            if definitions:
                group.definitions += [(word, _shorten(text)) for text in definitions if text]
            continue
        result.skips[cause].add(written)
        lost += 1
    return groups, lost


def _case_of(word: str) -> str:
    if word.islower():
        return "lower"
    if word.replace("ß", "").isupper():
        return "upper"
    return "capitalised" if word[1:].islower() else "mixed"


def _cases_to_keep(groups: dict[str, _CaseGroup], language: Language) -> set[str]:
    """Choose lower or upper case, whichever has more words. A list with neither keeps them all."""
    lower = {"lower", "capitalised"} if language.capitalised_nouns else {"lower"}

    def count(cases: set[str]) -> int:
        return sum(groups[case].count for case in cases & groups.keys())

    cases = max(lower, {"upper"}, key=count)
    return cases if count(cases) else set(groups)


def _shorten(definition: str) -> str:
    text = one_line(definition)
    return text if len(text) <= _MAX_DEFINITION_LENGTH else text[: _MAX_DEFINITION_LENGTH - 1] + "…"


def _check_share_skipped(result: WordList, lost: int, total: int) -> None:
    if lost > _WARNING_SHARE * total:
        report = f"loses {lost:,} of {plural(total, 'line')}: {'; '.join(result.causes())}"
        if _WRONG_CASE in result.skips:
            report += "; WORDLANE_LEXICON_ANY_CASE keeps words in any case"
        if lost > _REFUSAL_SHARE * total:
            raise InputError(report)
        result.warnings.append(report)


def _check_size(result: WordList, entries_read: int, text: str) -> None:
    """Catch a lexicon that is tiny for its file, which means that the format was misunderstood.

    The limits grow as the square of the lexicon's size, so a real dictionary never reaches them.
    """
    if not result.words:
        raise InputError(f"has no words; {_ADVICE}")
    limit = len(result.words) ** 2
    examples = format_list([quoted(word.decode()) for word in result.words[:_EXAMPLES_SHOWN]])
    found = f"only {plural(len(result.words), 'word')}, such as {examples}"
    if entries_read >= _MIN_ENTRIES_TO_CHECK_REPEATS and entries_read > limit:
        raise InputError(
            f"its {entries_read:,} lines give {found}, which look like labels; {_ADVICE}"
        )
    if len(text) > limit and len(set(re.findall(r"[^\W\d_]{2,}", text))) > 4 * limit:
        result.warnings.append(f"gives {found}, but has many more; if those are words, {_ADVICE}")
