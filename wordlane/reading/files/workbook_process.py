"""A program that reads a workbook on standard input, and writes its sheets as CSV.

A few kilobytes of workbook can need gigabytes: by a stray cell far away, a repeated row, or one
long text shared by every cell. No check beforehand finds every way, so the library runs here, in a
process whose memory and time are capped. It imports nothing of ours, to start quickly.

The library reports neither errors, struck-out text nor hidden rows, so we first edit the XML:
errors become text, and struck-out text is deleted.

The arguments are the maximum rows of a sheet, and optionally the one sheet to read. The output has
three fields for each sheet, each ended by NUL: its name, its CSV, and its hidden rows' numbers.
"""

import csv
import html
import io
import re
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

BROKEN, TOO_LARGE = 3, 4
# The library aborts when it runs out of memory, and the system signals when our time is up.
OVER_LIMIT = {TOO_LARGE}
if sys.platform != "win32":
    OVER_LIMIT |= {-signal.SIGABRT, -signal.SIGXCPU}
_MAX_MEMORY = 250 * 10**6
_MAX_SECONDS = 20
_MAX_CELLS = 6 * 10**6
_MAX_CHARACTERS = 24 * 2**20
_STRIKE = re.compile(rb'<strike(?![^<>]*"(?:0|false)")')
_FORMULA_WITHOUT_VALUE = (
    rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*+><f[^<>]*+>[^<>]*+</f>(?:<v ?/>|<v></v>)?</c>'
)
# Stands in for a struck-out run, which may have held the only space between two words.
_SPACE_RUN = b'<r><rPr/><t xml:space="preserve"> </t></r>'
_HiddenRows = defaultdict[str, set[int]]  # by the sheet's name


def _element(tag: bytes) -> re.Pattern[bytes]:
    """Match an element in linear time, as its attributes and its content. It cannot nest."""
    content = rb"(?:[^<]++|<(?!/?%s[ />]))*+" % tag
    return re.compile(rb"<%s(?=[ />])([^<>]*+)(?:(?<=/)>|>(%s)</%s>)" % (tag, content, tag))


def _attribute(name: bytes, attributes: bytes) -> bytes:
    found = re.search(rb'[\s:]%s="([^"]*)"' % name, attributes)
    return found[1] if found else b""


def _sheet_name(attributes: bytes) -> str:
    return html.unescape(_attribute(b"name", attributes).decode())


def _edit_xlsx(archive: ZipFile, hidden: _HiddenRows) -> Iterator[tuple[str, bytes]]:
    """Yield each member that may need editing, as edited, and record the hidden rows."""
    members = set(archive.namelist())

    def read(name: str) -> bytes:
        xml = archive.read(name) if name in members else b""
        return xml.replace(b"<x:", b"<").replace(b"</x:", b"</")

    def children(parent: bytes, tag: bytes) -> list[tuple[bytes, bytes]]:
        found = _element(parent).search(styles)
        return _element(tag).findall(found[2] or b"") if found else []

    def without_struck_runs(xml: bytes) -> bytes:
        if b"<strike" not in xml:
            return xml
        return run.sub(lambda each: _SPACE_RUN if _STRIKE.search(each[0]) else each[0], xml)

    def struck_cell(cell: re.Match[bytes]) -> bytes:
        """Keep only the runs that have a font of their own."""
        if _attribute(b"s", cell[1]) not in struck_styles:
            return cell[0]
        content = cell[2] or b""
        if _attribute(b"t", cell[1]) == b"s" and (index := re.search(rb"<v>(\d+)", content)):
            content = strings[int(index[1])][1]
        runs = b"".join(each[0] for each in run.finditer(content) if b"<rPr" in each[0])
        return b'<c%s t="inlineStr"><is>%s</is></c>' % (re.sub(rb' t="\w+"|/$', b"", cell[1]), runs)

    run, styles = _element(b"r"), read("xl/styles.xml")
    fonts = children(b"fonts", b"font")
    struck_fonts = {b"%d" % n for n, (_, font) in enumerate(fonts) if _STRIKE.search(font)}
    formats = (_attribute(b"fontId", each) for each, _ in children(b"cellXfs", b"xf"))
    struck_styles = {b"%d" % n for n, font in enumerate(formats) if font in struck_fonts}
    shared = without_struck_runs(read("xl/sharedStrings.xml"))
    strings = _element(b"si").findall(shared) if struck_styles else []
    yield "xl/sharedStrings.xml", shared

    links = _element(b"Relationship").findall(read("xl/_rels/workbook.xml.rels"))
    targets = {_attribute(b"Id", each): _attribute(b"Target", each).decode() for each, _ in links}
    for sheet, _ in _element(b"sheet").findall(read("xl/workbook.xml")):
        member = "xl/" + targets.pop(_attribute(b"id", sheet), "").removeprefix("/xl/")
        xml = without_struck_runs(read(member))
        if struck_styles:
            xml = _element(b"c").sub(struck_cell, xml)
        if b' t="e"' in xml:
            xml = re.sub(rb'(<c [^<>]*)t="e"', rb'\1t="str"', xml)
        if b"</f>" in xml:
            xml = re.sub(_FORMULA_WITHOUT_VALUE, rb'<c \1 t="str"><v>#FORMULA!</v></c>', xml)
        for row in re.findall(rb'<row(?=[^<>]* hidden="[1t])([^<>]*)', xml):
            hidden[_sheet_name(sheet)].add(int(_attribute(b"r", row) or 0))
        yield member, xml


