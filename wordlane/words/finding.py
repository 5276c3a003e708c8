"""Finds the words that some tiles spell, or that match a pattern."""

import fnmatch
import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from wordlane.words.lexicon import WordArray
from wordlane.words.listing import Scorer, Scores, letter_counts
from wordlane.words.tiles import BLANK


def by_length(tiles: str | None, pattern: str | None) -> Scorer:
    """Scores a word by its length, if it suits whichever of the two are given."""

    def score(words: WordArray) -> Scores:
        lengths = np.strings.str_len(words).astype(np.int16)
        fit = _spelled_by(tiles, words, lengths) if tiles else np.ones(len(words), bool)
        if pattern:
            fit[fit] = _matching(pattern, words[fit])
        return lengths * fit

    return score


def _spelled_by(tiles: str, words: WordArray, lengths: Scores) -> NDArray[np.bool_]:
    held = Counter(tiles.replace(BLANK, ""))
    lacking = lengths.copy()
    for counts, copies in zip(letter_counts(words, "".join(held)), held.values(), strict=True):
        lacking -= np.minimum(counts, copies)
    return lacking <= tiles.count(BLANK)


def _matching(pattern: str, words: WordArray) -> list[bool]:
    # fnmatch's expression never backtracks past a `*`, so many of them cost no more than one.
    match = re.compile(fnmatch.translate(pattern.replace(BLANK, "?")).encode()).match
    return [match(word) is not None for word in words.tolist()]
