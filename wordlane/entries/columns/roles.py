"""Which columns hold the entrant, the claimed total and the time."""

import re
from collections.abc import Sequence

from wordlane.entries import timestamps
from wordlane.entries.cells.claims import claims
from wordlane.entries.columns import headers
from wordlane.entries.columns.played import doubtful
from wordlane.entries.columns.table import Column, Table, shown_all
from wordlane.entries.entrants import entrant
from wordlane.entries.results import Caution

_ADDRESS = re.compile(r"[^@\s]+@[^@\s.]+\.[^@\s]+")
_CODE = re.compile(r"\d[a-zA-Z]|[a-zA-Z]\d\w{3}")
_NAME_PART = re.compile(r"(?i)(?!nick|user)\w{0,6}(?:name|naam|namn|navn|nome?)|first")
_SENTENCE = re.compile(r"[!?]|(?:\S+\s+){5}|\b[a-z]+ [a-z]+ [a-z]+")


def could_name(table: Table, free: Sequence[Column]) -> list[Column]:
    """The columns that could name the entrants, the likeliest first."""

    def is_candidate(column: Column) -> bool:
        if not column.filled or column.label or column.mostly(_ADDRESS.fullmatch):
            return False
        if _is_plain(column) or _NAME_PART.fullmatch(column.header):
            # A quiz puts `Name [Score]` beside `Name`.
            return not (_is_numbers(column) and "[" in column.header)
        if _is_numbers(column) or _is_times(column) or column.says("time") or column.is_yes_or_no:
            return False
        is_full = 5 * len(column.filled) >= 4 * len(table.body)
        is_other = (
            column.mostly(_SENTENCE.search) or column.mentions("claim") or column.mentions("words")
        )
        return column.mentions("person") or (is_full and _mostly_differs(column) and not is_other)

    def merit(column: Column) -> tuple[bool, bool, bool, int]:
        is_full = 2 * len(column.filled) >= len(table.body)
        return is_full, _is_plain(column), not _is_numbers(column), _distinct(column)

    return sorted(filter(is_candidate, free), key=merit, reverse=True)


def id_columns(table: Table, free: Sequence[Column], warnings: list[Caution]) -> list[Column]:
    """The entrant's column, or a first and a last name's. With none, row numbers stand in."""
    likely = could_name(table, free)
    if pair := _first_and_last(likely):
        return pair
    plain = [column for column in likely if _is_plain(column)]
    if not likely or not (plain or _mostly_differs(likely[0])):
        return _stand_in(free, warnings)

    best = likely[0]
    # A signed-in form fills `Name` with one account's, and an anonymous one leaves it empty.
    rivals = [c for c in plain or likely if 4 * _distinct(c) > 3 * _distinct(best)]
    rivals = [c for c in rivals if c is best or _names(c) != _names(best)]
    if plain and len(rivals) > 1:
        choices = ", ".join(column.shown for column in free if column in rivals[:5])
        raise table.refusal(f"{choices} could each be the entrant; choose one with id_column")
    if not plain:
        best = min(rivals, key=_unlikeliness)
    # One name beside different ones may be several people's.
    rivals += [c for c in likely if c not in rivals and _tells_apart(c, best)]
    if others := [column for column in rivals if column is not best]:
        warnings.append(
            doubtful(
                f"We took {best.shown} for the entrant, but it could be {shown_all(others)}. Choose"
                f" with id_column, or join two, as in '{best.letter} + {others[0].letter}'."
            )
        )
    return [best]


def _first_and_last(likely: list[Column]) -> list[Column]:
    """A last name and the name beside it, or two such as `Vorname` and `Nachname`."""
    for last in likely:
        for first in sorted(likely, key=lambda column: column.place):
            pairs = zip(first.values, last.values, strict=True)
            is_whole = all(name.endswith(f" {part}") for name, part in pairs if part)
            if abs(first.place - last.place) != 1 or is_whole or _is_last_name(first):
                continue
            titles = [column.header for column in (first, last)]
            is_foreign = all(map(_NAME_PART.fullmatch, titles)) and first.place < last.place
            if is_foreign and not (_is_plain(first) and _is_plain(last)):
                return [first, last]
            if _is_last_name(last) and not _is_of_something(first):
                return [first, last]
    return []


def _unlikeliness(column: Column) -> tuple[bool, bool, bool, int]:
    is_code = column.mostly(_CODE.search)
    return (
        is_code,
        not column.mentions("person") or _is_of_something(column),
        _is_of_something(column),
        column.place,
    )


