"""A JSON array that is parsed a stretch at a time, so that a batch is never whole in memory.

Parsed at once, 16 MiB of short words would take 400 MB. Finding the array's commas takes no
parsing: outside strings, they are the commas at a depth of two brackets.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from wordlane.errors import FieldError, NotTextError

_BLOCK = 2**17
_ITEMS_IN_STRETCH = 64
_LONGEST_ITEM = 2**18
# Far more than any request needs outside its array.
_MOST_VALUES = 300_000
_STEPS = np.zeros(256, np.int8)
_STEPS[list(b"[{")], _STEPS[list(b"]}")] = 1, -1
_IS_MARK = bytes(byte in b'[{]},"' for byte in range(256))


class TooLong:
    """Stands for an item that is too long to be anything that we take."""


class LongArray:
    def __init__(self, body: bytes, bounds: list[int], count: int) -> None:
        """`bounds` is the places of the brackets and of the commas between the items."""
        self._body, self._bounds, self._count = body, bounds, count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Any]:
        for first in range(0, self._count, _ITEMS_IN_STRETCH):
            yield from self._parsed(first, min(first + _ITEMS_IN_STRETCH, self._count))

    def _parsed(self, first: int, end: int) -> list[Any]:
        start, stop = self._bounds[first], self._bounds[end]
        if stop - start > _LONGEST_ITEM:
            if end - first == 1:
                return [TooLong()]
            return [item for each in range(first, end) for item in self._parsed(each, each + 1)]
        items: list[Any] = parse(b"[%s]" % self._body[start + 1 : stop], start)
        if len(items) != end - first:
            raise NotTextError(f"the body is not JSON: a value is missing at byte {stop:,}")
        return items


def parse(text: bytes | str, offset: int = 0) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "memory" in error.msg.lower():
            raise MemoryError from None
        where = f"{error.msg}, near byte {offset + error.pos:,}" if offset else error
        raise NotTextError(f"the body is not JSON: {where}") from None


def parse_around(body: bytes, name: str, most: int) -> Any:
    """An object whose array `name` is a `LongArray`, which can be read if it has `most` at most."""
    plain = body.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in body else body
    opening = re.compile(rb'"%s"\s*:\s*\[' % name.encode())
    starts = [
        found.end() - 1 for found, _ in zip(opening.finditer(plain), range(100), strict=False)
    ]
    bounds: list[int] = []
    commas = outside = 0
    is_open = False
    for places, marks, depths in _marks(plain):
        if not bounds:
            own = np.flatnonzero(np.isin(places, starts) & (depths == 2))
            first = own.item(0) if len(own) else len(places)
            outside += first
            places, marks, depths = places[first:], marks[first:], depths[first:]
            bounds, is_open = places[:1].tolist(), bool(len(own))
        closing = np.flatnonzero(depths < 2)
        last = 0 if not is_open else closing.item(0) if len(closing) else len(places)
        between = places[:last][(marks[:last] == ord(",")) & (depths[:last] == 2)]
        commas, outside = commas + len(between), outside + len(places) - last
        bounds += between[: max(0, most - len(bounds))].tolist()
        if is_open and len(closing):
            bounds, is_open = [*bounds, places.item(last)], False
    if outside > _MOST_VALUES:
        raise FieldError(f"has more values than any request needs, outside {name}")
    if is_open:
        raise NotTextError(f"the body is not JSON: the array {name} is never closed")
    if not bounds:
        return parse(body)
    request = parse(body[: bounds[0] + 1] + body[bounds[-1] :])
    if isinstance(request, dict) and request.get(name) == []:
        is_empty = not body[bounds[0] + 1 : bounds[1]].strip() and not commas
        request[name] = LongArray(body, bounds, 0 if is_empty else commas + 1)
    return request


def _marks(text: bytes) -> Iterator[tuple[NDArray[np.int64], NDArray[np.uint8], NDArray[np.int32]]]:
    """A block at a time, the brackets and commas outside strings, and the depth after each."""
    depth, in_string = 0, False
    for start in range(0, len(text), _BLOCK):
        block = text[start : start + _BLOCK]
        places = np.flatnonzero(np.frombuffer(block.translate(_IS_MARK), np.bool_))
        marks = np.frombuffer(block, np.uint8)[places]
        quotes = marks == ord('"')
        inside = np.logical_xor.accumulate(quotes) ^ in_string
        in_string = bool(inside[-1]) if len(inside) else in_string
        kept = np.flatnonzero(~(inside | quotes))
        marks = marks[kept]
        depths = _STEPS[marks].cumsum(dtype=np.int32) + depth
        depth = depths.item(-1) if len(depths) else depth
        yield places[kept] + start, marks, depths
