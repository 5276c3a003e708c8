"""Decides which entry was read from each run. `runs` defines a run."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from wordlane.reading.audit.findings import AuditedEntry, FileRow
from wordlane.reading.audit.runs import Run, count_letters

# Matching by words compares an entry with every run, so it is limited to this many entries.
_MAX_MATCHED_BY_WORDS = 200


class Matches(NamedTuple):
    """Runs and entries are given by their indexes. A run in neither field belongs to nobody."""

    entry_by_run: dict[int, int]
    skipped_runs: set[int]  # in a correction, or in a message that a rule set aside


def match_runs(
    runs: Sequence[Run], entries: Sequence[AuditedEntry], skipped_rows: Collection[FileRow]
) -> Matches:
    """Give each entry at most one run: by its row if possible, and otherwise by its words."""
    entry_by_row = {(entry.file, entry.rows[0]): index for index, entry in enumerate(entries)}
    correction_rows = [(entry.file, row) for entry in entries for row in entry.rows[1:]]
    runs_by_row = _group_by_message(runs, {*entry_by_row, *correction_rows, *skipped_rows})
    run_words = [set(run.words) for run in runs]
    entry_by_run: dict[int, int] = {}
    skipped_runs: set[int] = set()

    def assign_best_run(entry_index: int, candidates: Iterable[int]) -> None:
        """Choose the free run that shares the most letters, if it shares more than half."""
        words = set(entries[entry_index].words)
        shared = {
            n: count_letters(words & run_words[n]) for n in candidates if n not in entry_by_run
        }
        if shared:
            best = max(shared, key=shared.__getitem__)
            if 2 * shared[best] > min(count_letters(words), count_letters(run_words[best])):
                entry_by_run[best] = entry_index

    for (file, row), run_indexes in runs_by_row.items():
        first_run = runs[run_indexes[0]]
        if (file, row) in entry_by_row:
            assign_best_run(entry_by_row[file, row], run_indexes)
        elif first_run.row - row <= first_run.max_rows_from_start:
            # We do not know where a skipped message ends, so only its first game is skipped.
            skipped_runs |= {n for n in run_indexes if runs[n].row == first_run.row}

    # Rows do not line up when a sheet was transposed, or when several sheets were read.
    unmatched = sorted(set(range(len(entries))) - set(entry_by_run.values()))
    for entry_index in islice(unmatched, _MAX_MATCHED_BY_WORDS):
        assign_best_run(entry_index, (n for n in range(len(runs)) if n not in skipped_runs))
    return Matches(entry_by_run, skipped_runs)


def _group_by_message(runs: Sequence[Run], starts: set[FileRow]) -> dict[FileRow, list[int]]:
    """Group the runs' indexes under the nearest row at or above them where a message starts."""
    rows_by_file = defaultdict(list)
    for file, row in sorted(starts, key=lambda start: start[1]):
        rows_by_file[file].append(row)
    groups = defaultdict(list)
    for index, run in enumerate(runs):
        rows = rows_by_file[run.file]
        if rows_above := bisect_right(rows, run.row):
            groups[run.file, rows[rows_above - 1]].append(index)
    return groups
