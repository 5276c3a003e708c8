from scripts.build_openapi import SPEC, build_spec
from tests.support import spec


def test_the_spec_is_not_stale():
    assert SPEC.read_text("utf-8") == build_spec(), "run `make openapi`"


def test_the_spec_is_served_as_it_is(client):
    assert client.get("/openapi.yaml").data == SPEC.read_bytes()
    assert client.get("/openapi.json").json == spec()


def test_every_operation_has_a_name_an_example_and_its_errors():
    operations = [each for path in spec()["paths"].values() for each in path.values()]
    assert len({each["operationId"] for each in operations}) == len(operations)
    for each in operations:
        content = each["responses"]["200"]["content"]
        assert "image/png" in content or any("example" in media for media in content.values())
        assert "422" in each["responses"]
