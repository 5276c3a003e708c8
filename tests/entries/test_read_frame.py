import pytest

from tests.entries.sheets import A
from tests.support import SEED

READ = "/v1/bowling/frames/read"


def test_it_answers_as_scoring_does_with_notes(client):
    read = client.ask(READ, {"rack": "ri_aorbvwl", "text": "ARRIV_L and bow = 10 pins"})
    assert [note["code"] for note in read.pop("notes")] == ["blank_filled"]
    assert read == client.ask(
        "/v1/bowling/frames/score", {"rack": "ri_aorbvwl", "words": ["arrival", "bow"]}
    )


@pytest.mark.parametrize(
    ("text", "notes"), [("arriv_l, r_valry", 1), ("arr__al", 0), ("__________", 0), ("", 0)]
)
def test_it_fills_no_more_gaps_than_the_rack_has_blanks(client, text, notes):
    read = client.ask(READ, {"rack": "ri_aorbvwl", "text": text})
    assert (len(read["notes"]), read["words"]) == (notes, ["arrival"] * notes)


def test_a_word_with_a_gap_is_played_even_if_it_lists_the_rack_in_order(client):
    read = client.ask(READ, {"rack": "basketbal_", "text": "basketbal_"})
    assert read["words"] == ["basketball"]


@pytest.mark.parametrize(
    ("format", "start"), [("csv", "\ufeffrank,id,total"), ("markdown", "| Rank |")]
)
def test_entries_sent_as_json_can_come_back_as_a_table(client, format, start):
    entries = [{"id": "A", "frames": [frame.split() for frame in A]}]
    body = {"seed": SEED, "entries": entries, "format": format}
    answer = client.post("/v1/bowling/entries/score", json=body)
    assert (answer.mimetype, answer.text.startswith(start)) == (f"text/{format}", True)
