"""Parses a word as players write it: as its cards (`qu-i-t`, `(qu)it`), or plainly."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from wordlane.quiddler.cards import ANY_PAIR, MIN_CARDS_IN_WORD

Spelling = tuple[str, ...]
_SEPARATORS = re.compile(r"[\s,./+\-\u00b7\u2010-\u2015\u2212]+")
_BRACKETED = re.compile(r"[(\[]\s*([a-z]+)\s*[)\]]")
_BRACKETED_OR_SINGLE = re.compile(f"{_BRACKETED.pattern}|(.)")


class ParsedWord(NamedTuple):
    # A plain word has one item for each letter. The items are not yet checked against the deck.
    cards: Spelling
    is_plain: bool

    @property
    def word(self) -> str:
        return "".join(self.cards)

    @property
    def pair_places(self) -> list[int]:
        """List the positions where a two-letter card may have been laid. They never overlap."""
        if not self.is_plain or len(self.cards) <= MIN_CARDS_IN_WORD:
            return []
        return [pair.start() for pair in ANY_PAIR.finditer(self.word)]


def read_word(folded: str) -> ParsedWord:
    pieces = [piece for piece in _SEPARATORS.split(_BRACKETED.sub(r"(\1)", folded)) if piece]
    if len(pieces) == 1 and not _BRACKETED.search(folded):
        return ParsedWord(tuple(pieces[0]), is_plain=True)
    return ParsedWord(tuple(card for piece in pieces for card in _cards_in(piece)), is_plain=False)


def _cards_in(piece: str) -> list[str]:
    if not _BRACKETED.search(piece):
        return [piece]
    return [bracketed or single for bracketed, single in _BRACKETED_OR_SINGLE.findall(piece)]


def unbracketed(card: str) -> str:
    return found[1] if (found := _BRACKETED.fullmatch(card)) else card


def as_cards(spelling: Sequence[str]) -> str:
    return "-".join(spelling)


def card_counts(words: Sequence[ParsedWord]) -> range:
    """Return the range of the number of cards that could spell these words."""
    most = sum(len(word.cards) for word in words)
    return range(most - sum(len(word.pair_places) for word in words), most + 1)


def spellings_with_card_count(words: Sequence[ParsedWord], count: int) -> Iterator[list[Spelling]]:
    """Yield each way to spell the words in exactly `count` cards, leftmost pairs first."""
    places = [(index, start) for index, word in enumerate(words) for start in word.pair_places]
    pairs_needed = card_counts(words)[-1] - count
    for paired in combinations(places, pairs_needed):
        way = [list(word.cards) for word in words]
        # Merge each pair into one card, from the right so that the positions stay valid.
        for index, start in reversed(paired):
            way[index][start] += way[index].pop(start + 1)
        yield list(map(tuple, way))
