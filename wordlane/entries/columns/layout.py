"""Chooses the grid that holds the entries, and gives each of its columns a role."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.columns import headers, roles
from wordlane.entries.columns.frames import FrameFinder
from wordlane.entries.columns.hand import word_columns
from wordlane.entries.columns.played import Played
from wordlane.entries.columns.table import Column, Overrides, Table
from wordlane.entries.files.grid import Grid, Row, cell_at
from wordlane.entries.results import Caution
from wordlane.errors import FieldError, InputError, listed, quoted


@dataclass(frozen=True)
class Layout:
    table: Table
    played: Played
    id: list[Column]  # two for a first and a last name
    claimed: Column | None
    times: list[list[Column]]
    kept: list[Column]
    warnings: list[Caution]
    sheets: Sequence[str] = ()


class _Survey:
    """One way to read a file: where its headers and its words would be."""

    def __init__(
        self, grid: Grid, rows: list[Row], evidence: Evidence, overrides: Overrides
    ) -> None:
        self._evidence, self._overrides = evidence, overrides
        self.played: Played | None = None
        self.refusal: InputError | None = None
        for headed in (True, False):
            self.table = Table(grid, rows, evidence, overrides.names(), headed)
            try:
                self._find_words()
            except FieldError:
                raise
            except InputError as error:
                self.played, self.refusal = None, error
            if not self._header_is_an_entry():
                break

    def _find_words(self) -> None:
        table, evidence, asked = self.table, self._evidence, self._overrides
        self.id = table.joined(asked.id_column, "id_column")
        self.claimed = table.joined(asked.claimed_column, "claimed_column")[:1]
        taken = self.id + self.claimed
        if evidence.games:
            self.played = FrameFinder(table, evidence, evidence.games, taken).find(
                asked.frame_columns
            )
        else:
            self.played = word_columns(table, evidence, taken, asked.word_columns)
        used = {*taken, *self.played.columns}
        self.free = [column for column in table.columns if column not in used]

    def _header_is_an_entry(self) -> bool:
        """A sheet may have no headers, and a first entry too slight to be told from them."""
        if not self.played or self.played.whole_games or any(self.table.merit[:3]):
            return False
        fits = [
            bool(self._evidence.fits(cell)[frame])
            for frame, group in enumerate(self.played.groups)
            for column in group
            if (cell := cell_at(self.table.header, column.place))
        ]
        return 2 * sum(fits) > len(fits)

    @property
    def names_entrants(self) -> bool:
        return bool(self.played and (self.id or roles.could_name(self.table, self.free)))

    def is_a_table(self) -> bool:
        """Whether it plainly is one, by its headers or by its names and words."""
        has_words = bool(self.played and self.played.letters)
        is_headed = any(self.table.merit[:3]) and bool(self.played)
        return (
            is_headed
            or bool(self.table.merit[1])
            or self.table.merit[2] > 1
            or (has_words and self.names_entrants)
        )

    def merit(self) -> tuple[bool, float, tuple[int, ...]]:
        """The wrong separator can leave the words readable, but not the names and headers too."""
        signs = self.names_entrants + any(self.table.merit[:3]) + (len(self.table.header) > 1)
        letters = self.played.letters if self.played else 0
        return bool(self.played), (letters + 1) * (1 + signs), self.table.merit


def lay_out(
    grids: Sequence[Grid],
    last_resort: Callable[[], Grid | None],
    evidence: Evidence,
    overrides: Overrides,
) -> Layout:
    """`last_resort` is a reading to try if none of the grids is plainly a table of entries."""
    heads = [(grid, rows) for grid in grids if (rows := grid.head())]
    if not heads:
        for grid in grids:
            grid.sample()  # raises what `head` passed over
        raise InputError("the file is empty; it needs a row of headers, then a row for each entry")
    surveys = [_Survey(grid, rows, evidence, overrides) for grid, rows in heads]
    best = max(surveys, key=_Survey.merit)
    if not best.is_a_table() and (other := last_resort()):
        surveys.append(_Survey(other, other.head(), evidence, overrides))
    if evidence.games and not (best.played and any(best.table.merit[:2])):
        turned = [grid.turned() for grid, rows in heads if 10 <= len(rows) < 40]
        surveys += [
            s for g in turned if (s := _Survey(g, g.head(), evidence, overrides)).table.merit[1]
        ]
    best = max(surveys, key=_Survey.merit)

    grid = best.table.grid
    if len(sample := grid.sample()) > len(grid.head()):
        best = _Survey(grid, sample, evidence, overrides)
    if not best.played:
        raise best.refusal or InputError
    layout = _with_roles(best, best.played, evidence, overrides)
    warnings = [*layout.warnings, *_other_sheets(best, surveys, evidence)]
    return replace(layout, warnings=warnings, sheets=[grid.sheet for grid in grids if grid.sheet])


def _with_roles(
    survey: _Survey, played: Played, evidence: Evidence, overrides: Overrides
) -> Layout:
    table = survey.table
    warnings = [*table.grid.warnings, *played.warnings, *_skipped_above(table, played, evidence)]
    totals = [_total(row, played, evidence) for row in range(len(table.body))]
    claimed = next(iter(survey.claimed), None)
    claimed = claimed or roles.claimed_column(table, survey.free, totals, warnings)
    free = [column for column in survey.free if column is not claimed]
    id_columns = survey.id or roles.id_columns(table, free, warnings)
    kept = table.named(overrides.keep_columns, "keep_columns")
    times = roles.time_columns(table, free)
    return Layout(table, played, id_columns, claimed, times, kept, warnings)


def _total(row: int, played: Played, evidence: Evidence) -> int:
    if evidence.games and played.whole_games:
        groups = evidence.games.read(played.columns[0].values[row]).frames
    else:
        groups = [
            tuple(word for column in group for word in reader.read(column.values[row]).words)
            for reader, group in zip(evidence.readers, played.groups, strict=True)
        ]
    try:
        return evidence.puzzle.total(groups)
    except InputError:
        return 0


def _skipped_above(table: Table, played: Played, evidence: Evidence) -> list[Caution]:
    """What was taken for a title or a header, but could be an entry."""
    rows = [str(n) for n, cells in table.above if len(cells) > 1 and evidence.is_played(cells)]
    texts = [cell_at(table.header, column.place) for column in played.columns]
    is_plain = any(table.merit[:3]) or played.whole_games or headers.common_terms(texts)
    if table.header and not is_plain:
        rows.append(str(table.header_row))
    detail = f"Row {listed(rows)} was taken for a title or headers. If it is an entry"
    return [Caution("skipped_row", f"{detail}, put a row of headers above it.")] if rows else []


def _other_sheets(best: _Survey, surveys: list[_Survey], evidence: Evidence) -> list[Caution]:
    chosen = best.table.grid.sheet or ""
    others = {
        quoted(sheet): None
        for survey in surveys
        if (sheet := survey.table.grid.sheet or chosen) != chosen
        and any(evidence.is_played(cells) for _, cells in survey.table.body)
        and survey.played
        and survey.played.letters > 2 * len(survey.table.body) * len(survey.played.groups)
    }
    detail = f"We read sheet {quoted(chosen)}, but {listed(list(others))} may hold entries too."
    return [Caution("other_sheets", f"{detail} Choose with sheet=NAME.")] if others else []
