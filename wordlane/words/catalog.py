"""The available languages and lexicons: those that ship in the package, and an operator's own.

In an operator's folder, a word list at the top level is in the default language, and one in a
subfolder is in the language that the subfolder is named after. See docs/languages.md.
"""

import logging
import os
from collections.abc import Collection
from os import PathLike
from pathlib import Path

from wordlane.support.checks import validate_field
from wordlane.support.errors import FieldError, InputError, SettingError, plural, quoted, wrong_type
from wordlane.words.extension import read_extension
from wordlane.words.language_file import LANGUAGE_FILE, read_language_file
from wordlane.words.languages import (
    SHIPPED_CODES,
    Language,
    shipped_language,
    shipped_languages,
)
from wordlane.words.lexicon import Lexicon
from wordlane.words.resemblance import resembles_its_language
from wordlane.words.shipped import DEFAULT_LEXICON, SHIPPED, ShippedLexicon, shipped
from wordlane.words.wordlist import WordList, read_wordlist

log = logging.getLogger("wordlane")
_EXTENSION_SUFFIX = ".toml"
_SUFFIXES = (".txt", ".dic", ".csv", ".tsv", ".json", ".gz", _EXTENSION_SUFFIX)
# In a language's folder, lists with these names belong to the language and are not lexicons.
_LANGUAGE_LISTS = ("everyday", "offensive")


def load_lexicon(
    path: str | PathLike[str],
    *,
    language: str | PathLike[str] | None = None,
    any_case: bool = False,
) -> Lexicon:
    """Load a word list or an extension file as a lexicon, named after the file.

    `language` is a shipped language's code, such as "de", or the path of a language's folder or of
    its language.toml. The default is English. Keep the result, since it holds its indexes.
    Anything doubtful about the file is logged as a warning to the logger `wordlane`.
    """
    if not isinstance(path, str | PathLike):
        raise FieldError(wrong_type(path, "a path"), "path")
    list_language = (
        None if language is None else validate_field("language", _find_language, language)
    )
    return Catalog().load(Path(path), list_language, any_case)


class Catalog:
    """Lexicons by name. An operator's files are read at once, so a bad one stops the start."""

    def __init__(
        self,
        folder: Path | None = None,
        default: str = DEFAULT_LEXICON,
        any_case: Collection[str] = (),
    ) -> None:
        self.default = default
        # For each of an operator's lexicons, why lines of its file were skipped.
        self.causes: dict[str, list[str]] = {}
        self._lexicons = {name: shipped(name) for name in SHIPPED}
        self._own_languages: list[Language] = []
        if folder:
            try:
                self._add_folder(folder, any_case)
            except InputError as error:
                raise SettingError(str(error)) from None
        self.names = [*SHIPPED, *sorted(self._lexicons.keys() - SHIPPED.keys())]
        if default not in self._lexicons:
            raise SettingError(f"WORDLANE_DEFAULT_LEXICON: {self._unknown_name_error(default)}")
        for name in sorted(set(any_case) - self.causes.keys()):
            log.warning("WORDLANE_LEXICON_ANY_CASE: no file gives a lexicon %s", quoted(name))

    def get(self, name: str | None = None) -> Lexicon:
        """Return the lexicon that has this name, or the default one."""
        name = self.default if name is None else name
        if name not in self._lexicons:
            raise InputError(self._unknown_name_error(name))
        return self._lexicons[name]

    def all(self) -> list[Lexicon]:
        return [self.get(name) for name in self.names]

    def languages(self) -> list[Language]:
        """Return every language. Two share a code if an operator gave a shipped one another bag."""
        in_use = [*(lexicon.language for lexicon in self.all()), *self._own_languages]
        codes = {language.code for language in in_use}
        unused = [language for language in shipped_languages() if language.code not in codes]
        return sorted(dict.fromkeys([*in_use, *unused]), key=lambda language: language.code)

    def load(self, path: Path, language: Language | None, any_case: bool) -> Lexicon:
        """Load one file as a lexicon, and log any warnings. It may extend one of the catalog's."""
        if path.suffix.lower() == _EXTENSION_SUFFIX:
            lexicon, causes = read_extension(path, self.get, language), []
        else:
            # This is the default language, with any word lists that the operator has added to it.
            language = language or self.get(DEFAULT_LEXICON).language
            word_list = _read_list(path, language, any_case)
            causes = word_list.causes()
            lexicon = Lexicon(
                _name(path),
                word_list.words,
                skipped=word_list.skipped,
                definitions=word_list.definitions,
                language=language,
            )
        counts = f"{plural(len(lexicon), 'word')}, {plural(lexicon.skipped, 'line')} skipped"
        log.info("lexicon %s: %s", path.name, counts)
        _warn_about_language(lexicon, path)
        self.causes[lexicon.name] = causes
        return lexicon

    def _add_folder(self, folder: Path, any_case: Collection[str]) -> None:
        entries = _list_folder(folder)
        files: dict[Path, Language | None] = {path: None for path in entries if not path.is_dir()}
        for subfolder in filter(Path.is_dir, entries):
            if language := self._add_language(subfolder):
                paths = [path for path in _list_folder(subfolder) if not _is_language_data(path)]
                files |= dict.fromkeys(paths, language)
        # A .txt file wins when two files have one name, and extensions follow what they extend.
        order = {".txt": 0, _EXTENSION_SUFFIX: 2}
        for path in sorted(files, key=lambda path: order.get(path.suffix.lower(), 1)):
            try:
                self._add_lexicon(path, files[path], _name(path) in any_case)
            except InputError as error:
                # Files of other types may be in the folder for another purpose.
                if path.suffix.lower() in order and not path.name.startswith("."):
                    raise
                log.warning("not loaded: %s", error)

    def _add_language(self, folder: Path) -> Language | None:
        """Add a subfolder's language, or warn and return None if the subfolder has none."""
        if folder.name.startswith(".") or not _is_language_folder(folder):
            codes = ", ".join(SHIPPED_CODES)
            advice = f"name it after a language ({codes}), or put a {LANGUAGE_FILE} in it"
            log.warning("not loaded: %s: is not a language's folder; %s", folder, advice)
            return None
        language = _read_language_folder(folder)
        self._own_languages.append(language)
        if language.extra_everyday or language.extra_offensive:
            self._extend_shipped_lexicons(language)
        return language

    def _extend_shipped_lexicons(self, language: Language) -> None:
        """Apply an operator's everyday and offensive words to the language's shipped lexicons."""
        names = [name for name, manifest in SHIPPED.items() if manifest.language == language.code]
        if not names:
            return
        # A shipped lexicon always keeps the shipped bag, since a seed's deal never changes.
        definition = shipped_language(language.code).definition
        if definition != language.definition:
            extra_words = language.extra_everyday, language.extra_offensive
            language = Language(language.code, definition, *extra_words)
        self._lexicons |= {name: ShippedLexicon(name, language) for name in names}

    def _add_lexicon(self, path: Path, language: Language | None, any_case: bool) -> None:
        name = _name(path)
        if path.suffix.lower() not in _SUFFIXES or path.name.startswith("."):
            suffixes = ", ".join(_SUFFIXES)
            raise InputError(f"{path}: a list's name ends in {suffixes}, and is not hidden")
        if path.name == LANGUAGE_FILE:
            raise InputError(f"{path}: belongs in a subfolder, beside its language's word lists")
        if name.lower() == "offensive":  # as a lexicon, it would filter nothing
            raise InputError(f"{path}: belongs in its language's subfolder, such as en/")
        if name.lower() in SHIPPED or name in self._lexicons:
            owner = "a shipped lexicon" if name.lower() in SHIPPED else "another file"
            raise InputError(f"{path}: {owner} has this name; rename the file")
        self._lexicons[name] = self.load(path, language, any_case)

    def _unknown_name_error(self, name: str) -> str:
        return f"no lexicon is named {quoted(name)}; the lexicons are {', '.join(self._lexicons)}"


