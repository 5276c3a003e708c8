"""Saving memory on a large batch does not change its answer."""

import json
import re

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schemas import long_array
from service.api.responses import JSON, Document
from tests.entries.sheets import IMPORT, ROWS, sheet
from tests.support import SEED
from wordlane.competition.packed import LOOSE_ITEMS
from wordlane.support.errors import NotTextError

TEXT = st.text('a[]{},:"\\é ', max_size=5) | st.just("entries")
VALUES = st.recursive(
    st.none() | st.integers(0, 9) | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
)


def in_stretches(body):
    found = long_array.parse_around(body, "entries", 100, block_bytes=7, items_in_stretch=2)
    if isinstance(found, dict) and isinstance(found.get("entries"), long_array.LongArray):
        found["entries"] = list(found["entries"])
    return found


@pytest.mark.slow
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


def remarked_sheet(count):
    """Games with a rejection and a note in each frame, and then one with neither. All tie."""
    frames = ROWS[1][1:]
    game = "\n".join(f"{n}. {words} qq (a remark)" for n, words in enumerate(frames, 1))
    games = [*[game] * count, "; ".join(frames)]
    return sheet([["Name", "Game"], *([f"Entrant {n}", each] for n, each in enumerate(games))])


def written_results(answer):
    """Each result as it was written, without the row, name and text that are its own."""
    if answer.is_json:
        board = orjson.loads(answer.data)
        assert answer.data == orjson.dumps(board) + b"\n"
        return [
            orjson.dumps({k: v for k, v in each.items() if k not in ("row", "id", "text")}).decode()
            for each in board["results"]
        ]
    # A table's row starts with its rank.
    lines = [line for line in answer.text.splitlines() if line.startswith(("1,", "| 1 |"))]
    return [re.sub(r"Entrant \d+", "", line) for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize("format", ["json", "csv", "markdown"])
def test_packed_rejections_notes_and_pieces_are_written_alike(client, format):
    notes_in_game = 10
    count = LOOSE_ITEMS // notes_in_game + 100
    loose = client.post(f"{IMPORT}&format={format}", data=remarked_sheet(2))
    remarked, _, plain = written_results(loose)
    assert remarked.count("remark") == notes_in_game
    packed = client.post(f"{IMPORT}&format={format}", data=remarked_sheet(count))
    assert written_results(packed) == [*[remarked] * count, plain]
    assert packed.content_length == len(packed.data)


def test_a_long_answer_is_kept_compressed_and_sent_whole():
    pieces = [bytes([number]) * 2**20 for number in range(20)]
    document = Document(pieces, JSON)
    assert list(document) == pieces
    assert document.size_in_memory < document.length == 20 * 2**20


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
