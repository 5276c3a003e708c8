"""From a request to its operation's checked fields."""

from typing import NamedTuple

from flask import Request
from marshmallow import ValidationError
from werkzeug.datastructures import MIMEAccept

from schemas.loading import Fields, from_text, load
from service.api.access import is_guest, key_needed
from service.api.admission import Ticket
from service.api.answers import JSON
from service.api.bodies import parse_json, read_body, uploaded_files
from service.api.dependencies import Dependencies
from service.api.operation import Operation
from wordlane.reading.files.workbook import may_be_packed


class Sent(NamedTuple):
    """What a request holds, as yet unchecked."""

    parameters: list[tuple[str, str]]  # of the path and the query
    body: bytes = b""
    content_type: str = ""
    is_from_guest: bool = False


def receive(operation: Operation, request: Request, path: dict[str, str], ticket: Ticket) -> Sent:
    query = request.args.items(multi=True) if request.query_string else ()
    parameters = [*path.items(), *query]
    if operation.method != "POST":
        return Sent(parameters, is_from_guest=is_guest(request))
    body = read_body(request, operation.body_limit, ticket.make_room)
    if operation.upload:
        if may_be_packed(body):
            ticket.expect_packed_file()
        # `Accept` stands for `format`, where that is not given.
        wanted = _accepted(request).best_match([JSON, *operation.media], JSON)
        if wanted != JSON and "format" not in request.args:
            parameters.append(("format", wanted.removeprefix("text/")))
    return Sent(parameters, body, request.content_type or "", is_guest(request))


def _accepted(request: Request) -> MIMEAccept:
    """Without parameters such as `charset`, which Werkzeug would require our types to have."""
    return MIMEAccept(
        (media.partition(";")[0].strip(), quality) for media, quality in request.accept_mimetypes
    )


def fields_of(operation: Operation, sent: Sent, service: Dependencies) -> Fields:
    schema = operation.schema
    if not operation.has_json_body:
        data = from_text(schema, sent.parameters)
    elif sent.parameters:
        message = "is not known in the query; this operation takes its fields in the body"
        raise ValidationError({name: [message] for name, _ in sent.parameters})
    else:
        data = parse_json(sent.body, operation.long_array)
    fields = load(schema, data, service.catalog, service.family_safe)
    needed = operation.open_play
    if sent.is_from_guest and isinstance(needed, str) and not fields.get(needed):
        raise key_needed(f"no key was sent, and open play allows this only with {needed}")
    if operation.upload:
        files = uploaded_files(sent.body, sent.content_type, operation.most_files)
        fields["file"] = files if operation.most_files > 1 else files[0]
    return fields