def _edit_ods(archive: ZipFile, hidden: _HiddenRows) -> Iterator[tuple[str, bytes]]:
    """Yield the content as edited, and record the hidden rows."""
    xml = archive.read("content.xml")
    xml = re.sub(rb'office:string-value=""(?= calcext:value-type="error")', b"", xml)
    lines = {
        _attribute(b"name", attributes): _attribute(b"text-line-through-style", content)
        for attributes, content in _element(b"style:style").findall(xml)
    }
    struck = {name for name, line in lines.items() if line not in (b"", b"none")}
    span = _element(b"text:span")

    def struck_cell(cell: re.Match[bytes]) -> bytes:
        """Keep only the spans that turn the line off."""
        if _attribute(b"style-name", cell[1]) not in struck:
            return cell[0]
        spans = span.findall(cell[2] or b"")
        text = b" ".join(t for a, t in spans if lines.get(_attribute(b"style-name", a)) == b"none")
        repeats = _attribute(b"number-columns-repeated", cell[1]) or b"1"
        start = b'<table:table-cell table:number-columns-repeated="%s"' % repeats
        filled = b' office:value-type="string"><text:p>%s</text:p></table:table-cell>' % text
        return start + (filled if text else b"/>")

    if struck:
        xml = span.sub(lambda s: b" " if _attribute(b"style-name", s[1]) in struck else s[0], xml)
        xml = _element(b"table:table-cell").sub(struck_cell, xml)
    if b"table:visibility" in xml:
        sheet, number = "", 1
        for tag in re.finditer(rb"<table:table(-row)?(?=[ >])([^<>]*)", xml):
            if not tag[1]:
                sheet, number = _sheet_name(tag[2]), 1
                continue
            if _attribute(b"visibility", tag[2]) in (b"collapse", b"filter"):
                hidden[sheet].add(number)
            number += int(_attribute(b"number-rows-repeated", tag[2]) or 1)
    yield "content.xml", xml


def _edited(file: io.BytesIO, hidden: _HiddenRows) -> io.BytesIO:
    """Return the workbook with its XML edited. It is repacked only if something changed."""
    if not is_zipfile(file):
        return file
    with ZipFile(file) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        edit = _edit_ods if "content.xml" in sizes else _edit_xlsx
        changed = {
            name: xml for name, xml in edit(archive, hidden) if len(xml) != sizes.get(name, 0)
        }
        if changed:
            with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as copy:
                for name in (name for name in sizes if "/media/" not in name):
                    copy.writestr(name, changed.pop(name, b"") or archive.read(name))
    return file


def _cell_text(cell: object) -> str:
    """Return a value as it was typed: a workbook stores 125 as 125.0."""
    return str(int(cell) if type(cell) is float and cell.is_integer() else cell)


def _rows(sheet: CalamineSheet, max_rows: int) -> Iterator[list[str]]:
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
        yield margin + [cell if type(cell) is str else _cell_text(cell) for cell in row]
        if (max_rows := max_rows - 1) < 0:
            return


def _write_field(text: str) -> None:
    sys.stdout.buffer.write(text.replace("\0", "").encode(errors="replace") + b"\0")
    sys.stdout.buffer.flush()


def _write_sheets(max_rows: int, only: list[str]) -> int:
    hidden: _HiddenRows = defaultdict(set)
    file = _edited(io.BytesIO(sys.stdin.buffer.read()), hidden)
    file.seek(0)
    book = CalamineWorkbook.from_filelike(file)
    cells = characters = 0
    for each in book.sheets_metadata:
        # The name goes first, so that an error can name the sheet on which this process died.
        _write_field(each.name)
        name, text, hidden_rows = " ".join(each.name.casefold().split()), io.StringIO(), []
        if name in only if only else each.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(each.name)
            if (cells := cells + (sheet.total_height + 1) * (sheet.width + 1)) > _MAX_CELLS:
                return TOO_LARGE
            writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
            for number, row in enumerate(_rows(sheet, max_rows), 1):
                if (characters := characters + writer.writerow(row)) > _MAX_CHARACTERS:
                    return TOO_LARGE
                if row and number in hidden[each.name]:
                    hidden_rows.append(str(number))
        _write_field(text.getvalue())
        _write_field(" ".join(hidden_rows))
    return 0


def _set_resource_limits() -> None:
    if sys.platform != "win32":
        import resource

        # Memory that is already mapped does not count: a locale archive alone can be 200 MB.
        sizes = Path("/proc/self/statm")
        pages = int(sizes.read_text().split()[0]) if sizes.exists() else 0
        limits = {
            resource.RLIMIT_AS: pages * resource.getpagesize() + _MAX_MEMORY,
            resource.RLIMIT_CPU: _MAX_SECONDS,
            resource.RLIMIT_CORE: 0,
        }
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # it is lower already, or this system has none
                resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))


if __name__ == "__main__":
    _set_resource_limits()
    # Ctrl+C must end this process by a signal. An exception would be blamed on the workbook.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        status = _write_sheets(int(sys.argv[1]), sys.argv[2:])
    except MemoryError:
        status = TOO_LARGE
    except BaseException as error:  # the library's panics do not derive from `Exception`
        # The library has its own limit on the cells that a sheet may span.
        status = TOO_LARGE if re.search("(?i)too (large|many)|limit", str(error)) else BROKEN
    sys.exit(status)
