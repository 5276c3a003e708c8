"""Renders the HTML of a mail as lines of plain text."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bs4 import Tag

_NOT_SHOWN = {"head", "style", "script", "title", "s", "del", "strike"}
_NOT_SHOWN_STYLE = re.compile(r"(?i)line-through|display: ?none")
_BLOCKS = {"p", "div", "li", "tr", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "dt", "dd"}
# The standard parser takes quadratic time on unclosed comments and tags.
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<(?:!\[|\?)[^<>]*+>")
_UNCLOSED_TAG = re.compile(r"<(?![^<>]*+>)")
_MAX_QUOTE_DEPTH = 5


def html_text(markup: str) -> str:
    """Render HTML as lines. A quotation gets `> `, and an ordered list its numbers."""
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, Tag  # slow to import, and seldom needed

    # The wrapper stops the library from warning about a body that is only a link.
    markup = _UNCLOSED_TAG.sub("&lt;", _COMMENT.sub("", f"<div>{markup}"))
    soup = BeautifulSoup(markup, "html.parser")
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


def _is_shown(tag: "Tag") -> bool:
    return tag.name not in _NOT_SHOWN and not _NOT_SHOWN_STYLE.search(str(tag.get("style", "")))


def _is_list_number(line: list[str]) -> bool:
    """Return whether the line so far is only an item's number, which its paragraph continues."""
    return bool(re.fullmatch(r"\s*\d+\.\s*", "".join(line)))


def _numbered_children(tag: "Tag") -> list[object]:
    from bs4.element import NavigableString, Tag

    if tag.name == "ol":
        start = re.match(r"\d{1,4}", str(tag.get("start", "")))
        items = (child for child in tag.contents if isinstance(child, Tag) and child.name == "li")
        for number, item in enumerate(items, int(start[0]) if start else 1):
            item.contents.insert(0, NavigableString(f"{number}. "))
    return list(tag.contents)
