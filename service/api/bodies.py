"""Reads request bodies, within their limits."""

import io
from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Any

from flask import Request
from werkzeug.http import parse_options_header
from werkzeug.sansio import multipart

from schemas.long_array import parse, parse_around
from service.api.problems import ProblemError
from wordlane.competition.entry import MAX_ENTRIES
from wordlane.reading.files.opening import NamedFile
from wordlane.support.decoding import decode, is_encoding, refuse_documents
from wordlane.support.errors import FieldError, NotTextError, listed, quoted
from wordlane.support.json_size import is_too_heavy

MIB = 2**20
_MOST_PARTS = 100


def read_body(request: Request, limit: int, make_room: Callable[[int], None]) -> bytes:
    """`make_room` is told the body's size before it is read, or as it grows if it is chunked.

    Counted here, because Flask's own limit cuts a chunked body short without a word.
    """
    promised = request.content_length or 0
    body = io.BytesIO()
    while (size := max(promised, body.tell())) <= limit:
        make_room(size)
        try:
            if not body.write(request.stream.read(65_536)):
                break
        except TimeoutError:
            raise ProblemError(408, "the body stopped arriving; send the request again") from None
        except MemoryError:
            raise
        except Exception:  # each server has its own errors for these
            raise ProblemError(400, "the body is cut short, or its chunks are broken") from None
    if size > limit:
        raise ProblemError(413, f"the body is over {limit // MIB} MiB; send less at a time")
    if body.tell() < promised:
        raise ProblemError(400, f"the body ends after {body.tell():,} of {promised:,} bytes")
    return body.getvalue()


def parse_json(body: bytes, long_array: str | None) -> Any:
    """`long_array` names a field that is left to be parsed as it is read."""
    refuse_documents(body)
    if not body or body.isspace():
        raise NotTextError("the body is empty; send a JSON object")
    # Windows tools add a byte-order mark, and some write UTF-16.
    body = decode(body).text.encode() if b"\0" in body[:4] else body.removeprefix(BOM_UTF8)
    if len(body) > MIB and long_array:
        return parse_around(body, long_array, MAX_ENTRIES)
    if is_too_heavy(body):
        raise FieldError("has too many values; leave out the fields that are not needed")
    return parse(body)


def uploaded_files(body: bytes, content_type: str, most: int) -> list[NamedFile]:
    """The raw body, or each multipart field `file`, byte for byte."""
    media, options = parse_options_header(content_type)
    if media.lower() != "multipart/form-data":
        return [NamedFile("", body, _charset(content_type))]
    boundary = options.get("boundary", "").encode()
    decoder = multipart.MultipartDecoder(boundary, max_parts=_MOST_PARTS)
    decoder.receive_data(body)
    decoder.receive_data(None)
    parts: list[tuple[multipart.Field | multipart.File, list[bytes]]] = []
    try:
        while not isinstance(
            event := decoder.next_event(), multipart.Epilogue | multipart.NeedData
        ):
            if isinstance(event, multipart.Field | multipart.File):
                parts.append((event, []))
            elif isinstance(event, multipart.Data):
                parts[-1][1].append(event.data)
    except ValueError:
        raise NotTextError(
            "the body is not the multipart form that its Content-Type says"
        ) from None
    names = [part.name or "" for part, _ in parts]
    if set(names) != {"file"} or len(names) > most:
        needed = f"the field 'file', up to {most} times" if most > 1 else "the one field 'file'"
        found = listed(list(map(quoted, names))) or "no field"
        detail = f"the form has {found}; it needs {needed}, and the rest in the query"
        raise ProblemError(422, detail, [{"parameter": "file", "detail": detail}])
    return [
        NamedFile(
            getattr(part, "filename", ""),
            b"".join(pieces),
            _charset(part.headers.get("Content-Type", "")),
        )
        for part, pieces in parts
    ]


def _charset(content_type: str) -> str | None:
    """Clients also send what is no encoding, such as `charset=binary`."""
    charset = parse_options_header(content_type)[1].get("charset")
    return charset if charset and is_encoding(charset) else None
