"""Loads a batch's entries. One that cannot be read fails alone."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from schemas.common import Request
from schemas.fields import Records, refuse
from schemas.long_array import LongArray, TooLong
from wordlane.bowling.tiles import FRAMES
from wordlane.competition.entry import MAX_ENTRIES, Entry, check_id
from wordlane.errors import InputError, quoted, wrong_type


class EntryList(Records):
    """The entry's schema describes it in the spec. Loading through it would take longer than
    scoring, so entries are checked by hand here."""

    def __init__(self, schema: type[Request], words_field: str) -> None:
        doc = "An entry that cannot be read fails alone."
        super().__init__(schema, Entry, 1, MAX_ENTRIES, doc)
        self.kind = Iterable[Entry]
        self._words_field = words_field
        self._names = {"id", words_field, "claimed"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            items = value if isinstance(value, LongArray) else self.check.counted(value)
            self.check.check_count(len(items))
        except InputError as error:
            refuse(error)
        return map(self._entry, count(1), items)

    def _entry(self, row: int, item: Any) -> Entry:
        name = None
        try:
            if type(item) is not dict:
                if isinstance(item, TooLong):
                    raise InputError("the entry is far longer than its words may be")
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
            groups = _frames(words) if self._words_field == "frames" else [words]
            return Entry(row, name, groups, () if claimed is None else (claimed,))
        except InputError as error:
            return Entry(row, name, error=str(error))


def _required(item: dict[str, Any], name: str, kind: type, needed: str) -> Any:
    if type(value := item.get(name)) is not kind:
        raise InputError(f"{name} {wrong_type(value, needed) if name in item else 'is missing'}")
    return value


def _frames(frames: list[Any]) -> list[Any]:
    if len(frames) > FRAMES:
        raise InputError(f"there are {len(frames):,} frames, may be {FRAMES}")
    for words in frames:
        if type(words) is not list:
            number = frames.index(words) + 1
            raise InputError(f"frame {number} {wrong_type(words, 'an array of words')}")
    return frames
