"""One way to read a table: where its words and its names are. It turns rows into records."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from wordlane.competition.entrants import entrant_key
from wordlane.reading import weights
from wordlane.reading.clues import SMALL_TALK
from wordlane.reading.files.grid import Row, cell_at
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.messages import names
from wordlane.reading.messages.columns import Column, hints, is_plain
from wordlane.reading.messages.table import Table
from wordlane.reading.words.strategy import Strategy
from wordlane.words.folding import words_of

_DITTO = re.compile(r"[\"'\u201d\u3003]*")
# Columns of words, each with its frame. A column with no frame is running text, unless the
# layout's `numbers` give each row's frame.
Placed = Sequence[tuple[Column, int | None]]


class Record(NamedTuple):
    """A message before its claim, time and other columns have been identified."""

    row: int
    author: str
    cells: Sequence[str]
    text: str = ""
    frames: Sequence[str] = ()
    is_heading: bool = False
    is_split: bool = False  # an unquoted separator has moved its cells out of their columns


class Author(NamedTuple):
    """Where the entrants' names are."""

    where: Literal["columns", "above", "tab", "nowhere"]
    columns: Sequence[Column] = ()
    weight: float = 1
    # A header vouches for this likeness, however little a cell looks like a name.
    min_likeness: float = 0
    is_headed: bool = False  # a header, or the caller, says that these are the entrants


