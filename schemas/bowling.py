"""Word bowling."""

from schemas.common import (
    Answer,
    MinLengthEcho,
    Rejection,
    Request,
    WithMinLength,
    played_words_field,
    said,
    seed_field,
)
from schemas.fields import Array, Checked, Record
from wordlane.bowling import inputs
from wordlane.bowling.frame import Classification
from wordlane.bowling.tiles import RACK_SIZE
from wordlane.checks import Whole


def rack_field() -> Checked:
    return Checked(
        inputs.RACK,
        "Ten tiles in any case. A blank is `_`, `?`, `*` or `.`, two at most; in a URL write `_`."
        " Spaces, line breaks, commas and hyphens are ignored.",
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


class PlayedFrame(Request):
    rack = rack_field()
    words = played_words_field()


class FrameRequest(PlayedFrame, WithMinLength):
    pass


class GameRequest(WithMinLength):
    frames = Array(inputs.PLAYED_FRAMES, item=Record(PlayedFrame, inputs.PlayedFrame))


class BoardRequest(WithMinLength):
    one_of = ("racks", "seed")
    racks = Array(inputs.RACKS, "Give this or `seed`.", item=rack_field(), required=False)
    seed = seed_field(required=False)


class DealRequest(WithMinLength):
    seed = seed_field()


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


class BowlingDeal(MinLengthEcho):
    seed = said(str)
    racks = said([str])
    best_total = said(int)
    strikes = said(int, "Racks whose best play is a strike.")
    spares = said(int, "Racks whose best play is a spare.")
