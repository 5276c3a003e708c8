"""Sequences that keep a huge competition small in memory.

The largest legal batch has four million rejections, or a million different unknown words. As
objects they would take gigabytes, so they are made only as they are read.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import orjson

from wordlane.competition.results import Note, RejectedWord, note_of

# Past this many rejections and notes, each further entry's are packed.
LOOSE_ITEMS = 150_000
# Packing this many items, or fewer, would save no memory.
TOO_FEW_TO_PACK = 2
_T = TypeVar("_T")


class Packed(Sequence[_T]):
    """Items as compressed JSON."""

    __slots__ = ("_count", "_data", "_rebuild")

    def __init__(self, items: Sequence[_T], rebuild: Callable[[Any], _T]) -> None:
        self._data = zlib.compress(orjson.dumps(items), 1)
        self._count, self._rebuild = len(items), rebuild

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[_T]:
        return map(self._rebuild, orjson.loads(self.json()))

    def __getitem__(self, place: int | slice) -> Any:
        return list(self)[place]

    def json(self) -> bytes:
        return zlib.decompress(self._data)


def packed_notes(notes: Sequence[Note]) -> Sequence[Note]:
    if isinstance(notes, Packed) or len(notes) <= TOO_FEW_TO_PACK:
        return notes
    return Packed(notes, note_of)


class RejectedWords(Sequence[RejectedWord]):
    """The rejected words, most frequent first, and then in order of first appearance."""

    def __init__(self, counts: Counter[str]) -> None:
        self.words = sorted(counts, key=counts.__getitem__, reverse=True)
        self._counts = counts

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, place: int | slice) -> Any:
        if isinstance(place, slice):
            return [RejectedWord(word, self._counts[word]) for word in self.words[place]]
        return RejectedWord(self.words[place], self._counts[self.words[place]])


def as_json(value: object) -> object:
    """Convert the sequences in this module for orjson, as its `default` argument."""
    if isinstance(value, Packed):
        return orjson.Fragment(value.json())
    if isinstance(value, RejectedWords):
        return value[:]
    raise TypeError
