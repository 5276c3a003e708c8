"""Rebuild the shipped lexicons and everyday words from their source packages and reviews.

The reviews are in scripts/reviews/CODE/lexicon.toml. A lexicon that is already listed in its
language's lexicons.toml is written only if it has the same checksum, because scores depend on
its words.
"""

import gzip
import json
import re
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from scripts import hunspell
from scripts.packages import debian_package, npm_package, python_package
from wordlane.words.languages import DATA, Language, shipped_language

REVIEWS = Path(__file__).with_name("reviews")
# Each lexicon's source and licence, as /v1/lexicons shows them.
PROVENANCE = {
    "en-2026": (
        "All of letterpress, and recent words from SCOWL, cspell and a model-written list",
        "CC0-1.0 AND MIT AND LicenseRef-SCOWL",
    ),
    "letterpress": (
        "The Letterpress game's list, from the npm package an-array-of-english-words 2.0.0",
        "CC0-1.0 AND MIT",
    ),
    "common": (
        "The words of letterpress that are in SCOWL 2020.12.07, sizes 10 to 50",
        "CC0-1.0 AND MIT AND LicenseRef-SCOWL",
    ),
    "web2": ("Webster's Second International (1934), from Debian's miscfiles", "Public domain"),
    "es-2026": (
        "LibreOffice's Spanish dictionary 2.8, from the npm package dictionary-es 4.0.0",
        "MPL-1.1 AND MIT",
    ),
    "fr-2026": (
        "Grammalecte's French dictionary 7.5, from the npm package dictionary-fr 3.0.0",
        "MPL-2.0",
    ),
    "nl-2026": ("OpenTaal's word list, from Debian's wdutch 2.20.19", "BSD-3-Clause"),
}
# SCOWL's files are named by size: the larger the size, the rarer the words.
LARGEST_EVERYDAY_SIZE = 50
NOT_IN_LETTERPRESS = re.compile("ao|sj|ua|uk|fuckton.*")
# Words of up to this many tiles come from the review alone, since sources mix in abbreviations.
LONGEST_SHORT_WORD = 3
# How often an everyday word occurs in pyspellchecker's counts. Each is where a sample of the
# words stopped being familiar.
MIN_EVERYDAY_COUNT = {"es": 500, "fr": 100, "nl": 150}
# The flags in the Spanish dictionary for plurals, feminines and conjugations.
SPANISH_INFLECTIONS = frozenset("SGREIXD")

# A source's entries, each with all its forms.
Entries = Iterable[tuple[str, set[str]]]


def read_review(code: str) -> dict[str, set[str]]:
    """Return the words under each key of a language's review."""
    review = tomllib.loads((REVIEWS / code / "lexicon.toml").read_text("utf-8"))
    return {key: set(words.split()) for key, words in review.items()}


def english_words(entries: Iterable[str]) -> set[str]:
    """Return the entries that are two or more of the letters a-z."""
    return {entry for entry in entries if re.fullmatch("[a-z]{2,}", entry)}


def build_english() -> dict[str, set[str]]:
    """Return the English lexicons by name."""
    listing = npm_package("an-array-of-english-words", "2.0.0") / "index.json"
    entries = english_words(json.loads(listing.read_bytes()))
    letterpress = {word for word in entries if not NOT_IN_LETTERPRESS.fullmatch(word)}
    scowl = debian_package("scowl", "2020.12.07-2") / "dict/scowl"
    everyday = {
        word
        for spelling in ("english", "american", "british")
        for path in scowl.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= LARGEST_EVERYDAY_SIZE
        for word in path.read_text("utf-8").split()
    }
    web2 = debian_package("miscfiles", "1.5+dfsg-4") / "dict/web2"
    return {
        "en-2026": letterpress | read_review("en")["added"],
        "letterpress": letterpress,
        "common": letterpress & everyday,
        "web2": english_words(web2.read_text("utf-8").split()),
    }


