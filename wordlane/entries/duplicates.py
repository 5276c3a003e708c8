"""Which entry is ranked when an entrant has several."""

from collections.abc import Sequence
from typing import Literal

from wordlane.entries import timestamps
from wordlane.entries.entrants import entrant, similar_names
from wordlane.entries.results import Caution, Result
from wordlane.errors import listed, quoted

Duplicates = Literal["all", "first", "last", "best"]


def settle(
    results: Sequence[Result], stamps: Sequence[Sequence[str]], duplicates: Duplicates
) -> list[Caution]:
    """Marks the entries that are superseded. `stamps` has each result's timestamps."""
    places: dict[str, list[int]] = {}
    for place, result in enumerate(results):
        places.setdefault(entrant(result["id"] or ""), []).append(place)
    places.pop("", None)
    names = {key: results[own[0]]["id"] or "" for key, own in places.items()}
    repeated = {key: own for key, own in places.items() if len(own) > 1}
    warnings = similar_names(names)
    if not repeated:
        return warnings
    if duplicates == "all":
        detail = (
            f"Ranked more than once: {listed([quoted(names[key]) for key in repeated])}."
            " Rank one entry each with duplicates=first, last or best."
        )
        return [Caution("repeated_entrants", detail), *warnings]

    by_time = duplicates != "best"
    columns = [timestamps.readings(cells) for cells in zip(*stamps, strict=True) if by_time]
    unsure = []
    for key, own in repeated.items():
        likely = _by_time(own, columns, duplicates == "last")
        if columns and len({results[place]["total"] for place in likely}) > 1:
            unsure.append(quoted(names[key]))
        best = max(own, key=lambda place: results[place]["total"] or 0)
        chosen = {"first": likely[0], "last": likely[-1], "best": best}[duplicates]
        for place in own:
            if place != chosen:
                results[place]["status"] = "superseded"
    if unsure:
        detail = (
            f"The timestamps do not settle which entry is the {duplicates} for {listed(unsure)}, so"
            " the order of the rows did. Sort the rows oldest first, or write times as"
            " 2026-12-31 18:30."
        )
        warnings.append(Caution("doubtful_column", detail))
    return warnings


def _by_time(own: list[int], columns: list[list[list[float | None]]], last: bool) -> list[int]:
    """Those of an entrant's entries that the timestamps allow to be the first, or the last."""
    likely = set(own)
    for readings in columns:
        allowed: set[int] = set()
        for moments in readings:
            known = [moment for place in own if (moment := moments[place]) is not None]
            extreme = (max if last else min)(known, default=None)
            allowed.update(place for place in own if moments[place] in (extreme, None))
        likely &= allowed
    return sorted(likely) or own
