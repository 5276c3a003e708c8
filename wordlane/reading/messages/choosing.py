"""Scores every proposal with one function, and takes the best."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Sheet
from wordlane.reading.messages import names, roles
from wordlane.reading.messages.columns import Column
from wordlane.reading.messages.layout import Author, Layout, Message, Placed
from wordlane.reading.messages.proposals import Proposer, Shape
from wordlane.reading.messages.table import Table
from wordlane.reading.messages.threads import Cut, Thread
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.support.errors import ColumnsError, InputError, listed
from wordlane.support.messages import field


class Reading(NamedTuple):
    score: float
    layout: Layout
    # Other authors that score nearly as well.
    rival: Author | None = None


def score(messages: Iterable[Message], evidence: Evidence, least_likeness: float) -> float:
    """For each author, how like a name theirs is, times the letters that their games spell."""
    by_author: dict[str | int, list[float]] = {}
    seen = set()
    for message in messages:
        if not message.is_heading and (letters := _letters(message, evidence)) > 0:
            game = (message.text, *(message.boxes or ()))
            value = letters**weights.WHOLE_GAME * (weights.COPIED_GAME if game in seen else 1)
            seen.add(game)
            likeness = max(names.likeness(message.author), least_likeness if message.author else 0)
            author = entrant(message.author) or message.row
            by_author.setdefault(author, []).append(value * likeness)
    games = by_author.values()
    return sum(max(own) + weights.FURTHER_GAME * (sum(own) - max(own)) for own in games)


def _letters(message: Message, evidence: Evidence) -> float:
    letters = 0.0
    for reader, box in zip(evidence.readers, message.boxes or (), strict=False):
        if (cell := reader.read(box)).real:
            letters += cell.spelled if cell.telling else 0
            letters += weights.STRAY_LETTER * cell.strays - weights.WASTED_LETTER * cell.wasted
    best: Counter[int] = Counter()
    strays = 0
    for frames, real in map(evidence.line, message.text.split("\n")[: weights.STRETCH_LINES]):
        best |= frames
        strays += 0 if frames else real
    room = max(0, evidence.letters - best.total())
    return letters + best.total() + weights.STRAY_LETTER * min(strays, room)


class Chooser:
    def __init__(self, sheets: Sequence[Sheet], evidence: Evidence, asked: Overrides) -> None:
        self._sheets, self._evidence, self._asked = sheets, evidence, asked
        self._tables = [[self._table(grid, sheet) for grid in sheet.grids] for sheet in sheets]
        cells: Counter[str] = Counter()
        for tables in self._tables:
            cells.update({c.strip() for t in tables[:1] for _, row in t.sample for c in row})
        self._shared = {cell for cell, count in cells.items() if count > 1}
        self._refusals: dict[Table, InputError] = {}

    def readings(self) -> list[Reading]:
        """The best of each sheet that has one."""
        return list(filter(None, map(self._of_sheet, self._sheets, self._tables)))

    def refusal(self) -> InputError:
        """Why a file gave no entries."""
        tables = [table for tables in self._tables for table in tables]
        if not any(table.sample for table in tables):
            for table in tables:
                next(table.grid.rows(), None)  # raises what the sample passed over
            return InputError("the file is empty; it needs a row or a message for each entry")
        table = max(tables, key=lambda each: (each.is_headed, len(each.columns)))
        puzzle = self._evidence.puzzle
        return self._refusals.get(table) or table.refusal(
            f"the file has no entries: no column holds words that these {puzzle.pieces} spell, and"
            f" no message does; check the puzzle, or give ",
            field(puzzle.columns_field),
        )

    def _table(self, grid: Grid, sheet: Sheet) -> Table:
        return Table(grid, sheet.name, self._evidence, self._asked)

    def _of_sheet(self, sheet: Sheet, tables: list[Table]) -> Reading | None:
        best = _best(map(self._of_table, tables))
        if any(table.is_surely_headed and table in self._refusals for table in tables):
            return best
        if best and _is_plainly_a_table(best.layout):
            return best
        to_beat = best.score * _edge_over_text(best.layout.table) if best else 0
        best = _best([best, *(each for table in tables for each in self._rearranged(table, sheet))])
        is_pasted = bool(tables) and not tables[0].is_headed
        text = sheet.text or "\n".join(_lines(tables[0].grid) if is_pasted else ())
        return self._of_text(sheet, text, max(to_beat, best.score if best else 0)) or best

    def _rearranged(self, table: Table, sheet: Sheet) -> Iterator[Reading]:
        """With an entrant in each column, or on each of some score cards side by side."""
        if table.is_made_by_us or len(table.columns) <= 1 or any(c.frame for c in table.columns):
            return
        turned = self._of_table(self._table(table.grid.turned(), sheet))
        found = [turned if turned and turned.layout.author.columns else None]
        if width := Proposer(table, self._evidence).card_width():
            found.append(self._of_table(self._table(table.grid.unfolded(width), sheet)))
        for reading in filter(None, found):
            yield reading._replace(score=reading.score * weights.SHEET_REARRANGED)

    def _of_table(self, table: Table) -> Reading | None:
        try:
            readings = self._readings_of(table)
            if not (best := _best(readings)):
                return None
            _check_frames(best.layout)
        except ColumnsError as error:
            self._refusals[table] = error
            return None
        is_vouched_for = self._asked.words or _are_words_headed(best.layout)
        if best.score <= weights.EMPTY_READING and not is_vouched_for:
            return None
        return best._replace(rival=_rival(best, readings))

    def _readings_of(self, table: Table) -> list[Reading]:
        asked = self._asked
        named = table.joined(asked.id_column, "id_column")
        taken = [*named, *table.joined(asked.claimed_column, "claimed_column")]
        proposer = Proposer(table, self._evidence, taken)
        shapes = proposer.as_asked(asked.words) if asked.words else proposer.shapes()
        # Of shapes with the same columns, the first is the likeliest.
        distinct = {_key(shape): shape for shape in reversed(list(shapes)) if shape.families}
        if named:
            authors = [Author("columns", named, weights.AUTHOR_HEADED, weights.NAME)]
        else:
            authors = roles.authors(table, self._evidence, taken)
        return [r for shape in distinct.values() for r in self._of_shape(table, shape, authors)]

    def _of_shape(self, table: Table, shape: Shape, authors: list[Author]) -> Iterator[Reading]:
        """Its families are added while the score rises, and then each author is tried."""

        def score_with(families: list[Placed]) -> float:
            return self._rough_score(table, shape._replace(families=families), authors)

        ranked = sorted(shape.families, key=lambda family: -score_with([family]))
        chosen = [ranked[0]]
        best = score_with(chosen)
        for family in ranked[1 : weights.FAMILIES]:
            wider = score_with([*chosen, family])
            is_text = _frames_of(family) == {None} and not shape.numbers
            is_better = wider > best * (weights.SECOND_PATTERN if is_text else 1)
            adds_frames = not _frames_of(family) <= _frames_of(*chosen)
            if is_better or adds_frames or _may_be_filled_elsewhere(family):
                chosen, best = [*chosen, family], wider
        return self._with_each_author(table, shape._replace(families=chosen), authors)

    def _rough_score(self, table: Table, shape: Shape, authors: list[Author]) -> float:
        """With the likeliest author; and unless that is headed, with names above the rows too."""
        first = next(self._with_each_author(table, shape, authors), None)
        if first and first.layout.author.is_headed:
            return first.score
        above = [author for author in authors if author.where == "above"]
        best = _best([first, *self._with_each_author(table, shape, above)])
        return best.score if best else 0

    def _with_each_author(
        self, table: Table, shape: Shape, authors: list[Author]
    ) -> Iterator[Reading]:
        """Readings of all of a shape's families."""
        words = [placed for family in shape.families for placed in family]
        if len(shape.families) > 1:  # one is in order already
            words.sort(key=_frame_and_place)
        weight = shape.weight * weights.COLUMNS_HEADED_ASIDE ** sum(map(_is_aside, shape.families))
        used = {shape.numbers, *(column for column, _ in words)}
        for author in authors:
            if used.isdisjoint(author.columns):
                layout = Layout(table, self._evidence, words, author, shape.numbers, self._shared)
                found = score(layout.messages(table.sample), self._evidence, author.least_likeness)
                vouched = weights.NO_WORDS * max(author.least_likeness, weights.NO_NAME)
                yield Reading(weight * author.weight * (found + vouched), layout)

    def _of_text(self, sheet: Sheet, text: str, to_beat: float) -> Reading | None:
        evidence = self._evidence
        best, cut = _best_cut(Thread.sample(text, evidence), evidence)
        if cut is None or best <= to_beat:
            return None
        table = self._table(Thread.whole(text, evidence).grid(cut), sheet)
        name, _, words = table.columns
        try:
            table.named(self._asked.words, evidence.puzzle.columns_field)
            author = Author("columns", table.joined(self._asked.id_column, "id_column") or [name])
        except ColumnsError:
            return None
        return Reading(best, Layout(table, evidence, [(words, None)], author, is_thread=True))


