"""The tidy sheet gives the leaderboard that it was taken from, or what it is changed to."""

import csv
import io

import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, chat, codes, sheet, totals
from tests.entries.test_samples import CASES
from tests.entries.test_threads import FIRST, SECOND
from tests.entries.test_workbooks import workbook
from tests.support import DATA, FRAME_HEADERS


def tidy(client, file, path=IMPORT):
    answer = client.post(f"{path}&format=entries", data=file)
    assert (answer.status_code, answer.mimetype) == (200, "text/csv")
    return answer.data


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def saved_again(data):
    """As a spreadsheet would: as a workbook with numbers for digits, and with semicolons."""
    rows = rows_of(data)
    yield workbook(Sheet1=[[int(cell) if cell.isdigit() else cell for cell in row] for row in rows])
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows([*row, "", ""] for row in rows)
    yield file.getvalue().encode("utf-16")


def standing(board):
    fields = ("id", "status", "total", "rank", "claimed", "read", "rejected")
    return sorted(str([result[name] for name in fields]) for result in board["results"])


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in CASES if "or_refusal" not in CASES[name]])
def test_every_sample_gives_the_same_leaderboard_through_it(client, name):
    case, file = CASES[name], (DATA / "entries" / name).read_bytes()
    path = f"/v1/{case['game']}/entries/import?{case['query']}"
    data, expected = tidy(client, file, path), standing(client.ask(path, file))
    assert standing(client.ask(path, data)) == expected
    # A named encoding is that of the original.
    for each in saved_again(data):
        assert standing(client.ask(path.partition("&encoding=")[0], each)) == expected


def test_it_has_wrong_words_their_source_and_the_doubts(client):
    file = sheet([*ROWS, ["Entrant D", "quartz cognate jog", *A[1:]]], Total=[125, "", "", 1])
    headers, first, *_, last = rows_of(tidy(client, file))
    assert headers == ["Name", *FRAME_HEADERS, "Claimed", "From", "Check"]
    assert (first[:12], first[13]) == (["Entrant A", *A, "125"], "")
    assert (last[1], last[12][:41]) == (
        "quartz cognate jog",
        "Row 5: 1 | Entrant D | quartz cognate jog",
    )
    assert "we read QUARTZ as a word" in last[13]


def test_a_changed_cell_is_read_exactly(client):
    headers, a, b, c = rows_of(tidy(client, sheet()))
    b[1] = "Cognate, jog."
    # The guessing reader would set the first aside, and take the second for a correction.
    others = [["Best possible", *a[1:]], ["Entrant C", "no idea", *[""] * 12], ["Entrant E"]]
    board = client.ask(f"{IMPORT}&duplicates=last", sheet([headers, a, b, c, *others]))
    expected = {"Entrant A": 125, "Entrant B": 125, "Best possible": 125, "Entrant C": 2}
    assert (totals(board), codes(board)) == ({**expected, "Entrant E": 0}, ["doubtful_row"])
    assert board["warnings"][0]["names"] == ["Entrant E"]


def test_a_tidy_sheet_that_has_lost_a_column_is_not_guessed_at(client):
    file = sheet([row[1:] for row in rows_of(tidy(client, sheet()))])
    assert "no column 'Name'" in client.post(IMPORT, data=file).json["detail"]


def test_a_setters_own_sheet_with_some_of_its_headers_is_not_taken_for_one(client):
    rows = [["Entrant A", "Leeds", ", ".join(A), 125, "yes"]]
    file = io.StringIO()
    csv.writer(file).writerows([["Name", "From", "Entry", "Claimed", "Check"], *rows])
    assert totals(client.ask(IMPORT, file.getvalue().encode())) == {"Entrant A": 125}


@pytest.mark.parametrize("duplicates", ["first", "last"])
def test_an_entrants_entries_are_in_the_order_that_they_were_sent(client, duplicates):
    file = sheet([ROWS[0], ["A", *A], ["A", *B]], Timestamp=["2026-12-22", "2026-12-21"])
    path = f"{IMPORT}&duplicates={duplicates}"
    assert totals(client.ask(path, tidy(client, file, path))) == totals(client.ask(path, file))


@pytest.mark.parametrize("name", ["=1+1", "'=1+1", "@A1", "-x", 'A "B", C', "<b>", "'Tis"])
def test_a_name_stays_text_both_ways(client, name):
    data = tidy(client, sheet([*ROWS, [name, *A]]))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows_of(data) for cell in row)
    assert totals(client.ask(IMPORT, data)) == {**TOTALS, name: 125}


def test_a_row_that_failed_fails_again_until_it_has_words(client):
    headers, *rows = rows_of(tidy(client, sheet(Note=["a"] * 3) + f"b,c,Entrant D,{','.join(A)}\n"))
    assert client.ask(IMPORT, sheet([headers, *rows]))["results"][-1]["status"] == "failed"
    rows[-1][1] = "cognate"
    assert client.ask(IMPORT, sheet([headers, *rows]))["results"][-1]["total"] == 7


def test_kept_columns_come_through(client):
    path = f"{IMPORT}&keep_columns=class"
    board = client.ask(path, tidy(client, sheet(Class=["5B", "=6", "7"]), path))
    assert [result["kept"] for result in board["results"]] == [
        {"Class": x} for x in ("5B", "=6", "7")
    ]


@pytest.mark.slow
def test_a_long_competition_has_all_its_words_in_it(client):
    data = tidy(client, sheet([ROWS[0], *([f"Entrant {n}", *A] for n in range(1_200))]))
    assert set(totals(client.ask(IMPORT, data)).values()) == {125}


def test_it_is_masked_when_family_safe(client):
    file = chat(FIRST, ("Entrant B", SECOND[1].replace("1. cognate", "1. Shit")))
    assert b"shit" not in tidy(client, file, f"{IMPORT}&family_safe=true").lower()


def test_a_warning_with_no_better_remedy_points_to_it(client):
    file = sheet([*ROWS, ["Entrant D", "quartz cognate jog", *A[1:]]])
    (warning,) = client.ask(IMPORT, file)["warnings"]
    assert (warning["remedy"], "tidy sheet" in warning["detail"]) == ({"format": "entries"}, True)


def test_one_that_a_release_saved_opens_whole(client):
    board = client.ask(IMPORT, (DATA / "released/tidy.csv").read_bytes())
    assert totals(board) == {**TOTALS, "=Entrant D": 115}
    assert board["results"][3]["read"][0] == ["quartz", "cognate", "jog"]
