"""What a caller may send about words, in either game."""

from wordlane.checks import Array, Text, Whole, at, flag
from wordlane.errors import InputError, wrong_type
from wordlane.words.catalog import Catalog
from wordlane.words.folding import MAX_WORD_LENGTH, fold
from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

WORD = Text(MAX_WORD_LENGTH, fold)
# More than a frame or a hand can hold, so that one too many is a verdict and not an error.
PLAYED_WORDS = Array(WORD, 0, 10)
WORD_LIST = Array(WORD, 0, 10_000)
MIN_LENGTH = Whole(1, 5)


def vocabulary_of(
    lexicon: object, allow: object, deny: object, family_safe: object, min_length: object = 2
) -> Vocabulary:
    """For the library's callers, whose lexicon is a shipped name or one that they loaded."""
    return Vocabulary(
        at("lexicon", _lexicon, lexicon),
        at("min_length", MIN_LENGTH, min_length),
        frozenset(at("allow", WORD_LIST, allow)),
        frozenset(at("deny", WORD_LIST, deny)),
        at("family_safe", flag, family_safe),
    )


def _lexicon(value: object) -> Lexicon:
    if isinstance(value, Lexicon):
        return value
    if isinstance(value, str):
        return Catalog().get(value)
    raise InputError(wrong_type(value, "a lexicon's name, or what load_lexicon returns"))
