"""Loads a batch's entries. One that cannot be read fails alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from marshmallow.fields import Nested

from schemas.common import Request
from schemas.fields import Array, wrong_type
from service.bowling.tiles import FRAMES
from service.entries.entry import MAX_ENTRIES, Entry, Words, check_id, check_words
from service.errors import InputError, quoted
from service.words.folding import fold

Folder = Callable[[tuple[Any, ...]], Words]


class EntryList(Array):
    """The entry's schema describes it in the spec. Loading through it would take ten times as
    long as scoring, so entries are checked by hand here."""

    def __init__(self, schema: type[Request], words_field: str) -> None:
        doc = "An entry that cannot be read fails alone."
        super().__init__(Nested(schema), 1, MAX_ENTRIES, doc)
        self._words_field = words_field
        self._names = {"id", words_field, "claimed"}

    def _load_items(self, items: list[Any]) -> list[Entry]:
        folded = lru_cache(100_000)(_fold_words)
        # Each item is dropped once it is read, so that a batch is never in memory twice.
        items.reverse()
        return [self._entry(row, items.pop(), folded) for row in range(1, len(items) + 1)]

    def _entry(self, row: int, item: Any, folded: Folder) -> Entry:
        name = None
        try:
            if type(item) is not dict:
                raise InputError(f"the entry {wrong_type(item, 'an object')}")
            name = check_id(_required(item, "id", str, "a string"))
            if not item.keys() <= self._names:
                raise InputError(
                    f"{quoted(min(item.keys() - self._names))} is not known;"
                    f" an entry has id, {self._words_field} and claimed"
                )
            claimed = item.get("claimed")
            if claimed is not None and type(claimed) is not int:
                raise InputError(f"claimed {wrong_type(claimed, 'a whole number')}")
            words = _required(item, self._words_field, list, "an array")
            return Entry(row, name, self._groups(words, folded), claimed)
        except InputError as error:
            return Entry(row, name, error=str(error))

    def _groups(self, given: list[Any], folded: Folder) -> Sequence[Words]:
        has_frames = self._words_field == "frames"
        if has_frames and len(given) > FRAMES:
            raise InputError(f"there are {len(given):,} frames, may be {FRAMES}")
        groups: list[Words] = []
        try:
            for words in given if has_frames else [given]:
                if type(words) is not list:
                    raise InputError(wrong_type(words, "an array of words"))
                try:
                    groups.append(folded(tuple(words)))
                except TypeError:  # an array or object among the words cannot be a cache's key
                    groups.append(_fold_words(tuple(words)))
        except InputError as error:
            place = f"frame {len(groups) + 1}" if has_frames else "words"
            raise InputError(f"{place} {error}") from None
        return groups


def _required(item: dict[str, Any], name: str, kind: type, needed: str) -> Any:
    if type(value := item.get(name)) is not kind:
        raise InputError(f"{name} {wrong_type(value, needed) if name in item else 'is missing'}")
    return value


def _fold_words(words: tuple[Any, ...]) -> Words:
    for word in words:
        if type(word) is not str:
            raise InputError(f"has a word that {wrong_type(word, 'a string')}")
    check_words(words)
    folded = tuple(map(fold, words))
    return words if folded == words else folded
