"""Flask's and marshmallow's hooks work."""

import pytest
from marshmallow import ValidationError, post_load, pre_load, validates, validates_schema

from schemas.bowling import RackRequest
from service import create_app
from tests.support import RACK, SEED


@pytest.mark.parametrize(
    "path", [f"/v1/bowling/racks/{RACK}", f"/v1/bowling/board.svg?seed={SEED}", "/", "/missing"]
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
