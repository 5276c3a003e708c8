"""Scores entries against a puzzle, and ranks them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from service.entries.entry import MAX_DETAILED_ENTRIES, Entry
from service.entries.puzzles import Json, Puzzle
from service.errors import InputError
from service.ranking import ranks

DUPLICATES = ("all", "first", "last", "best")


def leaderboard(puzzle: Puzzle, entries: Sequence[Entry], duplicates: str, detail: bool) -> Json:
    if detail and len(entries) > MAX_DETAILED_ENTRIES:
        raise InputError(
            f"detail is for up to {MAX_DETAILED_ENTRIES:,} entries, and there are"
            f" {len(entries):,}; leave it out, or send fewer"
        )
    results = [_result(puzzle, entry, detail) for entry in entries]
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
    if entry.error is None:
        result.update(puzzle.score(entry.groups))
        if entry.claimed is not None:
            result["claim_correct"] = entry.claimed == result["total"]
    else:
        result.update(dict.fromkeys(puzzle.extra_fields), status="failed")
        result["error"] = {"code": "invalid_entry", "detail": entry.error}
    if detail:
        result[puzzle.detail_field] = None if entry.error else puzzle.detail(entry.groups)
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


def _unknown_words(results: list[Json]) -> list[Json]:
    counts = Counter(
        rejection["word"]
        for result in results
        for rejection in result["rejected"]
        if rejection["reason"] == "not_in_lexicon"
    )
    by_frequency = sorted(sorted(counts), key=counts.__getitem__, reverse=True)
    return [{"word": word, "count": counts[word]} for word in by_frequency]
