"""An entry, from JSON or from a file, and the limits on its size."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlane.competition.results import Note
from wordlane.support.errors import InputError, quoted, wrong_type
from wordlane.words.folding import MAX_WORD_LENGTH
from wordlane.words.inputs import PLAYED_WORDS
from wordlane.words.languages import DEFAULT_LANGUAGE, Language

MAX_ENTRIES = 50_000
MAX_DETAILED_ENTRIES = 1_000
MAX_ID_LENGTH = 200
MAX_WORDS_SENT = PLAYED_WORDS.maximum

Words = tuple[str, ...]
Groups = Sequence[Sequence[object]]


class Entry(NamedTuple):
    row: int
    id: str | None
    # A group of words for each frame in bowling, one group in Quiddler. The words are checked
    # as they are judged, so each distinct group is checked only once.
    groups: Groups = ()
    # The numbers that could be the claimed total. The nearest to the true total is taken.
    claims: Sequence[int] = ()
    # Why it could not be read, if it could not.
    error: str | None = None
    notes: Sequence[Note] = ()
    # Its index in time among its entrant's entries. The order of the rows breaks a tie.
    sent_order: int = 0
    # The text of the columns that `keep_columns` copies into the result.
    kept: dict[str, str] | None = None
    # Whether the result is to show its words.
    shows_words: bool = False
    # These are copied to the result.
    text: str | None = None
    file: str | None = None


def check_id(text: str) -> str:
    if len(text) > MAX_ID_LENGTH:
        raise InputError(f"the id has {len(text):,} characters, may have {MAX_ID_LENGTH}")
    return text


def checked_words(
    words: Sequence[object], place: str, language: Language = DEFAULT_LANGUAGE
) -> Words:
    """Check and fold the words. `place` says where they are, for an error."""
    if len(words) > MAX_WORDS_SENT:
        raise InputError(f"{place} has more than {MAX_WORDS_SENT} words")
    checked = []
    for word in words:
        if type(word) is not str:
            raise InputError(f"{place} has a word that {wrong_type(word, 'a string')}")
        if len(word) > MAX_WORD_LENGTH:
            raise InputError(f"{place} has {quoted(word)}, of over {MAX_WORD_LENGTH} characters")
        # Reuse the string if folding changes nothing, to save memory: a batch can hold a million.
        checked.append(word if (folded := language.fold(word)) == word else folded)
    return tuple(checked)
