"""A chat's JSON export, and saved mail, as grids with a row for each message."""

import email
import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime

from wordlane.reading import weights
from wordlane.reading.files.delimited import MAX_ROWS, TOO_MANY
from wordlane.reading.files.grid import Grid
from wordlane.support.errors import InputError
from wordlane.support.json_size import is_too_heavy

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_MOST_FIELDS = 100
_NOT_PLAYED = ("strikethrough", "blockquote")
_FIELD = rb"[!-9;-~]+:.*\n(?:[ \t].*\n)*+"
_ONLY_IN_MAIL = rb"(?:mime-version|message-id|content-type|received):"
_MAIL = re.compile(rb"(?i)(?:\xef\xbb\xbf)?(?:From .*\n)?(?:%s)*?%s" % (_FIELD, _ONLY_IN_MAIL))
_NEXT_MAIL = re.compile(rb"(?m)^From \S.*\n(?=[!-9;-~]+:)")
_MOST_MAIL_LINES = 400_000
# What follows is the mail that was answered.
_ANSWERED = re.compile(
    r"(?mi)^(?:-+ ?original message|_{10,}$|-- $|(?:from|von|de) ?: .*\n\w+ ?: "
    r"|on .*\n?.*wrote:\s*\n(?!\s*>))"
)
_FORWARDED = re.compile(r"(?mi)^(?:-+ ?forwarded message.*|begin forwarded message:)\s*\n(?=from:)")


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def json_grids(text: str) -> list[Grid]:
    """One for each list of records. JSON Lines is one such list."""
    if is_too_heavy(text):
        raise InputError("the file has too many values; export a shorter period")
    try:
        is_lines = re.match(r"\s*\{.*\}\s*\n\{", text)
        lines = ",".join(filter(str.strip, text.split("\n"))) if is_lines else ""
        lists = sorted(_lists(json.loads(f"[{lines}]" if lines else text)), key=len, reverse=True)
        return [_grid(records) for records in lists[: weights.CANDIDATES]]
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"the file is not whole JSON ({error}); export it again") from None
    except ValueError as error:
        raise InputError(str(error)) from None


def _lists(value: object) -> Iterator[list[object]]:
    if isinstance(value, list):
        # Records may be wrapped in a list of channels or threads.
        inner = [item for each in value for found in _lists(each) for item in found]
        yield from filter(None, ([each for each in value if isinstance(each, dict)], inner))
    elif isinstance(value, dict):
        for each in value.values():
            yield from _lists(each)


def _grid(records: list[object]) -> Grid:
    places: dict[str, int] = {}
    rows: list[list[str]] = []
    for record in _with_replies(records):
        if len(rows) >= MAX_ROWS:
            raise InputError(TOO_MANY)
        cells = [""] * len(places)
        for name, text in _fields(record, ""):
            if text and name not in places and len(places) < _MOST_FIELDS:
                places[name] = len(places)
                cells.append("")
            if name in places:
                cells[places[name]] = text
        rows.append(cells)
    return Grid.of(enumerate([list(map(_repaired, places)), *rows]))


def _with_replies(records: list[object]) -> Iterator[dict[str, object]]:
    for record in records:
        if isinstance(record, dict):
            yield record
            replies = next(filter(lambda found: _are_like(found, record), _lists(record)), [])
            yield from _with_replies(replies)


def _are_like(records: list[object], parent: dict[str, object]) -> bool:
    first = records[0]
    shared = first.keys() & parent.keys() if isinstance(first, dict) else ()
    return len(shared) > weights.MOSTLY * len(parent)


