"""Saved mail (.eml, .emlx and .mbox) as a grid with a row for each message, and its real sender."""

import email
import email.policy
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from email.errors import MessageError
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple

from wordlane.competition.results import ResultWarning, warning
from wordlane.reading.files import mail_body
from wordlane.reading.files.grid import MAX_ROWS, TOO_MANY, Grid, Sheet
from wordlane.reading.files.mail_body import Spend
from wordlane.reading.files.word_document import word_text
from wordlane.support.decoding import decode_leniently
from wordlane.support.errors import InputError, quoted

# Opens an attachment, given its bytes and its charset.
OpenFile = Callable[[bytes, str | None], list[Sheet]]
_MAX_LINES = 400_000
_SNIFFED_BYTES = 2**16
_MAX_HEADER_LENGTH = 2_000
_ENCODED_WORD_COST = 80  # decoding `=?utf-8?...?=` takes as long as this many bytes of text
# With less text than this, a mail's picture may be the entry itself.
_SHORT_TEXT = 60

# A byte-order mark, or the length with which Apple Mail's .emlx starts.
_PREFIX = re.compile(rb"(?:\xef\xbb\xbf)?(?:(\d{1,9}) *\n)?")
_HEADERS = re.compile(
    rb"(?i)(?:From .*\n)?(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)*?"
    rb"(?:mime-version|message-id|content-type|received):"
)
_SEPARATOR = re.compile(rb"(?m)^From (?=.*[@\d-])\S.*+\n(?=[A-Za-z][\w-]*+:)")
_SIGNATURE = re.compile(
    r"(?m)^-- $(?:\n.++){0,6}+(?=\n\n|\n?\Z)|^(?:Sent (?:from|with)|Get Outlook for) .{1,60}$"
)
_ADDRESS = re.compile(r"[^\s<>\[\]():;,\"']{1,64}@[\w.-]{1,100}")
# A mailing list's archive writes `name at example.org`.
_ARCHIVED_ADDRESS = re.compile(r"(?:^|(?<=<))([\w.+-]{1,64}) at (?=[\w-]++\.\w)")
_VIA_LIST = re.compile(r"(.+?) \(?via .+")
_ROBOT = re.compile(r"(?i)no.?reply|not.?reply|wordpress|webmaster|\b(?:forms?|notifications?)[@-]")
_FORM_NAME = re.compile(
    r"(?im)^\*?(?:(?:your |full )?name|from(?= ?:)|nom|nombre|naam)(?: ?:|\*?(?=[\t\n]))\*?"
    r"\s{1,9}([^\n:]++)$"
)
_FORWARD_SUBJECT = re.compile(r"(?i)(?:\[[^\]]*\] ?)?(?:fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst) ?:")
_REPLY_SUBJECT = re.compile(r"(?i)(?:\[[^\]]*\] ?)?(?:re|aw|sv|antw|odp|r) ?:")
_FORWARD_LINE = re.compile(r"(?im)^[ >-]{0,40}(?:begin )?forwarded message\b")
# Headers that a mail program wrote into a body, in any language: several `Label: value` lines.
_LABEL = r"[> *]{0,9}+([^\W\d](?:[^\W\d]|[ -]){0,15}):\*?"
_HEADER_BLOCK = re.compile(rf"(?m)(?:^{_LABEL}[^\S\n].*+\n){{2,9}}+")
_FROM_LABELS = {"from", "von", "de", "da", "van", "fra", "från", "od"}
_NEVER_AN_ENTRY = re.compile(r"signature|pgp-keys|vcard|calendar|delivery-status|rfc822-headers")


class _Sender(NamedTuple):
    name: str
    address: str


class _Mail(NamedTuple):
    sender: _Sender
    time: str
    text: str
    subject: str = ""  # empty for a reply or a forward, whose subject someone else wrote
    # Whom a contact form or a mailing list may have sent it for.
    on_behalf_of: _Sender | None = None
    files: tuple[Message, ...] = ()


@lru_cache(100)
def _decode_header(name: str, value: str) -> str:
    """Decode a header as plain text. The parsers of structured headers are slow, and can fail."""
    value = value[:_MAX_HEADER_LENGTH]
    if not value.isascii():
        value = decode_leniently(value.encode(errors="surrogateescape"))
    return str(email.policy.default.header_factory("subject", value)) if "=?" in value else value


_POLICY = email.policy.default.clone(header_factory=_decode_header)


def is_mail(data: bytes) -> bool:
    start = _without_wrapping(data[:_SNIFFED_BYTES])
    return bool(_SEPARATOR.match(start) or _HEADERS.match(start))


