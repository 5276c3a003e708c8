"""The result of reading one frame's text."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlane.competition.entry import Words
from wordlane.competition.results import Note, WarningCode
from wordlane.reading import weights


class Ambiguity(NamedTuple):
    """Something in an entry that may be misread. It becomes a warning if the entry is ranked."""

    code: WarningCode
    detail: str
    # The frames that it concerns, from 0. With none, it concerns the entrant.
    frames: Sequence[int] = ()
    # The other reading of its one frame. The warning then needs that to change the total, and
    # `detail` leads up to the total: "we read GET as a word. If it is a remark".
    instead: Words | None = None
    words: Words = ()  # those that `detail` mentions


class ParsedCell(NamedTuple):
    words: Words = ()
    # Counts of letters:
    spelled: int = 0  # in the words that score
    telling: int = 0  # in the words that score and are not small talk
    real: int = 0  # in the words that are in the lexicon
    strays: int = 0  # in real words that are far from fitting the tiles
    wasted: int = 0  # in non-words and surplus words
    remark: str = ""
    notes: tuple[Note, ...] = ()
    ambiguity: Ambiguity | None = None

    @property
    def is_telling(self) -> bool:
        """Whether it scores with words that are unlikely to fit by chance."""
        return self.telling > weights.SHORT_WORD

    @property
    def is_played(self) -> bool:
        """Whether it scores by more than a chance word in a long remark."""
        if not self.remark:
            return self.spelled > 0
        return self.telling > weights.PLAY_TO_REMARK * len(self.remark)
