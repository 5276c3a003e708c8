"""The options that say which words count.

The library's keywords, the requests' fields and the command's flags are all made from these. A new
one is declared here, and is a field of the same name in `Vocabulary`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Annotated, Any, NamedTuple, TypedDict, get_args, get_type_hints

from wordlane.support.checks import Check, Text, Whole, at, flag
from wordlane.support.errors import InputError, wrong_type
from wordlane.words.catalog import Catalog
from wordlane.words.inputs import WORD_SET
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import DEFAULT_LEXICON
from wordlane.words.vocabulary import Vocabulary


class WordOption(NamedTuple):
    check: Check[object]
    # For the spec, and for the command's `--help`.
    description: str
    help: str
    # The default that the spec states. None where an operator can change it.
    default: object = None


_LEXICON = WordOption(
    Text(),
    "The word list. The default is `letterpress`, unless the operator has chosen another.",
    "the word list (letterpress)",
)
_FAMILY_SAFE = WordOption(
    flag,
    "Offensive words do not count, and are masked. On, unless the operator has turned it off.",
    "leave out offensive words (on)",
)
_ALLOW = WordOption(
    WORD_SET,
    "Words to accept in this call; wins over `family_safe`.",
    "words to accept, comma-separated",
)
_DENY = WordOption(
    WORD_SET, "Words to refuse; wins over `allow`.", "words to refuse, comma-separated"
)
_MIN_LENGTH = WordOption(
    Whole(1, 5),
    "The shortest word. At 1, `a` and `i` are words.",
    "the shortest bowling word (2)",
    Vocabulary.min_length,
)


class LexiconOptions(TypedDict, total=False):
    lexicon: Annotated[str | Lexicon, _LEXICON]
    family_safe: Annotated[bool, _FAMILY_SAFE]


class WordOptions(LexiconOptions, total=False):
    allow: Annotated[Iterable[str], _ALLOW]
    deny: Annotated[Iterable[str], _DENY]


class BowlingOptions(WordOptions, total=False):
    min_length: Annotated[int, _MIN_LENGTH]


@cache
def declared(kind: type) -> dict[str, WordOption]:
    """The options of one of the classes above, by name."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: get_args(hint)[1] for name, hint in hints.items()}


def vocabulary_of(options: Mapping[str, object], kind: type) -> Vocabulary:
    """From a function's keywords, which may be any that `kind` declares."""
    known = declared(kind)
    checked: dict[str, Any] = {}
    for name, value in {"lexicon": DEFAULT_LEXICON, **options}.items():
        if name not in known:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        checked[name] = at(name, _lexicon if name == "lexicon" else known[name].check, value)
    if checked.get("allow") or checked.get("deny"):
        return Vocabulary(**checked)
    lexicon: Lexicon = checked.pop("lexicon")
    return lexicon.index(_kept_vocabularies)(**checked)


def _kept_vocabularies(lexicon: Lexicon) -> Callable[..., Vocabulary]:
    """Those with no words of a caller's own are few, so each is kept with what it has built."""
    return cache(partial(Vocabulary, lexicon))


def _lexicon(value: object) -> Lexicon:
    """A request can only name one, but a program may have loaded its own."""
    if isinstance(value, Lexicon):
        return value
    if isinstance(value, str):
        return Catalog().get(value)
    raise InputError(wrong_type(value, "a lexicon's name, or what load_lexicon returns"))
