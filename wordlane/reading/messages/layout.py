"""One way to read a table, and the messages that its rows then are."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.reading import weights
from wordlane.reading.clues import TALK
from wordlane.reading.files.grid import Row, cell_at
from wordlane.reading.messages import names
from wordlane.reading.messages.columns import Column, hints, is_plain
from wordlane.reading.messages.table import Table
from wordlane.reading.words.evidence import Evidence
from wordlane.words.folding import words_of

_DITTO = re.compile(r"[\"'\u201d\u3003]*")
# Columns of words, each with its frame. With no frame, a column is running text, or the layout's
# `numbers` give each row's frame.
Placed = Sequence[tuple[Column, int | None]]


@dataclass(slots=True)
class Message:
    """A row, a comment or a mail. Several rows are one where each holds a part of a game."""

    row: int
    author: str
    # Running text; or the text for each frame, where the layout says which is which.
    text: str = ""
    boxes: list[str] | None = None
    cells: Sequence[str] = ()
    is_heading: bool = False
    # An unquoted separator has moved its cells out of their columns.
    is_split: bool = False


class Author(NamedTuple):
    where: Literal["columns", "above", "tab", "nowhere"]
    columns: Sequence[Column] = ()
    weight: float = 1
    # What its header vouches for, however unlike a name a cell may be.
    least_likeness: float = 0

    @property
    def is_headed(self) -> bool:
        """Whether a header, or the caller, says that its columns name the entrants."""
        return bool(self.columns) and self.weight >= weights.AUTHOR_HEADED


@dataclass(frozen=True)
class Layout:
    table: Table
    evidence: Evidence
    words: Placed
    author: Author
    numbers: Column | None = None
    # Cells that several of a workbook's sheets have, which name nobody.
    shared: Collection[str] = ()
    # Its rows are the messages of some running text.
    is_thread: bool = False

    @property
    def columns(self) -> list[Column]:
        return [column for column, _ in self.words]

    @cached_property
    def is_text(self) -> bool:
        _, frame = self.words[0]
        return self.numbers is None and frame is None

    @cached_property
    def joins_rows(self) -> bool:
        """Whether a row holds less than a game: a frame, a word, or a word of each frame."""
        if not self.is_text:
            return self.numbers is not None or self._rows_for_frame > 1
        if self.is_thread or self.evidence.frame_count == 1 or "message" in self.columns[0].hints:
            return False
        most = self.evidence.most_words + 1
        shares = (c.share(lambda x: len(set(words_of(x)) - TALK) <= most) for c in self.columns)
        return min(shares) >= weights.NEARLY_ALL

    @cached_property
    def _rows_for_frame(self) -> int:
        """More than one, if a frame has one column and each of its cells a single word."""
        has_pairs = len({frame for _, frame in self.words}) < len(self.words)
        if has_pairs or (self.author.where == "nowhere" and not self.numbers):
            return 1
        cells = [cell for column in self.columns for cell in column.filled]
        single = sum(len(words_of(cell)) <= 1 for cell in cells)
        return self.evidence.most_words if single >= weights.NEARLY_ALL * len(cells) else 1

    @cached_property
    def _may_interleave(self) -> bool:
        """As in a bot's log, where several entrants play at once."""
        authors = self.author.columns[0].cells if self.author.columns else []
        changes = sum(first != second for first, second in pairwise(authors))
        take_turns = all(authors) and changes > weights.RETURNS * len(set(authors))
        return bool(self.numbers) or take_turns

    def messages(self, rows: Iterable[Row]) -> Iterator[Message]:
        each = self._each_row(rows)
        return self._joined(each) if self.joins_rows else each

    def _each_row(self, rows: Iterable[Row]) -> Iterator[Message]:
        table = self.table
        places = [column.place for column in self.columns]
        is_one_each = [frame for _, frame in self.words] == list(range(self.evidence.frame_count))
        # The author and the frame carry on down the rows, until a row gives another.
        author = table.owner if self.author.where in ("above", "tab") else ""
        frame: int | None = None
        for number, written in rows:
            is_header = number == table.header_row
            is_heading = table.is_heading(number, written)
            cells, is_split = self._fitted(written)
            texts = [cells[place] for place in places]
            if label := cell_at(cells, self.numbers.place) if self.numbers else "":
                frame = self.evidence.label(label)

            if self.author.columns and not is_heading:
                author = self._author_in(cells, previous=author)
            may_name = self.author.where == "above" and (self.numbers or not is_header)
            if may_name and (name := self._name_in(cells, bool(label) and frame is not None)):
                author = name
                yield Message(number, "", cells=cells, is_heading=True)
            elif is_heading or (self.numbers and _is_outside_frames(label, frame, texts)):
                unread = "" if is_header else self._unread(texts)
                yield Message(number, "", unread, cells=cells, is_heading=True)
            elif self.is_text:
                text = (" " if self.joins_rows else "\n").join(texts)
                yield Message(number, author, text, None, cells, is_split=is_split)
            else:
                boxes = texts if is_one_each else self._boxes(texts, frame)
                yield Message(number, author, "", boxes, cells, is_split=is_split)

    def _fitted(self, cells: list[str]) -> tuple[list[str], bool]:
        """A cell for each column, and whether an unquoted separator has split the row."""
        width = len(self.table.columns)
        if self.table.grid.is_split(cells, width):
            last = ",".join(cells[width - 1 :])
            return [*cells[: width - 1], last], not self._may_run_over(last)
        return cells + [""] * (width - len(cells)), False

    def _author_in(self, cells: list[str], previous: str) -> str:
        """Where a game takes several rows, an empty cell or a ditto mark repeats the name above."""
        name = " ".join([cells[column.place].strip() for column in self.author.columns]).strip()
        return previous if self.joins_rows and _DITTO.fullmatch(name) else name

    def _unread(self, texts: list[str]) -> str:
        """The plays in a row that is taken for a heading."""
        own = (x for x in texts if x not in self.table.repeated_cells and not is_plain(x))
        return " ".join(x for x in own if self.evidence.is_play(x, weights.TELLING_WORD))

    def _boxes(self, texts: list[str], row_frame: int | None) -> list[str]:
        boxes = [""] * self.evidence.frame_count
        for (_, frame), text in zip(self.words, texts, strict=True):
            place = (row_frame if frame is None else frame) or 0
            boxes[place] = _one_under_other(boxes[place], text)
        return boxes

    def _may_run_over(self, last: str) -> bool:
        """Extra cells are harmless if the last column holds words, and has room for them."""
        frames = [frame for column, frame in self.words if column is self.table.columns[-1]]
        if not frames:
            return False
        if frames[0] is None:
            return True
        cell = self.evidence.readers[frames[0]].read(last)
        # What looks like a remark may be the words of the frame before.
        return len(cell.words) + len(set(words_of(cell.remark)) - TALK) <= self.evidence.most_words

    def _name_in(self, cells: list[str], is_numbered: bool) -> str:
        """The entrant that a row names, if it heads their block of rows."""
        texts = [text for cell in cells for text in map(str.strip, cell.split(":", 1)) if text]
        for label, text in pairwise(texts):
            if is_plain(label) and "person" in hints(label) and not is_plain(text):
                return names.tidied(text)
        possible = [text for text in texts if names.likeness(text) > weights.NOT_A_NAME]
        name, *others = possible or [""]
        if is_numbered or name in self.shared or name in self.table.repeated_cells:
            return ""
        is_played = self.evidence.is_play(name, weights.SURE_WORD)
        is_played = is_played or any(self.evidence.line(text).letters for text in others)
        is_name = names.likeness(name) >= weights.NAME_OF_SIGNS and not is_played
        return names.tidied(name) if is_name and (self.numbers or name == texts[0]) else ""

    def _joined(self, messages: Iterator[Message]) -> Iterator[Message]:
        """A row joins its author's open message if there is room in the frames that it fills."""
        open_now: dict[str, Message] = {}
        latest: dict[str, int] = {}
        for message in messages:
            if message.is_heading:
                yield message
                continue
            key = entrant(message.author)
            filled = [frame for frame, box in enumerate(message.boxes or ()) if box]
            # A number that falls far back starts another game, though its frame is empty.
            before = latest.get(key, 0)
            latest[key] = filled[0] if filled and self.numbers else before
            goes_on = key in open_now and latest[key] > before - weights.SERIES
            if goes_on and self._has_room(open_now[key], filled):
                _add(open_now[key], message)
                continue
            if not self._may_interleave:
                yield from open_now.values()
                open_now.clear()
            elif key in open_now:
                yield open_now.pop(key)
            open_now[key] = message
        yield from open_now.values()

    def _has_room(self, earlier: Message, frames: list[int]) -> bool:
        if not (boxes := earlier.boxes):
            return earlier.text.count("\n") < weights.MOST_PIECES
        return all(not boxes[n] or boxes[n].count("\n") + 1 < self._rows_for_frame for n in frames)


def _is_outside_frames(label: str, frame: int | None, texts: list[str]) -> bool:
    """On a score card: a row with no frame, or one such as `Claimed` under the last."""
    return frame is None or (not label and any(map(is_plain, texts)))


def _add(earlier: Message, later: Message) -> None:
    earlier.is_split |= later.is_split
    earlier.cells = [old or new for old, new in zip(earlier.cells, later.cells, strict=False)]
    if earlier.boxes and later.boxes:
        earlier.boxes = list(map(_one_under_other, earlier.boxes, later.boxes))
    else:
        earlier.text += f"\n{later.text.strip() or '-'}"


def _one_under_other(first: str, second: str) -> str:
    return f"{first}\n{second}" if first and second else first or second
