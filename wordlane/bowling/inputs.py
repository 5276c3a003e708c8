"""What a caller may send about word bowling."""

from typing import TypedDict

from wordlane.bowling.tiles import FRAMES, deal, read_rack
from wordlane.checks import Array, Text, at, record, require_one_of
from wordlane.words.inputs import PLAYED_WORDS


class PlayedFrame(TypedDict):
    rack: str
    words: list[str]


def _played_frame(value: object) -> PlayedFrame:
    frame = record(value, "rack", "words")
    return {
        "rack": at("rack", RACK, frame["rack"]),
        "words": at("words", PLAYED_WORDS, frame["words"]),
    }


RACK = Text(1000, read_rack)
RACKS = Array(RACK, FRAMES, FRAMES)
MANY_RACKS = Array(RACK, 1, 10_000)
PLAYED_FRAMES = Array(_played_frame, 1, FRAMES)


class Board:
    """Ten racks, given as they are or dealt by a seed."""

    def __init__(self, racks: list[str] | None = None, seed: str | None = None) -> None:
        require_one_of(racks=racks, seed=seed)
        self.racks = racks or deal(seed or "")
        self.seed = seed
