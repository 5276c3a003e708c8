"""Names that may be one person. They get a warning, and are merged only by an alias."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, zip_longest

import numpy as np
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cdist

from wordlane.competition.results import ResultWarning
from wordlane.support.errors import listed, quoted
from wordlane.words.folding import fold

# A name's folded words.
_Words = tuple[str, ...]
# Among more names than this, near misses are many and mean nothing.
_MOST_COMPARED = 5_000
_MOST_PAIRS_EACH = 30
_ROWS_AT_ONCE = 100
_MOST_SLIPS = 2
_MOST_IN_GROUP = 100
_MOST_WARNINGS = 1_000
_MOST_WORDS = 5
_MOST_LETTERS = 60
# A word must be this long for a slip in it to be likelier than another name. Short first names,
# such as Tim and Tom or Mark and Mary, are often a changed letter apart within one family.
_SLIPPED_WORD = 4
_CHANGED_FIRST_NAME = 5
_TWICE_SLIPPED_SURNAME = 8
_SHORTENED_NAME = 3
# A short name that would do for more people than this says nothing.
_MOST_FULLER_NAMES = 3
# Paul and Paula, Mario and Maria, Daniel and Danielle: what is left of each after what they share.
_FEMININE = re.compile(r"o?/(?:l?a|le|ne|ine|ina|ette)")
_BETWEEN_WORDS = str.maketrans(".,-_", "    ", "'")


def similar_names(names: Mapping[str, str]) -> list[ResultWarning]:
    """A warning for each group, given each `entrant` and how it was written."""
    groups = _Groups()
    for first, second in _same_letters(names):
        groups.join(first, second)
    found: list[list[str]] = []
    if len(names) <= _MOST_COMPARED:
        usual = {key: own for key in names if _is_usual(own := _words_of(key))}
        for first, second in _slips(usual):
            groups.join(first, second)
        for short, fuller in _shortened(usual).items():
            people = {groups.first_of(key) for key in fuller} - {groups.first_of(short)}
            if len(people) == 1:
                groups.join(short, *people)
            elif len(people) <= _MOST_FULLER_NAMES:
                # `J Smith` may be John or Jane, who are not alike for that.
                found += ([short, key] for key in sorted(people))
    found = [*groups.among(names), *found][:_MOST_WARNINGS]
    return [_warning([names[key] for key in group[:_MOST_IN_GROUP]]) for group in found]


def _warning(written: list[str]) -> ResultWarning:
    shown = listed([quoted(name) for name in written])
    fullest = max(written, key=lambda name: len(name.split()) * _MOST_LETTERS + len(name))
    warning = ResultWarning(
        "similar_names",
        f"{shown} are kept apart, but may be one entrant. If they are, merge them with an alias.",
    )
    warning.names = written
    warning.remedy = {"aliases": {name: fullest for name in written if name != fullest}}
    return warning


class _Groups:
    def __init__(self) -> None:
        self._joined_to: dict[str, str] = {}

    def first_of(self, key: str) -> str:
        """The one that stands for its group."""
        first = key
        while first in self._joined_to:
            first = self._joined_to[first]
        if first != key:
            self._joined_to[key] = first
        return first

    def join(self, one: str, other: str) -> None:
        if (one := self.first_of(one)) != (other := self.first_of(other)):
            self._joined_to[other] = one

    def among(self, keys: Iterable[str]) -> list[list[str]]:
        """Those of more than one, each in the order of `keys`."""
        joined = {*self._joined_to, *self._joined_to.values()}
        groups = defaultdict(list)
        for key in filter(joined.__contains__, keys):
            groups[self.first_of(key)].append(key)
        return list(groups.values())


def _words_of(key: str) -> _Words:
    if key.isdigit():
        return (key.lstrip("0"),)  # a spreadsheet saves 007 as 7
    is_plain = key.isascii() and key.replace(" ", "").isalnum()
    return tuple((key if is_plain else fold(key).translate(_BETWEEN_WORDS)).split())


def _is_usual(words: _Words) -> bool:
    return 0 < len(words) <= _MOST_WORDS and sum(map(len, words)) <= _MOST_LETTERS


def _same_letters(keys: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Names that differ only in their accents, their punctuation or the order of their words."""
    first_with: dict[str, str] = {}
    for key in keys:
        words = _words_of(key)
        for form in words if len(words) == 1 else ("".join(words), "".join(sorted(words))):
            if form and (first := first_with.setdefault(form, key)) != key:
                yield first, key


