"""Recognises a file's format, and opens it as sheets."""

from contextlib import suppress
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from wordlane.competition.results import ResultWarning
from wordlane.reading.files import archive, json_export, mail, workbook
from wordlane.reading.files.delimited import text_grids
from wordlane.reading.files.grid import MAX_COLUMNS, Sheet
from wordlane.support.cancellation import check_cancelled
from wordlane.support.decoding import decode, is_encoding
from wordlane.support.errors import InputError, NotPlainTextError, format_list, one_line, quoted
from wordlane.support.messages import field, message

_MAX_SHEETS = 60
# The budget limits the work of opening one import's files, counted in bytes of plain text. Each
# workbook also pays for starting a process, and pays more if that process fails.
_BUDGET = 40 * 2**20
_WORKBOOK_COST = 2**18
_FAILED_WORKBOOK_COST = 2**21
_MAX_DEPTH = 3
_ROWS_CHECKED_FOR_WIDTH = 100


class NamedFile(NamedTuple):
    name: str
    data: bytes
    charset: str | None = None  # as its sender declared it


class Opener:
    """Opens the files of one competition. They share one budget, however they are nested."""

    def __init__(self) -> None:
        self._budget = _BUDGET
        self._depth = 0  # of attachments within attachments

    def sheets_in(self, file: NamedFile, encoding: str | None, sheet: str | None) -> list[Sheet]:
        """Open a file. `sheet` selects one tab of a workbook, or one file of a zip."""
        encoding = encoding or file.charset
        if file.data.startswith(archive.SIGNATURES) and not workbook.is_office_file(file.data):
            sheets = self._open_zip(file.data, encoding, sheet)
        else:
            sheets = self._open(file.data, encoding, sheet)
        if sum(not each.row for each in sheets) > _MAX_SHEETS:
            detail = f"the file has more than {_MAX_SHEETS} sheets; choose one with "
            raise InputError(message(detail, field("sheet")))
        return list(map(_with_width_warning, sheets))

    def _spend(self, cost: int) -> None:
        check_cancelled()
        self._budget -= cost
        if self._budget < 0:
            raise InputError("the files and their attachments are too large together; send fewer")

    def _open(self, data: bytes, encoding: str | None, sheet: str | None = None) -> list[Sheet]:
        if workbook.is_office_file(data):
            self._spend(_FAILED_WORKBOOK_COST)
            sheets = workbook.read_workbook(data, sheet)
            # It did not fail, so refund the difference.
            self._spend(_WORKBOOK_COST - _FAILED_WORKBOOK_COST + sum(each.size for each in sheets))
            return sheets
        if data.startswith(archive.SIGNATURES):
            raise NotPlainTextError("the zip holds another zip; unzip it and send the file")
        if sheet is not None:
            raise InputError(message("the file has no sheets; leave out ", field("sheet")))
        if mail.is_mail(data):
            return self._open_mail([data])
        self._spend(len(data))
        text, used = decode(data, encoding)
        is_legacy = used == "cp1252" and not encoding
        if json_export.is_json(text):
            return [Sheet(None, json_export.json_grids(text), "", is_legacy)]
        return [Sheet(None, text_grids(text), text, is_legacy)]

    def _open_mail(self, files: list[bytes]) -> list[Sheet]:
        self._spend(sum(map(len, files)))
        return mail.read_mail(files, self._open_attachment, self._spend)

    def _open_attachment(self, data: bytes, charset: str | None) -> list[Sheet]:
        self._spend(_WORKBOOK_COST // 2)  # the reader searches each attachment for its layout
        is_usable = charset and charset != "us-ascii" and is_encoding(charset)
        if self._depth >= _MAX_DEPTH:
            raise InputError("it is inside too many other attachments")
        self._depth += 1
        try:
            return self.sheets_in(NamedFile("", data), charset if is_usable else None, None)
        finally:
            self._depth -= 1

    def _open_zip(self, data: bytes, encoding: str | None, sheet: str | None) -> list[Sheet]:
        files, skipped = archive.unzip(data)
        # A chat's export may have a folder for each channel, with a JSON array for each day.
        days = sorted(p for p in files if p.suffix == ".json" and files[p].lstrip()[:1] == b"[")
        if len(days) == len(files) > 1:
            self._spend(sum(map(len, files.values())))
            channels = json_export.channel_grids({p: decode(files[p], encoding).text for p in days})
            selected = workbook.select_sheets(list(channels), sheet)
            return [Sheet(name or None, channels[name]) for name in selected]
        sheets = self._open_members(files, encoding, sheet)
        if not skipped or sheet:
            return sheets
        names = format_list([quoted(name) for name in skipped])
        detail = f"The zip also holds {names}, which cannot be read. Save any entry there as text."
        warning = ResultWarning("unread_file", detail)
        return [each._replace(warnings=(*each.warnings, warning)) for each in sheets]

    def _open_members(
        self, files: dict[PurePosixPath, bytes], encoding: str | None, sheet: str | None
    ) -> list[Sheet]:
        are_stems_unique = len({path.stem for path in files}) == len(files)
        named = {one_line(p.stem if are_stems_unique else str(p)): d for p, d in files.items()}
        books = [name for name, data in named.items() if workbook.is_office_file(data)]
        try:
            named = {name: named[name] for name in workbook.select_sheets(list(named), sheet)}
        except InputError:
            if len(books) != 1:
                raise
            return self._open(named[books[0]], encoding, sheet)
        if len(books) > 1 and sheet is None:
            shown = format_list([quoted(name) for name in books])
            raise InputError(f"the zip holds the workbooks {shown}; send one workbook alone")
        mails = [name for name, data in named.items() if mail.is_mail(data)]
        sheets = self._open_mail([named.pop(name) for name in mails]) if mails else []
        for name, data in named.items():
            title = name if len(files) > 1 else None
            sheets += (s._replace(name=s.name or title) for s in self._open(data, encoding))
        return sheets


def _with_width_warning(sheet: Sheet) -> Sheet:
    # Each grid tries a different separator, so ignore one that fails to parse.
    with suppress(InputError):
        rows = (row for g in sheet.grids for row in islice(g.rows(), _ROWS_CHECKED_FOR_WIDTH))
        if not sheet.row and any("".join(cells[MAX_COLUMNS:]).strip() for _, cells in rows):
            detail = (
                f"{f'Sheet {quoted(sheet.name)}' if sheet.name else 'The file'} has more than"
                f" {MAX_COLUMNS} columns. Unless each column is an entrant, only the first"
                f" {MAX_COLUMNS} were read. Delete the columns that are not needed."
            )
            warning = ResultWarning("doubtful_column", detail)
            return sheet._replace(warnings=(*sheet.warnings, warning))
    return sheet
