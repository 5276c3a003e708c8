"""A chat's or a form's JSON export as grids, with a row for each record."""

import html
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from wordlane.reading.files.grid import MAX_ROWS, TOO_MANY, Grid
from wordlane.support.errors import InputError
from wordlane.support.json_size import needs_too_much_memory

_Record = dict[str, object]
_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_JSON_LINES = re.compile(r"\s*+\{.*+(?:(?<=\})|(?<=\} ))\s*+(?<=\n)\{")
_MAX_FIELDS = 100
_MAX_GRIDS = 4
_NOT_PLAYED = ("strikethrough", "blockquote")


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def json_grids(text: str) -> tuple[Grid, ...]:
    """Return a grid for each of the longest lists of records. JSON Lines is one such list."""
    if _JSON_LINES.match(text):
        text = "[" + ",".join(filter(str.strip, text.split("\n"))) + "]"
    return _grids(_parse(text))


def channel_grids(files: Mapping[PurePosixPath, str]) -> dict[str, tuple[Grid, ...]]:
    """Join each folder's daily files. Slack's export keeps its members' names in `users.json`."""
    folders: defaultdict[PurePosixPath, list[_Record]] = defaultdict(list)
    parsed = _parse(f"[{','.join(files.values())}]")
    if not isinstance(parsed, list) or len(parsed) != len(files):
        raise InputError("a file in the zip is invalid JSON; export it again")
    users: dict[PurePosixPath, list[_Record]] = {}
    for path, day in zip(files, parsed, strict=True):
        records = [each for each in day if isinstance(each, dict)]
        if path.name == "users.json":
            users[path.parent] = records
        else:
            folders[path.parent] += records
    names = _slack_names([user for some in users.values() for user in some])
    return {
        folder.name: (_slack_grid(records, names),) if users else _grids(records)
        for folder, records in folders.items()
        if folder not in users or len(folders) == 1
    }


def _parse(text: str) -> object:
    if needs_too_much_memory(text):
        raise InputError("the file has too many values; export a shorter period")
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the file is invalid JSON ({error}); export it again") from None


def _slack_name(user: object) -> str:
    """Return the name in a member's record, or in the profile that a message carries."""
    if not isinstance(user, dict):
        return ""
    name = user.get("real_name") or _slack_name(user.get("profile")) or user.get("name")
    return name if isinstance(name, str) else ""


def _slack_names(users: list[_Record]) -> dict[str, str]:
    """Map ids to names. Members who share a name get their handle after it."""
    counts = Counter(map(_slack_name, users))
    return {
        str(user.get("id")): name if counts[name] == 1 else f"{name} ({user.get('name')})"
        for user, name in zip(users, map(_slack_name, users), strict=True)
    }


def _slack_grid(messages: list[_Record], names: Mapping[str, str]) -> Grid:
    if len(messages) > MAX_ROWS:
        raise InputError(TOO_MANY)
    rows = [["Name", "Time", "Message"]]
    for each in messages:
        user = str(each.get("user") or each.get("username") or "")
        name = names.get(user) or _slack_name(each.get("user_profile")) or user
        text = re.sub(r"<[@#!][^<>]*+>", "", str(each.get("text") or ""))  # mentions
        rows.append([*map(_fix_encoding, (name, str(each.get("ts", "")), html.unescape(text)))])
    return Grid.of(enumerate(rows))


def _grids(document: object) -> tuple[Grid, ...]:
    try:
        lists = sorted(_record_lists(document), key=len, reverse=True)
        return tuple(map(_grid, lists[:_MAX_GRIDS]))
    except RecursionError:
        raise InputError("the file's JSON is nested too deeply; export it as CSV") from None


def _record_lists(value: object) -> Iterator[list[_Record]]:
    if isinstance(value, list):
        # Records may be wrapped in a list of channels or threads.
        inner = [item for each in value for found in _record_lists(each) for item in found]
        yield from filter(None, ([each for each in value if isinstance(each, dict)], inner))
    elif isinstance(value, dict):
        for each in value.values():
            yield from _record_lists(each)


def _grid(records: list[_Record]) -> Grid:
    columns: dict[str, int] = {}
    rows: list[list[str]] = []
    for record in _with_replies(records):
        if len(rows) >= MAX_ROWS:
            raise InputError(TOO_MANY)
        cells = [""] * len(columns)
        for name, text in _fields(record, ""):
            if text and name not in columns and len(columns) < _MAX_FIELDS:
                columns[name] = len(columns)
                cells.append("")
            if name in columns:
                cells[columns[name]] = text
        rows.append(cells)
    return Grid.of(enumerate([list(map(_fix_encoding, columns)), *rows]))


def _with_replies(records: list[_Record]) -> Iterator[_Record]:
    for record in records:
        yield record
        replies = (found for found in _record_lists(record) if _is_reply(found[0], record))
        yield from _with_replies(next(replies, []))


def _is_reply(value: object, parent: _Record) -> bool:
    """Return whether a nested value is a record with most of its parent's fields."""
    return isinstance(value, dict) and 2 * len(value.keys() & parent.keys()) > len(parent)


def _fields(record: _Record, prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{name}.")
        elif not (isinstance(value, list) and value and _is_reply(value[0], record)):
            yield prefix + name, _fix_encoding(_text(value))


def _text(value: object) -> str:
    """Flatten a value. A list is lines of text or, if it has objects, plain and styled runs."""
    if isinstance(value, dict):
        return "" if value.get("type") in _NOT_PLAYED else _text(value.get("text"))
    if isinstance(value, list):
        texts = [
            _text(each).replace("\n", " ") if isinstance(each, list) else _text(each)
            for each in value
        ]
        return ("" if any(isinstance(each, dict) for each in value) else "\n").join(texts)
    return "" if value is None else str(value)


def _fix_encoding(text: str) -> str:
    """Undo Meta's escaping of each UTF-8 byte as a character, and replace lone surrogates."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text.encode(errors="replace").decode()
