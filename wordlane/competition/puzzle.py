"""What differs between the games in a competition."""

from collections.abc import Callable, Sequence
from operator import getitem
from typing import NamedTuple, Protocol, TypeVar

from wordlane.competition.entry import Groups
from wordlane.competition.results import Caution, Result, Summary
from wordlane.words.vocabulary import Rejection, Vocabulary

# A heading, which may be empty, and the lines under it.
Section = tuple[str, list[str]]
_Verdict = TypeVar("_Verdict")
_REMEMBERED = 4_000


class Fit(NamedTuple):
    """How an entry's real words suit the tiles: the letters spelled, and the words not."""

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
    # So many real words that do not fit suggest another puzzle: in all, and in one entry.
    telling_misfits: int
    telling_misfits_in_entry: int

    def summary(self) -> Summary: ...

    def warnings(self) -> list[Caution]: ...

    def total(self, groups: Groups) -> int: ...

    def score(self, groups: Groups, result: Result, detail: bool) -> Fit:
        """Fills in a result. Raises InputError for words that are not strings, or too long."""

    def fail(self, result: Result, detail: bool) -> None:
        """Gives a failed result the fields that `score` would have added."""

    def explain(self, groups: Groups) -> list[Section]:
        """The score sheet, the rejected words, and then what was missed."""


class Verdicts(dict[tuple[object, ...], _Verdict]):
    """Entries repeat themselves, so each distinct group of words is judged once."""

    def __init__(self, judge: Callable[[Sequence[object]], _Verdict]) -> None:
        self.judge = judge

    def __missing__(self, words: tuple[object, ...]) -> _Verdict:
        verdict = self.judge(words)
        if len(self) < _REMEMBERED:
            self[words] = verdict
        return verdict


def look_up(verdicts: Sequence[Verdicts[_Verdict]], groups: Groups) -> list[_Verdict]:
    try:
        return list(map(getitem, verdicts, map(tuple, groups)))
    except TypeError:  # an array or object among the words is no key; judging says so
        return [each.judge(words) for each, words in zip(verdicts, groups, strict=True)]
