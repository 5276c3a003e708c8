"""The exceptions for bad input and settings, and helpers that format their messages."""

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
    """Invalid input. The message says what was found and what would work."""

    @property
    def message(self) -> str:
        """The original message. Unlike `str(error)`, it keeps the parts of a `StructuredText`."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class FieldError(InputError):
    """An invalid field. `place` is its path of names and indexes, empty for the whole request."""

    def __init__(self, detail: str, *place: str | int) -> None:
        super().__init__(detail, *place)
        self.detail = detail
        self.place = place

    @property
    def detail_with_item(self) -> str:
        """The detail with the item counted from 1, as in `rack 3 has 9 tiles`."""
        match self.place:
            case (str(name), int(index)):
                noun = name[:-1] if name in ("racks", "cards") else "item"
                return message(f"{noun} {index + 1} ", self.detail)
            case (str(), int(index), str(key), *_):
                return message(f"in item {index + 1}, {quoted(key)} ", self.detail)
        return self.detail

    @property
    def message(self) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        return message(f"{path[1:] or 'the request'}: ", self.detail)

    def __str__(self) -> str:
        return str(self.message)


class ColumnsError(InputError):
    """The reader could not choose a table's columns. `headers` lists those that a user can name."""

    def __init__(self, detail: str, headers: Sequence[str] = ()) -> None:
        super().__init__(detail)
        self.headers = headers


class NotTextError(InputError):
    """Bytes that are not text, or not the JSON they should be."""


class NotPlainTextError(InputError):
    """A workbook, PDF or other document that must be saved as plain text first."""


class SettingError(Exception):
    """A bad setting or file that stops the program from starting."""


def quoted(text: str, limit: int = 40) -> str:
    """Quote a user's text for a message: truncated, and with unprintable characters escaped."""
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


def format_list(items: Sequence[str], max_items: int = 5) -> str:
    """Join items as `a, b and c`. A longer list ends with `and 3 more`."""
    if len(items) > max_items:
        return f"{', '.join(items[:max_items])} and {len(items) - max_items:,} more"
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def one_line(text: str) -> str:
    """Replace each run of spaces, line breaks and control characters with one space."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    return " ".join(text.split())
