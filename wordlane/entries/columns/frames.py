"""Which columns hold which frame.

First each column is placed at a frame: by its header's label, else by its position in a regular
run, else by the tiles alone. Then the columns that are *alike*, one or so for each frame, are
taken or left together, so that ten frames' cells decide even in a sheet of one row.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from wordlane.bowling.tiles import FRAMES
from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.cells.games import GameReader
from wordlane.entries.columns import headers
from wordlane.entries.columns.played import Played, doubtful, fits_beside, may_hold_words
from wordlane.entries.columns.table import Column, Table, shown_all
from wordlane.errors import FieldError, listed

# For each column, its frame from 0 and what it is alike to.
Placing = dict[Column, tuple[int, Hashable]]
_LONGEST_STRIDE = 5
_WAY_OUT = "name the columns with frame_columns"


class FrameFinder:
    def __init__(
        self, table: Table, evidence: Evidence, games: GameReader, taken: Sequence[Column]
    ) -> None:
        self._table, self._evidence, self._games = table, evidence, games
        self._free = may_hold_words(table, taken)
        # For each column, the letters that each rack spells of it.
        self._fits = {
            column: list(
                map(sum, zip([0] * FRAMES, *map(evidence.fits, column.filled), strict=True))
            )
            for column in table.columns
        }

    def find(self, asked: Sequence[str]) -> Played:
        if asked:
            return self._as_asked(asked)
        labelled = self._taken(self._by_label())
        found = [self._reordered(labelled)] if all(labelled.groups) else self._unlabelled()
        if not any(played.letters for played in found):
            found += self._whole_games()
        if found := found or ([] if labelled.letters else self._on_other_tiles()):
            return max(found, key=lambda played: played.letters)
        if any(labelled.groups):
            missing = listed(
                [str(n) for n, group in enumerate(labelled.groups, 1) if not group], 10
            )
            raise self._table.refusal(f"no column is for frame {missing}; add it, or {_WAY_OUT}")
        raise self._table.refusal(
            "no column is for frame 1 to 10, by its header or by the words in it; check the board,"
            f" give each entry one row, or {_WAY_OUT}"
        )

    def _as_asked(self, asked: Sequence[str]) -> Played:
        if len(asked) not in (1, FRAMES, 2 * FRAMES):
            detail = f"has {len(asked)} headers, needs ten, twenty, or one for whole games"
            detail += "; repeat it for each"
            raise FieldError(detail, "frame_columns")
        columns = self._table.named(asked, "frame_columns")
        if len(columns) == 1:
            return Played([columns], sum(map(self._games.fit, columns[0].filled)), whole_games=True)
        each = len(columns) // FRAMES
        groups = [columns[start : start + each] for start in range(0, len(columns), each)]
        chosen = self._played(groups)
        if each == 2 or not self._table.header:
            return chosen
        placing: Placing = {group[0]: (frame, None) for frame, group in enumerate(groups)}
        return self._taken(self._with_continuations(placing), chosen.groups)

    def _by_label(self) -> Placing:
        return self._with_continuations({c: c.label for c in self._free if c.label})

    def _with_continuations(self, placing: Placing) -> Placing:
        """A column with no header goes on from the one before, as under a merged header."""
        for column in self._free:
            before = self._table.columns[column.place - 1]
            if column.continues and column.place and before in placing and column not in placing:
                placing[column] = placing[before][0], (placing[before][1], "continued")
        return placing

    def _reordered(self, played: Played) -> Played:
        """Headers give way when several entrants' words all say that the frames are others."""
        homes = []
        for frame, group in enumerate(played.groups):
            letters = [
                sum(self._fits[column][other] for column in group) for other in range(FRAMES)
            ]
            best = letters.index(max(letters))
            cells = max(sum(self._evidence.fits(v)[best] > 0 for v in c.filled) for c in group)
            homes.append(best if cells >= 3 and letters[best] > 3 * letters[frame] else frame)
        if homes == sorted(homes) or len(set(homes)) < FRAMES:
            return played
        moves = [
            f"{played.groups[frame][0].shown} as frame {home + 1}"
            for frame, home in enumerate(homes)
            if home != frame
        ]
        detail = f"The words fit other racks than the headers say. We read {listed(moves, 10)}."
        moved = self._played([played.groups[homes.index(frame)] for frame in range(FRAMES)])
        warning = doubtful(f"{detail} Check the order of the racks, or {_WAY_OUT}.")
        return replace(moved, warnings=[*played.warnings, warning])

    def _unlabelled(self) -> list[Played]:
        ceiling = sum(max((self._fits[c][f] for c in self._free), default=0) for f in range(FRAMES))
        for place in (self._in_a_run, self._by_tiles):
            played = self._taken(place())
            real = sum(self._real_letters(column) for column in played.columns)
            if all(played.groups) and played.letters > max(0.7 * ceiling, 0.5 * real):
                return [self._checked(played), *self._whole_games()]
        return []

    def _in_a_run(self) -> Placing:
        """The frames in order, each so many columns after the last."""

        def run(start: int, stride: int) -> Placing:
            columns = self._table.columns[start : start + FRAMES * stride]
            placing = {c: divmod(c.place - start, stride) for c in columns if c in free}
            return {c: at for c, at in placing.items() if not c.label or c.label[0] == at[0]}

        def merit(placing: Placing) -> int:
            return sum(
                self._fits[column][frame] + 20 * bool(column.label and column.label[0] == frame)
                for column, (frame, _) in placing.items()
            )

        free = {column for column in self._free if not column.mostly(str.isdigit)}
        width = len(self._table.columns)
        runs = (
            run(start, stride)
            for stride in range(1, _LONGEST_STRIDE + 1)
            for start in reversed(range(width - (FRAMES - 1) * stride))
        )
        return max(runs, key=merit, default={})

    def _by_tiles(self) -> Placing:
        """Each frame takes the column that it spells best, and then any that fits beside that."""
        pairs = [(column, frame) for column in self._free for frame in range(FRAMES)]
        firsts: dict[int, Column] = {}
        for column, frame in sorted(pairs, key=lambda pair: -self._fits[pair[0]][pair[1]]):
            fits = column.mostly(lambda cell: self._evidence.fits(cell)[frame])  # noqa: B023
            if fits and frame not in firsts and column not in firsts.values():
                firsts[frame] = column
        placing: Placing = {column: (frame, "first") for frame, column in firsts.items()}
        for column in self._free:
            merits = [
                (
                    fits_beside(self._evidence.readers[f], [first], column)[1],
                    -abs(column.place - first.place - 0.5),
                    f,
                )
                for f, first in firsts.items()
                if column not in placing and self._fits[column][f]
            ]
            if merits and 2 * max(merits)[0] >= len(column.filled):
                placing[column] = max(merits)[2], "second"
        return placing

    def _checked(self, played: Played) -> Played:
        """Warns of a column that is unlike the rest, and whose own cells say little."""
        common = headers.common_terms([column.header for column in played.columns])
        doubts = []
        for frame, group in enumerate(played.groups):
            for column in group:
                own = {*headers.terms(column.header), headers.template(column.header)}
                is_weak = self._fits[column][frame] < 2 * len(column.filled) or not column.filled
                is_extra = len(group) > 1 and 2 * len(played.columns) < 3 * FRAMES
                if common.isdisjoint(own) and not column.label and (is_weak or is_extra):
                    doubts.append(f"{column.shown} for frame {frame + 1}")
        if doubts:
            played.warnings.append(
                doubtful(f"We took {listed(doubts)}. To change that, {_WAY_OUT}.")
            )
        return played

    def _whole_games(self) -> list[Played]:
        games = self._games
        found = [c for c in self._free if c.mostly(games.fit)]
        if not (found := found or [c for c in self._free if c.mostly(games.is_shaped_like_one)]):
            return []
        best = max(found, key=lambda column: sum(map(games.fit, column.filled)))
        detail = f"{shown_all(found)} each seem to hold games. We read {best.shown}"
        warnings = [doubtful(f"{detail}; to change that, {_WAY_OUT}.")] * (len(found) > 1)
        return [Played([[best]], sum(map(games.fit, best.filled)), warnings, whole_games=True)]

    def _on_other_tiles(self) -> list[Played]:
        """Columns of real words side by side, which scoring will show to be another puzzle's."""
        worded = {column for column in self._free if column.mostly(self._evidence.real_letters)}
        for each in (2, 1):
            starts = range(len(self._table.columns) - each * FRAMES + 1)
            runs = [self._table.columns[start : start + each * FRAMES] for start in starts]
            runs = [run for run in runs if len(worded.intersection(run)) >= 0.9 * len(run)]
            if run := max(runs, key=lambda run: sum(map(self._real_letters, run)), default=None):
                played = self._played([run[n : n + each] for n in range(0, len(run), each)])
                detail = f"We took {run[0].shown} to {run[-1].shown} for the frames, in order"
                way_out = f"Check the board, or {_WAY_OUT}."
                warning = doubtful(f"{detail}, though the tiles do not bear that out. {way_out}")
                return [replace(played, letters=0, warnings=[warning])]
        return []

    def _taken(self, placing: Placing, sure: Sequence[list[Column]] = ()) -> Played:
        """Those of the placed columns that hold the words, and not a score or the tiles."""
        alike: dict[Hashable, list[tuple[Column, int]]] = {}
        for column, (frame, likeness) in placing.items():
            if not any(column in group for group in sure):
                alike.setdefault(likeness, []).append((column, frame))

        def merit(members: list[tuple[Column, int]]) -> tuple[float, float, bool]:
            fit = sum(self._fits[column][frame] for column, frame in members)
            real = sum(self._real_letters(column) for column, _ in members)
            return fit / len(members), real / len(members), not _is_marking(members[0][0])

        groups = [list(group) for group in sure] or [[] for _ in range(FRAMES)]
        left: list[Column] = []
        for members in sorted(alike.values(), key=merit, reverse=True):
            if self._holds_words(members, groups):
                for column, frame in members:
                    groups[frame] = sorted([*groups[frame], column], key=lambda c: c.place)
            elif sum(self._fits[c][f] - 3 * len(c.filled) for c, f in members) > 0:
                left += [c for c, f in members if all(c.filled != o.filled for o in groups[f])]
        played = self._played(groups)
        if left:
            detail = f"The racks spell {shown_all(left, 3)} too, which we did not read"
            played.warnings.append(doubtful(f"{detail}. If those are the entries, {_WAY_OUT}."))
        return played

    def _holds_words(self, members: list[tuple[Column, int]], groups: list[list[Column]]) -> bool:
        readers = self._evidence.readers
        counts = [fits_beside(readers[f], groups[f], column) for column, f in members]
        worded, fitting = map(sum, zip(*counts, strict=True))
        filled = sum(len(column.filled) for column, _ in members)
        others = [(other, frame) for _, frame in members for other in groups[frame]]
        if not others:
            # Dashes stand for no words, but numbers are no frame.
            numbers = sum(any(map(str.isdigit, v)) for column, _ in members for v in column.filled)
            return worded > 0 or not numbers
        words = [len(readers[f].read(cell).words) for other, f in others for cell in other.filled]
        has_room = len(others) <= len(members) and 2 * sum(words) <= 3 * len(words)
        if not worded:
            return has_room and not filled and not _is_marking(members[0][0])
        if not has_room:
            return False
        real = sum(bool(self._evidence.real_letters(v)) for c, _ in members for v in c.filled)
        # On the wrong board nothing fits, and then real words are the best sign that there is.
        is_astray = sum(self._fits[other][frame] for other, frame in others) < 2 * len(words)
        is_plain = members[0][0].continues or members[0][0].mentions("words")
        return (
            2 * fitting >= worded
            or (is_astray and 2 * real >= worded)
            or (is_plain and worded <= 3)
        )

    def _played(self, groups: list[list[Column]]) -> Played:
        letters = (self._fits[c][frame] for frame, group in enumerate(groups) for c in group)
        return Played(groups, sum(letters))

    def _real_letters(self, column: Column) -> int:
        return sum(map(self._evidence.real_letters, column.filled))


def _is_marking(column: Column) -> bool:
    """Decides only between columns whose cells say nothing."""
    header = column.header.lower()
    return any(term in header for term in ("score", "points", "feedback", "tiles"))
