"""Every word and every split of a rack.

Two blanks can give millions of splits, so they are counted as matrices of flags, and only the
page asked for is turned into words.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from service.bowling.index import tile_index
from service.bowling.tiles import BLANK, RACK_SIZE
from service.words.keys import letter_codes
from service.words.lexicon import Lexicon


def rack_words(rack: str, lexicon: Lexicon, min_length: int) -> NDArray[np.bytes_]:
    """Longest first, then alphabetically."""
    words = tile_index(lexicon).words_in(rack)
    lengths = np.strings.str_len(words)
    order = np.argsort(-lengths, kind="stable")
    return words[order][lengths[order] >= min_length]


def splits(
    rack: str, lexicon: Lexicon, min_length: int, min_pins: int, offset: int, limit: int
) -> tuple[int, list[list[str]]]:
    """How many plays have at least `min_pins`, and the words of one page of them."""
    words = rack_words(rack, lexicon, min_length)
    lengths = np.strings.str_len(words)
    letters = Counter(rack.replace(BLANK, ""))
    # The lone word of length 0 is the second roll of a one-word play.
    groups = [_Group(np.array([b""]), letters)]
    groups += [_Group(words[lengths == length], letters) for length in range(1, RACK_SIZE + 1)]

    count = 0
    page: list[list[str]] = []
    for pins in range(RACK_SIZE, min_pins - 1, -1):
        for first in range(pins, (pins - 1) // 2, -1):
            firsts, seconds = groups[first], groups[pins - first]
            fits = firsts.fit_with(seconds, rack.count(BLANK))
            found = int(np.count_nonzero(fits))
            if len(page) < limit and offset < count + found:
                for row, column in _cells(fits, max(0, offset - count), limit - len(page)):
                    pair = firsts.words.item(row), seconds.words.item(column)
                    page.append([word.decode() for word in pair if word])
            count += found
    return count, page


class _Group:
    """A rack's words of one length. Those that draw the same tiles from it are one *kind*."""

    def __init__(self, words: NDArray[np.bytes_], letters: Counter[str]) -> None:
        self.words = words
        self._supply = np.array(list(letters.values()), np.int8)
        codes = np.frombuffer("".join(letters).encode(), np.uint8)
        needs = (letter_codes(words, RACK_SIZE)[:, :, None] == codes).sum(axis=1, dtype=np.int8)
        tiles = np.minimum(needs, self._supply)
        as_number = tiles @ (RACK_SIZE + 1) ** np.arange(len(letters))
        _, samples, self._kind = np.unique(as_number, return_index=True, return_inverse=True)
        self._tiles = tiles[samples]
        self._blanks = np.strings.str_len(words[samples]) - self._tiles.sum(axis=1)

    def fit_with(self, other: "_Group", blanks: int) -> NDArray[np.bool_]:
        """Whether the rack spells each of these words (rows) with each of the other's."""
        contested = (self._tiles[:, None] + other._tiles - self._supply).clip(0).sum(axis=2)
        kinds_fit = contested + self._blanks[:, None] + other._blanks <= blanks
        fits: NDArray[np.bool_] = kinds_fit.take(other._kind, axis=1).take(self._kind, axis=0)
        return np.triu(fits) if other is self else fits


def _cells(flags: NDArray[np.bool_], skip: int, limit: int) -> Iterator[tuple[int, int]]:
    """The places of up to `limit` set flags, in reading order, after the first `skip`."""
    ends = np.count_nonzero(flags, axis=1).cumsum()
    top, bottom = ends.searchsorted([skip, skip + limit], "right").tolist()
    rows, columns = flags[top : bottom + 1].nonzero()
    start = skip - (ends[top - 1] if top else 0)
    chosen = slice(start, start + limit)
    return zip((rows[chosen] + top).tolist(), columns[chosen].tolist(), strict=True)
