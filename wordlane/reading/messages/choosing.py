"""Scores every proposal with one function, and takes the best."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.errors import ColumnsError, InputError, listed
from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Sheet
from wordlane.reading.messages import names, roles
from wordlane.reading.messages.layout import Author, Layout, Message, Placed
from wordlane.reading.messages.proposals import Proposer, Shape
from wordlane.reading.messages.table import Table
from wordlane.reading.messages.threads import Cut, Thread
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.wording import field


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
            by_author.setdefault(entrant(message.author) or message.row, []).append(
                value * likeness
            )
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
        to_beat = best.score if best else 0
        if best and best.layout.table.is_regular and best.layout.table.columns[2:]:
            to_beat *= weights.REGULAR_TABLE
        best = _best([best, *(each for table in tables for each in self._rearranged(table, sheet))])
        is_pasted = bool(tables) and not tables[0].is_headed
        text = sheet.text or "\n".join(_lines(tables[0].grid) if is_pasted else ())
        return self._of_text(sheet, text, max(to_beat, best.score if best else 0)) or best

    def _rearranged(self, table: Table, sheet: Sheet) -> Iterator[Reading]:
        """With an entrant in each column, or on each of some score cards side by side."""
        if table.is_made_by_us or not table.columns[1:] or any(c.frame for c in table.columns):
            return
        turned = self._of_table(self._table(table.grid.turned(), sheet))
        found = [turned if turned and turned.layout.author.columns else None]
        if width := Proposer(table, self._evidence).card_width():
            found.append(self._of_table(self._table(table.grid.unfolded(width), sheet)))
        for reading in filter(None, found):
            yield reading._replace(score=reading.score * weights.SHEET_REARRANGED)

    def _of_table(self, table: Table) -> Reading | None:
        evidence, asked = self._evidence, self._asked
        try:
            named = table.joined(asked.id_column, "id_column")
            taken = [*named, *table.joined(asked.claimed_column, "claimed_column")]
            proposer = Proposer(table, evidence, taken)
            shapes = proposer.as_asked(asked.words) if asked.words else proposer.shapes()
            # Of shapes with the same columns, the first is the likeliest.
            distinct = {_key(shape): shape for shape in reversed(list(shapes)) if shape.families}
        except ColumnsError as error:
            self._refusals[table] = error
            return None
        authors = (
            [Author("columns", named, 1, 1)] if named else roles.authors(table, evidence, taken)
        )
        readings = [r for shape in distinct.values() for r in self._of_shape(table, shape, authors)]
        if not (best := _best(readings)):
            return None
        layout = best.layout
        placed = {frame for _, frame in layout.words}
        missing = [str(frame + 1) for frame in range(evidence.frames) if frame not in placed]
        if missing and None not in placed:
            self._refusals[table] = table.refusal(
                f"no column is for frame {listed(missing)}; add it, or name the columns with ",
                field(evidence.puzzle.columns_field),
            )
            return None
        is_headed = all(
            c.frame is not None or c.continues or "words" in c.hints for c in layout.columns
        )
        if best.score <= 2 * weights.NO_WORDS and not (
            asked.words or (table.is_headed and is_headed)
        ):
            return None
        own = set(layout.author.columns)
        rivals = [r for r in readings if r.layout.words == layout.words and r.layout.author.columns]
        rival = _best(each for each in rivals if own.isdisjoint(each.layout.author.columns))
        is_close = rival and rival.score >= weights.CLOSE_RIVAL * best.score
        return best._replace(rival=rival.layout.author) if rival and is_close else best

    def _of_shape(self, table: Table, shape: Shape, authors: list[Author]) -> list[Reading]:
        """Its families are added while the score rises, and then each author is tried."""

        def readings(families: list[Placed], authors: list[Author]) -> Iterator[Reading]:
            words = [each for family in families for each in family]
            words.sort(key=lambda each: (each[1] or 0, each[0].place if families[1:] else 0))
            weight = shape.weight * weights.COLUMNS_HEADED_ASIDE ** sum(map(_is_aside, families))
            used = {shape.numbers, *(column for column, _ in words)}
            for author in (each for each in authors if used.isdisjoint(each.columns)):
                layout = Layout(table, self._evidence, words, author, shape.numbers, self._shared)
                found = score(layout.messages(table.sample), self._evidence, author.least_likeness)
                vouched = weights.NO_WORDS * max(author.least_likeness, weights.NO_NAME)
                yield Reading(weight * author.weight * (found + vouched), layout)

        def likeliest(families: list[Placed]) -> float:
            # A column that is headed as the author's needs no rival here.
            found = readings(families, authors)
            first = next(found, None)
            if first and first.layout.author.weight >= 1 and first.layout.author.columns:
                return first.score
            above = readings(families, [each for each in authors if each.where == "above"])
            return max((each.score for each in [*filter(None, [first]), *above]), default=0)

        ranked = sorted(shape.families, key=lambda family: -likeliest([family]))
        chosen, best = ranked[:1], likeliest(ranked[:1])
        for family in ranked[1 : 2 * weights.COLUMNS_FOR_A_FRAME]:
            wider = likeliest([*chosen, family])
            is_text = family[0][1] is None and not shape.numbers
            # A family that is empty in the sample may hold words elsewhere.
            is_unseen = all(not c.filled and not c.hints & {"claim", "aside"} for c, _ in family)
            is_needed = not {n for _, n in family} <= {n for each in chosen for _, n in each}
            if wider > best * (weights.SECOND_PATTERN if is_text else 1) or is_unseen or is_needed:
                chosen, best = [*chosen, family], wider
        return list(readings(chosen, authors))

    def _of_text(self, sheet: Sheet, text: str, to_beat: float) -> Reading | None:
        evidence = self._evidence
        sample = Thread.sample(text, evidence)

        def scored(cut: Cut) -> tuple[float, Cut]:
            messages = [Message(each.line, each.name, each.text) for each in sample.comments(cut)]
            # Names may be below their messages only where a play stands above the first.
            if cut.is_below and not _letters(messages[0], evidence) >= evidence.telling:
                return 0, cut
            # A platform's own header vouches for the names in it.
            is_known = all(pattern.weight == weights.KNOWN_HEADER for pattern in cut.patterns)
            weight = cut.patterns[0].weight * (weights.NAME_BELOW if cut.is_below else 1)
            return weight * score(messages, evidence, weights.NAME_OF_SIGNS if is_known else 0), cut

        patterns = sample.patterns()
        cuts = [Cut((pattern,)) for pattern in patterns]
        cuts += [Cut((pattern,), is_below=True) for pattern in patterns if not pattern.is_name_last]
        if not cuts:
            return None
        best, cut = max(map(scored, cuts), key=lambda each: each[0])
        # A bare name would cut any message in two, so it is a second pattern only among others.
        is_known = cut.patterns[0].weight == weights.KNOWN_HEADER
        bar = weights.NAME if is_known else weights.NAME_OF_SIGNS
        seconds = [p for p in patterns if p.weight > weights.BARE_HEADER or p.least_likeness >= bar]
        pairs = [scored(cut._replace(patterns=(*cut.patterns, each))) for each in seconds]
        better = [each for each in pairs if each[0] > best * weights.SECOND_PATTERN]
        best, cut = max(better, key=lambda each: each[0], default=(best, cut))
        if best <= to_beat:
            return None
        table = self._table(Thread.whole(text, evidence).grid(cut), sheet)
        name, _, words = table.columns
        try:
            table.named(self._asked.words, evidence.puzzle.columns_field)
            author = Author("columns", table.joined(self._asked.id_column, "id_column") or [name])
        except ColumnsError:
            return None
        return Reading(best, Layout(table, evidence, [(words, None)], author, is_thread=True))


def _best(readings: Iterable[Reading | None]) -> Reading | None:
    """Of equals, the one that finds the most frames in the fewest columns."""

    def merit(reading: Reading) -> tuple[float, int, int]:
        words = reading.layout.words
        return reading.score, len({frame for _, frame in words}), -len(words)

    return max(filter(None, readings), key=merit, default=None)


def _key(shape: Shape) -> object:
    return frozenset(map(frozenset, shape.families)), shape.numbers


def _is_aside(family: Placed) -> bool:
    return sum("aside" in column.hints for column, _ in family) > weights.MOSTLY * len(family)


def _is_plainly_a_table(layout: Layout) -> bool:
    is_named = bool(layout.author.columns) and layout.author.weight >= weights.AUTHOR_HEADED
    has_frames = layout.columns[-1].frame is not None
    return has_frames or (
        is_named and layout.table.is_surely_headed and not layout.table.is_made_by_us
    )


def _lines(grid: Grid) -> Iterator[str]:
    """A sheet as text, for a thread that was pasted into one."""
    latest = 0
    for number, cells in grid.rows():
        yield "\n" * (number - latest - 1) + "\t".join(filter(None, cells))
        latest = number
