"""With no options, an import's answer holds no address and no offensive word."""

import pytest

from tests.entries.sheets import IMPORT, ROWS, A, B, C, chat, codes, numbered, sheet, totals

ADDRESSES = [f"{name}@example.org" for name in ("sam.a", "sam.b", "kit")]
PUPILS = [ROWS[0], ["Sam", *A], ["Sam", *B], ["Kit", *C]]


@pytest.mark.parametrize("duplicates", ["all", "first", "last", "best"])
def test_two_pupils_with_one_name_are_both_ranked(default_client, duplicates):
    answer = default_client.post(
        f"{IMPORT}&duplicates={duplicates}", data=sheet(PUPILS, Email=ADDRESSES)
    )
    assert totals(answer.json) == {"Sam (040)": 125, "Sam (123)": 115, "Kit": 109}
    assert (codes(answer.json), "example.org" in answer.text) == (["shared_name"], False)


def test_a_pupil_keeps_one_number_whichever_namesakes_enter(default_client):
    addresses = ["sam.b@example.org", "sam.c@example.org", "kit@example.org"]
    assert totals(default_client.ask(IMPORT, sheet(PUPILS, Email=addresses)))["Sam (123)"] == 125


def test_an_address_is_never_offered_as_a_remedy(default_client):
    board = default_client.ask(IMPORT, sheet([row[1:] for row in ROWS], Email=ADDRESSES))
    assert [each["remedy"] for each in board["warnings"]] == [{"format": "entries"}]


def test_an_address_given_as_a_name_is_cut_short(default_client):
    board = default_client.ask(IMPORT, sheet([row[1:] for row in ROWS], Name=ADDRESSES))
    assert list(totals(board)) == ["sam.a", "sam.b", "kit"]


@pytest.mark.parametrize("format", ["json", "csv", "markdown", "entries"])
def test_offensive_words_are_masked_wherever_the_file_has_them(default_client, format):
    rows = [*ROWS, ["Shit Head", *A], ["Onlooker", "oh what a shit one"]]
    file = sheet(rows, Shit_list=["shit"] * 5)
    answer = default_client.post(f"{IMPORT}&keep_columns=A&format={format}", data=file)
    assert (answer.status_code, "shit" in answer.text.lower()) == (200, False)


def test_a_masked_header_still_works_as_an_override(default_client):
    file = sheet(Shit_list=["x", "y", "z"])
    header = default_client.ask(IMPORT, file)["headers"][0]
    assert list(totals(default_client.ask(f"{IMPORT}&id_column={header}", file))) == ["x", "y", "z"]


def test_a_real_name_is_not_masked(default_client):
    board = default_client.ask(IMPORT, chat(("Dick Dyke", numbered(A)), ("Kit", numbered(B))))
    assert list(totals(board)) == ["Dick Dyke", "Kit"]


def test_namesakes_in_two_classes_are_kept_apart_however_little_they_played(default_client):
    file = sheet([ROWS[0], ["Sam", "cognate jog"], ["Sam", "cat go"]], Class=["5B", "6A"])
    assert totals(default_client.ask(IMPORT, file)) == {"Sam (5B)": 10, "Sam (6A)": 5}
