"""Requests for word bowling."""

from typing import Any

from schemas.common import (
    Paged,
    Request,
    Titled,
    WithMinLength,
    played_words_field,
    range_field,
    seed_field,
)
from schemas.fields import Array, Checked, Flag
from wordlane.bowling import inputs
from wordlane.bowling.tiles import RACK_SIZE
from wordlane.dealing import PREFIX, SEED_PATTERN


def rack_field(**options: Any) -> Checked:
    return Checked(
        inputs.RACK,
        "Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write `_`."
        " Spaces, line breaks, commas and hyphens are ignored. A tile of several letters goes in"
        " brackets: `[ch]`.",
        **options,
    )


class RackRequest(WithMinLength):
    rack = rack_field()


class RacksRequest(WithMinLength):
    racks = Array(inputs.MANY_RACKS, item=rack_field())


class RackPageRequest(RackRequest, Paged):
    pass


class HintRequest(RackRequest):
    letters = Checked(
        inputs.SHOWN_LETTERS, "How many of each word's first tiles to show.", load_default=0
    )
    everyday = Flag(
        "Hint at the best play in everyday words and `allow` words. In a language with no list of"
        " everyday words, all words are used.",
        default=True,
    )


class SplitsRequest(RackPageRequest):
    min_pins = Checked(inputs.MIN_PINS, load_default=RACK_SIZE)


class FrameRequest(WithMinLength):
    rack = rack_field()
    words = played_words_field()


class PlayedFrame(Request):
    rack = rack_field(required=False)
    words = played_words_field()


class GameRequest(WithMinLength, Titled):
    """The same body is used to score a game, to review it and to draw its sheet."""

    frames = Array(
        inputs.PLAYED_FRAMES,
        "Each needs its `rack`, unless there is a `seed`.",
        item=PlayedFrame,
        required=False,
    )
    seed = seed_field(required=False)
    spoilers = Flag(
        "If false, a sheet has only marks and totals, and no words or racks.", default=True
    )


class ReviewRequest(GameRequest):
    frames = Array(inputs.ALL_FRAMES, item=PlayedFrame)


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


class SearchRequest(WithMinLength):
    prefix = Checked(
        PREFIX,
        "Each seed tried is this prefix, a hyphen and a number.",
        pattern=f"^{SEED_PATTERN}$",
    )
    start = Checked(inputs.FIRST_SEED, "The first number to try.", load_default=1)
    limit = Checked(inputs.BOARDS, "How many boards to find.", load_default=1)
    best_total = range_field(inputs.TOTALS, "The best total")
    strikes = range_field(inputs.COUNTS, "The number of racks whose best play is a strike")
    spares = range_field(inputs.COUNTS, "The number of racks whose best play is a spare")
    everyday_total = range_field(inputs.TOTALS, "The best total in everyday words")
    everyday_strikes = range_field(inputs.COUNTS, "The number of strikes in everyday words")
    everyday_spares = range_field(inputs.COUNTS, "The number of spares in everyday words")
