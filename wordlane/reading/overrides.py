"""What a caller states about a file. It takes priority over everything that the reader guesses."""

from typing import NamedTuple

from wordlane.support.checks import Array, Text
from wordlane.support.decoding import read_encoding

HEADER = Text(2000)
COLUMNS = Array(HEADER, 0, 50)
KEPT_COLUMNS = Array(HEADER, 0, 20)
SHEET = Text()
ENCODING = Text(40, read_encoding)


class Overrides(NamedTuple):
    words: tuple[str, ...] = ()  # bowling's `frame_columns`, or Quiddler's `word_columns`
    id_column: str | None = None
    claimed_column: str | None = None
    keep_columns: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None
