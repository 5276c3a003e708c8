"""Decides which words count in one call, and why any other word does not."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeVar

from wordlane.support.schema_hints import OPEN_ENUM
from wordlane.words.languages import Language
from wordlane.words.lexicon import Lexicon, WordArray, as_array
from wordlane.words.tiers import everyday_words

Reason = Literal[
    "too_many_words", "too_short", "not_in_lexicon", "offensive", "not_in_rack", "not_in_hand"
]
REASON_TEXT: dict[Reason, str] = {
    "too_many_words": "a word too many",
    "too_short": "too short",
    "not_in_lexicon": "not in the lexicon",
    "offensive": "not family-safe",
    "not_in_rack": "not in the rack",
    "not_in_hand": "not in the hand",
}
Missing = Annotated[
    str,
    "For `not_in_rack`: the word's tiles that are not among those left in the rack, sorted, and"
    " written as a rack is.",
]
_T = TypeVar("_T")


@dataclass(frozen=True)
class Vocabulary:
    """A lexicon with a caller's options. `deny` beats `allow`, which beats `family_safe`."""

    lexicon: Lexicon
    min_length: int = 2
    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()
    family_safe: bool = True
    # It has no lock: these values are cheap, so it is harmless if two threads both compute one.
    _cache: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def language(self) -> Language:
        return self.lexicon.language

    @property
    def answer_options(self) -> tuple[str, int]:
        """The values for the fields of a `AnswerWithMinLength`."""
        return self.lexicon.name, self.min_length

    def cached(self, build: Callable[["Vocabulary"], _T]) -> _T:
        """Return `build(self)`, which is computed on the first call and then reused."""
        if build not in self._cache:
            self._cache[build] = build(self)
        value: _T = self._cache[build]
        return value

    def without_overrides(self) -> "Vocabulary":
        """Return this vocabulary without the caller's `allow` and `deny`."""
        return replace(self, allow=frozenset(), deny=frozenset())

    def allowed_words(self) -> WordArray:
        """Return the `allow` words that count, encoded and sorted."""
        return as_array(
            [word for word in self.allow if not self.rejection_reason(word)], self.language
        )

    def rejection_reason(self, word: str) -> Reason | None:
        """Return the reason that a folded word is rejected, or None if it counts."""
        language = self.lexicon.language
        if language.length(word) < self.min_length:
            return "too_short"
        if word in self.deny:
            return "not_in_lexicon"
        if not (word in self.allow and language.is_word(word)):
            if self.family_safe and word in language.offensive:
                return "offensive"
            if not (word in language.one_letter_words or word in self.lexicon):
                return "not_in_lexicon"
        return None

    def could_allow(self, word: str) -> bool:
        """Return whether adding a folded word to `allow` would put it in the lexicon."""
        return self.language.is_word(word) and word not in self.deny

    def verdict(self, word: str) -> "Verdict":
        """Check one folded word."""
        if self.rejection_reason(word):
            return Verdict(self.mask(word), False, False)
        return Verdict(word, True, word in everyday_words(self.lexicon.language))

    def mask_raw_text(self, text: str) -> str:
        """Mask a user's own text. It keeps its case and accents unless a word in it is masked."""
        folded = self.language.fold(text) if self.family_safe else text
        return text if (masked := self.mask(folded)) == folded else masked

    def mask(self, text: str) -> str:
        """Mask the offensive words in folded text, if `family_safe` is on: `d***`."""
        language = self.lexicon.language
        if not self.family_safe or (text not in language.offensive and language.is_word(text)):
            return text
        return language.letter_run.sub(self._mask, text)

    def _mask(self, found: re.Match[str]) -> str:
        word = found[0]
        if word in self.lexicon.language.offensive and (
            word not in self.allow or word in self.deny
        ):
            return word[0].ljust(len(word), "*")
        return word


@dataclass
class Verdict:
    word: str
    valid: bool
    everyday: Annotated[
        bool,
        "The word is valid, and is one of its language's everyday words (`common` in English).",
    ]


@dataclass(slots=True)
class Rejection:
    """A word that broke a rule."""

    index: Annotated[int, "The word's position, from 0, among the words sent."]
    word: str
    reason: Annotated[Reason, OPEN_ENUM]


@dataclass(slots=True)
class Misfit(Rejection):
    """A word that was rejected as `not_in_rack`, with the tiles that the rack lacks."""

    missing: Missing


@dataclass
class AnswerWithLexicon:
    """The options that an answer repeats from its request."""

    lexicon: str


@dataclass
class AnswerWithMinLength(AnswerWithLexicon):
    min_length: int
