"""Scores entries against a puzzle, and ranks them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from wordlane.competition.duplicates import Duplicates, settle
from wordlane.competition.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.competition.misfits import Misfits
from wordlane.competition.packed import LOOSE_ITEMS, Packed, RejectedWords, packed_notes
from wordlane.competition.puzzle import Fit, Puzzle
from wordlane.competition.results import EntryFault, Leaderboard, Result, rejection_of
from wordlane.errors import InputError
from wordlane.ranking import ranks


@dataclass(frozen=True)
class Ranking:
    duplicates: Duplicates = "all"
    detail: bool = False
    detail_row: int | None = None


def leaderboard(puzzle: Puzzle, entries: Iterable[Entry], ranking: Ranking) -> Leaderboard:
    """Takes the entries one at a time, so that a batch is never in memory twice."""
    results: list[Result] = []
    readable, turns = [], []
    misfits = Misfits(puzzle)
    unknown: Counter[str] = Counter()
    room = LOOSE_ITEMS
    entries = iter(entries)
    for entry in islice(entries, MAX_DETAILED_ENTRIES if ranking.detail else None):
        result, fit = _result(puzzle, entry, ranking.detail or entry.row == ranking.detail_row)
        results.append(result)
        if fit is not None:
            readable.append(result)
            turns.append(entry.turn)
            misfits.count(result, fit)
        for each in result["rejected"] or ():
            room -= 1
            # Only those that `allow` would make words.
            if each.reason == "not_in_lexicon" and puzzle.vocabulary.could_allow(each.word):
                unknown[each.word] += 1
        if (room := room - len(result["notes"]) - 10 * entry.shows_words) < 0:
            _pack(result)
    if more := sum(1 for _ in entries):
        raise InputError(
            f"detail is for up to {MAX_DETAILED_ENTRIES:,} entries, and there are"
            f" {len(results) + more:,}; leave it out, or send fewer"
        )
    warnings = misfits.warnings() + puzzle.warnings()
    warnings += settle(readable, turns, ranking.duplicates)
    ranked = [result for result in readable if result["status"] == "scored"]
    rank_of = ranks(result["total"] or 0 for result in ranked)
    for result in ranked:
        result["rank"] = rank_of[result["total"] or 0]
    rejected_words = RejectedWords(unknown)
    return {
        **puzzle.summary(),
        "count": len(results),
        "failed": len(results) - len(readable),
        "warnings": warnings,
        "results": results,
        "rejected_words": rejected_words,
        "allowable_words": [word for word in rejected_words.words if word in puzzle.allowable],
    }


def _result(puzzle: Puzzle, entry: Entry, detail: bool) -> tuple[Result, Fit | None]:
    result: Result = {
        "row": entry.row,
        "id": entry.id,
        "status": "scored",
        "total": None,
        "rank": None,
        "rejected": None,
        "claimed": None,
        "claim_correct": None,
        "error": None,
        "notes": entry.notes,
    }
    if entry.kept is not None:
        result["kept"] = entry.kept
    if entry.shows_words:
        shown = puzzle.vocabulary.shown
        result["read"] = [[shown(str(word)) for word in words] for words in entry.groups]
    try:
        if entry.error:
            raise InputError(entry.error)
        fit = puzzle.score(entry.groups, result, detail)
    except InputError as error:
        puzzle.fail(result, detail)
        result["status"], result["error"] = "failed", EntryFault("invalid_entry", str(error))
        return result, None
    if claims := entry.claims:
        total = result["total"] or 0
        claimed = min(claims, key=lambda each: abs(each - total)) if claims[1:] else claims[0]
        result["claimed"], result["claim_correct"] = claimed, claimed == total
    return result, fit


def _pack(result: Result) -> None:
    if (rejected := result["rejected"]) and len(rejected) > 2:
        result["rejected"] = Packed(list(rejected), rejection_of)
    result["notes"] = packed_notes(result["notes"])
    if "read" in result:
        result["read"] = Packed(list(result["read"]), list)
