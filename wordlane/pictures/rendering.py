"""The templates, and what makes a user's text safe to show in them."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape


def clipped(text: str, limit: int) -> str:
    """Cut to length, and without the control characters that XML forbids even when escaped."""
    text = "".join(character if character.isprintable() else "?" for character in text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def chat_safe(text: str, limit: int) -> str:
    """Only characters one column wide that cannot close a code block, link or mention anyone."""
    return clipped(
        "".join(c if c.isascii() and (c.isalnum() or c in "'-_* ") else "?" for c in text), limit
    )


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["svg"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(clipped=clipped, chat_safe=chat_safe)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
