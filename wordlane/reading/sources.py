"""Turns one file's sheets into messages: which sheets are read, and in which layout."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordlane.competition.entrants import entrant_key
from wordlane.competition.results import Columns, HowRead, ResultWarning, warning
from wordlane.reading import trace, weights
from wordlane.reading.entries.classifying import classify
from wordlane.reading.entries.naming import redact
from wordlane.reading.files.grid import Sheet
from wordlane.reading.limits import MAX_WRITTEN
from wordlane.reading.messages import warnings
from wordlane.reading.messages.choosing import Chooser, Reading
from wordlane.reading.messages.columns import Column
from wordlane.reading.messages.layout import Layout, Record
from wordlane.reading.messages.message import Location, Message
from wordlane.reading.messages.names import ADDRESS
from wordlane.reading.messages.roles import Roles, find_roles
from wordlane.reading.overrides import Overrides
from wordlane.reading.tidy import TidyTable
from wordlane.reading.words.notation import claims_in_cell
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError, format_list, quoted


class Source(NamedTuple):
    """One file, ready to give its messages."""

    # Each sheet that is read. The messages' locations are rows in that sheet alone.
    sheets: Sequence[tuple[Sheet, Iterator[Message]]]
    how_read: HowRead
    refusal: InputError  # to raise if it turns out to have no entries
    audited: Sequence[Sheet] = ()
    warnings: Sequence[ResultWarning] = ()
    # These are not shown if the puzzle is wrong, since then no column fits its rack.
    frame_warnings: Sequence[ResultWarning] = ()


def parse_sheets(sheets: Sequence[Sheet], strategy: Strategy, overrides: Overrides) -> Source:
    """Choose how to read a file, or raise InputError if it cannot be read in any way."""
    mask = strategy.puzzle.vocabulary.mask_raw_text
    names = [mask(sheet.name) for sheet in sheets if sheet.name]
    if tidy := TidyTable.find_all(sheets, strategy.puzzle):
        first = tidy[0]
        how_read = HowRead(first.columns, first.sheet.name, names, [*map(mask, first.headers)], [])
        refusal = InputError("the tidy sheet has no entries; it needs a row for each")
        return Source(
            [(x.sheet, x.messages(overrides.keep_columns)) for x in tidy], how_read, refusal
        )

    chooser = Chooser(sheets, strategy, overrides)
    readings, found = _sheets_to_read(chooser.readings())
    if not readings:
        raise chooser.refusal()
    for reading in readings:
        trace.debug("Chosen for %s:\n%s", reading.layout.table.sheet.name or "the file", reading)
    layouts = [reading.layout for reading in readings]
    roles = [
        find_roles(layout, overrides if not layout.table.sheet.sender else Overrides())
        for layout in layouts
    ]
    layout, claimed, sheet = layouts[0], roles[0].claimed, layouts[0].table.sheet.name
    shown = [c for c in layout.columns if not c.continues or c.frame is not None]
    columns = Columns(
        id=warnings.titles(layout.author.columns) or None,
        claimed=claimed.title if claimed else None,
        words=[column.title for column in shown or layout.columns],
    )
    return Source(
        [
            (each.table.sheet, _messages(each, own))
            for each, own in zip(layouts, roles, strict=True)
        ],
        HowRead(columns, sheet and mask(sheet), names, layout.table.titles(), skipped=[]),
        chooser.refusal(),
        # An attachment is audited even if it is not read, so that it cannot vanish.
        [x for x in sheets if x.row or any(x is each.table.sheet for each in layouts)],
        [
            *_about_sheets(sheets, layouts, strategy),
            *found,
            *warnings.about_names(readings[0], roles[0]),
        ],
        [] if overrides.words else list(warnings.about_frames(layout)),
    )


def _about_sheets(
    sheets: Sequence[Sheet], read: Sequence[Layout], strategy: Strategy
) -> Iterator[ResultWarning]:
    """Pass on what was left out of the sheets that are read, and any file that was not opened."""
    found = [each for layout in read for each in layout.table.sheet.warnings]
    found += [each for sheet in sheets for each in sheet.warnings if each.code == "unread_file"]
    for each in {each.detail: each for each in found}.values():
        each.detail = redact(each.detail, strategy.puzzle.vocabulary)
        yield each


def _messages(layout: Layout, roles: Roles) -> Iterator[Message]:
    for record in layout.records(layout.table.grid.rows()):
        layout.strategy.budget.check()
        if record.row:  # row 0 holds the headers of a generated table
            yield _message(record, layout, roles)


def _message(record: Record, layout: Layout, roles: Roles) -> Message:
    def under(columns: Sequence[Column]) -> str:
        return (
            " ".join([record.cells[column.index].strip() for column in columns]) if columns else ""
        )

    location, sheet = Location(0, record.row), layout.table.sheet
    written = (record.text or " | ".join(filter(None, record.cells)))[:MAX_WRITTEN]
    if record.is_heading:
        return Message(location, "", origin="heading", written=written)
    author, address = record.author, under(roles.address)
    if layout.table.is_generated and not author:
        author = address  # a mail with no display name
    error = layout.table.grid.split_row_error(len(record.cells)) if record.is_split else None
    return Message(
        location,
        str(record.row) if layout.author.where == "nowhere" and not author else author,
        record.text,
        record.frames,
        "comment" if layout.is_thread else "row",
        written,
        subject=under(roles.subject),
        time=sheet.sent or under(roles.time),
        claims=claims_in_cell(record.cells[roles.claimed.index]) if roles.claimed else (),
        address=address or (author if "@" in author and ADDRESS.fullmatch(author) else ""),
        group=under(roles.group),
        kept={column.title: under([column]) for column in roles.kept} or None,
        error=str(error) if error else None,
    )


class _Preview(NamedTuple):
    """What the sample of one sheet holds."""

    reading: Reading
    any_fit: bool  # some of its plays are for these tiles
    most_fit: bool
    plays: set[tuple[str, str]]  # each one's entrant and words


def _preview(reading: Reading) -> _Preview:
    layout = reading.layout
    records = islice(layout.records(layout.table.sample), len(layout.table.sample))
    found = (classify(_message(each, layout, Roles()), layout.strategy) for each in records)
    plays = [each for each in found if each.kind == "play"]
    verdicts = [each.fits for each in plays]
    # An entrant's own tab may have too few words to show which puzzle it is for.
    any_fit = True in verdicts or (verdicts == [None] and not layout.is_text)
    most_fit = any_fit and verdicts.count(True) >= verdicts.count(False)
    is_named = layout.author.where != "nowhere"
    keys = {(entrant_key(each.name) * is_named, str(each.groups)) for each in plays}
    return _Preview(reading, any_fit, most_fit, keys)


def _sheets_to_read(readings: list[Reading]) -> tuple[list[Reading], list[ResultWarning]]:
    """Choose the best sheet, and any other that has further entrants' games for these tiles."""
    if len(readings) <= 1:
        return readings, []
    previews = list(map(_preview, readings))
    best, *others = sorted(previews, key=lambda p: (p.any_fit, p.reading.score), reverse=True)
    chosen, seen, nameless = [best.reading], set(best.plays), []
    for reading, _, most_fit, plays in others:
        # Mail is read even if all its entries are attachments, since it may correct them.
        is_mail = reading.layout.table.is_generated and best.reading.layout.table.sheet.sender
        if not (is_mail or (most_fit and len(plays - seen) > weights.MAJORITY * len(plays))):
            continue
        if reading.layout.author.where == "nowhere":
            mask = reading.layout.strategy.puzzle.vocabulary.mask_raw_text
            nameless.append(mask(reading.layout.table.sheet.name or ""))
        else:
            chosen.append(reading)
            seen |= plays
    chosen.sort(key=readings.index)
    if not any(nameless):
        return chosen, []
    detail = (
        f"Sheet {format_list(list(map(quoted, nameless)))} may hold entries too. Read it instead?"
    )
    return chosen, [warning("other_sheets", detail, remedy={"sheet": nameless[0]})]
