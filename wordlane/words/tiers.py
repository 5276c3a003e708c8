"""Sorts words into tiers by how presentable they are: everyday, inoffensive or offensive."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordlane.words.keys import EVERYDAY, INOFFENSIVE, OFFENSIVE
from wordlane.words.languages import Language, read_packed_list
from wordlane.words.lexicon import Lexicon, WordArray, as_array, indexes_in
from wordlane.words.shipped import shipped

# A language's everyday words ship either as a list of their own or as this lexicon.
_EVERYDAY_LIST, _EVERYDAY_LEXICON = "everyday.txt.gz", "common"


@cache  # for speed; `Language.cached` is what makes the list be read only once
def everyday_words(language: Language) -> Lexicon:
    """Return the language's everyday words. There are none if it has no such list."""
    return language.cached(_read_everyday_words)


def has_everyday_list(language: Language) -> bool:
    return bool(language.extra_everyday or _everyday_file(language))


def is_everyday(word: str, language: Language) -> bool:
    return word in everyday_words(language)


def offensive_array(language: Language) -> WordArray:
    """Return the language's offensive words, encoded and sorted."""
    return language.cached(_encode_offensive_words)


def tier_of(word: str, language: Language) -> int:
    """Return one word's tier. The lower it is, the more presentable the word."""
    if word in language.offensive:
        return OFFENSIVE
    return EVERYDAY if language.length(word) == 1 or is_everyday(word, language) else INOFFENSIVE


def tiers_of(sorted_words: WordArray, language: Language) -> NDArray[np.uint8]:
    """Return `tier_of` for each word of a sorted, encoded array."""
    tiers = np.full(len(sorted_words), INOFFENSIVE, np.uint8)
    tiers[indexes_in(sorted_words, everyday_words(language).words)] = EVERYDAY
    tiers[np.strings.str_len(sorted_words) == 1] = EVERYDAY
    tiers[indexes_in(sorted_words, offensive_array(language))] = OFFENSIVE
    return tiers


def _everyday_file(language: Language) -> Path | None:
    return language.file(_EVERYDAY_LIST) or language.file(f"{_EVERYDAY_LEXICON}.txt.gz")


def _read_everyday_words(language: Language) -> Lexicon:
    # Reusing the lexicon saves a second copy of its words and of its indexes.
    if shipped(_EVERYDAY_LEXICON).language is language:
        return shipped(_EVERYDAY_LEXICON)
    path = _everyday_file(language)
    words = read_packed_list(path).split() if path else []
    return Lexicon("everyday", [*words, *language.extra_everyday], language=language)


def _encode_offensive_words(language: Language) -> WordArray:
    return as_array(language.offensive, language)
