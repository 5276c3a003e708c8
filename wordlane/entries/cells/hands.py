"""A cell that holds Quiddler words, which people often write card by card."""

import re
from collections.abc import Sequence

from wordlane.entries.cells.words import DASH, LETTER, CellReader
from wordlane.entries.entry import MAX_WORDS_SENT
from wordlane.quiddler.cards import PAIRS
from wordlane.quiddler.hand import judge
from wordlane.words.vocabulary import Vocabulary

_CARD = f"(?:{'|'.join(PAIRS)}|[a-z])"
_RUN = rf"(?<![\w']){_CARD}({{}}){_CARD}(?:\1{_CARD})*(?![\w'])"
_TIGHT = re.compile(_RUN.format(rf"[+._{DASH}]"))
_SPACED = re.compile(_RUN.format(rf" [+{DASH}] | "))
_JOINING_HYPHEN = re.compile(rf"(?<={LETTER})[-\u2010\u2011](?={LETTER})")
_CARD_IN_BRACKETS = re.compile(rf"(?<=[a-z]-)[(\[]({_CARD})[)\]]|[(\[]({_CARD})[)\]](?=-)")


class HandReader(CellReader):
    most_words = MAX_WORDS_SENT

    def __init__(self, cards: Sequence[str], vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self._cards = cards
        self._letters = "".join(cards)

    def accepted(self, words: Sequence[str]) -> list[str]:
        return [laid.word for laid in judge(self._cards, words, self.vocabulary).laid]

    def is_tiles(self, text: str) -> bool:
        letters = "".join(filter(str.isalpha, text))
        return letters == self._letters and bool(self.vocabulary.fault(letters))

    def joined(self, text: str) -> str:
        text = _TIGHT.sub(self._closed_up, _CARD_IN_BRACKETS.sub(r"\1\2", text))
        return _JOINING_HYPHEN.sub("", _SPACED.sub(self._closed_up, text))

    def _closed_up(self, run: re.Match[str]) -> str:
        cards = run[0].split(run[1])
        word = "".join(cards)
        # `in er` is two words, though each is a card as well.
        if self.vocabulary.fault(word) and not any(map(self.vocabulary.fault, cards)):
            return run[0]
        return word
