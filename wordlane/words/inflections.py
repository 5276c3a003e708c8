"""English's regular inflections, undone. The irregular ones come with the definitions."""

import re
from collections.abc import Iterator
from typing import Literal

PartOfSpeech = Literal["noun", "verb", "adjective", "adverb"]

# An ending, and what its lemma has in its place. The likelier lemma comes first: `hoped` is from
# `hope`, and `sited` from `site`.
_S = [("(?<!s)s", ""), ("ies", "y"), ("(?:(?<=[sxzo])|(?<=[cs]h))es", "")]
# What a lemma such as `hop` cannot be left with, since it would double its last letter.
_DOUBLES = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def _before_a_vowel(ending: str) -> list[tuple[str, str]]:
    return [(ending, "e"), (ending, ""), (rf"([^aeiou])\1{ending}", r"\1"), (f"i{ending}", "y")]


_ENDINGS: dict[PartOfSpeech, list[tuple[str, str]]] = {
    "noun": [*_S, ("men", "man")],
    "verb": [*_S, *_before_a_vowel("ed"), *_before_a_vowel("ing")],
    "adjective": [*_before_a_vowel("er"), *_before_a_vowel("est")],
}
_RULES = {
    part: [(re.compile(f"{ending}$"), instead) for ending, instead in endings]
    for part, endings in _ENDINGS.items()
}
INFLECTED_PARTS = tuple(_RULES)


def possible_lemmas(word: str, part: PartOfSpeech) -> Iterator[str]:
    """What the word would be an inflection of, if that were a word. The likeliest is first."""
    for ending, instead in _RULES[part]:
        lemma = ending.sub(instead, word)
        if lemma != word and not _should_have_doubled(lemma, word):
            yield lemma


def _should_have_doubled(lemma: str, word: str) -> bool:
    return bool(_DOUBLES.fullmatch(lemma)) and word[len(lemma) :] in ("ed", "ing", "er", "est")
