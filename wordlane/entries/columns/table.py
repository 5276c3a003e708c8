"""A sample of a grid, parted into its headers and its columns of values."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median_low

from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.columns import headers
from wordlane.entries.files.grid import Grid, Row, cell_at
from wordlane.errors import ColumnsError, InputError, listed, one_line

_HEADER_SEARCH_ROWS = 20
_MAX_COLUMNS = 500
_LONGEST_TITLE = 120


@dataclass(frozen=True)
class Overrides:
    """What the caller says of a file, which outranks all that we would find."""

    id_column: str | None = None
    claimed_column: str | None = None
    word_columns: Sequence[str] = ()
    frame_columns: Sequence[str] = ()
    keep_columns: Sequence[str] = ()
    sheet: str | None = None

    def names(self) -> list[str]:
        named = [self.id_column, self.claimed_column, *self.word_columns, *self.frame_columns]
        return [name for name in named if name is not None]


@dataclass(eq=False)
class Column:
    place: int
    # Its text in each row of headers, the most telling first.
    texts: list[str]
    # Its cell in each sampled row.
    values: list[str]
    # The main row of headers is empty here, as under a merged header.
    continues: bool
    # Names it and no other, in answers and in overrides.
    title: str = ""
    # The frame that its header names, and what that header shares with other frames'.
    label: tuple[int, str] | None = None
    filled: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.filled = [value for value in self.values if value]

    @property
    def header(self) -> str:
        return self.texts[0] if self.texts else ""

    @property
    def letter(self) -> str:
        """As a spreadsheet names it: A to Z, then AA."""
        high, low = divmod(self.place, 26)
        return (chr(ord("A") + high - 1) if high else "") + chr(ord("A") + low)

    @property
    def shown(self) -> str:
        """For a message. It can be pasted back as an override."""
        if len(self.title) <= _LONGEST_TITLE:
            return f"'{self.title}'"
        return f"'{self.title[:60]}… (column {self.letter})'"

    @property
    def is_yes_or_no(self) -> bool:
        return self.mostly(lambda cell: cell.lower() in ("yes", "no", "anonymous"))

    def says(self, hint: headers.Hint) -> bool:
        return any(headers.says(text, hint) for text in self.texts)

    def mentions(self, hint: headers.Hint) -> bool:
        return any(headers.mentions(text, hint) for text in self.texts)

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether it has values, and at least half of them pass."""
        return bool(self.filled) and 2 * sum(map(bool, map(test, self.filled))) >= len(self.filled)


