"""Keeps offensive words from appearing by accident, in a row of tiles or inside other text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from wordlane.dealing import shuffled
from wordlane.words.vocabulary import Vocabulary

# No offensive word has a blank and few repeat a letter three times, so a few shuffles are enough.
_MAX_SHUFFLES = 500
_QUOTED = re.compile("'.*'")


def safe_display_order(
    pieces: Sequence[str], vocabulary: Vocabulary, rows: Iterable[int] = ()
) -> list[str]:
    """Return tiles or cards in the order to show them, in rows of these lengths or in one row.

    They keep their order unless `family_safe` is on and a row spells an offensive word. Then the
    order is the first of a fixed series of shuffles that spells none, wherever the rows break.
    """
    if not vocabulary.family_safe:
        return list(pieces)
    offensive = vocabulary.language.offensive

    def is_clean(row: Sequence[str]) -> bool:
        return not any(_offensive_spans("".join(row), offensive))

    breaks = pairwise([0, *accumulate(rows), len(pieces)])
    if all(is_clean(pieces[start:end]) for start, end in breaks):
        return list(pieces)
    orders = (shuffled(pieces, f"layout-{number}") for number in range(_MAX_SHUFFLES))
    return next(filter(is_clean, orders), sorted(pieces, reverse=True))


def mask_quoted_text(detail: str, vocabulary: Vocabulary) -> str:
    """Mask offensive runs of letters in the quoted part of a message, except inside valid words.

    Masking whole words is not enough here: a quotation may be cut short, escaped or run together.
    """
    language = vocabulary.language

    def mask_word(found: re.Match[str]) -> str:
        letters = list(found[0])
        if vocabulary.rejection_reason(found[0]):
            for start, end in _offensive_spans(found[0], language.offensive):
                letters[start + 1 : end] = "*" * (end - start - 1)
        return "".join(letters)

    def mask_quotation(found: re.Match[str]) -> str:
        folded = language.fold(found[0])
        masked = language.letter_run.sub(mask_word, folded)
        return found[0] if masked == folded else masked

    return _QUOTED.sub(mask_quotation, detail) if vocabulary.family_safe else detail


def _offensive_spans(letters: str, offensive: frozenset[str]) -> Iterator[tuple[int, int]]:
    for start in range(len(letters)):
        for end in range(start + 2, len(letters) + 1):
            if letters[start:end] in offensive:
                yield start, end
