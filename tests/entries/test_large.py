"""What keeps a large batch small in memory changes none of its answer."""

import json

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schemas import long_array
from service.api import answers
from tests.entries.sheets import IMPORT, ROWS, sheet
from tests.support import SEED
from wordlane.competition import leaderboard
from wordlane.errors import NotTextError
from wordlane.reading import weights
from wordlane.reading.entries import gathering

TEXT = st.text('a[]{},:"\\é ', max_size=5) | st.just("entries")
VALUES = st.recursive(
    st.none() | st.integers(0, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
)


def in_stretches(body):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_array, "_BLOCK", 7)
        patch.setattr(long_array, "_ITEMS_IN_STRETCH", 2)
        found = long_array.parse_around(body, "entries", 100)
        if isinstance(found, dict) and isinstance(found.get("entries"), long_array.LongArray):
            found["entries"] = list(found["entries"])
    return found


@settings(max_examples=300)
@given(
    VALUES, st.lists(VALUES, max_size=6), VALUES, st.sampled_from([None, 1]), st.integers(0, 400)
)
def test_parsing_in_stretches_equals_parsing_at_once(before, entries, after, indent, slip):
    body = json.dumps({"a": before, "entries": entries, "z": after}, indent=indent).encode()
    assert in_stretches(body) == orjson.loads(body)
    broken = body[: slip % len(body)] + body[slip % len(body) + 1 :]
    try:
        expected = orjson.loads(broken)
    except ValueError:
        with pytest.raises(NotTextError):
            in_stretches(broken)
    else:
        assert in_stretches(broken) == expected


def test_an_entry_of_any_size_fails_alone(client):
    entries = [{"id": "a", "frames": [["a"] * 500_000]}, {"id": "b", "frames": [["cat"]]}]
    board = client.ask("/v1/bowling/entries/score", {"entries": entries, "seed": SEED})
    assert [result["total"] for result in board["results"]] == [None, 3]


@pytest.mark.parametrize("format", ["json", "csv", "markdown"])
def test_packed_rejections_notes_and_pieces_are_written_alike(client, monkeypatch, format):
    game = "\n".join(f"{n}. {words} qq (a remark)" for n, words in enumerate(ROWS[1][1:], 1))
    file = sheet(
        [
            ["Name", "Game"],
            ["A", "; ".join(ROWS[1][1:])],
            ["B", "; ".join(ROWS[2][1:])],
            ["C", game],
        ]
    )
    loose = client.post(f"{IMPORT}&format={format}", data=file)
    monkeypatch.setattr(leaderboard, "LOOSE_ITEMS", 0)
    monkeypatch.setattr(gathering, "LOOSE_ITEMS", 0)
    monkeypatch.setattr(answers, "_LOOSE_BYTES", 100)
    monkeypatch.setattr(answers, "_ITEMS_IN_PIECE", 2)
    packed = client.post(f"{IMPORT}&format={format}", data=file)
    assert (packed.data, packed.content_length) == (loose.data, len(loose.data))
    assert loose.text.count("remark") == 10


@pytest.mark.parametrize(
    ("accept", "query", "media_type"),
    [
        ("text/csv", "", "text/csv"),
        ("text/markdown, */*;q=0.1", "", "text/markdown"),
        ("text/csv", "&format=json", "application/json"),
        ("application/json, text/plain, */*", "", "application/json"),
        ("image/png", "", "application/json"),
    ],
)
def test_accept_stands_for_format(client, accept, query, media_type):
    assert (
        client.post(IMPORT + query, data=sheet(), headers={"Accept": accept}).mimetype == media_type
    )


def test_the_search_for_frames_is_bounded_and_the_rest_fail_alone(client, monkeypatch):
    monkeypatch.setattr(weights, "MOST_PLACED", 3_000)
    rows = [[f"Entrant {n}", ", ".join(ROWS[1][1 + (n >= 200) :])] for n in range(600)]
    board = client.ask(IMPORT, sheet([["Name", "Game"], *rows, ["Last", ", ".join(ROWS[1][1:])]]))
    assert [board["results"][n]["status"] for n in (200, 599, 600)] == [
        "scored",
        "failed",
        "scored",
    ]
