"""The immutable values that pass through the stages.

A *submission* is one message with its words and its current classification. A *ledger* is all the
submissions of a competition. Stages identify a submission by its index in the ledger.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import Words
from wordlane.competition.results import (
    Note,
    Remedy,
    ResultWarning,
    SkipReason,
    WarningCode,
    note,
    warning,
)
from wordlane.reading import weights
from wordlane.reading.limits import MAX_PIECES, MAX_SKIPPED
from wordlane.reading.messages.message import Location, Message
from wordlane.reading.words.parsed import Ambiguity
from wordlane.reading.words.strategy import Intent
from wordlane.support.errors import format_list

# A message starts with its `Intent`. It ends as an `entry`, as a `correction` that has been applied
# to one, or set aside.
Kind = Intent | SkipReason | Literal["entry", "correction", "quotation"]
_UNDECIDED = ("play", "suggestion", "fragment", "unclear")


class Submission(NamedTuple):
    """A message, and what it is taken to be."""

    message: Message
    kind: Kind
    name: str  # as the leaderboard will show it
    groups: Sequence[Words] = ()  # the words of each frame
    # Whether its words show that it is for these tiles or for others. None if they show neither.
    fits: bool | None = None
    is_faultless: bool = True  # all of its words score
    claims: Sequence[int] = ()
    notes: Sequence[Note] = ()
    ambiguities: Sequence[Ambiguity] = ()
    corrected_by: Sequence[Message] = ()
    sent_order: int = 0  # its index in time order among its entrant's entries

    @property
    def location(self) -> Location:
        return self.message.location

    @property
    def frames(self) -> list[int]:
        return [frame for frame, words in enumerate(self.groups) if words]

    @property
    def is_game(self) -> bool:
        return len(self.frames) >= min(weights.MIN_FRAMES_IN_GAME, len(self.groups) or 1)

    @property
    def is_undecided(self) -> bool:
        """Whether the message can still become an entry or a correction."""
        return self.kind in _UNDECIDED

    def with_frames(self, changed: Mapping[int, Words], by: str) -> "Submission":
        """Replace some frames' words and notes, and add a note that says who changed them."""
        numbers = [frame + 1 for frame in sorted(changed)]
        is_one = len(self.groups) == 1
        what = (
            "the words" if is_one else f"frame {format_list(list(map(str, numbers)), len(numbers))}"
        )
        notes = [each for each in self.notes if not is_one and each.frame not in numbers]
        return self._replace(
            groups=[changed.get(frame, words) for frame, words in enumerate(self.groups)],
            notes=[*notes, note("corrected", f"{by} changed {what}.")][-MAX_PIECES:],
            ambiguities=[each for each in self.ambiguities if not changed.keys() & each.frames],
        )

    def with_ambiguities(self, *more: Ambiguity) -> "Submission":
        return self._replace(ambiguities=[*self.ambiguities, *more][:MAX_PIECES]) if more else self


class Ledger(NamedTuple):
    """Every message of a competition, in the order of the rows, and the warnings so far."""

    submissions: tuple[Submission, ...]
    warnings: tuple[ResultWarning, ...] = ()
    is_puzzle_wrong: bool = False

    def updated(
        self, changed: Mapping[int, Submission], warnings: Iterable[ResultWarning] = ()
    ) -> "Ledger":
        """Return a ledger with some submissions replaced, by index, and more warnings."""
        submissions = tuple(changed.get(n, each) for n, each in enumerate(self.submissions))
        return Ledger(submissions, (*self.warnings, *warnings), self.is_puzzle_wrong)

    def where(self, test: Callable[[Submission], object]) -> dict[int, Submission]:
        return {n: each for n, each in enumerate(self.submissions) if test(each)}

    def by_entrant(self, test: Callable[[Submission], object]) -> list[dict[int, Submission]]:
        """Group submissions by entrant. A nameless or unreadable one gets its own group."""
        groups: dict[str | int, dict[int, Submission]] = {}
        for n, each in self.where(test).items():
            groups.setdefault((not each.message.error and entrant_key(each.name)) or n, {})[n] = (
                each
            )
        return list(groups.values())


def warning_about(
    code: WarningCode,
    detail: str,
    about: Iterable[Submission],
    remedy: Remedy | None = None,
    words: Sequence[str] = (),
) -> ResultWarning:
    about = list(about)[:MAX_SKIPPED]
    rows, names = [each.location.row for each in about], [each.name for each in about]
    return warning(code, detail, rows=rows, names=names, words=words, remedy=remedy)


def format_rows(submissions: Iterable[Submission]) -> str:
    return format_list([str(each.location) for each in submissions])
