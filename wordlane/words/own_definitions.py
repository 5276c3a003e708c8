"""The definitions that came in an operator's word list."""

from collections.abc import Iterable

import numpy as np


class OwnDefinitions:
    """Definitions by word. They are arrays and not a dictionary, so forked workers share them."""

    def __init__(self, definitions: Iterable[tuple[str, str]] = ()) -> None:
        """Take pairs of a folded word and a definition. A word's definitions keep their order."""
        pairs = sorted(dict.fromkeys(definitions), key=lambda pair: pair[0])
        texts = [text.encode() for _, text in pairs]
        self._words = np.array([word.encode() for word, _ in pairs], np.bytes_)
        self._starts = np.cumsum([0, *map(len, texts)])
        self._texts = b"".join(texts)

    def __len__(self) -> int:
        return len(self._words)

    def of(self, word: str) -> list[str]:
        """Return the definitions of a folded word."""
        encoded, words, starts = word.encode(), self._words, self._starts
        # Searching for a word wider than the array would copy the whole array.
        if len(encoded) > words.itemsize:
            return []
        indexes = range(words.searchsorted(encoded), words.searchsorted(encoded, "right"))
        return [self._texts[starts[n] : starts[n + 1]].decode() for n in indexes]
