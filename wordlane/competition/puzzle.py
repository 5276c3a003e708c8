"""The interface that hides the differences between bowling and Quiddler in a competition."""

from collections.abc import Callable, Sequence
from operator import getitem
from typing import NamedTuple, Protocol, TypeVar

from wordlane.competition.entry import Entry, Groups
from wordlane.competition.results import Result, ResultWarning
from wordlane.words.vocabulary import Rejection, Vocabulary

_Verdict = TypeVar("_Verdict")
_CACHE_SIZE = 4_000


class Fit(NamedTuple):
    """How well an entry fits the tiles: the letters played, and the real words that do not fit."""

    letters: int = 0
    misfits: Sequence[Rejection] = ()


class TileSet(Protocol):
    """Tiles to make words from. A board has ten frames, and a Quiddler hand is one."""

    number: int | None  # from 1, where there are several
    tiles: Sequence[str]
    max_words: int

    def accepted(self, words: Sequence[str]) -> list[str]:
        """Return the words that score when they are played in this order."""

    def lacks(self, word: str) -> int:
        """Count the word's tiles that this frame does not have."""

    def words_like(self, pattern: str) -> list[str]:
        """Return the words that match the pattern, with a blank tile for each `_`."""


class Puzzle(Protocol):
    vocabulary: Vocabulary
    seed: str | None
    frames: Sequence[TileSet]
    # The unknown words that would score if they were allowed.
    allowable: set[str]
    # For error text: `tiles` or `cards`, and the request's field that names the columns of words.
    pieces: str
    columns_field: str
    # How many real words must fail to fit to suggest a wrong puzzle, and a misplaced entry.
    misfits_for_wrong_puzzle: int
    misfits_for_wrong_entry: int

    def best_total(self) -> int:
        """Return the best total in the lexicon, without the caller's `allow` and `deny`."""

    def warnings(self) -> list[ResultWarning]: ...

    def total(self, groups: Groups) -> int: ...

    def scored(self, entry: Entry, detail: bool) -> tuple[Result, Fit]:
        """Score an entry. Raise InputError for a word that is not a string or is too long."""

    def unscored(self, entry: Entry, detail: bool) -> Result:
        """Return the result of an entry that failed."""


class Verdicts(dict[tuple[object, ...], _Verdict]):
    """A cache, so that each distinct group of words is judged only once."""

    def __init__(self, judge: Callable[[Sequence[object]], _Verdict]) -> None:
        self.judge = judge

    def __missing__(self, words: tuple[object, ...]) -> _Verdict:
        verdict = self.judge(words)
        if len(self) < _CACHE_SIZE:
            self[words] = verdict
        return verdict


def look_up(verdicts: Sequence[Verdicts[_Verdict]], groups: Groups) -> list[_Verdict]:
    try:
        return list(map(getitem, verdicts, map(tuple, groups)))
    except TypeError:  # a list or dict among the words cannot be hashed; `judge` reports it
        return [each.judge(words) for each, words in zip(verdicts, groups, strict=True)]
