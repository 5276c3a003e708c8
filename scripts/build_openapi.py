"""Write openapi.yaml from the routes and schemas, with each example recorded from a real call."""

import inspect
import io
import re
from contextlib import redirect_stderr
from http import HTTPStatus
from pathlib import Path
from typing import Any, get_type_hints

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask.testing import FlaskClient

from schemas.common import Request
from schemas.fields import Array
from scripts.response_schemas import ResponseSchemas
from service.api.bodies import MIB
from service.api.middleware import route_pattern
from service.api.operation import Operation
from service.api.problems import KINDS, MEDIA_TYPE, Problem
from service.api.responses import JSON
from service.app import ROUTES, build_app
from service.settings import Settings
from wordlane import __version__

SPEC = Path(__file__).parent.parent / "openapi.yaml"
DESCRIPTION = """\
Judges, scores and solves two word games: ten-pin bowling with Scrabble tiles, and Quiddler.

**Word bowling.** A *board* is 100 Scrabble tiles dealt into ten *racks* of ten, and a *seed* is any
name that always deals the same board. In each of ten *frames*, the player makes one or two words
from one rack, using each tile at most once. A blank, written `_`, stands for any letter. Each word
is a *roll*, which knocks down one *pin* for each tile. One ten-tile word is a *strike*, and earns
the next two rolls as a bonus. Two words that use all ten tiles are a *spare*, and earn the next
roll. Bonuses after the tenth frame wrap around to the first, so a perfect game scores 300.

**Quiddler.** A card game for one to eight players. Each of its 118 cards has a letter, or one of
the pairs `cl`, `er`, `in`, `qu` and `th`, and is worth 2 to 15 points. There are eight rounds, with
*hands* of three to ten cards. On each turn a player draws a card and discards one. A player *goes
out* by laying down the whole hand as words of at least two cards, and everyone else then has one
last turn. A hand scores the cards in its words minus the cards left over, but not less than zero.
The longest word and the most words in a round each earn 10 more. In *solitaire*, one player makes
words from the top cards of eight piles.

**Words.** A *lexicon* is a named word list. Its language decides the letters and the bag of tiles.
`allow` and `deny` change it for one request. Offensive words do not count unless `family_safe` is
false.

**Conventions.** A word that breaks a rule is reported inside a 200. An invalid request is an error,
as `application/problem+json`; unknown fields and wrong types are refused. Responses may gain
fields, and `reason` and `code` may gain values. A key is needed only if the operator has set keys.
Operations marked `x-open-play` need none if the operator has also switched on open play.
Operations marked `x-core` are the ones to start with, or to give to an assistant as tools.
"""
CORE_OPERATIONS = {
    *("listLexicons", "checkWord", "findWords"),
    *("dealBoard", "solveRack", "getHint", "scoreFrame", "scoreBowlingGame", "solveBowlingGame"),
    *("valueWord", "scoreHand", "solveHand", "adviseTurn"),
}
ERRORS = {
    400: "The body is not JSON, is nested too deep, or is not text.",
    401: "Keys are set, and a wrong one was sent, or none where one is needed.",
    404: "The path does not exist, for example because a path parameter is empty.",
    405: "The path does not take this method; `Allow` says which it takes.",
    408: "The body stopped arriving for 30 seconds.",
    413: "The body is over the operation's limit, or over 32 KiB from a guest under open play.",
    414: "The URL is over 8,190 bytes.",
    415: "The body is a PDF or another document, or a workbook that is broken or encrypted.",
    422: "A field is bad or unknown, the lexicon is unknown, or a list is over its limit.",
    429: "Over the operator's rate limit; `Retry-After` says for how long.",
    503: "Too much slow work is queued, or memory has run out; see `Retry-After`.",
}
FILE = {"type": "string", "format": "binary"}


