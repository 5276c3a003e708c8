"""Declares operations, and takes a request through one: route, schema, rules, answer.

One declaration drives both the view and `openapi.yaml`. The view calls marshmallow itself and
writes with orjson, which spares each request flask-smorest's loading and dumping.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from flask import Blueprint, Response
from flask.globals import request_ctx
from marshmallow import ValidationError
from werkzeug.routing import BaseConverter

from schemas.common import Answer, Request
from schemas.loading import echo, from_text, load
from service.api.answers import Cached, Document, json_pieces, reply
from service.api.bodies import MIB, parse_json, read_body, uploaded_file
from service.api.parts import Parts, parts
from service.api.problems import invalid
from service.serving.threads import off_the_loop

JSON = "application/json"
Handler = Callable[..., Any]


class AnyText(BaseConverter):
    """Takes slashes and line breaks too, so that any word in a path gets a verdict."""

    regex = "[^/](?s:.*[^/])?"
    part_isolating = False


@dataclass(frozen=True)
class Operation:
    handler: Handler
    method: str
    rule: str
    # The path and query of a GET or an upload; otherwise the JSON body.
    takes: Request
    # The schema of the JSON answer, and the other media types on offer.
    answers: type[Answer] | None = None
    media: tuple[str, ...] = ()
    # Sent when the spec is made. The real answer becomes the example.
    example: dict[str, Any] = field(default_factory=dict)
    # The body is a file, passed as `file`.
    upload: bool = False
    body_limit: int = MIB
    # Can take long enough to hold up others, so it runs in a thread, without the cache.
    slow: bool = False

    @property
    def has_json_body(self) -> bool:
        return self.method == "POST" and not self.upload

    def view(self, **path: str) -> Response:
        request, own = request_ctx.request, parts()
        body = read_body(request, self.body_limit) if self.method == "POST" else b""
        query = list(request.args.items(multi=True)) if request.query_string else []
        boundary = None
        if self.upload and request.mimetype == "multipart/form-data":
            boundary = request.mimetype_params.get("boundary", "")
        answer = partial(self._answer, own, [*path.items(), *query], body, boundary)
        if self.slow:
            return reply(request, *off_the_loop(answer, "large" if len(body) > MIB else "small"))
        return reply(request, *answer())

    def _answer(
        self, own: Parts, parameters: list[tuple[str, str]], body: bytes, boundary: str | None
    ) -> tuple[list[bytes], dict[str, str]]:
        arguments = self._arguments(own, parameters, body)
        if self.upload:
            arguments["file"] = uploaded_file(body, boundary)
        answer = self.handler(**arguments)
        headers = {}
        if isinstance(answer, Cached):
            headers["Cache-Status"] = "wordlane; hit" if answer.hit else "wordlane; fwd=miss"
            answer = answer.answer
        if isinstance(answer, Document):
            return answer.pieces(), {"Content-Type": answer.media_type, **answer.headers, **headers}
        fields = answer if isinstance(answer, dict) else vars(answer)
        pieces = json_pieces({**echo(self.takes, arguments), **fields})
        return pieces, {"Content-Type": JSON, **headers}

    def _arguments(
        self, own: Parts, parameters: list[tuple[str, str]], body: bytes
    ) -> dict[str, Any]:
        in_body = self.has_json_body and not parameters
        try:
            if in_body:
                return load(self.takes, parse_json(body), own.catalog)
            if self.has_json_body:
                message = "is not known in the query; this operation takes its fields in the body"
                raise ValidationError({name: [message] for name, _ in parameters})
            return load(self.takes, from_text(self.takes, parameters), own.catalog)
        except ValidationError as error:
            raise invalid(error, in_body) from None


class Routes(Blueprint):
    def __init__(self, name: str, prefix: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix=prefix)
        self.description = description
        self.operations: list[Operation] = []

    def operation(
        self,
        request_line: str,
        takes: type[Request] = Request,
        answers: type[Answer] | None = None,
        **options: Any,
    ) -> Callable[[Handler], Handler]:
        """The handler's name becomes the `operationId`, and its docstring the description."""
        method, rule = request_line.split()

        def register(handler: Handler) -> Handler:
            operation = Operation(handler, method, rule, takes(), answers, **options)
            self.operations.append(operation)
            self.add_url_rule(rule, handler.__name__, operation.view, methods=[method])
            return handler

        return register
