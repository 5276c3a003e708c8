"""Flask's and marshmallow's hooks work, and a handler is held to its schema."""

from typing import Literal

import pytest
from marshmallow import ValidationError, post_load, pre_load, validates, validates_schema

from schemas.bowling import BoardRequest, RackRequest
from schemas.quiddler import SolveHandRequest
from service import create_app
from service.api.routing import Operation, Routes
from tests.support import RACK, SEED
from wordlane.words.vocabulary import Vocabulary


@pytest.mark.parametrize(
    "path", [f"/v1/bowling/racks/{RACK}", f"/v1/bowling/deals/{SEED}/board.svg", "/", "/missing"]
)
def test_an_after_request_hook_sees_the_answer_and_changes_it(path):
    app, seen = create_app(), {}

    @app.after_request
    def hook(response):
        seen.update(response.headers, length=len(response.get_data()))
        response.set_data(b"changed")
        response.status_code = 203
        response.headers["Access-Control-Allow-Origin"] = "https://example.org"
        return response

    answer = app.test_client().get(path)
    assert (int(seen["Content-Length"]), seen["Content-Type"]) == (
        seen["length"],
        answer.content_type,
    )
    assert (answer.status_code, answer.data) == (203, b"changed")
    assert answer.headers.getlist("Content-Length") == ["7"]
    assert answer.headers.getlist("Access-Control-Allow-Origin") == ["https://example.org"]


def test_marshmallows_hooks_run():
    class Hooked(RackRequest):
        @pre_load
        def fill(self, data, **_):
            return {"rack": RACK, **data}

        @validates("min_length")
        def not_three(self, value, **_):
            if value == 3:
                raise ValidationError("three")

        @validates_schema
        def not_four(self, data, **_):
            if data["min_length"] == 4:
                raise ValidationError("four")

        @post_load
        def rack_alone(self, data, **_):
            return data["rack"]

    assert Hooked().load({}) == RACK
    assert Hooked().validate({"min_length": 3}) == {"min_length": ["three"]}
    assert Hooked().validate({"min_length": 4}) == {"_schema": ["four"]}


def misspelt(rak: str, vocabulary: Vocabulary): ...
def forgetful(vocabulary: Vocabulary): ...
def mistyped(rack: int, vocabulary: Vocabulary): ...
def hopeful(rack: str, vocabulary: Vocabulary, limit: int = 1): ...
def demanding(racks: list[str], seed: str, vocabulary: Vocabulary): ...
def narrow(
    cards: list[str], must_discard: bool, goal: Literal["points"], vocabulary: Vocabulary
): ...


@pytest.mark.parametrize(
    ("handler", "schema", "said"),
    [
        (misspelt, RackRequest, "rak is not a field"),
        (forgetful, RackRequest, "does not take rack"),
        (mistyped, RackRequest, "rack is .*int"),
        (hopeful, RackRequest, "limit is not a field"),
        (demanding, BoardRequest, "racks needs a default"),
        (narrow, SolveHandRequest, "goal is"),
    ],
)
def test_a_handler_that_disagrees_with_its_schema_is_not_registered(handler, schema, said):
    with pytest.raises(TypeError, match=said):
        Operation(Routes("trial", "", ""), "POST /trial", schema)(handler)
