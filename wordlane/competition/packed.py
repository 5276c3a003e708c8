"""Sequences that keep a huge competition small in memory.

The largest legal batch has four million rejections, or a million different unknown words. As
objects they would take gigabytes, so they are made only as they are written.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import orjson

from wordlane.competition.results import Items, Note, RejectedWord

# Past this many rejections and notes, each further entry's are packed.
LOOSE_ITEMS = 150_000
_T = TypeVar("_T")


class Packed(Generic[_T]):
    """Items as compressed JSON."""

    __slots__ = ("_count", "_data", "_rebuild")

    def __init__(self, items: Sequence[_T], rebuild: Callable[[Any], _T]) -> None:
        self._data = zlib.compress(orjson.dumps(items), 1)
        self._count, self._rebuild = len(items), rebuild

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[_T]:
        return map(self._rebuild, orjson.loads(self.json()))

    def json(self) -> bytes:
        return zlib.decompress(self._data)


def packed_notes(notes: Items[Note]) -> Items[Note]:
    if isinstance(notes, Packed) or len(notes) <= 2:
        return notes
    return Packed(list(notes), lambda note: note)


class RejectedWords:
    """Most frequent first, and then in the order first met."""

    def __init__(self, counts: Counter[str]) -> None:
        self.words = sorted(counts, key=counts.__getitem__, reverse=True)
        self._counts = counts

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[RejectedWord]:
        return (RejectedWord(word, self._counts[word]) for word in self.words)


def as_json(value: object) -> object:
    """orjson's `default`."""
    if isinstance(value, Packed):
        return orjson.Fragment(value.json())
    if isinstance(value, RejectedWords):
        return list(value)
    raise TypeError