def _best_cut(sample: Thread, evidence: Evidence) -> tuple[float, Cut | None]:
    """The best pattern, with a second if that scores clearly more."""
    patterns = sample.patterns()
    cuts = [Cut((pattern,)) for pattern in patterns]
    cuts += [Cut((pattern,), is_below=True) for pattern in patterns if not pattern.is_name_last]
    if not cuts:
        return 0, None
    scores = {cut: _score_of_cut(cut, sample, evidence) for cut in cuts}
    single = max(cuts, key=scores.__getitem__)
    (first,) = single.patterns
    # A bare name would cut any message in two, so as a second pattern it must be very like one.
    bar = weights.NAME if first.is_known else weights.NAME_OF_SIGNS
    seconds = [p for p in patterns if p.weight > weights.BARE_HEADER or p.least_likeness >= bar]
    pairs = [Cut((first, second), single.is_below) for second in seconds]
    scores |= {cut: _score_of_cut(cut, sample, evidence) for cut in pairs}
    better = [cut for cut in pairs if scores[cut] > scores[single] * weights.SECOND_PATTERN]
    best = max(better, key=scores.__getitem__, default=single)
    return scores[best], best


def _score_of_cut(cut: Cut, sample: Thread, evidence: Evidence) -> float:
    messages = [Message(each.line, each.name, each.text) for each in sample.comments(cut)]
    # Names may be below their messages only where a play stands above the first.
    if cut.is_below and _letters(messages[0], evidence) < evidence.telling_letters:
        return 0
    # A platform's own header vouches for the names in it.
    is_known = all(pattern.is_known for pattern in cut.patterns)
    weight = cut.patterns[0].weight * (weights.NAME_BELOW if cut.is_below else 1)
    return weight * score(messages, evidence, weights.NAME_OF_SIGNS if is_known else 0)


