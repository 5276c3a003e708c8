"""One frame: which words stand, and what they knock down."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from wordlane.bowling.tiles import RACK_SIZE, lacking, take
from wordlane.words.vocabulary import Misfit, Rejection, Vocabulary

Rolls = tuple[int, ...]
Classification = Literal["strike", "spare", "open"]
STRIKE: Rolls = (RACK_SIZE,)
WORDS_IN_FRAME = 2


@dataclass
class Play:
    rack: Annotated[str, "In the order given, with `_` for a blank."]
    words: Annotated[list[str], "The accepted words."]
    rolls: list[int]
    pins: int
    classification: Classification
    mark: Annotated[str, "As on a score sheet: `X`, `7/`, `54`, `6-`, `--`."]
    blanks: Annotated[list[str], "The letters that blanks stand for, sorted."]
    unused: Annotated[str, "The leftover tiles, sorted."]


def rolls_of(words: Sequence[str]) -> Rolls:
    first = len(words[0]) if words else 0
    if first == RACK_SIZE:
        return STRIKE
    return first, len(words[1]) if len(words) > 1 else 0


def classify(rolls: Rolls) -> Classification:
    if rolls == STRIKE:
        return "strike"
    return "spare" if sum(rolls) == RACK_SIZE else "open"


@cache
def mark(rolls: Rolls) -> str:
    """As on a score sheet: `X`, `7/`, `54`, `6-`, `--`."""
    if rolls == STRIKE:
        return "X"
    first, second = rolls
    return f"{first or '-'}{'/' if first + second == RACK_SIZE else second or '-'}"


def play(rack: str, words: Sequence[str]) -> Play:
    """The play of words that are known to fit the rack."""
    taken = take("".join(words), rack)
    assert taken is not None
    unused, blanks = taken
    rolls = rolls_of(words)
    pins, kind, left = sum(rolls), classify(rolls), "".join(sorted(unused))
    return Play(rack, list(words), list(rolls), pins, kind, mark(rolls), sorted(blanks), left)


def judge(
    rack: str, words: Sequence[str], vocabulary: Vocabulary
) -> tuple[list[str], list[Rejection]]:
    """A player's folded words, divided into the accepted and the rejected."""
    accepted: list[str] = []
    rejected: list[Rejection] = []
    for index, word in enumerate(words):
        if not word:
            continue
        if len(accepted) + len(rejected) >= WORDS_IN_FRAME:
            rejected.append(Rejection(index, vocabulary.shown(word), "too_many_words"))
        elif fault := vocabulary.fault(word):
            rejected.append(Rejection(index, vocabulary.shown(word), fault))
        elif taken := take(word, rack):
            accepted.append(word)
            rack = taken[0]
        else:
            rejected.append(Misfit(index, word, "not_in_rack", lacking(word, rack)))
    return accepted, rejected