def read_mail(files: Iterable[bytes], open_file: OpenFile, spend: Spend) -> list[Sheet]:
    """Return a sheet of the messages, then any attached tables. A row is numbered by its line."""
    mails: dict[int, _Mail] = {}
    row = count = 0
    for count, (line, data) in enumerate(_split(files), 1):  # noqa: B007
        # The parser compares each line with the boundary of every part that encloses it.
        spend(_ENCODED_WORD_COST * data.count(b"=?") + data.count(b"\n") * data.count(b"oundary="))
        try:
            for mail in _mails_in(email.message_from_bytes(data, policy=_POLICY), spend):
                mails[row := max(row + 1, line)] = mail
        except InputError:
            raise
        except (RecursionError, MessageError, LookupError, ValueError):
            detail = f"the mail at line {line} cannot be read; paste its text instead"
            raise InputError(detail) from None
        if len(mails) > MAX_ROWS:
            raise InputError(TOO_MANY)

    rows, tables, warnings = [(0, ["Name", "Address", "Time", "Subject", "Message"])], [], []
    for row, mail in zip(mails, _with_real_senders(list(mails.values())), strict=True):
        texts = [_SIGNATURE.sub("", mail.text).strip("\n")]
        for file in mail.files:
            try:
                for sheet in _open_attachment(file, mail, open_file, spend):
                    if sheet.grids:
                        name = mail.sender.name or mail.sender.address.partition("@")[0]
                        tables.append(sheet._replace(sender=name, sent=mail.time, row=row))
                    else:
                        texts.append(sheet.text)
            except InputError as error:
                spend(0)  # if the budget ran out, the whole import fails
                warnings.append(_attachment_warning(file, mail.sender, row, error))
        rows.append((row, [*mail.sender, mail.time, mail.subject, "\n".join(texts)]))
    # One mail may be a digest, or a chain of replies, with many people's entries in its text.
    thread = "".join(
        f"From: {name or address}\nDate: {time}\n\n{text}\n\n"
        for _, (name, address, time, _, text) in rows[1:]
    )
    sheet = Sheet(None, (Grid.of(rows),), thread if count == 1 else "", warnings=tuple(warnings))
    return [sheet, *tables]


def _without_wrapping(data: bytes) -> bytes:
    """Remove a byte-order mark, and the length and property list around an .emlx mail."""
    data = data if b"\n" in data else data.replace(b"\r", b"\n")  # old Mac line ends
    prefix = _PREFIX.match(data)
    assert prefix  # every part of it is optional
    return data[prefix.end() :][: int(prefix[1]) if prefix[1] else None]


