"""Names that may be one person. They get a warning, and are merged only by an alias."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cdist

from wordlane.competition.results import Caution
from wordlane.errors import listed, quoted
from wordlane.words.folding import fold

# A name's folded words.
_Words = tuple[str, ...]
# Among more names than this, near misses are many and mean nothing.
_MOST_COMPARED = 5_000
_MOST_WARNINGS = 1_000
_MOST_WORDS = 5
_MOST_LETTERS = 60
# A word must be this long for a slip in it to be likelier than another name. Short first names,
# such as Tim and Tom or Mark and Mary, are often a changed letter apart within one family.
_SLIPPED_WORD = 4
_CHANGED_FIRST_NAME = 5
_SHORTENED_NAME = 3
# A short name that would do for more people than this says nothing.
_MOST_FULLER_NAMES = 3
# Paul and Paula, Mario and Maria, Daniel and Danielle: what is left of each after what they share.
_FEMININE = re.compile(r"o?/(?:l?a|le|ne|ine|ina|ette)")
_BETWEEN_WORDS = str.maketrans(".,-_", "    ", "'")


def similar_names(names: Mapping[str, str]) -> list[Caution]:
    """A warning for each group, given each `entrant` and how it was written."""
    words = {key: _words_of(key) for key in names}
    groups = _Groups()
    for first, second in _same_letters(words):
        groups.join(first, second)
    found: list[list[str]] = []
    if len(words) <= _MOST_COMPARED:
        usual = {key: own for key, own in words.items() if _is_usual(own)}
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
    return [_warning([names[key] for key in group]) for group in found]


def _warning(written: list[str]) -> Caution:
    shown = listed([quoted(name) for name in written])
    fullest = max(written, key=lambda name: len(name.split()) * _MOST_LETTERS + len(name))
    warning = Caution(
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


def _same_letters(words: Mapping[str, _Words]) -> Iterator[tuple[str, str]]:
    """Names that differ only in their accents, their punctuation or the order of their words."""
    first_with: dict[str, str] = {}
    for key, own in words.items():
        for form in dict.fromkeys(["".join(own), "".join(sorted(own))]):
            if form and (first := first_with.setdefault(form, key)) != key:
                yield first, key


def _slips(words: Mapping[str, _Words]) -> Iterator[tuple[str, str]]:
    """Names that are one letter apart: added, changed, or swapped with the next."""
    keys = list(words)
    # Doubled, a changed digit is two slips, and so `Team 11` is never compared with `Team 12`.
    texts = [re.sub(r"\d", r"\g<0>\g<0>", " ".join(words[key])) for key in keys]
    distances = cdist(texts, texts, scorer=OSA.distance, score_cutoff=1, dtype=np.uint8)
    for one, other in np.argwhere(np.triu(distances == 1))[: _MOST_COMPARED * 10].tolist():
        if _is_slip(words[keys[one]], words[keys[other]]):
            yield keys[one], keys[other]


def _is_slip(one: _Words, other: _Words) -> bool:
    if len(one) != len(other):
        return False
    place = next(place for place in range(len(one)) if one[place] != other[place])
    short, long = sorted((one[place], other[place]), key=len)
    if len(long) < _SLIPPED_WORD or not (short + long).isalpha():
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
