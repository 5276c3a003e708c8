"""Warnings about the layout that was chosen, each with the override that would choose another."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from wordlane.competition.results import ResultWarning, warning
from wordlane.reading import weights
from wordlane.reading.messages import names
from wordlane.reading.messages.choosing import Reading
from wordlane.reading.messages.columns import Column, describe_columns
from wordlane.reading.messages.layout import Layout
from wordlane.reading.messages.roles import Roles
from wordlane.support.errors import format_list
from wordlane.words.folding import words_of


def titles(columns: Sequence[Column]) -> str:
    return " + ".join(column.title for column in columns)


def about_names(reading: Reading, roles: Roles) -> Iterator[ResultWarning]:
    layout, rival = reading.layout, reading.rival
    chosen = layout.author.columns
    if layout.author.where == "nowhere":
        used = {*layout.columns, *roles.time, roles.claimed, layout.numbers}
        others = [c for c in layout.table.columns if c not in used and c.filled and c.frame is None]
        # Following a remedy must never put addresses on a leaderboard.
        others = [c for c in others if not any(map(names.ADDRESS.search, c.cells))]
        detail = "No column seems to name the entrants, so row numbers are used."
        if best := max(others, key=lambda column: len(set(column.filled)), default=None):
            detail += f" {best.description} could name them instead."
            yield warning("no_id_column", detail, remedy={"id_column": best.title})
        else:
            yield warning("no_id_column", f"{detail} Add a column of names.")
    elif rival and not (chosen and _are_alike(chosen[0], rival.columns[0])):
        detail = (
            f"We took {describe_columns(chosen) or 'the headings'} for the entrants' names."
            f" {describe_columns(rival.columns)} could name them instead."
        )
        yield warning("doubtful_column", detail, remedy={"id_column": titles(rival.columns)})


def about_frames(layout: Layout) -> Iterator[ResultWarning]:
    headed = [(column, frame) for column, frame in layout.words if column.frame is not None]
    if moves := [f"{c.description} as frame {(n or 0) + 1}" for c, n in headed if n != c.frame]:
        detail = (
            f"The words fit other racks than the headers say, so we read {format_list(moves)}."
            " Check the order of the racks, or go by the headers."
        )
        as_headed = [c.title for c in sorted((c for c, _ in headed), key=attrgetter("frame"))]
        is_whole = len(as_headed) % layout.strategy.frame_count == 0
        yield warning(
            "doubtful_column", detail, remedy={"frame_columns": as_headed} if is_whole else {}
        )


def _are_alike(first: Column, second: Column) -> bool:
    """Return whether one column's names are made from the other's, as handles often are."""

    def has_word_of(name: str, other: str) -> bool:
        return any(len(word) > 1 and word in "".join(words_of(name)) for word in words_of(other))

    pairs = [(a, b) for a, b in zip(first.cells, second.cells, strict=True) if a and b]
    alike = [has_word_of(a, b) or has_word_of(b, a) for a, b in pairs]
    return sum(alike) >= weights.MAJORITY * len(alike)