def _split(files: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Yield each mail of some mailboxes or single mails, with the line on which it begins."""
    line = 1
    for data in map(_without_wrapping, files):
        if line + data.count(b"\n") > _MAX_LINES:
            raise InputError(f"the mail has more than {_MAX_LINES:,} lines; save less of it")
        is_mailbox = _SEPARATOR.match(data)
        starts = [found.start() for found in _SEPARATOR.finditer(data)] if is_mailbox else [0]
        for start, end in zip(starts, [*starts[1:], len(data)], strict=True):
            mail = data[start:end]
            yield line, re.sub(rb"(?m)^>(?=>*+From )", b"", mail) if is_mailbox else mail
            line += mail.count(b"\n")


def _mails_in(message: Message, spend: Spend) -> Iterator[_Mail]:
    """Yield a mail, then each one that it forwards, inline or as an attachment."""
    subject, sent = message.get("Subject", ""), message.get("Date", "")
    # The standard parser ignores what it does not understand, such as PM, so check the form first.
    if re.search(r"\d:\d\d (?:[+-]\d{4}|GMT|UTC?)(?: \(.{0,60}\))?$", sent):
        with suppress(ValueError, OverflowError):
            sent = parsedate_to_datetime(sent.replace("-0000", "+0000")).isoformat()
    text, parts = mail_body.body_text(message, spend), list(mail_body.attachments(message))
    is_forward = bool(_FORWARD_SUBJECT.match(subject))
    text = text if text or parts else subject
    subject = "" if is_forward or _REPLY_SUBJECT.match(subject) else subject
    whole = _Mail(_parse_sender(message.get("From", "")), sent, text, subject)
    first, *forwarded = _split_forwards(whole, is_forward)
    *earlier, last = first._replace(on_behalf_of=_on_behalf_of(message, first)), *forwarded
    yield from earlier
    yield last._replace(files=tuple(part for part in parts if not part.is_multipart()))
    for part in parts:
        if part.get_content_type() in ("message/rfc822", "message/global"):
            for attached in part.get_payload():
                yield from _mails_in(attached, spend) if isinstance(attached, Message) else ()


def _parse_sender(text: str) -> _Sender:
    """Read `Name <address>`, `Name [mailto:address]`, `address (Name)`, or either part alone."""
    text = _ARCHIVED_ADDRESS.sub(r"\1@", text)
    address = _ADDRESS.search(text, max(0, text.rfind("<")))
    name = re.split(r"[<\[]", text)[0] if re.search(r"[<\[]", text) or not address else ""
    name = (name or (parseaddr(text)[0] if address else "")).replace('\\"', '"').strip("\"'* \t")
    return _Sender("" if _ADDRESS.fullmatch(name) else name, address[0].lower() if address else "")


def _split_forwards(mail: _Mail, is_forward: bool) -> Iterator[_Mail]:
    """Cut a mail's text at each forwarded message. A reply's quotation is left in the text."""
    text, start, searched, is_quoted = mail.text + "\n", 0, 0, False

    def mail_ending_at(end: int) -> _Mail:
        section = re.sub(r"(?m)^> ?", "", text[start:end]) if is_quoted else text[start:end]
        return mail._replace(text=section)

    for block in _HEADER_BLOCK.finditer(text):
        marker = _FORWARD_LINE.search(text, searched, block.start())
        searched = block.end()
        lines = (line[:_MAX_HEADER_LENGTH].partition(":") for line in block[0].split("\n"))
        fields = {label.strip("> *").lower(): value.strip("* \t") for label, _, value in lines}
        senders = [value for label, value in fields.items() if label in _FROM_LABELS]
        senders += filter(_ADDRESS.search, fields.values())
        times = [value for value in fields.values() if re.search(r"\d[:.h]\d\d", value)]
        # A reply may quote a forward, with its marker.
        is_marked = marker and (is_forward or not marker[0].startswith(">"))
        if senders and (is_marked or (is_forward and times)):
            yield mail_ending_at(marker.start() if marker else block.start())
            mail = _Mail(_parse_sender(senders[0]), times[0] if times else "", "")
            start, is_quoted = block.end(), block[0].startswith(">")
            is_forward = any(map(_FORWARD_SUBJECT.match, fields.values()))
    yield mail_ending_at(len(text))


def _on_behalf_of(message: Message, mail: _Mail) -> _Sender | None:
    """Return the person named by Reply-To, by `X via List`, or by a form's `Name:` line."""
    name, address = _parse_sender(message.get("X-Original-From") or message.get("Reply-To", ""))
    recipients = " ".join(message.get(each, "") for each in ("To", "List-Post")).lower()
    if address == mail.sender.address or address in _ADDRESS.findall(recipients):
        name = address = ""  # a list that asks for replies to go to the list
    if via := _VIA_LIST.fullmatch(mail.sender.name):
        return _Sender(via[1].strip("\"'"), address)
    field = _FORM_NAME.search(mail.text)
    # A `From:` line under other text starts a quotation, and is not a form's field.
    if (
        field
        and not name
        and not (field.start() and field[0].lower().startswith(("from", "*from")))
    ):
        name = _parse_sender(field[1][:_MAX_HEADER_LENGTH]).name
    return _Sender(name, address) if name or address else None


def _with_real_senders(mails: list[_Mail]) -> Iterator[_Mail]:
    """Replace a sender that only relays mail: a robot, a list, or one that writes for many."""
    people_by_address, name_by_address = defaultdict(set), {}
    for mail in mails:
        if mail.on_behalf_of:
            people_by_address[mail.sender.address].add(mail.on_behalf_of)
        if mail.sender.name:
            name_by_address[mail.sender.address] = mail.sender.name
    for mail in mails:
        name, address = mail.sender
        is_relay = (
            len(people_by_address[address]) > 1
            or _ROBOT.search(address)
            or _VIA_LIST.fullmatch(name)
        )
        # A form repeats the visitor's name and address in its text.
        is_form = mail.on_behalf_of and all(
            part and part in mail.text for part in mail.on_behalf_of
        )
        if mail.on_behalf_of and (is_relay or is_form):
            yield mail._replace(sender=mail.on_behalf_of, text=_FORM_NAME.sub("", mail.text, 1))
        else:
            usual_name = name_by_address.get(address, "") if address else ""
            yield mail._replace(sender=_Sender(name or usual_name, address))


def _open_attachment(file: Message, mail: _Mail, open_file: OpenFile, spend: Spend) -> list[Sheet]:
    """Return a file's sheets. Text, HTML and Word give one that has text and no grid."""
    kind, name = file.get_content_type(), file.get_filename("").lower()
    is_table = name.endswith((".csv", ".tsv", ".json", ".eml", ".mbox"))
    if (kind in ("text/plain", "text/html") and not is_table) or name.endswith(".txt"):
        return [Sheet(None, (), mail_body.part_text(file, spend))]
    if name.endswith(".docx") and (text := word_text(mail_body.payload(file), spend)):
        return [Sheet(None, (), text)]
    if _NEVER_AN_ENTRY.search(kind):
        return []
    if kind.startswith(("image/", "video/", "audio/")):
        if len(mail.text) < _SHORT_TEXT:
            raise InputError("it is a picture or a recording")
        return []
    return open_file(mail_body.payload(file), file.get_content_charset())


def _attachment_warning(file: Message, sender: _Sender, row: int, why: InputError) -> ResultWarning:
    name = quoted(file.get_filename("") or file.get_content_type())
    who = quoted(sender.name or sender.address.partition("@")[0])
    detail = f"The attachment {name} from {who}, in row {row}, was left out: {why}."
    return warning("unread_file", detail, rows=[row])
