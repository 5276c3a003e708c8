"""Bytes to text, for files as spreadsheets and editors save them."""

import codecs
import re
from typing import NamedTuple

import charset_normalizer

from wordlane.support.errors import InputError, NotPlainTextError, NotTextError, quoted

_DOCUMENTS = {
    "a workbook or zip file": rb"PK[\x03\x05\x07]",
    "an Excel 97 workbook or Word file": rb"\xd0\xcf\x11\xe0",
    "a PDF": rb"%PDF-",
    "a rich text file": rb"\{\\rtf",
    "a web page or XML workbook": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b",
}
# Given more to choose from, charset_normalizer mistakes Windows-1252 for other code pages.
_LIKELY = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# charset_normalizer scores a name in another code page as "mess", and by default refuses the file.
_MOST_MESS = 2.0
# Python's own codecs, which no file is saved in. Some take quadratic time.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined"}


class Decoded(NamedTuple):
    text: str  # with its line ends made `\n`
    encoding: str


def refuse_documents(data: bytes) -> None:
    for kind, signature in _DOCUMENTS.items():
        if re.match(signature, data[:1024]):
            raise NotPlainTextError(
                f"the file is {kind}; save it as CSV or plain text and use that"
            )


def is_encoding(name: str) -> bool:
    try:
        return codecs.lookup(name).name not in _NOT_FOR_FILES and bool("a".encode(name))
    except (LookupError, ValueError):
        return False


def read_encoding(name: str) -> str:
    if not is_encoding(name):
        raise InputError(f"is {quoted(name)}, needs an encoding such as utf-8 or windows-1250")
    return name


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """With no `encoding`, the text is in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    refuse_documents(data)
    # A byte-order mark is surer than a caller, whose `encoding` may be meant for another file.
    encoding = "utf-8" if data.startswith(codecs.BOM_UTF8) else encoding
    expected = encoding or "UTF-8, UTF-16 or Windows-1252"
    refusal = f"the file is not text in {expected}; save it as UTF-8, or name its encoding"
    if encoding is None:
        matches = charset_normalizer.from_bytes(
            data, cp_isolation=_LIKELY, threshold=_MOST_MESS, preemptive_behaviour=False
        )
        if not matches:
            raise NotTextError(refusal)
        # Prefer UTF-8: given a chat's invisible marks, charset_normalizer puts Windows-1252 first.
        encoding = min(matches, key=lambda match: match.encoding != "utf_8").encoding
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise NotTextError(refusal) from None
    # Joined files have byte-order marks in the middle, and old tools pad the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if (place := text.find("\0")) >= 0:
        line = text.count("\n", 0, place) + 1
        raise NotTextError(f"line {line} has a NUL character, so {refusal}")
    return Decoded(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), encoding)
