"""A lexicon, and a caller's own verdicts on top of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, TypeVar

import numpy as np

from wordlane.once import Once
from wordlane.words.folding import is_letters

ONE_LETTER_WORDS = ("a", "i")
Reason = Literal["too_many_words", "too_short", "not_in_lexicon", "not_in_rack", "not_in_hand"]
IN_PLAIN_WORDS: dict[Reason, str] = {
    "too_many_words": "a word too many",
    "too_short": "too short",
    "not_in_lexicon": "not in the lexicon",
    "not_in_rack": "not in the rack",
    "not_in_hand": "not in the hand",
}
_T = TypeVar("_T")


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
        self._indexes = Once()

    def index(self, build: Callable[["Lexicon"], _T]) -> _T:
        """What `build` makes of this lexicon. It lives as long as the lexicon does."""
        return self._indexes.get(build, lambda: build(self))

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"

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
    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()
    # A batch repeats its words, and this is much quicker to search than the lexicon.
    _good: set[str] = field(default_factory=set, init=False, repr=False, compare=False)

    @property
    def echo(self) -> tuple[str, int]:
        """The fields of a `MinLengthEcho`."""
        return self.lexicon.name, self.min_length

    def fault(self, word: str) -> Reason | None:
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
    reason: Reason


@dataclass
class LexiconEcho:
    """What an answer repeats of its request."""

    lexicon: str


@dataclass
class MinLengthEcho(LexiconEcho):
    min_length: int
