"""A program written against release 1.1's spec keeps working, except for the listed breaks."""

import gzip
import json
import re

import pytest

from tests.support import DATA, spec

RELEASED = json.loads(gzip.decompress((DATA / "released-openapi.json.gz").read_bytes()))
# The changelog's other breaks are changes of behaviour or of defaults that the spec does not state.
REMOVED_PATHS = {f"/v1/bowling/deals/{{seed}}/board.{ending}" for ending in ("svg", "png", "txt")}
FIGURES = {"best_total", "strikes", "spares"}
FIGURES |= {"everyday_total", "everyday_strikes", "everyday_spares"}
NOW_OPTIONAL = {"BowlingBoard": FIGURES}  # guests do not get them
OPERATIONS = [
    (path, method)
    for path, methods in RELEASED["paths"].items()
    for method in methods
    if path not in REMOVED_PATHS
]
LIMITS = {"minimum": -1, "minItems": -1, "maximum": 1, "maxItems": 1, "maxLength": 1}


def assert_kept(old, new, sent):
    """`sent` is true for a value in a request, and false for one in a response."""
    for name in ("$ref", "type", "default", "pattern", "anyOf"):
        assert name not in old or new.get(name) == old[name], name
    for name, direction in LIMITS.items():
        assert not sent or name not in new or direction * (new[name] - old.get(name, 0)) >= 0, name
    if "enum" in old or (sent and "enum" in new):
        assert set(old["enum"]) <= set(new["enum"])
    was, now = set(old.get("required", ())), set(new.get("required", ()))
    assert now <= was if sent else now >= was
    if "items" in old:
        assert_kept(old["items"], new["items"], sent)
    for name, inner in old.get("properties", {}).items():
        assert_kept(inner, new["properties"][name], sent)


def test_only_the_listed_paths_are_removed():
    assert RELEASED["paths"].keys() - spec()["paths"].keys() == REMOVED_PATHS


# No operation used `PaginationMetadata`. The old generator added it to every spec.
@pytest.mark.parametrize(
    "name", sorted(RELEASED["components"]["schemas"].keys() - {"PaginationMetadata"})
)
def test_each_schema_keeps_its_name_and_its_fields(name):
    old, new = (each["components"]["schemas"][name] for each in (RELEASED, spec()))
    if name in NOW_OPTIONAL:
        assert set(old["required"]) - set(new["required"]) == NOW_OPTIONAL[name]
        old = {**old, "required": set(old["required"]) - NOW_OPTIONAL[name]}
    assert_kept(old, new, "additionalProperties" in old)


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_each_operation_keeps_its_name_parameters_and_answers(path, method):
    old, new = RELEASED["paths"][path][method], spec()["paths"][path][method]
    assert (new["operationId"], new["tags"]) == (old["operationId"], old["tags"])
    parameters = {each["name"]: each for each in new.get("parameters", ())}
    for was in old.get("parameters", ()):
        now = parameters.pop(was["name"])
        assert [now.get(key) for key in ("in", "explode")] == [
            was.get(k) for k in ("in", "explode")
        ]
        assert_kept(was["schema"], now["schema"], sent=True)
    assert not any(each["required"] for each in parameters.values())
    assert new.get("x-open-play", False) >= old.get("x-open-play", False)
    for media, was in old.get("requestBody", {}).get("content", {}).items():
        assert new["requestBody"]["content"][media]["schema"].get("$ref") == was["schema"].get(
            "$ref"
        )
    assert new["responses"].keys() >= old["responses"].keys()
    for media, was in old["responses"]["200"]["content"].items():
        assert_kept(was["schema"], new["responses"]["200"]["content"][media]["schema"], sent=False)


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_each_released_example_is_still_answered(client, path, method):
    old = RELEASED["paths"][path][method]
    query = {p["name"]: p["example"] for p in old.get("parameters", ()) if "example" in p}
    path = re.sub(r"\{(\w+)\}", lambda name: query.pop(name[1]), path)
    content = old.get("requestBody", {}).get("content", {}).values()
    body = next((media["example"] for media in content if "example" in media), None)
    data = json.dumps(body) if isinstance(body, dict) else body
    answer = client.open(path, method=method, query_string=query, data=data)
    assert answer.status_code == 200
    if answer.is_json:
        was = old["responses"]["200"]["content"]["application/json"]["example"]
        numbers = {name: value for name, value in was.items() if isinstance(value, int)}
        assert answer.json.keys() >= was.keys()
        assert {name: answer.json[name] for name in numbers} == numbers
