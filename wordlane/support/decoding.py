"""Turns the bytes of a user's file into text."""

import codecs
import logging
import re
from typing import NamedTuple

from wordlane.support.errors import InputError, NotPlainTextError, NotTextError, quoted

_DEFAULT_ENCODINGS = ("utf-8", "windows-1252")
_DOCUMENTS = {
    "a workbook or zip file": rb"PK[\x03\x05\x07]",
    "an Excel 97 workbook or Word file": rb"\xd0\xcf\x11\xe0",
    "a PDF": rb"%PDF-",
    "a rich text file": rb"\{\\rtf",
    "a web page or XML workbook": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b",
}
# Python's own codecs, which no file is saved in. Some take quadratic time.
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined"}
# The library logs a warning for a file that we refuse anyway, and for an empty one.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(NamedTuple):
    text: str  # its line ends are all `\n`
    encoding: str


def refuse_documents(data: bytes) -> None:
    """Raise NotPlainTextError for a PDF, a workbook or another document that is not plain text."""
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
    """Check a request's `encoding` field."""
    if not is_encoding(name):
        raise InputError(f"is {quoted(name)}, needs an encoding such as utf-8 or windows-1250")
    return name


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Decode by the byte-order mark, or else by `encoding`, or else as UTF-8 or Windows-1252."""
    from bs4 import UnicodeDammit  # slow to import, and most commands read no file

    refuse_documents(data)
    allowed = [
        codecs.lookup(each).name for each in ([encoding] if encoding else _DEFAULT_ENCODINGS)
    ]
    result = UnicodeDammit(data, user_encodings=allowed)
    # Concatenated files have byte-order marks in the middle, and old tools pad the end.
    text = (result.unicode_markup or "").replace("\ufeff", "").rstrip("\0\x1a")
    used = result.original_encoding or ""
    is_allowed = used in (*allowed, result.detector.sniffed_encoding)
    if text and (not is_allowed or result.contains_replacement_characters or "\0" in text):
        raise NotTextError(
            f"the file is not text in {encoding or 'UTF-8 or Windows-1252'};"
            " save it as UTF-8, or name its encoding"
        )
    return Decoded(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), used)


def decode_leniently(data: bytes, charset: str | None = None) -> str:
    """Decode even if the charset is unknown or wrong, so that one mail cannot spoil a mailbox."""
    from bs4 import UnicodeDammit

    named = [charset] if charset and is_encoding(charset) else []
    return UnicodeDammit(data, user_encodings=[*named, *_DEFAULT_ENCODINGS]).unicode_markup or ""
