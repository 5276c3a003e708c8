"""Loads the words and patterns in `clues.toml`."""

import tomllib
from importlib.resources import files
from itertools import pairwise

from wordlane.words.folding import words_of

_CLUES = tomllib.loads(files(__package__).joinpath("clues.toml").read_text("utf-8"))
_TEXT = _CLUES["text"]


def _phrases(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


def has_clue(text: str, clues: frozenset[str]) -> bool:
    """Return whether the text contains one of the clues, which have one word or two."""
    words = words_of(text)
    return not (clues.isdisjoint(words) and clues.isdisjoint(map(" ".join, pairwise(words))))


CONNECTORS = _phrases(_TEXT["connectors"])
FILLERS = CONNECTORS | _phrases(_TEXT["labels"])
SMALL_TALK = FILLERS | _phrases(_TEXT["small_talk"])
NAMES_IN_SMALL_TALK = _phrases(_TEXT["names"])
REAL_NAMES = _phrases(_TEXT["real_names"])
NO_PLAY = _phrases(_TEXT["no_play"])
CHANGING = _phrases(_TEXT["changing"])
CORRECTING = CHANGING | _phrases(_TEXT["correcting"])
REGRETTING = _phrases(_TEXT["regretting"])
ADMIRING = REGRETTING | _phrases(_TEXT["admiring"])
OWNING = _phrases(_TEXT["owning"])
CLOSING = _phrases(_TEXT["closing"])
NOT_YET = _phrases(_TEXT["not_yet"])
ANSWER_KEY = _phrases(_TEXT["answer_key"])
SURELY_ANSWER_KEY = _phrases(_TEXT["surely_answer_key"])
FRAME_NAMES: dict[str, int] = {
    name: number
    for names in ("frames", "ordinals")
    for number, name in enumerate(_TEXT[names].split(), 1)
}
HEADERS = {hint: _phrases(text) for hint, text in _CLUES["headers"].items()}
KNOWN_HEADERS: list[str] = _CLUES["threads"]["known"]
BARE_HEADERS: list[str] = _CLUES["threads"]["bare"]
PLATFORM_LINES: str = _CLUES["threads"]["platform_lines"].replace("\n", "")
BADGES = _phrases(_CLUES["threads"]["badges"])
