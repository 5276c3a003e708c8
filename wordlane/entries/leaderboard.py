"""Scores entries against a puzzle, and ranks them."""

import unicodedata
from collections import Counter
from dataclasses import dataclass

from wordlane.entries.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.entries.puzzles import Json, Puzzle
from wordlane.errors import InputError
from wordlane.ranking import ranks

DUPLICATES = ("all", "first", "last", "best")


@dataclass(slots=True)
class RejectedWord:
    word: str
    count: int


def leaderboard(puzzle: Puzzle, entries: list[Entry], duplicates: str, detail: bool) -> Json:
    """Empties `entries` as it goes, so that a batch is never in memory twice."""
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
    rank_of = ranks(result["total"] for result in ranked)
    for result in ranked:
        result["rank"] = rank_of[result["total"]]
    return {
        **puzzle.summary(),
        "count": len(results),
        "failed": len(results) - len(readable),
        "results": results,
        "rejected_words": _unknown_words(readable),
    }


def _result(puzzle: Puzzle, entry: Entry, detail: bool) -> Json:
    result: Json = {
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
        result.update(puzzle.score(entry.groups))
    except InputError as error:
        result.update(dict.fromkeys(puzzle.extra_fields), status="failed", claimed=None)
        result["error"] = {"code": "invalid_entry", "detail": str(error)}
    if result["claimed"] is not None:
        result["claim_correct"] = result["claimed"] == result["total"]
    if detail:
        result[puzzle.detail_field] = None if result["error"] else puzzle.detail(entry.groups)
    return result


def _supersede(results: list[Json], duplicates: str) -> None:
    """Leave each entrant one entry to be ranked."""
    if duplicates == "last":
        results = results[::-1]
    elif duplicates == "best":
        results = sorted(results, key=lambda result: -result["total"])
    seen = set()
    for result in results:
        entrant = unicodedata.normalize("NFC", result["id"].strip().casefold())
        if entrant and entrant in seen:
            result["status"] = "superseded"
        seen.add(entrant)


def _unknown_words(results: list[Json]) -> list[RejectedWord]:
    counts = Counter(
        rejection.word
        for result in results
        for rejection in result["rejected"]
        if rejection.reason == "not_in_lexicon"
    )
    # Ties stay in the order first met.
    by_frequency = sorted(counts, key=counts.__getitem__, reverse=True)
    return [RejectedWord(word, counts[word]) for word in by_frequency]
