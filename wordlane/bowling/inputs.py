"""What a caller may send about word bowling."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from wordlane.bowling.frame import WORDS_IN_FRAME
from wordlane.bowling.tiles import FRAMES, deal, read_rack
from wordlane.checks import Array, Text, at, record, require_one_of
from wordlane.errors import FieldError
from wordlane.words.inputs import PLAYED_WORDS, WORD


class PlayedFrame(TypedDict):
    rack: NotRequired[str]
    words: list[str]


def _played_frame(value: object) -> PlayedFrame:
    frame = record(value, "rack", "words", optional=["rack"])
    played: PlayedFrame = {"words": []}
    if "rack" in frame:
        played["rack"] = at("rack", RACK, frame["rack"])
    played["words"] = at("words", PLAYED_WORDS, frame["words"])
    return played


RACK = Text(1000, read_rack)
RACKS = Array(RACK, FRAMES, FRAMES)
MANY_RACKS = Array(RACK, 1, 10_000)
PLAYED_FRAMES = Array(_played_frame, 0, FRAMES)
ALL_FRAMES = Array(_played_frame, FRAMES, FRAMES)
HIDDEN_PLAY = Array(WORD, 1, WORDS_IN_FRAME)
HIDDEN_PLAYS = Array(HIDDEN_PLAY, 0, FRAMES)


class Board:
    """Ten racks, given as they are or dealt by a seed."""

    def __init__(self, racks: list[str] | None = None, seed: str | None = None) -> None:
        require_one_of(racks=racks, seed=seed)
        self.racks = racks or deal(seed or "")
        self.seed = seed


class PlayedGame:
    """A player's words, on racks that are given with them or dealt by a seed."""

    def __init__(self, frames: Sequence[PlayedFrame] = (), seed: str | None = None) -> None:
        dealt = deal(seed) if seed else []
        self.racks: list[str] = []
        for place, frame in enumerate(frames):
            if "rack" not in frame and not dealt:
                raise FieldError("is missing; give it, or a seed", "frames", place, "rack")
            rack = frame.get("rack") or dealt[place]
            if dealt and sorted(rack) != sorted(dealt[place]):
                detail = f"is {rack}, but the seed deals {dealt[place]}; leave one of them out"
                raise FieldError(detail, "frames", place, "rack")
            self.racks.append(rack)
        self.words = [frame["words"] for frame in frames]
        self.seed = seed
