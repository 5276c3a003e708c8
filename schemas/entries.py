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
    played_words_field,
    said,
    seed_field,
)
from schemas.entry_list import EntryList
from schemas.fields import Array, Checked, Flag
from schemas.quiddler import JudgedHand, cards_field, size_field
from wordlane import checks
from wordlane.bowling.tiles import FRAMES
from wordlane.checks import Choice, Text
from wordlane.entries.entry import MAX_ID_LENGTH
from wordlane.entries.leaderboard import Duplicates
from wordlane.entries.results import Status
from wordlane.quiddler.inputs import HAND
from wordlane.words.inputs import PLAYED_WORDS

Format = Literal["json", "csv"]
_HEADER = Text(2000)


class Competition(WithVerdicts):
    duplicates = Checked(
        Choice(Duplicates), "Which of an entrant's entries are ranked.", load_default="all"
    )
    detail = Flag("Add each entry's whole game or hand. For up to 1,000 entries.")


class BowlingCompetition(BoardRequest, Competition):
    pass


class QuiddlerCompetition(Competition):
    one_of = ("cards", "seed")
    cards = cards_field(HAND, "Give this or `seed`.", required=False)
    seed = seed_field(required=False)
    size = size_field()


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


class Import(Request):
    id_column = Checked(_HEADER, "The header over the entrants.", required=False)
    claimed_column = Checked(_HEADER, "The header over the claimed totals.", required=False)
    format = Checked(Choice(Format), "`csv` is a leaderboard to publish.", load_default="json")


class BowlingImportRequest(BowlingCompetition, Import):
    pass


class QuiddlerImportRequest(QuiddlerCompetition, Import):
    word_columns = Array(
        checks.Array(_HEADER, 0, 50),
        "A header over words. Repeat it for each column.",
        repeats=True,
        required=False,
    )


class EntryError(Answer):
    code = said(str, "`invalid_entry`. May gain values.")
    detail = said(str)


class Result(Answer):
    row = said(int, "The entry's place from 1, or its row in the spreadsheet.")
    id = said(str, null=True)
    status = said(Status)
    total = said(int, null=True)
    rank = said(int, "Ties share a rank.", null=True)
    claimed = said(int, null=True)
    claim_correct = said(bool, null=True)
    error = said(EntryError, null=True)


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
    rejected_words = said([RejectedWord], "Those not in the lexicon, most frequent first.")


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


class BowlingImport(BowlingLeaderboard):
    columns = said(Columns)


class QuiddlerImport(QuiddlerLeaderboard):
    columns = said(Columns)
