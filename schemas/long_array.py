"""A JSON array that is parsed a few items at a time, so that a batch is never whole in memory.

Parsed at once, 16 MiB of short words would take 400 MB. Finding the array's commas takes no
parsing: outside strings, they are the commas at a depth of two brackets.

A mark is a bracket or comma outside strings. A stretch is a run of items that are parsed together.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from wordlane.support.errors import FieldError, NotTextError

_BLOCK_BYTES = 2**17
_ITEMS_IN_STRETCH = 64
_MAX_ITEM_BYTES = 2**18
# Far more than any request needs outside its array.
_MAX_OTHER_VALUES = 300_000
# Inside the request's braces and the array's brackets.
_ARRAY_DEPTH = 2
# How many matches of `"name": [` are tried. The name may also appear inside other values.
_MAX_OPENINGS = 100
# For each byte, how it changes the depth.
_DEPTH_CHANGES = np.zeros(256, np.int8)
_DEPTH_CHANGES[list(b"[{")], _DEPTH_CHANGES[list(b"]}")] = 1, -1
_IS_MARK = bytes(byte in b'[{]},"' for byte in range(256))


class TooLong:
    """A placeholder for an item that is too long to be valid."""


class LongArray:
    def __init__(self, body: bytes, bounds: list[int], count: int, items_in_stretch: int) -> None:
        """`bounds` holds the offsets of the brackets and of the commas between the items."""
        self._body, self._bounds, self._count = body, bounds, count
        self._items_in_stretch = items_in_stretch

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Any]:
        for first in range(0, self._count, self._items_in_stretch):
            yield from self._parse_items(first, min(first + self._items_in_stretch, self._count))

    def _parse_items(self, first: int, end: int) -> list[Any]:
        start, stop = self._bounds[first], self._bounds[end]
        if stop - start > _MAX_ITEM_BYTES:
            if end - first == 1:
                return [TooLong()]
            return [
                item for each in range(first, end) for item in self._parse_items(each, each + 1)
            ]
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


def parse_around(
    body: bytes,
    name: str,
    max_items: int,
    *,
    block_bytes: int = _BLOCK_BYTES,
    items_in_stretch: int = _ITEMS_IN_STRETCH,
) -> Any:
    """Parse a JSON object, leaving its array `name` as a lazy `LongArray`.

    The array can be iterated only if it has no more than `max_items` items.
    The two sizes change how much is in memory at once, and never the result.
    """
    bounds, commas = _find_array(body, name, max_items, block_bytes)
    if not bounds:
        return parse(body)
    request = parse(body[: bounds[0] + 1] + body[bounds[-1] :])
    if isinstance(request, dict) and request.get(name) == []:
        is_empty = not body[bounds[0] + 1 : bounds[1]].strip() and not commas
        request[name] = LongArray(body, bounds, 0 if is_empty else commas + 1, items_in_stretch)
    return request


def _find_array(body: bytes, name: str, max_items: int, block_bytes: int) -> tuple[list[int], int]:
    """Return the offsets of the brackets and the first `max_items` commas, and the comma count."""
    # With escapes blanked out, every quotation mark opens or closes a string.
    unescaped = body.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in body else body
    opening = re.compile(rb'"%s"\s*:\s*\[' % name.encode())
    starts = [found.end() - 1 for found in islice(opening.finditer(unescaped), _MAX_OPENINGS)]
    bounds: list[int] = []
    commas = marks_outside = 0
    is_open = False
    for offsets, marks, depths in _marks(unescaped, block_bytes):
        if not bounds:
            first = _first_true(np.isin(offsets, starts) & (depths == _ARRAY_DEPTH))
            marks_outside += first
            offsets, marks, depths = offsets[first:], marks[first:], depths[first:]
            if len(offsets):
                bounds, is_open = [offsets.item(0)], True
        if not is_open:
            marks_outside += len(offsets)
            continue
        end = _first_true(depths < _ARRAY_DEPTH)
        item_commas = offsets[:end][(marks[:end] == ord(",")) & (depths[:end] == _ARRAY_DEPTH)]
        commas += len(item_commas)
        marks_outside += len(offsets) - end
        bounds += item_commas[: max(0, max_items - len(bounds))].tolist()
        if end < len(offsets):
            bounds.append(offsets.item(end))
            is_open = False
    if marks_outside > _MAX_OTHER_VALUES:
        raise FieldError(f"has more values than any request needs, outside {name}")
    if is_open:
        raise NotTextError(f"the body is not JSON: the array {name} is never closed")
    return bounds, commas


def _first_true(flags: NDArray[np.bool_]) -> int:
    """Return the index of the first true flag, or the length if there is none."""
    return int(flags.argmax()) if flags.any() else len(flags)


def _marks(
    text: bytes, block_bytes: int
) -> Iterator[tuple[NDArray[np.int64], NDArray[np.uint8], NDArray[np.int32]]]:
    """Yield, per block, the offset, byte and depth of each bracket or comma outside strings."""
    depth, in_string = 0, False
    for start in range(0, len(text), block_bytes):
        block = text[start : start + block_bytes]
        offsets = np.flatnonzero(np.frombuffer(block.translate(_IS_MARK), np.bool_))
        marks = np.frombuffer(block, np.uint8)[offsets]
        quotes = marks == ord('"')
        inside = np.logical_xor.accumulate(quotes) ^ in_string
        in_string = bool(inside[-1]) if len(inside) else in_string
        unquoted = np.flatnonzero(~(inside | quotes))
        marks = marks[unquoted]
        depths = _DEPTH_CHANGES[marks].cumsum(dtype=np.int32) + depth
        depth = depths.item(-1) if len(depths) else depth
        yield offsets[unquoted] + start, marks, depths
