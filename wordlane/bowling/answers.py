"""The types of the answers about word bowling."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import Play
from wordlane.bowling.game import Game
from wordlane.bowling.hiding import Hidden
from wordlane.bowling.review import ReviewedFrame
from wordlane.words.vocabulary import MinLengthEcho, Rejection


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
    pass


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
