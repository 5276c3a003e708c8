"""A lexicon: a named list of words."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from operator import lt
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordlane.support.once import Once
from wordlane.words.folding import fold, is_letters
from wordlane.words.keys import Numbers
from wordlane.words.own_definitions import OwnDefinitions

WordArray = NDArray[np.bytes_]
_T = TypeVar("_T")
_MOST_FOUND = 15_000


class Lexicon:
    """A named list of words.

    The words are one NumPy array, not a set, so that forked workers share them.
    """

    def __init__(
        self,
        name: str,
        sorted_words: Iterable[bytes | str],
        source: str | None = None,
        license: str | None = None,
        skipped: int = 0,
        definitions: Iterable[tuple[str, str]] = (),
    ) -> None:
        """The words are folded and sorted if need be. Any that is not letters is left out."""
        words = _tidied(list(sorted_words))
        self.name = name
        self.source = source
        self.license = license
        self.skipped = skipped  # the lines of its file that gave no word
        self.definitions = OwnDefinitions(definitions)
        self.sha256 = sha256(b"\n".join(words) + b"\n").hexdigest()
        self.words = np.array(words, dtype=np.bytes_)
        self.lengths = np.strings.str_len(self.words).astype(np.uint8)
        self._indexes = Once()
        # Words lately found. A batch repeats its words, and a set is quicker than the array.
        self._found: set[str] = set()

    def index(self, build: Callable[["Lexicon"], _T]) -> _T:
        """What `build` makes of this lexicon. It lives as long as the lexicon does."""
        return self._indexes.get(build, lambda: build(self))

    def has_index(self, build: Callable[["Lexicon"], object]) -> bool:
        return build in self._indexes

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        if word in self._found:
            return True
        # Searching for a word wider than the array would copy the whole array.
        if len(word) > self.words.itemsize or not is_letters(word):
            return False
        spelled = word.encode()
        # Place -1 holds the last word, which is not this one if this one sorts before them all.
        if self.words.item(self.words.searchsorted(spelled, "right") - 1) != spelled:
            return False
        if len(self._found) >= _MOST_FOUND:
            self._found.clear()
        self._found.add(word)
        return True


def _tidied(words: list[Any]) -> list[bytes]:
    # The shipped lists are tidy, and are much quicker to check than to fold.
    if all(type(word) is bytes for word in words) and all(map(lt, [b"", *words], words)):
        letters = b"".join(words)
        if letters.isalpha() and letters.islower():
            return words
    folded = (fold(w.decode(errors="replace") if isinstance(w, bytes) else w) for w in words)
    return sorted({word.encode() for word in folded if is_letters(word)})


def places_in(sorted_words: WordArray, words: WordArray) -> Numbers:
    """The place in `sorted_words` of each of `words` that is there."""
    words = words[np.strings.str_len(words) <= sorted_words.itemsize].astype(sorted_words.dtype)
    places = sorted_words.searchsorted(words).clip(max=len(sorted_words) - 1)
    return places[sorted_words[places] == words] if len(sorted_words) else places[:0]


def as_array(words: Iterable[str]) -> WordArray:
    """Those that are made of letters, sorted."""
    return np.array(sorted(filter(is_letters, words)), np.bytes_)
