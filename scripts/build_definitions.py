"""Rebuild the shipped definitions from WordNet and scripts/reviews/en/definitions.toml.

wordlane/words/wordnet.py describes the output. Which senses are marked as offensive depends on the
English offensive words, so run this after revising those.
"""

import gzip
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from scripts.build_lexicons import REVIEWS
from scripts.wordnet_source import HEADWORD, OFFENSIVE_WORDS, read_exceptions, read_senses
from wordlane.words.inflections import INFLECTED_PARTS, possible_lemmas
from wordlane.words.shipped import SHIPPED, shipped
from wordlane.words.wordnet import BLOCKS, INDEX, MAX_DEFINITIONS, Sense, senses_of

REVIEW = tomllib.loads((REVIEWS / "en/definitions.toml").read_text("utf-8"))
FUNCTION_WORDS = frozenset(REVIEW["function_words"].split())
BLOCK_BYTES = 2**14
# A reviewed sense counts as this many more uses than the word's commonest. That is enough to keep
# it first for the word's inflections too, where nouns and verbs are weighted differently.
REVIEWED_LEAD = 2

Senses = dict[str, list[Sense]]
# The lemmas of a form as one part of speech, such as ("geese", "noun"): ["goose"].
Forms = dict[tuple[str, str], list[str]]


def find_sense(senses: Senses, word: str, start: str) -> int:
    """Return the index of the word's sense whose text has this start."""
    for index, sense in enumerate(senses[word]):
        if sense.text.startswith(start):
            return index
    sys.exit(f"definitions.toml: no definition of {word} starts with {start!r}")


def put_first(senses: list[Sense], reviewed: list[Sense]) -> list[Sense]:
    uses = max((sense.uses for sense in senses), default=0) + REVIEWED_LEAD
    return [*(sense._replace(uses=uses) for sense in reviewed), *senses]


def apply_review(senses: Senses) -> Senses:
    """Mark slurs, put usual senses first, and add the written definitions."""
    senses = {word: own for word, own in senses.items() if word not in FUNCTION_WORDS}
    for word, start in REVIEW["slurs"].items():
        index = find_sense(senses, word, start)
        senses[word][index] = senses[word][index]._replace(offensive=True)
    for word, start in REVIEW["usual"].items():
        usual = senses[word].pop(find_sense(senses, word, start))
        senses[word] = put_first(senses[word], [usual])
    for word, definitions in REVIEW["written"].items():
        pairs = (definition.split(": ", 1) for definition in definitions)
        written = [Sense(word, part, text=text) for part, text in pairs]
        senses[word] = put_first(senses.get(word, []), written)
    return senses


def choose_forms(senses: Senses) -> Forms:
    """List the forms whose lemmas the spelling rules would miss or get wrong.

    Where a form has several possible lemmas, everyday ones win: `swinging` is not from `swinge`.
    """
    everyday = set(shipped("common").all_words())

    def defined_lemmas(word: str, part: str) -> list[str]:
        lemmas = dict.fromkeys(possible_lemmas(word, part))
        return [x for x in lemmas if any(s.part_of_speech == part for s in senses.get(x, ()))]

    def prefer_everyday(lemmas: list[str]) -> list[str]:
        return [lemma for lemma in lemmas if lemma in everyday] or lemmas

    forms: Forms = {}
    for word in everyday:
        for part in ("noun", "verb"):
            lemmas = defined_lemmas(word, part)
            if prefer_everyday(lemmas)[:1] != lemmas[:1]:
                forms[word, part] = prefer_everyday(lemmas)[:1]
    for (word, part), lemmas in read_exceptions().items():
        # An exception may hide a regular plural: `syringes` is from `syringe` as well as `syrinx`.
        if part == "noun" and word not in lemmas and word[:-1] in defined_lemmas(word, part):
            lemmas = list(dict.fromkeys([*lemmas, word[:-1]]))
        forms[word, part] = prefer_everyday(lemmas)
    forms |= {(word, part): [word] for word in FUNCTION_WORDS for part in INFLECTED_PARTS}
    for word, lemmas in REVIEW["lemmas"].items():
        pairs = [lemma.split(": ") for lemma in lemmas]
        forms |= {(word, part): [lemma for p, lemma in pairs if p == part] for part, _ in pairs}
    return forms


def showable(senses: list[Sense]) -> Iterator[Sense]:
    """Yield each part of speech's senses, up to the last that a family-safe answer could show."""
    shown: defaultdict[str, int] = defaultdict(int)
    for sense in senses:
        if shown[sense.part_of_speech] < MAX_DEFINITIONS:
            yield sense
            if not sense.offensive and OFFENSIVE_WORDS.isdisjoint(re.split(r"\W+", sense.text)):
                shown[sense.part_of_speech] += 1


def write_blocks(headwords: Senses) -> None:
    blocks = [""]
    for word, senses in sorted(headwords.items()):
        assert HEADWORD.fullmatch(word), word
        if len(blocks[-1]) > BLOCK_BYTES:
            blocks.append("")
        for lemma, part, uses, offensive, has_relative, text in senses:
            fields = "" if lemma == word else lemma, part, uses, int(offensive), int(has_relative)
            blocks[-1] += "\t".join(map(str, [word, *fields, text])) + "\n"
    packed = [gzip.compress(block.encode(), mtime=0) for block in blocks]
    starts = accumulate(map(len, packed[:-1]), initial=0)
    BLOCKS.write_bytes(b"".join(packed))
    index = (f"{block.split()[0]} {start}\n" for block, start in zip(blocks, starts, strict=True))
    INDEX.write_text("".join(index), "ascii")


def main() -> None:
    senses = apply_review(read_senses())
    headwords = {word: list(showable(own)) for word, own in senses.items()}
    for (word, part), lemmas in sorted(choose_forms(senses).items()):
        headwords.setdefault(word, []).extend(Sense(lemma, part) for lemma in lemmas)
    write_blocks(headwords)
    for name in (name for name, manifest in SHIPPED.items() if manifest.language == "en"):
        words = shipped(name).all_words()
        defined = sum(1 for word in words if senses_of(word))
        print(f"{name}: {defined:,} words have a definition, {defined / len(words):.1%}")


if __name__ == "__main__":
    main()
