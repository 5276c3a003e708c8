"""A competition's answer. Dictionaries, because a field that does not apply is left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, Protocol, TypedDict, TypeVar

from wordlane.bowling.game import Game
from wordlane.quiddler.hand import JudgedHand
from wordlane.words.vocabulary import Misfit, Rejection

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
]
SkipReason = Literal["remark", "puzzle", "other_tiles", "heading", "excluded"]


_T_co = TypeVar("_T_co", covariant=True)


class Items(Protocol[_T_co]):
    """A list, or something that makes its items as they are asked for."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_T_co]: ...


class Note(TypedDict):
    """Something about one entry that its entrant or the setter would want to know."""

    code: NoteCode
    detail: str
    frame: NotRequired[int]


def note(code: NoteCode, detail: str, frame: int | None = None) -> Note:
    if frame is None:
        return {"code": code, "detail": detail}
    return {"code": code, "detail": f"Frame {frame}: {detail}", "frame": frame}


# The request's fields that would settle a doubt.
Remedy = dict[str, str | list[str]]


class Caution(TypedDict):
    """One of the answer's `warnings`: something about the competition to check."""

    code: WarningCode
    detail: str
    rows: NotRequired[list[int]]
    names: NotRequired[list[str]]
    remedy: NotRequired[Remedy]


@dataclass(slots=True)
class Skipped:
    """Something in a file that was set aside."""

    row: int
    id: str | None
    reason: SkipReason
    text: str


@dataclass(slots=True)
class FrameRejection(Rejection):
    frame: int


@dataclass(slots=True)
class FrameMisfit(FrameRejection):
    missing: str


def in_frame(rejection: Rejection, frame: int) -> FrameRejection:
    fields = rejection.index, rejection.word, rejection.reason, frame
    if isinstance(rejection, Misfit):
        return FrameMisfit(*fields, rejection.missing)
    return FrameRejection(*fields)


def rejection_of(fields: dict[str, Any]) -> Rejection:
    """From its JSON, for the leaderboards, which do not show what is missing."""
    own = Rejection(fields["index"], fields["word"], fields["reason"])
    return in_frame(own, fields["frame"]) if "frame" in fields else own


@dataclass(slots=True)
class RejectedWord:
    word: str
    count: int


@dataclass
class EntryFault:
    code: Literal["invalid_entry"]
    detail: str


@dataclass
class HeadersUsed:
    id: str | None
    claimed: str | None
    words: list[str]


class Result(TypedDict):
    row: int
    id: str | None
    status: Status
    total: int | None
    rank: int | None
    rejected: Items[Rejection] | None
    claimed: int | None
    claim_correct: bool | None
    error: EntryFault | None
    notes: Items[Note]
    kept: NotRequired[dict[str, str]]
    read: NotRequired[Items[list[str]]]
    marks: NotRequired[Sequence[str] | None]
    game: NotRequired[Game | None]
    hand: NotRequired[JudgedHand | None]


class Summary(TypedDict):
    """What a puzzle shows of itself."""

    lexicon: str
    min_length: NotRequired[int]
    racks: NotRequired[Sequence[str]]
    standard_bag: NotRequired[bool]
    cards: NotRequired[Sequence[str]]
    fits_deck: NotRequired[bool]
    best_total: int


class Leaderboard(Summary):
    count: int
    failed: int
    warnings: list[Caution]
    results: list[Result]
    rejected_words: Items[RejectedWord]
    allowable_words: list[str]


class Import(Leaderboard):
    columns: HeadersUsed
    sheet: str | None
    sheets: Sequence[str]
    headers: list[str]
    skipped: list[Skipped]
