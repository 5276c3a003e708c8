import re

import pytest

from service.app import ROUTES
from tests.support import SEED, client_with, spec

OPEN = {
    *("listLexicons", "checkWord", "checkWords", "valueWord", "valueWords"),
    *("scoreFrame", "scoreHand", "scoreBowlingGame", "scoreQuiddlerGame", "scoreTable"),
    *("dealBoard", "setBoard"),
    *("drawBoard", "drawBoardPng", "writeBoard", "drawAnyBoard", "drawAnyBoardPng"),
    *("writeAnyBoard", "drawSheet", "drawSheetPng", "writeSheet", "drawHand", "drawHandPng"),
}
SETTINGS = {"WORDLANE_API_KEYS": "one", "WORDLANE_OPEN_PLAY": "true"}
KEY = {"Authorization": "Bearer one"}


def passes_without_a_key(client, operation):
    """The request is empty or invalid, since only the check of the key matters."""
    path = re.sub("<.*?>", "!", operation.rule)
    return client.open(f"{path}?unknown=1", method=operation.method).status_code != 401


def test_exactly_what_the_spec_marks_needs_no_key():
    documented = [each for path in spec()["paths"].values() for each in path.values()]
    assert {each["operationId"] for each in documented if each.get("x-open-play")} == OPEN
    operations = [each for routes in ROUTES for each in routes.operations]
    for settings, expected in (SETTINGS, OPEN), ({"WORDLANE_API_KEYS": "one"}, set()):
        client = client_with(**settings)
        passing = {each.name for each in operations if passes_without_a_key(client, each)}
        names = {name.replace("_", "") for name in passing - {"get_health"}}
        assert names == set(map(str.lower, expected))


@pytest.mark.parametrize("body", [{"seed": SEED}, {"seed": SEED, "hide": [["snowflake"]]}])
def test_a_board_is_open_only_by_its_racks(body):
    client = client_with(**SETTINGS)
    refused = client.post("/v1/bowling/boards", json=body)
    assert (refused.status_code, "only with racks" in refused.json["detail"]) == (401, True)
    racks = client.post("/v1/bowling/boards", json=body, headers=KEY).json["racks"]
    assert client.ask("/v1/bowling/boards", {"racks": racks})["racks"] == racks


def test_a_wrong_key_is_still_refused_and_only_a_guests_answer_is_public():
    client = client_with(**SETTINGS)
    assert client.get("/v1/lexicons", headers={"Authorization": "Bearer two"}).status_code == 401
    answers = [client.get("/v1/lexicons", headers=headers) for headers in ({}, KEY)]
    assert [each.cache_control.public for each in answers] == [True, False]


def test_guests_are_limited_by_address():
    client = client_with(**SETTINGS, WORDLANE_RATE_LIMIT="1/hour", WORDLANE_TRUSTED_PROXIES="1")
    first, second = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))
    callers = [first, first, second, first | KEY]
    statuses = [client.get("/v1/lexicons", headers=each).status_code for each in callers]
    assert statuses == [200, 429, 200, 200]


def test_with_no_limit_set_guests_have_one_and_keys_have_none(monkeypatch):
    monkeypatch.setattr("service.api.guests.DEFAULT_RATE", "1/hour")
    client = client_with(**SETTINGS)
    statuses = [client.get("/v1/lexicons", headers=each).status_code for each in [{}, KEY] * 2]
    assert statuses == [200, 200, 429, 200]
