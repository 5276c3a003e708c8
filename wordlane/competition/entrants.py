"""Which names count as one entrant, and which are only alike enough for a warning."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from wordlane.competition.results import Caution
from wordlane.errors import listed, quoted
from wordlane.words.folding import INVISIBLE, fold

_APOSTROPHE = re.compile("[`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032]")
_HYPHEN = re.compile("[\u2010-\u2015\u2212]")
_SPACED_MARK = re.compile(r" ?(['.,-]) ?")
_BETWEEN_NAMES = str.maketrans(".,-_", "    ", "'")
# Among more names than this, near misses are many and mean nothing.
_MOST_FOR_NEAR_MISSES = 2_000
# Near misses are sought only in what looks like a full name, which has this many words.
_WORDS_IN_FULL_NAME = range(2, 6)
# A shorter last word may be an initial itself.
_SHORTEST_SURNAME = 3
# One letter's difference in a shorter word is usually another name.
_LENGTHS_TO_MISSPELL = range(4, 21)


def entrant(name: str) -> str:
    """A key that is the same for one name, whatever its case, apostrophes and spacing."""
    if not name.isascii() or "`" in name:
        name = _HYPHEN.sub("-", _APOSTROPHE.sub("'", INVISIBLE.sub("", name)))
        name = normalize("NFKC", name)
    name = " ".join(name.casefold().split())
    return name if name.replace(" ", "").isalnum() else _SPACED_MARK.sub(r"\1", name)


def similar_names(names: dict[str, str]) -> list[Caution]:
    """Warns of names that may be one person. `names` maps each `entrant` key to its spelling."""
    pairs: dict[tuple[str, str], None] = {}
    first_with: dict[str, str] = {}
    for key in names:
        # A spreadsheet saves 007 as 7.
        words = _parts(key.lstrip("0") if key.isdigit() else key)
        form, other_way = "".join(words), "".join(sorted(words))
        for each in (form,) if form == other_way else (form, other_way):
            if (other := first_with.setdefault(each, key)) is not key and each:
                pairs[other, key] = None
    if len(names) <= _MOST_FOR_NEAR_MISSES:
        for key in names:
            for form in _near_misses(_parts(key)):
                if (other := first_with.get(form, key)) != key and (key, other) not in pairs:
                    pairs[other, key] = None
    if not pairs:
        return []
    shown = listed([" or ".join(quoted(names[key]) for key in pair) for pair in pairs], 10)
    detail = f"These are kept apart, but may be one entrant: {shown}. If so, write them alike."
    return [Caution(code="similar_names", detail=detail)]


def _parts(key: str) -> list[str]:
    is_plain = key.isascii() and key.replace(" ", "").isalnum()
    return (key if is_plain else fold(key).translate(_BETWEEN_NAMES)).split()


def _near_misses(words: list[str]) -> Iterator[str]:
    """A full name with a letter left out, two letters swapped, or its first part as an initial."""
    if len(words) not in _WORDS_IN_FULL_NAME:
        return
    if words[0].isalpha() and words[-1].isalpha() and len(words[-1]) >= _SHORTEST_SURNAME:
        yield words[0][0] + "".join(words[1:])
    for place, word in enumerate(words):
        if word.isalpha() and len(word) in _LENGTHS_TO_MISSPELL:
            for misspelled in _misspellings(word):
                yield "".join([*words[:place], misspelled, *words[place + 1 :]])


def _misspellings(word: str) -> Iterable[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
