"""Renders a picture in each format, and makes a user's text safe to show in one."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from string import ascii_letters, digits
from typing import Any, Literal

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from wordlane.pictures import font
from wordlane.support.checks import Array, Text, validate_optional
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
    """A picture's content. The SVG and the text each have a template; the PNG is from the SVG."""

    template: str
    vocabulary: Vocabulary
    values: dict[str, Any]
    title: str | None

    def render(self, format: Format) -> bytes:
        """Render the picture as the bytes of a file."""
        if format != "png":
            template = _TEMPLATES.get_template(f"{self.template}.{format}")
            shared = {"vocabulary": self.vocabulary, "title": self.title or ""}
            return template.render(self.values | shared).encode()
        texts = {"title": self.title or "", "notes": " ".join(self.values.get("notes", ()))}
        texts["lexicon"] = self.vocabulary.language.letters
        for name, text in texts.items():
            if missing := font.missing_characters(text):
                detail = f"has {quoted(missing)}, which a PNG's font lacks; change it, or use SVG"
                raise FieldError(detail, name)
        return _TO_PNG.run([str(font.FOLDER)], self.render("svg")).stdout


def read_title(title: object) -> str | None:
    """Check a caller's title. A picture never falls back on its seed, which reveals the deal."""
    return validate_optional("title", TITLE, title)


def truncate(text: str, limit: int) -> str:
    """Cut text to length, and replace the control characters that XML forbids even escaped."""
    text = "".join(character if character.isprintable() else "?" for character in text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def chat_safe(text: str, limit: int, letters: str = "") -> str:
    """Replace any character that is wide, or could close a code block, link or mention someone."""
    safe = f"{ascii_letters}{digits}{letters}'-_* "
    return truncate("".join(character if character in safe else "?" for character in text), limit)


def fit_text(text: str, room: float, size: float) -> float:
    """Return the largest font size, up to `size`, at which the text is no wider than `room`."""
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
    clipped=truncate,
    chat_safe=chat_safe,
    fitted=fit_text,
    defused=lambda title: title.translate(_DEFUSED),
)
