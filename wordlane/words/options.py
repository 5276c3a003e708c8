"""The options that decide which words count.

The library's keywords, the requests' fields and the command's flags are all generated from these.
To add one, declare it here and add a field of the same name to `Vocabulary`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from string import ascii_lowercase
from typing import Annotated, Any, NamedTuple, TypedDict, get_args, get_type_hints

from wordlane.support.checks import Check, Integer, Text, flag, validate_field
from wordlane.support.errors import FieldError, InputError, quoted, wrong_type
from wordlane.words.catalog import Catalog
from wordlane.words.inputs import WORD_SET, in_language
from wordlane.words.languages import shipped_language
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import DEFAULT_LEXICON, SHIPPED, shipped
from wordlane.words.vocabulary import Vocabulary

_A_TO_Z = tuple(ascii_lowercase)


class WordOption(NamedTuple):
    check: Check[object]
    # The first is for the spec, and the second for the command's `--help`.
    description: str
    help: str
    # The default that the spec states. None where an operator can change it.
    default: object = None


_LEXICON = WordOption(
    Text(),
    "The word list, which also decides the language and so the letters and the bag. The default is"
    f" `{DEFAULT_LEXICON}`, unless the operator has chosen another.",
    f"the word list, which also decides the language ({DEFAULT_LEXICON})",
)
_FAMILY_SAFE = WordOption(
    flag,
    "Reject offensive words, and mask them wherever they are shown. The default is true, unless the"
    " operator has turned it off.",
    "reject and mask offensive words; on unless you give --no-family-safe",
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
    Integer(1, 5),
    "The fewest tiles in a word. At 1, one-letter words such as `a` and `i` count.",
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
    """Return the options that one of the classes above declares, by name."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: get_args(hint)[1] for name, hint in hints.items()}


def vocabulary_of(
    options: Mapping[str, object], kind: type, only_language: str | None = None
) -> Vocabulary:
    """Build a vocabulary from a function's keywords, which may be any that `kind` declares.

    `only_language` is the code of the language that a deck of cards is made for. A lexicon in any
    other language, or with other tiles than a-z, is then refused.
    """
    known = declared(kind)
    lexicon = validate_field("lexicon", _lexicon, options.get("lexicon", DEFAULT_LEXICON))
    language = lexicon.language
    if only_language and (language.base_code, language.tiles) != (only_language, _A_TO_Z):
        needed = shipped_language(only_language).name
        detail = f"{quoted(lexicon.name)} is in {language.name}, but the deck is for {needed}"
        raise FieldError(f"{detail}, with the letters a-z", "lexicon")
    checked: dict[str, Any] = {}
    for name, value in options.items():
        if name not in known:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        if name != "lexicon":
            checked[name] = validate_field(name, in_language(known[name].check, language), value)
    if checked.get("allow") or checked.get("deny"):
        return Vocabulary(lexicon, **checked)
    return lexicon.index(_vocabulary_cache)(**checked)


def _vocabulary_cache(lexicon: Lexicon) -> Callable[..., Vocabulary]:
    """Cache the few vocabularies that have no `allow` or `deny`, with what each has built."""
    return cache(partial(Vocabulary, lexicon))


def _lexicon(value: object) -> Lexicon:
    """Accept a shipped lexicon's name, or a lexicon that the program has loaded."""
    if isinstance(value, Lexicon):
        return value
    if isinstance(value, str):
        return shipped(value) if value in SHIPPED else Catalog().get(value)
    raise InputError(wrong_type(value, "a lexicon's name, or what load_lexicon returns"))
