"""One file of a competition: which of its sheets are read, and how."""

from typing import NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.competition.results import Columns, HowRead, ResultWarning
from wordlane.reading import weights
from wordlane.reading.entries import doubts
from wordlane.reading.entries.gathering import Gathering
from wordlane.reading.entries.plays import Play, PlayReader
from wordlane.reading.files.grid import Sheet
from wordlane.reading.messages.choosing import Chooser, Reading
from wordlane.reading.messages.roles import Roles, roles_of
from wordlane.reading.overrides import Overrides
from wordlane.reading.tidy import TidyTable
from wordlane.reading.words.games import GameReader
from wordlane.support.errors import InputError, listed, quoted


class GuessedSource:
    """A file as a setter has it. Raises InputError if it can be read in no way."""

    def __init__(self, sheets: list[Sheet], games: GameReader, overrides: Overrides) -> None:
        self._sheets, self._overrides = sheets, overrides
        self._chooser = Chooser(sheets, games.evidence, overrides)
        self._readings, self._warnings = _sheets_to_read(self._chooser.readings(), games)
        if not self._readings:
            raise self.refusal()
        self._readers = [
            PlayReader(each.layout, games, roles_of(each.layout, games, overrides))
            for each in self._readings
        ]

    def refusal(self) -> InputError:
        """Why it gave no entries."""
        return self._chooser.refusal()

    def add_to(self, gathering: Gathering) -> None:
        for reader in self._readers:
            gathering.add(reader.layout.messages(reader.layout.table.grid.rows()), reader)

    def warnings(self, is_puzzle_wrong: bool) -> list[ResultWarning]:
        """Of the layout that was chosen."""
        reading, roles = self._readings[0], self._readers[0].roles
        found = [*self._warnings, *doubts.of_authors(reading, roles)]
        if not (is_puzzle_wrong or self._overrides.words):
            found += doubts.of_columns(reading.layout)
        return found

    def how_read(self, any_claim: bool) -> HowRead:
        layout, claimed = self._readers[0].layout, self._readers[0].roles.claimed
        is_claimed = any_claim or self._overrides.claimed_column
        shown = [c for c in layout.columns if not c.continues or c.frame is not None]
        columns = Columns(
            id=doubts.titles(layout.author.columns) or None,
            claimed=claimed.title if claimed and is_claimed else None,
            words=[column.title for column in shown or layout.columns],
        )
        names = [sheet.name for sheet in self._sheets if sheet.name]
        return HowRead(columns, layout.table.sheet, names, layout.table.titles(), skipped=[])


class TidySource:
    """A tidy sheet, whose layout needs no guess."""

    def __init__(self, tables: list[TidyTable], overrides: Overrides) -> None:
        self._tables = tables
        self._plays = [table.plays(overrides.keep_columns) for table in tables]

    def refusal(self) -> InputError:
        return InputError("the tidy sheet has no entries; it needs a row for each")

    def add_to(self, gathering: Gathering) -> None:
        for plays in self._plays:
            gathering.add_exact(plays)

    def warnings(self, is_puzzle_wrong: bool) -> list[ResultWarning]:
        return []

    def how_read(self, any_claim: bool) -> HowRead:
        table, names = self._tables[0], [each.sheet for each in self._tables if each.sheet]
        return HowRead(table.columns, table.sheet, names, table.headers, skipped=[])


Source = GuessedSource | TidySource


def source_of(sheets: list[Sheet], games: GameReader, overrides: Overrides) -> Source:
    if tables := TidyTable.among(sheets, games.evidence.puzzle):
        return TidySource(tables, overrides)
    return GuessedSource(sheets, games, overrides)


class _Preview(NamedTuple):
    """What the sample of one sheet holds."""

    reading: Reading
    any_fit: bool  # of its plays, for these tiles
    most_fit: bool
    plays: set[tuple[str, str]]  # each one's entrant and words


def _preview(reading: Reading, games: GameReader) -> _Preview:
    layout = reading.layout
    read = map(PlayReader(layout, games, Roles()).read, layout.messages(layout.table.sample))
    plays = [play for play in read if isinstance(play, Play) and play.standing == "played"]
    verdicts = [play.fits for play in plays]
    # An entrant's own tab may have too few words to show which puzzle it is for.
    any_fit = True in verdicts or (verdicts == [None] and not layout.is_text)
    most_fit = any_fit and verdicts.count(True) >= verdicts.count(False)
    return _Preview(reading, any_fit, most_fit, {(entrant(p.author), str(p.groups)) for p in plays})


def _sheets_to_read(
    readings: list[Reading], games: GameReader
) -> tuple[list[Reading], list[ResultWarning]]:
    """The best, and any other that has further entrants' games for these tiles."""
    if len(readings) <= 1:
        return readings, []
    previews = [_preview(reading, games) for reading in readings]
    best, *others = sorted(previews, key=lambda p: (p.any_fit, p.reading.score), reverse=True)
    chosen, seen = [best.reading], set(best.plays)
    nameless = []
    for other in others:
        is_mostly_new = len(other.plays - seen) > weights.MOSTLY * len(other.plays)
        if not (other.most_fit and is_mostly_new):
            continue
        if other.reading.layout.author.where == "nowhere":
            nameless.append(other.reading.layout.table.sheet or "")
        else:
            chosen.append(other.reading)
            seen |= other.plays
    chosen.sort(key=readings.index)
    if not any(nameless):
        return chosen, []
    detail = f"Sheet {listed(list(map(quoted, nameless)))} may hold entries too. Read it instead?"
    return chosen, [doubts.caution("other_sheets", detail, sheet=nameless[0])]
