"""The lexicons on offer: those that ship in the package, and an operator's own."""

import logging
from collections.abc import Collection
from os import PathLike
from pathlib import Path

from wordlane.support.errors import FieldError, InputError, SettingError, plural, quoted, wrong_type
from wordlane.words.language import NOT_ENGLISH, is_english
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import DEFAULT_LEXICON, SHIPPED, shipped
from wordlane.words.wordlist import read_wordlist

log = logging.getLogger("wordlane")
_ENDINGS = (".txt", ".dic", ".csv", ".tsv", ".json", ".gz")


def load_lexicon(path: str | PathLike[str], *, any_case: bool = False) -> Lexicon:
    """A word list from a file, named after the file. Keep it: its indexes are built only once.

    Whatever is doubtful about it is a warning in the log `wordlane`.
    """
    if not isinstance(path, str | PathLike):
        raise FieldError(wrong_type(path, "a path"), "path")
    return _loaded(Path(path), any_case)[0]


def _loaded(path: Path, any_case: bool) -> tuple[Lexicon, list[str]]:
    """The lexicon, and why any of its file's lines were skipped."""
    try:
        read = read_wordlist(path.read_bytes(), any_case)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not read.words:
        why = read.warnings[-1] if read.warnings else "has no words; give one a line"
        raise InputError(f"{path}: {why}")
    counts = f"{plural(len(read.words), 'word')}, {plural(read.skipped, 'line')} skipped"
    log.info("lexicon %s: %s", path.name, counts)
    lexicon = Lexicon(_name(path), read.words, skipped=read.skipped, definitions=read.definitions)
    if not is_english(lexicon):
        read.warnings.append(NOT_ENGLISH)
    for warning in read.warnings:
        log.warning("lexicon %s %s", path.name, warning)
    return lexicon, read.causes()


def _name(path: Path) -> str:
    """`words` for `words.txt` and for `words.txt.gz`."""
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


class Catalog:
    """Lexicons by name. An operator's files are read at once, so a bad `.txt` stops the start."""

    def __init__(
        self,
        folder: Path | None = None,
        default: str = DEFAULT_LEXICON,
        any_case: Collection[str] = (),
    ) -> None:
        self._own: dict[str, Lexicon] = {}
        # For each of an operator's lists, why lines were skipped.
        self.causes: dict[str, list[str]] = {}
        for path in _files(folder) if folder else ():
            try:
                self._add(path, _name(path) in any_case)
            except InputError as error:
                # Other files may be there for another purpose.
                if path.suffix.lower() == ".txt" and path.name[0] != ".":
                    raise SettingError(str(error)) from None
                log.warning("not loaded: %s", error)
        self.names = [*SHIPPED, *sorted(self._own)]
        self.default = default
        if default not in self.names:
            raise SettingError(f"WORDLANE_DEFAULT_LEXICON: {self._unknown(default)}")
        for name in sorted(set(any_case) - self._own.keys()):
            log.warning("WORDLANE_LEXICON_ANY_CASE: no file gives a lexicon %s", quoted(name))

    def get(self, name: str | None = None) -> Lexicon:
        name = self.default if name is None else name
        if name in SHIPPED:
            return shipped(name)
        if name not in self._own:
            raise InputError(self._unknown(name))
        return self._own[name]

    def all(self) -> list[Lexicon]:
        return [self.get(name) for name in self.names]

    def _add(self, path: Path, any_case: bool) -> None:
        name = _name(path)
        if path.suffix.lower() not in _ENDINGS or path.name[0] == ".":
            raise InputError(
                f"{path}: a list's name ends in {', '.join(_ENDINGS)}, and is not hidden"
            )
        if name.lower() in SHIPPED or name in self._own:
            owner = "another file" if name in self._own else "a shipped lexicon"
            raise InputError(f"{path}: {owner} has this name; rename the file")
        self._own[name], self.causes[name] = _loaded(path, any_case)

    def _unknown(self, name: str) -> str:
        return f"no lexicon is named {quoted(name)}; the lexicons are {', '.join(self.names)}"


def _files(folder: Path) -> list[Path]:
    """The folder's files. The `.txt` ones come first, so they win when two have one name."""
    try:
        # Kubernetes mounts a folder's files through links named `..data`.
        paths = [path for path in folder.iterdir() if not path.name.startswith("..")]
    except OSError as error:
        raise SettingError(f"WORDLANE_LEXICON_DIR: {folder}: {error.strerror}") from None
    return sorted(paths, key=lambda path: (path.suffix.lower() != ".txt", path))
