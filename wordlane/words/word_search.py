"""Finds the words that some tiles spell, or that match a pattern."""

import fnmatch
import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from wordlane.words.alphabet import BLANK
from wordlane.words.languages import Language
from wordlane.words.lexicon import WordArray
from wordlane.words.listing import Scorer, Scores, letter_counts


def length_scorer(tiles: str | None, pattern: str | None, language: Language) -> Scorer:
    """Make a scorer that gives a word its length if it fits the tiles and the pattern, else 0."""

    def score(words: WordArray) -> Scores:
        lengths = np.strings.str_len(words).astype(np.int16)
        fits = np.ones(len(words), bool)
        if tiles:
            fits = _can_spell(language.encode_rack(tiles), words, lengths)
        if pattern:
            fits[fits] = _matches(language.encode(pattern), words[fits])
        return lengths * fits

    return score


def _can_spell(tiles: bytes, words: WordArray, lengths: Scores) -> NDArray[np.bool_]:
    held = Counter(tiles)
    blanks = held.pop(ord(BLANK), 0)
    missing = lengths.copy()
    for counts, copies in zip(letter_counts(words, bytes(held.keys())), held.values(), strict=True):
        missing -= np.minimum(counts, copies)
    return missing <= blanks


def _matches(pattern: bytes, words: WordArray) -> list[bool]:
    # fnmatch's expression never backtracks past a `*`, so many of them cost no more than one.
    # It takes only text, and Latin-1 maps each byte to one character and back.
    expression = fnmatch.translate(pattern.decode("latin-1").replace(BLANK, "?"))
    match = re.compile(expression.encode("latin-1")).match
    return [match(word) is not None for word in words.tolist()]
