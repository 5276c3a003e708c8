"""The lexicons on offer: those that ship in the package, and an operator's own."""

import gzip
import logging
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from wordlane.errors import InputError, SettingError, quoted
from wordlane.once import Once
from wordlane.words.lexicon import Lexicon
from wordlane.words.wordlist import read_wordlist

log = logging.getLogger("wordlane")
DATA = Path(__file__).parent / "data"
DEFAULT_LEXICON = "letterpress"
_shipped = Once()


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


def shipped(name: str) -> Lexicon:
    def read() -> Lexicon:
        words = gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).split()
        return Lexicon(name, words, SHIPPED[name].source, SHIPPED[name].license)

    return _shipped.get(name, read)


def load_lexicon(path: str | PathLike[str]) -> Lexicon:
    """A word list from a file, named after the file. Keep it: its indexes are built only once."""
    path = Path(path)
    try:
        words, skipped = read_wordlist(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not words:
        raise InputError(f"{path}: has no words; give one a line, all in upper or lower case")
    log.info("lexicon %s: %d words, %d lines skipped", path.name, len(words), skipped)
    return Lexicon(path.stem, words)


class Catalog:
    """Lexicons by name. An operator's files are read at once, so a bad one stops the start."""

    def __init__(self, folder: Path | None = None, default: str = DEFAULT_LEXICON) -> None:
        self._own = {path.stem: _read(path) for path in _lexicon_files(folder)} if folder else {}
        self.names = [*SHIPPED, *self._own]
        self.default = default
        if default not in self.names:
            raise SettingError(f"WORDLANE_DEFAULT_LEXICON: {self._unknown(default)}")

    def get(self, name: str | None = None) -> Lexicon:
        name = self.default if name is None else name
        if name in SHIPPED:
            return shipped(name)
        if name not in self._own:
            raise InputError(self._unknown(name))
        return self._own[name]

    def all(self) -> list[Lexicon]:
        return [self.get(name) for name in self.names]

    def _unknown(self, name: str) -> str:
        return f"no lexicon is named {quoted(name)}; the lexicons are {', '.join(self.names)}"


def _lexicon_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise SettingError(f"WORDLANE_LEXICON_DIR: {folder}: {error.strerror}") from None
    return [path for path in paths if path.suffix.lower() == ".txt" and path.name[0] != "."]


def _read(path: Path) -> Lexicon:
    if path.stem.lower() in SHIPPED:
        raise SettingError(f"{path}: a shipped lexicon has this name; rename the file")
    try:
        return load_lexicon(path)
    except InputError as error:
        raise SettingError(str(error)) from None
