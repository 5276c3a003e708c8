"""Judges one frame: which words are accepted, and how many pins they score."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from wordlane.bowling.tiles import BLANK, RACK_SIZE, lacking, take, tiles_of
from wordlane.words.languages import Language
from wordlane.words.vocabulary import Misfit, Rejection, Vocabulary

Rolls = tuple[int, ...]
Classification = Literal["strike", "spare", "open"]
STRIKE: Rolls = (RACK_SIZE,)
WORDS_IN_FRAME = 2


@dataclass
class Play:
    rack: Annotated[
        str, "The tiles in the order given, with `_` for a blank and brackets as in `[ch]`."
    ]
    words: Annotated[list[str], "The accepted words."]
    rolls: list[int]
    pins: int
    classification: Classification
    mark: Annotated[str, "As on a score sheet: `X`, `7/`, `54`, `6-`, `--`."]
    blanks: Annotated[list[str], "The tiles that blanks stand for, sorted."]
    unused: Annotated[str, "The leftover tiles, sorted, and written as a rack is."]


def rolls_of(words: Sequence[str], language: Language) -> Rolls:
    """Return a play's rolls: the length of each word in tiles, with 0 for a missing word."""
    first = language.length(words[0]) if words else 0
    if first == RACK_SIZE:
        return STRIKE
    return first, language.length(words[1]) if len(words) > 1 else 0


def classify(rolls: Rolls) -> Classification:
    if rolls == STRIKE:
        return "strike"
    return "spare" if sum(rolls) == RACK_SIZE else "open"


@cache
def mark(rolls: Rolls) -> str:
    """Write rolls as on a score sheet: `X`, `7/`, `54`, `6-`, `--`."""
    if rolls == STRIKE:
        return "X"
    first, second = rolls
    return f"{first or '-'}{'/' if first + second == RACK_SIZE else second or '-'}"


def play(rack: str, words: Sequence[str], language: Language) -> Play:
    """Describe the play of words that are known to fit the rack."""
    rolls = rolls_of(words, language)
    pins, classification = sum(rolls), classify(rolls)
    unused, blanks = "", []
    if pins < RACK_SIZE or BLANK in rack:  # otherwise every tile was used as itself
        taken = take(tiles_of(words, language), language.rack_tiles(rack))
        assert taken is not None
        unused = language.write_tiles(language.sort_tiles(taken[0]))
        blanks = language.sort_tiles(taken[1])
    return Play(rack, list(words), list(rolls), pins, classification, mark(rolls), blanks, unused)


def judge(
    rack: str, words: Sequence[str], vocabulary: Vocabulary
) -> tuple[list[str], list[Rejection]]:
    """Divide a player's folded words into the accepted and the rejected."""
    language = vocabulary.lexicon.language
    left = language.rack_tiles(rack)
    accepted: list[str] = []
    rejected: list[Rejection] = []
    for index, word in enumerate(words):
        if not word:
            continue
        if len(accepted) + len(rejected) >= WORDS_IN_FRAME:
            rejected.append(Rejection(index, vocabulary.mask(word), "too_many_words"))
        elif fault := vocabulary.rejection_reason(word):
            rejected.append(Rejection(index, vocabulary.mask(word), fault))
        elif taken := take(language.word_tiles(word), left):
            accepted.append(word)
            left = taken[0]
        else:
            missing = language.sort_tiles(lacking(language.word_tiles(word), left))
            rejected.append(Misfit(index, word, "not_in_rack", language.write_tiles(missing)))
    return accepted, rejected
