"""The words that count in one call, and why any other does not."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeVar

from wordlane.support.once import Once
from wordlane.support.schema_hints import MAY_GROW
from wordlane.words.folding import fold, is_letters
from wordlane.words.lexicon import Lexicon, WordArray, as_array
from wordlane.words.shipped import OFFENSIVE_WORDS, ONE_LETTER_WORDS, is_everyday, masked

Reason = Literal[
    "too_many_words", "too_short", "not_in_lexicon", "offensive", "not_in_rack", "not_in_hand"
]
IN_PLAIN_WORDS: dict[Reason, str] = {
    "too_many_words": "a word too many",
    "too_short": "too short",
    "not_in_lexicon": "not in the lexicon",
    "offensive": "not family-safe",
    "not_in_rack": "not in the rack",
    "not_in_hand": "not in the hand",
}
Missing = Annotated[str, "For `not_in_rack`: the letters that the tiles left lack, sorted."]
_T = TypeVar("_T")


@dataclass(frozen=True)
class Vocabulary:
    """A lexicon with a caller's own verdicts. `deny` beats `allow`, which beats `family_safe`."""

    lexicon: Lexicon
    min_length: int = 2
    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()
    family_safe: bool = True
    _cache: Once = field(default_factory=Once, init=False, repr=False, compare=False)

    @property
    def echo(self) -> tuple[str, int]:
        """The fields of a `MinLengthEcho`."""
        return self.lexicon.name, self.min_length

    def cached(self, make: Callable[["Vocabulary"], _T]) -> _T:
        """`make(self)`, worked out on the first call and reused after that."""
        return self._cache.get(make, lambda: make(self))

    def unamended(self) -> "Vocabulary":
        return replace(self, allow=frozenset(), deny=frozenset())

    def added(self) -> WordArray:
        """The allowed words that count, sorted."""
        return as_array(word for word in self.allow - self.deny if len(word) >= self.min_length)

    def fault(self, word: str) -> Reason | None:
        """Why a folded word does not count, if it does not."""
        if len(word) < self.min_length:
            return "too_short"
        if word in self.deny:
            return "not_in_lexicon"
        if not (word in self.allow and is_letters(word)):
            if self.family_safe and word in OFFENSIVE_WORDS:
                return "offensive"
            if not (word in ONE_LETTER_WORDS or word in self.lexicon):
                return "not_in_lexicon"
        return None

    def could_allow(self, word: str) -> bool:
        return is_letters(word) and word not in self.deny

    def verdict(self, word: str) -> "Verdict":
        valid = not self.fault(word)
        return Verdict(self.shown(word), valid, valid and is_everyday(word))

    def shown_as_typed(self, text: str) -> str:
        """A user's own text. It keeps its case and accents, unless a word in it must be masked."""
        folded = fold(text) if self.family_safe else text
        return text if (safe := self.shown(folded)) == folded else safe

    def shown(self, text: str) -> str:
        """Folded text as an answer may write it."""
        return masked(text, self.cached(_never_masked)) if self.family_safe else text


def _never_masked(vocabulary: Vocabulary) -> frozenset[str]:
    return vocabulary.allow - vocabulary.deny


@dataclass
class Verdict:
    word: str
    valid: bool
    everyday: Annotated[bool, "It is valid, and is in the lexicon `common` too."]


@dataclass(slots=True)
class Rejection:
    """A word that broke a rule."""

    index: Annotated[int, "The word's place, from 0, among the words sent."]
    word: str
    reason: Annotated[Reason, MAY_GROW]


@dataclass(slots=True)
class Misfit(Rejection):
    """A word that is `not_in_rack`, with the letters that the tiles lack."""

    missing: Missing


@dataclass
class LexiconEcho:
    """What an answer repeats of its request."""

    lexicon: str


@dataclass
class MinLengthEcho(LexiconEcho):
    min_length: int
