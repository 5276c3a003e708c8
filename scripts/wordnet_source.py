"""Parse the files of WordNet 3.0."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from scripts.packages import debian_package
from wordlane.words.definitions import OFFENSIVE_LABEL
from wordlane.words.inflections import INFLECTED_PARTS, possible_lemmas
from wordlane.words.languages import shipped_language
from wordlane.words.wordnet import Sense

# Each part of speech in WordNet: its files' name, its digits in a sense's key, and its letter.
PARTS = {
    "noun": ("noun", "1", "n"),
    "verb": ("verb", "2", "v"),
    "adjective": ("adj", "35", "a"),
    "adverb": ("adv", "4", "r"),
}
OFFENSIVE_WORDS = shipped_language("en").offensive
HEADWORD = re.compile("[a-z]{2,}")
# Shorter capitalised words are symbols, such as `Fe`.
CAPITALISED = re.compile("[A-Z][a-z]{3,}")
# Pointers to the usage domains obscenity, ethnic slur and disparagement.
OFFENSIVE_USAGE = re.compile(";u (07124340|06718862|06717170) n")
# A pointer between two words of which one is derived from the other.
DERIVATION = re.compile(r"\+ (\d{8}) ([nvar]) (\w\w)(\w\w)")


class Synset(NamedTuple):
    words: list[str]
    text: str
    has_offensive_usage: bool
    # Whether it is one person, place or thing.
    is_instance: bool
    derivations: list[tuple[str, ...]]


def read_lines(name: str) -> list[str]:
    """Return the lines of a WordNet file, without the indented licence at its top."""
    path = debian_package("wordnet-base", "1:3.0-37") / "wordnet" / name
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def without_examples(gloss: str) -> str:
    """Cut the quoted examples from a gloss, and close any bracket that this leaves open."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"|(?<=[).]) "|;[^;"]*"\s*(?:$|;)', gloss)[0]
    text = text.strip(" ;:,")
    text += ")" * (text.count("(") - text.count(")"))
    return " ".join(text.replace("`", "'").split())


def read_synsets() -> dict[tuple[str, str], Synset]:
    """Return every synset, by its part of speech's letter and its offset."""
    synsets = {}
    for name, _, letter in PARTS.values():
        for line in read_lines(f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, *fields = head.split()
            # An adjective may carry its position, as in "galore(ip)".
            words = [word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2]]
            flags = bool(OFFENSIVE_USAGE.search(head)), "@i" in fields
            text = without_examples(gloss)
            synsets[letter, offset] = Synset(words, text, *flags, DERIVATION.findall(head))
    return synsets


def offensive_lemmas() -> Iterator[str]:
    """Yield the words that WordNet marks as obscenities, slurs or disparagement."""
    for synset in read_synsets().values():
        yield from synset.words if synset.has_offensive_usage else ()


def read_uses() -> dict[tuple[str, str, int], int]:
    """Return how often each sense was tagged, by lemma, part of speech and sense number."""
    parts = {digit: part for part, (_, digits, _) in PARTS.items() for digit in digits}
    uses = {}
    for line in read_lines("cntlist.rev"):
        key, number, count = line.split()
        lemma, _, rest = key.partition("%")
        uses[lemma, parts[rest[0]], int(number)] = int(count)
    return uses


def read_exceptions() -> dict[tuple[str, str], list[str]]:
    """Return the lemmas of each irregular form, by the form and its part of speech."""
    forms = defaultdict(set)
    for part, (name, _, _) in PARTS.items():
        for form, *lemmas in map(str.split, read_lines(f"{name}.exc")):
            for lemma in filter(HEADWORD.fullmatch, lemmas if HEADWORD.fullmatch(form) else ()):
                forms[form, part].add(lemma)
    return {key: sorted(lemmas) for key, lemmas in forms.items()}


def find_relatives(synsets: dict[tuple[str, str], Synset]) -> dict[str, set[str]]:
    """Return each word's relatives by derivation, such as `sober` for `sobriety`."""
    relatives = defaultdict(set)
    for synset in synsets.values():
        for offset, letter, source, target in synset.derivations:
            relative = synsets[letter, offset].words[int(target, 16) - 1].lower()
            # WordNet links `soberness` to `sober`, but not its synonym `sobriety`.
            similar = [word for word in synset.words if word[:3] == relative[:3]]
            for word in (synset.words[int(source, 16) - 1], *similar):
                relatives[word.lower()].add(relative)
    return relatives


def read_senses() -> dict[str, list[Sense]]:
    """Return each word's senses. A capitalised one is kept only for a word that has no other."""
    synsets, uses = read_synsets(), read_uses()
    relatives = find_relatives(synsets)
    plain: dict[str, list[Sense]] = defaultdict(list)
    capitalised: dict[str, list[Sense]] = defaultdict(list)
    for part, (name, _, letter) in PARTS.items():
        for line in read_lines(f"index.{name}"):
            lemma, _, count, *fields = line.split()
            if not HEADWORD.fullmatch(lemma):
                continue
            own = [synsets[letter, offset] for offset in fields[-int(count) :]]
            usual = next((synset for synset in own if not is_labelled_offensive(synset)), None)
            # WordNet numbers senses from the commonest, and a few of its counts disagree.
            counts = accumulate((uses.get((lemma, part, n + 1), 0) for n in range(len(own))), min)
            for synset, used in zip(own, counts, strict=True):
                offensive = is_offensive(synset, is_usual=synset is usual)
                has_relative = has_word_starting(synset.text, relatives[lemma])
                sense = Sense(lemma, part, used, offensive, has_relative, synset.text)
                if lemma in synset.words:
                    plain[lemma].append(sense)
                elif lemma.title() in synset.words and is_playable(lemma.title(), synset):
                    capitalised[lemma].append(sense)
    return {w: s for w, s in capitalised.items() if not is_inflection(w, plain)} | plain


def is_labelled_offensive(synset: Synset) -> bool:
    return synset.has_offensive_usage or bool(OFFENSIVE_LABEL.search(synset.text))


def is_offensive(synset: Synset, is_usual: bool) -> bool:
    """Judge a sense. An offensive synonym does not spoil the usual one, as of `cigarette`."""
    has_offensive_synonym = not OFFENSIVE_WORDS.isdisjoint(synset.words)
    return is_labelled_offensive(synset) or (has_offensive_synonym and not is_usual)


def has_word_starting(text: str, prefixes: set[str]) -> bool:
    return any(word.startswith(tuple(prefixes)) for word in HEADWORD.findall(text.lower()))


def is_playable(word: str, synset: Synset) -> bool:
    """Tell a capitalised word such as `Bolshevik` from a name or a symbol."""
    return bool(CAPITALISED.fullmatch(word)) and not synset.is_instance


def is_inflection(word: str, senses: dict[str, list[Sense]]) -> bool:
    return any(
        sense.part_of_speech == part
        for part in INFLECTED_PARTS
        for lemma in possible_lemmas(word, part)
        for sense in senses.get(lemma, ())
    )
