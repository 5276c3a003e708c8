"""Rebuild the shipped definitions from WordNet. wordlane/words/wordnet.py gives their format.

Needs Debian 12's apt-get, and installs nothing. Which senses are marked as offensive depends on the
offensive list, so run this after revising that.
"""

import gzip
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from scripts.build_offensive import DEBIAN_PACKAGE, OFFENSIVE_USAGE
from wordlane.words.definitions import SAYS_OFFENSIVE
from wordlane.words.inflections import INFLECTED_PARTS, PartOfSpeech, possible_lemmas
from wordlane.words.shipped import OFFENSIVE_WORDS, SHIPPED, shipped
from wordlane.words.wordnet import BLOCKS, INDEX, MOST_DEFINITIONS, Sense, senses_of

# Each part of speech in WordNet: its files' name, its digits in a sense's key, and its letter.
PARTS: dict[PartOfSpeech, tuple[str, str, str]] = {
    "noun": ("noun", "1", "n"),
    "verb": ("verb", "2", "v"),
    "adjective": ("adj", "35", "a"),
    "adverb": ("adv", "4", "r"),
}
BLOCK_BYTES = 2**14
HEADWORD = re.compile("[a-z]{2,}")
# Shorter capitalised words are symbols, such as `Fe`.
CAPITALISED = re.compile("[A-Z][a-z]{3,}")
# Slurs that it gives as plain senses, by how each starts. They are model-labelled.
UNMARKED = {
    "broad": "slang term for a woman",
    "butch": "(of male or female homosexuals)",
    "cat": "a spiteful woman",
    "cow": "a large unpleasant woman",
    "cripple": "someone who is unable",
    "frog": "a person of French descent",
    "gipsy": "a laborer",
    "gypsy": "a laborer",
    "mollycoddle": "a pampered darling",
    "pansy": "a timid man",
    "savage": "a member of an uncivilized",
    "tinker": "formerly a person",
    "wanton": "lewd or lascivious woman",
    "welch": "cheat",
    "welsh": "cheat",
    "woman": "a human female employed",
}
# A pointer to a word that is derived from one of these, or that one of these is derived from.
DERIVATION = re.compile(r"\+ (\d{8}) ([nvar]) (\w\w)(\w\w)")
# WordNet has no pronouns or prepositions, so nothing tells it that these are not inflections.
UNINFLECTED = ("his", "hers", "its", "ours", "theirs", "yours", "whereas", "unless", "towards")


class Synset(NamedTuple):
    words: list[str]
    text: str
    is_marked: bool
    # It is one person, place or thing.
    is_instance: bool
    derivations: list[tuple[str, ...]]


def fetch(folder: Path) -> Path:
    subprocess.run(["apt-get", "download", DEBIAN_PACKAGE], cwd=folder, check=True)
    subprocess.run(["dpkg", "--extract", next(folder.glob("*.deb")), folder], check=True)
    return folder / "usr/share/wordnet"


def lines_of(path: Path) -> list[str]:
    """Without the licence at the top, which is indented."""
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def definition_in(gloss: str) -> str:
    """Without the quoted examples that follow it, and with any bracket that they cut closed."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"|(?<=[).]) "|;[^;"]*"\s*(?:$|;)', gloss)[0]
    text = text.strip(" ;:,")
    text += ")" * (text.count("(") - text.count(")"))
    return " ".join(text.replace("`", "'").split())


def read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in lines_of(path):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *fields = head.split()
        # An adjective may carry its position, as in "galore(ip)".
        words = [word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2]]
        text = definition_in(gloss)
        is_marked = bool(OFFENSIVE_USAGE.search(head) or SAYS_OFFENSIVE.search(text))
        synsets[offset] = Synset(words, text, is_marked, "@i" in fields, DERIVATION.findall(head))
    return synsets


def read_uses(folder: Path) -> dict[tuple[str, PartOfSpeech, int], int]:
    """By lemma, part of speech and the sense's number."""
    parts = {digit: part for part, (_, digits, _) in PARTS.items() for digit in digits}
    uses = {}
    for line in lines_of(folder / "cntlist.rev"):
        key, number, count = line.split()
        lemma, _, rest = key.partition("%")
        uses[lemma, parts[rest[0]], int(number)] = int(count)
    return uses


