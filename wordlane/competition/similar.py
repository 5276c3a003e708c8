"""Finds names that may be one person. They get a warning, and only an alias merges them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product, zip_longest
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cdist

from wordlane.competition.results import ResultWarning, warning
from wordlane.support.errors import format_list, quoted
from wordlane.words.folding import fold

_Words = tuple[str, ...]
_Pair = tuple[str, str]
# Among more names than this, near misses are common and mean nothing.
_MAX_COMPARED = 5_000
_MAX_PAIRS_PER_NAME = 30
_MATRIX_ROWS = 100
_MAX_TYPOS = 2
_MAX_GROUP_SIZE = 100
_MAX_NAMESAKES = 10
_MAX_WARNINGS = 1_000
_MAX_WORDS = 5
_MAX_LETTERS = 60
# A word must be this long for a typo to be likelier than another name. Short first names, such as
# Tim and Tom or Mark and Mary, are often one letter apart within a family.
_MIN_WORD_WITH_TYPO = 4
_MIN_FIRST_NAME_WITH_CHANGE = 5
_MIN_SURNAME_WITH_TWO_TYPOS = 8
_MIN_NICKNAME = 3
# A short name that fits more people than this is no evidence.
_MAX_FULL_NAMES = 3
# Paul and Paula, Mario and Maria, Daniel and Danielle: the two endings after the shared prefix.
_FEMININE = re.compile(r"o?/(?:l?a|le|ne|ine|ina|ette)")
_PUNCTUATION = str.maketrans(".,-_|()[]", " " * 9, "'")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_PRONOUNS = re.compile(r"[(\[]?\b(?:she|he|they|sie|er|elle|il|ella)(?: ?/ ?\w{2,6}){1,2}[)\]]?")
_BRACKETED = re.compile(r"(?<=.)[(\[]([^()\[\]]*+)[)\]]")
_TITLES = {"mr", "mrs", "ms", "mx", "miss", "dr", "prof", "rev", "sir", "dame"}
_TITLES |= {"herr", "frau", "mme", "sr", "sra"}
_SUFFIXES = {"phd", "mbe", "obe", "esq"}


class _Name(NamedTuple):
    words: _Words  # folded, without a title, pronouns, emoji or anything in brackets
    title: str = ""
    bracketed: str = ""

    def differs_from(self, other: "_Name") -> bool:
        """Return whether the two are told apart on purpose: Mr and Mrs, or (5B) and (6A)."""
        return any(a and b and a != b for a, b in zip(self[1:], other[1:], strict=True))


def similar_names(names: Mapping[str, str]) -> list[ResultWarning]:
    """Return a warning for each group. `names` maps each `entrant_key` to how it was written."""
    parsed = {key: _parse(key) for key in names}
    groups = _UnionFind()
    ordinary = {}
    if len(names) <= _MAX_COMPARED:
        ordinary = {key: name.words for key, name in parsed.items() if _is_ordinary(name.words)}
    pairs = list(_unlabelled_namesakes(parsed))
    unlabelled = {key for key, _ in pairs}
    for one, other in (*_same_letters(parsed), *_same_sound(ordinary), *_typos(ordinary)):
        is_paired = parsed[one].words == parsed[other].words and {one, other} & unlabelled
        if not (is_paired or parsed[one].differs_from(parsed[other])):
            groups.join(one, other)
    for short, full in _shortened(ordinary).items():
        possible = (key for key in full if not parsed[key].differs_from(parsed[short]))
        people = set(map(groups.find, possible)) - {groups.find(short)}
        if len(people) == 1:
            groups.join(short, *people)
        elif len(people) <= _MAX_FULL_NAMES:
            # `J Smith` may be John or Jane, but that does not make those two alike.
            pairs += ((short, key) for key in sorted(people))
    written = [[names[key] for key in group[:_MAX_GROUP_SIZE]] for group in groups.groups(names)]
    found = [(group, _fullest(group)) for group in written[:_MAX_WARNINGS]]
    found += [([names[vague], names[exact]], names[exact]) for vague, exact in pairs]
    return [_warning(*each) for each in found[:_MAX_WARNINGS]]


def _fullest(names: list[str]) -> str:
    """Return the fullest name, and of equals the one with the least decoration."""
    words = {name: _parse(name.casefold()).words for name in names}
    return max(names, key=lambda n: (len(words[n]), sum(map(len, words[n])), -len(n.split())))


def _warning(names: list[str], meant: str) -> ResultWarning:
    shown = format_list([quoted(name) for name in names])
    detail = (
        f"{shown} are kept apart, but may be one entrant. If they are, merge them with an alias."
    )
    aliases = {name: meant for name in names if name != meant}
    return warning("similar_names", detail, names=names, remedy={"aliases": aliases})


class _UnionFind:
    def __init__(self) -> None:
        self._parent: dict[str, str] = {}

    def find(self, key: str) -> str:
        root = key
        while root in self._parent:
            root = self._parent[root]
        if root != key:
            self._parent[key] = root
        return root

    def join(self, one: str, other: str) -> None:
        if (one := self.find(one)) != (other := self.find(other)):
            self._parent[other] = one

    def groups(self, keys: Iterable[str]) -> list[list[str]]:
        """Return the groups of more than one, each in the order of `keys`."""
        joined = {*self._parent, *self._parent.values()}
        groups = defaultdict(list)
        for key in filter(joined.__contains__, keys):
            groups[self.find(key)].append(key)
        return list(groups.values())


def _parse(key: str) -> _Name:
    if key.isdigit():
        return _Name((key.lstrip("0"),))  # a spreadsheet saves 007 as 7
    text, bracketed = key.lower() if key.isascii() else fold(key), ""
    if not text.replace(" ", "").isalnum():
        text = _PRONOUNS.sub(" ", text)
        bracketed = "".join(_BRACKETED.findall(text))
        text = _BRACKETED.sub(" ", text).translate(_PUNCTUATION)
        if not text.isascii():  # drop emoji
            text = "".join(" " if unicodedata.category(c) in ("So", "Sk") else c for c in text)
    words = text.split()
    title = words.pop(0) if len(words) > 1 and words[0] in _TITLES else ""
    if len(words) > 1 and words[-1] in _SUFFIXES:
        words.pop()
    return _Name(tuple(words), title, bracketed)


def _is_ordinary(words: _Words) -> bool:
    return 0 < len(words) <= _MAX_WORDS and sum(map(len, words)) <= _MAX_LETTERS


def _collisions(forms: Iterable[_Pair]) -> Iterator[_Pair]:
    """Given (form, key) pairs, yield the pairs of keys that share a form."""
    first_with: dict[str, str] = {}
    for form, key in forms:
        if form and (first := first_with.setdefault(form, key)) != key:
            yield first, key


def _unlabelled_namesakes(names: Mapping[str, _Name]) -> Iterator[_Pair]:
    """Pair `Sam` with `Sam (5B)` and with `Sam (6A)`, who must not be joined through it."""
    by_words: dict[_Words, list[str]] = {
        x.words: [] for x in names.values() if x.title or x.bracketed
    }
    for key, name in names.items() if by_words else ():
        by_words.get(name.words, []).append(key)
    for keys in (keys[:_MAX_NAMESAKES] for keys in by_words.values() if len(keys) > 1):
        labelled = [key for key in keys if any(names[key].differs_from(names[k]) for k in keys)]
        yield from product((key for key in keys if key not in labelled), labelled)


def _same_letters(names: Mapping[str, _Name]) -> Iterator[_Pair]:
    """Yield names that differ only in accents, punctuation, decoration or the order of words."""
    return _collisions(
        ("".join(arrange(name.words)), key)
        for arrange in (list, sorted)
        for key, name in names.items()
    )


def _same_sound(names: Mapping[str, _Words]) -> Iterator[_Pair]:
    """Yield names that differ in doubled letters (Philippa, Phillipa) or in umlauts (ü, ue)."""

    def undoubled(word: str) -> str:
        is_long = len(word) >= _MIN_FIRST_NAME_WITH_CHANGE
        return re.sub(r"([a-z])\1+", r"\1", word) if is_long else word

    return _collisions(
        (" ".join(map(undoubled, spelling)), key)
        for key, words in names.items()
        for spelling in {words, words if key.isascii() else _parse(key.translate(_UMLAUTS)).words}
    )


def _typos(names: Mapping[str, _Words]) -> Iterator[_Pair]:
    """Yield names that are a typo or two apart: a letter added, changed or transposed."""
    # A changed digit makes another name, so only names with the same digits are compared.
    by_digits = defaultdict(list)
    for key, words in names.items():
        by_digits[re.sub(r"\D", "", "".join(words))].append(key)
    for keys in (keys for keys in by_digits.values() if len(keys) > 1):
        texts = [" ".join(names[key]) for key in keys]
        for one, other in islice(_close_pairs(texts), _MAX_PAIRS_PER_NAME * len(keys)):
            if _is_typo(names[keys[one]], names[keys[other]]):
                yield keys[one], keys[other]


def _close_pairs(texts: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of texts within two edits, computing a few rows of the matrix at a time."""
    for start in range(0, len(texts), _MATRIX_ROWS):
        some, later = texts[start : start + _MATRIX_ROWS], texts[start:]
        distances = cdist(some, later, scorer=OSA.distance, score_cutoff=_MAX_TYPOS)
        for one, other in np.argwhere(np.triu(distances <= _MAX_TYPOS, 1)):
            yield start + int(one), start + int(other)


