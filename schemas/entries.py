"""Requests that score a whole competition, from JSON or from files, and that read one frame."""

import re
from typing import Any, Literal

from marshmallow import post_load
from marshmallow.fields import Integer

from schemas.bowling import BoardRequest, RackRequest
from schemas.common import (
    Request,
    WithVerdicts,
    played_words_field,
)
from schemas.fields import Array, Checked, Flag, refuse
from schemas.long_array import LongArray, TooLong
from schemas.quiddler import PuzzleHandRequest
from wordlane.bowling.tiles import FRAMES
from wordlane.competition import inputs, roster
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.reading import operations, overrides
from wordlane.reading.entries import corrections
from wordlane.support import checks
from wordlane.support.checks import Choice, Text
from wordlane.support.errors import FieldError, InputError, quoted
from wordlane.words.inputs import PLAYED_WORDS

Format = Literal["json", "csv", "markdown"]
ImportFormat = Literal[Format, "entries"]


class Competition(WithVerdicts):
    duplicates = Checked(
        inputs.DUPLICATES, "Which of an entrant's entries are ranked.", load_default="all"
    )
    detail = Flag("Add each entry's whole game or hand. For up to 1,000 entries.")
    detail_row = Checked(
        inputs.ROW,
        "Add that detail for this `row` only. It works with any number of entries.",
        required=False,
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
    """Only counts the entries. The library checks each one, so that a bad one fails no other."""

    def __init__(self, entry: type[Entry]) -> None:
        super().__init__(
            inputs.ENTRIES,
            "An invalid entry gets the status `failed`, and the rest are scored.",
            item=entry,
        )

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            if not isinstance(value, LongArray):
                return self.check.unchecked_items(value)
            self.check.check_count(len(value))
        except InputError as error:
            refuse(error)
        too_long = "the entry is too long; send only its id, words and claimed total"
        return (InputError(too_long) if isinstance(item, TooLong) else item for item in value)


def _exclude_field(**options: Any) -> Any:
    """Return the field as Any, since a schema has an attribute with this name too."""
    return Array(
        roster.EXCLUDED, "Entrants to leave out of the results.", required=False, **options
    )


class RosterInJson(Request):
    aliases = Checked(
        roster.ALIASES,
        "Maps each alternative name of an entrant to the name to show.",
        required=False,
    )
    exclude = _exclude_field()


class _AliasesInText(Array):
    def __init__(self) -> None:
        doc = "`alias=name`: treat the two as one entrant, shown as `name`. Repeat it for each."
        check = checks.Array(Text(2 * MAX_ID_LENGTH + 1), 0, roster.ALIASES.maximum)
        super().__init__(check, doc, repeats=True, required=False)

    def _load_items(self, items: list[Any]) -> dict[str, str]:
        aliases: dict[str, str] = {}
        for text in super()._load_items(items):
            # A name may itself start with `=`.
            if not (pair := re.fullmatch("(?s)(.+?)=(.+)", text)):
                raise InputError(f"is {quoted(text)}, needs the form alias=name")
            written, meant = pair[1].strip(), pair[2].strip()
            if aliases.setdefault(written, meant) != meant:
                raise InputError(f"gives {quoted(written)} two meanings; give it one")
        try:
            roster.Roster(aliases)
        except FieldError as error:  # drop the name `aliases`, since the field here is `alias`
            raise InputError(error.detail) from None
        return aliases


class RosterInText(Request):
    """The same for a query or the command's flags, which cannot hold an object."""

    alias = _AliasesInText()
    exclude = _exclude_field(repeats=True)

    @post_load
    def rename_alias(self, fields: dict[str, Any], **_: object) -> dict[str, Any]:
        return {"aliases" if name == "alias" else name: value for name, value in fields.items()}


def format_field() -> Checked:
    return Checked(
        Choice(Format), "`csv` and `markdown` are tables to publish.", load_default="json"
    )


class BowlingEntriesRequest(BowlingCompetition, RosterInJson):
    entries = _Entries(BowlingEntry)
    format = format_field()


class QuiddlerEntriesRequest(QuiddlerCompetition, RosterInJson):
    entries = _Entries(QuiddlerEntry)
    format = format_field()


def headers_field(doc: str, check: checks.Array[str] = overrides.COLUMNS) -> Array:
    doc = f"{doc} Repeat it for each column."
    return Array(check, doc, repeats=True, required=False)


class Correction(Request):
    id = Checked(roster.ID, "The entrant, as the file names them.")
    row = Checked(
        inputs.ROW,
        "Chooses one of their entries; the default is their latest. A row that was set aside"
        " becomes an entry.",
        required=False,
    )
    file = Checked(
        corrections.FILE, "The name of the row's file, if several were sent.", required=False
    )
    name = Checked(corrections.NAME, "A new name for the entry.", required=False)
    drop = Checked(checks.flag, "Remove the entry.", required=False)


class BowlingCorrection(Correction):
    frames = Checked(
        corrections.FRAMES, "Each changed frame's number, from 1, and its text.", required=False
    )


class QuiddlerCorrection(Correction):
    words = Checked(corrections.TEXT, "The entry's new text.", required=False)


_CORRECTIONS = "The organiser's changes to the entries, applied after the files are read."


class Import(RosterInText):
    closes = Checked(
        operations.CLOSES,
        "An ISO 8601 date and time. Later messages are skipped as `late`. Without an offset, it is"
        " in the file's time zone.",
        required=False,
    )
    id_column = Checked(
        overrides.HEADER, "The header of the column of entrants' names.", required=False
    )
    claimed_column = Checked(
        overrides.HEADER, "The header of the column of claimed totals.", required=False
    )
    keep_columns = headers_field(
        "A header whose cells are copied to each result's `kept`.", overrides.KEPT_COLUMNS
    )
    sheet = Checked(
        overrides.SHEET,
        "A workbook's sheet. By default, the one that holds entries.",
        required=False,
    )
    format = Checked(
        Choice(ImportFormat),
        "`csv` and `markdown` are tables to publish. `entries` is the tidy sheet: a CSV of what was"
        " read, which can be corrected and imported, and is then read exactly.",
        load_default="json",
    )
    encoding = Checked(
        overrides.ENCODING,
        "A text file's encoding, such as `windows-1250`. Unicode needs none. The default is any"
        " `charset` in the file's `Content-Type`.",
        required=False,
    )


class BowlingImportRequest(BowlingCompetition, Import):
    corrections = Array(
        corrections.BOWLING_CORRECTIONS, _CORRECTIONS, item=BowlingCorrection, required=False
    )
    frame_columns = headers_field(
        "The headers of the columns of words, in order: 10 (one for each frame), 20 (one for each"
        " word) or 1 (a whole game in each cell)."
    )


class QuiddlerImportRequest(QuiddlerCompetition, Import):
    corrections = Array(
        corrections.QUIDDLER_CORRECTIONS, _CORRECTIONS, item=QuiddlerCorrection, required=False
    )
    word_columns = headers_field("The header of a column of words.")


class ReadFrameRequest(RackRequest):
    text = Checked(operations.FRAME_TEXT, "The frame as the player typed it.")
