"""Reads an extension file: another lexicon with some words added and some removed."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordlane.support.checks import Array, Integer, Record, Text, validate_field
from wordlane.support.errors import FieldError, InputError, format_list, quoted
from wordlane.words.folding import MAX_WORD_LENGTH
from wordlane.words.language_file import FILE_VERSION, read_toml
from wordlane.words.languages import Language
from wordlane.words.lexicon import Lexicon

log = logging.getLogger("wordlane")
_WORDS = Array(Text(MAX_WORD_LENGTH), 0, 1_000_000)
_KEYS = Record(
    {
        "version": Integer(FILE_VERSION, FILE_VERSION),
        "extends": Text(),
        "add": _WORDS,
        "remove": _WORDS,
    },
    optional=["version", "add", "remove"],
)
_MIN_TILES_IN_WORD = 2


def read_extension(
    path: Path, find_lexicon: Callable[[str], Lexicon], folder_language: Language | None
) -> Lexicon:
    """Build the lexicon that an extension file describes, and name it after the file.

    It has the language of its folder, which may have another bag, or else that of its base.
    """

    def build(table: dict[str, Any]) -> Lexicon:
        keys = _KEYS(table)
        base = validate_field("extends", lambda name: find_lexicon(str(name)), keys["extends"])
        language = folder_language or base.language
        if language.base_code != base.language.base_code:
            detail = f"names a lexicon in {base.language.name}, not in {language.name}"
            raise FieldError(detail, "extends")
        check_words = Array(Text(read=lambda text: _read_word(text, language)), 0, _WORDS.maximum)
        added, removed = (
            set(validate_field(key, check_words, keys.get(key, []))) for key in ("add", "remove")
        )
        if conflicts := sorted(added & removed):
            raise InputError(
                f"add and remove both have {format_list(list(map(quoted, conflicts)))}"
            )
        if unknown_words := [quoted(word) for word in sorted(removed) if word not in base]:
            log.warning(
                "lexicon %s removes %s, which %s lacks",
                path.name,
                format_list(unknown_words),
                base.name,
            )
        base_words = [
            word for word in base.all_words() if word not in removed and word not in added
        ]
        lexicon = Lexicon(path.stem, sorted([*base_words, *added]), language=language)
        lexicon.definitions = base.definitions
        return lexicon

    return read_toml(path, build)


def _read_word(text: str, language: Language) -> str:
    word = language.fold(text)
    if not language.is_word(word) or language.length(word) < _MIN_TILES_IN_WORD:
        raise InputError(f"is {quoted(text)}, needs one word of two or more {language.name} tiles")
    return word
