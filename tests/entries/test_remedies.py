"""A warning says what may be misread and what depends on it, and its remedy works."""

from urllib.parse import urlencode

import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, C, codes, sheet, totals
from tests.entries.test_workbooks import workbook
from tests.support import FRAME_HEADERS

PUPILS = [ROWS[0], ["Sam", *A], ["Sam", *B], ["Kit", *C]]
CASES = {
    "repeated_entrants": (sheet(PUPILS), {"Sam": 115, "Kit": 109}),
    "no_id_column": (
        sheet([row[1:] for row in ROWS], Notes=["7a", "7b", "7c"]),
        {"7a": 125, "7b": 115, "7c": 109},
    ),
    "doubtful_column": (
        sheet([ROWS[0], *([row[0], row[2], row[1], *row[3:]] for row in ROWS[1:])]),
        {"Entrant A": 99, "Entrant B": 99, "Entrant C": 83},
    ),
    "other_sheets": (workbook(Week=ROWS, Sheet2=[FRAME_HEADERS, A[:5] + C[5:]]), {"2": 122}),
}


@pytest.mark.parametrize("code", CASES)
def test_a_remedy_settles_its_warning(client, code):
    file, expected = CASES[code]
    (warning,) = client.ask(IMPORT, file)["warnings"]
    assert warning["code"] == code
    board = client.ask(f"{IMPORT}&{urlencode(warning['remedy'], doseq=True)}", file)
    assert (totals(board), code in codes(board)) == (expected, False)


def test_a_doubt_about_words_gives_the_other_total(client):
    racks = client.ask(IMPORT, sheet())["racks"]
    path = f"/v1/bowling/entries/import?racks={','.join([*racks[:9], 'absentqqqq'])}"
    board = client.ask(path, sheet([ROWS[0], ["Entrant A", *A[:9], "absent"]]))
    (warning,) = [each for each in board["warnings"] if each["code"] == "uncredited_words"]
    assert (warning["rows"], totals(board)) == ([2], {"Entrant A": 110})
    assert "frame 10: we took ABSENT for a remark" in warning["detail"]
    assert warning["words"] == ["absent"]
    assert "the total is 122, not 110" in warning["detail"]


@pytest.mark.parametrize(
    "cell", ["couldn't get one", "no idea, sorry", "using the blank as C", "no go on that one"]
)
def test_words_about_a_frame_are_not_played_in_it(client, cell):
    board = client.ask(IMPORT, sheet([*ROWS, ["Entrant D", cell, *A[1:]]]))
    assert (board["results"][-1]["read"][0], codes(board)) == ([], [])


def test_another_weeks_entries_are_set_aside_by_row(client):
    frames = client.ask("/v1/bowling/games/solve", {"seed": "last-week"})["frames"]
    old = ["Entrant A", *(" ".join(frame["words"]) for frame in frames)]
    board = client.ask(IMPORT, sheet([ROWS[0], old, *ROWS[1:]]))
    (warning,) = board["warnings"]
    assert (totals(board), warning["code"], warning["rows"]) == (TOTALS, "other_tiles", [2])
    assert (board["skipped"][-1]["row"], board["skipped"][-1]["reason"]) == (2, "other_tiles")


def test_only_the_first_thousand_things_set_aside_are_listed(client):
    board = client.ask(IMPORT, sheet([*ROWS, *([f"Entrant {n}"] for n in range(1_500))]))
    assert (totals(board), len(board["skipped"])) == (TOTALS, 1_000)


@pytest.mark.parametrize(
    ("number", "warnings"), [("1.0", []), ("１", []), ("?", ["uncredited_words"])]
)
def test_a_row_whose_frame_is_unclear_does_not_vanish(client, number, warnings):
    rows = [[name, n, words] for name, *game in ROWS[1:] for n, words in enumerate(game, 1)]
    rows[0][1] = number
    board = client.ask(IMPORT, sheet([["Name", "Frame", "Words"], *rows]))
    assert (totals(board) == TOTALS, codes(board)) == (not warnings, warnings)
