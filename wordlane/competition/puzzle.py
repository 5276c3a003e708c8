"""What differs between the games in a competition."""

from collections.abc import Callable, Sequence
from operator import getitem
from typing import NamedTuple, Protocol, TypeVar

from wordlane.competition.entry import Entry, Groups
from wordlane.competition.results import Result, ResultWarning
from wordlane.words.vocabulary import Rejection, Vocabulary

_Verdict = TypeVar("_Verdict")
_MOST_REMEMBERED = 4_000


class Fit(NamedTuple):
    """How an entry suits the tiles: the letters laid, and the real words that do not fit."""

    letters: int = 0
    misfits: Sequence[Rejection] = ()


class Frame(Protocol):
    """Tiles to make words from. A board has ten frames, and a Quiddler hand is one."""

    number: int | None  # from 1, where there are several
    tiles: Sequence[str]
    most_words: int

    def accepted(self, words: Sequence[str]) -> list[str]:
        """Those that score, when they are played in this order."""

    def lacks(self, word: str) -> int:
        """How many of a word's letters the tiles do not have."""

    def words_like(self, pattern: str) -> list[str]:
        """The words that fit, with a blank tile for each `_`."""


class Puzzle(Protocol):
    vocabulary: Vocabulary
    seed: str | None
    frames: Sequence[Frame]
    # The unknown words that would score if they were allowed.
    allowable: set[str]
    # What messages call its pieces, and the request's field that names its columns of words.
    pieces: str
    columns_field: str
    # How many real words must fail to fit before we doubt the whole puzzle, and one entry.
    misfits_to_doubt_puzzle: int
    misfits_to_doubt_entry: int

    def best_total(self) -> int:
        """In the lexicon as it is, without the caller's `allow` and `deny`."""

    def warnings(self) -> list[ResultWarning]: ...

    def total(self, groups: Groups) -> int: ...

    def scored(self, entry: Entry, detail: bool) -> tuple[Result, Fit]:
        """Raises InputError for words that are not strings, or are too long."""

    def unscored(self, entry: Entry, detail: bool) -> Result:
        """The result of an entry that failed."""


class Verdicts(dict[tuple[object, ...], _Verdict]):
    """Entries repeat themselves, so each distinct group of words is judged once."""

    def __init__(self, judge: Callable[[Sequence[object]], _Verdict]) -> None:
        self.judge = judge

    def __missing__(self, words: tuple[object, ...]) -> _Verdict:
        verdict = self.judge(words)
        if len(self) < _MOST_REMEMBERED:
            self[words] = verdict
        return verdict


def look_up(verdicts: Sequence[Verdicts[_Verdict]], groups: Groups) -> list[_Verdict]:
    try:
        return list(map(getitem, verdicts, map(tuple, groups)))
    except TypeError:  # a list or dict among the words cannot be hashed; `judge` reports it
        return [each.judge(words) for each, words in zip(verdicts, groups, strict=True)]
