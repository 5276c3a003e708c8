"""Proposes which columns of a table hold the words. Boards and hands each have a `Proposer`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.limits import MAX_CANDIDATES, MAX_NAME, MAX_PIECES
from wordlane.reading.messages import names, times
from wordlane.reading.messages.columns import Column, is_plain, template
from wordlane.reading.messages.layout import Placed
from wordlane.reading.messages.table import Table
from wordlane.reading.words.board import BoardStrategy
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import FieldError

_Blocks = list[list[Column]]  # each frame's columns
_INDEX = attrgetter("index")
_MAX_COLUMNS_FOR_FRAME = 5  # two words, their pins, a mark and a comment


class Shape(NamedTuple):
    """Columns that may hold the words, in families.

    A family is read or skipped as a whole. For example, each frame's second column is one family.
    """

    families: Sequence[Placed]
    weight: float = 1
    numbers: Column | None = None  # it gives each row's frame
    may_list_frames: bool = False


class Proposer(ABC):
    def __init__(self, table: Table, strategy: Strategy, taken: Sequence[Column] = ()) -> None:
        self._table, self._strategy, self._frames = table, strategy, strategy.frame_count
        self._free = [c for c in table.columns if c not in taken and _may_hold_words(c)]
        self._letters = {column: self._letters_in(column) for column in self._free}
        worded = [c for c in self._free if self._letters[c] or "words" in c.hints]
        self._worded = sorted(worded, key=self._letters.__getitem__, reverse=True)

    @abstractmethod
    def guess(self) -> Iterator[Shape]:
        """Yield the possible shapes, the likeliest first."""

    @abstractmethod
    def from_names(self, headers: Sequence[str]) -> Iterator[Shape]:
        """Yield the shapes that the columns named by the caller may have."""

    def _in_order(self, columns: list[Column]) -> Shape:
        frames = {column: n * self._frames // len(columns) for n, column in enumerate(columns)}
        return Shape([_placed(self._with_continuations(frames))])

    def _as_text(self, columns: list[Column]) -> Shape:
        return Shape([[(c, None)] for c in columns[:MAX_CANDIDATES]], weights.FRAMES_IN_TEXT)

    def _with_continuations(self, frames: dict[Column, int]) -> _Blocks:
        """Give a column with no header to the frame before it, as under a merged header."""
        for before, column in pairwise(self._table.columns if self._table.header else ()):
            if column.continues and before in frames:
                frames.setdefault(column, frames[before])
        return [[c for c, own in frames.items() if own == n] for n in range(self._frames)]

    def _letters_in(self, column: Column) -> float:
        lines = {line for cell in column.cells for line in cell.split("\n")[:MAX_PIECES]}
        found = map(self._strategy.line, lines)
        return sum(line.letters + weights.STRAY_LETTER * line.real for line in found)


class HandProposer(Proposer):
    def guess(self) -> Iterator[Shape]:
        series: dict[str, list[Column]] = {}
        key = ""
        for column in self._table.columns:
            key = key if column.continues else template(column.header)
            if column in self._free:
                series.setdefault(key if self._table.header else column.title, []).append(column)
        found = [each for each in series.values() if any(c in self._worded for c in each)]
        chats = [each[0] for each in found if len(each) == 1 and self._is_chat(each[0])]
        found = [each for each in found if each[0] not in chats]
        # A word in any column may fit a hand by chance.
        found = [each for each in found if "aside" not in each[0].hints] or found
        found = [each for each in found if any(map(self._ever_scores, each))] or found
        yield Shape([_placed([each]) for each in found])
        yield self._as_text(chats)

    def from_names(self, headers: Sequence[str]) -> Iterator[Shape]:
        columns = self._table.named(headers, "word_columns")
        is_chat = len(columns) == 1 and self._is_chat(columns[0])
        yield self._as_text(columns) if is_chat else self._in_order(columns)

    def _ever_scores(self, column: Column) -> bool:
        return any(self._strategy.readers[0].read(cell).spelled for cell in column.filled)

    def _is_chat(self, column: Column) -> bool:
        """Return whether a column holds remarks too, which must not be read as wrong words."""
        if "message" in column.hints or "words" in column.hints:
            return "message" in column.hints or self._table.is_generated
        return not column.mostly(self._strategy.is_play)


class BoardProposer(Proposer):
    def guess(self) -> Iterator[Shape]:
        headed = self._with_continuations({c: c.frame for c in self._free if c.frame is not None})
        for by_header in (True, False):
            yield Shape(self._families(headed, by_header))
        fits = {column: self._letters_by_frame(column) for column in self._free}
        for columns in (self._table.columns, sorted(self._worded, key=_INDEX)):
            yield Shape(self._families(self._best_run(columns, fits)), weights.FRAMES_IN_A_RUN)
        for blocks in [headed] if any(headed) else map(self._best_columns, (1, 2)):
            yield Shape(self._families(self._reordered(blocks, fits)), weights.FRAMES_REORDERED)
        yield from self._down_the_rows([column for column in self._worded if column.frame is None])

    def from_names(self, headers: Sequence[str]) -> Iterator[Shape]:
        if len(headers) not in (1, self._frames, 2 * self._frames):
            detail = f"has {len(headers)} headers, needs ten, twenty, or one for whole games"
            raise FieldError(f"{detail}; repeat it for each", "frame_columns")
        columns = self._table.named(headers, "frame_columns")
        yield from self._down_the_rows(columns) if len(columns) == 1 else [self._in_order(columns)]

    def _down_the_rows(self, columns: list[Column]) -> Iterator[Shape]:
        """Propose running text, and words beside a column that gives each row's frame."""
        text = self._as_text(columns)
        yield text._replace(may_list_frames=True)
        for numbers in number_columns(self._table, self._strategy)[:2]:
            families = [family for family in text.families if family[0][0] is not numbers]
            yield Shape(families, numbers=numbers)

    def _families(self, blocks: _Blocks, by_header: bool = False) -> list[Placed]:
        """Group the first column of each frame, the second of each, and so on."""
        seen: Counter[Hashable] = Counter()
        families: dict[Hashable, list[tuple[Column, int | None]]] = {}
        for column, frame in _placed(blocks):
            kind = frozenset(column.hints & {"claim", "aside"}) if by_header else None
            seen[frame, kind] += 1
            families.setdefault((kind, seen[frame, kind]), []).append((column, frame))
        return list(filter(self._is_mostly_free, families.values()))

    def _is_mostly_free(self, family: Placed) -> bool:
        return sum(c in self._letters for c, _ in family) >= weights.MAJORITY * len(family)

    def _best_run(self, columns: list[Column], fits: dict[Column, list[int]]) -> _Blocks:
        """Find the evenly spaced columns, in order, of which the racks spell the most."""

        def merit(blocks: _Blocks) -> float:
            placed = [(c, n) for n, block in enumerate(blocks) for c in block if c in fits]
            return sum(fits[c][n] + weights.STRAY_LETTER * self._letters[c] for c, n in placed)

        runs = (
            [columns[start + frame * stride :][:stride] for frame in range(self._frames)]
            for stride in range(1, _MAX_COLUMNS_FOR_FRAME + 1)
            for start in reversed(range(len(columns) - (self._frames - 1) * stride))
        )
        return max(runs, key=merit, default=[])

    def _best_columns(self, each: int) -> _Blocks:
        columns = sorted(self._worded[: each * self._frames], key=_INDEX)
        return [columns[start : start + each] for start in range(0, len(columns), each)]

    def _reordered(self, blocks: _Blocks, fits: dict[Column, list[int]]) -> _Blocks:
        """Give each frame the block that it spells best, if several entrants' words agree."""
        frames = range(self._frames)
        if len(blocks) != self._frames or not all(blocks):
            return []
        letters = {
            (b, n): sum(fits[c][n] for c in blocks[b] if c in fits) for b in frames for n in frames
        }
        homes: dict[int, int] = {}
        for block, frame in sorted(letters, key=letters.__getitem__, reverse=True):
            if frame not in homes and block not in homes.values():
                homes[frame] = block
        fitting = sum(self._mostly_fits(blocks[homes[frame]][0], frame) for frame in frames)
        are_enough = len(blocks[0][0].cells) >= weights.FEW_ENTRIES
        is_sure = are_enough and fitting >= weights.THESE_TILES * self._frames
        return [blocks[homes[frame]] for frame in frames] if is_sure else []

    def _mostly_fits(self, column: Column, frame: int) -> bool:
        return column.mostly(lambda cell: self._strategy.spelling(cell)[frame])

    def _letters_by_frame(self, column: Column) -> list[int]:
        spellings = map(self._strategy.spelling, set(column.filled))
        return list(map(sum, zip([0] * self._frames, *spellings, strict=True)))


