"""Chooses which entry is ranked when an entrant has several."""

from collections.abc import Sequence
from typing import Literal

from wordlane.competition.entrants import entrant_key
from wordlane.competition.results import Result, ResultWarning
from wordlane.competition.similar import similar_names
from wordlane.support.errors import format_list, quoted

Duplicates = Literal["all", "first", "last", "best"]


def resolve_duplicates(
    results: Sequence[Result], sent_order: Sequence[int], duplicates: Duplicates
) -> list[ResultWarning]:
    """Mark superseded entries, and return warnings. `sent_order` ranks each entrant's entries."""
    indexes: dict[str, list[int]] = {}
    for index, result in enumerate(results):
        indexes.setdefault(entrant_key(result.id or ""), []).append(index)
    indexes.pop("", None)  # entries with no name are never duplicates
    names = {key: results[group[0]].id or "" for key, group in indexes.items()}
    repeated = {key: group for key, group in indexes.items() if len(group) > 1}
    warnings = similar_names(names)
    if not repeated:
        return warnings
    if duplicates == "all":
        detail = (
            f"Ranked more than once: {format_list([quoted(names[key]) for key in repeated])}."
            " Rank one entry each with duplicates=first, last or best."
        )
        return [ResultWarning(code="repeated_entrants", detail=detail), *warnings]

    for group in repeated.values():
        as_sent = sorted(group, key=sent_order.__getitem__)
        best = max(group, key=lambda index: results[index].total or 0)
        chosen = {"first": as_sent[0], "last": as_sent[-1], "best": best}[duplicates]
        for index in group:
            if index != chosen:
                results[index].status = "superseded"
    return warnings
