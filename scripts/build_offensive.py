"""Rebuild each language's offensive words from their sources and a model-labelled review.

The sources only nominate words. They hold many innocent ones and miss much, so the review
decides what is listed. It is scripts/reviews/CODE/offensive.tsv.gz, with `word<TAB>offensive` or
`word<TAB>innocent` on each line, and it also holds the words that the sources miss. The build
fails if a nominated word, or an inflection of an offensive one, is in a lexicon with no verdict.
"""

import json
import re
import sys
from collections.abc import Iterator

from scripts.build_lexicons import ENTRIES, REVIEWS, read_list, write_list
from scripts.packages import npm_package
from scripts.wordnet_source import offensive_lemmas
from wordlane.words.languages import DATA, Language, shipped_language

CUSS_FILES = {"en": "index.js", "es": "es.js", "fr": "fr.js"}
# For the languages whose source does not say which words are inflections.
ENDINGS = {
    "en": ("s", "es", "ed", "ing", "er", "ers", "est", "y", "ish"),
    "nl": ("s", "e", "en", "t", "te", "ten", "de", "den", "je", "jes", "tje", "tjes"),
}


def read_nominated(language: Language) -> set[str]:
    """Return the folded words that the language's sources list."""
    naughty = npm_package("naughty-words", "1.2.0") / f"{language.code}.json"
    entries: list[str] = json.loads(naughty.read_bytes())
    if language.code in CUSS_FILES:
        cuss = (npm_package("cuss", "2.2.0") / CUSS_FILES[language.code]).read_text("utf-8")
        entries += re.findall(r"^  '?(.+?)'?: \d,?$", cuss, re.MULTILINE)
    if language.code == "en":
        entries += offensive_lemmas()
    return set(map(language.fold, entries))


def read_verdicts(language: Language) -> tuple[set[str], set[str]]:
    """Return the words judged offensive and those judged innocent."""
    path = REVIEWS / language.code / "offensive.tsv.gz"
    judged: dict[str, set[str]] = {"offensive": set(), "innocent": set()}
    for line in read_list(path):
        word, _, verdict = line.partition("\t")
        is_repeated = any(word in words for words in judged.values())
        if verdict not in judged or not language.is_word(word) or is_repeated:
            sys.exit(f"{path}: malformed or repeated line {line!r}")
        judged[verdict].add(word)
    return judged["offensive"], judged["innocent"]


def inflections(words: set[str], language: Language) -> Iterator[str]:
    """Yield every likely form. A wrong guess, such as "spiced", only needs a verdict."""
    if language.code in ENDINGS:
        for word in words:
            stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
            yield from (stem + ending for stem in stems for ending in ENDINGS[language.code])
    else:
        for stem, forms in ENTRIES[language.code]():
            if stem.islower() and language.fold(stem) in words:
                yield from map(language.fold, forms)


def without_verdict(language: Language) -> set[str]:
    """Return the candidates that are in one of the language's lexicons and not in the review."""
    offensive, innocent = read_verdicts(language)
    suspects = (offensive | read_nominated(language)) - innocent - {""}
    lists = (DATA / language.code).glob("*.txt.gz")
    playable = {word for path in lists for word in read_list(path)}
    return (
        playable.intersection([*suspects, *inflections(suspects, language)]) - offensive - innocent
    )


def main() -> None:
    for language in map(shipped_language, ("en", *ENTRIES)):
        if missing := without_verdict(language):
            sys.exit(f"{language.code}: the review has no verdict on {' '.join(sorted(missing))}")
        write_list(language.code, "offensive", read_verdicts(language)[0])


if __name__ == "__main__":
    main()
