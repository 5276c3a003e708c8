"""Finds the header rows in a sample of a grid, and describes its columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from statistics import median_low
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Row, Sheet, cell_at
from wordlane.reading.limits import MAX_NAME
from wordlane.reading.messages import columns
from wordlane.reading.messages.columns import (
    Column,
    comparable,
    describe_columns,
    is_plain,
    template,
)
from wordlane.reading.messages.sampling import with_likely_entries
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import ColumnsError, InputError, one_line, quoted
from wordlane.support.messages import field, message

_NAMING = {"person", "last", "claim"}
_MAX_HEADERS_SHOWN = 40
_ROWS_SEARCHED_FOR_HEADERS = 20


class _HeaderSigns(NamedTuple):
    """Signs that a row holds the headers, the most important first."""

    asked: int  # headers that the caller named
    has_frames: bool
    plain: int  # headers that are in `clues.toml`
    width: int


class Table:
    def __init__(self, grid: Grid, sheet: Sheet, strategy: Strategy, asked: Overrides) -> None:
        self.grid, self.sheet, self._strategy = grid, sheet, strategy
        self.sample = grid.sample()
        self._constant = _cells_same_as_below(self.sample[:_ROWS_SEARCHED_FOR_HEADERS])

        main, self.is_headed = self._main_header(asked)
        header_rows = self._header_rows(main) if main else []
        numbers = [number for number, _ in header_rows]
        headers = [cells for _, cells in header_rows]
        self.header = [cell.strip() for cell in headers[0]] if headers else []
        self.header_row = numbers[0] if numbers else None
        self._last_header_row = max(numbers, default=-1)

        if self.is_headed and not (self.is_generated and sheet.text):  # a text was searched already
            self.sample = with_likely_entries(self.sample, grid, strategy)
        body = [cells for number, cells in self.sample if not self.is_heading(number, cells)]
        lengths = list(map(len, body)) or [0]
        # Where a separator can split a cell, one long row does not widen the table.
        usual = median_low(lengths) if grid.separator and headers else max(lengths)
        width = max(len(self.header), usual)
        self.is_regular = lengths.count(width) >= weights.NEARLY_ALL * len(lengths)

        self.columns = self._columns(headers, body, width)

    @property
    def is_surely_headed(self) -> bool:
        """Whether it has headers that cannot be just a line of running text."""
        is_at_top = self.header_row == next((number for number, _ in self.sample), None)
        return self.is_headed and (self.is_regular or is_at_top)

    @property
    def owner(self) -> str:
        """An attachment's sender, or a tab's name such as `Team 4` but not `Sheet1`."""
        if self.sheet.sender:
            return self.sheet.sender
        name = self.sheet.name or ""
        return name if "person" in columns.hints(name) or not re.search(r"\d", name) else ""

    @property
    def is_generated(self) -> bool:
        """Whether it was made from a thread, mail or JSON. Its headers are then in row 0."""
        return self.header_row == 0

    def is_heading(self, number: int, cells: list[str]) -> bool:
        """Return whether a row is above the data, or repeats the headers further down."""
        if number <= self._last_header_row:
            return True
        is_alike = len(self.header) > 1 and cells[0].strip() == self.header[0]
        return is_alike and [cell.strip() for cell in cells[: len(self.header)]] == self.header

    def named(self, names: Sequence[str], override: str) -> list[Column]:
        """Find the columns that a caller names. A name given twice means two such columns."""
        chosen: list[Column] = []
        asked = field(override)
        for name in names:
            if not (matches := self._matching(name)):
                shown = quoted(one_line(name), MAX_NAME)
                raise self.refusal(f"no column is headed {shown}; give ", asked, " one that is")
            if len(matches) > names.count(name):
                matches = [column for column in matches if column.filled] or matches[:1]
            if len(matches) > names.count(name) and override != "word_columns":
                raise self.refusal(
                    f"{describe_columns(matches)} have one header; give ", asked, " one"
                )
            unused = [column for column in matches if column not in chosen]
            if not unused:
                raise self.refusal(asked, f" has {matches[0].description} twice; give it once")
            chosen += unused if names.count(name) == 1 else unused[:1]
        return chosen

    def joined(self, name: str | None, override: str) -> list[Column]:
        """Find one column, or both of `First + Last`."""
        if name is None:
            return []
        return self.named([name] if self._matching(name) else name.split(" + "), override)

    def titles(self) -> list[str]:
        return [column.title for column in self.columns if column.texts or column.filled]

    def refusal(self, *problem: str) -> InputError:
        sheet = f" of sheet {quoted(self.sheet.name)}" if self.sheet.name else ""
        where = f", in row {self.header_row}{sheet}," if self.header_row else ""
        if headed := [column for column in self.columns if column.texts]:
            found = f"The headers found{where} are {describe_columns(headed, _MAX_HEADERS_SHOWN)}"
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
        """Return the likeliest row of headers, and whether it clearly is one."""
        rows = self.sample[:_ROWS_SEARCHED_FOR_HEADERS]
        if any(number == 0 for number, _ in rows):  # only a generated table has a row 0
            return rows[0], True
        names = filter(None, [asked.id_column, asked.claimed_column, *asked.words])
        candidates = dict(self._possible_headers(rows, set(map(comparable, names))))
        if not candidates:
            return None, False
        index = max(candidates, key=candidates.__getitem__)
        signs = candidates[index]
        return rows[index], signs.has_frames or (signs.asked + signs.plain > 0 and signs.width > 1)

    def _possible_headers(
        self, rows: list[Row], names: set[str]
    ) -> Iterator[tuple[int, _HeaderSigns]]:
        """Yield the rows above the second entry that are wider than a title, or name a column."""
        widths = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
        is_below_entry = False
        for index, (_, cells) in enumerate(rows):
            asked = len(names.intersection(map(comparable, cells))) if names else 0
            plain = min(sum(map(is_plain, set(cells) - self._constant)), weights.PLAIN_HEADERS)
            may_be_entry = not asked and plain < weights.PLAIN_HEADERS
            if may_be_entry and self._is_played(cells, needs_game=plain > 1):
                if is_below_entry:
                    return
                is_below_entry = True
                continue
            has_frames = bool(self._labels(cells))
            is_wide = widths[index] >= weights.MAJORITY * median_low(widths)
            if asked or has_frames or plain > 1 or (not is_below_entry and (is_wide or plain)):
                widest_below = max(widths[index + 1 :], default=widths[index])
                width = min(widths[index], widest_below)
                yield index, _HeaderSigns(asked, has_frames, plain, width)

    def _header_rows(self, main: Row) -> list[Row]:
        """Return the main row, then those next to it, such as `Word 1, Word 2` under `Frame 1`."""
        number, _ = main
        if number == 0:
            return [main]
        index = self.sample.index(main)
        below = takewhile(self._is_subheader, self.sample[index + 1 :])
        above = takewhile(self._is_subheader, reversed(self.sample[:index]))
        return [main, *below, *above]

    def _is_subheader(self, row: Row) -> bool:
        _, cells = row
        counts = Counter(template(cell) for cell in cells if any(map(str.isalpha, cell)))
        has_own_text = any(count == 1 and not is_plain(text) for text, count in counts.items())
        is_labels = len(set(self._labels(cells).values())) == self._strategy.frame_count
        is_series = counts.total() > 1 and not has_own_text
        return (is_labels or is_series) and not self._is_played(cells)

    def _is_played(self, cells: list[str], needs_game: bool = False) -> bool:
        """Return whether the tiles spell more of a row than they could of headers by chance."""
        counts = Counter(template(self._strategy.without_labels(cell)) for cell in cells)
        texts = [text for text in counts if not is_plain(text) and "@" not in text]
        plays = [text for text in texts if counts[text] == 1 and self._strategy.is_play(text)]
        spelled = sum(self._strategy.line(text).letters for text in plays)
        letters = sum(sum(map(str.isalpha, text)) for text in texts)
        is_most = spelled >= max(weights.LONG_WORD, weights.OTHER_TILES * letters)
        return (is_most and not needs_game) or spelled >= weights.SURE_GAME

    def _labels(self, cells: list[str]) -> dict[int, int]:
        """Map each column's index to the frame that its header names, if they form a series."""
        count = self._strategy.frame_count
        tiles = set(filter(self._strategy.count_listed, self._constant.intersection(cells)))
        labels = ((p, self._strategy.label(x)) for p, x in enumerate(cells) if x not in tiles)
        found = {p: n for p, n in labels if n is not None and not columns.is_missing(cells[p])}
        if not found:
            return {}
        starts = {index: re.split(r"[\d\W_]", comparable(cells[index]))[0] for index in found}
        ((usual, times),) = Counter(starts.values()).most_common(1)
        if times >= weights.MIN_SERIES:
            # `Q1` to `Q11` count questions and not frames, and `Week 3` is none of the series.
            one_too_many = re.compile(rf"(?i){usual} ?{count + 1}$")
            if usual not in ("", "frame") and any(map(one_too_many.match, cells)):
                return {}
            uses = Counter(found.values())
            found = {p: n for p, n in found.items() if starts[p] == usual or uses[n] == 1}
        frames = list(dict.fromkeys(found.values()))
        # An entry's pins are numbers too, but are not in order.
        is_series = frames == sorted(frames) or len(frames) == count
        return found if is_series and len(frames) >= weights.MIN_SERIES else {}

    def _columns(self, headers: list[list[str]], body: list[list[str]], width: int) -> list[Column]:
        numbering = next(filter(self._labels, headers), [])
        frames = self._labels(numbering[:width])
        texts = [self._header_texts(index, headers) for index in range(width)]
        for index in frames:
            texts[index] = list(dict.fromkeys([one_line(numbering[index]), *texts[index]]))
        counts = Counter(comparable(own[0]) for own in texts if own)
        found = []
        for index, own in enumerate(texts):
            title = f"column {columns.letter_of(index)}"
            if own:
                # An override needs the letter to find a header that is shared or masked.
                shown = self._strategy.puzzle.vocabulary.mask_raw_text(own[0])
                is_unique = counts[comparable(own[0])] == 1 and shown == own[0]
                title = shown if is_unique else f"{shown} ({title})"
            cells = [cell_at(row, index) for row in body]
            continues = columns.is_missing(one_line(cell_at(self.header, index)))
            found.append(Column(index, own, cells, continues, frames.get(index), title))
        return found

    def _header_texts(self, index: int, headers: list[list[str]]) -> list[str]:
        texts = [one_line(cell_at(cells, index)) for cells in headers]
        main = texts[0] if texts else ""
        texts = [text for text in texts if not columns.is_missing(text)]
        # A header that several columns share goes last, since it does not distinguish them.
        if self.header.count(main) > 1:
            texts = [*texts[1:], *texts[:1]]
        texts.sort(key=lambda text: columns.hints(text).isdisjoint(_NAMING))
        return texts or ([main] if main else [])


def _cells_same_as_below(rows: list[Row]) -> set[str]:
    """Find cells such as the tiles beside each entrant's words, which are not headers."""
    pairs = pairwise(cells for _, cells in rows)
    return {a for upper, lower in pairs for a, b in zip(upper, lower, strict=False) if a == b}
