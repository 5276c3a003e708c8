"""Undoes English's regular inflections. The irregular ones are listed with the definitions."""

import re
from collections.abc import Iterator

# Each rule is an ending and its replacement. The likelier lemma is first: `hoped` is from `hope`.
_S_RULES = [("(?<!s)s", ""), ("ies", "y"), ("(?:(?<=[sxzo])|(?<=[cs]h))es", "")]
# A lemma such as `hop` doubles its last letter before an ending that starts with a vowel.
_DOUBLES = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def _vowel_ending_rules(ending: str) -> list[tuple[str, str]]:
    return [(ending, "e"), (ending, ""), (rf"([^aeiou])\1{ending}", r"\1"), (f"i{ending}", "y")]


_ENDINGS: dict[str, list[tuple[str, str]]] = {
    "noun": [*_S_RULES, ("men", "man")],
    "verb": [*_S_RULES, *_vowel_ending_rules("ed"), *_vowel_ending_rules("ing")],
    "adjective": [*_vowel_ending_rules("er"), *_vowel_ending_rules("est")],
}
_RULES = {
    part: [(re.compile(f"{ending}$"), replacement) for ending, replacement in endings]
    for part, endings in _ENDINGS.items()
}
INFLECTED_PARTS = tuple(_RULES)


def possible_lemmas(word: str, part: str) -> Iterator[str]:
    """Yield the spellings that the word could be an inflection of, the likeliest first."""
    for ending, replacement in _RULES[part]:
        lemma = ending.sub(replacement, word)
        if lemma != word and not _should_have_doubled(lemma, word):
            yield lemma


def _should_have_doubled(lemma: str, word: str) -> bool:
    return bool(_DOUBLES.fullmatch(lemma)) and word[len(lemma) :] in ("ed", "ing", "er", "est")
