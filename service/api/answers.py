"""What a handler may return besides a dataclass or a typed dictionary, and how it is written."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Generic, NamedTuple, TypeVar

import orjson
from flask import Request, Response

JSON = "application/json"
_ITEMS_IN_PIECE = 1000
_T = TypeVar("_T")


class Document(NamedTuple):
    """An answer as it is sent. A long one is made in pieces, each of which holds up other
    callers only briefly."""

    pieces: list[bytes]
    media_type: str
    headers: Mapping[str, str] = {}


class Cached(NamedTuple, Generic[_T]):
    """An answer, and whether the cache had all that it needed."""

    answer: _T
    hit: bool


def written(answer: object) -> Document:
    if isinstance(answer, Document):
        return answer
    if isinstance(answer, Cached):
        pieces, media_type, headers = written(answer.answer)
        status = "wordlane; hit" if answer.hit else "wordlane; fwd=miss"
        return Document(pieces, media_type, {**headers, "Cache-Status": status})
    return Document(_json_pieces(answer if isinstance(answer, dict) else vars(answer)), JSON)


def _json_pieces(answer: dict[str, object]) -> list[bytes]:
    if not any(type(value) is list and len(value) > _ITEMS_IN_PIECE for value in answer.values()):
        return [orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)]
    pieces: list[bytes] = []
    for name, value in answer.items():
        pieces.append((b"," if pieces else b"{") + orjson.dumps(name) + b":")
        if not (isinstance(value, list) and value):
            pieces.append(orjson.dumps(value))
            continue
        for start in range(0, len(value), _ITEMS_IN_PIECE):
            items = orjson.dumps(value[start : start + _ITEMS_IN_PIECE])
            pieces.append((b"," if start else b"[") + items[1:-1])
        pieces.append(b"]")
    return [*pieces, b"}\n"]


def reply(request: Request, document: Document) -> Response:
    """A 200, or a 304 for a GET whose caller has this answer already."""
    pieces, headers = document.pieces, dict(document.headers)
    if request.method != "POST":
        tag = blake2b(b"".join(pieces), digest_size=12).hexdigest()
        headers["ETag"] = f'"{tag}"'
        if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
            return Response(status=304, headers=headers)
    headers["Content-Length"] = str(sum(map(len, pieces)))
    return Response(pieces, headers=headers, content_type=document.media_type)
