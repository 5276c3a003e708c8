"""Builds a cache key from every argument of a call, so that no argument can be forgotten."""

from dataclasses import fields
from hashlib import blake2b
from operator import attrgetter
from types import NoneType
from typing import Any

from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

# Raise this when a cached value's format, an offensive list or a solver's tie-breaking changes.
FORMAT = 6
_VOCABULARY = attrgetter(*(field.name for field in fields(Vocabulary) if field.init))


def cache_key(name: str, *arguments: object) -> str:
    return f"wordlane:{FORMAT}:{name}:{key_part(arguments)}"


def key_part(value: object) -> str:
    """Return a hash of the value, so that no secret seed appears in Redis's keys or in the log."""
    return blake2b(_text(value).encode(), digest_size=16).hexdigest()


def _text(value: Any) -> str:
    """Return text that is the same for equal values in any process, and differs for others."""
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
    if isinstance(value, Lexicon):
        return value.fingerprint
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")


def _vocabulary_text(vocabulary: Vocabulary) -> str:
    return _text(_VOCABULARY(vocabulary))
