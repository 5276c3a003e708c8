"""An answer as bytes, and the response that sends it."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from itertools import islice

import orjson
from flask import Request, Response

from wordlane.competition.packed import RejectedWords, as_json

JSON = "application/json"
_ITEMS_IN_PIECE = 200
_LOOSE_BYTES = 16 * 2**20


class Document:
    """An answer as it is sent.

    A long one is made in pieces, each of which holds up other callers only briefly. Past a point
    the pieces are kept compressed, since a batch of junk can have an answer fifteen times its size.
    """

    def __init__(
        self, pieces: Iterable[bytes], media_type: str, headers: Mapping[str, str] | None = None
    ) -> None:
        self.media_type, self.headers = media_type, dict(headers or ())
        self.length = 0
        self._loose: list[bytes] = []
        self._packed: list[bytes] = []
        for piece in pieces:
            self.length += len(piece)
            if self.length <= _LOOSE_BYTES:
                self._loose.append(piece)
            else:
                self._packed.append(zlib.compress(piece, 1))

    @property
    def size_in_memory(self) -> int:
        return sum(map(len, self._loose + self._packed))

    def __iter__(self) -> Iterator[bytes]:
        yield from self._loose
        yield from map(zlib.decompress, self._packed)

    def dumps(self) -> tuple[str, str, dict[str, str]]:
        """As plain data, for the cache."""
        return b64encode(b"".join(self)).decode(), self.media_type, self.headers

    @classmethod
    def loads(cls, dumped: tuple[str, str, dict[str, str]]) -> "Document":
        content, media_type, headers = dumped
        return cls([b64decode(content)], media_type, headers)


def as_document(answer: object) -> Document:
    """A dataclass as JSON."""
    fields = vars(answer)
    if "results" in fields or "standings" in fields:
        return Document(_json_pieces(fields), JSON)
    return Document([orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE)], JSON)


def _json_pieces(answer: dict[str, object]) -> Iterator[bytes]:
    held = b""
    for number, (name, value) in enumerate(answer.items()):
        held += (b"," if number else b"{") + orjson.dumps(name) + b":"
        if not (isinstance(value, list | RejectedWords) and len(value) > _ITEMS_IN_PIECE):
            held += orjson.dumps(value, as_json)
            continue
        items, before = iter(value), held + b"["
        while some := list(islice(items, _ITEMS_IN_PIECE)):
            yield before + memoryview(orjson.dumps(some, as_json))[1:-1]
            before = b","
        held = b"]"
    yield held + b"}\n"


def make_response(
    request: Request, document: Document, pieces: Iterable[bytes] | None = None
) -> Response:
    """A 200, or a 304 for a GET whose caller has this answer already."""
    headers = document.headers
    if request.method != "POST":
        tag = blake2b(b"".join(document), digest_size=12).hexdigest()
        headers["ETag"] = f'"{tag}"'
        if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
            return Response(status=304, headers=headers)
    headers["Content-Length"] = str(document.length)
    return Response(pieces or list(document), headers=headers, content_type=document.media_type)
