"""Offensive words that a run of letters spells, in a row of tiles or inside a longer word."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from wordlane.dealing import shuffled
from wordlane.words.folding import LETTERS, fold
from wordlane.words.shipped import OFFENSIVE_WORDS
from wordlane.words.vocabulary import Vocabulary

# No offensive word has a blank, and few have one letter thrice, so a few shuffles are enough.
_MOST_SHUFFLES = 500
_QUOTED = re.compile("'.*'")


def laid_out(pieces: Sequence[str], vocabulary: Vocabulary, rows: Iterable[int] = ()) -> list[str]:
    """Tiles or cards in the order to show them, in rows of these lengths or else in one.

    That is their own order, unless it spells an offensive word along a row with `family_safe`.
    Then it is the first of a fixed series of shuffles that spells none, however it is cut in rows.
    """
    cuts = pairwise([0, *accumulate(rows), len(pieces)])
    if not vocabulary.family_safe or all(_is_clean(pieces[start:end]) for start, end in cuts):
        return list(pieces)
    orders = (shuffled(pieces, f"layout-{number}") for number in range(_MOST_SHUFFLES))
    return next(filter(_is_clean, orders), sorted(pieces, reverse=True))


def quotes_masked(detail: str, vocabulary: Vocabulary) -> str:
    """A message, with each offensive run masked in what it quotes, except within a good word.

    Whole words are not enough here: what is quoted may be cut short, escaped or run together.
    """

    def word_masked(found: re.Match[str]) -> str:
        letters = list(found[0])
        for start, end in _runs(found[0]) if vocabulary.fault(found[0]) else ():
            letters[start + 1 : end] = "*" * (end - start - 1)
        return "".join(letters)

    def quote_masked(found: re.Match[str]) -> str:
        folded = fold(found[0])
        return found[0] if (safe := LETTERS.sub(word_masked, folded)) == folded else safe

    return _QUOTED.sub(quote_masked, detail) if vocabulary.family_safe else detail


def _is_clean(pieces: Sequence[str]) -> bool:
    return not any(_runs("".join(pieces)))


def _runs(letters: str) -> Iterator[tuple[int, int]]:
    for start in range(len(letters)):
        for end in range(start + 2, len(letters) + 1):
            if letters[start:end] in OFFENSIVE_WORDS:
                yield start, end
