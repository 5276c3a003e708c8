"""Declares operations, and takes a request through one: route, schema, rules, answer.

One declaration drives both the view and `openapi.yaml`. The view calls marshmallow itself and
writes with orjson, which spares each request flask-smorest's loading and dumping.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from flask import Blueprint, Response
from flask import Request as FlaskRequest
from flask.globals import request_ctx
from marshmallow import ValidationError
from werkzeug.routing import BaseConverter

from schemas.binding import Binding
from schemas.common import Answer, Request
from schemas.loading import Fields, from_text, load
from service.api.admission import LaneName, Ticket
from service.api.answers import JSON, Cached, Document, reply, written
from service.api.bodies import MIB, parse_json, read_body, uploaded_file
from service.api.parts import Parts, parts
from service.api.problems import invalid
from wordlane.errors import FieldError
from wordlane.reading.files.workbook import may_be_packed

_Handler = TypeVar("_Handler", bound=Callable[..., object])


class AnyText(BaseConverter):
    """Takes slashes and line breaks too, so that any word in a path gets a verdict."""

    regex = "[^/](?s:.*[^/])?"
    part_isolating = False


class _Sent(NamedTuple):
    """What a request holds, as yet unchecked."""

    parameters: list[tuple[str, str]]
    body: bytes
    content_type: str = ""


@dataclass
class Operation:
    """One declaration, and as a decorator its registration. The handler's name becomes the
    `operationId`, and its docstring the description."""

    routes: "Routes"
    request_line: str
    # The path and query of a GET or an upload; otherwise the JSON body.
    takes: type[Request] = Request
    # The schema of the JSON answer, and the other media types on offer.
    answers: type[Answer] | None = None
    media: tuple[str, ...] = ()
    # Sent when the spec is made. The real answer becomes the example.
    example: Mapping[str, object] = field(default_factory=dict)
    # The body is a file, passed as `file`.
    upload: bool = False
    body_limit: int = MIB
    # Can take long enough to hold up others, so it runs in a thread of this lane.
    lane: LaneName | None = None
    starts_a_process: bool = False
    # The whole answer is cached, under all of the request's fields.
    kept: bool = False
    # These three are for a handler that serves several operations.
    name: str = ""
    summary: str = "{}"
    write: Callable[[Any], Document] = written

    def __post_init__(self) -> None:
        self.method, self.rule = self.request_line.split()
        self.schema = self.takes()
        self.has_json_body = self.method == "POST" and not self.upload

    def __call__(self, handler: _Handler) -> _Handler:
        self.handler: Callable[..., object] = handler
        self.name = self.name or handler.__name__
        self._call = Binding(handler, self.schema, **{"file": bytes} if self.upload else {})
        self.routes.operations.append(self)
        self.routes.add_url_rule(self.rule, self.name, self._view, methods=[self.method])
        return handler

    def _view(self, **path: str) -> Response:
        request, own = request_ctx.request, parts()
        ticket = Ticket(own.lanes, self.lane, self.starts_a_process)
        try:
            document = self._answer(request, own, ticket, path)
        except BaseException:
            ticket.release()
            raise
        if self.method == "GET" and self.routes.name != "running":
            document.headers["Cache-Control"] = own.cache_control
        if ticket.lane_name:
            return reply(request, document, ticket.until_read(document, document.size_in_memory))
        return reply(request, document)

    def _answer(
        self, request: FlaskRequest, own: Parts, ticket: Ticket, path: dict[str, str]
    ) -> Document:
        body = (
            read_body(request, self.body_limit, ticket.make_room) if self.method == "POST" else b""
        )
        query = list(request.args.items(multi=True)) if request.query_string else []
        sent = _Sent([*path.items(), *query], body)
        if self.upload:
            sent = self._as_upload(request, sent)
            if may_be_packed(body):
                ticket.expect_packed_file()

        def answer(fields: Fields) -> Document:
            return self.write(self._call(fields))

        try:
            if not self.kept or (body and ticket.lane_name):
                return ticket.run(lambda: answer(self._fields(own, sent)), request.environ)
            document, hit = own.solutions.document(
                self.name,
                lambda fields: ticket.run(lambda: answer(fields), request.environ),
                self._fields(own, sent),
            )
            return written(Cached(document, hit))
        except (ValidationError, FieldError) as error:
            raise invalid(error, in_body=self.has_json_body and not query) from None

    def _as_upload(self, request: FlaskRequest, sent: _Sent) -> _Sent:
        """`Accept` stands for `format`, where that is not given."""
        wanted = request.accept_mimetypes.best_match([JSON, *self.media], JSON)
        if wanted != JSON and "format" not in request.args:
            sent.parameters.append(("format", wanted.removeprefix("text/")))
        return sent._replace(content_type=request.content_type or "")

    def _fields(self, own: Parts, sent: _Sent) -> Fields:
        if self.has_json_body and sent.parameters:
            message = "is not known in the query; this operation takes its fields in the body"
            raise ValidationError({name: [message] for name, _ in sent.parameters})
        if self.has_json_body:
            return load(
                self.schema,
                parse_json(sent.body, "entries" in self.schema.fields),
                own.catalog,
                own.family_safe,
            )
        fields = load(
            self.schema, from_text(self.schema, sent.parameters), own.catalog, own.family_safe
        )
        if self.upload:
            fields["file"], charset = uploaded_file(sent.body, sent.content_type)
            if charset and "encoding" in self.schema.fields:
                fields["encoding"] = fields.get("encoding") or charset
        return fields


class Routes(Blueprint):
    def __init__(self, name: str, prefix: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix=prefix)
        self.description = description
        self.operations: list[Operation] = []
