"""Whole competitions, as JSON or as a spreadsheet."""

from typing import Any, Literal

from marshmallow.fields import Integer

from schemas.bowling import BoardRequest
from schemas.common import (
    Request,
    WithVerdicts,
    played_words_field,
)
from schemas.fields import Array, Checked, Flag, refuse
from schemas.long_array import LongArray, TooLong
from schemas.quiddler import PuzzleHandRequest
from wordlane import checks
from wordlane.bowling.tiles import FRAMES
from wordlane.checks import Choice, Text
from wordlane.competition import inputs
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.errors import InputError
from wordlane.reading import overrides
from wordlane.words.inputs import PLAYED_WORDS

Format = Literal["json", "csv", "markdown"]


class Competition(WithVerdicts):
    duplicates = Checked(
        inputs.DUPLICATES, "Which of an entrant's entries are ranked.", load_default="all"
    )
    detail = Flag("Add each entry's whole game or hand. For up to 1,000 entries.")
    detail_row = Checked(
        inputs.ROW, "The same for this `row` alone, however many there are.", required=False
    )


class BowlingCompetition(BoardRequest, Competition):
    order = Checked(
        inputs.ORDER,
        "`longest_first` rolls each frame's longer word first, as a house rule.",
        load_default="given",
    )


class QuiddlerCompetition(PuzzleHandRequest, Competition):
    pass


class Entry(Request):
    id = Checked(Text(MAX_ID_LENGTH), "The entrant.")
    claimed = Integer(allow_none=True, metadata={"description": "The entrant's own total."})


class BowlingEntry(Entry):
    frames = Array(
        checks.Array(PLAYED_WORDS, 0, FRAMES),
        "Missing frames at the end are empty.",
        item=played_words_field(),
    )


class QuiddlerEntry(Entry):
    words = played_words_field()


class _Entries(Array):
    """Only counted here. The library checks each as it scores it, so that a bad one fails alone."""

    def __init__(self, entry: type[Entry]) -> None:
        super().__init__(inputs.ENTRIES, "An entry that cannot be read fails alone.", item=entry)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            if not isinstance(value, LongArray):
                return self.check.counted(value)
            self.check.check_count(len(value))
        except InputError as error:
            refuse(error)
        too_long = "the entry is far longer than its words may be"
        return (InputError(too_long) if isinstance(item, TooLong) else item for item in value)


class BowlingEntriesRequest(BowlingCompetition):
    entries = _Entries(BowlingEntry)


class QuiddlerEntriesRequest(QuiddlerCompetition):
    entries = _Entries(QuiddlerEntry)


def headers_field(doc: str, check: checks.Array[str] = overrides.COLUMNS) -> Array:
    doc = f"{doc} Repeat it for each column."
    return Array(check, doc, repeats=True, required=False)


def format_field() -> Checked:
    return Checked(
        Choice(Format), "`csv` and `markdown` are tables to publish.", load_default="json"
    )


class Import(Request):
    id_column = Checked(overrides.HEADER, "The header over the entrants.", required=False)
    claimed_column = Checked(
        overrides.HEADER, "The header over the claimed totals.", required=False
    )
    keep_columns = headers_field(
        "A header whose cells are copied to each result's `kept`.", overrides.KEPT_COLUMNS
    )
    sheet = Checked(
        overrides.SHEET,
        "A workbook's sheet. By default, the one that holds entries.",
        required=False,
    )
    format = format_field()
    encoding = Checked(
        overrides.ENCODING,
        "A text file's encoding, such as `windows-1250`. Unicode needs none. A `charset` in the"
        " file's `Content-Type` stands for it.",
        required=False,
    )


class BowlingImportRequest(BowlingCompetition, Import):
    frame_columns = headers_field(
        "The headers over the words, in order: ten, twenty, or one for whole games."
    )


class QuiddlerImportRequest(QuiddlerCompetition, Import):
    word_columns = headers_field("A header over words.")
