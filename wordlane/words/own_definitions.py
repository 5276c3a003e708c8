"""The definitions that came in a lexicon's own file."""

from collections.abc import Iterable

import numpy as np


class OwnDefinitions:
    """Held as arrays and one string of bytes, not a dictionary, so forked workers share them."""

    def __init__(self, definitions: Iterable[tuple[str, str]] = ()) -> None:
        """Each is a folded word and a text. A word's texts keep their order."""
        pairs = sorted(dict.fromkeys(definitions), key=lambda pair: pair[0])
        texts = [text.encode() for _, text in pairs]
        self._words = np.array([word for word, _ in pairs], np.bytes_)
        self._starts = np.cumsum([0, *map(len, texts)])
        self._texts = b"".join(texts)

    def __len__(self) -> int:
        return len(self._words)

    def of(self, word: str) -> list[str]:
        # Searching for a word wider than the array would copy the whole array.
        if len(word) > self._words.itemsize:
            return []
        spelled, words, starts = word.encode(), self._words, self._starts
        numbers = range(words.searchsorted(spelled), words.searchsorted(spelled, "right"))
        return [self._texts[starts[n] : starts[n + 1]].decode() for n in numbers]
