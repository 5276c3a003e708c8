"""What the audit takes and returns."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlane.competition.entry import Words
from wordlane.competition.results import WarningCode
from wordlane.support.errors import quoted

# A file's name (None if there is only one file), and a row or line in it.
FileRow = tuple[str | None, int]


class AuditedEntry(NamedTuple):
    file: str | None
    rows: tuple[int, ...]  # the entry's row, then the rows of any messages that corrected it
    name: str
    groups: Sequence[Words]  # the words of each frame; a Quiddler hand is one frame
    is_ranked: bool = True

    @property
    def words(self) -> Words:
        return tuple(word for group in self.groups for word in group)

    @property
    def is_corrected(self) -> bool:
        return len(self.rows) > 1

    @property
    def location(self) -> str:
        return format_location(self.file, self.rows[0])


class Finding(NamedTuple):
    code: WarningCode
    detail: str
    entry: int | None = None  # an index into the entries
    row: int | None = None
    file: str | None = None
    words: Words = ()  # the words that the entries lack
    groups: Sequence[Words] | None = None  # the entry as the audit reads it
    is_conclusive: bool = False  # the evidence is strong enough to replace the entry's groups


def format_location(file: str | None, row: int) -> str:
    return f"row {row} of {quoted(file)}" if file else f"row {row}"
