"""Finds the entries of a word list that is written as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordlane.support.errors import InputError, format_list, quoted
from wordlane.words.wordlist_definitions import (
    DEFINITION_FIELDS,
    WORD_FIELDS,
    Entry,
    definition_in,
    looks_like_word,
)

# An object with this many keys is keyed by words, and `word` may be just one of them.
_MIN_KEYS_IN_WORD_MAP = 20
# Such an object holds categories instead if it has this many different words for each key.
_MIN_WORDS_IN_CATEGORY = 5
_METADATA_KEYS = {"meta", "metadata", "info", "tags", "keywords", "authors", "languages", "sources"}
_PAIR = 2
_JSON_LINES = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")


def json_entries(text: str) -> list[Entry]:
    """Return the entries of a JSON or JSON Lines file, or none if the text is neither."""
    if not re.match(r"\s*[\[{]", text):
        return []
    if _JSON_LINES.match(text):
        text = "[" + re.sub(r"(?<=\})(?=[ \t]*\n\s*\{)", ",", text) + "]"
    try:
        return list(_entries(json.loads(text)))
    except json.JSONDecodeError as error:
        # A broken array of strings can still be read by lines, but an object's keys would be words.
        if re.match(r"[\s\[]*\{", text):
            raise InputError(f"is not valid JSON: line {error.lineno}: {error.msg}") from None
        return []
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("is JSON with too deep a nesting or too long a number") from None


def _entries(value: object) -> Iterator[Entry]:
    if isinstance(value, str) and value.strip():
        yield Entry(value.strip())
    elif isinstance(value, dict):
        yield from _object_entries(value)
    elif isinstance(value, list) and all(map(_is_pair, value)):
        # Each item is a word with its count or definition, in either order.
        for pair in value:
            word, *others = sorted(pair, key=lambda item: not isinstance(item, str))
            yield Entry(str(word), list(_definitions(others)))
    elif isinstance(value, list):
        for item in value:
            yield from _record_entries(item) if isinstance(item, dict) else _entries(item)


def _is_pair(value: object) -> bool:
    return isinstance(value, list) and len(value) == _PAIR


def _record_entries(record: dict[str, Any]) -> Iterator[Entry]:
    """Read an object in an array. Its word is in a field named for one, or is its only text."""
    named = [value for key, value in record.items() if key.lower() in WORD_FIELDS]
    texts = [
        value
        for key, value in record.items()
        if isinstance(value, str) and key.lower() not in DEFINITION_FIELDS
    ]
    if not named and (nested := _nested_entries(record)):
        yield from nested
    elif named or len(texts) == 1:
        for entry in _entries((named or texts)[0]):
            is_one_word = isinstance((named or texts)[0], str)
            yield Entry(entry.text, list(_definitions(record))) if is_one_word else entry
    elif record:
        fields = format_list(list(map(quoted, record)))
        raise InputError(f"has an object with the fields {fields}; name the word's field `word`")


def _object_entries(value: dict[str, Any]) -> Iterator[Entry]:
    """Read an object that either wraps lists of words, or has the words as its keys."""
    if len(value) < _MIN_KEYS_IN_WORD_MAP and any(key.lower() in WORD_FIELDS for key in value):
        yield from _record_entries(value)
    elif not any(map(looks_like_word, value)):  # grouped by length, first letter or number
        for inner in value.values():
            is_record = isinstance(inner, dict) and any(isinstance(v, str) for v in inner.values())
            yield from _entries([inner] if is_record and not _is_word_map(inner) else inner)
    else:
        keyed = (Entry(key.strip(), list(_definitions(inner))) for key, inner in value.items())
        yield from _nested_entries(value) or keyed


def _is_word_map(value: dict[str, Any]) -> bool:
    names = {key.lower() for key in value}
    return len(value) >= _MIN_KEYS_IN_WORD_MAP or names.isdisjoint(WORD_FIELDS + DEFINITION_FIELDS)


def _nested_entries(value: dict[str, Any]) -> list[Entry]:
    """Return the entries of the lists inside an object, or none if they only describe its keys."""
    containers = [
        inner
        for key, inner in value.items()
        if isinstance(inner, list | dict)
        and key.lower() not in _METADATA_KEYS
        and key.lower() not in DEFINITION_FIELDS
    ]
    entries: list[Entry] = []
    for inner in containers:
        try:
            if isinstance(inner, list) or _is_list_of_words(inner, len(containers)):
                entries += _entries(inner)
        except InputError:
            if len(containers) == 1:
                raise
    words = {entry.text for entry in entries if looks_like_word(entry.text)}
    per_key = _MIN_WORDS_IN_CATEGORY if len(value) >= _MIN_KEYS_IN_WORD_MAP else 1
    return entries if len(words) > per_key * len(containers) else []


def _is_list_of_words(inner: dict[str, Any], container_count: int) -> bool:
    """Tell an object that holds words from one that holds the details of a word."""
    is_large = len(inner) >= _MIN_KEYS_IN_WORD_MAP
    has_words = any(key.lower() == "words" for key in inner)
    return is_large or has_words or (container_count == 1 and _is_word_map(inner))


def _definitions(value: object) -> Iterator[str]:
    """Yield the definitions in a text, in a list of texts, or in fields named for them."""
    if isinstance(value, str):
        yield definition_in(value)
    elif isinstance(value, list):
        for inner in value:
            yield from _definitions(inner)
    elif isinstance(value, dict):
        yield from _definitions([v for key, v in value.items() if key.lower() in DEFINITION_FIELDS])
