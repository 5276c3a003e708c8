"""Expected values, outside programs, and a client that holds every answer to the spec."""

import json
import os
import re
import shutil
import time
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from flask.testing import FlaskClient

from service.app import build_app
from service.settings import Settings
from tests.processes import ROOT

DATA = Path(__file__).parent / "data"
SEED = "2026-W52"
RACK = "jeggatcnoo"
# The seconds for which a caller may stall the `impatient` server.
SHORT_STALL = 3
FRAME_HEADERS = [f"Frame {number}" for number in range(1, 11)]


def cases(name):
    return pytest.mark.parametrize("case", json.loads((DATA / f"cases/{name}.json").read_text()))


def program(name, package=None):
    """A program's path. Without it the test is skipped, or in CI it fails."""
    if found := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return found
    hint = f"needs {name}: apt-get install {package or name}"
    return pytest.fail(hint) if os.environ.get("CI") == "true" else pytest.skip(hint)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)


@cache
def spec():
    return yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))


@cache
def _validator(reference):
    # Closed here, so that a field the spec leaves out is caught too.
    schemas = spec()["components"]["schemas"]
    closed = {name: {**schema, "additionalProperties": False} for name, schema in schemas.items()}
    return jsonschema_rs.validator_for({"$ref": reference, "components": {"schemas": closed}})


def _check_against_spec(answer):
    method, path = answer.request.method.lower(), answer.request.path
    if answer.status_code >= 400 and method != "head":
        assert answer.content_type == "application/problem+json"
        assert answer.json["status"] == answer.status_code < 500
        assert len(answer.data) < 20_000
        _validator("#/components/schemas/Problem").validate(answer.json)
    for template, operations in spec()["paths"].items():
        if method in operations and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            documented = operations[method]["responses"][str(answer.status_code)]
            if answer.status_code == 200:
                schema = documented["content"][answer.mimetype]["schema"]
                if answer.is_json:
                    _validator(schema["$ref"]).validate(answer.json)


class CheckedClient(FlaskClient):
    def open(self, *args, **kwargs):
        answer = super().open(
            *args, buffered=True, **{k: v for k, v in kwargs.items() if k != "buffered"}
        )
        _check_against_spec(answer)
        return answer

    def ask(self, path, body=None, **query):
        """The JSON of a GET, or with a body of a POST, which must succeed."""
        if body is None:
            answer = self.get(path, query_string=query or None)
        else:
            sent = {"json": body} if isinstance(body, dict) else {"data": body}
            answer = self.post(path, query_string=query or None, **sent)
        assert answer.status_code == 200, answer.text
        return answer.json


def send(client, operation, fields):
    """Call an operation, putting each field in the path, the query or the body as it requires."""
    fields = dict(fields)
    path = re.sub(r"<(?:\w+:)?(\w+)>", lambda part: fields.pop(part[1]), operation.rule)
    if operation.has_json_body:
        return client.post(path, json=fields)
    file = fields.pop("file", None)
    return client.open(path, method=operation.method, query_string=fields, data=file)


def client_with(**environment):
    app = build_app(Settings.from_environment(environment))
    app.test_client_class = CheckedClient
    return app.test_client()
