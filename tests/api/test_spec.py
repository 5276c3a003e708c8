import re

import pytest

from scripts.build_openapi import CORE_OPERATIONS, SPEC, build_spec
from tests.support import spec

OPERATIONS = {
    each["operationId"]: each for path in spec()["paths"].values() for each in path.values()
}


def own_description(operation):
    """The description without the generator's note about open play."""
    return operation["description"].partition("Under open play it needs no key")[0].strip()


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


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_operation_has_its_own_description_that_can_stand_alone(name):
    """Tool generators show the description without the summary."""
    description = own_description(OPERATIONS[name])
    assert len(description.split()) >= 20
    assert len(re.findall(r"[.?](?: |$)", description)) >= 2
    assert not re.match(r"(It|Its|They|Their|This|That)\b", description)
    assert not re.search(r"\b(check|draw|find|get|list|score|solve)_[a-z_]+\b", description)
    assert [own_description(each) for each in OPERATIONS.values()].count(description) == 1


def test_the_core_operations_are_marked():
    assert {name for name, each in OPERATIONS.items() if each.get("x-core")} == CORE_OPERATIONS


def test_the_imports_list_every_kind_of_workbook():
    for name in ("importBowlingEntries", "importQuiddlerEntries"):
        assert {"xls", "xlsx", "ods"} <= set(re.findall(r"\w+", OPERATIONS[name]["description"]))
