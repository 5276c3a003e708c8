"""Scores entries against a puzzle, and ranks them."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from wordlane.entries.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.entries.puzzles import Puzzle
from wordlane.entries.results import EntryFault, Leaderboard, RejectedWord, Result
from wordlane.errors import InputError
from wordlane.ranking import ranks

Duplicates = Literal["all", "first", "last", "best"]


@dataclass(frozen=True)
class Ranking:
    duplicates: Duplicates = "all"
    detail: bool = False


def leaderboard(puzzle: Puzzle, entries: list[Entry], ranking: Ranking) -> Leaderboard:
    """Empties `entries` as it goes, so that a batch is never in memory twice."""
    duplicates, detail = ranking.duplicates, ranking.detail
    if detail and len(entries) > MAX_DETAILED_ENTRIES:
        raise InputError(
            f"detail is for up to {MAX_DETAILED_ENTRIES:,} entries, and there are"
            f" {len(entries):,}; leave it out, or send fewer"
        )
    entries.reverse()
    results = [_result(puzzle, entries.pop(), detail) for _ in range(len(entries))]
    readable = [result for result in results if result["status"] != "failed"]
    if duplicates != "all":
        _supersede(readable, duplicates)
    ranked = [result for result in readable if result["status"] == "scored"]
    rank_of = ranks(result["total"] or 0 for result in ranked)
    for result in ranked:
        result["rank"] = rank_of[result["total"] or 0]
    return {
        **puzzle.summary(),
        "count": len(results),
        "failed": len(results) - len(readable),
        "results": results,
        "rejected_words": _unknown_words(readable),
    }


def _result(puzzle: Puzzle, entry: Entry, detail: bool) -> Result:
    result: Result = {
        "row": entry.row,
        "id": entry.id,
        "status": "scored",
        "total": None,
        "rank": None,
        "rejected": None,
        "claimed": entry.claimed,
        "claim_correct": None,
        "error": None,
    }
    try:
        if entry.error:
            raise InputError(entry.error)
        puzzle.score(entry.groups, result, detail)
    except InputError as error:
        puzzle.fail(result, detail)
        result["status"], result["claimed"] = "failed", None
        result["error"] = EntryFault("invalid_entry", str(error))
    if result["claimed"] is not None:
        result["claim_correct"] = result["claimed"] == result["total"]
    return result


def _supersede(results: list[Result], duplicates: Duplicates) -> None:
    """Leave each entrant one entry to be ranked."""
    if duplicates == "last":
        results = results[::-1]
    elif duplicates == "best":
        results = sorted(results, key=lambda result: -(result["total"] or 0))
    seen = set()
    for result in results:
        entrant = unicodedata.normalize("NFC", (result["id"] or "").strip().casefold())
        if entrant and entrant in seen:
            result["status"] = "superseded"
        seen.add(entrant)


def _unknown_words(results: list[Result]) -> list[RejectedWord]:
    counts = Counter(
        rejection.word
        for result in results
        for rejection in result["rejected"] or ()
        if rejection.reason == "not_in_lexicon"
    )
    # Ties stay in the order first met.
    by_frequency = sorted(counts, key=counts.__getitem__, reverse=True)
    return [RejectedWord(word, counts[word]) for word in by_frequency]
