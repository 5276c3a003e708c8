"""Reads request bodies, within their limits."""

import re
from codecs import BOM_UTF8
from typing import Any

import orjson
from flask import Request
from werkzeug.sansio import multipart

from service.api.problems import ProblemError
from wordlane.decoding import decode, refuse_documents
from wordlane.entries.entry import MAX_ENTRIES
from wordlane.errors import NotTextError, quoted

MIB = 2**20
# A legal entry has twelve objects and arrays at most.
_MAX_CONTAINERS = 15 * MAX_ENTRIES
_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def read_body(request: Request, limit: int) -> bytes:
    """Counted here, because Flask's own limit cuts a chunked body short without a word."""
    promised = request.content_length or 0
    body = bytearray()
    try:
        while max(promised, len(body)) <= limit and (piece := request.stream.read(16_384)):
            body += piece
    except TimeoutError:
        raise ProblemError(408, "the body stopped arriving; send the request again") from None
    except Exception:  # each server has its own errors for these
        raise ProblemError(400, "the body is cut short, or its chunks are broken") from None
    if max(promised, len(body)) > limit:
        raise ProblemError(413, f"the body is over {limit // MIB} MiB; send less at a time")
    if len(body) < promised:
        raise ProblemError(400, f"the body ends after {len(body):,} of {promised:,} bytes")
    return bytes(body)


def parse_json(body: bytes) -> Any:
    refuse_documents(body)
    _refuse_swarms(body)
    if not body or body.isspace():
        raise NotTextError("the body is empty; send a JSON object")
    try:
        # Windows tools add a byte-order mark, and some write UTF-16.
        return orjson.loads(decode(body) if b"\0" in body[:4] else body.removeprefix(BOM_UTF8))
    except orjson.JSONDecodeError as error:
        raise NotTextError(f"the body is not JSON: {error}") from None


def _refuse_swarms(body: bytes) -> None:
    """Millions of empty objects fit in a legal body, and would take hundreds of MB to parse."""

    def containers(text: bytes) -> int:
        return text.count(b"{") + text.count(b"[")

    if len(body) < 2 * _MAX_CONTAINERS or containers(body) <= _MAX_CONTAINERS:
        return
    if (
        body.count(b'"') > 60 * MAX_ENTRIES
        or containers(_JSON_STRING.sub(b"", body)) > _MAX_CONTAINERS
    ):
        detail = f"has more objects and arrays than {MAX_ENTRIES:,} entries need; send fewer"
        raise ProblemError(422, f"the body {detail}", [{"pointer": "/entries", "detail": detail}])


def uploaded_file(body: bytes, boundary: str | None) -> bytes:
    """The raw body, or with a `boundary` the multipart field `file`, byte for byte."""
    if boundary is None:
        return body
    decoder = multipart.MultipartDecoder(boundary.encode(), max_parts=20)
    decoder.receive_data(body)
    decoder.receive_data(None)
    names: list[str] = []
    pieces = []
    try:
        while not isinstance(
            event := decoder.next_event(), multipart.Epilogue | multipart.NeedData
        ):
            if isinstance(event, multipart.Field | multipart.File):
                names.append(event.name or "")
            elif isinstance(event, multipart.Data):
                pieces.append(event.data)
    except ValueError:
        raise NotTextError(
            "the body is not the multipart form that its Content-Type says"
        ) from None
    if names != ["file"]:
        found = ", ".join(map(quoted, names)) or "no field"
        detail = f"the form has {found}; it needs the one field 'file', and the rest in the query"
        raise ProblemError(422, detail, [{"parameter": "file", "detail": detail}])
    return b"".join(pieces)
