"""Word bowling."""

from typing import Any

from schemas.common import (
    Answer,
    MinLengthEcho,
    Rejection,
    Request,
    Titled,
    WithMinLength,
    played_words_field,
    said,
    seed_field,
)
from schemas.fields import Array, Checked, Flag, Record
from wordlane.bowling import inputs
from wordlane.bowling.frame import Classification
from wordlane.bowling.search import PERFECT_GAME
from wordlane.bowling.tiles import FRAMES, RACK_SIZE
from wordlane.checks import Span, Whole
from wordlane.dealing import PREFIX, SEED_PATTERN


def rack_field(**options: Any) -> Checked:
    return Checked(
        inputs.RACK,
        "Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write `_`."
        " Spaces, line breaks, commas and hyphens are ignored.",
        **options,
    )


class RackRequest(WithMinLength):
    rack = rack_field()


class RacksRequest(WithMinLength):
    racks = Array(inputs.MANY_RACKS, item=rack_field())


class RackPageRequest(RackRequest):
    limit = Checked(Whole(1, 1000), load_default=100)
    offset = Checked(Whole(0, 10**15), load_default=0)


class SplitsRequest(RackPageRequest):
    min_pins = Checked(Whole(1, RACK_SIZE), load_default=RACK_SIZE)


class FrameRequest(WithMinLength):
    rack = rack_field()
    words = played_words_field()


class PlayedFrame(Request):
    rack = rack_field(required=False)
    words = played_words_field()


class GameRequest(WithMinLength, Titled):
    """One body serves to score a game, to review it and to draw its sheet."""

    frames = Array(
        inputs.PLAYED_FRAMES,
        "Each needs its `rack`, unless there is a `seed`.",
        item=Record(PlayedFrame, inputs.PlayedFrame),
        required=False,
    )
    seed = seed_field(required=False)
    spoilers = Flag("With false, a sheet has marks and totals, and no word or rack.", default=True)


class ReviewRequest(GameRequest):
    frames = Array(inputs.ALL_FRAMES, item=Record(PlayedFrame, inputs.PlayedFrame))


class BoardRequest(WithMinLength):
    racks = Array(inputs.RACKS, "Give this or `seed`.", item=rack_field(), required=False)
    seed = seed_field(required=False)


class DealRequest(WithMinLength):
    seed = seed_field()


class SetBoardRequest(BoardRequest):
    hide = Array(
        inputs.HIDDEN_PLAYS,
        "With `seed`: plays of one or two words, each to go in a rack of its own.",
        item=Array(inputs.HIDDEN_PLAY),
        required=False,
    )


def range_field(most: int, doc: str) -> Checked:
    return Checked(Span(most), f"{doc}: `3`, `3-5`, `3-` or `-5`.", required=False)


class SearchRequest(WithMinLength):
    prefix = Checked(PREFIX, "Seeds are this, a hyphen and a number.", pattern=f"^{SEED_PATTERN}$")
    start = Checked(Whole(0, 10**12), "The first number to try.", load_default=1)
    limit = Checked(Whole(1, 20), "How many boards to find.", load_default=1)
    best_total = range_field(PERFECT_GAME, "The best total")
    strikes = range_field(FRAMES, "Racks whose best play is a strike")
    spares = range_field(FRAMES, "Racks whose best play is a spare")
    everyday_total = range_field(PERFECT_GAME, "The best total in everyday words")
    everyday_strikes = range_field(FRAMES, "Strikes in everyday words")
    everyday_spares = range_field(FRAMES, "Spares in everyday words")


class Play(Answer):
    rack = said(str, "In the order given, with `_` for a blank.")
    words = said([str], "The accepted words.")
    rolls = said([int])
    pins = said(int)
    classification = said(Classification)
    mark = said(str, "As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.")
    blanks = said([str], "The letters that blanks stand for, sorted.")
    unused = said(str, "The leftover tiles, sorted.")


class Option(Answer):
    rolls = said([int])
    words = said([str])


class SolvedRack(MinLengthEcho, Play):
    options = said([Option], "The plays that none beats on both first roll and pins, best first.")


class SolvedRacks(MinLengthEcho):
    results = said([SolvedRack], "In the order sent.")


class Splits(MinLengthEcho):
    total_count = said(int)
    splits = said([Play])


class RackWords(MinLengthEcho):
    total_count = said(int)
    words = said([str])


class ScoredFrame(MinLengthEcho, Play):
    rejected = said([Rejection])


class Frame(Play):
    rejected = said([Rejection])
    bonus = said(int)
    score = said(int)
    running_total = said(int)
    pending = said(bool, "Waits for a roll. Its numbers count the rolls known so far.")
    wraps = said(bool, "Its bonus takes a roll from the start of the game.")


class Game(Answer):
    frames = said([Frame])
    total = said(int)
    complete = said(bool, "Has ten frames.")
    standard_bag = said(bool, "One bag holds all the racks.")


class BowlingGame(MinLengthEcho, Game):
    pass


class Review(Answer):
    best = said(Play, "The play that gains most, or null where none gains.", null=True)
    gain = said(int, "The most that the total would rise if this frame alone were changed.")
    everyday = said(Play, "The same as `best`, in everyday words.", null=True)
    everyday_gain = said(int)
    swap_gain = said(int, "The rise, or 0, from rolling its two words in the other order.")


class ReviewedFrame(Frame):
    review = said(Review)


class ReviewedGame(BowlingGame):
    frames = said([ReviewedFrame])
    best_total = said(int)
    everyday_total = said(int, "The best total in everyday words.")


class BowlingDeal(MinLengthEcho):
    seed = said(str)
    racks = said([str])
    best_total = said(int)
    strikes = said(int, "Racks whose best play is a strike.")
    spares = said(int, "Racks whose best play is a spare.")
    everyday_total = said(int, "This and the next two are the same in everyday words alone.")
    everyday_strikes = said(int)
    everyday_spares = said(int)


class BowlingDeals(MinLengthEcho):
    deals = said([BowlingDeal])
    next = said(int, "The `start` to go on from.")


class Hidden(Answer):
    frame = said(int, "From 1.")
    words = said([str])


class BowlingBoard(BowlingDeal):
    seed = said(str, "Null unless it deals these racks: so null with `hide`.", null=True)
    standard_bag = said(bool)
    extra = said(str, "The tiles that the board has and a bag has not, sorted.")
    missing = said(str, "The tiles of a bag that the board lacks, sorted.")
    hidden = said([Hidden], "In the order of `hide`.")
