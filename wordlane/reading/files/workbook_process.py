"""A program that reads a workbook on standard input, and writes its sheets as CSV.

A few kilobytes of workbook can ask for gigabytes: by a stray cell far away, a repeated row, or
one long text shared by every cell. No check beforehand finds every way, so the library runs here,
in a process whose memory and time are capped. It imports nothing of ours, to start quickly.

Each sheet is written as its name, NUL, its CSV, NUL. The arguments are the most rows to write of
a sheet, and optionally the one sheet to read.
"""

import csv
import io
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

BROKEN, TOO_LARGE = 3, 4
# The exit statuses of a workbook that asks too much. The library aborts when it is out of memory,
# and the system signals when our time is up.
TOO_MUCH = {TOO_LARGE} if sys.platform == "win32" else {TOO_LARGE, -signal.SIGABRT, -signal.SIGXCPU}
_MEMORY = 250 * 10**6
_SECONDS = 20
_CELLS = 6 * 10**6
_CHARACTERS = 24 * 2**20
_SHEET_PART = re.compile(r"xl/worksheets/.*xml|content.xml")
# The library gives an error, and a formula with no saved value, as an empty cell. These edits to a
# sheet's XML make them text: a sign that one is needed, what to replace, and with what.
_EDITS = [
    (b' t="e"', rb'(<c [^<>]*)t="e"', rb'\1t="str"'),
    (
        b"</f>",
        rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>',
        rb'<c \1 t="str"><v>#FORMULA!</v></c>',
    ),
    (b'type="error"', rb'office:string-value=""(?= calcext:value-type="error")', b""),
]


def _limit_ourselves() -> None:
    if sys.platform != "win32":
        import resource

        # What is mapped already does not count: a locale archive alone can be 200 MB.
        sizes = Path("/proc/self/statm")
        pages = int(sizes.read_text().split()[0]) if sizes.exists() else 0
        limits = {
            resource.RLIMIT_AS: pages * resource.getpagesize() + _MEMORY,
            resource.RLIMIT_CPU: _SECONDS,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # it is lower already, or this system has none
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _text(cell: object) -> str:
    """As it was typed: Excel makes a boolean of `true`, and 125.0 of `125`."""
    return str(int(cell) if type(cell) is float and cell.is_integer() else cell)


def _rows(sheet: CalamineSheet, most: int) -> Iterator[list[str]]:
    if sheet.start is None:
        return
    # The library starts at the first row, but at the first column that has a value.
    margin = [""] * sheet.start[1]
    for row in sheet.iter_rows():
        if row.count("") == len(row):
            yield []
            continue
        while row[-1] == "":
            row.pop()
        yield margin + [cell if type(cell) is str else _text(cell) for cell in row]
        if (most := most - 1) < 0:
            return


def _with_errors_shown(file: io.BytesIO) -> io.BytesIO:
    if not is_zipfile(file):
        return file
    with ZipFile(file) as archive:
        edited: dict[str, bytes] = {}
        for name in filter(_SHEET_PART.match, archive.namelist()):
            xml = archive.read(name)
            for sign, pattern, replacement in _EDITS:
                if sign in xml and re.search(pattern, xml):
                    edited[name] = xml = re.sub(pattern, replacement, xml)
        if edited:
            with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as copy:
                for name in filter(lambda each: "/media/" not in each, archive.namelist()):
                    copy.writestr(name, edited.pop(name, b"") or archive.read(name))
    return file


def _write_sheets(most_rows: int, only: list[str]) -> int:
    file = _with_errors_shown(io.BytesIO(sys.stdin.buffer.read()))
    file.seek(0)
    book = CalamineWorkbook.from_filelike(file)
    cells = characters = 0
    for each in book.sheets_metadata:
        name = " ".join(each.name.casefold().split())
        wanted = name in only if only else each.visible == SheetVisibleEnum.Visible
        # The name goes first, so that the sheet can be named if it is the end of us.
        sys.stdout.buffer.write(each.name.encode() + b"\0")
        sys.stdout.buffer.flush()
        if wanted:
            sheet, text = book.get_sheet_by_name(each.name), io.StringIO()
            if (cells := cells + (sheet.total_height + 1) * (sheet.width + 1)) > _CELLS:
                return TOO_LARGE
            writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
            for row in _rows(sheet, most_rows):
                if (characters := characters + writer.writerow(row)) > _CHARACTERS:
                    return TOO_LARGE
            sys.stdout.buffer.write(text.getvalue().replace("\0", "").encode(errors="replace"))
        sys.stdout.buffer.write(b"\0")
    return 0


if __name__ == "__main__":
    _limit_ourselves()
    # Ended by a signal, and not by an exception that would be blamed on the workbook.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        status = _write_sheets(int(sys.argv[1]), sys.argv[2:])
    except MemoryError:
        status = TOO_LARGE
    except BaseException as error:  # the library's panics are no `Exception`
        # The library has a limit of its own on the cells that a sheet may span.
        status = TOO_LARGE if re.search("(?i)too (large|many)|limit", str(error)) else BROKEN
    sys.exit(status)