@dataclass(frozen=True)
class Layout:
    table: Table
    strategy: Strategy
    words: Placed
    author: Author
    numbers: Column | None = None
    # Whether a column with no frame may hold a frame in each row, and not whole messages.
    may_list_frames: bool = False
    # Cells that occur in several of a workbook's sheets, and so are not names.
    shared: Collection[str] = ()
    is_thread: bool = False  # its rows were cut out of running text

    @property
    def columns(self) -> list[Column]:
        return [column for column, _ in self.words]

    @cached_property
    def is_text(self) -> bool:
        return self.numbers is None and self.words[0][1] is None

    def records(self, rows: Iterable[Row]) -> Iterator[Record]:
        each = self._each_row(rows)
        return self._joined(each) if self._joins_rows else each

    @cached_property
    def _joins_rows(self) -> bool:
        """Whether a row holds less than a game: a frame, a word, or one word of each frame."""
        if not self.is_text:
            return self.numbers is not None or self._rows_for_frame > 1
        if not self.may_list_frames or "message" in self.columns[0].hints:
            return False
        most = self.strategy.max_words + 1
        shares = (
            c.share(lambda x: len(set(words_of(x)) - SMALL_TALK) <= most) for c in self.columns
        )
        return min(shares) >= weights.NEARLY_ALL

    @cached_property
    def _rows_for_frame(self) -> int:
        """More than one, if each frame has one column and each cell has one word."""
        has_pairs = len({frame for _, frame in self.words}) < len(self.words)
        if has_pairs or (self.author.where == "nowhere" and not self.numbers):
            return 1
        authors = self.author.columns[0].cells if self.author.columns else []
        is_sparse = sum(bool(c.filled) for c in self.columns) < weights.MAJORITY * len(self.words)
        if is_sparse or len(set(authors) - {""}) > weights.LIST_SHARE * len(authors):
            return 1
        cells = [cell for column in self.columns for cell in column.filled]
        single = sum(len(words_of(cell)) <= 1 for cell in cells)
        return self.strategy.max_words if single >= weights.NEARLY_ALL * len(cells) else 1

    @cached_property
    def _may_interleave(self) -> bool:
        """Whether several entrants' rows may be mixed, as in a bot's log."""
        authors = self.author.columns[0].cells if self.author.columns else []
        changes = sum(first != second for first, second in pairwise(authors))
        take_turns = all(authors) and changes > weights.AUTHOR_CHANGES * len(set(authors))
        return bool(self.numbers) or take_turns

    def _each_row(self, rows: Iterable[Row]) -> Iterator[Record]:
        table = self.table
        indexes = [column.index for column in self.columns]
        is_one_each = [frame for _, frame in self.words] == list(range(self.strategy.frame_count))
        # The author and the frame carry on down the rows until a row gives another.
        author = table.owner if self.author.where in ("above", "tab") else ""
        frame: int | None = None
        # A form with a row for each answer may identify people by a code, and ask for the name.
        stated: dict[str, str] = {}
        for number, written in rows:
            is_heading = table.is_heading(number, written)
            cells, is_split = self._fitted(written)
            texts = [cells[index] for index in indexes]
            if label := cell_at(cells, self.numbers.index) if self.numbers else "":
                frame = self.strategy.label(label)
            if self.author.columns and not is_heading:
                author = self._author_in(cells, previous=author)
                if label and frame is None and (name := _stated_name([label, *texts])):
                    stated[author] = name
            may_name = self.author.where == "above" and (self.numbers or number != table.header_row)
            if may_name and (name := self._name_above(cells, bool(label) and frame is not None)):
                author, is_heading = name, True
            # A score card has rows with no frame, such as `Claimed` under the last one.
            is_outside = self.numbers and (
                frame is None or (not label and any(map(is_plain, texts)))
            )
            if is_heading or is_outside:
                yield Record(number, "", cells, is_heading=True)
            elif self.is_text:
                text = (" " if self._joins_rows else "\n").join(texts)
                yield Record(number, author, cells, text, is_split=is_split)
            else:
                frames = texts if is_one_each else self._by_frame(texts, frame)
                yield Record(number, stated.get(author, author), cells, "", frames, False, is_split)

    def _fitted(self, cells: list[str]) -> tuple[list[str], bool]:
        """Return a cell for each column, and whether an unquoted separator has split the row."""
        width = len(self.table.columns)
        if self.table.grid.is_split(cells, width):
            last = ",".join(cells[width - 1 :])
            return [*cells[: width - 1], last], not self._may_run_over(last)
        return cells + [""] * (width - len(cells)), False

    def _may_run_over(self, last: str) -> bool:
        """Allow extra cells if the last column holds words, and has room for them."""
        frames = [frame for column, frame in self.words if column is self.table.columns[-1]]
        if not frames or frames[0] is None:
            return bool(frames)
        cell = self.strategy.readers[frames[0]].read(last)
        # What looks like a remark may be the words of the frame before.
        extra = set(words_of(cell.remark)) - SMALL_TALK
        return len(cell.words) + len(extra) <= self.strategy.max_words

    def _author_in(self, cells: list[str], previous: str) -> str:
        """Where a game takes several rows, an empty cell or a ditto mark repeats the name above."""
        name = " ".join([cells[column.index].strip() for column in self.author.columns]).strip()
        return previous if self._joins_rows and _DITTO.fullmatch(name) else name

    def _by_frame(self, texts: list[str], row_frame: int | None) -> list[str]:
        frames = [""] * self.strategy.frame_count
        for (_, frame), text in zip(self.words, texts, strict=True):
            index = (row_frame if frame is None else frame) or 0
            frames[index] = _stacked(frames[index], text)
        return frames

    def _name_above(self, cells: list[str], is_numbered: bool) -> str:
        """Return the entrant that a row names, if it heads their block of rows."""
        texts = [text for cell in cells for text in map(str.strip, cell.split(":", 1)) if text]
        if name := _stated_name(texts):
            return name
        # After a label such as `Patrol:`, a name counts even if the tiles spell it.
        is_labelled = self.numbers and texts[1:] and f"{texts[0]}:" in cells
        if is_labelled and not is_numbered and names.likeness(texts[1]) >= weights.NAME_OF_WORDS:
            return names.without_badges(texts[1])
        possible = [text for text in texts if names.likeness(text) > weights.NOT_A_NAME]
        name, *others = possible or [""]
        if is_numbered or name in self.shared:
            return ""
        is_played = self.strategy.is_play(name, weights.LONG_PLAY)
        is_played = is_played or any(self.strategy.line(text).letters for text in others)
        is_name = names.likeness(name) >= weights.NAME_OF_SIGNS and not is_played
        return names.without_badges(name) if is_name and (self.numbers or name == texts[0]) else ""

    def _joined(self, records: Iterator[Record]) -> Iterator[Record]:
        """Add each row to its author's open record, if the frames that it fills have room."""
        open_records: dict[str, Record] = {}
        latest: dict[str, int] = {}
        for record in records:
            if record.is_heading:
                yield record
                continue
            key = entrant_key(record.author)
            filled = [frame for frame, text in enumerate(record.frames) if text]
            # A number that falls far back starts another game, even if that frame is empty.
            before = latest.get(key, 0)
            latest[key] = filled[0] if filled and self.numbers else before
            continues = key in open_records and latest[key] > before - weights.MIN_SERIES
            if continues and self._has_room(open_records[key], filled):
                record = _merged(open_records[key], record)
            elif not self._may_interleave:
                yield from open_records.values()
                open_records.clear()
            elif key in open_records:
                yield open_records.pop(key)
            open_records[key] = record
        yield from open_records.values()

    def _has_room(self, earlier: Record, frames: list[int]) -> bool:
        if not (texts := earlier.frames):
            return earlier.text.count("\n") < MAX_PIECES
        return all(not texts[n] or texts[n].count("\n") + 1 < self._rows_for_frame for n in frames)


def _stated_name(texts: Sequence[str]) -> str:
    """Return the text that follows a label such as `Name` or `Team`."""
    for label, text in pairwise(texts):
        if is_plain(label) and "person" in hints(label) and not is_plain(text):
            return names.without_badges(text)
    return ""


def _merged(earlier: Record, later: Record) -> Record:
    return earlier._replace(
        cells=[old or new for old, new in zip(earlier.cells, later.cells, strict=False)],
        text="" if earlier.frames else f"{earlier.text}\n{later.text.strip() or '-'}",
        frames=list(map(_stacked, earlier.frames, later.frames)),
        is_split=earlier.is_split or later.is_split,
    )


def _stacked(first: str, second: str) -> str:
    return f"{first}\n{second}" if first and second else first or second