def _best(readings: Iterable[Reading | None]) -> Reading | None:
    """Of equals, the one that finds the most frames in the fewest columns."""

    def merit(reading: Reading) -> tuple[float, int, int]:
        words = reading.layout.words
        return reading.score, len(_frames_of(words)), -len(words)

    return max(filter(None, readings), key=merit, default=None)


def _rival(best: Reading, readings: list[Reading]) -> Author | None:
    """Other columns that name the entrants nearly as well, with the same words."""
    own = set(best.layout.author.columns)
    alike = [r for r in readings if r.layout.words == best.layout.words and r.layout.author.columns]
    rival = _best(each for each in alike if own.isdisjoint(each.layout.author.columns))
    is_close = rival and rival.score >= weights.CLOSE_RIVAL * best.score
    return rival.layout.author if rival and is_close else None


def _check_frames(layout: Layout) -> None:
    placed = _frames_of(layout.words)
    missing = [str(n + 1) for n in range(layout.evidence.frame_count) if n not in placed]
    if missing and None not in placed:
        raise layout.table.refusal(
            f"no column is for frame {listed(missing)}; add it, or name the columns with ",
            field(layout.evidence.puzzle.columns_field),
        )


def _key(shape: Shape) -> object:
    return frozenset(map(frozenset, shape.families)), shape.numbers


def _frames_of(*families: Placed) -> set[int | None]:
    return {frame for family in families for _, frame in family}


def _frame_and_place(placed: tuple[Column, int | None]) -> tuple[int, int]:
    column, frame = placed
    return frame or 0, column.place


def _may_be_filled_elsewhere(family: Placed) -> bool:
    """Columns that are empty in the sample may hold words in other rows."""
    return not any(column.filled or column.hints & {"claim", "aside"} for column, _ in family)


def _is_aside(family: Placed) -> bool:
    return sum("aside" in column.hints for column, _ in family) > weights.MOSTLY * len(family)


def _are_words_headed(layout: Layout) -> bool:
    return layout.table.is_headed and all(
        c.frame is not None or c.continues or "words" in c.hints for c in layout.columns
    )


def _edge_over_text(table: Table) -> float:
    is_wide = len(table.columns) >= weights.REGULAR_COLUMNS
    return weights.REGULAR_TABLE if table.is_regular and is_wide else 1


def _is_plainly_a_table(layout: Layout) -> bool:
    table, has_frames = layout.table, layout.columns[-1].frame is not None
    is_named = layout.author.is_headed and table.is_surely_headed and not table.is_made_by_us
    return has_frames or is_named


def _lines(grid: Grid) -> Iterator[str]:
    """A sheet as text, for a thread that was pasted into one."""
    latest = 0
    for number, cells in grid.rows():
        yield "\n" * (number - latest - 1) + "\t".join(filter(None, cells))
        latest = number
