import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, B, codes, sheet, totals
from tests.support import DATA


def workbook(change=lambda book: None, **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in (sheets or {"Week": ROWS}).items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def repacked(data, name, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {each: archive.read(each) for each in archive.namelist()}
    assert old in parts[name]
    return zipped({**parts, name: parts[name].replace(old, new)})


def stray(cell):
    return workbook(lambda book: book["Week"].__setitem__(cell, "x"))


def test_rows_keep_their_numbers_and_cells_their_text(client):
    extra = [["When", "Total"], *([datetime.datetime(2026, 12, 24 - n), 125.0] for n in range(3))]
    rows = [[], [], *([None, *row, *more] for row, more in zip(ROWS, extra, strict=True))]
    rows[5][1] = "Entrant A"
    board = client.ask(f"{IMPORT}&duplicates=last&keep_columns=Total", workbook(Week=rows))
    assert (totals(board), board["sheet"]) == ({"Entrant A": 125, "Entrant B": 115}, "Week")
    assert (board["results"][0]["row"], board["results"][0]["kept"]) == (4, {"Total": "125"})


def test_the_sheets_are_those_with_entries_or_the_one_named(client):
    book = workbook(
        Notes=[["Name", "Total"], ["A", 1]], Week=ROWS, Late=[ROWS[0], ["Entrant D", *B]]
    )
    board = client.ask(IMPORT, book)
    assert (totals(board), codes(board)) == ({**TOTALS, "Entrant D": 115}, [])
    assert totals(client.ask(f"{IMPORT}&sheet=late", book)) == {"Entrant D": 115}
    problem = client.post(f"{IMPORT}&sheet=x", data=book).json
    assert "'Notes', 'Week' and 'Late'" in problem["detail"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: stray("CA5000"),
        lambda: stray("Z3"),
        lambda: workbook(lambda book: setattr(book["Week"]["XFD1048576"], "number_format", "0.0")),
        lambda: zipped({"a/b.xlsx": workbook(), "__MACOSX/a/._b.xlsx": "x", "readme.txt": "x"}),
        lambda: zipped({"b.CSV": sheet().encode("utf-16")}, zipfile.ZIP_STORED),
    ],
    ids=["stray", "aside", "styled", "zipped workbook", "zipped text"],
)
def test_these_are_read(client, make):
    assert totals(client.ask(IMPORT, make())) == TOTALS


ODS = (DATA / "entries/untidy/book.ods").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"
REPEATED = b'<table:table-cell table:number-columns-repeated="16000" '
REFUSED = {
    "far away": (lambda: stray("CA1048576"), 422, "sheet 'Week' is too large.*stray cell"),
    "repeats": (
        lambda: repacked(
            repacked(ODS, "content.xml", b"<table:table-cell ", REPEATED),
            "content.xml",
            b"<table:table-row",
            b'<table:table-row table:number-rows-repeated="250000"',
        ),
        415,
        "far from its table",
    ),
    "unpacked": (
        lambda: repacked(workbook(), SHEET, b"<sheetData>", b"<sheetData>" + b" " * 10**8 * 2),
        422,
        "unpacks to",
    ),
    "a large file in a zip": (lambda: zipped({"a.csv": b" " * 10**8}), 422, "unpacks to"),
    "cut short": (lambda: workbook()[:-200], 415, "damaged"),
    "broken": (lambda: repacked(workbook(), SHEET, b"</row>", b"</r><"), 415, "cannot be read"),
    "empty files": (lambda: zipped({"a.csv": "", "b.csv": ""}), 422, "empty"),
    "two workbooks": (
        lambda: zipped({"a.xlsx": workbook(), "b.xlsx": workbook()}),
        422,
        "'a' and 'b'",
    ),
    "no file": (lambda: zipped({"a.pdf": ""}), 415, "holds 'a.pdf'"),
    "a document": (lambda: zipped({"[Content_Types].xml": ""}), 415, "needs a workbook"),
    "a zip in a zip": (lambda: zipped({"a.csv": zipped({"a.csv": sheet()})}), 415, "another"),
    "a password": (
        lambda: repacked(
            ODS,
            "META-INF/manifest.xml",
            b"</manifest:manifest>",
            b"<manifest:file-entry><manifest:encryption-data></manifest:encryption-data>"
            b"</manifest:file-entry></manifest:manifest>",
        ),
        415,
        "encrypted",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_these_are_refused_with_the_cause(client, name):
    make, status, said = REFUSED[name]
    answer = client.post(IMPORT, data=make())
    assert answer.status_code == status
    assert re.search(said, answer.json["detail"]), answer.json["detail"]


def test_the_answer_names_the_sheets_to_choose_from(client):
    board = client.ask(IMPORT, workbook(Notes=[["Read me"]], Week=ROWS))
    assert (board["sheet"], board["sheets"]) == ("Week", ["Notes", "Week"])
