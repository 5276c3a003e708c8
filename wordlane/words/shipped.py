"""The lists that ship in the package, and how presentable they make a word."""

import gzip
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.support.once import Once
from wordlane.words.keys import EVERYDAY, INOFFENSIVE, OFFENSIVE
from wordlane.words.lexicon import Lexicon, WordArray, as_array, places_in

DATA = Path(__file__).parent / "data" / "en"
DEFAULT_LEXICON = "letterpress"
# Words only by the house rule `min_length=1`.
ONE_LETTER_WORDS = ("a", "i")
_LETTERS = re.compile("[a-z]{2,}")
_read = Once()


class Provenance(NamedTuple):
    sha256_prefix: str
    source: str
    license: str


SHIPPED = {
    "letterpress": Provenance(
        "1b8bb49e4b55",
        "The Letterpress game's list, from the npm package an-array-of-english-words 2.0.0",
        "CC0-1.0 AND MIT",
    ),
    "common": Provenance(
        "9fc95e9929cd",
        "The words of letterpress that are in SCOWL 2020.12.07, sizes 10 to 50",
        "CC0-1.0 AND MIT AND LicenseRef-SCOWL",
    ),
    "web2": Provenance(
        "369247e683f0",
        "Webster's Second International (1934), from Debian's miscfiles",
        "Public domain",
    ),
}


def _words_of(name: str) -> list[bytes]:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).split()


OFFENSIVE_WORDS = frozenset(map(bytes.decode, _words_of("offensive")))
_OFFENSIVE_ARRAY = as_array(OFFENSIVE_WORDS)


def shipped(name: str) -> Lexicon:
    _, source, license = SHIPPED[name]
    return _read.get(name, lambda: Lexicon(name, _words_of(name), source, license))


def is_everyday(word: str) -> bool:
    return word in shipped("common")


def tier_of(word: str) -> int:
    if word in OFFENSIVE_WORDS:
        return OFFENSIVE
    return EVERYDAY if len(word) == 1 or is_everyday(word) else INOFFENSIVE


def tiers_of(sorted_words: WordArray) -> NDArray[np.uint8]:
    """`tier_of`, for a whole list."""
    tiers = np.full(len(sorted_words), INOFFENSIVE, np.uint8)
    tiers[places_in(sorted_words, shipped("common").words)] = EVERYDAY
    tiers[np.strings.str_len(sorted_words) == 1] = EVERYDAY
    tiers[places_in(sorted_words, _OFFENSIVE_ARRAY)] = OFFENSIVE
    return tiers


def masked(text: str, allowed: frozenset[str]) -> str:
    """Folded text, with each offensive word as its first letter and then a `*` for each other."""

    def mask(found: re.Match[str]) -> str:
        word = found[0]
        return (
            word[0].ljust(len(word), "*")
            if word in OFFENSIVE_WORDS and word not in allowed
            else word
        )

    return _LETTERS.sub(mask, text)
