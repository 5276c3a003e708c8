"""Reads the shipped English definitions: WordNet's, and model-written ones that it lacks.

`definitions.tsv.gz` has a line for each sense, sorted by headword. It is gzipped in blocks, and
`definitions.index` has each block's first headword and offset, so a look-up unpacks only one block.
A line is the headword and then the fields of a `Sense`. The lemma is empty if it is the headword.
A line with no text says that its headword is a form of its lemma, and overrides the spelling rules.
"""

import gzip
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from wordlane.words.inflections import INFLECTED_PARTS, possible_lemmas
from wordlane.words.languages import DATA

BLOCKS, INDEX = DATA / "en/definitions.tsv.gz", DATA / "en/definitions.index"
MAX_DEFINITIONS = 3
# Roughly what share of a lemma's uses any one of its inflections has.
_INFLECTED_SHARE = {"noun": 0.3, "verb": 0.2, "adjective": 0.02, "adverb": 0.02}


class Sense(NamedTuple):
    lemma: str
    part_of_speech: str
    # How often it occurs in WordNet's tagged texts. The build raises this for reviewed senses.
    uses: int = 0
    offensive: bool = False
    # Whether the text has a word that is derived from the lemma, or that the lemma is derived from.
    has_relative: bool = False
    text: str = ""


def senses_of(word: str) -> list[Sense]:
    """Return a word's own senses and those of the lemmas that it inflects, the commonest first."""
    lines = _lines_of(word)
    inflected = [each for each in _inflected_senses(word, lines) if each.lemma != word]

    def uses(sense: Sense) -> float:
        share = 1 if sense.lemma == word else _INFLECTED_SHARE[sense.part_of_speech]
        return (sense.uses + 1) * share

    return sorted([*(each for each in lines if each.text), *inflected], key=uses, reverse=True)


def _inflected_senses(word: str, lines: list[Sense]) -> Iterator[Sense]:
    listed_forms = [each for each in lines if not each.text]
    for form in listed_forms:
        yield from _senses_as(form.lemma, form.part_of_speech)
    # A word that only looks inflected, such as `bed`, is listed as a form of itself.
    decided = {form.part_of_speech for form in listed_forms}
    if len(listed_forms) < len(lines):  # `broker` has its own senses, so it is not "more broke"
        decided.add("adjective")
    for part in INFLECTED_PARTS:
        if part not in decided:
            found = (_senses_as(lemma, part) for lemma in possible_lemmas(word, part))
            yield from next(filter(None, found), ())


def _senses_as(lemma: str, part: str) -> list[Sense]:
    return [each for each in _lines_of(lemma) if each.text and each.part_of_speech == part]


def _lines_of(headword: str) -> list[Sense]:
    first_words, _ = _read_index()
    block, prefix = _read_block(bisect(first_words, headword, 1) - 1), f"\n{headword}\t"
    senses, start = [], block.find(prefix)
    while start >= 0 and block.startswith(prefix, start):
        end = block.index("\n", start + 1)
        _, lemma, part, uses, offensive, has_relative, text = block[start + 1 : end].split("\t")
        flags = offensive == "1", has_relative == "1"
        senses.append(Sense(lemma or headword, part, int(uses), *flags, text))
        start = end
    return senses


@cache
def _read_index() -> tuple[list[str], list[int]]:
    """Return each block's first headword, and the offsets between the blocks."""
    fields = INDEX.read_text("ascii").split()
    return fields[::2], [*map(int, fields[1::2]), BLOCKS.stat().st_size]


@lru_cache(16)
def _read_block(number: int) -> str:
    start, end = _read_index()[1][number : number + 2]
    with BLOCKS.open("rb") as file:
        file.seek(start)
        return "\n" + gzip.decompress(file.read(end - start)).decode()