def _is_typo(one: _Words, other: _Words) -> bool:
    differing = [index for index, pair in enumerate(zip_longest(one, other)) if len(set(pair)) > 1]
    if len(one) != len(other) or len(differing) != 1:
        return False
    (index,) = differing
    short, long = sorted((one[index], other[index]), key=len)
    if OSA.distance(short, long) > 1:
        return index > 0 and len(short) >= _MIN_SURNAME_WITH_TWO_TYPOS
    if len(long) < _MIN_WORD_WITH_TYPO:
        return False
    if index > 0:
        return True
    is_changed = len(short) == len(long) and sorted(short) != sorted(long)
    is_another_name = is_changed and len(long) < _MIN_FIRST_NAME_WITH_CHANGE
    return not (is_another_name or _is_feminine(short, long))


def _is_feminine(one: str, other: str) -> bool:
    shared = Prefix.similarity(one, other)
    endings = one[shared:], other[shared:]
    return any(_FEMININE.fullmatch("/".join(pair)) for pair in (endings, endings[::-1]))


def _shortened(names: Mapping[str, _Words]) -> dict[str, list[str]]:
    """Map each name that is a short form of others to those others, the longest first."""
    key_of = {words: key for key, words in names.items()}
    full = defaultdict(list)
    for key, words in names.items():
        for form in set(_short_forms(words)) & key_of.keys():
            full[key_of[form]].append(key)
    return {key: full[key] for key in sorted(full, key=lambda key: (-len(key), key))}


def _short_forms(words: _Words) -> Iterator[_Words]:
    """For `Christopher J Lee`, yield `Chris J Lee`, `C Lee`, `Christopher L`, `Lee` and so on."""
    first, *rest = words
    if not first.isalpha():
        return
    prefixes = (first[:length] for length in range(_MIN_NICKNAME, len(first) - 1))
    nicknames = [prefix for prefix in prefixes if not _is_feminine(prefix, first)]
    # `Entrant A` and `Team 4` are not first names with a surname.
    if not rest or not rest[-1].isalpha():
        yield from ((nickname, *rest) for nickname in nicknames)
        return
    last = rest[-1]
    for given in (first, *nicknames):
        forms = [(given, *rest), (given, last), (given, last[0])]
        yield from (form for form in forms if form != words)
    if len(last) > 1:
        yield from ((first[0], *rest), (first[0], last), (last,), tuple(rest))
        yield from ((given,) for given in (first, *nicknames))