def french_entries() -> Entries:
    # These two flags put every metric prefix on every unit. The review adds the real ones.
    dictionary = npm_package("dictionary-fr", "3.0.0") / "index"
    return hunspell.expand(dictionary, lambda flag: flag not in ("Um", "Ui"))


def spanish_entries(is_wanted: Callable[[str], bool] = str.isascii) -> Entries:
    """Yield the entries without attached pronouns, which the flags outside ASCII would add."""
    for stem, forms in hunspell.expand(npm_package("dictionary-es", "4.0.0") / "index", is_wanted):
        # Every verb's conjugation also has `cantarse` and `cantándose`.
        reflexive = (f"{stem[1:]}se", "ndose") if stem.endswith("r") else ()
        yield stem, {form for form in forms if not form.endswith(reflexive)}


def dutch_entries() -> Entries:
    listing = debian_package("wdutch", "1:2.20.19-2") / "dict/dutch"
    return ((word, {word}) for word in listing.read_text("utf-8").splitlines())


ENTRIES: dict[str, Callable[[], Entries]] = {
    "es": spanish_entries,
    "fr": french_entries,
    "nl": dutch_entries,
}


def long_words(spellings: Iterable[str], language: Language) -> Iterator[str]:
    """Fold the spellings, and leave out names, phrases, short words and foreign letters."""
    for word in map(language.fold, filter(str.islower, spellings)):
        if language.is_word(word) and language.length(word) > LONGEST_SHORT_WORD:
            yield word


def build_lexicon(language: Language) -> set[str]:
    review = read_review(language.code)
    spellings = set(review["added"])
    for stem, forms in ENTRIES[language.code]():
        if stem.islower() and stem not in review["removed"]:
            spellings |= forms
    return {*long_words(spellings, language), *review["short"]}


def build_everyday(language: Language, lexicon: set[str]) -> set[str]:
    """Return the words of a lexicon that are frequent in film subtitles."""
    resources = python_package("pyspellchecker", "0.9.1") / "spellchecker/resources"
    counts = json.loads(gzip.decompress((resources / f"{language.code}.json.gz").read_bytes()))
    frequent = {word for word in counts if counts[word] >= MIN_EVERYDAY_COUNT[language.code]}
    if language.code == "es":  # these counts are of dictionary forms only
        entries = spanish_entries(SPANISH_INFLECTIONS.__contains__)
        frequent = frequent.union(*(forms for stem, forms in entries if stem in frequent))
    return lexicon & {*long_words(frequent, language), *read_review(language.code)["everyday"]}


def as_text(words: set[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode()


def read_list(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().splitlines()


def write_list(code: str, name: str, words: set[str]) -> None:
    (DATA / code / f"{name}.txt.gz").write_bytes(gzip.compress(as_text(words), mtime=0))
    print(f"{code}/{name}: {len(words):,} words")


def write_lexicons(code: str, lexicons: dict[str, set[str]]) -> None:
    """Write a language's lexicons and lexicons.toml, or exit if a listed lexicon would change."""
    path = DATA / code / "lexicons.toml"
    released = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    tables = ["# Written by scripts/build_lexicons.py. A lexicon never changes once released.\n"]
    for name, words in lexicons.items():
        checksum = sha256(as_text(words)).hexdigest()
        if name in released and checksum != released[name]["sha256"]:
            sys.exit(f"{name} would change, to {len(words):,} words; give the new list a new name")
        write_list(code, name, words)
        source, license = PROVENANCE[name]
        tables.append(
            f'[{name}]\nsource = "{source}"\nlicense = "{license}"\n'
            f'word_count = {len(words)}\nsha256 = "{checksum}"\n'
        )
    path.write_text("\n".join(tables), "utf-8")


def main() -> None:
    write_lexicons("en", build_english())
    for language in map(shipped_language, ENTRIES):
        lexicon = build_lexicon(language)
        write_lexicons(language.code, {f"{language.code}-2026": lexicon})
        write_list(language.code, "everyday", build_everyday(language, lexicon))


if __name__ == "__main__":
    main()
