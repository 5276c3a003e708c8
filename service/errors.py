"""What can be wrong with input. The API gives each a status; the command line prints one line."""


class InputError(Exception):
    """Input that makes no sense. The message says what was found and what would work."""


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
