"""Workbooks and zip files."""

import datetime
import io
import re
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from tests.entries.sheets import IMPORT, ROWS, TOTALS, B, codes, sheet, totals
from tests.support import DATA
from wordlane.reading.files.opening import NamedFile, Opener
from wordlane.support.cancellation import CancelledError, cancel_when
from wordlane.support.child_process import Program
from wordlane.support.errors import InputError


def opened(data, sheet=None):
    return Opener().sheets_in(NamedFile("", data), None, sheet)


def cells(sheet):
    return [[" ".join(cell.split()) for cell in row] for _, row in sheet.grids[0].rows()]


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
        lambda: repacked(workbook(), SHEET, b"<sheetData>", b"<sheetData>" + b" " * 70 * 10**6),
        422,
        "unpacks to",
    ),
    "a large file in a zip": (lambda: zipped({"a.csv": b" " * 20 * 10**6}), 422, "unpacks to"),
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


def test_struck_out_cells_in_xlsx_are_empty():
    def strike(book):
        for cell in ("A1", "C1"):
            book["Week"][cell].font = Font(strike=True)
        book["Week"]["B1"].font = Font(strike=False, bold=True)

    (tab,) = opened(workbook(strike, Week=[["cat", "cognate", 5, "jog"]]))
    assert cells(tab) == [["", "cognate", "", "jog"]]


def test_struck_out_runs_in_xlsx_are_deleted():
    (tab,) = opened((DATA / "entries/misread/struck-run.xlsx").read_bytes())
    words = {word for row in cells(tab) for cell in row for word in cell.split()}
    assert words & {"niq", "nip", "planq", "plant"} == {"nip", "plant"}


def test_a_first_run_in_xlsx_takes_its_font_from_the_cell():
    book = workbook(lambda b: setattr(b["Week"]["A1"], "font", Font(strike=True)), Week=[["x"]])
    runs = b"<r><t>cat</t></r><r><rPr><b/></rPr><t>jog</t></r>"
    (tab,) = opened(repacked(book, SHEET, b"<t>x</t>", runs))
    assert cells(tab) == [["jog"]]


def ods(rows):
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties'
        f' style:text-line-through-style="{line}"/></style:style>'
        for name, line in (("out", "solid"), ("in", "none"))
    )
    with zipfile.ZipFile(io.BytesIO(ODS)) as archive:
        content = archive.read("content.xml")
    head = content[: content.index(b">", content.index(b"<office:document-content")) + 1]
    body = (
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f'<office:spreadsheet><table:table table:name="Week">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return repacked(ODS, "content.xml", content, head + body.encode())


def ods_cell(text, style="plain"):
    start = f'<table:table-cell table:style-name="{style}" office:value-type="string">'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def test_struck_out_text_in_ods_is_deleted():
    row = [
        ods_cell("cat", "out"),
        ods_cell('<text:span text:style-name="out">cat</text:span> cognate'),
        ods_cell('cat <text:span text:style-name="in">jog</text:span>', "out"),
    ]
    (tab,) = opened(ods(f"<table:table-row>{''.join(row)}</table:table-row>"))
    assert cells(tab) == [["", "cognate", "jog"]]


def hide_rows(book):
    for row in (3, 9):
        book["Week"].row_dimensions[row].hidden = True


@pytest.mark.parametrize(
    "make",
    [
        lambda: workbook(hide_rows, Empty=[], Week=[["a"], ["a"], ["b"]]),
        lambda: ods(
            f'<table:table-row table:number-rows-repeated="2">{ods_cell("a")}</table:table-row>'
            f'<table:table-row table:visibility="collapse">{ods_cell("b")}</table:table-row>'
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_hidden_rows_are_read_with_a_warning(make):
    (tab,) = opened(make())
    assert cells(tab) == [["a"], ["a"], ["b"]]
    assert [(each.code, each.rows) for each in tab.warnings] == [("doubtful_row", [3])]


@pytest.mark.parametrize(("width", "warnings"), [(500, []), (501, ["doubtful_column"])])
def test_a_very_wide_sheet_has_a_warning_and_is_transposed_whole(width, warnings):
    (tab,) = opened(",".join(["a"] * width).encode())
    assert [each.code for each in tab.warnings] == warnings
    assert len(list(tab.grids[0].transposed().rows())) == width


def test_a_zip_loses_no_file_silently():
    data = zipped({"a.xlsx": workbook(), "late.txt": "cat", "entry.pdf": "%PDF-", "b.png": ""})
    tabs = opened(data)
    assert [tab.name for tab in tabs] == ["Week", "late"]
    assert "holds 'entry.pdf', which" in tabs[0].warnings[0].detail
    assert [tab.name for name in ("LATE", "week") for tab in opened(data, name)] == ["late", "Week"]


def test_a_sheet_cannot_be_chosen_in_a_csv_file():
    with pytest.raises(InputError, match="has no sheets"):
        opened(sheet().encode(), "Week")


def test_a_child_process_is_stopped_when_the_caller_cancels(tmp_path):
    (path := tmp_path / "wait.py").write_text("import time; time.sleep(600)")
    with cancel_when(lambda: True), pytest.raises(CancelledError):
        Program(path).run([], b"")
