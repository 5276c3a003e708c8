"""Finds the columns beside the words: the author, the claim, the time, the address and class."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import HEADERS
from wordlane.reading.limits import MAX_CANDIDATES, MAX_PIECES
from wordlane.reading.messages import names, times
from wordlane.reading.messages.columns import Column, is_plain, terms
from wordlane.reading.messages.layout import Author, Layout
from wordlane.reading.messages.table import Table
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.notation import claims_in_cell, without_markup
from wordlane.reading.words.numbering import NAMED_FRAME
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError


class Roles(NamedTuple):
    claimed: Column | None = None
    # A date, with its time of day where that has a column of its own.
    time: Sequence[Column] = ()
    address: Sequence[Column] = ()
    group: Sequence[Column] = ()
    subject: Sequence[Column] = ()
    kept: Sequence[Column] = ()


def likely_authors(table: Table, strategy: Strategy, taken: Sequence[Column]) -> list[Author]:
    """Shortlist the places where the names may be, by the headers and cells alone."""
    free = [c for c in table.columns if c not in taken and _may_name(c)]
    free = [column for column in free if not column.mostly(strategy.count_listed)]
    free = [c for c in free if not c.mostly(NAMED_FRAME.fullmatch)]
    singles = [author for author in map(_author, free) if _likeness(author) > weights.NO_NAME]
    singles.sort(key=_priority, reverse=True)
    parts = [c for c in free if c.hints & {"person", "first", "last"}][:MAX_PIECES]
    pairs = [(first, last) for first in parts for last in parts if _are_first_and_last(first, last)]
    pairs.sort(key=lambda pair: abs(pair[0].index - pair[1].index))
    pairs += [(a, b) for a, b in combinations(parts, 2) if _is_replaced(a, b)]
    in_tab = weights.NAME if table.sheet.sender else weights.NAME_IN_LOWER_CASE * bool(table.owner)
    return [
        *(
            Author("columns", p, weights.AUTHOR_IN_TWO, weights.NAME_OF_SIGNS, True)
            for p in pairs[:1]
        ),
        *singles[:MAX_CANDIDATES],
        Author("above", (), weights.AUTHOR_ABOVE, in_tab),
        Author("tab", (), weights.AUTHOR_IN_TAB, in_tab),
        Author("nowhere"),
    ]


def _likeness(author: Author) -> float:
    return max(author.min_likeness, author.columns[0].share(names.likeness))


def _priority(author: Author) -> float:
    different = len(set(author.columns[0].filled))
    return author.weight * _likeness(author) * math.pow(different, weights.NAME_VARIETY)


def _may_name(column: Column) -> bool:
    if not column.filled or column.frame is not None or column.mostly(times.is_time):
        return False
    if column.mostly(names.ADDRESS.fullmatch):
        return terms(column.header) == {"name"}  # other addresses are only used if asked for
    is_else = column.hints & {"claim", "aside", "time", "message"}
    return not is_else or ("person" in column.hints and not is_plain(column.header))


def _author(column: Column) -> Author:
    hints, header_terms = column.hints, terms(column.header)
    min_likeness = weights.NAME_OF_SIGNS if is_plain(column.header) else weights.NAME_OR_SENTENCE
    if header_terms == {"id"}:
        return Author("columns", [column], weights.AUTHOR_OF_OTHER, weights.NAME_OR_SENTENCE)
    if _are_ids(column.filled):
        return Author("columns", [column], weights.AUTHOR_OF_OTHER, min_likeness)
    if hints & {"other", "group"} and not (
        hints & {"shown", "first"} or {"name", "and"} <= header_terms
    ):
        return Author("columns", [column], weights.AUTHOR_OF_OTHER)
    if "shown" in hints:
        return Author("columns", [column], weights.AUTHOR_TO_SHOW, min_likeness, is_headed=True)
    if hints & {"person", "first", "last"}:
        return Author("columns", [column], 1, min_likeness, is_headed=True)
    return Author("columns", [column], weights.AUTHOR_UNHEADED)


def _are_ids(cells: list[str]) -> bool:
    """Recognise a platform's ids, which have one length and digits among their letters."""
    are_mixed = all(" " not in cell and re.search(r"\d\D", cell) for cell in cells)
    return are_mixed and len(cells) >= weights.FEW_ENTRIES and len(set(map(len, cells))) == 1


