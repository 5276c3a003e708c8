"""Takes a request through its operation: receive, check the fields, call the function, reply."""

from functools import partial, update_wrapper

from flask import Blueprint, Request, Response
from flask.globals import request_ctx
from marshmallow import ValidationError
from werkzeug.routing import BaseConverter

from schemas.loading import Fields
from service.api.access import is_guest
from service.api.admission import Ticket
from service.api.answers import Document, reply
from service.api.dependencies import Dependencies, dependencies
from service.api.operation import Operation, Routes
from service.api.problems import invalid
from service.api.receiving import fields_of, receive
from service.caching.solutions import Solutions
from wordlane.support import memoize
from wordlane.support.errors import FieldError

# Short, since a restart may bring another list or release.
_PUBLIC, _PRIVATE = "public, max-age=600", "private, max-age=600"


class AnyText(BaseConverter):
    """Takes slashes and line breaks too, so that any word in a path gets a verdict."""

    regex = "[^/](?s:.*[^/])?"
    part_isolating = False


def blueprint_of(routes: Routes) -> Blueprint:
    blueprint = Blueprint(routes.name, __name__)
    for operation in routes.operations:
        # Flask's extensions expect a view to have a function's name.
        view = update_wrapper(partial(_view, operation), _view)
        blueprint.add_url_rule(operation.rule, operation.name, view, methods=[operation.method])
    return blueprint


def _view(operation: Operation, /, **path: str) -> Response:
    request, service = request_ctx.request, dependencies()
    ticket = Ticket(service.lanes, operation.lane, operation.starts_a_process)
    try:
        document = _answer(operation, request, path, service, ticket)
    except BaseException:
        ticket.release()
        raise
    if operation.method == "GET" and not operation.is_live:
        is_private = service.has_keys and not is_guest(request)
        document.headers["Cache-Control"] = _PRIVATE if is_private else _PUBLIC
    if ticket.lane_name:
        return reply(request, document, ticket.until_read(document, document.size_in_memory))
    return reply(request, document)


def _answer(
    operation: Operation,
    request: Request,
    path: dict[str, str],
    service: Dependencies,
    ticket: Ticket,
) -> Document:
    """The ticket runs costly work in a thread, when its turn comes, and other work at once."""
    sent = receive(operation, request, path, ticket)
    solutions = Solutions(service.cache, service.turns, service.metrics.count_lookup)

    def work() -> Document:
        return _call(operation, fields_of(operation, sent, service))

    try:
        # A large body is costly even to check, so it cannot be looked up first.
        if operation.cached and not (sent.body and ticket.lane_name):
            fields = fields_of(operation, sent, service)
            make = partial(ticket.run, partial(_call, operation, fields), request.environ)
            document = Document.loads(
                solutions.whole(operation.name, fields, lambda: make().dumps())
            )
        else:
            document = ticket.run(partial(memoize.using, solutions, work), request.environ)
    except (ValidationError, FieldError) as error:
        raise invalid(error, in_body=operation.has_json_body and not sent.parameters) from None
    if solutions.was_asked:
        status = "fwd=miss" if solutions.missed else "hit"
        document.headers["Cache-Status"] = f"wordlane; {status}"
    return document


def _call(operation: Operation, fields: Fields) -> Document:
    keywords = {name: value for name, value in fields.items() if name not in operation.withheld}
    return operation.write(operation.function(**keywords), fields)
