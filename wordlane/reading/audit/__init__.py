"""Checks the finished entries against the raw words of the files.

The reader's own warnings come from its own guesses, so a confident wrong guess is silent. The audit
imports none of them. It knows nothing of headers, columns or messages: `runs` finds words that fit
the tiles in order, `matching` pairs them with entries, `games` compares the two, and `names` checks
the entrants.
"""

from collections.abc import Collection, Sequence
from itertools import islice

from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, FileRow, Finding
from wordlane.reading.audit.games import GameAudit
from wordlane.reading.audit.names import audit_names
from wordlane.reading.audit.runs import RunFinder
from wordlane.reading.files.grid import Sheet

__all__ = ["AuditedEntry", "Finding", "audit"]
_MAX_FINDINGS = 50  # about games, and again about names


def audit(
    sheets: Sequence[tuple[str | None, Sheet]],
    entries: Sequence[AuditedEntry],
    puzzle: Puzzle,
    skipped_rows: Collection[FileRow] = (),
) -> list[Finding]:
    """Return what seems wrong with the entries that were read from these sheets.

    Each sheet comes with its file's name, if there are several files. `skipped_rows` has the
    start of each message that a rule set aside, such as a late entry or the setter's answers.
    """
    finder = RunFinder(puzzle, (entry.name for entry in entries))
    runs = [run for file, sheet in sheets for run in finder.runs_in(file, sheet)]
    games = GameAudit(runs, entries, puzzle, skipped_rows).findings()
    return [*islice(games, _MAX_FINDINGS), *islice(audit_names(entries, puzzle), _MAX_FINDINGS)]
