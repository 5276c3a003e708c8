"""The types of a competition's answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypedDict

from wordlane.bowling.game import Game
from wordlane.quiddler.hand import JudgedHand
from wordlane.support.schema_hints import OPEN_ENUM, optional_field
from wordlane.words.vocabulary import (
    AnswerWithLexicon,
    AnswerWithMinLength,
    Misfit,
    Missing,
    Rejection,
)

Status = Literal["scored", "superseded", "failed"]
NoteCode = Literal[
    "swap_gains",
    "fits_other_frame",
    "wrong_puzzle",
    "ignored_text",
    "blank_filled",
    "blank_unclear",
    "frames_inferred",
    "frames_unclear",
    "corrected",
]
WarningCode = Literal[
    "wrong_puzzle",
    "not_standard_bag",
    "not_one_deck",
    "no_id_column",
    "empty_round",
    "repeated_entrants",
    "similar_names",
    "doubtful_column",
    "skipped_row",
    "doubtful_row",
    "other_sheets",
    "pasted_text",
    "legacy_encoding",
    "unreadable_cells",
    "shared_name",
    "other_tiles",
    "uncredited_words",
    "unread_file",
    "late_messages",
    "unused_correction",
]
_WHICH_FILE = "Where several files were sent, the name of the one that has this row."
SkipReason = Literal["remark", "puzzle", "other_tiles", "heading", "excluded", "late", "dropped"]


@dataclass
class Note:
    """Something about one entry that its entrant or the setter would want to know."""

    code: Annotated[NoteCode, OPEN_ENUM]
    detail: str
    frame: Annotated[int | None, "The frame's number, from 1."] = optional_field()


def note(code: NoteCode, detail: str, frame: int | None = None) -> Note:
    if frame is None:
        return Note(code, detail)
    about_frame = Note(code, f"Frame {frame}: {detail}")
    about_frame.frame = frame
    return about_frame


def note_of(fields: dict[str, Any]) -> Note:
    """Rebuild it from its JSON."""
    rebuilt = Note(fields["code"], fields["detail"])
    vars(rebuilt).update(fields)
    return rebuilt


class Remedy(TypedDict, total=False):
    """A dictionary, so that a program can pass it back as keywords."""

    id_column: str
    frame_columns: list[str]
    word_columns: list[str]
    sheet: str
    duplicates: str
    aliases: dict[str, str]
    format: str


@dataclass
class ResultWarning:
    """One of an answer's `warnings`: something about the competition to check."""

    code: Annotated[WarningCode, OPEN_ENUM]
    detail: Annotated[str, "A sentence that tells the competition's organiser what to check."]
    rows: Annotated[list[int] | None, "The rows that it is about."] = optional_field()
    names: Annotated[list[str] | None, "The entrants that it is about."] = optional_field()
    remedy: Annotated[Remedy | None, "Fields to add to the request if the warning is right."] = (
        optional_field()
    )
    words: Annotated[list[str] | None, "The words that `detail` mentions."] = optional_field()
    correction: Annotated[int | None, "For `unused_correction`: its index, from 0."] = (
        optional_field()
    )


def warning(
    code: WarningCode,
    detail: str,
    *,
    rows: Iterable[int] = (),
    names: Iterable[str] = (),
    words: Iterable[str] = (),
    remedy: Remedy | None = None,
) -> ResultWarning:
    """Build a warning that has only the optional fields that are not empty."""
    built = ResultWarning(code, detail)
    fields = {
        "rows": sorted(rows),
        "names": list(filter(None, dict.fromkeys(names))),
        "words": list(words),
        "remedy": remedy,
    }
    vars(built).update((name, value) for name, value in fields.items() if value)
    return built


@dataclass(slots=True)
class FrameRejection(Rejection):
    frame: Annotated[int, "The frame's number, from 1."]


@dataclass(slots=True)
class FrameMisfit(FrameRejection):
    missing: Missing


def in_frame(rejection: Rejection, frame: int) -> FrameRejection:
    fields = rejection.index, rejection.word, rejection.reason, frame
    if isinstance(rejection, Misfit):
        return FrameMisfit(*fields, rejection.missing)
    return FrameRejection(*fields)


