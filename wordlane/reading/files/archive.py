"""Zip files: a zipped download, and the container of a workbook."""

import io
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordlane.support.errors import InputError, NotPlainTextError, format_list, quoted

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
ADVICE = "save it as CSV UTF-8 and use that"
ENCRYPTED = f"the file is encrypted; remove its password, or {ADVICE}"
_DAMAGED = f"the file is damaged, or is not a workbook; {ADVICE}"
_READABLE = {".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt", ".log", ".md", ".json"}
_READABLE |= {".jsonl", ".eml", ".emlx", ".mbox"}
# These may well hold an entry, so they are not skipped without a warning.
_DOCUMENTS = {".doc", ".docx", ".odt", ".rtf", ".pdf", ".msg", ".pages", ".numbers", ".zip"}
_MAX_MEMBERS = 2_000
_MAX_UNPACKED_MIB = 16


def unzip(data: bytes) -> tuple[dict[PurePosixPath, bytes], list[str]]:
    """Return a download's readable files by path, and the names of documents that were skipped."""
    with open_zip(data) as archive:
        paths = {member: PurePosixPath(member.filename) for member in archive.infolist()}
        # macOS and Excel leave hidden files beside the real ones.
        files = {m: p for m, p in paths.items() if not (m.is_dir() or p.name[:1] in ".~")}
        # Apple Mail exports a folder whose mailbox is simply called `mbox`.
        wanted = {
            m: p for m, p in files.items() if p.suffix.lower() in _READABLE or p.name == "mbox"
        }
        if not wanted:
            found = format_list([quoted(member.filename) for member in files]) or "nothing"
            raise NotPlainTextError(f"the zip holds {found}; it needs a workbook, text or mail")
        check_size(sum(member.file_size for member in wanted), _MAX_UNPACKED_MIB)
        skipped = [path.name for path in files.values() if path.suffix.lower() in _DOCUMENTS]
        return {path: extract(archive, member) for member, path in wanted.items()}, skipped


def open_zip(data: bytes) -> ZipFile:
    if data.count(b"PK\x01\x02") > _MAX_MEMBERS:
        raise InputError(f"the zip has more than {_MAX_MEMBERS:,} files; send fewer")
    try:
        return ZipFile(io.BytesIO(data))
    except (BadZipFile, NotImplementedError, ValueError):
        raise NotPlainTextError(_DAMAGED) from None


def extract(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise NotPlainTextError(ENCRYPTED)
    # Python decompresses the other methods with no limit on size.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotPlainTextError("the zip is packed in an unusual way; unzip it and send the file")
    check_size(member.file_size, _MAX_UNPACKED_MIB)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (BadZipFile, EOFError, NotImplementedError, ValueError, OverflowError, zlib.error):
        raise NotPlainTextError(_DAMAGED) from None


def check_size(size: int, max_mib: int) -> None:
    if size > max_mib * 2**20:
        raise InputError(
            f"the file unpacks to {size / 2**20:,.0f} MiB, and the limit is {max_mib};"
            " delete everything but the entries, or split it"
        )
