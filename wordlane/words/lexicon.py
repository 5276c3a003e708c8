"""A lexicon, and a caller's own verdicts on top of one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

import numpy as np

from wordlane.words.folding import is_letters

ONE_LETTER_WORDS = ("a", "i")


class Lexicon:
    """A named list of words.

    The words are one NumPy array, not a set, so that forked workers share them.
    """

    def __init__(
        self,
        name: str,
        sorted_words: Sequence[bytes],
        source: str | None = None,
        license: str | None = None,
    ) -> None:
        self.name = name
        self.source = source
        self.license = license
        self.sha256 = sha256(b"\n".join(sorted_words) + b"\n").hexdigest()
        self.words = np.array(sorted_words, dtype=np.bytes_)
        self.lengths = np.strings.str_len(self.words).astype(np.uint8)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, number: int) -> str:
        word: bytes = self.words.item(number)
        return word.decode()

    def __contains__(self, word: str) -> bool:
        # Searching for a word wider than the array would copy the whole array.
        if len(word) > self.words.itemsize or not is_letters(word):
            return False
        spelled = word.encode()
        # Place -1 holds the last word, which is not this one if this one sorts before them all.
        return bool(self.words.item(self.words.searchsorted(spelled, "right") - 1) == spelled)


@dataclass(frozen=True)
class Vocabulary:
    """The words that count in one call: a lexicon, with `allow` added and `deny` taken away."""

    lexicon: Lexicon
    min_length: int = 2
    allow: Collection[str] = frozenset()
    deny: Collection[str] = frozenset()
    # A batch repeats its words, and this is much quicker to search than the lexicon.
    _good: set[str] = field(default_factory=set, init=False, repr=False, compare=False)

    def fault(self, word: str) -> str | None:
        """Why a folded word does not count, if it does not."""
        if word in self._good:
            return None
        if len(word) < self.min_length:
            return "too_short"
        allowed = word in ONE_LETTER_WORDS or (word in self.allow and is_letters(word))
        if word in self.deny or not (allowed or word in self.lexicon):
            return "not_in_lexicon"
        self._good.add(word)
        return None


@dataclass(slots=True)
class Rejection:
    """A word that broke a rule. `index` is its place among the words given."""

    index: int
    word: str
    reason: str
