"""What a handler may return besides a dict or dataclass, and how an answer is written.

A long answer is made and sent in pieces. Making one piece holds up other callers only briefly,
and the time limit on a stalled reader is for each piece.
"""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Request, Response

_BYTES_IN_PIECE = 2**19
_ITEMS_IN_PIECE = 1000


class Document(NamedTuple):
    """An answer that is not JSON."""

    content: bytes
    media_type: str
    headers: Mapping[str, str] = {}

    def pieces(self) -> list[bytes]:
        starts = range(0, len(self.content), _BYTES_IN_PIECE)
        return [self.content[start : start + _BYTES_IN_PIECE] for start in starts]


class Cached(NamedTuple):
    """An answer, and whether it came from the cache."""

    answer: Any
    hit: bool


def json_pieces(answer: dict[str, Any]) -> list[bytes]:
    if not any(map(_is_long, answer.values())):
        return [orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)]
    pieces: list[bytes] = []
    for name, value in answer.items():
        pieces.append((b"," if pieces else b"{") + orjson.dumps(name) + b":")
        if not _is_long(value):
            pieces.append(orjson.dumps(value))
            continue
        for start in range(0, len(value), _ITEMS_IN_PIECE):
            items = orjson.dumps(value[start : start + _ITEMS_IN_PIECE])
            pieces.append((b"," if start else b"[") + items[1:-1])
        pieces.append(b"]")
    return [*pieces, b"}\n"]


def _is_long(value: object) -> bool:
    return type(value) is list and len(value) > _ITEMS_IN_PIECE


def reply(request: Request, pieces: list[bytes], headers: dict[str, str]) -> Response:
    """A 200, or a 304 for a GET whose caller has this answer already."""
    if request.method != "POST":
        tag = blake2b(b"".join(pieces), digest_size=12).hexdigest()
        headers["ETag"] = f'"{tag}"'
        if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
            return Response(status=304, headers=headers)
    return _Success(pieces, headers)


class _Success(Response):
    """A 200 with headers of our own making, which need none of werkzeug's tidying."""

    default_mimetype = None

    def __init__(self, pieces: list[bytes], headers: dict[str, str]) -> None:
        super().__init__(pieces)
        self._pieces = pieces
        self._own_headers = [*headers.items(), ("Content-Length", str(sum(map(len, pieces))))]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response("200 OK", [*self._own_headers, *self.headers])
        return [] if environ["REQUEST_METHOD"] == "HEAD" else self._pieces