def rejection_of(fields: dict[str, Any]) -> Rejection:
    """Rebuild it from its JSON."""
    if "frame" not in fields:
        return Rejection(**fields)
    return FrameMisfit(**fields) if "missing" in fields else FrameRejection(**fields)


@dataclass
class EntryError:
    code: Annotated[Literal["invalid_entry"], OPEN_ENUM]
    detail: str


@dataclass
class Result:
    row: Annotated[int, "The entry's position from 1, or its row or line in the file."]
    id: str | None
    status: Status = "scored"
    total: int | None = None
    rank: Annotated[int | None, "Ties share a rank."] = None
    claimed: int | None = None
    claim_correct: bool | None = None
    error: EntryError | None = None
    notes: Sequence[Note] = field(default_factory=list)
    kept: Annotated[
        dict[str, str] | None, "With `keep_columns`: this row's cell in each of those columns."
    ] = optional_field()
    read: Annotated[
        Sequence[list[str]] | None,
        "In an import of up to 1,000 entries, or of whole games as text: the words of each frame,"
        " or of the hand.",
    ] = optional_field()
    text: Annotated[
        str | None, "In an import of up to 1,000 entries: the start of what it was read from."
    ] = optional_field()
    file: Annotated[str | None, _WHICH_FILE] = optional_field()
    rejected: Sequence[Rejection] | None = None


@dataclass
class BowlingResult(Result):
    rejected: Sequence[FrameRejection] | None = None
    marks: list[str] | None = None
    game: Annotated[Game | None, "Present only with `detail` or `detail_row`."] = optional_field(
        nullable=True
    )


@dataclass
class QuiddlerResult(Result):
    hand: Annotated[JudgedHand | None, "Present only with `detail` or `detail_row`."] = (
        optional_field(nullable=True)
    )


@dataclass(slots=True)
class RejectedWord:
    word: str
    count: int


_IN_ORDER = "One for each entry, in the order sent."


@dataclass
class Leaderboard:
    best_total: int
    count: Annotated[int, "The number of entries, including failed ones."]
    failed: int
    warnings: Annotated[
        list[ResultWarning], "What to check before publishing. A clean file has none."
    ]
    rejected_words: Annotated[
        Sequence[RejectedWord],
        "The words not in the lexicon that `allow` can add, most frequent first.",
    ]
    allowable_words: Annotated[
        list[str], "The rejected words that the tiles or cards spell, and so would score."
    ]
    results: Sequence[Result]


@dataclass
class BowlingLeaderboard(Leaderboard, AnswerWithMinLength):
    racks: list[str]
    standard_bag: bool
    results: Annotated[Sequence[BowlingResult], _IN_ORDER]


@dataclass
class QuiddlerLeaderboard(Leaderboard, AnswerWithLexicon):
    cards: list[str]
    fits_deck: bool
    results: Annotated[Sequence[QuiddlerResult], _IN_ORDER]


@dataclass
class Columns:
    id: Annotated[
        str | None, "The column of names, or two joined by ` + `. Null if row numbers are used."
    ]
    claimed: str | None
    words: list[str]


@dataclass
class Skipped:
    """Something in a file that was set aside."""

    row: Annotated[int, "In running text, the line on which the message begins."]
    id: Annotated[str | None, "Its author."]
    reason: Annotated[SkipReason, OPEN_ENUM]
    text: Annotated[str, "Its first 200 characters."]
    file: Annotated[str | None, _WHICH_FILE] = optional_field()


@dataclass
class HowRead:
    """How an import read its file."""

    columns: Columns
    sheet: Annotated[str | None, "The workbook's sheet that was read."]
    sheets: Annotated[list[str], "The names of all the workbook's sheets."]
    headers: Annotated[
        list[str], "Each column's name, as `id_column` and the other column fields accept it."
    ]
    skipped: Annotated[
        list[Skipped], "The first 1,000 rows or messages that were not counted as entries."
    ]
    # With `format="entries"`, the CSV file. Over HTTP it is the whole answer.
    tidy_sheet: bytes | None = optional_field()


@dataclass
class BowlingImport(HowRead, BowlingLeaderboard):
    pass


@dataclass
class QuiddlerImport(HowRead, QuiddlerLeaderboard):
    pass
