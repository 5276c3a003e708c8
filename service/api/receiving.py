"""Reads a request, and validates it against its operation's schema."""

from typing import Any, NamedTuple

from flask import Request
from marshmallow import ValidationError
from werkzeug.datastructures import MIMEAccept

from schemas.loading import Fields, from_text, load
from service.api import guests
from service.api.access import is_guest, key_needed
from service.api.admission import Ticket
from service.api.bodies import parse_json, parse_upload, read_body
from service.api.dependencies import Dependencies
from service.api.operation import Operation
from service.api.responses import JSON
from wordlane.reading.files.workbook import may_be_packed
from wordlane.support.errors import FieldError


class RawRequest(NamedTuple):
    """A request's contents before validation."""

    parameters: list[tuple[str, str]]  # from the path and the query
    is_from_guest: bool
    body: bytes = b""
    content_type: str = ""


def receive(
    operation: Operation, request: Request, path: dict[str, str], ticket: Ticket
) -> RawRequest:
    """Read the request's parameters and body, reserving room for the body first."""
    query = request.args.items(multi=True) if request.query_string else ()
    parameters = [*path.items(), *query]
    from_guest = is_guest(request)
    if operation.method != "POST":
        return RawRequest(parameters, from_guest)
    if from_guest:
        advice = "send less at a time, or send an API key"
        body = read_body(request, guests.MAX_BODY_BYTES, ticket.reserve, advice)
    else:
        body = read_body(request, operation.body_limit, ticket.reserve, "send less at a time")
    if operation.upload:
        if may_be_packed(body):
            ticket.expect_compressed_file()
        # The Accept header is the default for `format`.
        wanted = _accepted_types(request).best_match([JSON, *operation.media], JSON)
        if wanted != JSON and "format" not in request.args:
            parameters.append(("format", wanted.removeprefix("text/")))
    return RawRequest(parameters, from_guest, body, request.content_type or "")


def _accepted_types(request: Request) -> MIMEAccept:
    """Return the Accept header without parameters, or Werkzeug would require a `charset` match."""
    return MIMEAccept(
        (media.partition(";")[0].strip(), quality) for media, quality in request.accept_mimetypes
    )


def validate(operation: Operation, raw: RawRequest, service: Dependencies) -> Fields:
    """Return the request's validated fields, with the operator's defaults filled in."""
    if operation.upload:
        return _validate_upload(operation, raw, service)
    data: Any
    if not operation.has_json_body:
        data = from_text(operation.schema, raw.parameters)
    elif raw.parameters:
        message = "is not known in the query; this operation takes its fields in the body"
        raise ValidationError({name: [message] for name, _ in raw.parameters})
    else:
        data = parse_json(raw.body, operation.long_array)
    if raw.is_from_guest:
        guests.check_list_lengths(data)
    fields = load(operation.schema, data, service.catalog, service.family_safe)
    needed = operation.open_play
    if raw.is_from_guest and isinstance(needed, str) and not fields.get(needed):
        raise key_needed(f"no key was sent, and open play allows this only with {needed}")
    return fields


def _validate_upload(operation: Operation, raw: RawRequest, service: Dependencies) -> Fields:
    for name, _ in raw.parameters:
        if name in operation.json_parts:
            raise FieldError("cannot be in the query; send it as JSON in a multipart field", name)
    query = from_text(operation.schema, raw.parameters)
    files, parts = parse_upload(
        raw.body, raw.content_type, operation.max_files, operation.json_parts
    )
    fields = load(operation.schema, query | parts, service.catalog, service.family_safe)
    return fields | {"file": files if operation.max_files > 1 else files[0]}
