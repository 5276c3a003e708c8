"""Languages: an alphabet, a bag of tiles, and the lists of everyday and offensive words.

Each folder of `data/` that has a `language.toml` is a shipped language. An operator adds others
(see `catalog.py`). A language's word lists are not read until they are needed.
"""

import gzip
import tomllib
from collections import Counter
from collections.abc import Callable, Collection
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from wordlane.support.errors import InputError, quoted
from wordlane.support.once import Once
from wordlane.words.alphabet import BLANK, Alphabet
from wordlane.words.language_file import LANGUAGE_FILE, LanguageFile, check_language

DATA = Path(__file__).parent / "data"
SHIPPED_CODES = sorted(path.parent.name for path in DATA.glob(f"*/{LANGUAGE_FILE}"))
_T = TypeVar("_T")


class Language(Alphabet):
    def __init__(
        self,
        code: str,
        definition: LanguageFile,
        extra_everyday: Collection[str] = (),
        extra_offensive: Collection[str] = (),
    ) -> None:
        """Make a language. The extra words are an operator's, and add to any shipped lists."""
        super().__init__(definition.tiles, definition.folding)
        self.code = code
        # A variant such as `es-mx` shares the shipped word lists and definitions of `es`.
        self.base_code = code.partition("-")[0]
        self.definition = definition
        self.name = definition.name
        self.bag = Counter({**definition.tiles, BLANK: definition.blanks})
        self.dealing_order = tuple(self.bag.elements())
        # These count only under the house rule `min_length=1`.
        self.one_letter_words = frozenset(definition.one_letter_words)
        self.capitalised_nouns = definition.capitalised_nouns
        self.extra_everyday = sorted(extra_everyday)
        self.extra_offensive = sorted(extra_offensive)
        # Differs between languages that could give different answers, for use in cache keys.
        self.fingerprint = sha256(repr(self._arguments()).encode()).hexdigest()[:12]
        self._built = Once()

    def file(self, name: str) -> Path | None:
        """Return the path of one of the language's shipped data files, if it has that file."""
        path = DATA / self.base_code / name
        return path if path.is_file() else None

    @cached_property
    def offensive(self) -> frozenset[str]:
        """The offensive words. It is empty if the language has no such list."""
        path = self.file("offensive.txt.gz")
        shipped = read_packed_list(path).split() if path else []
        # A variant's alphabet may lack some of the shipped list's letters.
        folded = (word if self.is_word(word) else self.fold(word) for word in shipped)
        return frozenset([*folded, *self.extra_offensive])

    @property
    def has_offensive_list(self) -> bool:
        return bool(self.extra_offensive or self.file("offensive.txt.gz"))

    def cached(self, build: Callable[["Language"], _T]) -> _T:
        """Return `build(self)`, which is computed on the first call and then reused."""
        return self._built.get(build, lambda: build(self))

    def __repr__(self) -> str:
        return f"<Language {self.code}: {self.name}>"

    def __reduce__(self) -> tuple[type["Language"], tuple[Any, ...]]:
        """Rebuild the language when it is unpickled, since its codec cannot be pickled."""
        return Language, self._arguments()

    def _arguments(self) -> tuple[Any, ...]:
        return self.code, self.definition, self.extra_everyday, self.extra_offensive


def read_packed_list(path: Path) -> str:
    """Return the text of a shipped list, which has one folded word on each line."""
    return gzip.decompress(path.read_bytes()).decode()


@cache
def shipped_language(code: str) -> Language:
    """Return the shipped language that has this code."""
    if code not in SHIPPED_CODES:
        raise InputError(f"is {quoted(code)}, needs one of {', '.join(SHIPPED_CODES)}")
    text = (DATA / code / LANGUAGE_FILE).read_text("utf-8")
    return Language(code, check_language(tomllib.loads(text)))


def shipped_languages() -> list[Language]:
    """Return every shipped language, ordered by code."""
    return list(map(shipped_language, SHIPPED_CODES))


# The language of a word list that does not say what its language is.
DEFAULT_LANGUAGE = shipped_language("en")
