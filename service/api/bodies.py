"""Reads and parses request bodies, within their size limits."""

import io
import json
from collections.abc import Callable, Collection
from typing import Any

from flask import Request
from werkzeug.http import parse_options_header
from werkzeug.sansio import multipart

from schemas.long_array import parse, parse_around
from service.api.problems import ProblemError
from wordlane.competition.entry import MAX_ENTRIES
from wordlane.reading.files.opening import NamedFile
from wordlane.support.decoding import is_encoding, refuse_documents
from wordlane.support.errors import FieldError, NotTextError, format_list, quoted
from wordlane.support.json_size import needs_too_much_memory

MIB = 2**20
_MAX_PARTS = 100
_READ_BYTES = 2**16
_Part = multipart.Field | multipart.File


def read_body(request: Request, limit: int, reserve: Callable[[int], None], advice: str) -> bytes:
    """Read the body. `reserve` gets its size first, or repeatedly as a chunked body grows.

    The size is checked here because Flask's own limit silently truncates a chunked body.
    """
    declared = request.content_length or 0
    body = io.BytesIO()
    while (size := max(declared, body.tell())) <= limit:
        reserve(size)
        try:
            if not body.write(request.stream.read(_READ_BYTES)):
                break
        except TimeoutError:
            raise ProblemError(408, "the body stopped arriving; send the request again") from None
        except MemoryError:
            raise
        except Exception:  # each server raises different exceptions for a broken body
            raise ProblemError(400, "the body is cut short, or its chunks are broken") from None
    if size > limit:
        shown = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // 2**10} KiB"
        raise ProblemError(413, f"the body is over {shown}; {advice}")
    if body.tell() < declared:
        raise ProblemError(400, f"the body ends after {body.tell():,} of {declared:,} bytes")
    return body.getvalue()


def parse_json(body: bytes, long_array: str | None = None) -> Any:
    """Parse a JSON body. `long_array` names a field to parse lazily, while it is iterated."""
    refuse_documents(body)
    if not body or body.isspace():
        raise NotTextError("the body is empty; send a JSON object")
    # Windows tools add a byte-order mark, and some write UTF-16.
    if (encoding := json.detect_encoding(body)) != "utf-8":
        try:
            body = body.decode(encoding).encode()
        except UnicodeError:
            raise NotTextError(f"the body is not JSON: it is not valid {encoding}") from None
    if len(body) > MIB and long_array:
        return parse_around(body, long_array, MAX_ENTRIES)
    if needs_too_much_memory(body):
        raise FieldError("has too many values; leave out the fields that are not needed")
    return parse(body)


def parse_upload(
    body: bytes, content_type: str, max_files: int, json_parts: Collection[str]
) -> tuple[list[NamedFile], dict[str, Any]]:
    """Return the files (the raw body, or each multipart field `file`) and the JSON fields."""
    media, options = parse_options_header(content_type)
    if media.lower() != "multipart/form-data":
        return [NamedFile("", body, _charset(content_type))], {}
    parts = _split_multipart(body, options.get("boundary", ""))
    _check_part_names([part.name or "" for part, _ in parts], max_files, json_parts)
    files = [
        NamedFile(
            getattr(part, "filename", ""), data, _charset(part.headers.get("Content-Type", ""))
        )
        for part, data in parts
        if part.name == "file"
    ]
    # A form sends an empty field for an input that was left blank.
    return files, {
        part.name: _parse_json_part(part.name, data)
        for part, data in parts
        if part.name in json_parts and data.strip()
    }


def _split_multipart(body: bytes, boundary: str) -> list[tuple[_Part, bytes]]:
    """Return each part byte for byte. Flask's form parser would decode a part with no filename."""
    decoder = multipart.MultipartDecoder(boundary.encode(), max_parts=_MAX_PARTS)
    decoder.receive_data(body)
    decoder.receive_data(None)
    parts: list[tuple[_Part, list[bytes]]] = []
    try:
        while not isinstance(
            event := decoder.next_event(), multipart.Epilogue | multipart.NeedData
        ):
            if isinstance(event, _Part):
                parts.append((event, []))
            elif isinstance(event, multipart.Data):
                parts[-1][1].append(event.data)
    except ValueError:
        raise NotTextError(
            "the body is not the multipart form that its Content-Type says"
        ) from None
    return [(part, b"".join(chunks)) for part, chunks in parts]


def _check_part_names(names: list[str], max_files: int, json_parts: Collection[str]) -> None:
    file_count = names.count("file")
    if 1 <= file_count <= max_files and len(names) == file_count + len({*names} & {*json_parts}):
        return
    needed = f"the field 'file', up to {max_files} times" if max_files > 1 else "one field 'file'"
    optional = "".join(f", {quoted(name)} at most once" for name in json_parts)
    found = format_list(list(map(quoted, names))) or "no field"
    detail = f"the form has {found}; it needs {needed}{optional}, and the rest in the query"
    raise ProblemError(422, detail, [{"parameter": "file", "detail": detail}])


def _parse_json_part(name: str, data: bytes) -> Any:
    if len(data) > MIB:
        raise FieldError("is over 1 MiB; send less at a time", name)
    try:
        return parse_json(data)
    except NotTextError as error:
        raise FieldError(error.message.removeprefix("the body "), name) from None


def _charset(content_type: str) -> str | None:
    """Return the charset, ignoring values that are not encodings, such as `binary`."""
    charset = parse_options_header(content_type)[1].get("charset")
    return charset if charset and is_encoding(charset) else None
