"""Bytes to text, for files as spreadsheets and editors save them."""

import codecs
import re

from service.errors import NotPlainTextError, NotTextError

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
_ACCENTED_LINE = rb"[\x80-\xff][^\r\n]*"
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
    return re.sub(r"\r\r?\n|\r", "\n", text) if "\r" in text else text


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
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since rows pasted from two programs can differ in encoding.
        return re.sub(_ACCENTED_LINE, _to_utf8, data.removeprefix(codecs.BOM_UTF8)).decode()


def _to_utf8(line: re.Match[bytes]) -> bytes:
    try:
        line[0].decode()
    except UnicodeDecodeError:
        return line[0].decode("cp1252").encode()
    return line[0]
