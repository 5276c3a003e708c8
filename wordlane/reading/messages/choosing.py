"""Chooses the best *reading* of each sheet: a layout, with its score on a sample of the rows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordlane.reading import trace, weights
from wordlane.reading.files.grid import Grid, Sheet
from wordlane.reading.messages import roles, threads
from wordlane.reading.messages.columns import describe_columns
from wordlane.reading.messages.layout import Author, Layout, Placed
from wordlane.reading.messages.scoring import score
from wordlane.reading.messages.shapes import Shape, number_columns, proposer_for
from wordlane.reading.messages.table import Table
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import ColumnsError, InputError, format_list
from wordlane.support.messages import field

_MAX_FAMILIES = 10
_MAX_TRACED = 6
_MAX_ROWS_TURNED = 100
# This is added to every score, so that the weights decide when there are no words to go by.
_TIE_BREAK = 0.01


class Reading(NamedTuple):
    score: float
    layout: Layout
    rival: Author | None = None  # other name columns that score nearly as well

    def __str__(self) -> str:
        layout = self.layout
        numbers = f", frames numbered in {layout.numbers.description}" if layout.numbers else ""
        names = describe_columns(layout.author.columns) or layout.author.where
        words = describe_columns(layout.columns, 3)
        return f"{self.score:9.1f}  words: {words}{numbers}; names: {names}"


class Chooser:
    def __init__(self, sheets: Sequence[Sheet], strategy: Strategy, overrides: Overrides) -> None:
        self._sheets, self._strategy, self._overrides = sheets, strategy, overrides
        self._tables = [[self._table(grid, sheet) for grid in sheet.grids] for sheet in sheets]
        cells: Counter[str] = Counter()
        for tables in self._tables:
            cells.update({c.strip() for t in tables[:1] for _, row in t.sample for c in row})
        self._shared = {cell for cell, count in cells.items() if count > 1}
        self._refusals: dict[Table, InputError] = {}

    def readings(self) -> list[Reading]:
        """Return the best reading of each sheet that has one."""
        return list(filter(None, map(self._read_sheet, self._sheets, self._tables)))

    def refusal(self) -> InputError:
        """Explain why the file has no entries."""
        tables = [table for tables in self._tables for table in tables]
        if not any(table.sample for table in tables):
            for table in tables:
                next(table.grid.rows(), None)  # raises any error that the sample ignored
            return InputError("the file is empty; it needs a row or a message for each entry")
        table = max(tables, key=lambda each: (each.is_headed, len(each.columns)))
        puzzle = self._strategy.puzzle
        return self._refusals.get(table) or table.refusal(
            f"the file has no entries: no column holds words that these {puzzle.pieces} spell, and"
            f" no message does; check the puzzle, or give ",
            field(puzzle.columns_field),
        )

    def _table(self, grid: Grid, sheet: Sheet) -> Table:
        self._strategy.budget.check()
        return Table(grid, sheet, self._strategy, self._overrides)

    def _read_sheet(self, sheet: Sheet, tables: list[Table]) -> Reading | None:
        best = _best(map(self._read_table, tables))
        is_refused = any(table.is_surely_headed and table in self._refusals for table in tables)
        if is_refused or (best and _is_clearly_a_table(best.layout)):
            return best
        best = _best([best, *(each for table in tables for each in self._rearranged(table))])
        is_pasted = bool(tables) and not tables[0].is_headed
        text = sheet.text or "\n".join(_lines(tables[0].grid) if is_pasted else ())
        return self._read_as_text(sheet, text, best.score if best else 0) or best

    def _rearranged(self, table: Table) -> Iterator[Reading | None]:
        """Try an entrant in each column, and an entrant on each of several cards side by side."""
        if table.is_generated or len(table.columns) <= 1 or any(c.frame for c in table.columns):
            return
        if len(table.sample) <= _MAX_ROWS_TURNED:
            turned = self._read_table(self._table(table.grid.transposed(), table.sheet), "turned")
            yield turned if turned and turned.layout.author.columns else None
        numbers = number_columns(table, self._strategy)
        alike = sorted(c.index for c in numbers if c.filled[:3] == numbers[0].filled[:3])
        if len(alike) > 1:
            cards = self._table(table.grid.stack_column_bands(alike[1] - alike[0]), table.sheet)
            yield self._read_table(cards, "as cards side by side")

    def _read_table(self, table: Table, how: str = "as a table") -> Reading | None:
        try:
            readings = sorted(self._all_readings(table), key=_merit, reverse=True)
            separator = f" with {table.grid.separator!r}" if table.grid.separator else ""
            trace.debug("%s %s%s:", table.sheet.name or "The file", how, separator)
            for reading in readings[:_MAX_TRACED]:
                trace.debug("%s", reading)
            if not readings:
                return None
            best = readings[0]
            _check_frames(best.layout)
        except ColumnsError as error:
            self._refusals[table] = error
            return None
        if best.score <= 2 * _TIE_BREAK and not (self._overrides.words or _are_headed(best.layout)):
            return None
        return best._replace(rival=_rival(best, readings))

    def _all_readings(self, table: Table) -> list[Reading]:
        overrides = self._overrides
        named = table.joined(overrides.id_column, "id_column")
        taken = [*named, *table.joined(overrides.claimed_column, "claimed_column")]
        # A mail's subject is read only if its body has no play.
        taken += [each for each in table.columns if table.is_generated and "subject" in each.hints]
        proposer = proposer_for(table, self._strategy, taken)
        shapes = proposer.from_names(overrides.words) if overrides.words else proposer.guess()
        # Of shapes with the same columns, only the first is needed.
        distinct = {_key(shape): shape for shape in reversed(list(shapes)) if shape.families}
        authors = [Author("columns", named, 1, weights.NAME, is_headed=True)]
        authors = authors if named else roles.likely_authors(table, self._strategy, taken)
        return [r for shape in distinct.values() for r in self._read_shape(table, shape, authors)]

    def _read_shape(self, table: Table, shape: Shape, authors: list[Author]) -> Iterator[Reading]:
        """Add families while the score rises, and then try each author."""

        def score_with(families: list[Placed]) -> float:
            readings = self._with_each_author(table, shape._replace(families=families), authors)
            if (first := next(readings, None)) is None or first.layout.author.is_headed:
                return first.score if first else 0
            return max([first.score, *(r.score for r in readings if not r.layout.author.columns)])

        ranked = sorted(shape.families, key=lambda family: -score_with([family]))
        chosen = [ranked[0]]
        best = score_with(chosen)
        for family in ranked[1:_MAX_FAMILIES]:
            wider = score_with([*chosen, family])
            is_text = _frames_of(family) == {None} and not shape.numbers
            is_better = wider > best * (weights.SECOND_PATTERN if is_text else 1)
            adds_frames = not _frames_of(family) <= _frames_of(*chosen)
            # Columns that are empty in the sample may hold words in other rows.
            is_empty = not any(c.filled or c.hints & {"claim", "aside"} for c, _ in family)
            if is_better or adds_frames or is_empty:
                chosen, best = [*chosen, family], wider
        return self._with_each_author(table, shape._replace(families=chosen), authors)

    def _with_each_author(
        self, table: Table, shape: Shape, authors: list[Author]
    ) -> Iterator[Reading]:
        strategy, words = self._strategy, [each for family in shape.families for each in family]
        if len(shape.families) > 1:  # a single family keeps the order that it was given in
            words.sort(key=lambda placed: (placed[1] or 0, placed[0].index))
        weight = shape.weight * weights.COLUMNS_HEADED_ASIDE ** sum(map(_is_aside, shape.families))
        used = {shape.numbers, *(column for column, _ in words)}
        for author in (each for each in authors if used.isdisjoint(each.columns)):
            where = words, author, shape.numbers, shape.may_list_frames
            layout = Layout(table, strategy, *where, self._shared)
            found = score(layout.records(table.sample), strategy, author.min_likeness)
            found += _TIE_BREAK * max(author.min_likeness, weights.NO_NAME)
            yield Reading(weight * author.weight * found, layout)

    def _read_as_text(self, sheet: Sheet, text: str, to_beat: float) -> Reading | None:
        best, cut = threads.best_cut(text, self._strategy)
        if cut is None or best <= to_beat:
            return None
        table = self._table(threads.as_grid(text, cut, self._strategy), sheet)
        name, _, words = table.columns
        try:
            table.named(self._overrides.words, self._strategy.puzzle.columns_field)
            author = Author(
                "columns", table.joined(self._overrides.id_column, "id_column") or [name]
            )
        except ColumnsError:
            return None
        return Reading(best, Layout(table, self._strategy, [(words, None)], author, is_thread=True))


def _merit(reading: Reading) -> tuple[float, int, int]:
    """Of equal scores, prefer the most frames in the fewest columns."""
    return reading.score, len(_frames_of(reading.layout.words)), -len(reading.layout.words)


def _best(readings: Iterable[Reading | None]) -> Reading | None:
    return max(filter(None, readings), key=_merit, default=None)


def _rival(best: Reading, readings: list[Reading]) -> Author | None:
    close = [each.layout for each in readings if each.score >= weights.CLOSE_RIVAL * best.score]
    authors = [each.author for each in close if each.words == best.layout.words]
    own = set(best.layout.author.columns)
    return next((each for each in authors if each.columns and own.isdisjoint(each.columns)), None)


def _check_frames(layout: Layout) -> None:
    placed = _frames_of(layout.words)
    missing = [str(n + 1) for n in range(layout.strategy.frame_count) if n not in placed]
    if missing and None not in placed:
        raise layout.table.refusal(
            f"no column is for frame {format_list(missing)}; add it, or name the columns with ",
            field(layout.strategy.puzzle.columns_field),
        )


def _key(shape: Shape) -> object:
    return frozenset(map(frozenset, shape.families)), shape.numbers


def _frames_of(*families: Placed) -> set[int | None]:
    return {frame for family in families for _, frame in family}


def _is_aside(family: Placed) -> bool:
    return sum("aside" in column.hints for column, _ in family) > weights.MAJORITY * len(family)


def _are_headed(layout: Layout) -> bool:
    """Return whether the headers say that the layout's columns hold words."""
    return layout.table.is_headed and all(
        c.frame is not None or c.continues or "words" in c.hints for c in layout.columns
    )


def _is_clearly_a_table(layout: Layout) -> bool:
    table, has_frames = layout.table, layout.columns[-1].frame is not None
    return has_frames or (
        layout.author.is_headed and table.is_surely_headed and not table.is_generated
    )


def _lines(grid: Grid) -> Iterator[str]:
    """Turn a sheet back into text, for a thread that was pasted into one."""
    latest = 0
    for number, cells in grid.rows():
        yield "\n" * (number - latest - 1) + "\t".join(filter(None, cells))
        latest = number