def build_spec() -> str:
    plugin = MarshmallowPlugin()
    api = APISpec("Wordlane", __version__, "3.1.0", plugins=[plugin])
    response_schemas = ResponseSchemas()
    api.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    for status, meaning in ERRORS.items():
        error = {"description": f"`{KINDS[status][0]}`: {meaning}"}
        api.components.response(
            f"Problem{status}",
            {**error, "content": {MEDIA_TYPE: {"schema": response_schemas.of(Problem)}}},
        )
    assert plugin.converter
    client = build_app(Settings()).test_client()
    with redirect_stderr(io.StringIO()):  # hides the examples' log lines
        for routes in ROUTES:
            api.tag({"name": routes.name, "description": routes.description})
            for operation in routes.operations:
                doc = {
                    "tags": [routes.name],
                    **_describe(operation),
                    **_request(operation, plugin.converter),
                    "responses": _responses(operation, response_schemas, client),
                }
                api.path(route_pattern(operation.rule), operations={operation.method.lower(): doc})

    spec = api.to_dict()
    for request in _subclasses(Request):
        if schema := spec["components"]["schemas"].get(request.__name__):
            schema["additionalProperties"] = False
    # A move appears in requests and in responses. Its request schema is used for both.
    schemas = response_schemas.by_name | spec["components"]["schemas"]
    spec["components"]["schemas"] = dict(sorted(schemas.items()))
    info = {
        **spec["info"],
        "description": DESCRIPTION,
        "license": {"name": "MIT", "identifier": "MIT"},
    }
    document = {
        "openapi": spec["openapi"],
        "info": info,
        "servers": [{"url": "/"}],
        "security": [{}, {"key": []}],
        **{part: spec[part] for part in ("tags", "paths", "components")},
    }
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def _subclasses(request: type[Request]) -> set[type[Request]]:
    return {request}.union(*map(_subclasses, request.__subclasses__()))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="|")
        if isinstance(data, list) and not any(isinstance(item, dict) for item in data):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        return super().represent_data(dict(data) if isinstance(data, dict) else data)


def _describe(operation: Operation) -> dict[str, Any]:
    """Return the operation's id, its summary and description, and our own `x-` marks."""
    operation_id = _operation_id(operation.name)
    function = getattr(operation.function, "func", operation.function)  # it may be a `partial`
    summary, _, description = (inspect.getdoc(function) or "").partition("\n\n")
    # A docstring names other operations by their functions, but a client knows only their ids.
    names = "|".join(each.name for routes in ROUTES for each in routes.operations)
    description = re.sub(rf"`?\b({names})\b`?", lambda n: f"`{_operation_id(n[1])}`", description)
    doc: dict[str, Any] = {
        "operationId": operation_id,
        # A summary is plain text, so Swagger UI would show its backticks.
        "summary": (operation.summary or summary).removesuffix(".").replace("`", ""),
        "description": " ".join(f"{description} {operation.remark} {_access(operation)}".split()),
    }
    if operation.open_play:
        doc["x-open-play"] = True
    if operation_id in CORE_OPERATIONS:
        doc["x-core"] = True
    return doc


def _operation_id(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.title, others))


def _access(operation: Operation) -> str:
    if not operation.open_play:
        return ""
    note = "Under open play it needs no key"
    if isinstance(operation.open_play, str):
        note += f", given `{operation.open_play}`"
    if hidden := [f"`{name}`" for name in operation.hidden_from_guests]:
        note += f", but without a key the response leaves out {', '.join(hidden)}"
    return note + "."


def _request(operation: Operation, converter: OpenAPIConverter) -> dict[str, Any]:
    """Return the operation's `parameters` and `requestBody`."""
    body = {"required": True, "description": f"At most {operation.body_limit // MIB} MiB."}
    if operation.has_json_body:
        content = {JSON: {"schema": operation.request, "example": operation.example}}
        return {"requestBody": {**body, "content": content}}
    fields = operation.schema.load_fields
    doc: dict[str, Any] = {}
    if names := [name for name in fields if name not in operation.json_parts]:
        doc["parameters"] = [_parameter(operation, name, converter) for name in names]
    if operation.upload:
        parts = {name: converter.field2property(fields[name]) for name in operation.json_parts}
        schema = {"type": "object", "required": ["file"], "properties": {"file": FILE, **parts}}
        form: dict[str, Any] = {"schema": schema}
        if parts:
            form["encoding"] = {name: {"contentType": JSON} for name in parts}
        raw = {"schema": FILE, "example": operation.example["file"]}
        doc["requestBody"] = {**body, "content": {"multipart/form-data": form, "text/csv": raw}}
    return doc


