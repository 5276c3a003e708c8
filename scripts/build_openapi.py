"""Write openapi.yaml from the routes and schemas, with each example recorded from a real call."""

import inspect
import io
import re
from contextlib import redirect_stderr
from http import HTTPStatus
from pathlib import Path
from typing import Any, get_type_hints

import yaml
from flask import Flask
from flask.testing import FlaskClient
from flask_smorest import Api, Blueprint

from schemas.common import Request
from schemas.fields import Array
from scripts.answer_schemas import AnswerSchemas
from service.api.answers import JSON
from service.api.bodies import MIB
from service.api.operation import Operation, Routes
from service.api.problems import KINDS, MEDIA_TYPE, Problem
from service.app import ROUTES, build_app
from service.settings import Settings
from wordlane import __version__

SPEC = Path(__file__).parent.parent / "openapi.yaml"
DESCRIPTION = """\
Judges, scores and solves two word games: ten-pin bowling with Scrabble tiles, and Quiddler.

A word that breaks a rule is a verdict inside a 200. A request that makes no sense is an error, as
`application/problem+json`. Requests are strict: unknown fields and wrong types are refused.
Answers may gain fields, and `reason` and `code` may gain values. A key is needed only where the
operator has set keys.
"""
ERRORS = {
    400: "The body is not JSON, is nested too deep, or is not text.",
    401: "Keys are set, and a wrong one was sent, or none where one is needed.",
    404: "No such path, as when a path parameter is empty.",
    405: "The path does not take this method; `Allow` says which it takes.",
    408: "The body stopped arriving for 30 seconds.",
    413: "The body is over the operation's limit.",
    414: "The URL is over 8,190 bytes.",
    415: "The body is a PDF or another document, or a workbook that is broken or encrypted.",
    422: "A field is bad or unknown, the lexicon is unknown, or a list is over its limit.",
    429: "Over the operator's rate limit; `Retry-After` says for how long.",
    503: "Too much costly work is waiting, or memory has run out; see `Retry-After`.",
}
FILE = {"type": "string", "format": "binary"}