def relatives_in(synsets: dict[str, dict[str, Synset]]) -> dict[str, set[str]]:
    """Each word's relatives by derivation, such as `sober` for `sobriety`."""
    relatives = defaultdict(set)
    for synset in (each for of_part in synsets.values() for each in of_part.values()):
        for offset, letter, source, target in synset.derivations:
            relative = synsets[letter][offset].words[int(target, 16) - 1].lower()
            # WordNet links `soberness` to `sober`, but not its synonym `sobriety`.
            alike = [word for word in synset.words if word[:3] == relative[:3]]
            for word in (synset.words[int(source, 16) - 1], *alike):
                relatives[word.lower()].add(relative)
    return relatives


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """A capitalised sense, as of `Bolshevik`, is kept only for a word that has no other."""
    synsets = {letter: read_synsets(folder / f"data.{name}") for name, _, letter in PARTS.values()}
    uses, relatives = read_uses(folder), relatives_in(synsets)
    plain: dict[str, list[Sense]] = defaultdict(list)
    capitalised: dict[str, list[Sense]] = defaultdict(list)
    for part, (name, _, letter) in PARTS.items():
        for line in lines_of(folder / f"index.{name}"):
            lemma, _, count, *fields = line.split()
            if not HEADWORD.fullmatch(lemma):
                continue
            own = [synsets[letter][offset] for offset in fields[-int(count) :]]
            usual = next((synset for synset in own if not synset.is_marked), None)
            # WordNet numbers senses from the commonest, and a few of its counts disagree.
            counts = accumulate((uses.get((lemma, part, n + 1), 0) for n in range(len(own))), min)
            for synset, used in zip(own, counts, strict=True):
                offensive = is_offensive(lemma, synset, synset is usual)
                telling = has_any(synset.text, relatives[lemma])
                sense = Sense(lemma, part, used, offensive, telling, synset.text)
                if lemma in synset.words:
                    plain[lemma].append(sense)
                elif lemma.title() in synset.words and may_be_played(lemma.title(), synset):
                    capitalised[lemma].append(sense)
    return {w: s for w, s in capitalised.items() if not is_inflection(w, plain)} | plain


def is_offensive(lemma: str, synset: Synset, is_usual: bool) -> bool:
    """An offensive synonym counts against any sense but the usual one, such as `cigarette`'s."""
    if synset.is_marked or (lemma in UNMARKED and synset.text.startswith(UNMARKED[lemma])):
        return True
    return not is_usual and not OFFENSIVE_WORDS.isdisjoint(synset.words)


def has_any(text: str, words: set[str]) -> bool:
    """Whether a word of the text starts with one of these, as its inflections mostly do."""
    return any(word.startswith(tuple(words)) for word in HEADWORD.findall(text.lower()))


def may_be_played(word: str, synset: Synset) -> bool:
    return bool(CAPITALISED.fullmatch(word)) and not synset.is_instance


def is_inflection(word: str, senses: dict[str, list[Sense]]) -> bool:
    return any(
        sense.part_of_speech == part
        for part in INFLECTED_PARTS
        for lemma in possible_lemmas(word, part)
        for sense in senses.get(lemma, ())
    )


def showable(senses: list[Sense]) -> Iterator[Sense]:
    """Of each part of speech, the senses up to the last that a family-safe answer could show."""
    for part in PARTS:
        room = MOST_DEFINITIONS
        for sense in senses:
            if room and sense.text and sense.part_of_speech == part:
                yield sense
                if not sense.offensive and OFFENSIVE_WORDS.isdisjoint(re.split(r"\W+", sense.text)):
                    room -= 1


def read_irregular_forms(folder: Path) -> set[tuple[str, str, PartOfSpeech]]:
    """Each form, with its lemma and part of speech."""
    forms: set[tuple[str, str, PartOfSpeech]] = {(w, w, p) for w in UNINFLECTED for p in PARTS}
    for part, (name, _, _) in PARTS.items():
        for form, *lemmas in map(str.split, lines_of(folder / f"{name}.exc")):
            forms |= {(form, lemma, part) for lemma in lemmas}
    return {each for each in forms if HEADWORD.fullmatch(each[0]) and HEADWORD.fullmatch(each[1])}


def read_headwords(folder: Path) -> dict[str, list[Sense]]:
    headwords = {word: list(showable(senses)) for word, senses in read_senses(folder).items()}
    for form, lemma, part in sorted(read_irregular_forms(folder)):
        headwords.setdefault(form, []).append(Sense(lemma, part, 0, False, False, ""))
    return headwords


def write(headwords: dict[str, list[Sense]]) -> None:
    blocks = [""]
    for word, senses in sorted(headwords.items()):
        if len(blocks[-1]) > BLOCK_BYTES:
            blocks.append("")
        for lemma, part, uses, offensive, telling, text in senses:
            own = "" if lemma == word else lemma
            blocks[-1] += f"{word}\t{own}\t{part}\t{uses}\t{offensive:d}\t{telling:d}\t{text}\n"
    packed = [gzip.compress(block.encode(), mtime=0) for block in blocks]
    starts = accumulate(map(len, packed[:-1]), initial=0)
    BLOCKS.write_bytes(b"".join(packed))
    index = (f"{block.split()[0]} {start}\n" for block, start in zip(blocks, starts, strict=True))
    INDEX.write_text("".join(index), "ascii")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write(read_headwords(fetch(Path(folder))))
    for name in SHIPPED:
        words = shipped(name).words.astype(str).tolist()
        defined = sum(1 for word in words if senses_of(word))
        print(f"{name}: {defined:,} words have a definition, {defined / len(words):.1%}")


if __name__ == "__main__":
    main()
