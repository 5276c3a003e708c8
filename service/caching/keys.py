"""A cache key is made of every argument of the call that it stands for, so none can be left out."""

from dataclasses import fields
from hashlib import blake2b
from operator import attrgetter
from types import NoneType
from typing import Any

from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

# Raise this when a value's form or the offensive list changes, or a solver breaks a tie otherwise.
FORMAT = 4
_VOCABULARY = attrgetter(*(field.name for field in fields(Vocabulary) if field.init))
_LONGEST = 250


def key_of(name: str, *arguments: object) -> str:
    return f"wordlane:{FORMAT}:{name}:{part_of(arguments)}"


def part_of(value: object) -> str:
    text = _text(value)
    return text if len(text) <= _LONGEST else blake2b(text.encode(), digest_size=16).hexdigest()


def _text(value: Any) -> str:
    """The same for equal values, in any process, and different for all others."""
    kind = type(value)
    if kind in (str, int, bool, range, NoneType):
        return repr(value)
    if kind in (tuple, list):
        return f"[{','.join(map(_text, value))}]"
    if kind is frozenset:
        return repr(sorted(value))
    if kind is dict:
        return _text(sorted(value.items()))
    if kind is Vocabulary:
        return str(value.cached(_vocabulary_text))
    if kind is Lexicon:
        return f"{value.name!r}#{value.sha256[:16]}"
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")


def _vocabulary_text(vocabulary: Vocabulary) -> str:
    return _text(_VOCABULARY(vocabulary))
