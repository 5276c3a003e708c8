"""Whole competitions, as JSON or as a spreadsheet."""

from typing import Literal

from marshmallow.fields import Integer

from schemas.bowling import BoardRequest, Game
from schemas.common import (
    Answer,
    LexiconEcho,
    MinLengthEcho,
    Rejection,
    Request,
    WithVerdicts,
    open_set,
    played_words_field,
    said,
)
from schemas.entry_list import EntryList
from schemas.fields import Array, Checked, Flag
from schemas.quiddler import JudgedHand, PuzzleHandRequest
from wordlane import checks
from wordlane.bowling.tiles import FRAMES
from wordlane.checks import Choice, Text, Whole
from wordlane.competition.board_puzzle import Order
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.competition.results import NoteCode, SkipReason, Status, WarningCode
from wordlane.decoding import read_encoding
from wordlane.words.inputs import PLAYED_WORDS

Format = Literal["json", "csv", "markdown"]
_HEADER = Text(2000)


class Competition(WithVerdicts):
    duplicates = Checked(
        Choice(Duplicates), "Which of an entrant's entries are ranked.", load_default="all"
    )
    detail = Flag("Add each entry's whole game or hand. For up to 1,000 entries.")
    detail_row = Checked(
        Whole(1, 10**7), "The same for this `row` alone, however many there are.", required=False
    )


class BowlingCompetition(BoardRequest, Competition):
    order = Checked(
        Choice(Order),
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


class BowlingEntriesRequest(BowlingCompetition):
    entries = EntryList(BowlingEntry, "frames")


class QuiddlerEntriesRequest(QuiddlerCompetition):
    entries = EntryList(QuiddlerEntry, "words")


def headers_field(doc: str, most: int = 50) -> Array:
    doc = f"{doc} Repeat it for each column."
    return Array(checks.Array(_HEADER, 0, most), doc, repeats=True, required=False)


def format_field() -> Checked:
    return Checked(
        Choice(Format), "`csv` and `markdown` are tables to publish.", load_default="json"
    )


class Import(Request):
    id_column = Checked(_HEADER, "The header over the entrants.", required=False)
    claimed_column = Checked(_HEADER, "The header over the claimed totals.", required=False)
    keep_columns = headers_field("A header whose cells are copied to each result's `kept`.", 20)
    sheet = Checked(
        Text(), "A workbook's sheet. By default, the one that holds entries.", required=False
    )
    format = format_field()
    encoding = Checked(
        Text(40, read_encoding),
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


class Remedy(Answer):
    id_column = said(str, always=False)
    frame_columns = said([str], always=False)
    word_columns = said([str], always=False)
    sheet = said(str, always=False)
    duplicates = said(str, always=False)


class Caution(Answer):
    code = said(str, open_set(WarningCode))
    detail = said(str, "A sentence that a setter can act on.")
    rows = said([int], "The rows that it is about.", always=False)
    names = said([str], "The entrants that it is about.", always=False)
    remedy = said(Remedy, "The request's fields that would settle it the other way.", always=False)


class Note(Answer):
    code = said(str, open_set(NoteCode))
    detail = said(str)
    frame = said(int, "From 1.", always=False)


class EntryError(Answer):
    code = said(str, "`invalid_entry`. May gain values.")
    detail = said(str)


class Result(Answer):
    row = said(int, "The entry's place from 1, or its row or line in the file.")
    id = said(str, null=True)
    status = said(Status)
    total = said(int, null=True)
    rank = said(int, "Ties share a rank.", null=True)
    claimed = said(int, null=True)
    claim_correct = said(bool, null=True)
    error = said(EntryError, null=True)
    notes = said([Note])
    kept = said({str: str}, "With `keep_columns`: this row's text under each.", always=False)
    read = said(
        [[str]],
        "In an import of up to 1,000 entries, or of whole games as text: the words of each frame,"
        " or of the hand.",
        always=False,
    )


class FrameRejection(Rejection):
    frame = said(int, "From 1.")


class BowlingResult(Result):
    rejected = said([FrameRejection], null=True)
    marks = said([str], null=True)
    game = said(Game, "With `detail`.", null=True, always=False)


class QuiddlerResult(Result):
    rejected = said([Rejection], null=True)
    hand = said(JudgedHand, "With `detail`.", null=True, always=False)


class RejectedWord(Answer):
    word = said(str)
    count = said(int)


class Leaderboard(Answer):
    best_total = said(int)
    count = said(int, "All entries.")
    failed = said(int)
    warnings = said([Caution], "What to check before publishing. A clean file has none.")
    rejected_words = said(
        [RejectedWord], "Those not in the lexicon that `allow` can add, most frequent first."
    )
    allowable_words = said(
        [str], "Those of them that the tiles or cards spell, and so would score."
    )


class BowlingLeaderboard(MinLengthEcho, Leaderboard):
    racks = said([str])
    standard_bag = said(bool)
    results = said([BowlingResult], "One for each entry, in the order sent.")


class QuiddlerLeaderboard(LexiconEcho, Leaderboard):
    cards = said([str])
    fits_deck = said(bool)
    results = said([QuiddlerResult], "One for each entry, in the order sent.")


class Columns(Answer):
    id = said(str, "Null when row numbers stand in. Two are joined by ` + `.", null=True)
    claimed = said(str, null=True)
    words = said([str])


class Skipped(Answer):
    row = said(int, "In running text, the line on which the message begins.")
    id = said(str, "Its author.", null=True)
    reason = said(str, open_set(SkipReason))
    text = said(str, "Its first 200 characters.")


class Imported(Answer):
    columns = said(Columns)
    sheet = said(str, "The workbook's sheet that was read.", null=True)
    sheets = said([str], "Those that it was chosen from.")
    headers = said([str], "Every column, each by a name that the overrides accept.")
    skipped = said([Skipped], "The first 1,000 things that were set aside.")


class BowlingImport(BowlingLeaderboard, Imported):
    pass


class QuiddlerImport(QuiddlerLeaderboard, Imported):
    pass
