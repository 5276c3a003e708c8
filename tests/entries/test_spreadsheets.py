import csv
import io
import itertools
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlane
from tests.entries.sheets import A
from tests.support import DATA, FRAME_HEADERS, SEED
from wordlane.support.errors import InputError, NotPlainTextError, NotTextError

IMPORT = f"/v1/bowling/entries/import?seed={SEED}"
QUIDDLER = "/v1/quiddler/entries/import?cards=qu,i,z,th,e"
SAMPLES = sorted(path for path in (DATA / "entries").iterdir() if path.suffix in (".csv", ".txt"))
CLEAN = (DATA / "entries/clean.csv").read_text("utf-8")
EXPECTED = json.loads((DATA / "entries/expected.json").read_text("utf-8"))["results"]
FRAMES = ",".join(FRAME_HEADERS)
PLAYED = "cognate jog" + "," * 9  # ten cells, for 10 points


def summary(board):
    return [{name: result[name] for name in EXPECTED[0]} for result in board["results"]]


def rewritten(change=lambda row: row, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(map(change, csv.reader(io.StringIO(CLEAN))))
    return file.getvalue()


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_the_samples_raw_and_in_a_form(client, path):
    board = client.ask(IMPORT, path.read_bytes())
    assert summary(board) == EXPECTED
    assert client.post(IMPORT, data={"file": (io.BytesIO(path.read_bytes()), "a")}).json == board


@pytest.mark.parametrize(
    "file",
    [
        "sep=;\r\n" + rewritten(delimiter=";"),
        "sep=|\n" + rewritten(delimiter="|"),
        rewritten(lineterminator="\r").encode("cp1252"),
        rewritten(lineterminator="\r\r\n"),
        ("\ufeff" + rewritten(delimiter="\t", quoting=csv.QUOTE_ALL)).encode("utf-16-be"),
        rewritten(lambda row: row[::-1], delimiter=";", quoting=csv.QUOTE_ALL),
        rewritten(lambda row: ["", *row, "", ""]),
        rewritten(lambda row: [row[0], *(cell.replace(" ", "\n") for cell in row[1:])]),
        CLEAN.replace(",\n", "\n").rstrip(),
        CLEAN.replace(',"', ', "').replace(",c", ", c") + "\x1a",
        "Frame 1 to Frame 10, by name\n" + "\n" * 30 + ",,\n" + CLEAN + ",,,,\n" * 1000,
        CLEAN.replace("Entrant D", "\ufeff" + CLEAN.partition("\n")[0] + "\nEntrant D"),
        CLEAN.replace("score\n", "score\n," + "Word 1," * 10 + "\n"),
        CLEAN.replace("Entrant F", '"Entrant" F'),
        "```\n" + CLEAN + "Total" + "," * 11 + "493\n" + "," * 11 + "(points)\n```\n",
        # These Windows-1252 bytes happen to be valid UTF-8 too.
        ("Résultats\n" + CLEAN.replace("cognate jog", "COGNATÉ–JOG")).encode("cp1252"),
    ],
    ids=itertools.count(),
)
def test_other_ways_to_save_the_same_sheet(client, file):
    assert summary(client.ask(IMPORT, file)) == EXPECTED


def test_rows_are_numbered_as_in_the_spreadsheet(client):
    file = f'Bowling for week 3\n\n{FRAMES}\n"cat\ngo"\n\ncat\n'
    board = client.ask(IMPORT, file)
    assert [(result["row"], result["id"]) for result in board["results"]] == [(4, "4"), (6, "6")]
    assert board["columns"] == {"id": None, "claimed": None, "words": FRAME_HEADERS}


@pytest.mark.parametrize(
    ("headers", "cells", "name", "claimed"),
    [
        ("Surname,First name", "B,A", "A B", None),
        ("Name,Surname", "A,B", "A B", None),
        ("Name and surname,ID", "A B,7", "A B", None),
        ("ID,Name,Email", "7,,a@example.org", "7", None),
        ("Player e-mail", "a@example.org", "2", None),
        ("Name or email", "A", "A", None),
        ("Username,Your name", "a@example.org,A", "A", None),
        ("Name (as on the leaderboard),Score,Your total", "A,0 / 0,10", "A", 10),
        ("Name,Name [Score],Frame 1 [Feedback],Total (points)", "A,1 / 1,well done,10", "A", 10),
        ("Name,Frame 1 score,Frame 1 tiles,F1 feedback,Total", "A,10,jeggatcnoo,good,", "A", None),
    ],
)
def test_finding_the_columns(client, headers, cells, name, claimed):
    (result,) = client.ask(IMPORT, f"{headers},{FRAMES}\n{cells},{PLAYED}")["results"]
    assert (result["id"], result["claimed"]) == (name, claimed)
    assert (result["total"], result["rejected"]) == (10, [])


def test_two_rows_of_merged_headers(client):
    upper = "," + ",,".join(FRAME_HEADERS)
    file = f"{upper}\nName,{'Word 1,Word 2,' * 10}Total\nA,cognate,jog{',' * 19}10"
    assert summary(client.ask(IMPORT, file)) == [
        {"id": "A", "total": 10, "rank": 1, "claim_correct": True}
    ]


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("Name,Words\nA,quiz\nPlayer 2,the\nMax,zit", ["A", "Player 2", "Max"]),
        ("Word game: enter your name, words and score\nName,Words\nA,quiz", ["A"]),
        ("Word puzzle, player results, week 3\nName\tWords\nA\tquiz", ["A"]),
    ],
)
def test_neither_a_title_nor_an_entry_is_taken_for_the_header(client, file, names):
    assert [result["id"] for result in client.ask(QUIDDLER, file)["results"]] == names


