"""Bytes to text, for files as spreadsheets and editors save them."""

import codecs
import re
from contextlib import suppress

from wordlane.errors import NotPlainTextError, NotTextError

_DOCUMENTS = {
    "a workbook or zip file": rb"PK[\x03\x05\x07]",
    "an Excel 97 workbook or Word file": rb"\xd0\xcf\x11\xe0",
    "a PDF": rb"%PDF-",
    "a rich text file": rb"\{\\rtf",
    "a web page or XML workbook": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b",
}
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# From the stand-in that `surrogateescape` gives a stray byte, to that byte in Windows-1252.
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}
_NOT_TEXT = "the file is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV UTF-8"


def refuse_documents(data: bytes) -> None:
    for kind, signature in _DOCUMENTS.items():
        if re.match(signature, data[:1024]):
            raise NotPlainTextError(f"the file is {kind}; save it as CSV and use that")


def decode(data: bytes) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with its line ends made `\\n`."""
    refuse_documents(data)
    try:
        encoding = _wide_encoding(data)
        text = data.decode(encoding) if encoding else _decode_narrow(data)
    except UnicodeDecodeError:
        raise NotTextError(_NOT_TEXT) from None
    # Joined files have marks in the middle, and old tools pad the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if (place := text.find("\0")) >= 0:
        line = text.count("\n", 0, place) + 1
        raise NotTextError(f"line {line} has a NUL character, so {_NOT_TEXT}")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero in every other byte.
    head = data[:400].rstrip(b"\0")
    for half, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if 2 * half.count(0) > len(half):
            return encoding
    return None


def _decode_narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    text = data.decode(errors="replace")
    strays = text.count("\ufffd")
    accents = len(text) - len(text.encode("ascii", "ignore")) - strays
    if strays > accents and not data.startswith(codecs.BOM_UTF8):
        return data.decode("cp1252")
    # Mostly UTF-8, with rows pasted in from another program.
    return data.decode(errors="surrogateescape").translate(_STRAY_BYTES)
