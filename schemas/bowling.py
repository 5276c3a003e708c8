"""Word bowling."""

from typing import Any

from marshmallow.fields import Nested

from schemas.common import (
    Answer,
    MinLengthEcho,
    Rejection,
    Request,
    WithMinLength,
    WithVerdicts,
    played_words_field,
    require_one_of,
    said,
    seed_field,
)
from schemas.fields import Array, Text, Whole
from wordlane.bowling.tiles import FRAMES, RACK_SIZE, read_rack


def rack_field() -> Text:
    return Text(
        "Ten tiles in any case. A blank is `_`, `?` or `*`, two at most; in a URL write `_`."
        " Spaces, line breaks, commas and hyphens are ignored.",
        max_length=1000,
        read=read_rack,
    )


class RackRequest(WithMinLength):
    rack = rack_field()


class RackPageRequest(RackRequest):
    limit = Whole(1, 1000, load_default=100)
    offset = Whole(0, 10**15, load_default=0)


class SplitsRequest(RackPageRequest):
    min_pins = Whole(1, RACK_SIZE, load_default=RACK_SIZE)


class PlayedFrame(Request):
    rack = rack_field()
    words = played_words_field()


class FrameRequest(PlayedFrame, WithMinLength, WithVerdicts):
    pass


class GameRequest(WithMinLength, WithVerdicts):
    frames = Array(Nested(PlayedFrame), 1, FRAMES)


class BoardRequest(WithMinLength):
    racks = Array(rack_field(), FRAMES, FRAMES, "Give this or `seed`.", required=False)
    seed = seed_field(required=False)

    def check(self, request: dict[str, Any]) -> None:
        require_one_of(request, "racks", "seed")


class DealRequest(WithMinLength):
    seed = seed_field()


class Play(Answer):
    rack = said(str, "In the order given, with `_` for a blank.")
    words = said([str], "The accepted words.")
    rolls = said([int])
    pins = said(int)
    classification = said(str, "`strike`, `spare` or `open`.")
    mark = said(str, "As on a score sheet: `X`, `7/`, `54`, `6-`, `--`.")
    blanks = said([str], "The letters that blanks stand for, sorted.")
    unused = said(str, "The leftover tiles, sorted.")


class Option(Answer):
    rolls = said([int])
    words = said([str])


class SolvedRack(MinLengthEcho, Play):
    options = said([Option], "The plays that none beats on both first roll and pins, best first.")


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


class BowlingDeal(MinLengthEcho):
    seed = said(str)
    racks = said([str])
    best_total = said(int)
    strikes = said(int, "Racks whose best play is a strike.")
    spares = said(int, "Racks whose best play is a spare.")
