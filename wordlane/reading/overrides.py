"""What a caller says of a file, which outranks all that the reader would find."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.support.checks import Array, Text, at, if_given
from wordlane.support.decoding import read_encoding

HEADER = Text(2000)
COLUMNS = Array(HEADER, 0, 50)
KEPT_COLUMNS = Array(HEADER, 0, 20)
SHEET = Text()
ENCODING = Text(40, read_encoding)


@dataclass(frozen=True)
class Overrides:
    # Bowling's `frame_columns`, or Quiddler's `word_columns`.
    words: Sequence[str] = ()
    id_column: str | None = None
    claimed_column: str | None = None
    keep_columns: Sequence[str] = ()
    sheet: str | None = None
    encoding: str | None = None

    @property
    def name_columns(self) -> bool:
        return bool(self.words or self.id_column or self.claimed_column or self.keep_columns)


def overrides_of(
    words: Sequence[str],
    id_column: object,
    claimed_column: object,
    keep_columns: object,
    sheet: object,
    encoding: object,
) -> Overrides:
    return Overrides(
        words,
        if_given("id_column", HEADER, id_column),
        if_given("claimed_column", HEADER, claimed_column),
        at("keep_columns", KEPT_COLUMNS, keep_columns),
        if_given("sheet", SHEET, sheet),
        if_given("encoding", ENCODING, encoding),
    )
