"""The types of the answers about word bowling."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import Classification, Play
from wordlane.bowling.game import Game
from wordlane.bowling.hiding import Hidden
from wordlane.bowling.review import ReviewedFrame
from wordlane.words.vocabulary import MinLengthEcho, Rejection

Layouts = Annotated[
    list[str],
    "The racks in the order to show them, in rows of 4, 3, 2 and 1. With `family_safe`, one that"
    " would spell an offensive word along a row is in another order.",
]


@dataclass
class Option:
    rolls: list[int]
    words: list[str]


@dataclass
class SolvedRack(Play, MinLengthEcho):
    options: Annotated[
        list[Option], "The plays that none beats on both first roll and pins, best first."
    ]


@dataclass
class SolvedRacks(MinLengthEcho):
    results: Annotated[list[SolvedRack], "In the order sent."]


@dataclass
class Splits(MinLengthEcho):
    total_count: int
    splits: list[Play]


@dataclass
class RackWords(MinLengthEcho):
    total_count: int
    words: list[str]


@dataclass
class Hint(MinLengthEcho):
    classification: Classification
    rolls: list[int]
    patterns: Annotated[list[str], "For each word, its first letters and a `_` for each other."]
    clues: Annotated[
        list[str | None], "For each word, a definition that does not give it away, or null."
    ]


@dataclass
class ScoredFrame(Play, MinLengthEcho):
    rejected: list[Rejection]


@dataclass
class BowlingGame(Game, MinLengthEcho):
    pass


@dataclass
class ReviewedGame(MinLengthEcho):
    frames: list[ReviewedFrame]
    total: int
    complete: Annotated[bool, "Has ten frames."]
    standard_bag: Annotated[bool, "One bag holds all the racks."]
    best_total: int
    everyday_total: Annotated[int, "The best total in everyday words."]


@dataclass
class Figures:
    """How much can be scored on a board."""

    best_total: int
    strikes: Annotated[int, "Racks whose best play is a strike."]
    spares: Annotated[int, "Racks whose best play is a spare."]
    everyday_total: Annotated[int, "This and the next two are the same in everyday words alone."]
    everyday_strikes: int
    everyday_spares: int


@dataclass
class _Dealt(MinLengthEcho):
    seed: str
    racks: list[str]


@dataclass
class BowlingDeal(Figures, _Dealt):
    layouts: Layouts


@dataclass
class BowlingDeals(MinLengthEcho):
    deals: list[BowlingDeal]
    next: Annotated[int, "The `start` to go on from."]


@dataclass
class BowlingBoard(Figures, MinLengthEcho):
    seed: Annotated[str | None, "Null unless it deals these racks: so null with `hide`."]
    racks: list[str]
    standard_bag: bool
    extra: Annotated[str, "The tiles that the board has and a bag has not, sorted."]
    missing: Annotated[str, "The tiles of a bag that the board lacks, sorted."]
    hidden: Annotated[list[Hidden], "In the order of `hide`."]
    layouts: Layouts
