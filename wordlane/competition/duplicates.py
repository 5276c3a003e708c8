"""Which entry is ranked when an entrant has several."""

from collections.abc import Sequence
from typing import Literal

from wordlane.competition.entrants import entrant
from wordlane.competition.results import Result, ResultWarning
from wordlane.competition.similar import similar_names
from wordlane.support.errors import listed, quoted

Duplicates = Literal["all", "first", "last", "best"]


def resolve_duplicates(
    results: Sequence[Result], turns: Sequence[int], duplicates: Duplicates
) -> list[ResultWarning]:
    """Marks superseded entries, and returns warnings. `turns` has each result's `Entry.turn`."""
    places: dict[str, list[int]] = {}
    for place, result in enumerate(results):
        places.setdefault(entrant(result.id or ""), []).append(place)
    places.pop("", None)
    names = {key: results[own[0]].id or "" for key, own in places.items()}
    repeated = {key: own for key, own in places.items() if len(own) > 1}
    warnings = similar_names(names)
    if not repeated:
        return warnings
    if duplicates == "all":
        detail = (
            f"Ranked more than once: {listed([quoted(names[key]) for key in repeated])}."
            " Rank one entry each with duplicates=first, last or best."
        )
        return [ResultWarning(code="repeated_entrants", detail=detail), *warnings]

    for own in repeated.values():
        in_turn = sorted(own, key=turns.__getitem__)
        best = max(own, key=lambda place: results[place].total or 0)
        chosen = {"first": in_turn[0], "last": in_turn[-1], "best": best}[duplicates]
        for place in own:
            if place != chosen:
                results[place].status = "superseded"
    return warnings
