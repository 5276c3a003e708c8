"""Maps every failure to an HTTP status and a problem+json body (RFC 9457)."""

import logging
from collections.abc import Collection, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Annotated, NotRequired, TypedDict

import orjson
from flask import Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from schemas.fields import MAX_ERRORS
from schemas.loading import field_errors
from wordlane.support.errors import (
    ColumnsError,
    FieldError,
    InputError,
    NotPlainTextError,
    NotTextError,
    quoted,
)
from wordlane.support.messages import MessagePart, parts_of

log = logging.getLogger("wordlane")
MEDIA_TYPE = "application/problem+json"
# Each status's code and title. `HTTPStatus` is not used, because its titles vary between versions.
KINDS = {
    400: ("malformed_body", "Bad Request"),
    401: ("unauthorized", "Unauthorized"),
    404: ("not_found", "Not Found"),
    405: ("method_not_allowed", "Method Not Allowed"),
    408: ("request_timeout", "Request Timeout"),
    413: ("too_large", "Content Too Large"),
    414: ("too_large", "URI Too Long"),
    415: ("unsupported_media_type", "Unsupported Media Type"),
    422: ("invalid_request", "Unprocessable Content"),
    429: ("rate_limited", "Too Many Requests"),
    431: ("too_large", "Request Header Fields Too Large"),
    500: ("internal_error", "Internal Server Error"),
    503: ("overloaded", "Service Unavailable"),
}
_MAX_COLUMNS_SHOWN = 60
# An unknown field's name is the client's text, so it is cut to keep the response small.
_MAX_NAME_LENGTH = 64
_STATUSES = {NotTextError: 400, NotPlainTextError: 415}


_Parts = Annotated[
    list[MessagePart],
    "`detail` split into parts, so that a front end can reword the field names and hints in it.",
]


class Fault(TypedDict):
    pointer: NotRequired[Annotated[str, "A JSON pointer into the body."]]
    parameter: NotRequired[Annotated[str, "A parameter of the path or query."]]
    detail: str
    parts: NotRequired[_Parts]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: Annotated[str, "A sentence that says what is wrong and how to fix it."]
    code: Annotated[str, "For programs to act on. May gain values."]
    errors: NotRequired[list[Fault]]
    headers: NotRequired[
        Annotated[Sequence[str], "A file's first 60 column headers, if columns must be chosen."]
    ]
    parts: NotRequired[_Parts]


class ProblemError(Exception):
    def __init__(
        self,
        status: int,
        detail: str,
        errors: list[Fault] | None = None,
        headers: dict[str, str] | None = None,
        columns: Sequence[str] = (),
    ) -> None:
        self.status = status
        self.code, self.title = KINDS[status]
        self.detail = detail
        self.errors = errors
        self.headers = headers
        self.columns = columns

    def body(self) -> bytes:
        problem: Problem = {
            "type": "about:blank",
            "title": self.title,
            "status": self.status,
            "detail": self.detail,
            "code": self.code,
        }
        if self.errors:
            problem["errors"] = self.errors
        if self.columns:
            problem["headers"] = self.columns[:_MAX_COLUMNS_SHOWN]
        if parts := _structured_parts(self.detail):
            problem["parts"] = parts
        return orjson.dumps(problem, option=orjson.OPT_APPEND_NEWLINE)


def overloaded(cause: str = "too much slow work is queued") -> ProblemError:
    return ProblemError(503, f"{cause}; try again in a few seconds", headers={"Retry-After": "5"})


def validation_problem(
    error: ValidationError | FieldError, in_body: bool, json_parts: Collection[str]
) -> ProblemError:
    """Return a 422 that lists the bad fields. An error inside JSON is located by a pointer."""
    errors = [
        _fault(each, in_body or (bool(each.place) and each.place[0] in json_parts))
        for each in islice(field_errors(error), MAX_ERRORS)
    ]
    first = errors[0]
    subject = first.get("pointer") or first.get("parameter") or "the request"
    more = f" (and {len(errors) - 1} more: see errors)" if len(errors) > 1 else ""
    return ProblemError(422, f"{subject}: {first['detail']}{more}", errors)


def respond_to(error: Exception) -> Response:
    problem = _problem(error)
    return Response(problem.body(), problem.status, problem.headers, content_type=MEDIA_TYPE)


def _problem(error: Exception) -> ProblemError:
    match error:
        case ProblemError():
            return error
        case MemoryError():
            return overloaded("the service has run out of memory")
        case OSError():
            log.error("a request could not start a process or open a file: %s", error)
            return overloaded(
                "the service could not start a process or open a file, and has logged why"
            )
        case ColumnsError():
            return ProblemError(422, error.message, columns=error.headers)
        case InputError():
            return ProblemError(_STATUSES.get(type(error), 422), error.message)
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"{quoted(request.method)} is not allowed for this path; use {allowed}"
            return ProblemError(405, detail, headers={"Allow": allowed})
        case HTTPException(code=404):
            return ProblemError(404, f"nothing is at {quoted(request.path, 100)}; see /docs")
        case HTTPException(code=int(status)) if status < HTTPStatus.INTERNAL_SERVER_ERROR:
            return ProblemError(status if status in KINDS else 400, error.description or error.name)
    log.error("a request failed", exc_info=error)
    return ProblemError(500, "the service failed; its log has the cause")


def _structured_parts(detail: str) -> list[MessagePart]:
    """Return the message's parts, or an empty list if they are all plain text."""
    parts = parts_of(detail)
    return parts if any(part.keys() != {"text"} for part in parts) else []


def _fault(error: FieldError, in_body: bool) -> Fault:
    fault: Fault
    if in_body:
        fault = {"pointer": _pointer(error.place), "detail": error.detail}
    elif error.place:
        fault = {"parameter": _truncate(error.place[0]), "detail": error.detail_with_item}
    else:
        fault = {"detail": error.detail}
    if parts := _structured_parts(fault["detail"]):
        fault["parts"] = parts
    return fault


def _pointer(path: tuple[str | int, ...]) -> str:
    return "".join("/" + _truncate(key).replace("~", "~0").replace("/", "~1") for key in path)


def _truncate(key: str | int) -> str:
    return str(key)[:_MAX_NAME_LENGTH]
