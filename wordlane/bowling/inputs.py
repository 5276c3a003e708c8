"""Checks on the racks, frames and boards that a caller sends."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from wordlane.bowling.frame import WORDS_IN_FRAME
from wordlane.bowling.search import PERFECT_GAME
from wordlane.bowling.tiles import FRAMES, RACK_SIZE, deal, read_rack
from wordlane.dealing import SEED
from wordlane.support.checks import (
    Array,
    Integer,
    IntegerRange,
    Record,
    require_one_of,
    validate_field,
    validate_optional,
)
from wordlane.support.errors import FieldError
from wordlane.words.inputs import (
    MAX_TYPED_TILES_LENGTH,
    PLAYED_WORDS,
    WORD,
    LanguageText,
    in_language,
)
from wordlane.words.languages import DEFAULT_LANGUAGE, Language


class PlayedFrame(TypedDict):
    rack: NotRequired[str]
    words: list[str]


RACK = LanguageText(MAX_TYPED_TILES_LENGTH, read_rack)
RACKS = Array(RACK, FRAMES, FRAMES)
MANY_RACKS = Array(RACK, 1, 10_000)
_PLAYED_FRAME = Record({"rack": RACK, "words": PLAYED_WORDS}, optional=["rack"])
PLAYED_FRAMES: Array[PlayedFrame] = Array(_PLAYED_FRAME, 0, FRAMES)
ALL_FRAMES: Array[PlayedFrame] = Array(_PLAYED_FRAME, FRAMES, FRAMES)
HIDDEN_PLAY = Array(WORD, 1, WORDS_IN_FRAME)
HIDDEN_PLAYS = Array(HIDDEN_PLAY, 0, FRAMES)
MIN_PINS = Integer(1, RACK_SIZE)
SHOWN_LETTERS = Integer(0, RACK_SIZE)
# These are for a search among boards.
FIRST_SEED = Integer(0, 10**12)
BOARDS = Integer(1, 20)
TOTALS = IntegerRange(PERFECT_GAME)
COUNTS = IntegerRange(FRAMES)


class Board:
    """Ten racks, given as they are or dealt by a seed."""

    def __init__(
        self,
        racks: Iterable[str] | None = None,
        seed: str | None = None,
        language: Language = DEFAULT_LANGUAGE,
    ) -> None:
        checked_racks = validate_optional("racks", in_language(RACKS, language), racks)
        self.seed = validate_optional("seed", SEED, seed)
        require_one_of(racks=racks, seed=seed)
        self.racks = checked_racks or deal(seed or "", language)


class PlayedGame:
    """A player's words, on racks that are given with them or dealt by a seed."""

    def __init__(self, frames: Sequence[PlayedFrame], seed: str | None, language: Language) -> None:
        dealt = [] if seed is None else deal(validate_field("seed", SEED, seed), language)
        self.racks: list[str] = []
        for index, frame in enumerate(frames):
            if "rack" not in frame and not dealt:
                raise FieldError("is missing; give it, or a seed", "frames", index, "rack")
            rack = frame.get("rack") or dealt[index]
            if dealt and language.encode_rack(rack) != language.encode_rack(dealt[index]):
                detail = f"is {rack}, but the seed deals {dealt[index]}; leave one of them out"
                raise FieldError(detail, "frames", index, "rack")
            self.racks.append(rack)
        self.words = [frame["words"] for frame in frames]
        self.seed = seed
