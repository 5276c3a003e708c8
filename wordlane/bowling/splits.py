"""Lists every word and every split of a rack.

A *split* is a play of one or two words. Two blanks can give millions of splits, so they are
counted as matrices of flags, and only the page asked for is turned into words.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling.index import BLANK_BYTE, words_in
from wordlane.bowling.tiles import RACK_SIZE
from wordlane.words.keys import letter_codes
from wordlane.words.vocabulary import Vocabulary

_CHUNK_SIZE = 128


def rack_words(rack: str, vocabulary: Vocabulary) -> NDArray[np.bytes_]:
    """Return the rack's words, encoded, longest first and then alphabetically."""
    words = words_in(vocabulary.language.encode_rack(rack), vocabulary)
    lengths = np.strings.str_len(words)
    order = np.argsort(-lengths, kind="stable")
    return words[order][lengths[order] >= vocabulary.min_length]


def splits(
    rack: str, vocabulary: Vocabulary, min_pins: int, offset: int, limit: int
) -> tuple[int, list[list[str]]]:
    """Return how many plays have at least `min_pins`, and the words of one page of them."""
    language, words = vocabulary.language, rack_words(rack, vocabulary)
    lengths = np.strings.str_len(words)
    letters = Counter(language.encode_rack(rack))
    blanks = letters.pop(BLANK_BYTE, 0)
    # The lone word of length 0 is the second roll of a one-word play.
    groups = [_WordGroup(np.array([b""]), letters)]
    groups += [_WordGroup(words[lengths == length], letters) for length in range(1, RACK_SIZE + 1)]

    count = 0
    page: list[list[str]] = []
    for pins in range(RACK_SIZE, min_pins - 1, -1):
        for first in range(pins, (pins - 1) // 2, -1):
            seconds = groups[pins - first]
            for firsts, fits in groups[first].pairings(seconds, blanks):
                fitting_count = int(np.count_nonzero(fits))
                if len(page) < limit and offset < count + fitting_count:
                    wanted = np.argwhere(fits)[max(0, offset - count) :][: limit - len(page)]
                    pairs = zip(firsts[wanted[:, 0]], seconds.words[wanted[:, 1]], strict=True)
                    page += [[language.decode(word) for word in pair if word] for pair in pairs]
                count += fitting_count
    return count, page


class _WordGroup:
    """A rack's words of one length. Words that take the same real tiles are one *kind*."""

    def __init__(self, words: NDArray[np.bytes_], letters: Counter[int]) -> None:
        self.words = words
        self._supply = np.array(list(letters.values()), np.int8)
        codes = np.array(list(letters), np.uint8)
        needs = (letter_codes(words, RACK_SIZE)[:, :, None] == codes).sum(axis=1, dtype=np.int8)
        tiles = np.minimum(needs, self._supply)
        # Read each row of counts as the digits of one number, so that equal rows are easy to find.
        as_number = tiles @ (RACK_SIZE + 1) ** np.arange(len(letters))
        _, samples, self._kind = np.unique(as_number, return_index=True, return_inverse=True)
        self._tiles = tiles[samples]
        self._blanks = np.strings.str_len(words[samples]) - self._tiles.sum(axis=1)

    def pairings(
        self, other: "_WordGroup", blanks: int
    ) -> Iterator[tuple[NDArray[np.bytes_], NDArray[np.bool_]]]:
        """Yield a few of this group's words at a time, with a matrix of flags.

        A flag says whether its row's word, of this group, and its column's, of `other`, fit the
        rack together.
        """
        # Count the tiles that both words need but only one can have. Each uses up a blank.
        contested = (self._tiles[:, None] + other._tiles - self._supply).clip(0).sum(axis=2)
        kinds_fit = contested + self._blanks[:, None] + other._blanks <= blanks
        partners = kinds_fit.take(other._kind, axis=1)
        for start in range(0, len(self.words), _CHUNK_SIZE):
            fits = partners.take(self._kind[start : start + _CHUNK_SIZE], axis=0)
            yield (
                self.words[start : start + _CHUNK_SIZE],
                np.triu(fits, start) if other is self else fits,
            )
