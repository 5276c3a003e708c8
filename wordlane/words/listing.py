"""Lists a vocabulary's words, best first, by scoring every one. It needs no index."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.support.checks import flag, validate_field
from wordlane.words.everyday import everyday
from wordlane.words.inputs import LENGTHS, LIMIT, OFFSET, Range
from wordlane.words.keys import letter_codes
from wordlane.words.lexicon import WordArray, as_array, indexes_in
from wordlane.words.tiers import offensive_array
from wordlane.words.vocabulary import Vocabulary

Scores = NDArray[np.int16]
# A function that scores each word of an array. A word that scores 0 is not listed.
Scorer = Callable[[WordArray], Scores]
# Scoring in chunks keeps memory small, and lets other threads run.
_CHUNK_SIZE = 2**14


class Page(NamedTuple):
    total_count: int
    words: list[str]


def page_of(
    vocabulary: Vocabulary,
    score: Scorer,
    length: Range | None,
    only_everyday: bool,
    limit: int,
    offset: int,
) -> Page:
    """Return one page of words, by falling score and then alphabetically.

    The last four arguments are the caller's own values, and are checked here.
    """
    lengths = LENGTHS.validate_or_default("length", length)
    lengths = range(max(lengths.start, vocabulary.min_length), lengths.stop)
    vocabulary = (
        everyday(vocabulary) if validate_field("everyday", flag, only_everyday) else vocabulary
    )
    first = validate_field("offset", OFFSET, offset)
    return _page(
        vocabulary, score, lengths, slice(first, first + validate_field("limit", LIMIT, limit))
    )


def _page(vocabulary: Vocabulary, score: Scorer, lengths: range, part: slice) -> Page:
    language, lexicon_words, added = (
        vocabulary.language,
        vocabulary.lexicon.words,
        vocabulary.allowed_words(),
    )
    lexicon_scores = _scores(lexicon_words, score, lengths)
    # An allowed word is listed as an added one, whether or not the lexicon has it.
    lexicon_scores[
        indexes_in(lexicon_words, as_array(vocabulary.allow | vocabulary.deny, language))
    ] = 0
    if vocabulary.family_safe:
        lexicon_scores[indexes_in(lexicon_words, offensive_array(language))] = 0

    # Merge the added words in by number, since inserting a long word would widen the whole array.
    positions = lexicon_words.searchsorted(added.astype(lexicon_words.dtype), "right")
    scores = np.insert(lexicon_scores, positions, _scores(added, score, lengths))
    numbers = np.insert(
        np.arange(len(lexicon_words)), positions, len(lexicon_words) + np.arange(len(added))
    )
    count = int(np.count_nonzero(scores))
    chosen_indexes = numbers[np.argsort(-scores, kind="stable")[:count][part]]
    words = (
        lexicon_words[n] if n < len(lexicon_words) else added[n - len(lexicon_words)]
        for n in chosen_indexes
    )
    return Page(count, list(map(language.decode, words)))


def letter_counts(words: WordArray, letters: bytes) -> Iterator[NDArray[np.uint8]]:
    """Yield, for each encoded letter in turn, how many times each word has it."""
    codes = letter_codes(words, np.strings.str_len(words).max(initial=1)).T.copy()
    return ((codes == letter).sum(axis=0, dtype=np.uint8) for letter in letters)


def _scores(words: WordArray, score: Scorer, lengths: range) -> Scores:
    scores, counts = np.zeros(len(words), np.int16), np.strings.str_len(words)
    chosen_indexes = np.flatnonzero((counts >= lengths.start) & (counts < lengths.stop))
    for start in range(0, len(chosen_indexes), _CHUNK_SIZE):
        chunk = chosen_indexes[start : start + _CHUNK_SIZE]
        scores[chunk] = score(words[chunk])
    return scores
