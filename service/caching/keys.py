"""A cache key is made of every argument of the call that it stands for, so none can be left out."""

from dataclasses import fields
from hashlib import blake2b

from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

# Raise this when a value's form changes, or a solver picks another of equally good plays.
FORMAT = 3
_VOCABULARY = [field.name for field in fields(Vocabulary) if field.init]


def key_of(name: str, *arguments: object) -> str:
    text = ",".join(map(_text, arguments))
    return f"wordlane:{FORMAT}:{name}:{blake2b(text.encode(), digest_size=16).hexdigest()}"


def _text(value: object) -> str:
    """The same for equal values, in any process, and different for all others."""
    match value:
        case str() | int() | None:
            return repr(value)
        case Lexicon():
            return f"{value.name!r}#{value.sha256}"
        case Vocabulary():
            return _text([getattr(value, name) for name in _VOCABULARY])
        case list() | tuple():
            return f"[{','.join(map(_text, value))}]"
        case frozenset():
            return repr(sorted(value))
        case dict():
            return _text(sorted(value.items()))
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")