def proposer_for(table: Table, strategy: Strategy, taken: Sequence[Column]) -> Proposer:
    kind = BoardProposer if isinstance(strategy, BoardStrategy) else HandProposer
    return kind(table, strategy, taken)


def number_columns(table: Table, strategy: Strategy) -> list[Column]:
    """Return the columns that may give each row's frame, the likeliest first."""
    rises = {}
    for column in table.columns:
        cells = [cell for cell in column.cells if 0 < len(cell) < MAX_NAME]
        labels = map(strategy.label, cells if column.frame is None else ())
        known = [frame for frame in labels if frame is not None]
        if len(set(known)) >= weights.MIN_SERIES and len(known) >= weights.MAJORITY * len(cells):
            rises[column] = sum(second == first + 1 for first, second in pairwise(known))
    return sorted(rises, key=rises.__getitem__, reverse=True)


def _may_hold_words(column: Column) -> bool:
    """Rule out numbers, times, addresses and names, although a name may fit a rack."""
    if column.share(str.isdigit) >= weights.NEARLY_ALL:
        return False
    if column.frame is not None or "words" in column.hints:
        return True
    is_person = is_plain(column.header) and column.hints & {"person", "last"}
    return not (is_person or column.mostly(times.is_time) or column.mostly(names.ADDRESS.match))


def _placed(blocks: Iterable[list[Column]]) -> Placed:
    return [(column, frame) for frame, block in enumerate(blocks) for column in block]
