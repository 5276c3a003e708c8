"""Reads and checks a `language.toml`. docs/languages.md describes the format."""

import tomllib
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from wordlane.dealing import MAX_PIECES_SHUFFLED
from wordlane.support.checks import Array, Integer, Record, Text, flag, validate_field
from wordlane.support.decoding import decode
from wordlane.support.errors import FieldError, InputError, one_line, quoted, wrong_type
from wordlane.words.alphabet import MAX_BLANKS, Alphabet
from wordlane.words.keys import MAX_TILE_KINDS

LANGUAGE_FILE = "language.toml"
FILE_VERSION = 1
_TILES_IN_BOARD = 100
_MAX_LETTERS_IN_TILE = 3
_T = TypeVar("_T")


@dataclass(frozen=True)
class LanguageFile:
    version: int
    name: str
    # The count of each tile, in the order that is used for both sorting and dealing.
    tiles: Mapping[str, int]
    blanks: int
    folding: Mapping[str, str] = field(default_factory=dict)
    one_letter_words: Sequence[str] = ()
    capitalised_nouns: bool = False


def read_language_file(path: Path) -> LanguageFile:
    """Read an operator's language file. An error names the file, and the wrong line or key."""
    return read_toml(path, check_language)


def read_toml(path: Path, check: Callable[[dict[str, Any]], _T]) -> _T:
    """Parse a versioned TOML file and pass it to `check`, adding the path to any error."""
    try:
        table = tomllib.loads(decode(path.read_bytes()).text)
        # This comes first, since a later version may have keys that are not known here.
        if (version := table.get("version", FILE_VERSION)) != FILE_VERSION:
            detail = f"is {quoted(str(version))}, but this release reads the number {FILE_VERSION}"
            raise FieldError(detail, "version")
        return check(table)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except tomllib.TOMLDecodeError as error:
        advice = "TOML needs quotes around text, and around a key with a letter outside a-z"
        raise InputError(f"{path}: {error}; {advice}") from None
    except InputError as error:
        raise InputError(f"{path}: {one_line(str(error))}") from None


def check_language(table: dict[str, Any]) -> LanguageFile:
    """Check the parsed keys of a language file."""
    language = LanguageFile(**_KEYS(table))
    size = sum(language.tiles.values()) + language.blanks
    if not _TILES_IN_BOARD <= size <= MAX_PIECES_SHUFFLED:
        needed = f"{_TILES_IN_BOARD} to {MAX_PIECES_SHUFFLED}"
        raise FieldError(f"add up to {size} with the blanks, but a bag needs {needed}", "tiles")
    alphabet = Alphabet(language.tiles, {})
    for letter, replacement in language.folding.items():
        if len(letter) != 1 or not letter.isalpha() or letter in "".join(language.tiles):
            raise FieldError("needs to be one letter that is on no tile", "folding", letter)
        if not alphabet.is_word(replacement):
            detail = f"is {quoted(replacement)}, needs letters that are on the tiles"
            raise FieldError(detail, "folding", letter)
    for index, word in enumerate(language.one_letter_words):
        if word not in language.tiles:
            raise FieldError(f"is {quoted(word)}, which is not a tile", "one_letter_words", index)
    return language


def _composed(text: str) -> str:
    """Join each letter to its accent, which some editors save as a separate character."""
    return unicodedata.normalize("NFKC", text)


def _name(text: str) -> str:
    if not (name := one_line(text)):
        raise InputError("is empty")
    return name


def _table(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise InputError(wrong_type(value, "a table"))
    return value


def _tiles(value: object) -> dict[str, int]:
    tiles: dict[str, int] = {}
    for key, count in _table(value).items():
        tile = _composed(key).lower()
        if not tile.isalpha() or len(tile) > _MAX_LETTERS_IN_TILE:
            detail = f"needs to be 1 to {_MAX_LETTERS_IN_TILE} letters; blanks have their own key"
            raise FieldError(detail, key)
        if tile in tiles:
            raise FieldError("is given twice", key)
        tiles[tile] = validate_field(key, Integer(0, _TILES_IN_BOARD), count)
    if len(tiles) > MAX_TILE_KINDS:
        raise InputError(f"has {len(tiles)} kinds of tile, may have {MAX_TILE_KINDS}")
    if not any(len(tile) == 1 for tile in tiles):
        raise InputError("needs at least one tile of a single letter")
    return tiles


def _folding(value: object) -> dict[str, str]:
    return {
        _composed(key): validate_field(key, _LETTERS, text) for key, text in _table(value).items()
    }


_LETTERS = Text(_MAX_LETTERS_IN_TILE * 2, lambda text: _composed(text).lower())
_KEYS = Record(
    {
        "version": Integer(FILE_VERSION, FILE_VERSION),
        "name": Text(60, _name),
        "tiles": _tiles,
        "blanks": Integer(0, MAX_BLANKS),
        "folding": _folding,
        "one_letter_words": Array(_LETTERS, 0, MAX_TILE_KINDS),
        "capitalised_nouns": flag,
    },
    optional=["folding", "one_letter_words", "capitalised_nouns"],
)