def build_spec() -> str:
    app = Flask(__name__)
    app.config.update(API_TITLE="Wordlane", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    api = _Api(app)
    answers = AnswerSchemas()
    api.spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    for status, meaning in ERRORS.items():
        error = {"description": f"`{KINDS[status][0]}`: {meaning}"}
        api.spec.components.response(
            f"Problem{status}", {**error, "content": {MEDIA_TYPE: {"schema": answers.of(Problem)}}}
        )
    client = build_app(Settings()).test_client()
    with redirect_stderr(io.StringIO()):  # the examples' log lines
        for routes in ROUTES:
            api.register_blueprint(_described(routes, api, answers, client))

    spec = api.spec.to_dict()
    for path in spec["paths"].values():
        path.pop("parameters", None)  # each operation describes its own
    for request in _subclasses(Request):
        if schema := spec["components"]["schemas"].get(request.__name__):
            schema["additionalProperties"] = False
    # A move is both sent and answered. Its request's schema stands for both.
    schemas = answers.by_name | spec["components"]["schemas"]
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


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        """Our errors are problem+json, so smorest's own error schema is left out."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="|")
        if isinstance(data, list) and not any(isinstance(item, dict) for item in data):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        return super().represent_data(dict(data) if isinstance(data, dict) else data)


def _described(routes: Routes, api: Api, answers: AnswerSchemas, client: FlaskClient) -> Blueprint:
    blueprint = Blueprint(routes.name, __name__, description=routes.description)
    for operation in routes.operations:
        # The spec has no use for our path converters.
        rule = re.sub(r"<\w+:", "<", operation.rule)
        view = blueprint.doc(**_documentation(operation, rule, api, answers, client))(lambda: None)
        blueprint.route(rule, methods=[operation.method], endpoint=operation.name)(view)
    return blueprint


def _documentation(
    operation: Operation, rule: str, api: Api, answers: AnswerSchemas, client: FlaskClient
) -> dict[str, Any]:
    first, *others = operation.name.split("_")
    docstring = operation.summary or inspect.cleandoc(operation.function.__doc__ or "")
    summary, _, description = docstring.partition("\n\n")
    doc: dict[str, Any] = {
        "operationId": first + "".join(map(str.title, others)),
        "summary": summary.removesuffix("."),
    }
    if words := f"{description} {operation.remark} {_open_play(operation)}".split():
        doc["description"] = " ".join(words)
    if operation.open_play:
        doc["x-open-play"] = True

    limit = f"At most {operation.body_limit // MIB} MiB."
    if operation.has_json_body:
        content = {JSON: {"schema": operation.request, "example": operation.example}}
        doc["requestBody"] = {"required": True, "description": limit, "content": content}
    elif operation.schema.load_fields:
        doc["parameters"] = _parameters(operation, rule, api)
    if operation.upload:
        form = {"type": "object", "required": ["file"], "properties": {"file": FILE}}
        content = {
            "multipart/form-data": {"schema": form},
            "text/csv": {"schema": FILE, "example": operation.example["file"]},
        }
        doc["requestBody"] = {"required": True, "description": limit, "content": content}

    doc["responses"] = {200: _success(operation, rule, answers, client)}
    if operation.method == "GET":
        doc["responses"][304] = {"description": "`If-None-Match` has the answer's `ETag`."}
    doc["responses"].update({status: f"Problem{status}" for status in _errors(operation, rule)})
    return doc


def _open_play(operation: Operation) -> str:
    if isinstance(operation.open_play, str):
        return f"Under open play it needs no key, given `{operation.open_play}`."
    return "Under open play it needs no key." if operation.open_play else ""


def _parameters(operation: Operation, rule: str, api: Api) -> list[dict[str, Any]]:
    parameters = []
    for name, field in operation.schema.load_fields.items():
        schema = api.ma_plugin.converter.field2property(field)
        in_path = f"<{name}>" in rule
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
        parameters.append({**parameter, "schema": schema})
    return parameters


def _success(
    operation: Operation, rule: str, answers: AnswerSchemas, client: FlaskClient
) -> dict[str, Any]:
    fields: dict[str, Any] = dict(operation.example)
    path = re.sub(r"<(\w+)>", lambda name: fields.pop(name[1]), rule)
    if operation.has_json_body:
        answer = client.post(path, json=fields)
    else:
        file = fields.pop("file", None)
        answer = client.open(path, method=operation.method, query_string=fields, data=file)
    if answer.status_code != HTTPStatus.OK:
        raise RuntimeError(f"the example for {rule} fails: {answer.text}")

    content: dict[str, Any] = {}
    if answer.is_json:
        returned = get_type_hints(operation.function)["return"]
        content[JSON] = {"schema": answers.of(returned), "example": answer.json}
    for media_type in operation.media:
        if media_type == "image/png":
            content[media_type] = {"schema": {"type": "string", "format": "binary"}}
            continue
        content[media_type] = {"schema": {"type": "string"}}
        if media_type == answer.mimetype:
            content[media_type]["example"] = _opening(answer.text, path)
    success: dict[str, Any] = {"description": "OK", "content": content}
    headers = {
        "ETag": "For `If-None-Match`.",
        "Cache-Control": "`private` when it was given to a key.",
        "Cache-Status": "`wordlane; hit` or `wordlane; fwd=miss` (RFC 9211).",
        "X-Request-ID": "Names this request in the log.",
    }
    success["headers"] = {
        name: {"description": meaning, "schema": {"type": "string"}}
        for name, meaning in headers.items()
        if name in answer.headers
    }
    return success


def _opening(text: str, path: str) -> str:
    """A picture's first lines, or the two lines of the metrics that never change."""
    keep = 2 if path == "/metrics" else 6 if path.endswith(".svg") else None
    return "".join(text.splitlines(keepends=True)[:keep])


def _errors(operation: Operation, rule: str) -> list[int]:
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
