"""Scores entries against a puzzle, and ranks them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.entries.duplicates import Duplicates, settle
from wordlane.entries.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.entries.misfits import wrong_puzzle
from wordlane.entries.puzzles import Fit, Puzzle
from wordlane.entries.results import EntryFault, Leaderboard, RejectedWord, Result
from wordlane.errors import InputError
from wordlane.ranking import ranks
from wordlane.words.folding import is_letters


@dataclass(frozen=True)
class Ranking:
    duplicates: Duplicates = "all"
    detail: bool = False


def leaderboard(puzzle: Puzzle, entries: list[Entry], ranking: Ranking) -> Leaderboard:
    """Empties `entries` as it goes, so that a batch is never in memory twice."""
    if ranking.detail and len(entries) > MAX_DETAILED_ENTRIES:
        raise InputError(
            f"detail is for up to {MAX_DETAILED_ENTRIES:,} entries, and there are"
            f" {len(entries):,}; leave it out, or send fewer"
        )
    results, readable, fits, stamps = [], [], [], []
    entries.reverse()
    while entries:
        entry = entries.pop()
        result, fit = _result(puzzle, entry, ranking.detail)
        results.append(result)
        if fit is not None:
            readable.append(result)
            fits.append(fit)
            stamps.append(entry.stamps)
    warnings = wrong_puzzle(puzzle, readable, fits) + puzzle.warnings()
    warnings += settle(readable, stamps, ranking.duplicates)
    ranked = [result for result in readable if result["status"] == "scored"]
    rank_of = ranks(result["total"] or 0 for result in ranked)
    for result in ranked:
        result["rank"] = rank_of[result["total"] or 0]
    unknown = _unknown_words(readable, puzzle)
    return {
        **puzzle.summary(),
        "count": len(results),
        "failed": len(results) - len(readable),
        "warnings": warnings,
        "results": results,
        "rejected_words": unknown,
        "allowable_words": [each.word for each in unknown if each.word in puzzle.allowable],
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
    if entry.from_text:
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


def _unknown_words(results: Sequence[Result], puzzle: Puzzle) -> list[RejectedWord]:
    """Those that `allow` would make words."""
    counts = Counter(
        rejection.word
        for result in results
        for rejection in result["rejected"] or ()
        if rejection.reason == "not_in_lexicon"
    )
    # Ties stay in the order first met.
    return [
        RejectedWord(word, counts[word])
        for word in sorted(counts, key=counts.__getitem__, reverse=True)
        if is_letters(word) and word not in puzzle.vocabulary.deny
    ]
