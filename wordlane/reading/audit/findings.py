"""What the audit takes and returns."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlane.competition.entry import Words
from wordlane.competition.results import WarningCode
from wordlane.support.errors import quoted


class AuditedEntry(NamedTuple):
    file: str | None
    rows: tuple[int, ...]  # its own row, then those of its corrections
    name: str
    groups: Sequence[Words]  # the words of each frame
    is_ranked: bool = True


class Finding(NamedTuple):
    code: WarningCode
    detail: str
    entry: int | None = None  # an index into the entries
    row: int | None = None
    file: str | None = None
    words: Words = ()  # those that the entries lack
    groups: Sequence[Words] | None = None  # the entry as the audit reads it
    is_clear: bool = False  # the evidence is strong enough to replace the entry's groups


def where(file: str | None, row: int) -> str:
    return f"row {row} of {quoted(file)}" if file else f"row {row}"
