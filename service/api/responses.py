"""Serializes an operation's result, and builds the HTTP response."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from itertools import islice

import orjson
from flask import Request, Response

from wordlane.competition.packed import RejectedWords, as_json

JSON = "application/json"
_ITEMS_PER_CHUNK = 200
_UNCOMPRESSED_BYTES = 16 * 2**20


class Document:
    """A serialized response body, with its media type and headers.

    A long body is built in chunks, so that it never holds the GIL for long. Chunks after the first
    16 MiB are stored compressed, because a batch's response can be fifteen times the batch's size.
    """

    def __init__(
        self, chunks: Iterable[bytes], media_type: str, headers: Mapping[str, str] | None = None
    ) -> None:
        self.media_type, self.headers = media_type, dict(headers or ())
        self.length = 0
        self._plain: list[bytes] = []
        self._compressed: list[bytes] = []
        for chunk in chunks:
            self.length += len(chunk)
            if self.length <= _UNCOMPRESSED_BYTES:
                self._plain.append(chunk)
            else:
                self._compressed.append(zlib.compress(chunk, 1))

    @property
    def size_in_memory(self) -> int:
        return sum(map(len, self._plain + self._compressed))

    def __iter__(self) -> Iterator[bytes]:
        yield from self._plain
        yield from map(zlib.decompress, self._compressed)

    def dumps(self) -> tuple[str, str, dict[str, str]]:
        """Return the document as JSON-compatible data, for the cache."""
        return b64encode(b"".join(self)).decode(), self.media_type, self.headers

    @classmethod
    def loads(cls, dumped: tuple[str, str, dict[str, str]]) -> "Document":
        content, media_type, headers = dumped
        return cls([b64decode(content)], media_type, headers)


def as_document(result: object) -> Document:
    """Serialize a dataclass as JSON."""
    fields = vars(result)
    if "results" in fields or "standings" in fields:
        return Document(_json_chunks(fields), JSON)
    return Document([orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE)], JSON)


def _json_chunks(result: dict[str, object]) -> Iterator[bytes]:
    pending = b""
    for number, (name, value) in enumerate(result.items()):
        pending += (b"," if number else b"{") + orjson.dumps(name) + b":"
        if not (isinstance(value, list | RejectedWords) and len(value) > _ITEMS_PER_CHUNK):
            pending += orjson.dumps(value, as_json)
            continue
        items, before = iter(value), pending + b"["
        while batch := list(islice(items, _ITEMS_PER_CHUNK)):
            yield before + memoryview(orjson.dumps(batch, as_json))[1:-1]
            before = b","
        pending = b"]"
    yield pending + b"}\n"


def make_response(
    request: Request, document: Document, chunks: Iterable[bytes] | None = None
) -> Response:
    """Return a 200, or a 304 if the request's If-None-Match has this document's ETag."""
    headers = document.headers
    if request.method != "POST":
        tag = blake2b(b"".join(document), digest_size=12).hexdigest()
        headers["ETag"] = f'"{tag}"'
        if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
            return Response(status=304, headers=headers)
    headers["Content-Length"] = str(document.length)
    return Response(chunks or list(document), headers=headers, content_type=document.media_type)
