"""Checks the finished entries against the raw words of the files.

The reader's own warnings come from its own guesses, so a confident wrong guess is silent. The audit
imports none of them. It knows nothing of headers, columns or messages: `runs` finds words that fit
the tiles in order, `games` compares those with the entries, and `names` checks who was entered.
"""

from collections.abc import Collection, Sequence

from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, Finding
from wordlane.reading.audit.games import audit_games
from wordlane.reading.audit.names import audit_names
from wordlane.reading.audit.runs import RunFinder
from wordlane.reading.files.grid import Sheet

__all__ = ["AuditedEntry", "Finding", "audit"]


def audit(
    sheets: Sequence[tuple[str | None, Sheet]],
    entries: Sequence[AuditedEntry],
    puzzle: Puzzle,
    explained: Collection[tuple[str | None, int]] = (),
) -> list[Finding]:
    """Return what seems wrong with the entries that were read from these sheets.

    Each sheet comes with its file's name, if there are several files. `explained` has the file and
    row of each message that a rule set aside, such as a late entry or the setter's answers.
    """
    finder = RunFinder(puzzle, (entry.name for entry in entries))
    runs = [run for file, sheet in sheets for run in finder.runs_in(file, sheet)]
    return [*audit_games(runs, entries, puzzle, explained), *audit_names(entries, puzzle)]
