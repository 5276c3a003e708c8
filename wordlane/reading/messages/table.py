"""A sample of a grid, parted into its headers and its columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from statistics import median_low
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Row, cell_at
from wordlane.reading.messages import columns
from wordlane.reading.messages.columns import Column, comparable, is_plain, shown_all, template
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.support.errors import ColumnsError, InputError, one_line, quoted
from wordlane.support.messages import field, message

_NAMING = {"person", "last", "claim"}
_MOST_HEADERS_SHOWN = 40


class _HeaderSigns(NamedTuple):
    """What makes a row likely to be the headers. They compare in this order."""

    asked: int  # headers that the caller named
    has_frames: bool
    plain: int  # headers that we know
    width: int


class Table:
    def __init__(self, grid: Grid, sheet: str | None, evidence: Evidence, asked: Overrides) -> None:
        self.grid, self.sheet, self._evidence = grid, sheet, evidence
        self.sample = grid.sample()
        self.repeated_cells = _cells_of_repeated_rows(self.sample)
        self._constant = _cells_same_as_below(self.sample[: weights.HEADER_ROWS])

        main, self.is_headed = self._main_header(asked)
        header_rows = self._header_rows(main) if main else []
        numbers = [number for number, _ in header_rows]
        headers = [cells for _, cells in header_rows]
        self.header = [cell.strip() for cell in headers[0]] if headers else []
        self.header_row = numbers[0] if numbers else None
        self._last_header_row = max(numbers, default=-1)

        body = [cells for number, cells in self.sample if not self.is_heading(number, cells)]
        lengths = list(map(len, body)) or [0]
        # Where a separator can split a cell, one long row does not widen the table.
        usual = median_low(lengths) if grid.separator and headers else max(lengths)
        width = max(len(self.header), usual)
        self.is_regular = lengths.count(width) >= weights.NEARLY_ALL * len(lengths)

        self.columns = [self._column(place, headers, body) for place in range(width)]
        self._give_frames(headers)
        self._give_titles()

    @property
    def is_surely_headed(self) -> bool:
        """A line of running text can look like headers, but not over rows that are all alike."""
        is_at_top = self.header_row == next((number for number, _ in self.sample), None)
        return self.is_headed and (self.is_regular or is_at_top)

    @property
    def owner(self) -> str:
        """The sheet's name, if it may be an entrant's: `Team 4`, but not `Sheet1` or `Week 3`."""
        name = self.sheet or ""
        return name if "person" in columns.hints(name) or not re.search(r"\d", name) else ""

    @property
    def is_made_by_us(self) -> bool:
        """From a thread, mail or JSON. Such a table's headers are in row 0."""
        return self.header_row == 0

    def is_heading(self, number: int, cells: list[str]) -> bool:
        """A row at the top, or the headers again, as when two exports are pasted together."""
        if number <= self._last_header_row:
            return True
        is_alike = len(self.header) > 1 and cells[0].strip() == self.header[0]
        return is_alike and [cell.strip() for cell in cells[: len(self.header)]] == self.header

    def named(self, names: Sequence[str], override: str) -> list[Column]:
        """The columns that a caller names. One name given twice means two columns with it."""
        chosen: list[Column] = []
        asked = field(override)
        for name in names:
            if not (matches := self._matching(name)):
                shown = quoted(one_line(name), weights.NAME_LENGTH)
                raise self.refusal(f"no column is headed {shown}; give ", asked, " one that is")
            if len(matches) > names.count(name):
                matches = [column for column in matches if column.filled] or matches[:1]
            if len(matches) > names.count(name) and override != "word_columns":
                raise self.refusal(f"{shown_all(matches)} have one header; give ", asked, " one")
            unused = [column for column in matches if column not in chosen]
            if not unused:
                raise self.refusal(asked, f" has {matches[0].shown} twice; give it once")
            chosen += unused if names.count(name) == 1 else unused[:1]
        return chosen

    def joined(self, name: str | None, override: str) -> list[Column]:
        """One column, or those of `First + Last`."""
        if name is None:
            return []
        return self.named([name] if self._matching(name) else name.split(" + "), override)

    def titles(self) -> list[str]:
        return [column.title for column in self.columns if column.texts or column.filled]

    def refusal(self, *problem: str) -> InputError:
        sheet = f" of sheet {quoted(self.sheet)}" if self.sheet else ""
        where = f", in row {self.header_row}{sheet}," if self.header_row else ""
        if headed := [column for column in self.columns if column.texts]:
            found = f"The headers found{where} are {shown_all(headed, _MOST_HEADERS_SHOWN)}"
        else:
            found = f"No row{sheet} seems to hold headers"
        return ColumnsError(message(*problem, f". {found}"), self.titles())

    def _matching(self, name: str) -> list[Column]:
        wanted = comparable(name)
        start, cut, _ = wanted.rpartition("...")
        tests: list[Callable[[Column], bool]] = [
            lambda column: comparable(column.title) == wanted,
            lambda column: wanted in map(comparable, column.texts),
            lambda column: wanted.endswith(f"(column {column.letter.lower()})"),
            lambda column: wanted.removeprefix("column ") == column.letter.lower(),
            lambda column: bool(cut) and comparable(column.title).startswith(start),
        ]
        return next(filter(None, (list(filter(test, self.columns)) for test in tests)), [])

    def _main_header(self, asked: Overrides) -> tuple[Row | None, bool]:
        """The likeliest row of headers, and whether it is plainly one."""
        rows = self.sample[: weights.HEADER_ROWS]
        if any(number == 0 for number, _ in rows):  # only a table made by us has a row 0
            return rows[0], True
        names = filter(None, [asked.id_column, asked.claimed_column, *asked.words])
        candidates = dict(self._possible_headers(rows, set(map(comparable, names))))
        if not candidates:
            return None, False
        place = max(candidates, key=candidates.__getitem__)
        signs = candidates[place]
        return rows[place], signs.has_frames or (signs.asked + signs.plain > 0 and signs.width > 1)

    def _possible_headers(
        self, rows: list[Row], names: set[str]
    ) -> Iterator[tuple[int, _HeaderSigns]]:
        """By place, the rows above the second entry that say more than a title, or are wider."""
        widths = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
        is_below_entry = False
        for place, (_, cells) in enumerate(rows):
            asked = len(names.intersection(map(comparable, cells))) if names else 0
            plain = min(sum(map(is_plain, set(cells) - self._constant)), weights.PLAIN_HEADERS)
            may_be_entry = not asked and plain < weights.PLAIN_HEADERS
            if may_be_entry and self._is_played(cells, needs_game=plain > 1):
                if is_below_entry:
                    return
                is_below_entry = True
                continue
            has_frames = bool(self._labels(cells))
            is_wide = widths[place] >= weights.MOSTLY * median_low(widths)
            if asked or has_frames or plain > 1 or (not is_below_entry and (is_wide or plain)):
                widest_below = max(widths[place + 1 :], default=widths[place])
                width = min(widths[place], widest_below)
                yield place, _HeaderSigns(asked, has_frames, plain, width)

    def _header_rows(self, main: Row) -> list[Row]:
        """The main row first. Others stand beside it, as `Word 1, Word 2` under `Frame 1`."""
        number, _ = main
        if number == 0:
            return [main]
        place = self.sample.index(main)
        below = takewhile(self._is_subheader, self.sample[place + 1 :])
        above = takewhile(self._is_subheader, reversed(self.sample[:place]))
        return [main, *below, *above]

    def _is_subheader(self, row: Row) -> bool:
        _, cells = row
        counts = Counter(template(cell) for cell in cells if any(map(str.isalpha, cell)))
        has_own_text = any(count == 1 and not is_plain(text) for text, count in counts.items())
        is_labels = len(set(self._labels(cells).values())) == self._evidence.frame_count
        is_series = counts.total() > 1 and not has_own_text
        return (is_labels or is_series) and not self._is_played(cells)

    def _is_played(self, cells: list[str], needs_game: bool = False) -> bool:
        """Whether the tiles spell more of a row than they could of headers by chance."""
        counts = Counter(template(self._evidence.unlabelled(cell)) for cell in cells)
        texts = [text for text in counts if not is_plain(text) and "@" not in text]
        plays = [text for text in texts if counts[text] == 1 and self._evidence.is_play(text)]
        spelled = sum(self._evidence.line(text).letters for text in plays)
        letters = sum(sum(map(str.isalpha, text)) for text in texts)
        is_most = spelled >= max(weights.TELLING_WORD, weights.OTHER_TILES * letters)
        return (is_most and not needs_game) or spelled >= weights.SURE_GAME

    def _labels(self, cells: list[str]) -> dict[int, int]:
        """By place, the frame that each header names, if they are a series."""
        count = self._evidence.frame_count
        tiles = set(filter(self._evidence.copies, self._constant.intersection(cells)))
        labels = ((p, self._evidence.label(x)) for p, x in enumerate(cells) if x not in tiles)
        found = {p: n for p, n in labels if n is not None and not columns.is_missing(cells[p])}
        if count == 1 or not found:
            return {}
        starts = {place: re.split(r"[\d\W_]", comparable(cells[place]))[0] for place in found}
        ((usual, times),) = Counter(starts.values()).most_common(1)
        if times >= weights.SERIES:
            # `Q1` to `Q11` count questions and not frames, and `Week 3` is none of the series.
            one_too_many = re.compile(rf"(?i){usual} ?{count + 1}$")
            if usual not in ("", "frame") and any(map(one_too_many.match, cells)):
                return {}
            uses = Counter(found.values())
            found = {p: n for p, n in found.items() if starts[p] == usual or uses[n] == 1}
        frames = list(dict.fromkeys(found.values()))
        # An entry's pins are numbers too, but are not in order.
        is_series = frames == sorted(frames) or len(frames) == count
        return found if is_series and len(frames) >= weights.SERIES else {}

    def _column(self, place: int, headers: Sequence[list[str]], body: list[list[str]]) -> Column:
        texts = [one_line(cell_at(cells, place)) for cells in headers]
        main = texts[0] if texts else ""
        texts = [text for text in texts if not columns.is_missing(text)]
        # A header that several columns share goes last, as it does not tell them apart.
        if self.header.count(main) > 1:
            texts = [*texts[1:], *texts[:1]]
        texts.sort(key=lambda text: columns.hints(text).isdisjoint(_NAMING))
        cells = [cell_at(each, place) for each in body]
        return Column(place, texts or ([main] if main else []), cells, columns.is_missing(main))

    def _give_frames(self, headers: list[list[str]]) -> None:
        """From the first row of headers that numbers the frames."""
        cells = next(filter(self._labels, headers), [])
        for place, frame in self._labels(cells[: len(self.columns)]).items():
            column = self.columns[place]
            column.frame = frame
            column.texts = list(dict.fromkeys([one_line(cells[place]), *column.texts]))

    def _give_titles(self) -> None:
        counts = Counter(comparable(column.header) for column in self.columns)
        for column in self.columns:
            lettered = f"column {column.letter}"
            is_shared = counts[comparable(column.header)] > 1
            title = f"{column.header} ({lettered})" if is_shared else column.header
            column.title = title if column.header else lettered


def _cells_of_repeated_rows(rows: list[Row]) -> set[str]:
    """Such as the headers over each entrant's block. A cell alone in its row may be a name."""
    counts = Counter(tuple(filter(None, cells)) for _, cells in rows)
    repeated = {cell for cells, count in counts.items() if count > 1 for cell in cells}
    return repeated - {cells[0] for cells in counts if len(cells) == 1}


def _cells_same_as_below(rows: list[Row]) -> set[str]:
    """These are no headers, but such things as the tiles beside each entrant's words."""
    pairs = pairwise(cells for _, cells in rows)
    return {a for upper, lower in pairs for a, b in zip(upper, lower, strict=False) if a == b}