def _is_replaced(old: Column, new: Column) -> bool:
    """Recognise a form's question that was replaced: no row has an answer to both."""
    return not any(a and b for a, b in zip(old.cells, new.cells, strict=True))


def _are_first_and_last(first: Column, last: Column) -> bool:
    """Recognise pairs such as `First name` and `Name`, or `Name` and `Surname`."""
    if "last" in first.hints or "first" in last.hints or "other" in first.hints | last.hints:
        return False
    if "first" in first.hints:
        is_pair = "last" in last.hints or terms(last.header) == {"name"}
    else:
        is_last = terms(last.header) & (HEADERS["last"] - HEADERS["person"])
        is_pair = bool(is_last) and "name" in terms(first.header) and "group" not in first.hints
    cells = [(a, b) for a, b in zip(first.cells, last.cells, strict=True) if a and b]
    return is_pair and not all(a.endswith(f" {b}") or b.startswith(f"{a} ") for a, b in cells)


def find_roles(layout: Layout, overrides: Overrides) -> Roles:
    table, author = layout.table, layout.author.columns
    used = {*layout.columns, *author, layout.numbers}
    free = [column for column in table.columns if column not in used and column.frame is None]
    stamps = list(filter(_is_time, free))
    free = [column for column in free if column not in stamps]
    claimed = table.joined(overrides.claimed_column, "claimed_column") or _claimed(layout, free)
    dated = [column for column in stamps if column.mostly(times.has_date)]
    time = sorted(dated or stamps, key=lambda column: len(set(column.filled)))[-1:]
    time += [c for c in stamps if c not in dated + time and abs(c.index - time[0].index) == 1]
    address = [column for column in free if column.mostly(names.ADDRESS.fullmatch)][:1]
    group = [c for c in free if c.hints & {"group", "last"} and "claim" not in c.hints]
    # Two people seldom share a full name, and one person may give their class in two ways.
    if len(author) != 1 or author[0].mostly(lambda cell: " " in cell):
        group = []
    kept = table.named(overrides.keep_columns, "keep_columns")
    subject = [column for column in free if "subject" in column.hints][:1]
    return Roles(next(iter(claimed), None), time, address, group, subject, kept)


def _is_time(column: Column) -> bool:
    """Accept times that cannot be parsed too, since they make the rows' order uncertain."""
    is_headed = "time" in column.hints and is_plain(column.header) and bool(column.filled)
    return is_headed or column.mostly(times.is_time)


def _claimed(layout: Layout, free: list[Column]) -> list[Column]:
    """Find the column whose numbers most often equal the totals."""
    free = [c for c in free if "claim" in c.hints or c.mostly(claims_in_cell)]
    strategy, totals = layout.strategy, []
    for each in layout.records(layout.table.sample if free else ()):
        if each.is_heading:
            continue
        with suppress(InputError):
            cells = (
                strategy.read_cells(each.frames)
                if each.frames
                else strategy.read_text(without_markup(each.text)).cells
            )
            if cells:
                totals.append((each.cells, strategy.puzzle.total([c.words for c in cells])))
    merits = {}
    for column in free:
        pairs = [(claims_in_cell(row[column.index]), total) for row, total in totals]
        pairs = [(numbers, total) for numbers, total in pairs if numbers]
        right = sum(total > 0 and total in numbers for numbers, total in pairs)
        marks = [max(numbers) < weights.QUIZ_MARKS * total for numbers, total in pairs if total]
        is_headed = column.hints == {"claim"} and is_plain(column.header)
        enough = 1 if "claim" in column.hints else max(1, weights.MAJORITY * len(pairs))
        if right >= enough or (is_headed and not (marks and all(marks))):
            merits[column] = right, bool(pairs), "your" in terms(column.header)
    return sorted(merits, key=merits.__getitem__, reverse=True)[:1]
