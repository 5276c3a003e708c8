"""An entry, however it arrived, and the limits on one."""

from collections.abc import Sequence
from typing import NamedTuple

from service.errors import InputError, quoted
from service.words.folding import MAX_WORD_LENGTH

MAX_ENTRIES = 50_000
MAX_DETAILED_ENTRIES = 1_000
MAX_ID_LENGTH = 200
MAX_WORDS = 10

Words = tuple[str, ...]


class Entry(NamedTuple):
    row: int
    id: str | None
    # Folded words: a group for each frame in bowling, one group in Quiddler.
    groups: Sequence[Words] = ()
    claimed: int | None = None
    # Why it could not be read, if it could not.
    error: str | None = None


def check_id(text: str) -> str:
    if len(text) > MAX_ID_LENGTH:
        raise InputError(f"the id has {len(text):,} characters, may have {MAX_ID_LENGTH}")
    return text


def check_words(words: Sequence[str]) -> None:
    if len(words) > MAX_WORDS:
        raise InputError(f"has more than {MAX_WORDS} words")
    for word in words:
        if len(word) > MAX_WORD_LENGTH:
            raise InputError(f"has {quoted(word)}; a word may have {MAX_WORD_LENGTH} characters")