def _fields(record: dict[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{name}.")
        elif not (isinstance(value, list) and value and _are_like(value, record)):
            yield prefix + name, _repaired(_text(value))


def _text(value: object) -> str:
    """A list is a text's lines or, with objects among them, its plain and styled runs."""
    if isinstance(value, dict):
        return "" if value.get("type") in _NOT_PLAYED else _text(value.get("text"))
    if isinstance(value, list):
        texts = [
            _text(each).replace("\n", " ") if isinstance(each, list) else _text(each)
            for each in value
        ]
        return ("" if any(isinstance(each, dict) for each in value) else "\n").join(texts)
    return "" if value is None else str(value)


def _repaired(text: str) -> str:
    """Meta's exports escape each byte of UTF-8 as a character, and JSON allows half a character."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text.encode(errors="replace").decode()


def is_mail(data: bytes) -> bool:
    return bool(_NEXT_MAIL.match(data) or _MAIL.match(data[: 2**16]))


def as_mailbox(mails: Iterable[bytes]) -> bytes:
    return b"\n".join(mail if _NEXT_MAIL.match(mail) else b"From -\n" + mail for mail in mails)


def mail_grid(data: bytes) -> Grid:
    """A mailbox, or one mail. A row's number is the line on which its mail begins."""
    if data.count(b"\n") > _MOST_MAIL_LINES:
        raise InputError(f"the mail has more than {_MOST_MAIL_LINES:,} lines; save less of it")
    starts = [found.start() for found in _NEXT_MAIL.finditer(data)]
    starts = starts if starts[:1] == [0] else [0]
    if len(starts) > MAX_ROWS:
        raise InputError(TOO_MANY)
    rows, line = [(0, ["Name", "Address", "Time", "Message"])], 1
    for start, end in zip(starts, [*starts[1:], len(data)], strict=True):
        try:
            mail = _parsed(data[start:end])
            mails = [mail, *(part for part in mail.walk() if part["From"] and part is not mail)]
            rows += [(line + count, _mail_cells(each)) for count, each in enumerate(mails)]
        except (RecursionError, MessageError, LookupError, ValueError):
            raise InputError(
                f"the mail at line {line} cannot be read; paste its text instead"
            ) from None
        line += data.count(b"\n", start, end)
    return Grid.of(rows)


def mail_thread(data: bytes) -> str:
    """One mail as running text, since a digest or a chain of replies holds many people's."""
    if _NEXT_MAIL.search(data, 1):
        return ""
    mail = _parsed(data)
    name, _, sent, _ = _mail_cells(mail)
    return f"From: {name}\nDate: {sent}\n\n{_repaired(_mail_text(mail))}"


def _parsed(data: bytes) -> Message:
    return email.message_from_bytes(data.removeprefix(BOM_UTF8))


def _mail_cells(mail: Message) -> list[str]:
    text = _mail_text(mail)
    if forwarded := _FORWARDED.search(text):
        return _mail_cells(email.message_from_string(text[forwarded.end() :]))
    name, address = parseaddr(_header(mail, "From"))
    sent = _header(mail, "Date")
    with suppress(ValueError, OverflowError):
        sent = parsedate_to_datetime(sent).isoformat()
    name = str(make_header(decode_header(name))) if name.isascii() else name
    return list(map(_repaired, [name or address, address, sent, _ANSWERED.split(text, 1)[0]]))


def _header(mail: Message, name: str) -> str:
    raw = next((text for field, text in mail.raw_items() if field.lower() == name.lower()), "")
    return raw[: weights.LONGEST_LINE].encode(errors="surrogateescape").decode(errors="replace")


def _mail_text(mail: Message) -> str:
    """Its plain text, or failing that its HTML, whose tags are dropped with any other markup."""
    if mail.get_content_maintype() == "multipart" and mail.is_multipart():
        parts = [part for part in mail.get_payload() if isinstance(part, Message)]
        parts.sort(key=lambda part: part.get_content_subtype() == "html")
        return next(filter(str.strip, map(_mail_text, parts)), "")
    body = mail.get_payload(decode=True)
    if mail.get_content_maintype() != "text" or not isinstance(body, bytes):
        return ""
    text = body.decode(mail.get_content_charset() or "utf-8", "replace").replace("\r\n", "\n")
    if mail.get_content_subtype() == "html":
        return re.sub(r"\s+", " ", text[max(0, text.find("<body")) :])
    return text
