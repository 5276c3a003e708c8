"""The senses that ship, from WordNet. Nothing is read until a word is looked up.

`definitions.tsv.gz` has a line for each sense, sorted by headword. It is gzipped in blocks, and
`definitions.index` has each block's first headword and its place, so a look-up unpacks only one.
A line is the headword and then the fields of a `Sense`, with no lemma where that is the headword.
A line with no text says that its headword is an irregular form of its lemma.
"""

import gzip
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, cast

from wordlane.words.inflections import INFLECTED_PARTS, PartOfSpeech, possible_lemmas
from wordlane.words.shipped import DATA

BLOCKS, INDEX = DATA / "definitions.tsv.gz", DATA / "definitions.index"
MOST_DEFINITIONS = 3
# About what share of a lemma's uses are in any one of its inflections.
_INFLECTED_SHARE = {"noun": 0.3, "verb": 0.2, "adjective": 0.02, "adverb": 0.02}


class Sense(NamedTuple):
    lemma: str
    part_of_speech: PartOfSpeech
    # How often WordNet's tagged texts have it.
    uses: int
    offensive: bool
    # Its text has a word that is derived from the lemma, or that the lemma is derived from.
    telling: bool
    text: str


def senses_of(word: str) -> list[Sense]:
    """A word's own senses and those of the lemmas that it inflects, the commonest first."""
    lines = _lines_of(word)
    inflected = [each for each in _inflected(word, lines) if each.lemma != word]

    def uses(sense: Sense) -> float:
        share = 1 if sense.lemma == word else _INFLECTED_SHARE[sense.part_of_speech]
        return (sense.uses + 1) * share

    return sorted([*(each for each in lines if each.text), *inflected], key=uses, reverse=True)


def _inflected(word: str, lines: list[Sense]) -> Iterator[Sense]:
    irregular = [each for each in lines if not each.text]
    for form in irregular:
        yield from _senses_as(form.lemma, form.part_of_speech)
    # A word that only looks inflected, such as `bed`, is listed as its own irregular form.
    settled = {form.part_of_speech for form in irregular}
    if len(irregular) < len(lines):  # `broker` has senses of its own, and is not more `broke`
        settled.add("adjective")
    for part in INFLECTED_PARTS:
        if part not in settled:
            found = (_senses_as(lemma, part) for lemma in possible_lemmas(word, part))
            yield from next(filter(None, found), ())


def _senses_as(lemma: str, part: PartOfSpeech) -> list[Sense]:
    return [each for each in _lines_of(lemma) if each.text and each.part_of_speech == part]


def _lines_of(headword: str) -> list[Sense]:
    firsts, _ = _index()
    block, start = _block(bisect(firsts, headword, 1) - 1), f"\n{headword}\t"
    senses, place = [], block.find(start)
    while place >= 0 and block.startswith(start, place):
        end = block.index("\n", place + 1)
        senses.append(_sense(*block[place + 1 : end].split("\t")))
        place = end
    return senses


def _sense(
    headword: str, lemma: str, part: str, uses: str, offensive: str, telling: str, text: str
) -> Sense:
    marks = offensive == "1", telling == "1"
    return Sense(lemma or headword, cast(PartOfSpeech, part), int(uses), *marks, text)


@cache
def _index() -> tuple[list[str], list[int]]:
    """Each block's first headword, and where it starts in the file."""
    fields = INDEX.read_text("ascii").split()
    return fields[::2], [*map(int, fields[1::2]), BLOCKS.stat().st_size]


@lru_cache(16)
def _block(number: int) -> str:
    start, end = _index()[1][number : number + 2]
    with BLOCKS.open("rb") as file:
        file.seek(start)
        return "\n" + gzip.decompress(file.read(end - start)).decode()
