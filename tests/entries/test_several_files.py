"""Several files are one competition, in the order that they were sent."""

import io
import json

import pytest

from service.commands.main import main
from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, chat, codes, sheet, totals
from tests.entries.test_threads import FIRST
from tests.entries.test_tidy import tidy
from tests.entries.test_workbooks import workbook
from tests.support import SEED

LATE = chat(("Entrant D", FIRST[1]), ("Entrant B", "Oops, frame 1 should be COGNATE JOG"))
WITH_LATE = {**TOTALS, "Entrant B": 125, "Entrant D": 125}


def send(client, *files, query="", names=("form.csv", "late.txt")):
    contents = [each if isinstance(each, bytes) else each.encode() for each in files]
    form = [(io.BytesIO(data), name) for data, name in zip(contents, names, strict=False)]
    return client.post(IMPORT + query, data={"file": form}).json


@pytest.mark.parametrize("form", [sheet(), workbook()], ids=["csv", "xlsx"])
def test_a_late_message_adds_an_entry_and_corrects_another(client, form):
    board = send(client, form, LATE)
    assert (totals(board), codes(board)) == (WITH_LATE, [])
    assert [(result["file"], result["row"]) for result in board["results"]] == [
        ("form.csv", 2),
        ("form.csv", 3),
        ("form.csv", 4),
        ("late.txt", 1),
    ]
    corrected = board["results"][1]
    assert corrected["notes"][0]["detail"] == "Row 11 of 'late.txt' changed frame 1."
    assert corrected["text"].endswith("should be COGNATE JOG")


def test_a_tidy_sheet_takes_a_late_message_too(client):
    assert totals(send(client, tidy(client, sheet()), LATE)) == WITH_LATE


def test_the_files_order_outranks_their_times(client):
    first = sheet([ROWS[0], ["A", *A]], Timestamp=["2026-12-25 09:00"])
    second = sheet([ROWS[0], ["A", *B]], Timestamp=["21/12/2026 09:00"])
    board = send(client, first, second, query="&duplicates=last", names=["a.csv", "a.csv"])
    assert (totals(board), codes(board)) == ({"A": 115}, [])
    assert [result["file"] for result in board["results"]] == ["a.csv", "a.csv (2)"]


def test_overrides_are_for_the_files_that_have_their_columns(client):
    form = sheet(Team=["Reds", "Blues", "Greens"], Class=["5", "6", "7"])
    board = send(client, form, chat(FIRST), query="&id_column=Team&keep_columns=Class")
    assert list(totals(board)) == ["Reds", "Blues", "Greens", "Entrant A"]
    assert board["results"][-1]["kept"] == {"Class": ""}
    assert "'Teem'" in send(client, form, chat(FIRST), query="&id_column=Teem")["detail"]


def test_a_file_that_cannot_be_read_loses_no_other(client):
    board = send(client, sheet(), b"%PDF-1.7")
    assert (totals(board), codes(board)) == (TOTALS, ["unread_file"])
    assert "'late.txt' was left out: the file is a PDF" in board["warnings"][0]["detail"]
    assert send(client, b"%PDF-1.7", b"")["detail"].startswith("'form.csv': the file is a PDF")


def test_a_file_that_breaks_part_of_the_way_is_named(client):
    detail = send(client, sheet(), sheet().replace("Entrant C", '"Entrant C'))["detail"]
    assert detail.startswith("'late.txt': row 4 opens a quotation mark")


def test_a_doubt_names_its_file_and_that_files_row(client):
    board = send(client, sheet(), sheet([ROWS[0], ["Entrant D", "quartz cognate jog", *A[1:]]]))
    (warning,) = board["warnings"]
    assert (warning["rows"], warning["detail"][:19]) == ([2], "Row 2 of 'late.txt'")
    assert [(each["file"], each["row"]) for each in board["skipped"]] == [
        ("form.csv", 1),
        ("late.txt", 1),
    ]


def test_too_many_files_are_refused(client):
    assert "up to 20" in send(client, *[sheet()] * 21, names=map(str, range(21)))["detail"]


def test_the_command_takes_several_and_writes_the_tidy_sheet(client, capsysbinary, tmp_path):
    for name, text in (("form.csv", sheet()), ("late.txt", LATE)):
        (tmp_path / name).write_bytes(text.encode())
    files = [str(tmp_path / "form.csv"), str(tmp_path / "late.txt")]
    main(["score", *files, "--seed", SEED, "--format", "json", "--lexicon", "letterpress"])
    assert json.loads(capsysbinary.readouterr().out) == send(client, sheet(), LATE)
    main(["score", *files, "--seed", SEED, "--format", "entries", "--exclude", "entrant c"])
    board = client.ask(IMPORT, capsysbinary.readouterr().out)
    assert totals(board).keys() == WITH_LATE.keys() - {"Entrant C"}
