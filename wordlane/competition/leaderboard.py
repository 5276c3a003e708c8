"""Scores entries against a puzzle, and ranks them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordlane.competition.duplicates import Duplicates, resolve_duplicates
from wordlane.competition.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.competition.misfits import Misfits
from wordlane.competition.packed import (
    LOOSE_ITEMS,
    TOO_FEW_TO_PACK,
    Packed,
    RejectedWords,
    packed_notes,
)
from wordlane.competition.puzzle import Fit, Puzzle
from wordlane.competition.results import EntryError, Leaderboard, Result, rejection_of
from wordlane.competition.roster import Roster
from wordlane.support.cancellation import check_cancelled
from wordlane.support.errors import InputError
from wordlane.support.messages import field, message
from wordlane.support.ranking import ranks
from wordlane.words.masking import mask_quoted_text


@dataclass(frozen=True)
class Ranking:
    duplicates: Duplicates
    detail: bool
    detail_row: int | None
    roster: Roster


def leaderboard(puzzle: Puzzle, entries: Iterable[Entry], ranking: Ranking) -> Leaderboard:
    """Score and rank the entries, one at a time so that a batch is never in memory twice."""
    results: list[Result] = []
    readable, sent_order = [], []
    misfits = Misfits(puzzle)
    unknown: Counter[str] = Counter()
    # How many more rejections, notes and groups of words may be held before packing begins.
    room = LOOSE_ITEMS
    entries = _on_roster(entries, ranking.roster)
    for entry in islice(entries, MAX_DETAILED_ENTRIES if ranking.detail else None):
        check_cancelled()
        result, fit = _result(puzzle, entry, ranking.detail or entry.row == ranking.detail_row)
        results.append(result)
        if fit is not None:
            readable.append(result)
            sent_order.append(entry.sent_order)
            misfits.count(result, fit)
        for each in result.rejected or ():
            # Count only the words that `allow` could accept.
            if each.reason == "not_in_lexicon" and puzzle.vocabulary.could_allow(each.word):
                unknown[each.word] += 1
        room -= len(result.rejected or ()) + len(result.notes) + len(result.read or ())
        if room < 0:
            _pack(result)
    if more := sum(1 for _ in entries):
        limit = f" is for up to {MAX_DETAILED_ENTRIES:,} entries"
        found = f", and there are {len(results) + more:,}; leave it out, or send fewer"
        raise InputError(message(field("detail"), limit, found))
    warnings = misfits.warnings() + puzzle.warnings()
    warnings += resolve_duplicates(readable, sent_order, ranking.duplicates)
    _rank([result for result in readable if result.status == "scored"])
    rejected_words = RejectedWords(unknown)
    return Leaderboard(
        best_total=puzzle.best_total(),
        count=len(results),
        failed=len(results) - len(readable),
        warnings=warnings,
        rejected_words=rejected_words if room < 0 else list(rejected_words),
        allowable_words=[word for word in rejected_words.words if word in puzzle.allowable],
        results=results,
    )


def _on_roster(entries: Iterable[Entry], roster: Roster) -> Iterator[Entry]:
    for entry in entries:
        if entry.id is None or not roster:
            yield entry
        elif not roster.excludes(entry.id):
            yield entry._replace(id=roster.resolve_alias(entry.id))


def _result(puzzle: Puzzle, entry: Entry, detail: bool) -> tuple[Result, Fit | None]:
    result: Result
    try:
        if entry.error:
            raise InputError(entry.error)
        result, fit = puzzle.scored(entry, detail)
    except InputError as error:
        result, fit = puzzle.unscored(entry, detail), None
        detail_shown = mask_quoted_text(str(error), puzzle.vocabulary)
        result.status, result.error = "failed", EntryError("invalid_entry", detail_shown)
    if entry.notes:
        result.notes = [*entry.notes, *result.notes]
    if entry.kept is not None:
        result.kept = entry.kept
    if entry.text is not None:
        result.text = entry.text
    if entry.file is not None:
        result.file = entry.file
    if entry.shows_words:
        shown = puzzle.vocabulary.mask
        result.read = [[shown(str(word)) for word in words] for words in entry.groups]
    if entry.claims and (total := result.total) is not None:
        result.claimed = min(entry.claims, key=lambda claim: abs(claim - total))
        result.claim_correct = result.claimed == total
    return result, fit


def _rank(results: list[Result]) -> None:
    rank_of = ranks(result.total or 0 for result in results)
    for result in results:
        result.rank = rank_of[result.total or 0]


def _pack(result: Result) -> None:
    if result.rejected and len(result.rejected) > TOO_FEW_TO_PACK:
        result.rejected = Packed(result.rejected, rejection_of)
    result.notes = packed_notes(result.notes)
    if result.read is not None:
        result.read = Packed(result.read, list)
