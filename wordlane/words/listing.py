"""Lists the words that count, best first, by looking at every one. It needs no index."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.support.checks import at, flag
from wordlane.words.everyday import everyday
from wordlane.words.inputs import LENGTHS, LIMIT, OFFSET, Range
from wordlane.words.keys import letter_codes
from wordlane.words.lexicon import WordArray, as_array, places_in
from wordlane.words.shipped import OFFENSIVE_WORDS
from wordlane.words.vocabulary import Vocabulary

Scores = NDArray[np.int16]
# Gives each of some words a score. A word that gets 0 is not listed.
Scorer = Callable[[WordArray], Scores]
# So that memory stays small, and other threads get their turn.
_WORDS_AT_ONCE = 2**14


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
    """The highest scores first, and then alphabetically. It checks a caller's last four values."""
    lengths = LENGTHS.or_any("length", length)
    lengths = range(max(lengths.start, vocabulary.min_length), lengths.stop)
    vocabulary = everyday(vocabulary) if at("everyday", flag, only_everyday) else vocabulary
    first = at("offset", OFFSET, offset)
    return _page(vocabulary, score, lengths, slice(first, first + at("limit", LIMIT, limit)))


def _page(vocabulary: Vocabulary, score: Scorer, lengths: range, part: slice) -> Page:
    own, added = vocabulary.lexicon.words, vocabulary.added()
    own_scores = _scores(own, score, lengths)
    # An allowed word is listed as an added one, whether or not the lexicon has it.
    left_out = vocabulary.allow | vocabulary.deny
    if vocabulary.family_safe:
        left_out |= OFFENSIVE_WORDS
    own_scores[places_in(own, as_array(left_out))] = 0

    # The added words are merged in by number, since a long one would widen the whole array.
    places = own.searchsorted(added.astype(own.dtype), "right")
    scores = np.insert(own_scores, places, _scores(added, score, lengths))
    numbers = np.insert(np.arange(len(own)), places, len(own) + np.arange(len(added)))
    count = int(np.count_nonzero(scores))
    wanted = numbers[np.argsort(-scores, kind="stable")[:count][part]]
    words = (own[n] if n < len(own) else added[n - len(own)] for n in wanted)
    return Page(count, [word.decode() for word in words])


def letter_counts(words: WordArray, letters: str) -> Iterator[NDArray[np.uint8]]:
    """For each of the letters in turn, how many times each word has it."""
    codes = letter_codes(words, np.strings.str_len(words).max(initial=1)).T.copy()
    return ((codes == ord(letter)).sum(axis=0, dtype=np.uint8) for letter in letters)


def _scores(words: WordArray, score: Scorer, lengths: range) -> Scores:
    scores, counts = np.zeros(len(words), np.int16), np.strings.str_len(words)
    wanted = np.flatnonzero((counts >= lengths.start) & (counts < lengths.stop))
    for start in range(0, len(wanted), _WORDS_AT_ONCE):
        places = wanted[start : start + _WORDS_AT_ONCE]
        scores[places] = score(words[places])
    return scores
