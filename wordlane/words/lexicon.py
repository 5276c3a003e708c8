"""A lexicon: a named list of words in one language."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import islice
from operator import lt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from wordlane.support.once import Once
from wordlane.words.keys import Numbers
from wordlane.words.languages import DEFAULT_LANGUAGE, Language, shipped_language
from wordlane.words.own_definitions import OwnDefinitions

# Words encoded as one byte for each tile (see `alphabet.py`).
WordArray = NDArray[np.bytes_]
_T = TypeVar("_T")
_MAX_RECENT_WORDS = 15_000


class Lexicon:
    """A named list of words.

    The words are one NumPy array, not a set, so that forked workers share their memory.
    """

    def __init__(
        self,
        name: str,
        sorted_words: Iterable[bytes | str],
        source: str | None = None,
        license: str | None = None,
        skipped: int = 0,
        definitions: Iterable[tuple[str, str]] = (),
        language: Language | str = DEFAULT_LANGUAGE,
    ) -> None:
        """Fold and sort the words if needed, and drop any that the tiles cannot spell."""
        language = shipped_language(language) if isinstance(language, str) else language
        text = _as_sorted_lines(sorted_words, language)
        self.name = name
        self.language = language
        self.source = source
        self.license = license
        self.skipped = skipped  # the lines of its file that gave no word
        self.definitions = OwnDefinitions(definitions)
        self.sha256 = sha256(text.encode()).hexdigest()
        self._words = encode_lines(text, language)
        self._indexes = Once()
        # A batch repeats its words, and a set is quicker to search than the array.
        self._recently_found: set[str] = set()

    @property
    def words(self) -> WordArray:
        """The encoded words, in the order of the language's alphabet."""
        return self._words

    @property
    def fingerprint(self) -> str:
        """Text that differs between lexicons that could give different answers."""
        return f"{self.name!r}#{self.sha256[:16]}#{self.language.fingerprint}"

    def all_words(self) -> list[str]:
        """Return the words as plain text, sorted by code point as they are for the checksum."""
        return sorted(self.language.decode(b"\n".join(self.words.tolist())).split())

    def index(self, build: Callable[["Lexicon"], _T]) -> _T:
        """Return `build(self)`, which is computed on the first call and then reused."""
        return self._indexes.get(build, lambda: build(self))

    def has_index(self, build: Callable[["Lexicon"], object]) -> bool:
        return build in self._indexes

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, word: str) -> bool:
        if word in self._recently_found:
            return True
        if not self.language.is_word(word):
            return False
        words, encoded = self.words, self.language.encode(word)
        # Searching for a word wider than the array would copy the whole array.
        if len(encoded) > words.itemsize:
            return False
        end = words.searchsorted(encoded, "right")
        if not end or words.item(end - 1) != encoded:
            return False
        if len(self._recently_found) >= _MAX_RECENT_WORDS:
            self._recently_found.clear()
        self._recently_found.add(word)
        return True


def _as_sorted_lines(given: Iterable[bytes | str], language: Language) -> str:
    """Return the distinct folded words in order, each followed by a line feed."""
    # UTF-8 sorts in the order of code points, and takes less memory than strings do.
    words = [word if isinstance(word, bytes) else word.encode(errors="replace") for word in given]

    def texts() -> Iterator[str]:
        return (word.decode(errors="replace") for word in words)

    # Most lists are clean already, and checking is much quicker than folding.
    if all(map(lt, words, islice(words, 1, None))) and all(map(language.is_word, texts())):
        return b"\n".join(words).decode() + "\n"
    return "\n".join(sorted(set(filter(language.is_word, map(language.fold, texts()))))) + "\n"


def encode_lines(text: str, language: Language) -> WordArray:
    """Encode folded words, one on each line, as a sorted array."""
    words = np.array(language.encode(text).split(), np.bytes_)
    words.sort(kind="stable")  # the quickest kind for words that are nearly in order
    return words


def as_array(words: Iterable[str], language: Language) -> WordArray:
    """Encode the folded words that the language's tiles can spell, as a sorted array."""
    return encode_lines("\n".join(filter(language.is_word, words)), language)


def indexes_in(sorted_words: WordArray, words: WordArray) -> Numbers:
    """Return the index in `sorted_words` of each of `words` that is there."""
    words = words[np.strings.str_len(words) <= sorted_words.itemsize].astype(sorted_words.dtype)
    indexes = sorted_words.searchsorted(words).clip(max=len(sorted_words) - 1)
    return indexes[sorted_words[indexes] == words] if len(sorted_words) else indexes[:0]
