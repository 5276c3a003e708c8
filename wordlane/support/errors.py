"""What can be wrong with input. The API gives each a status; the command line prints one line."""

from collections.abc import Sequence

from wordlane.support.messages import message

_JSON_TYPES = {
    str: "a string",
    bool: "a boolean",
    int: "a number",
    float: "a number",
    type(None): "null",
    list: "an array",
    dict: "an object",
}


class InputError(ValueError):
    """Input that makes no sense. The message says what was found and what would work."""

    @property
    def message(self) -> str:
        """The text as it was given. It may be a `Message`, whose parts `str` would lose."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class FieldError(InputError):
    """A fault at a `place` in a request: names and indexes, or none for the request as a whole."""

    def __init__(self, detail: str, *place: str | int) -> None:
        super().__init__(detail, *place)
        self.detail = detail
        self.place = place

    @property
    def with_item(self) -> str:
        """The detail with its item named, as in `rack 3 has 9 tiles`, for a list that was typed."""
        match self.place:
            case (str(name), int(index)):
                noun = name[:-1] if name in ("racks", "cards") else "item"
                return message(f"{noun} {index + 1} ", self.detail)
        return self.detail

    @property
    def message(self) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        return message(f"{path[1:] or 'the request'}: ", self.detail)

    def __str__(self) -> str:
        return str(self.message)


class ColumnsError(InputError):
    """A table whose columns cannot be told apart, with the names that they can be chosen by."""

    def __init__(self, detail: str, headers: Sequence[str] = ()) -> None:
        super().__init__(detail)
        self.headers = headers


class NotTextError(InputError):
    """Bytes that are not text, or not the JSON they should be."""


class NotPlainTextError(InputError):
    """A workbook, PDF or other document that must be saved as plain text first."""


class SettingError(Exception):
    """A reason not to start, in one line that names the setting or file."""


def quoted(text: str, limit: int = 40) -> str:
    """A user's text as a message may show it: short, on one line, with nothing unprintable."""
    shown = repr(text[:limit])[1:-1]
    return f"'{shown[:limit]}{'…' if len(text) > limit or len(shown) > limit else ''}'"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def wrong_type(value: object, needed: str) -> str:
    if isinstance(value, float):
        return f"is {value}, needs {needed}"
    kind = _JSON_TYPES.get(type(value)) or f"of type {type(value).__name__}"
    found = quoted(value) if isinstance(value, str) else kind
    return f"is {found}, needs {needed}"


def listed(items: Sequence[str], most: int = 5) -> str:
    """`a, b and c`, or the first few and how many more."""
    if len(items) > most:
        return f"{', '.join(items[:most])} and {len(items) - most:,} more"
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def one_line(text: str) -> str:
    """Line breaks, terminal escapes and runs of spaces in a user's text become one space."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    return " ".join(text.split())
