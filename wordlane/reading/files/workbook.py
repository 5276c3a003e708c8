"""Workbooks (.xlsx, .ods and .xls). `workbook_process` does the reading, in a child process."""

from functools import partial
from pathlib import Path

from wordlane.competition.results import ResultWarning, warning
from wordlane.reading.files import archive, workbook_process
from wordlane.reading.files.archive import ADVICE
from wordlane.reading.files.delimited import read_rows
from wordlane.reading.files.grid import MAX_ROWS, Grid, Sheet
from wordlane.support.child_process import Program
from wordlane.support.errors import InputError, NotPlainTextError, format_list, one_line, quoted

_PROCESS = Program(Path(workbook_process.__file__))
# The signature of Excel 97 files, and of any workbook that has a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_WORKBOOK_MEMBERS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml", "encrypted-package"}
_ODS_MANIFEST = "META-INF/manifest.xml"
_OTHER_DOCUMENTS = {
    "word/document.xml": "a Word document",
    "WordDocument": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "a Numbers or Pages document",
    "__substg1.0_": "an Outlook message",
}
_MAX_ROWS_IN_WARNING = 100
_MIMETYPE_END = 200  # an OpenDocument file names its type within its first bytes
# Enough for the largest competition, and little enough to read in a second or two.
_MAX_XLSX_MIB, _MAX_ODS_MIB = 64, 96
# The library does not say whether a workbook is damaged or only spans too many cells.
_UNREADABLE = (
    "the workbook cannot be read; if a spreadsheet opens it, delete any stray cell far from its"
    f" table, or {ADVICE}"
)


def may_be_packed(body: bytes) -> bool:
    """Return whether a request's body, which may be a form, may hold a workbook or a zip."""
    return archive.SIGNATURES[0] in body or _COMPOUND_FILE in body


def is_office_file(data: bytes) -> bool:
    """Return whether the data is a workbook, or another document in the same container."""
    if not data.startswith(archive.SIGNATURES):
        return data.startswith(_COMPOUND_FILE)
    with archive.open_zip(data) as file:
        return not {*_WORKBOOK_MEMBERS, *_OTHER_DOCUMENTS}.isdisjoint(file.namelist())


def select_sheets(names: list[str], wanted: str | None) -> list[str]:
    """Return the names that match `wanted` in any case, or all of them if it is None."""
    if wanted is None:
        return names
    if found := [name for name in names if _key(name) == _key(wanted)]:
        return found
    shown = format_list([quoted(name) for name in names], 20)
    raise InputError(f"no sheet is named {quoted(wanted)}; the sheets are {shown}")


def read_workbook(data: bytes, wanted: str | None = None) -> list[Sheet]:
    """Return the visible sheets that are not empty, or the one that is named."""
    _check_container(data)
    arguments = [str(MAX_ROWS), *([] if wanted is None else [_key(wanted)])]
    done = _PROCESS.run(arguments, data, {workbook_process.BROKEN, *workbook_process.OVER_LIMIT})
    fields = done.stdout.decode(errors="replace").split("\0")
    names = fields[:-1:3]
    if done.returncode in workbook_process.OVER_LIMIT:
        raise InputError(
            f"{f'sheet {quoted(names[-1])}' if names else 'the workbook'} is too large to read;"
            f" delete any stray cell far from the table (Ctrl+End finds it), or {ADVICE}"
        )
    if done.returncode:
        raise NotPlainTextError(archive.ENCRYPTED if _is_encrypted(data) else _UNREADABLE)
    selected = select_sheets(names, wanted)
    return [
        Sheet(
            name,
            (Grid(partial(read_rows, text, ",")),),
            size=len(text),
            warnings=(_hidden_rows_warning(name, hidden.split()),) if hidden else (),
        )
        for name, text, hidden in zip(names, fields[1::3], fields[2::3], strict=True)
        if text and name in selected
    ]


def _key(name: str) -> str:
    return one_line(name).casefold()


def _hidden_rows_warning(sheet: str, rows: list[str]) -> ResultWarning:
    """Warn of hidden rows. They are still read, since a filter hides rows too."""
    detail = (
        f"Sheet {quoted(sheet)} has hidden rows, which were read like the others:"
        f" {format_list(rows)}. Delete any that should not count, or unhide them."
    )
    return warning("doubtful_row", detail, rows=map(int, rows[:_MAX_ROWS_IN_WARNING]))


def _check_container(data: bytes) -> None:
    """Refuse another kind of document, or a workbook that unpacks to too much."""
    if data.startswith(_COMPOUND_FILE):
        kinds = [
            kind for name, kind in _OTHER_DOCUMENTS.items() if name.encode("utf-16-le") in data
        ]
    else:
        with archive.open_zip(data) as file:
            names = set(file.namelist())
            size = sum(each.file_size for each in file.infolist() if "/media/" not in each.filename)
        archive.check_size(size, _MAX_ODS_MIB if _ODS_MANIFEST in names else _MAX_XLSX_MIB)
        kinds = [kind for name, kind in _OTHER_DOCUMENTS.items() if name in names]
        if b"opendocument.text" in data[:_MIMETYPE_END]:
            kinds.append("a Writer document")
    if kinds:
        raise NotPlainTextError(
            f"the file is {kinds[0]}; copy its table into a spreadsheet, or save its text as .txt"
        )


def _is_encrypted(data: bytes) -> bool:
    if data.startswith(_COMPOUND_FILE):
        return "EncryptedPackage".encode("utf-16-le") in data
    with archive.open_zip(data) as file:
        manifests = [member for member in file.infolist() if member.filename == _ODS_MANIFEST]
        return any(b"encryption-data" in archive.extract(file, each) for each in manifests[:1])