def _tells_apart(other: Column, chosen: Column) -> bool:
    if not (_mostly_differs(other) and len(other.filled) >= len(chosen.filled)):
        return False
    both = set(zip(_names(chosen), _names(other), strict=True))
    is_beside = abs(other.place - chosen.place) == 1 and not other.mostly(_CODE.search)
    return len(both) > len(set(_names(chosen))) and (is_beside or not _mostly_differs(chosen))


def _stand_in(free: Sequence[Column], warnings: list[Caution]) -> list[Column]:
    filled = [column for column in free if column.filled]
    if numbered := [column for column in filled if column.header.lower() == "id"]:
        return numbered[:1]
    candidates = [c for c in filled if not (c.label or c.mentions("claim") or _is_times(c))]
    candidates.sort(key=_distinct, reverse=True)
    way_out = f"To use {shown_all(candidates)}, give id_column." if candidates else "Add one."
    detail = f"No column seems to name the entrants, so row numbers stand in. {way_out}"
    warnings.append(Caution("no_id_column", detail))
    return []


def claimed_column(
    table: Table, free: Sequence[Column], totals: Sequence[int], warnings: list[Caution]
) -> Column | None:
    """`totals` is the true total of each sampled row. Most claims are right, or near it."""

    def pairs(column: Column) -> list[tuple[tuple[int, ...], int]]:
        rows = zip(map(claims, column.values), totals, strict=True)
        return [(numbers, total) for numbers, total in rows if numbers]

    def right(column: Column) -> int:
        return sum(total > 0 and total in numbers for numbers, total in pairs(column))

    def is_marks(column: Column) -> bool:
        """A quiz adds a total of its own marks, which are nowhere near."""
        found = pairs(column)
        return bool(found) and all(4 * max(numbers) < total for numbers, total in found if total)

    free = [
        column for column in free if not (column.label or _is_times(column) or _is_plain(column))
    ]
    headed = [column for column in free if column.mentions("claim")]
    filled = [column for column in headed if pairs(column)]
    likely = [
        column
        for column in filled
        if right(column) or (column.says("claim") and not (any(totals) and is_marks(column)))
    ]
    likely = likely or [c for c in free if 2 * right(c) >= len(c.filled) > 0]
    if len(likely) > 1:
        likely = [column for column in likely if right(column) == max(map(right, likely))]
    if len(likely) > 1 and not right(likely[0]):
        raise table.refusal(
            f"{shown_all(likely)} could each be the claimed total; choose one with claimed_column"
        )
    if likely:
        return max(likely, key=lambda column: "your" in headers.terms(column.header))
    if marks := [c for c in filled if any(max(numbers) for numbers, _ in pairs(c))]:
        detail = f"{shown_all(marks)} was not read as the claim, since no total agrees with it."
        warnings.append(doubtful(f"{detail} To use it, give claimed_column."))
    # A claim that few people make can be missing from the sample.
    return next((column for column in headed if not column.filled and column.says("claim")), None)


def time_columns(table: Table, free: Sequence[Column]) -> list[list[Column]]:
    """Each column of timestamps, with its time of day where that has a column of its own."""
    found: list[list[Column]] = []
    for column in free:
        # Times that we cannot read still make the order of the rows doubtful.
        is_times = column.mostly(timestamps.looks_like_one) or (
            column.says("time") and column.filled
        )
        if is_times and not any(column in each for each in found):
            beside = table.columns[column.place + 1 : column.place + 2]
            found.append([column, *(c for c in beside if c.mostly(timestamps.is_clock))])
    return found


def _is_plain(column: Column) -> bool:
    either = {"name", "or", "email"} <= headers.terms(column.header)
    return column.says("person") or column.says("last_name") or either


def _is_of_something(column: Column) -> bool:
    """`School name` or `Name of club`, which is the entrant's only for want of another."""
    own = headers.terms(column.header)
    is_theirs = _is_plain(column) or own & {"first", "given", "preferred", "display"}
    return "name" in own and len(own) <= 3 and not is_theirs


def _is_last_name(column: Column) -> bool:
    own = headers.terms(column.header)
    is_whole = "first" in own or {"name", "surname"} <= own
    is_named = column.says("last_name") or "surname" in own or {"last", "name"} <= own
    return is_named and not is_whole


def _is_numbers(column: Column) -> bool:
    return column.mostly(lambda cell: not any(map(str.isalpha, cell)))


def _is_times(column: Column) -> bool:
    return column.mostly(timestamps.looks_like_one)


def _names(column: Column) -> list[str]:
    return list(map(entrant, column.values))


def _distinct(column: Column) -> int:
    return len(set(map(entrant, column.filled)))


def _mostly_differs(column: Column) -> bool:
    return 2 * _distinct(column) >= len(column.filled)
