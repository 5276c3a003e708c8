import re

import pytest

from service.api import guests
from service.app import ROUTES
from tests.support import RACK, SEED, client_with, spec

OPEN = {
    *("listLexicons", "listLanguages", "checkWord", "checkWords", "valueWord", "valueWords"),
    *("listCards", "getStats", "drawBoxplot", "drawBoxplotPng", "readFrame", "replaySolitaire"),
    *("scoreFrame", "scoreHand", "scoreBowlingGame", "scoreQuiddlerGame", "scoreTable"),
    *("dealBoard", "setBoard"),
    *("drawAnyBoard", "drawAnyBoardPng"),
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


def test_a_guest_gets_no_figures_for_their_own_racks():
    """With one rack ten times, the figures would give that rack's best play."""
    client, body = client_with(**SETTINGS), {"racks": [RACK] * 10}
    full = client.post("/v1/bowling/boards", json=body, headers=KEY).json
    figures = {name for name in full if name.endswith(("total", "strikes", "spares"))}
    assert len(figures) == 6
    assert client.ask("/v1/bowling/boards", body) == {k: full[k] for k in full.keys() - figures}
    assert figures <= client.ask(f"/v1/bowling/deals/{SEED}").keys()


def test_a_guest_cannot_tell_that_a_seed_has_been_used():
    client = client_with(**SETTINGS)
    for path in (f"/v1/bowling/deals/{SEED}", "/v1/quiddler/stats?lexicon=common&max_cards=4"):
        assert client.get(path, headers=KEY).headers["Cache-Status"] == "wordlane; fwd=miss"
        assert "Cache-Status" not in client.get(path).headers
    # The guest's requests were not served from the key holder's entries, so were no quicker.
    assert "wordlane_cache_hits_total 0.0" in client.get("/metrics", headers=KEY).text


@pytest.mark.parametrize(
    ("path", "fields", "name"),
    [
        ("words", {}, "words"),
        ("quiddler/words", {}, "words"),
        ("bowling/frames/score", {"rack": RACK, "words": []}, "allow"),
        ("bowling/frames/read", {"rack": RACK, "text": "cat"}, "deny"),
        ("quiddler/solitaire/replay", {"seed": SEED}, "deny"),
    ],
)
def test_a_guests_lists_are_short(path, fields, name):
    client = client_with(**SETTINGS)
    client.ask(f"/v1/{path}", {**fields, name: ["cat"] * guests.MAX_LIST_ITEMS})
    too_long = {**fields, name: ["cat"] * (guests.MAX_LIST_ITEMS + 1)}
    (error,) = client.post(f"/v1/{path}", json=too_long).json["errors"]
    assert error == {
        "pointer": f"/{name}",
        "detail": "has 101 items; without an API key it may have 100",
    }
    assert client.post(f"/v1/{path}", json=too_long, headers=KEY).status_code == 200


def test_a_guests_list_in_the_query_is_short_too():
    answer = client_with(**SETTINGS).get(f"/v1/bowling/deals/{SEED}?deny={'ox,' * 101}")
    assert answer.json["errors"][0]["parameter"] == "deny"


def test_a_guests_body_is_small():
    client, body = client_with(**SETTINGS), b'{"words": []}'.ljust(guests.MAX_BODY_BYTES)
    assert client.post("/v1/words", data=body).status_code == 200
    refused = client.post("/v1/words", data=body + b" ").json
    assert refused["status"] == 413
    assert refused["detail"].endswith("32 KiB; send less at a time, or send an API key")
    assert client.post("/v1/words", data=body + b" ", headers=KEY).status_code == 200
