"""The text of a Word document (.docx) that an entrant attached to a mail."""

import re

from wordlane.reading.files import archive
from wordlane.reading.files.html_text import html_text
from wordlane.reading.files.mail_body import TAG_COST, Spend

_BODY = "word/document.xml"
_TAG = re.compile(r"<(/?)([\w:]*+)[^<>]*+>")
_AS_HTML = {"w:p": "p", "w:br": "br", "w:tab": "td", "w:del": "del"}
# From the format of a run of text to the end of that run, or of a paragraph's own format.
_STRUCK_RUN = re.compile(r"<w:d?strike/>[^<]*+(?:<(?!/w:(?:r|pPr)>)[^<]*+)*+")


def word_text(data: bytes, spend: Spend) -> str:
    """Return a line for each paragraph and table cell, without deleted or struck-out text."""
    with archive.open_zip(data) as file:
        members = [each for each in file.infolist() if each.filename == _BODY]
        xml = "".join(archive.extract(file, each).decode(errors="replace") for each in members[:1])
    spend(len(xml))
    html = _TAG.sub(_as_html, _STRUCK_RUN.sub("", xml))
    spend(TAG_COST * html.count("<"))
    return html_text(html)


def _as_html(tag: re.Match[str]) -> str:
    slash, name = tag.groups()
    return f"<{slash}{_AS_HTML[name]}>" if name in _AS_HTML else ""