class Table:
    def __init__(
        self, grid: Grid, rows: list[Row], evidence: Evidence, asked: Sequence[str], headed: bool
    ) -> None:
        """`asked` is the headers that the caller names. Without `headed`, every row is an entry."""
        self.grid, self._evidence = grid, evidence
        rows = [(number, cells[:_MAX_COLUMNS]) for number, cells in rows]
        found = _find_header(rows, evidence, asked) if headed else None
        at, self.merit = found or (-1, (0, 0, 0, 0))
        self.header = [cell.strip() for cell in rows[at][1]] if found else []
        self.header_row = rows[at][0] if found else 0
        self.above = rows[: max(at, 0)]
        below = at + 1
        while found and below < len(rows) and self._is_subheader(rows[below][1]):
            below += 1
        self.last_header_row = rows[below - 1][0] if found else 0
        others = [cells for _, cells in rows[at + 1 : below]]
        if at > 0 and self._is_upper_header(*rows[at - 1]):
            others.insert(0, rows[at - 1][1])
        self.body = [row for row in rows[below:] if not self.repeats_header(row[1])]
        lengths = [len(cells) for _, cells in self.body] or [0]
        # Where a separator can split a cell, one long row does not widen the table.
        usual = median_low(lengths) if grid.separator and found else max(lengths)
        self.columns = [self._column(p, others) for p in range(max(len(self.header), usual))]
        self._label([self.header, *others])
        self._give_titles()

    def repeats_header(self, cells: list[str]) -> bool:
        """As when two exports are pasted together."""
        if not self.header or cells[0].strip() != self.header[0]:
            return False
        return [cell.strip() for cell in cells[: len(self.header)]] == self.header

    def named(self, names: Sequence[str], override: str) -> list[Column]:
        """The columns that a caller names. One name given twice means two columns with it."""
        chosen: list[Column] = []
        for name in names:
            matches = self._matching(name)
            if not matches:
                shown = one_line(name)[:_LONGEST_TITLE]
                raise self.refusal(f"no column is headed '{shown}'; give {override} one that is")
            if len(matches) > names.count(name):
                matches = [column for column in matches if column.filled] or matches[:1]
            if len(matches) > names.count(name) and override != "word_columns":
                raise self.refusal(f"{shown_all(matches)} have one header; give {override} one")
            unused = [column for column in matches if column not in chosen]
            if not unused:
                raise self.refusal(f"{override} has {matches[0].shown} twice; give it once")
            chosen += unused if names.count(name) == 1 else unused[:1]
        return chosen

    def joined(self, name: str | None, override: str) -> list[Column]:
        """One column, or those of `First + Last`."""
        if name is None:
            return []
        return self.named([name] if self._matching(name) else name.split(" + "), override)

    def titles(self) -> list[str]:
        return [column.title for column in self.columns if column.texts or column.filled]

    def refusal(self, problem: str) -> InputError:
        sheet = f" of sheet '{one_line(self.grid.sheet)}'" if self.grid.sheet else ""
        if not (headed := [column for column in self.columns if column.texts]):
            return ColumnsError(f"{problem}. No row{sheet} seems to hold headers", self.titles())
        found = f"in row {self.header_row}{sheet}, are {shown_all(headed, 40)}"
        return ColumnsError(f"{problem}. The headers found, {found}", self.titles())

    def _matching(self, name: str) -> list[Column]:
        wanted = headers.comparable(name)
        start, cut, _ = wanted.rpartition("...")
        tests: list[Callable[[Column], bool]] = [
            lambda column: headers.comparable(column.title) == wanted,
            lambda column: wanted in map(headers.comparable, column.texts),
            lambda column: wanted.endswith(f"(column {column.letter.lower()})"),
            lambda column: wanted.removeprefix("column ") == column.letter.lower(),
            lambda column: bool(cut) and headers.comparable(column.title).startswith(start),
        ]
        return next(filter(None, (list(filter(test, self.columns)) for test in tests)), [])

    def _is_subheader(self, cells: list[str]) -> bool:
        """`Word 1, Word 2` or `Open-Ended Response` over and over, and nobody's name or words."""
        filled = {place: cell.strip() for place, cell in enumerate(cells) if cell.strip()}
        repeats = Counter(map(headers.template, filled.values()))
        labels = headers.labels(cells, self._evidence.racks)
        if len({frame for frame, _ in labels.values()}) < len(self._evidence.racks):
            labels = {}  # or a row of scores would pass for frame numbers
        telling = 0
        for place, cell in filled.items():
            is_series = repeats[headers.template(cell)] > 1 and any(map(str.isalpha, cell))
            if headers.says(cell) or {"response", "first"} & headers.terms(cell):
                telling += 2
            elif (is_series or place in labels) and not self._is_play(cell):
                telling += 1
            elif cell_at(self.header, place) and not labels:
                return False
        return telling >= 2 and not self._evidence.is_played(cells)

    def _is_play(self, cell: str) -> bool:
        """A cell that the tiles spell, unless it is numbered like its neighbours: `Roll 1`."""
        return any(self._evidence.fits(cell)) and "#" not in headers.template(cell)

    def _is_upper_header(self, number: int, cells: list[str]) -> bool:
        """Not a title, which a separator may cut into a few cells side by side."""
        filled = [place for place, cell in enumerate(cells) if cell.strip()]
        fills_a_gap = any(not cell_at(self.header, place) for place in filled)
        is_wide = len(cells) >= len(self.header) > 3
        return number == self.header_row - 1 and len(filled) > 1 and (fills_a_gap or is_wide)

    def _column(self, place: int, others: list[list[str]]) -> Column:
        main = one_line(cell_at(self.header, place))
        texts = [main, *(one_line(cell_at(cells, place)) for cells in others)]
        texts = [text for text in texts if not headers.is_missing(text)]
        # A text that is all along its row says less than one that is there once.
        if self.header.count(main) > 1:
            texts = [*texts[1:], *texts[:1]]
        texts.sort(
            key=lambda text: not (headers.says(text, "person") or headers.says(text, "claim"))
        )
        values = [cell_at(cells, place) for _, cells in self.body]
        return Column(place, texts or [main] * bool(main), values, headers.is_missing(main))

    def _label(self, rows: list[list[str]]) -> None:
        for cells in reversed(rows):
            for place, label in headers.labels(cells, self._evidence.racks).items():
                if place < len(self.columns):
                    column, text = self.columns[place], one_line(cells[place])
                    column.label = label
                    column.texts.sort(key=lambda each: each != text)

    def _give_titles(self) -> None:
        counts = Counter(headers.comparable(column.header) for column in self.columns)
        for column in self.columns:
            lettered = f"column {column.letter}"
            is_shared = counts[headers.comparable(column.header)] > 1
            title = f"{column.header} ({lettered})" if is_shared else column.header
            column.title = title if column.header else lettered


def shown_all(columns: Iterable[Column], most: int = 5) -> str:
    return listed([column.shown for column in columns], most)


def _find_header(
    rows: list[Row], evidence: Evidence, asked: Sequence[str]
) -> tuple[int, tuple[int, int, int, int]] | None:
    """The place of the main row of headers, and its merit. Entries end the search for one that
    is not plain to see."""
    wanted = set(map(headers.comparable, asked))
    widths = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    candidates = []
    played_rows = 0
    for at, (_, cells) in enumerate(rows[:_HEADER_SEARCH_ROWS]):
        is_played = evidence.is_played(cells)
        if played_rows > max(0, min(2, len(rows) - at - 1)):
            break
        played_rows += is_played
        labels = {} if is_played else headers.labels(cells, evidence.racks)
        frames = len({frame for frame, _ in labels.values()})
        named = len(wanted & set(map(headers.comparable, cells))) if wanted else 0
        known = sum(headers.says(cell) or cell.strip().lower() == "id" for cell in cells)
        is_plain = frames >= 5 or named > 0 or known >= (1 if at == 0 else 2)
        if is_plain or (not played_rows and (known or 2 * widths[at] >= median_low(widths))):
            # Titles and sub-headers say less than headers, and failing that are narrower.
            width = min(widths[at], max(widths[at + 1 :], default=widths[at]))
            # A row of codes, `V1` to `V20`, stands over the real headers.
            width *= width < 3 or len(set(map(headers.template, filter(None, cells)))) > 1
            candidates.append((at, (named, frames if frames >= 5 else 0, min(known, 3), width)))
    return max(candidates, key=lambda candidate: candidate[1], default=None)
