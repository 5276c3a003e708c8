"""A picture in each format, and what makes a user's text safe to show in one."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from wordlane.pictures import font
from wordlane.support.checks import Array, Text, at
from wordlane.support.child_process import Program
from wordlane.support.errors import FieldError, one_line, quoted
from wordlane.words.folding import INVISIBLE
from wordlane.words.vocabulary import Vocabulary

Format = Literal["svg", "png", "txt"]
TITLE = Text(60, lambda text: one_line(unicodedata.normalize("NFC", INVISIBLE.sub("", text))))
NOTES = Array(TITLE, 0, 10)
# Characters that would close a chat's code block or mention someone become harmless look-alikes.
_DEFUSED = str.maketrans("`@<>", "'\uff20\u2039\u203a")
_TO_PNG = Program(Path(__file__).with_name("png.py"))


@dataclass(frozen=True)
class Picture:
    """Its SVG and its text each have a template. Its PNG is made from the SVG."""

    template: str
    vocabulary: Vocabulary
    values: dict[str, Any]
    # The caller's title, or else the seed.
    title: str | None

    def written(self, format: Format) -> bytes:
        if format != "png":
            template = _TEMPLATES.get_template(f"{self.template}.{format}")
            shared = {"vocabulary": self.vocabulary, "title": self.title or ""}
            return template.render(self.values | shared).encode()
        texts = {"title": self.title or "", "notes": " ".join(self.values.get("notes", ()))}
        for name, text in texts.items():
            if lacking := font.lacking(text):
                detail = f"has {quoted(lacking)}, which a PNG's font lacks; reword it, or use SVG"
                raise FieldError(detail, name)
        return _TO_PNG.run([str(font.FOLDER)], self.written("svg")).stdout


def titled(title: object, seed: str | None) -> str | None:
    """A caller's title, checked, or else the seed. An empty title hides the seed too."""
    return seed if title is None else at("title", TITLE, title)


def clipped(text: str, limit: int) -> str:
    """Cut to length, and without the control characters that XML forbids even when escaped."""
    text = "".join(character if character.isprintable() else "?" for character in text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def chat_safe(text: str, limit: int) -> str:
    """Only characters one column wide that cannot close a code block, link or mention anyone."""
    return clipped(
        "".join(c if c.isascii() and (c.isalnum() or c in "'-_* ") else "?" for c in text), limit
    )


def fitted(text: str, room: float, size: float) -> float:
    """The font size, up to `size`, at which the text takes no more than its room."""
    return round(min(size, room / (font.width(text) or 1)), 1)


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["svg"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    clipped=clipped,
    chat_safe=chat_safe,
    fitted=fitted,
    defused=lambda title: title.translate(_DEFUSED),
)
