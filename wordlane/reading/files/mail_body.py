"""The text and the attachments of one mail, from its MIME parts."""

import re
from collections.abc import Callable, Iterator
from email.message import Message

from wordlane.reading.files.html_text import html_text
from wordlane.support.decoding import decode_leniently

# Charges work to the import's budget, in units of about what one byte of plain text costs.
Spend = Callable[[int], None]
TAG_COST = 120
_HTML_BREAK = re.compile(rb"(?i)<(?:br|div|p|li)\b")
_STRUCK_HTML = re.compile(rb"(?i)<(?:s|del|strike)[ >]|line-through")


def body_text(part: Message, spend: Spend) -> str:
    """Return what a mail program would show: mixed parts in sequence, and one alternative."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        children = _children(part)
        if part.get_content_subtype() != "alternative":
            return "\n".join(filter(None, (body_text(child, spend) for child in children)))
        # Plain text is much quicker to read, so HTML comes first only where it shows more.
        prefers_plain = not _html_shows_more(part)
        children.sort(key=lambda child: (child.get_content_subtype() == "plain") != prefers_plain)
        return next(filter(None, (body_text(child, spend) for child in children)), "")
    return part_text(part, spend) if _is_body(part) else ""


def attachments(part: Message) -> Iterator[Message]:
    """Yield every part that is not body text, including attached mail."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for child in _children(part):
            yield from attachments(child)
    elif not _is_body(part):
        yield part


def payload(part: Message) -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def part_text(part: Message, spend: Spend) -> str:
    text = decode_leniently(payload(part), part.get_content_charset()).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        spend(TAG_COST * text.count("<"))
        text = html_text(text)
    elif str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
    return text.strip("\n") if text.strip() else ""


def _children(part: Message) -> list[Message]:
    return [child for child in part.get_payload() if isinstance(child, Message)]


def _is_body(part: Message) -> bool:
    # A multipart whose boundary is missing gets here, and is read as plain text.
    is_text = part.get_content_type().startswith(("text/plain", "text/html", "multipart/"))
    return is_text and part.get_content_disposition() != "attachment" and not part.get_filename()


def _html_shows_more(alternatives: Message) -> bool:
    """Return whether the plain text lacks the HTML's struck-out text or most of its line breaks."""
    plain, html = (
        b"".join(
            payload(each) for each in alternatives.walk() if each.get_content_subtype() == kind
        )
        for kind in ("plain", "html")
    )
    has_lost_breaks = len(_HTML_BREAK.findall(html)) > 2 * (plain.strip().count(b"\n") + 1)
    return has_lost_breaks or bool(_STRUCK_HTML.search(html))


def _unflowed(text: str, deletes_space: bool) -> str:
    """Join the lines that end in a soft break, as RFC 3676 defines it."""
    pieces: list[str] = []
    open_depth = None  # the quote depth of a paragraph that continues on the next line
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_depth or content == "-- ":
            pieces.append("\n" + (">" * depth + " " if depth else ""))
        is_soft = content.endswith(" ") and content != "-- "
        pieces.append(content[:-1] if is_soft and deletes_space else content)
        open_depth = depth if is_soft else None
    return "".join(pieces)
