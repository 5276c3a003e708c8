"""Decides which names are the same entrant."""

import re

from wordlane.words.folding import INVISIBLE, normalized

_APOSTROPHE = re.compile("[`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032]")
_HYPHEN = re.compile("[\u2010-\u2015\u2212]")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
_SPACED_MARK = re.compile(r" ?(['.,-]) ?")
_ID_CHARACTERS = re.compile(r"[A-Za-z0-9_+/=:|-]{3,}")
_CHANGES_MIDWAY = re.compile(r"[a-z][A-Z]|[A-Z][A-Z][a-z]|\d[A-Za-z]")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_MIN_MEAN_WORD_LENGTH = 3


def entrant_key(name: str) -> str:
    """Return a key that ignores apostrophes, spacing and, unless the name is opaque, case."""
    if not (name.isascii() and name.isprintable()) or "`" in name:
        name = _HYPHEN.sub("-", _APOSTROPHE.sub("'", INVISIBLE.sub("", name)))
        name = normalized("NFKC", _CONTROL.sub(" ", name))
    name = " ".join(name.split())
    if is_opaque(name):
        return name
    name = name.casefold()
    return name if name.replace(" ", "").isalnum() else _SPACED_MARK.sub(r"\1", name)


def is_opaque(name: str) -> bool:
    """Return whether a name looks generated, like `aB3x`, and not typed, like `AdaTarn42`."""
    if " " in name or not (_ID_CHARACTERS.fullmatch(name) and _CHANGES_MIDWAY.search(name)):
        return False
    words = _WORD.findall(name)
    return sum(map(len, words)) < _MIN_MEAN_WORD_LENGTH * len(words)
