"""A sample of a grid, parted into its headers and its columns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from statistics import median_low

from wordlane.errors import ColumnsError, InputError, one_line, quoted
from wordlane.reading import weights
from wordlane.reading.files.grid import Grid, Row, cell_at
from wordlane.reading.messages import columns
from wordlane.reading.messages.columns import Column, comparable, is_plain, shown_all, template
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.wording import field, message

_NAMING = {"person", "last", "claim"}


class Table:
    def __init__(self, grid: Grid, sheet: str | None, evidence: Evidence, asked: Overrides) -> None:
        self.grid, self.sheet, self._evidence = grid, sheet, evidence
        self.sample = rows = grid.sample()
        # What comes again in the next row, as tiles beside each entrant's words do, is no header.
        top = [cells for _, cells in rows[: weights.HEADER_ROWS]]
        self._constant = {a for x, y in pairwise(top) for a, b in zip(x, y, strict=False) if a == b}
        names = filter(None, [asked.id_column, asked.claimed_column, *asked.words])
        main, self.is_headed = self._main_header(rows, set(map(comparable, names)))
        numbers, headers = zip(*self._header_rows(rows, main), strict=True) if main else ((), ())
        self.header = [cell.strip() for cell in headers[0]] if headers else []
        self.header_row, self._last_header_row = next(iter(numbers), None), max(numbers, default=-1)
        body = [cells for number, cells in rows if not self.is_heading(number, cells)]
        lengths = list(map(len, body)) or [0]
        # Where a separator can split a cell, one long row does not widen the table.
        usual = median_low(lengths) if grid.separator and headers else max(lengths)
        width = max(len(self.header), usual)
        self.is_regular = lengths.count(width) >= weights.NEARLY_ALL * len(lengths)
        self.columns = [self._column(place, headers, body) for place in range(width)]
        for cells in [cells for cells in headers if self._labels(cells)][:1]:
            for place, frame in self._labels(cells[:width]).items():
                column, label = self.columns[place], one_line(cells[place])
                column.frame, column.texts = frame, list(dict.fromkeys([label, *column.texts]))
        self._give_titles()
        # The cells of rows that come again and again, as the headers of each entrant's block do.
        counts = Counter(tuple(filter(None, cells)) for _, cells in rows)
        self.repeated = {cell for row, count in counts.items() if count > 1 for cell in row}
        self.repeated -= {row[0] for row in counts if len(row) == 1}

    @property
    def is_surely_headed(self) -> bool:
        """A line of running text can look like headers, but not over rows that are all alike."""
        return self.is_headed and (self.is_regular or self.header_row == self.sample[0][0])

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
        if not (headed := [column for column in self.columns if column.texts]):
            return ColumnsError(
                message(*problem, f". No row{sheet} seems to hold headers"), self.titles()
            )
        where = f", in row {self.header_row}{sheet}," if self.header_row else ""
        found = f"The headers found{where} are {shown_all(headed, 40)}"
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

    def _main_header(self, rows: list[Row], asked: set[str]) -> tuple[Row | None, bool]:
        """Its row, and whether it is plainly one. It stands above the entries, and says more than
        a title does, or failing that is wider."""
        if rows and rows[0][0] == 0:  # we wrote it ourselves
            return rows[0], True
        rows = rows[: weights.HEADER_ROWS]
        widths = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
        candidates, entries = [], 0
        for place, (_, cells) in enumerate(rows):
            named = len(asked.intersection(map(comparable, cells))) if asked else 0
            plain = sum(map(is_plain, set(cells) - self._constant))
            if not named and plain < weights.CANDIDATES and self._is_played(cells, plain > 1):
                if (entries := entries + 1) > 1:
                    break
                continue
            signs = named, bool(self._labels(cells)), min(plain, weights.CANDIDATES)
            is_wide = widths[place] >= weights.MOSTLY * median_low(widths)
            if any(signs[:2]) or plain > 1 or (not entries and (is_wide or plain)):
                width = min(widths[place], max(widths[place + 1 :], default=widths[place]))
                candidates.append((signs, width, -place))
        if not candidates:
            return None, False
        signs, width, above = max(candidates)
        return rows[-above], signs[1] or (any(signs) and width > 1)

    def _header_rows(self, rows: list[Row], main: Row) -> list[Row]:
        """The main row first. Others stand beside it, as `Word 1, Word 2` under `Frame 1`."""
        found, place = [main], rows.index(main)
        for beside in (rows[place + 1 :], rows[:place][::-1]) if main[0] else ():
            found += takewhile(lambda row: self._is_subheader(row[1]), beside)
        return found

    def _is_subheader(self, cells: list[str]) -> bool:
        counts = Counter(template(cell) for cell in cells if any(map(str.isalpha, cell)))
        has_own_text = any(count == 1 and not is_plain(text) for text, count in counts.items())
        is_labels = len(set(self._labels(cells).values())) == self._evidence.frames
        is_series = counts.total() > 1 and not has_own_text
        return (is_labels or is_series) and not self._is_played(cells)

    def _is_played(self, cells: list[str], is_sure: bool = False) -> bool:
        """Whether the tiles spell more of a row than they could of its headers by chance. With
        `is_sure`, only a whole game's worth will do."""
        counts = Counter(template(self._evidence.unlabelled(cell)) for cell in cells)
        texts = [text for text in counts if not is_plain(text) and "@" not in text]
        plays = [text for text in texts if counts[text] == 1 and self._evidence.is_play(text)]
        spelled = sum(self._evidence.line(text).letters for text in plays)
        letters = sum(sum(map(str.isalpha, text)) for text in texts)
        is_most = spelled >= max(weights.TELLING_WORD, weights.OTHER_TILES * letters)
        return (is_most and not is_sure) or spelled >= 2 * weights.TELLING_GAME

    def _labels(self, cells: list[str]) -> dict[int, int]:
        """By place, the frame that each header names, if they are a series."""
        count = self._evidence.frames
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
        # A text that is all along its row says less than one that is there once.
        if self.header.count(main) > 1:
            texts = [*texts[1:], *texts[:1]]
        texts.sort(key=lambda text: columns.hints(text).isdisjoint(_NAMING))
        cells = [cell_at(each, place) for each in body]
        return Column(place, texts or ([main] if main else []), cells, columns.is_missing(main))

    def _give_titles(self) -> None:
        counts = Counter(comparable(column.header) for column in self.columns)
        for column in self.columns:
            lettered = f"column {column.letter}"
            is_shared = counts[comparable(column.header)] > 1
            title = f"{column.header} ({lettered})" if is_shared else column.header
            column.title = title if column.header else lettered
