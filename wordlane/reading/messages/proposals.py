"""Where a table's words may be."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.messages import names, times
from wordlane.reading.messages.columns import Column, is_plain, template
from wordlane.reading.messages.layout import Placed
from wordlane.reading.messages.table import Table
from wordlane.reading.words.evidence import Evidence
from wordlane.support.errors import FieldError
from wordlane.words.folding import words_of

# For each frame, its columns.
_Blocks = list[list[Column]]
_PLACE = attrgetter("place")


class Shape(NamedTuple):
    """A *family* is columns that are read or left together, such as each frame's second. Those of
    a shape's families that score best are read."""

    families: Sequence[Placed]
    weight: float
    numbers: Column | None = None


class Proposer:
    def __init__(self, table: Table, evidence: Evidence, taken: Sequence[Column] = ()) -> None:
        self._table, self._evidence, self._frames = table, evidence, evidence.frame_count
        self._free = [c for c in table.columns if c not in taken and _may_hold_words(c)]
        self._letters = {column: self._letters_in(column) for column in self._free}
        worded = [c for c in self._free if self._letters[c] or "words" in c.hints]
        self._worded = sorted(worded, key=self._letters.__getitem__, reverse=True)

    def shapes(self) -> Iterator[Shape]:
        if self._frames == 1:
            yield from self._for_a_hand()
            return
        headed = self._with_continuations({c: c.frame for c in self._free if c.frame is not None})
        for by_header in (True, False):
            yield Shape(self._families(headed, by_header), weights.FRAMES_AS_HEADED)
        fits = {column: self._fit(column) for column in self._free}
        for columns in (self._table.columns, sorted(self._worded, key=_PLACE)):
            yield Shape(self._families(self._best_run(columns, fits)), weights.FRAMES_IN_A_RUN)
        for blocks in [headed] if any(headed) else map(self._best_columns, (1, weights.WORD_PAIR)):
            yield Shape(self._families(self._reordered(blocks, fits)), weights.FRAMES_REORDERED)
        yield from self._down_the_rows([column for column in self._worded if column.frame is None])

    def as_asked(self, asked: Sequence[str]) -> Iterator[Shape]:
        frames, field = self._frames, self._evidence.puzzle.columns_field
        if frames > 1 and len(asked) not in (1, frames, 2 * frames):
            detail = f"has {len(asked)} headers, needs ten, twenty, or one for whole games"
            raise FieldError(f"{detail}; repeat it for each", field)
        columns = self._table.named(asked, field)
        if len(columns) < frames or (len(columns) == 1 and self._is_chat(columns[0])):
            yield from self._down_the_rows(columns)
            return
        chosen = {column: place * frames // len(columns) for place, column in enumerate(columns)}
        yield Shape([_numbered(self._with_continuations(chosen))], weights.FRAMES_AS_HEADED)

    def card_width(self) -> int | None:
        """For score cards side by side, each with its own column of frames' numbers."""
        found = self._number_columns()
        start = [column.filled[: weights.GAME_FRAMES] for column in found]
        alike = sorted(c.place for c, own in zip(found, start, strict=True) if own == start[0])
        return alike[1] - alike[0] if len(alike) > 1 else None

    def _for_a_hand(self) -> Iterator[Shape]:
        series: dict[str, list[Column]] = {}
        key = ""
        for column in self._table.columns:
            key = key if column.continues else template(column.header)
            if column in self._free:
                series.setdefault(key if self._table.header else column.title, []).append(column)
        found = [each for each in series.values() if any(c in self._worded for c in each)]
        chats = [each[0] for each in found if len(each) == 1 and self._is_chat(each[0])]
        found = [each for each in found if each[0] not in chats]
        # Any column's word may fit a hand by chance, or be one that is played already.
        found = [each for each in found if "aside" not in each[0].hints] or found
        found = [each for each in found if any(map(self._ever_scores, each))] or found
        found = [each for each in found if not any(_repeats(each, other) for other in found)]
        yield Shape([_numbered([each]) for each in found], weights.FRAMES_AS_HEADED)
        yield from self._down_the_rows(chats)

    def _ever_scores(self, column: Column) -> bool:
        return any(self._evidence.readers[0].read(cell).spelled for cell in column.filled)

    def _is_chat(self, column: Column) -> bool:
        """It holds remarks too, and only running text tells those from wrong words."""
        if "message" in column.hints or "words" in column.hints:
            return "message" in column.hints or self._table.is_made_by_us
        return not column.mostly(self._evidence.is_play)

    def _down_the_rows(self, columns: list[Column]) -> Iterator[Shape]:
        """Running text, or a column that gives each row's frame."""
        columns = columns[: weights.CANDIDATES]
        yield Shape([[(column, None)] for column in columns], weights.FRAMES_IN_TEXT)
        for numbers in self._number_columns()[: weights.NUMBER_COLUMNS] if self._frames > 1 else ():
            families = [[(column, None)] for column in columns if column is not numbers]
            yield Shape(families, weights.FRAMES_IN_ROWS, numbers)

    def _number_columns(self) -> list[Column]:
        """Those that may give each row's frame, the likeliest first."""
        rises = {}
        for column in self._table.columns:
            cells = [cell for cell in column.cells if 0 < len(cell) < weights.NAME_LENGTH]
            labels = map(self._evidence.label, cells if column.frame is None else ())
            known = [frame for frame in labels if frame is not None]
            if len(set(known)) >= weights.SERIES and len(known) >= weights.MOSTLY * len(cells):
                rises[column] = sum(second == first + 1 for first, second in pairwise(known))
        return sorted(rises, key=rises.__getitem__, reverse=True)

    def _with_continuations(self, frames: dict[Column, int]) -> _Blocks:
        """A column with no header goes on from the one before, as under a merged header."""
        for before, column in pairwise(self._table.columns if self._table.header else ()):
            if column.continues and before in frames:
                frames.setdefault(column, frames[before])
        return [[c for c, own in frames.items() if own == n] for n in range(self._frames)]

    def _families(self, blocks: _Blocks, by_header: bool = False) -> list[Placed]:
        """The first column of each frame, the second of each, and so on."""
        seen: Counter[Hashable] = Counter()
        families: dict[Hashable, list[tuple[Column, int | None]]] = {}
        for column, frame in _numbered(blocks):
            kind = frozenset(column.hints & {"claim", "aside"}) if by_header else None
            seen[frame, kind] += 1
            families.setdefault((kind, seen[frame, kind]), []).append((column, frame))
        return list(filter(self._is_mostly_free, families.values()))

    def _is_mostly_free(self, family: Placed) -> bool:
        return sum(column in self._letters for column, _ in family) >= weights.MOSTLY * len(family)

    def _best_run(self, columns: list[Column], fits: dict[Column, list[int]]) -> _Blocks:
        """The frames in order, each so many columns after the last."""

        def merit(blocks: _Blocks) -> float:
            placed = [(c, n) for n, block in enumerate(blocks) for c in block if c in fits]
            return sum(fits[c][n] + weights.STRAY_LETTER * self._letters[c] for c, n in placed)

        runs = (
            [columns[start + frame * stride :][:stride] for frame in range(self._frames)]
            for stride in range(1, weights.COLUMNS_FOR_A_FRAME + 1)
            for start in reversed(range(len(columns) - (self._frames - 1) * stride))
        )
        return max(runs, key=merit, default=[])

    def _best_columns(self, each: int) -> _Blocks:
        columns = sorted(self._worded[: each * self._frames], key=_PLACE)
        return [columns[start : start + each] for start in range(0, len(columns), each)]

    def _reordered(self, blocks: _Blocks, fits: dict[Column, list[int]]) -> _Blocks:
        """Each frame takes the block that it spells best, the surest first. One entrant's slip, or
        chance on the wrong board, is not enough to outweigh the headers."""
        frames = range(self._frames)
        if len(blocks) != self._frames or not all(blocks):
            return []
        letters = {
            (p, n): sum(fits[c][n] for c in blocks[p] if c in fits) for p in frames for n in frames
        }
        homes: dict[int, int] = {}
        for place, frame in sorted(letters, key=letters.__getitem__, reverse=True):
            if frame not in homes and place not in homes.values():
                homes[frame] = place
        first = [blocks[homes[frame]][0] for frame in frames]
        fitting = sum(map(self._mostly_fits, first, frames))
        are_enough = len(first[0].cells) >= weights.FEW_ENTRIES
        is_sure = are_enough and fitting >= weights.THESE_TILES * self._frames
        return [blocks[homes[frame]] for frame in frames] if is_sure else []

    def _mostly_fits(self, column: Column, frame: int) -> bool:
        return column.mostly(lambda cell: self._evidence.spelling(cell)[frame])

    def _fit(self, column: Column) -> list[int]:
        """The letters that each frame spells of a column."""
        spellings = map(self._evidence.spelling, set(column.filled))
        return list(map(sum, zip([0] * self._frames, *spellings, strict=True)))

    def _letters_in(self, column: Column) -> float:
        lines = {line for cell in column.filled for line in cell.split("\n")[: weights.MOST_PIECES]}
        found = map(self._evidence.line, lines)
        return sum(line.letters + weights.STRAY_LETTER * line.real for line in found)


def _may_hold_words(column: Column) -> bool:
    """Not numbers, times or addresses; and not names, though one may fit a rack."""
    if column.share(str.isdigit) >= weights.NEARLY_ALL:
        return False
    if column.frame is not None or "words" in column.hints:
        return True
    is_person = is_plain(column.header) and column.hints & {"person", "last"}
    return not (is_person or column.mostly(times.is_time) or column.mostly(names.ADDRESS.match))


def _repeats(columns: list[Column], other: list[Column]) -> bool:
    """Whether a lone column repeats some of the others' words, as `Longest word` does."""
    rows = [(row, set(words_of(cell))) for row, cell in enumerate(columns[0].cells) if cell]
    within = [own < set(words_of(" ".join(c.cells[row] for c in other))) for row, own in rows]
    return len(columns) == 1 and sum(within) > weights.MOSTLY * len(within)


def _numbered(blocks: Iterable[list[Column]]) -> Placed:
    return [(column, frame) for frame, block in enumerate(blocks) for column in block]
