"""Workbooks as grids, and zipped downloads."""

import io
import zlib
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordlane.reading.files import sheets
from wordlane.reading.files.delimited import MAX_ROWS, read_rows
from wordlane.reading.files.grid import Grid, Sheet
from wordlane.support.child_process import Program
from wordlane.support.errors import InputError, NotPlainTextError, listed, one_line, quoted

_READER = Program(Path(sheets.__file__))
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
# Excel 97's format, and the wrapping of any workbook that has a password.
_COMPOUND = b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml", "encrypted-package"}
_ODS_MANIFEST = "META-INF/manifest.xml"
_OTHER_PARTS = {
    "word/document.xml": "a Word document",
    "WordDocument": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "a Numbers or Pages document",
    "__substg1.0_": "an Outlook message",
}
_BOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}
_TEXTS = {".csv", ".tsv", ".txt", ".log", ".md", ".json", ".jsonl", ".eml", ".mbox"}
_MAX_PARTS = 2_000
# Room for the most entries, and no more than can be read in a second or two.
_MAX_XLSX_MIB, _MAX_ODS_MIB = 64, 96
_MAX_FILE_MIB = 16
_WAY_OUT = "save it as CSV UTF-8 and use that"
_BROKEN = f"the file is damaged, or is no workbook; {_WAY_OUT}"
# The library does not say whether a workbook is damaged, or only spans too many cells.
_UNREAD = (
    "the workbook cannot be read; if a spreadsheet opens it, delete any stray cell far from its"
    f" table, or {_WAY_OUT}"
)
_LOCKED = f"the file is encrypted; take off its password, or {_WAY_OUT}"


def is_packed(data: bytes) -> bool:
    return data.startswith((*_ZIP, _COMPOUND))


def may_be_packed(body: bytes) -> bool:
    """For a body that may wrap its files in a form."""
    return _ZIP[0] in body or _COMPOUND in body


def named(known: list[str], name: str | None) -> list[str]:
    """The sheets that have this name in any case, or with no name all of them."""
    if name is None:
        return known
    wanted = one_line(name).casefold()
    if found := [each for each in known if one_line(each).casefold() == wanted]:
        return found
    shown = listed([quoted(each) for each in known], 20)
    raise InputError(f"no sheet is named {quoted(name)}; the sheets are {shown}")


def unzipped(data: bytes) -> dict[str, bytes]:
    """The files in a zipped download, by name. Anything else, a workbook too, is itself."""
    if not data.startswith(_ZIP):
        return {"": data}
    with _opened(data) as archive:
        names = set(archive.namelist())
        if names & {*_WORKBOOK_PARTS, *_OTHER_PARTS}:
            return {"": data}
        parts = _readable(archive)
        _check_size(sum(part.file_size for part in parts), _MAX_FILE_MIB)
        stems = [PurePosixPath(part.filename).stem for part in parts]
        stems = stems if len(set(stems)) == len(stems) else [part.filename for part in parts]
        return {stem: _extracted(archive, part) for stem, part in zip(stems, parts, strict=True)}


def sheets_of(data: bytes, name: str | None) -> list[Sheet]:
    """The visible sheets that have anything in them, or the one that is named."""
    _refuse_other_documents(data)
    only = [] if name is None else [one_line(name).casefold()]
    done = _READER.run([str(MAX_ROWS), *only], data, refusals={sheets.BROKEN, *sheets.TOO_MUCH})
    written = done.stdout.decode(errors="replace").split("\0")
    names, texts = written[:-1:2], written[1::2]
    if done.returncode in sheets.TOO_MUCH:
        raise InputError(
            f"{f'sheet {quoted(names[-1])}' if names else 'the workbook'} is too large to read;"
            f" delete any stray cell far from the table (Ctrl+End finds it), or {_WAY_OUT}"
        )
    if done.returncode:
        raise NotPlainTextError(_LOCKED if _is_locked(data) else _UNREAD)
    wanted = named(names, name)
    return [
        Sheet(each, [Grid(partial(read_rows, text, ","))], size=len(text))
        for each, text in zip(names, texts, strict=True)
        if text and each in wanted
    ]


def _refuse_other_documents(data: bytes) -> None:
    """What is packed as a workbook is, and is none or is too large."""
    if data.startswith(_COMPOUND):
        kinds = [kind for part, kind in _OTHER_PARTS.items() if part.encode("utf-16-le") in data]
    else:
        with _opened(data) as archive:
            names = set(archive.namelist())
            kinds = [kind for part, kind in _OTHER_PARTS.items() if part in names]
            if b"opendocument.text" in data[:200]:
                kinds.append("a Writer document")
            if not kinds and not names & _WORKBOOK_PARTS:
                raise NotPlainTextError("the zip holds another zip; unzip it and send the file")
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            most = _MAX_ODS_MIB if _ODS_MANIFEST in names else _MAX_XLSX_MIB
            _check_size(sum(part.file_size for part in parts), most)
    if kinds:
        raise NotPlainTextError(
            f"the file is {kinds[0]}; copy its table into a spreadsheet, or save its text as .txt"
        )


def _is_locked(data: bytes) -> bool:
    if data.startswith(_COMPOUND):
        return "EncryptedPackage".encode("utf-16-le") in data
    with _opened(data) as archive:
        manifests = [part for part in archive.infolist() if part.filename == _ODS_MANIFEST]
        return any(b"encryption-data" in _extracted(archive, part) for part in manifests[:1])


def _opened(data: bytes) -> ZipFile:
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise InputError(f"the file has more than {_MAX_PARTS:,} parts; {_WAY_OUT}")
    try:
        return ZipFile(io.BytesIO(data))
    except (BadZipFile, NotImplementedError, ValueError):
        raise NotPlainTextError(_BROKEN) from None


def _readable(archive: ZipFile) -> list[ZipInfo]:
    paths = {part: PurePosixPath(part.filename) for part in archive.infolist()}
    # macOS and Excel leave files of their own beside the real one.
    files = [p for p, path in paths.items() if not (p.is_dir() or path.name[:1] in ".~")]
    likely = [part for part in files if paths[part].suffix.lower() in _BOOKS]
    if not (likely := likely or [part for part in files if paths[part].suffix.lower() in _TEXTS]):
        found = listed([quoted(part.filename) for part in files]) or "nothing"
        raise NotPlainTextError(f"the zip holds {found}; it needs a workbook, text or mail")
    return likely


def _extracted(archive: ZipFile, part: ZipInfo) -> bytes:
    if part.flag_bits & 1:
        raise NotPlainTextError(_LOCKED)
    # Python unpacks the other methods with no limit.
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotPlainTextError("the zip is packed in an unusual way; unzip it and send the file")
    _check_size(part.file_size, _MAX_FILE_MIB)
    try:
        with archive.open(part) as file:
            return file.read(part.file_size + 1)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, OverflowError, zlib.error):
        raise NotPlainTextError(_BROKEN) from None


def _check_size(size: int, most_mib: int) -> None:
    if size > most_mib * 2**20:
        raise InputError(
            f"the file unpacks to {size / 2**20:,.0f} MiB, and may to {most_mib};"
            " delete what is not entries, or split it"
        )