def _parameter(operation: Operation, name: str, converter: OpenAPIConverter) -> dict[str, Any]:
    field = operation.schema.load_fields[name]
    schema = converter.field2property(field)
    in_path = f"{{{name}}}" in route_pattern(operation.rule)
    parameter: dict[str, Any] = {
        "name": name,
        "in": "path" if in_path else "query",
        "required": in_path,
    }
    if description := schema.pop("description", None):
        parameter["description"] = description
    if isinstance(field, Array):
        parameter.update(style="form", explode=field.repeats)
    if name in operation.example:
        parameter["example"] = operation.example[name]
    return {**parameter, "schema": schema}


def _responses(
    operation: Operation, response_schemas: ResponseSchemas, client: FlaskClient
) -> dict[int, Any]:
    responses: dict[int, Any] = {200: _success(operation, response_schemas, client)}
    if operation.method == "GET":
        responses[304] = {"description": "`If-None-Match` has the response's `ETag`."}
    return responses | {status: f"Problem{status}" for status in _errors(operation)}


def _success(
    operation: Operation, response_schemas: ResponseSchemas, client: FlaskClient
) -> dict[str, Any]:
    """Describe the 200 response, with an example recorded from a real call."""
    fields: dict[str, Any] = dict(operation.example)
    path = re.sub(r"\{(\w+)\}", lambda name: fields.pop(name[1]), route_pattern(operation.rule))
    if operation.has_json_body:
        response = client.post(path, json=fields)
    else:
        file = fields.pop("file", None)
        response = client.open(path, method=operation.method, query_string=fields, data=file)
    if response.status_code != HTTPStatus.OK:
        raise RuntimeError(f"the example for {operation.rule} fails: {response.text}")

    content: dict[str, Any] = {}
    if response.is_json:
        return_type = get_type_hints(operation.function)["return"]
        content[JSON] = {"schema": response_schemas.of(return_type), "example": response.json}
        response_schemas.make_optional(return_type, operation.hidden_from_guests)
    for media_type in operation.media:
        if media_type == "image/png":
            content[media_type] = {"schema": {"type": "string", "format": "binary"}}
            continue
        content[media_type] = {"schema": {"type": "string"}}
        if media_type == response.mimetype:
            content[media_type]["example"] = _excerpt(response.text, path)
    success: dict[str, Any] = {"description": "OK", "content": content}
    headers = {
        "ETag": "For `If-None-Match`.",
        "Cache-Control": "`private` if the request had a key.",
        "Cache-Status": "`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211). Not for guests.",
        "X-Request-ID": "Identifies this request in the log.",
    }
    success["headers"] = {
        name: {"description": meaning, "schema": {"type": "string"}}
        for name, meaning in headers.items()
        if name in response.headers
    }
    return success


def _excerpt(text: str, path: str) -> str:
    """Return a picture's first lines, or the two lines of the metrics that never change."""
    keep = 2 if path == "/metrics" else 6 if path.endswith(".svg") else None
    return "".join(text.splitlines(keepends=True)[:keep])


def _errors(operation: Operation) -> list[int]:
    rule = operation.rule
    statuses = {405, 414, 422}
    if operation.method == "POST":
        statuses |= {400, 408, 413, 415}
    if "<" in rule:
        statuses.add(404)
    if rule != "/healthz":
        statuses.add(401)
    if rule.startswith("/v1"):
        statuses |= {429, 503}
    return sorted(statuses)


if __name__ == "__main__":
    SPEC.write_text(build_spec(), "utf-8")
