"""A competition's answer. Dictionaries, because a field that does not apply is left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from wordlane.bowling.game import Game
from wordlane.quiddler.hand import JudgedHand
from wordlane.words.lexicon import Rejection

Status = Literal["scored", "superseded", "failed"]


@dataclass(slots=True)
class FrameRejection(Rejection):
    frame: int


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
    rejected: Sequence[Rejection] | None
    claimed: int | None
    claim_correct: bool | None
    error: EntryFault | None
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
    results: list[Result]
    rejected_words: list[RejectedWord]


class Import(Leaderboard):
    columns: HeadersUsed