def test_a_title_does_not_stand_in_for_a_missing_word_column(client):
    problem = client.post(QUIDDLER, data="Word game week 3\nName,Age\nA,12").json
    assert re.search("no column holds words.* 'Name' and 'Age'", problem["detail"])


def test_overrides(client):
    file = f"Name,Team name,Email,Score,Total,{FRAMES}\nA,B,a@example.org,1,2,{PLAYED}"
    board = client.ask(f"{IMPORT}&id_column=email&claimed_column=Total", file)
    assert (board["results"][0]["id"], board["results"][0]["claimed"]) == ("a@example.org", 2)
    assert board["columns"]["id"] == "Email"


@pytest.mark.parametrize(
    ("file", "query", "used"),
    [
        ("Name,Words,Longest word,Word count\nA,qu-i-z the,quiz,2", "", ["Words"]),
        ("Name;Word 1;Word 2\nA;quiz;the", "", ["Word 1", "Word 2"]),
        ("Column1,Column2\nA,quiz the", "&word_columns=Column2", ["Column2"]),
        ("Name,Your words\nA,quiz,the", "", ["Your words"]),
        ("Name,Words,Unnamed: 2\nA,quiz,the", "", ["Words"]),
        ("Week 52\nYour words\nquiz the", "", ["Your words"]),
        ('Name,"A, b",C,Words\nA,quiz,the,zit', "&word_columns=A, b&word_columns=C", ["A, b", "C"]),
    ],
)
def test_quiddler_word_columns(client, file, query, used):
    board = client.ask(QUIDDLER + query, file)
    assert ([r["total"] for r in board["results"]], board["columns"]["words"]) == ([36], used)


@pytest.mark.parametrize("header", [f"Name,{FRAMES},Score", f"Name,{FRAMES},Notes"])
def test_a_row_split_by_an_unquoted_separator_fails_alone(client, header):
    game = ",".join(A)
    file = f"{header}\nA,{game},125\nB, C,{game},125\nD,{PLAYED},10"
    good, split, _ = client.ask(IMPORT, file)["results"]
    assert (good["total"], split["status"]) == (125, "failed")
    assert "quotation marks" in split["error"]["detail"]