def _find_language(value: object) -> Language:
    if not isinstance(value, str | PathLike):
        raise InputError(wrong_type(value, "a language's code, or the path of its folder"))
    path = Path(value)
    folder = path.parent if path.name == LANGUAGE_FILE else path
    is_code = isinstance(value, str) and value.lower() in SHIPPED_CODES
    if not is_code and folder.is_dir() and _is_language_folder(folder.absolute()):
        return _read_language_folder(folder.absolute())
    return shipped_language(str(value).lower())


def _language_code(folder: Path) -> str:
    return folder.name.lower().replace("_", "-")


def _is_language_folder(folder: Path) -> bool:
    base_code = _language_code(folder).partition("-")[0]
    # Unlike `Path.exists`, this does not raise for a folder that may not be read.
    return base_code in SHIPPED_CODES or os.access(folder / LANGUAGE_FILE, os.F_OK)


def _is_language_data(path: Path) -> bool:
    return path.name == LANGUAGE_FILE or _name(path).lower() in _LANGUAGE_LISTS


def _read_language_folder(folder: Path) -> Language:
    """Read a folder's language file, if it has one, and its everyday and offensive words."""
    code = _language_code(folder)
    if (folder / LANGUAGE_FILE).exists():
        language = Language(code, read_language_file(folder / LANGUAGE_FILE))
    else:
        language = Language(code, shipped_language(code.partition("-")[0]).definition)
    extras: dict[str, set[str]] = {name: set() for name in _LANGUAGE_LISTS}
    for path in _list_folder(folder):
        if _name(path).lower() in extras and path.suffix.lower() in _SUFFIXES:
            words = _read_list(path, language, any_case=True).words
            extras[_name(path).lower()].update(word.decode() for word in words)
    language = Language(code, language.definition, extras["everyday"], extras["offensive"])
    # Reusing an unchanged shipped language shares the lists and indexes that it has built.
    if code in SHIPPED_CODES and language.fingerprint == shipped_language(code).fingerprint:
        return shipped_language(code)
    return language


def _read_list(path: Path, language: Language, any_case: bool) -> WordList:
    try:
        word_list = read_wordlist(path.read_bytes(), any_case, language)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    for warning in word_list.warnings:
        log.warning("lexicon %s %s", path.name, warning)
    return word_list


def _warn_about_language(lexicon: Lexicon, path: Path) -> None:
    language = lexicon.language
    if not resembles_its_language(lexicon):
        log.warning(
            "lexicon %s does not look like %s. Family-safe, everyday words, the bag and the folding"
            " of letters such as ñ and ö depend on the language. If it is in another, put it in"
            " that language's subfolder, or pass `language` to load_lexicon",
            path.name,
            language.name,
        )
    if not language.has_offensive_list:
        log.warning(
            "lexicon %s has no list of offensive words, so family_safe filters nothing in it."
            " Add the list as offensive.txt in the folder %s",
            path.name,
            language.code,
        )


def _name(path: Path) -> str:
    """Return a list's name: `words` for both `words.txt` and `words.txt.gz`."""
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def _list_folder(folder: Path) -> list[Path]:
    try:
        # Kubernetes mounts a folder's files through links named `..data`.
        return sorted(path for path in folder.iterdir() if not path.name.startswith(".."))
    except OSError as error:
        raise InputError(f"WORDLANE_LEXICON_DIR: {folder}: {error.strerror}") from None
