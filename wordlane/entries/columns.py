"""Finds a sheet's header row, and which columns hold the words, the id and the claim."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest

from wordlane.bowling.tiles import FRAMES
from wordlane.entries.cells import claim
from wordlane.entries.entry import GameName
from wordlane.entries.headers import Role, is_missing, is_plain, is_subheader, role_of
from wordlane.entries.rows import Row, read_rows
from wordlane.errors import InputError, quoted

HEADER_SEARCH_ROWS = 20
_MAX_HEADERS = 1_000
_MAX_ROLES = 100
_ADDRESS = re.compile(r"[^@\s]+@[^@\s.]+\.[^@\s]+")


@dataclass(frozen=True)
class Overrides:
    """Headers that the caller named, in place of those we would find."""

    id_column: str | None = None
    claimed_column: str | None = None
    word_columns: Sequence[str] = ()

    def by_kind(self) -> dict[str, Sequence[str]]:
        kinds: dict[str, Sequence[str]] = {}
        if self.id_column is not None:
            kinds["id"] = [self.id_column]
        if self.claimed_column is not None:
            kinds["claimed"] = [self.claimed_column]
        if self.word_columns:
            kinds["words"] = self.word_columns
        return kinds


@dataclass(frozen=True)
class Columns:
    id: list[int]  # two for a first and a last name
    claimed: int | None
    groups: list[list[slice]]  # for each frame or the hand: its columns, with their continuations


class Header:
    """A row taken as the header, with the role of each column that has one."""

    def __init__(self, row: Row, separator: str, game: GameName, overrides: Overrides) -> None:
        self.row, cells = row
        self.separator = separator
        self.cells = [cell.strip() for cell in cells]
        self._group_count = FRAMES if game == "bowling" else 1
        self._asked = overrides.by_kind()
        asked = {_comparable(name): kind for kind, names in self._asked.items() for name in names}
        self._named = [
            place
            for place, cell in enumerate(self.cells)
            if cell and (not is_missing(cell) or _comparable(cell) in asked)
        ]
        self._roles = self._find_roles(game, asked) if len(self._named) <= _MAX_HEADERS else {}

    def merit(self) -> tuple[bool, int, int]:
        has_every_frame = self._group_count > 1 and not self._missing_groups()
        return has_every_frame, len(self._roles), len(self._named)

    def is_unmistakable(self) -> bool:
        """Whether no row below should be preferred, which would lose the entries between."""
        words = [self.cells[place] for place, role in self._roles.items() if role.kind == "words"]
        has_id = any(role.field == "id" for role in self._roles.values())
        return has_id and not self._missing_groups() and all(map(is_plain, words))

    def choose_columns(self, rows: Iterable[Row]) -> Columns:
        """The columns to read. Which one is the id or the claim depends on the rows' values."""
        if len(self._roles) > _MAX_ROLES:
            raise self.refusal(f"over {_MAX_ROLES} columns seem to hold words, names or totals")
        filled = self._filled(rows)
        self._check_words_and_overrides()
        claimed = self._only("claimed_column", "the claimed total", self._of("claimed", filled))
        groups: list[list[slice]] = [[] for _ in range(self._group_count)]
        for place, following in zip(self._named, [*self._named[1:], None], strict=True):
            if (role := self._roles.get(place)) and role.kind == "words":
                groups[role.group].append(slice(place, following))
        return Columns(self._id_columns(filled), claimed[0] if claimed else None, groups)

    def refusal(self, problem: str) -> InputError:
        headers = self._list(self._named)
        return InputError(f"{problem}. The headers found, in row {self.row}, are {headers}")

    def _find_roles(self, game: GameName, asked: dict[str, str]) -> dict[int, Role]:
        roles = {}
        for place in self._named:
            if kind := asked.get(_comparable(self.cells[place])):
                roles[place] = Role(kind)
            elif (role := role_of(self.cells[place], game)) and role.field not in self._asked:
                roles[place] = role
        sure = {role.group for role in roles.values() if role.kind == "words" and not role.doubtful}
        return {p: role for p, role in roles.items() if not (role.doubtful and role.group in sure)}

    def _missing_groups(self) -> list[int]:
        found = {role.group for role in self._roles.values() if role.kind == "words"}
        return [group for group in range(self._group_count) if group not in found]

    def _check_words_and_overrides(self) -> None:
        headers = {_comparable(self.cells[place]) for place in self._named}
        for names in self._asked.values():
            for name in names:
                if _comparable(name) not in headers:
                    raise self.refusal(f"no column is headed {quoted(name)}; name one that is")
        missing = self._missing_groups()
        if missing and self._group_count == 1:
            raise self.refusal("no column holds words; head one 'Words', or give word_columns")
        if missing:
            frames = ", ".join(str(group + 1) for group in missing)
            raise self.refusal(
                f"no column is for frame {frames}; head the columns 'Frame 1' to 'Frame 10'"
            )

    def _filled(self, rows: Iterable[Row]) -> set[int]:
        """The candidates for id and claim that have values fit for the role."""
        kinds = {place: role.kind for place, role in self._roles.items() if role.kind != "words"}
        values: Counter[int] = Counter()
        addresses: Counter[int] = Counter()
        for _, cells in rows:
            for place, kind in kinds.items():
                if place >= len(cells) or not (cell := cells[place].strip()):
                    continue
                if kind != "claimed":
                    values[place] += 1
                    addresses[place] += "@" in cell and bool(_ADDRESS.fullmatch(cell))
                elif place not in values and claim(cell) is not None:
                    values[place] = 1
        # Some forms head their column of e-mail addresses `Username`.
        return {p for p in values if "id" in self._asked or 2 * addresses[p] <= values[p]}

    def _of(self, kind: str, filled: set[int]) -> list[int]:
        return [p for p, role in self._roles.items() if role.kind == kind and p in filled]

    def _id_columns(self, filled: set[int]) -> list[int]:
        firsts, lasts = self._of("first_name", filled), self._of("last_name", filled)
        names = firsts + self._of("name", filled)
        if len(names) == len(lasts) == 1 and (
            firsts or _comparable(self.cells[names[0]]) == "name"
        ):
            return names + lasts
        candidates = sorted(names + lasts) or self._of("id", filled)
        return self._only("id_column", "the entrant", candidates)

    def _only(self, override: str, meaning: str, places: list[int]) -> list[int]:
        if len(places) > 1:
            choices = self._list(places[:5])
            raise self.refusal(f"{choices} could each be {meaning}; choose one with {override}")
        return places

    def _list(self, places: list[int]) -> str:
        shown = ", ".join(quoted(self.cells[place]) for place in places[:40]) or "none"
        return shown if len(places) <= 40 else f"{shown} and {len(places) - 40:,} more"


def find_header(text: str, separators: str, game: GameName, overrides: Overrides) -> Header:
    """The likeliest header among the first rows, read with each separator in turn."""
    candidates = []
    for separator in separators:
        # Quotes that are wrong for one separator may be right for another.
        with suppress(InputError):
            for row in islice(read_rows(text, separator), HEADER_SEARCH_ROWS):
                candidates.append(Header(row, separator, game, overrides))
    if not candidates:
        next(read_rows(text, separators[0]), None)
        raise InputError("the file is empty; it needs a row of headers, then a row for each entry")
    sure = [candidate for candidate in candidates if candidate.is_unmistakable()]
    first_row = min((candidate.row for candidate in sure), default=None)
    header = max([c for c in sure if c.row == first_row] or candidates, key=Header.merit)

    for below in candidates:
        is_next = (below.separator, below.row) == (header.separator, header.row + 1)
        if is_next and sum(map(is_subheader, below.cells)) > 1:
            pairs = zip_longest(header.cells, below.cells, fillvalue="")
            cells = [upper or ("" if is_subheader(lower) else lower) for upper, lower in pairs]
            return Header((below.row, cells), header.separator, game, overrides)
    return header


def _comparable(header: str) -> str:
    return " ".join(header.casefold().split())