@pytest.mark.parametrize(
    ("file", "query", "status", "said"),
    [
        ("", "", 422, "empty"),
        (f"Name,{FRAMES}\n,,\n", "", 422, "no entries"),
        (rewritten(lambda row: row[:7] + row[8:]), "", 422, "frame 7; .* 'Frame 8'"),
        (rewritten(lambda row: row[:10] + row[11:]), "", 422, "frame 10; .*frame_columns"),
        (CLEAN, "&id_column=Who", 422, "no column is headed 'Who'"),
        (CLEAN.replace("Entrant A", '"Entrant A'), "", 422, "row 2 opens a quotation mark"),
        (CLEAN.replace("Entrant F", '"Entrant F'), "", 422, "row 7 opens a quotation mark"),
        pytest.param(
            f"{FRAMES}\n" + "go\n" * 50_001,
            "",
            422,
            "more than 50,000 entries",
            marks=pytest.mark.slow,
        ),
        ("," * 2_000_000 + "x", "", 422, "100,000 characters"),
        (b"PK\x03\x04....", "", 415, "save it as CSV"),
        (b"\xd0\xcf\x11\xe0....", "", 415, "save it as CSV"),
        (b"%PDF-1.7", "", 415, "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", 400, "not text"),
        (CLEAN.encode("utf-16")[:-1], "", 400, "not text"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_refusal_names_the_cause(client, file, query, status, said):
    answer = client.post(IMPORT + query, data=file)
    assert answer.status_code == status
    assert re.search(said, answer.json["detail"])


def test_a_form_without_just_the_file_is_refused(client):
    answer = client.post(IMPORT, data={"seed": SEED, "file": (io.BytesIO(CLEAN.encode()), "a")})
    assert (answer.status_code, "'seed'" in answer.json["detail"]) == (422, True)
    assert client.post(IMPORT, data=CLEAN, content_type="multipart/form-data").status_code == 400


FRAGMENTS = [
    b",",
    b";",
    b"\t",
    b'"',
    b"\n",
    b"\r",
    b"(",
    b")",
    b"\xff\xfe",
    b"sep=",
    b"words",
    b"name",
]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(FRAGMENTS[:3] + FRAGMENTS[6:8] + FRAGMENTS[10:]), max_size=30))
def test_noise_under_the_table_changes_no_total(client, noise):
    board = client.ask(IMPORT, CLEAN.encode() + b"\n" + b"".join(noise))
    assert summary(board)[: len(EXPECTED)] == EXPECTED


@pytest.mark.slow
@settings(max_examples=400)
@given(
    st.sampled_from([b"", CLEAN.encode(), b"name,words,score\n"]),
    st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=6), max_size=30),
    st.integers(0, 400),
)
def test_any_bytes_get_the_same_answer_over_http_as_from_the_library(client, file, noise, place):
    data = file[:place] + b"".join(noise) + file[place:]
    answer = client.post(IMPORT, data=data)
    try:
        board = wordlane.import_bowling_entries(
            data, seed=SEED, lexicon="letterpress", family_safe=False
        )
    except InputError as error:
        status = {NotTextError: 400, NotPlainTextError: 415}.get(type(error), 422)
        expected = status, str(error), []
    else:
        expected = 200, None, [result.total for result in board.results]
    found = [result["total"] for result in answer.json.get("results", [])]
    assert (answer.status_code, answer.json.get("detail"), found) == expected


@pytest.mark.parametrize("separator", ";|\t")
def test_a_separator_inside_quoted_cells_does_not_split_the_rows(client, separator):
    file = f"Name,{FRAMES}\nA" + f',"cognate{separator}jog"' * 10
    path = "/v1/bowling/entries/import?racks=" + ",".join(["jeggatcnoo"] * 10)
    (result,) = client.ask(path, file.encode())["results"]
    assert (result["id"], result["read"]) == ("A", [["cognate", "jog"]] * 10)
