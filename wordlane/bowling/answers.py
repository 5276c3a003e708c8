"""The types of the answers about word bowling."""

from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.frame import Classification, Play
from wordlane.bowling.game import Game
from wordlane.bowling.hiding import Hidden
from wordlane.bowling.review import ReviewedFrame
from wordlane.words.vocabulary import AnswerWithMinLength, Rejection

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
class SolvedRack(Play, AnswerWithMinLength):
    options: Annotated[
        list[Option], "The plays that no other beats on both first roll and pins, best first."
    ]


@dataclass
class SolvedRacks(AnswerWithMinLength):
    results: Annotated[list[SolvedRack], "In the order sent."]


@dataclass
class Splits(AnswerWithMinLength):
    total_count: int
    splits: list[Play]


@dataclass
class RackWords(AnswerWithMinLength):
    total_count: int
    words: list[str]


@dataclass
class Hint(AnswerWithMinLength):
    classification: Classification
    rolls: list[int]
    patterns: Annotated[
        list[str], "For each word, its first tiles, as in `[ch]o`, and a `_` for each other."
    ]
    clues: Annotated[
        list[str | None], "For each word, a definition that does not give it away, or null."
    ]


@dataclass
class ScoredFrame(Play, AnswerWithMinLength):
    rejected: list[Rejection]


@dataclass
class BowlingGame(Game, AnswerWithMinLength):
    pass


@dataclass
class ReviewedGame(AnswerWithMinLength):
    frames: list[ReviewedFrame]
    total: int
    complete: Annotated[bool, "The game has ten frames."]
    standard_bag: Annotated[bool, "True if all the racks can be drawn from one bag."]
    best_total: int
    everyday_total: Annotated[int, "The best total in everyday words."]


@dataclass
class Figures:
    """How much can be scored on a board."""

    best_total: int
    strikes: Annotated[int, "The number of racks whose best play is a strike."]
    spares: Annotated[int, "The number of racks whose best play is a spare."]
    everyday_total: Annotated[int, "The best total in everyday words alone."]
    everyday_strikes: Annotated[int, "The number of strikes in everyday words alone."]
    everyday_spares: Annotated[int, "The number of spares in everyday words alone."]


@dataclass
class _Dealt(AnswerWithMinLength):
    seed: str
    racks: list[str]


@dataclass
class BowlingDeal(Figures, _Dealt):
    layouts: Layouts


@dataclass
class BowlingDeals(AnswerWithMinLength):
    deals: list[BowlingDeal]
    next: Annotated[int, "Send this as `start` to continue the search."]


@dataclass
class BowlingBoard(Figures, AnswerWithMinLength):
    seed: Annotated[str | None, "The seed that deals these racks. Null with `racks` or `hide`."]
    racks: list[str]
    standard_bag: Annotated[bool, "True if all the racks can be drawn from one bag."]
    extra: Annotated[str, "The board's tiles that one bag does not hold, sorted."]
    missing: Annotated[
        str, "The bag's tiles that are not on the board, sorted. A bag of 102 leaves two."
    ]
    hidden: Annotated[list[Hidden], "Where each play in `hide` was put, in the same order."]
    layouts: Layouts
