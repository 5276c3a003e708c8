"""The columns beside the words: who the author may be, the claim, the time, and what tells
namesakes apart."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import HEADERS
from wordlane.reading.messages import names, times
from wordlane.reading.messages.columns import Column, is_plain, terms
from wordlane.reading.messages.layout import Author, Layout
from wordlane.reading.messages.table import Table
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.reading.words.games import GameReader
from wordlane.reading.words.notation import claims_in_cell, without_markup
from wordlane.support.errors import InputError


class Roles(NamedTuple):
    claimed: Column | None = None
    # A date, with its time of day where that has a column of its own.
    time: Sequence[Column] = ()
    identity: Sequence[Column] = ()
    kept: Sequence[Column] = ()


def authors(table: Table, evidence: Evidence, taken: Sequence[Column]) -> list[Author]:
    """The likeliest few, by their headers and cells alone."""
    free = [c for c in table.columns if c not in taken and _may_name(c)]
    free = [column for column in free if not column.mostly(evidence.copies)]
    singles = [author for author in map(_author, free) if _likeness(author) > weights.NO_NAME]
    singles.sort(key=_promise, reverse=True)
    parts = [c for c in free if c.hints & {"person", "first", "last"}][: weights.MOST_PIECES]
    pairs = [(first, last) for first in parts for last in parts if _are_first_and_last(first, last)]
    pairs.sort(key=lambda pair: abs(pair[0].place - pair[1].place))
    in_tab = weights.NAME_IN_LOWER_CASE if table.owner else 0
    return [
        *(Author("columns", p, weights.AUTHOR_IN_TWO, weights.NAME_OF_SIGNS) for p in pairs[:1]),
        *singles[: weights.CANDIDATES],
        Author("above", (), weights.AUTHOR_ABOVE, in_tab),
        Author("tab", (), weights.AUTHOR_IN_TAB, in_tab),
        Author("nowhere"),
    ]


def _likeness(author: Author) -> float:
    return max(author.least_likeness, author.columns[0].share(names.likeness))


def _promise(author: Author) -> float:
    different = len(set(author.columns[0].filled))
    return author.weight * _likeness(author) * math.pow(different, weights.NAME_VARIETY)


def _may_name(column: Column) -> bool:
    if not column.filled or column.frame is not None or column.mostly(times.is_time):
        return False
    if column.mostly(names.ADDRESS.fullmatch):
        return terms(column.header) == {"name"}  # otherwise they are not published unasked
    is_else = column.hints & {"claim", "aside", "time", "message"}
    return not is_else or ("person" in column.hints and not is_plain(column.header))


def _author(column: Column) -> Author:
    hints, own = column.hints, terms(column.header)
    vouched = weights.NAME_OF_SIGNS if is_plain(column.header) else weights.NAME_OR_SENTENCE
    if own == {"id"}:
        return Author("columns", [column], weights.AUTHOR_OF_OTHER, weights.NAME_OR_SENTENCE)
    if _are_ids(column.filled):
        return Author("columns", [column], weights.AUTHOR_OF_OTHER, vouched)
    if hints & {"other", "group"} and not (hints & {"shown", "first"} or {"name", "and"} <= own):
        return Author("columns", [column], weights.AUTHOR_OF_OTHER)
    if "shown" in hints:
        return Author("columns", [column], weights.AUTHOR_TO_SHOW, vouched)
    if hints & {"person", "first", "last"}:
        return Author("columns", [column], weights.AUTHOR_HEADED, vouched)
    return Author("columns", [column], weights.AUTHOR_UNHEADED)


def _are_ids(cells: list[str]) -> bool:
    """As a platform gives them out: all of one length, with digits among the letters."""
    are_mixed = all(" " not in cell and re.search(r"\d\D", cell) for cell in cells)
    return are_mixed and len(cells) >= weights.FEW_ENTRIES and len(set(map(len, cells))) == 1


def _are_first_and_last(first: Column, last: Column) -> bool:
    """`First name` and `Name` are, and so are `Name` and `Surname`."""
    if "last" in first.hints or "first" in last.hints or "other" in first.hints | last.hints:
        return False
    if "first" in first.hints:
        is_pair = "last" in last.hints or terms(last.header) == {"name"}
    else:
        is_last = terms(last.header) & (HEADERS["last"] - HEADERS["person"])
        is_pair = bool(is_last) and "name" in terms(first.header) and "group" not in first.hints
    cells = [(a, b) for a, b in zip(first.cells, last.cells, strict=True) if a and b]
    return is_pair and not all(a.endswith(f" {b}") or b.startswith(f"{a} ") for a, b in cells)


def roles_of(layout: Layout, games: GameReader, asked: Overrides) -> Roles:
    table, author = layout.table, layout.author.columns
    used = {*layout.columns, *author, layout.numbers}
    free = [column for column in table.columns if column not in used and column.frame is None]
    stamps = list(filter(_is_time, free))
    free = [column for column in free if column not in stamps]
    claimed = table.joined(asked.claimed_column, "claimed_column") or _claimed(layout, games, free)
    dated = [column for column in stamps if column.mostly(times.has_date)]
    time = sorted(dated or stamps, key=lambda column: len(set(column.filled)))[-1:]
    time += [c for c in stamps if c not in dated and abs(c.place - time[0].place) == 1]
    identity = [column for column in free if column.mostly(names.ADDRESS.fullmatch)]
    # Two people seldom share a full name, and one person's other answers may change.
    if len(author) == 1 and not author[0].mostly(lambda cell: " " in cell):
        identity[:0] = [c for c in free if c.hints & {"group", "last"} and "claim" not in c.hints]
    kept = table.named(asked.keep_columns, "keep_columns")
    return Roles(next(iter(claimed), None), time, identity, kept)


def _is_time(column: Column) -> bool:
    """Times that we cannot read still make the order of the rows doubtful."""
    is_headed = "time" in column.hints and is_plain(column.header) and bool(column.filled)
    return is_headed or column.mostly(times.is_time)


def _claimed(layout: Layout, games: GameReader, free: list[Column]) -> list[Column]:
    """Most claims are right, or near it. A quiz's own marks are nowhere near."""
    free = [c for c in free if "claim" in c.hints or c.mostly(claims_in_cell)]
    totals = []
    for each in layout.messages(layout.table.sample if free else ()):
        if each.is_heading:
            continue
        with suppress(InputError):
            text = without_markup(each.text)
            cells = games.cells(each.boxes) if each.boxes else games.read(text).cells
            totals.append((each.cells, layout.evidence.puzzle.total([c.words for c in cells])))
    merits = {}
    for column in free:
        pairs = [(claims_in_cell(row[column.place]), total) for row, total in totals]
        pairs = [(numbers, total) for numbers, total in pairs if numbers]
        right = sum(total > 0 and total in numbers for numbers, total in pairs)
        marks = [max(numbers) < weights.QUIZ_MARKS * total for numbers, total in pairs if total]
        is_headed = column.hints == {"claim"} and is_plain(column.header)
        enough = 1 if "claim" in column.hints else max(1, weights.MOSTLY * len(pairs))
        if right >= enough or (is_headed and not (marks and all(marks))):
            merits[column] = right, bool(pairs), "your" in terms(column.header)
    return sorted(merits, key=merits.__getitem__, reverse=True)[:1]
