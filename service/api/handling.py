"""Runs a request through its operation: receive, validate, call the function, respond."""

from functools import partial, update_wrapper

from flask import Blueprint, Request, Response
from flask.globals import request_ctx
from marshmallow import ValidationError
from werkzeug.routing import BaseConverter

from schemas.loading import Fields
from service.api.access import is_guest
from service.api.admission import MAX_INLINE_BYTES, Ticket
from service.api.dependencies import Dependencies, dependencies
from service.api.operation import Operation, Routes
from service.api.problems import validation_problem
from service.api.receiving import receive, validate
from service.api.responses import Document, make_response
from service.caching.request_cache import RequestCache
from wordlane.support import memoize
from wordlane.support.errors import FieldError

# The lifetime is short because a restart may bring another word list or release.
_PUBLIC, _PRIVATE = "public, max-age=600", "private, max-age=600"


class AnyText(BaseConverter):
    """Matches slashes and line breaks too, so that any word in a path gets a verdict."""

    regex = "[^/](?s:.*[^/])?"
    part_isolating = False


def make_blueprint(routes: Routes) -> Blueprint:
    blueprint = Blueprint(routes.name, __name__)
    for operation in routes.operations:
        # Flask's extensions expect a view to have a function's name.
        view = update_wrapper(partial(_view, operation), _view)
        blueprint.add_url_rule(operation.rule, operation.name, view, methods=[operation.method])
    return blueprint


def _view(operation: Operation, /, **path: str) -> Response:
    request, service = request_ctx.request, dependencies()
    from_guest = is_guest(request)
    ticket = Ticket(service.lanes, operation.lane, operation.starts_a_process, from_guest)
    try:
        document = _handle(operation, request, path, service, ticket)
    except BaseException:
        ticket.release()
        raise
    if operation.method == "GET" and not operation.is_live:
        is_private = service.has_keys and not from_guest
        document.headers["Cache-Control"] = _PRIVATE if is_private else _PUBLIC
    if from_guest:
        # Tells deploy/nginx.conf not to reveal the state of its own cache either.
        document.headers["Wordlane-Guest"] = "true"
    if ticket.lane_name:
        chunks = ticket.hold_until_sent(document, document.size_in_memory)
        return make_response(request, document, chunks)
    return make_response(request, document)


def _handle(
    operation: Operation,
    request: Request,
    path: dict[str, str],
    service: Dependencies,
    ticket: Ticket,
) -> Document:
    raw = receive(operation, request, path, ticket)
    # Guests have their own cache entries. So the speed of a response does not tell a guest which
    # seeds a key holder has used, and a key holder never waits for a guest's computation.
    prefix = "guest-" if raw.is_from_guest else ""
    cache = RequestCache(service.cache, service.single_flight, service.metrics.count_lookup, prefix)

    def call(fields: Fields) -> Document:
        keywords = {name: value for name, value in fields.items() if name not in operation.withheld}
        result = operation.function(**keywords)
        for name in operation.hidden_from_guests if raw.is_from_guest else ():
            delattr(result, name)
        return operation.write(result, fields)

    def validate_and_call() -> Document:
        return call(validate(operation, raw, service))

    try:
        # A large body is slow even to validate, so it cannot be looked up on the event loop.
        if operation.cached and len(raw.body) <= MAX_INLINE_BYTES:
            fields = validate(operation, raw, service)
            make = partial(ticket.run, partial(call, fields), request.environ)
            document = Document.loads(
                cache.get_or_make(operation.name, fields, lambda: make().dumps())
            )
        else:
            document = ticket.run(
                partial(memoize.run_with_cache, cache, validate_and_call), request.environ
            )
    except (ValidationError, FieldError) as error:
        in_body = operation.has_json_body and not raw.parameters
        json_parts = {*operation.json_parts} - {name for name, _ in raw.parameters}
        raise validation_problem(error, in_body, json_parts) from None
    if cache.was_used and not raw.is_from_guest:
        document.headers["Cache-Status"] = f"wordlane; {'fwd=miss' if cache.missed else 'hit'}"
    return document