def _slips(words: Mapping[str, _Words]) -> Iterator[tuple[str, str]]:
    """Names that are a slip or two apart: a letter added, changed, or swapped with the next."""
    # A changed digit makes another name, so only names with the same digits are compared.
    by_digits = defaultdict(list)
    for key in words:
        by_digits[re.sub(r"\D", "", key)].append(key)
    for keys in (keys for keys in by_digits.values() if len(keys) > 1):
        texts = [" ".join(words[key]) for key in keys]
        for one, other in islice(_near(texts), _MOST_PAIRS_EACH * len(keys)):
            if _is_slip(words[keys[one]], words[keys[other]]):
                yield keys[one], keys[other]


def _near(texts: list[str]) -> Iterator[tuple[int, int]]:
    """The places of each two that are within two slips, a few rows of the matrix at a time."""
    for start in range(0, len(texts), _ROWS_AT_ONCE):
        some, later = texts[start : start + _ROWS_AT_ONCE], texts[start:]
        distances = cdist(some, later, scorer=OSA.distance, score_cutoff=_MOST_SLIPS)
        for one, other in np.argwhere(np.triu(distances <= _MOST_SLIPS, 1)):
            yield start + int(one), start + int(other)


def _is_slip(one: _Words, other: _Words) -> bool:
    differing = [place for place, pair in enumerate(zip_longest(one, other)) if len(set(pair)) > 1]
    if len(one) != len(other) or len(differing) != 1:
        return False
    (place,) = differing
    short, long = sorted((one[place], other[place]), key=len)
    if OSA.distance(short, long) > 1:
        return place > 0 and len(short) >= _TWICE_SLIPPED_SURNAME
    if len(long) < _SLIPPED_WORD:
        return False
    if place > 0:
        return True
    is_changed = len(short) == len(long) and sorted(short) != sorted(long)
    return not ((is_changed and len(long) < _CHANGED_FIRST_NAME) or _is_feminine(short, long))


def _is_feminine(one: str, other: str) -> bool:
    shared = Prefix.similarity(one, other)
    endings = one[shared:], other[shared:]
    return any(_FEMININE.fullmatch("/".join(pair)) for pair in (endings, endings[::-1]))


def _shortened(words: Mapping[str, _Words]) -> dict[str, list[str]]:
    """For each name that is a short form of others, those others. The longest come first."""
    key_of = {own: key for key, own in words.items()}
    fuller = defaultdict(list)
    for key, own in words.items():
        for form in set(_short_forms(own)) & key_of.keys():
            fuller[key_of[form]].append(key)
    return {key: fuller[key] for key in sorted(fuller, key=lambda key: (-len(key), key))}


def _short_forms(words: _Words) -> Iterator[_Words]:
    """`Christopher J Lee` is also `Chris J Lee`, `C Lee`, `Christopher L` and `Christopher`."""
    first, *rest = words
    if not first.isalpha():
        return
    cuts = (first[:length] for length in range(_SHORTENED_NAME, len(first) - 1))
    shorter = [cut for cut in cuts if not _is_feminine(cut, first)]
    # `Entrant A` and `Team 4` are not first names with a surname.
    if not rest or not rest[-1].isalpha():
        yield from ((cut, *rest) for cut in shorter)
        return
    last = rest[-1]
    for given in (first, *shorter):
        forms = [(given, *rest), (given, last), (given, last[0])]
        yield from (form for form in forms if form != words)
    if len(last) > 1:
        yield from ((first[0], *rest), (first[0], last))
        yield from ((given,) for given in (first, *shorter))
