"""Which kind of file some bytes are, and the sheets in them."""

from typing import NamedTuple

from wordlane.reading.files import records, workbook
from wordlane.reading.files.delimited import text_grids
from wordlane.reading.files.grid import Sheet
from wordlane.support.decoding import decode
from wordlane.support.errors import InputError, listed, one_line, quoted
from wordlane.support.messages import field, message

_MAX_SHEETS = 60
_MOST_UNPACKED = 24 * 2**20


class NamedFile(NamedTuple):
    name: str
    data: bytes
    # What its sender says that it is in.
    charset: str | None = None


class Opener:
    """Opens the files of one competition, which together may unpack to no more than one may."""

    def __init__(self) -> None:
        self._room = _MOST_UNPACKED

    def sheets_in(self, file: NamedFile, encoding: str | None, sheet: str | None) -> list[Sheet]:
        """`sheet` chooses one of a workbook's, or of the files in a zip."""
        files = workbook.unzipped(file.data)
        sheets = _of_files(files, encoding or file.charset, sheet)
        if len(sheets) > _MAX_SHEETS:
            detail = f"the file has more than {_MAX_SHEETS} sheets; choose one with "
            raise InputError(message(detail, field("sheet")))
        is_first = self._room == _MOST_UNPACKED
        self._room -= max(sum(map(len, files.values())), sum(each.size for each in sheets))
        if self._room < 0 and not is_first:
            raise InputError("the files are too large together; score them apart")
        return sheets


def _of_files(files: dict[str, bytes], encoding: str | None, sheet: str | None) -> list[Sheet]:
    if len(files) > 1 and all(records.is_mail(each) for each in files.values()):
        return [Sheet(None, [records.mail_grid(records.as_mailbox(files.values()))])]
    # A chat's export may have a file for each day.
    if len(files) > 1 and all(each.lstrip().startswith(b"[") for each in files.values()):
        text = ",".join(decode(files[name], encoding).text for name in sorted(files))
        if records.is_json(text.replace("[],", "")):
            return [Sheet(None, records.json_grids(f'{{"days": [{text}]}}'))]
    if len(files) == 1:
        (only,) = files.values()
        return _sheets(None, only, encoding, sheet)
    names = workbook.named(list(files), sheet)
    books = [quoted(name) for name in names if workbook.is_packed(files[name])]
    if books and len(names) > 1:
        raise InputError(
            f"the zip holds {listed(books)} among other files; send one workbook alone"
        )
    return [each for name in names for each in _sheets(one_line(name), files[name], encoding, None)]


def _sheets(name: str | None, data: bytes, encoding: str | None, sheet: str | None) -> list[Sheet]:
    if workbook.is_packed(data):
        return workbook.sheets_of(data, sheet)
    if records.is_mail(data):
        return [Sheet(name, [records.mail_grid(data)], records.mail_thread(data))]
    text, taken = decode(data, encoding)
    is_legacy = taken == "cp1252" and not encoding
    if records.is_json(text):
        return [Sheet(name, records.json_grids(text), "", is_legacy)]
    return [Sheet(name, text_grids(text), text, is_legacy)]
