import json

import pytest

from tests.support import RACK, SEED
from wordlane.quiddler.cards import DECK

FRAME = {"rack": RACK, "words": ["cat"]}
HAND = {"cards": ["c", "a", "t"], "words": []}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_as_curl_and_windows_send_it(client, encoding):
    body = json.dumps(FRAME).encode(encoding)
    form = "application/x-www-form-urlencoded"
    answer = client.post("/v1/bowling/frames/score", data=body, content_type=form)
    assert list(answer.json.items())[:3] == [
        ("lexicon", "letterpress"),
        ("min_length", 2),
        ("rack", RACK),
    ]


@pytest.mark.parametrize(
    "path",
    [f"/v1/bowling/racks/{RACK}", f"/v1/bowling/board.svg?seed={SEED}", "/openapi.json", "/"],
)
def test_a_get_answers_if_none_match(client, path):
    first = client.get(path)
    again = client.get(path, headers={"If-None-Match": f'"other", W/{first.headers["ETag"]}'})
    assert (again.status_code, again.data) == (304, b"")
    assert client.get(path, headers={"If-None-Match": '"other"'}).data == first.data
    head = client.head(path)
    assert (head.data, head.content_length) == (b"", len(first.data))


@pytest.mark.parametrize(
    ("path", "parameter", "said"),
    [
        ("bowling/racks/jeggatcno", "rack", "has 9 tiles, needs 10; in a URL write a blank as _"),
        ("bowling/racks/jegg?tcnoo", "rack", "has 4 tiles"),
        ("bowling/racks/jeggatc___", "rack", "3 blanks"),
        ("bowling/racks/jeggatcnoж", "rack", "'ж'"),
        (f"bowling/racks/{RACK}?lexicon=x", "lexicon", "letterpress, common, web2"),
        (f"bowling/racks/{RACK}?minlength=3", "minlength", "min_length"),
        (f"bowling/racks/{RACK}?min_length=6", "min_length", "from 1 to 5"),
        (f"bowling/racks/{RACK}?min_length=2&min_length=3", "min_length", "twice"),
        (f"bowling/racks/{RACK}/words?limit=1_0", "limit", "'1_0'"),
        (f"bowling/racks/{RACK}/words?offset={'9' * 5000}", "offset", "whole number"),
        ("bowling/deals/ab%0A", "seed", "A-Z"),
        ("quiddler/words/cat?prefer=most", "prefer", "points, fewest_cards"),
        (f"words/{'a' * 65}", "word", "may have 64"),
        ("lexicons?page=2", "page", "not known"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_parameter_is_named(client, path, parameter, said):
    problem = client.get(f"/v1/{path}").json
    assert (problem["code"], problem["errors"][0]["parameter"]) == ("invalid_request", parameter)
    assert said in problem["detail"]


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("words", [], ""),
        ("words", {}, "/words"),
        ("words", {"words": "cat"}, "/words"),
        ("words", {"words": ["cat", None]}, "/words/1"),
        ("words", {"words": ["a"] * 10_001}, "/words"),
        ("words", {"words": [], "a/~b": 1}, "/a~1~0b"),
        ("bowling/games/score", {"frames": [FRAME, {"rack": "x", "words": []}]}, "/frames/1/rack"),
        ("bowling/games/score", {"frames": [FRAME] * 11}, "/frames"),
        ("bowling/games/score", {"frames": [{**FRAME, "words": ["go"] * 11}]}, "/frames/0/words"),
        ("bowling/frames/score", {**FRAME, "min_length": 1.9}, "/min_length"),
        ("bowling/frames/score", {**FRAME, "min_length": "2"}, "/min_length"),
        ("bowling/frames/score", {**FRAME, "min_length": True}, "/min_length"),
        ("bowling/games/solve", {}, ""),
        ("bowling/games/solve", {"seed": SEED, "racks": [RACK] * 10}, ""),
        ("bowling/games/solve", {"seed": SEED, "allow": "jog"}, "/allow"),
        ("quiddler/hands/score", {**HAND, "cards": ["a", "ch"]}, "/cards/1"),
        ("quiddler/hands/solve", {"cards": ["a"] * 11}, "/cards"),
        ("quiddler/hands/solve", {"cards": ["a"] * 2, "must_discard": True}, "/cards"),
        ("quiddler/hands/solve", {"cards": ["a"] * 3, "must_discard": 1}, "/must_discard"),
        ("quiddler/turns/advise", {"cards": ["z", "z", "a"], "top_discard": "z"}, ""),
        (
            "quiddler/turns/advise",
            {"cards": ["a"] * 3, "top_discard": "a", "seen": list(DECK.elements())[4:]},
            "",
        ),
        (
            "quiddler/games/score",
            {"players": ["A", "A"], "rounds": [{"hands": [HAND] * 2}]},
            "/players/1",
        ),
        (
            "quiddler/games/score",
            {"players": ["A", "B"], "rounds": [{"hands": [HAND]}]},
            "/rounds/0/hands",
        ),
        (
            "quiddler/games/score",
            {"players": ["A"], "rounds": [{"hands": [HAND]}] * 2},
            "/rounds/1/hands/0/cards",
        ),
    ],
)
def test_a_bad_field_is_pointed_at(client, path, body, pointer):
    problem = client.post(f"/v1/{path}", json=body).json
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)


def test_a_field_of_the_body_is_refused_in_the_query(client):
    problem = client.post("/v1/words?lexicon=web2", json={"words": []}).json
    assert problem["errors"][0]["parameter"] == "lexicon"


def test_pages_ignore_other_conditions(client):
    date = "Mon, 01 Jan 99999999999999999999 00:00:00 GMT"
    headers = {"If-Modified-Since": date, "If-Match": '"x"', "Range": "bytes=9999999-"}
    assert client.get("/", headers=headers).status_code == 200
    assert client.get("/static/..%2Fapp.py").status_code == 404


def test_wrong_paths_and_methods(client):
    assert client.get("/v1/bowling//racks").json["code"] == "not_found"
    answer = client.delete("/v1/words")
    assert (answer.json["code"], answer.headers["Allow"]) == (
        "method_not_allowed",
        "GET, HEAD, OPTIONS, POST",
    )


def test_an_error_that_names_fields_has_its_parts_for_a_front_end(client):
    (fault,) = client.post("/v1/bowling/games/solve", json={}).json["errors"]
    assert "".join(part["text"] for part in fault["parts"]) == fault["detail"]
    assert [part["text"] for part in fault["parts"] if part.get("field")] == ["racks", "seed"]
    (fault,) = client.get("/v1/bowling/racks/short").json["errors"]
    assert [part.get("hint") for part in fault["parts"]] == [None, "url"]
    assert "parts" not in client.get("/v1/bowling/deals/a b").json["errors"][0]


@pytest.mark.parametrize(
    ("accept", "media"),
    [
        ("text/csv; charset=utf-8", "text/csv"),
        ("application/json; charset=utf-8; q=0.2, text/csv;header=present;q=0.5", "text/csv"),
        ("text/csv; charset=utf-8; q=0.5, application/json; charset=utf-8", "application/json"),
        ("*/*", "application/json"),
    ],
)
def test_accept_may_have_parameters(client, accept, media):
    path = "/v1/bowling/entries/import?seed=2026-W52"
    file = b"name,1,2,3,4,5,6,7,8,9,10\nA,cognate jog,,,,,,,,,\n"
    assert client.post(path, data=file, headers={"Accept": accept}).mimetype == media
