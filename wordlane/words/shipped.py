"""The lexicons that ship in the package. Each language's `lexicons.toml` lists its own."""

import tomllib
from functools import cache
from typing import NamedTuple

from wordlane.words.languages import (
    DATA,
    DEFAULT_LANGUAGE,
    SHIPPED_CODES,
    Language,
    read_packed_list,
    shipped_language,
)
from wordlane.words.lexicon import Lexicon, WordArray, encode_lines

DEFAULT_LEXICON = "en-2026"


class Manifest(NamedTuple):
    """What is known about a shipped lexicon without reading its words."""

    language: str
    source: str
    license: str
    word_count: int
    sha256: str


def _read_manifests() -> dict[str, Manifest]:
    manifests: dict[str, Manifest] = {}
    for code in sorted(SHIPPED_CODES, key=lambda code: code != DEFAULT_LANGUAGE.code):
        path = DATA / code / "lexicons.toml"
        tables = tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
        manifests |= {name: Manifest(code, **table) for name, table in tables.items()}
    return manifests


SHIPPED = _read_manifests()


class ShippedLexicon(Lexicon):
    """A lexicon that reads its file only when its words are first needed."""

    def __init__(self, name: str, language: Language) -> None:
        manifest = SHIPPED[name]
        super().__init__(name, (), manifest.source, manifest.license, language=language)
        self.sha256 = manifest.sha256

    @property
    def words(self) -> WordArray:
        if not len(self._words):
            self._words = self.index(_read_words)
        return self._words

    def __len__(self) -> int:
        return SHIPPED[self.name].word_count


def _read_words(lexicon: Lexicon) -> WordArray:
    path = DATA / lexicon.language.code / f"{lexicon.name}.txt.gz"
    return encode_lines(read_packed_list(path), lexicon.language)


@cache
def shipped(name: str) -> Lexicon:
    """Return the shipped lexicon that has this name."""
    return ShippedLexicon(name, shipped_language(SHIPPED[name].language))
