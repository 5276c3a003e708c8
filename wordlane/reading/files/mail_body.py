"""The text and the attachments of one mail, from its MIME parts."""

import re
import warnings
from collections.abc import Callable, Iterator
from email.message import Message

from bs4 import BeautifulSoup, Tag, UnicodeDammit, UnusualUsageWarning
from bs4.element import NavigableString

from wordlane.support.decoding import DEFAULT_ENCODINGS, is_encoding

# Charges work to the import's budget, in units of about what one byte of plain text costs.
Spend = Callable[[int], None]
_TAG_COST = 80
_STRUCK_HTML = re.compile(rb"(?i)<(?:s|del|strike)[ >]|line-through")
_NOT_SHOWN = {"head", "style", "script", "title", "s", "del", "strike"}
_NOT_SHOWN_STYLE = re.compile(r"(?i)line-through|display: ?none")
_BLOCKS = {"p", "div", "li", "tr", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "dt", "dd"}
# The standard parser takes quadratic time on unclosed comments and tags.
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<!\[[^<>]*+>")
_UNCLOSED_TAG = re.compile(r"<(?![^<>]*+>)")
_MAX_QUOTE_DEPTH = 5
# A body that is only a link is still a body.
warnings.filterwarnings("ignore", category=UnusualUsageWarning, module=__name__)


def body_text(part: Message, spend: Spend) -> str:
    """Return what a mail program would show: mixed parts in sequence, and one alternative."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        children = _children(part)
        if part.get_content_subtype() != "alternative":
            return "\n".join(filter(None, (body_text(child, spend) for child in children)))
        # Plain text is the simplest to read, but it cannot show what was struck out.
        children.sort(key=lambda c: (not _has_struck_html(c), c.get_content_subtype() != "plain"))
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
        spend(_TAG_COST * text.count("<"))
        text = _html_text(text)
    elif str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
    return text.strip("\n") if text.strip() else ""


def decode_leniently(data: bytes, charset: str | None = None) -> str:
    """Decode even if the charset is unknown or wrong, so that one mail cannot spoil a mailbox."""
    named = [charset] if charset and is_encoding(charset) else []
    return UnicodeDammit(data, user_encodings=[*named, *DEFAULT_ENCODINGS]).unicode_markup or ""


def _children(part: Message) -> list[Message]:
    return [child for child in part.get_payload() if isinstance(child, Message)]


def _is_body(part: Message) -> bool:
    # A multipart whose boundary is missing gets here, and is read as plain text.
    is_text = part.get_content_type().startswith(("text/plain", "text/html", "multipart/"))
    return is_text and part.get_content_disposition() != "attachment" and not part.get_filename()


def _has_struck_html(part: Message) -> bool:
    pages = (each for each in part.walk() if each.get_content_subtype() == "html")
    return any(_STRUCK_HTML.search(payload(page)) for page in pages)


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


def _html_text(markup: str) -> str:
    """Render HTML as lines. A quotation gets `> `, and an ordered list its numbers."""
    soup = BeautifulSoup(_UNCLOSED_TAG.sub("&lt;", _COMMENT.sub("", markup)), "html.parser")
    lines: list[str] = []
    line: list[str] = []
    # Each item is a node (None ends a block), its quote depth, and whether it is inside <pre>.
    stack: list[tuple[object, int, bool]] = [(soup, 0, False)]

    def end_line(depth: int, even_if_empty: bool = False) -> None:
        text = re.sub("[ \xa0]+", " ", "".join(line)).strip()
        if text or even_if_empty:
            lines.append("> " * min(depth, _MAX_QUOTE_DEPTH) + ("-- " if text == "--" else text))
        line.clear()

    while stack:
        node, depth, is_preformatted = stack.pop()
        if node is None:
            end_line(depth)
        elif type(node) is NavigableString:
            *complete, last = node.split("\n") if is_preformatted else [re.sub(r"\s", " ", node)]
            for text in complete:
                line.append(text)
                end_line(depth, even_if_empty=True)
            line.append(last)
        elif isinstance(node, Tag) and _is_shown(node):
            if node.name == "br" or (node.name in _BLOCKS and not _is_list_number(line)):
                end_line(depth, even_if_empty=node.name == "br")
            line.append("\t" if node.name in ("td", "th") else "")
            inner = depth + (node.name == "blockquote"), is_preformatted or node.name == "pre"
            stack += [(None, *inner)] if node.name in _BLOCKS else []
            stack += [(child, *inner) for child in reversed(_numbered_children(node))]
    end_line(0)
    return "\n".join(lines)


def _is_shown(tag: Tag) -> bool:
    return tag.name not in _NOT_SHOWN and not _NOT_SHOWN_STYLE.search(str(tag.get("style", "")))


def _is_list_number(line: list[str]) -> bool:
    """Return whether the line so far is only an item's number, which its paragraph continues."""
    return bool(re.fullmatch(r"\s*\d+\.\s*", "".join(line)))


def _numbered_children(tag: Tag) -> list[object]:
    if tag.name == "ol":
        start = re.match(r"\d{1,4}", str(tag.get("start", "")))
        items = (child for child in tag.contents if isinstance(child, Tag) and child.name == "li")
        for number, item in enumerate(items, int(start[0]) if start else 1):
            item.contents.insert(0, NavigableString(f"{number}. "))
    return list(tag.contents)
