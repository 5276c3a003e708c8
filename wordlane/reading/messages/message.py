"""The value that this stage hands to the next."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from wordlane.support.errors import quoted


class Location(NamedTuple):
    """Where a message starts. Locations sort in the order of the files and their rows."""

    file_index: int
    row: int
    file: str | None = None  # its name, if there are several

    def __str__(self) -> str:
        return f"{self.row} of {quoted(self.file)}" if self.file else str(self.row)


class Message(NamedTuple):
    """A row, a comment or a mail. Rows that each hold part of a game are joined into one."""

    location: Location
    author: str
    # A message has either running text, or a text for each frame.
    text: str = ""
    frames: Sequence[str] = ()
    # A `comment` was cut out of running text, and a `tidy` row is read with no guessing.
    origin: Literal["row", "comment", "heading", "tidy"] = "row"
    written: str = ""  # the start of it as it stands in the file
    subject: str = ""  # of a mail
    time: str = ""
    claims: Sequence[int] = ()
    # These distinguish two entrants with one name. A group is a class, a school or the like.
    address: str = ""
    group: str = ""
    kept: Mapping[str, str] | None = None  # for `keep_columns`
    error: str | None = None  # why it cannot be read
