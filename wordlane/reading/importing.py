"""A competition's files from end to end: sources, entries, the leaderboard and its warnings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordlane.competition.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.competition.leaderboard import Ranking, leaderboard
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import HowRead, Leaderboard, ResultWarning
from wordlane.competition.roster import Roster
from wordlane.reading import weights
from wordlane.reading.entries import doubts
from wordlane.reading.entries.gathering import Gathering
from wordlane.reading.entries.plays import Play
from wordlane.reading.files.grid import Sheet
from wordlane.reading.files.opening import NamedFile, Opener
from wordlane.reading.overrides import Overrides
from wordlane.reading.rows import file_of, own_number
from wordlane.reading.sources import Source, source_of
from wordlane.reading.tidy import TidyRow, tidy_sheet
from wordlane.reading.words.evidence import Evidence
from wordlane.reading.words.games import GameReader
from wordlane.support.errors import InputError, quoted
from wordlane.support.messages import message

# How much of its text an entry shows; and in a tidy sheet of over a thousand entries.
_LONGEST_SOURCE, _LONGEST_AMONG_MANY = 1_000, 100


def score_files(
    files: Sequence[NamedFile],
    puzzle: Puzzle,
    overrides: Overrides,
    ranking: Ranking,
    wants_tidy_sheet: bool,
) -> tuple[Leaderboard, HowRead]:
    games = GameReader(Evidence(puzzle))
    gathering = Gathering(games.evidence, ranking)
    reading = _Files(files, games, overrides, gathering)
    if not (plays := gathering.entries()):
        if any(each.reason == "excluded" for each in gathering.skipped):
            raise InputError("every entrant is left out; exclude fewer")
        raise reading.sources[0][1].refusal()
    if not any(play.author or not play.is_from_thread for play in plays):
        raise InputError("the text has entries but no names; put a name on the line above each")

    warnings = reading.warnings(plays)
    warnings += doubts.of_entrants(gathering, puzzle, ranking.duplicates)
    unreadable = [play for reader in gathering.readers for play in reader.unreadable]
    warnings += (each for play in unreadable for each in doubts.of_play(play, puzzle))
    for play in plays:
        doubts.settle_by_claim(play, puzzle)
        play.doubts = [*doubts.of_name(play), *play.doubts] or ()
    doubted = {place: play for place, play in enumerate(plays) if play.doubts}
    tidy_rows = _tidy_rows(plays, gathering, puzzle) if wants_tidy_sheet else []

    # The gathering has applied the roster, so that each play has a result.
    board = leaderboard(
        puzzle, _entries(plays, gathering, puzzle), replace(ranking, roster=Roster())
    )
    ranked = [play for place, play in doubted.items() if board.results[place].rank]
    warnings = [
        *_of_puzzle(board, gathering, puzzle),
        *warnings,
        *_of_words(ranked, gathering, puzzle),
    ]
    how_read = reading.sources[0][1].how_read(any(r.claimed is not None for r in board.results))
    how_read.skipped = gathering.skipped
    if wants_tidy_sheet:
        how_read.tidy_sheet = tidy_sheet(puzzle, tidy_rows, board.results, warnings)
    board.warnings = doubts.published(warnings)
    return board, how_read


class _Files:
    """Reads each file into the gathering. Of several, one that cannot be read is a warning."""

    def __init__(
        self,
        files: Sequence[NamedFile],
        games: GameReader,
        overrides: Overrides,
        gathering: Gathering,
    ) -> None:
        self._games, self._overrides, self._gathering = games, overrides, gathering
        self._are_several = len(files) > 1
        self._opener = Opener()
        # Each has its file's name, where there are several.
        self.sources: list[tuple[str | None, Source]] = []
        self._legacy: set[str | None] = set()
        self._unread: list[tuple[str, InputError]] = []
        # The refusals of files that were then read without the overrides.
        self._excused: list[InputError] = []
        for file in files:
            self._read(file)
        if not self.sources:
            raise _in_file(*self._unread[0])
        if len(self._excused) == len(self.sources):
            raise self._excused[0]

    def warnings(self, plays: list[Play]) -> list[ResultWarning]:
        found = [
            doubts.caution("unread_file", f"{quoted(name)} was left out: {error}.")
            for name, error in self._unread
        ]
        for name, source in self.sources:
            for warning in source.warnings(self._gathering.is_puzzle_wrong):
                warning.detail = f"In {quoted(name)}: {warning.detail}" if name else warning.detail
                found.append(warning)
        return [*found, *doubts.of_encoding([p for p in plays if file_of(p.row) in self._legacy])]

    def _read(self, file: NamedFile) -> None:
        name = file.name if self._are_several else None
        try:
            sheets = self._opener.sheets_in(file, self._overrides.encoding, self._overrides.sheet)
            source = self._source(sheets)
        except InputError as error:
            if not self._are_several:
                raise
            self._unread.append((file.name, error))
            return
        self._gathering.file = name
        try:
            source.add_to(self._gathering)
        except InputError as error:
            # Some of its rows are in, and to rank only those would mislead.
            raise (_in_file(name, error) if name else error) from None
        self.sources.append((name, source))
        if any(sheet.is_legacy for sheet in sheets):
            self._legacy.add(name)

    def _source(self, sheets: list[Sheet]) -> Source:
        try:
            return source_of(sheets, self._games, self._overrides)
        except InputError as error:
            if not (self._are_several and self._overrides.name_columns):
                raise
            # A form's columns are not those of the late message beside it.
            source = source_of(sheets, self._games, Overrides())
            self._excused.append(error)
            return source


def _in_file(name: str, error: InputError) -> InputError:
    """The same kind of error, with the file's name."""
    error.args = (message(f"{quoted(name)}: ", error.message),)
    return error


def _of_puzzle(board: Leaderboard, gathering: Gathering, puzzle: Puzzle) -> list[ResultWarning]:
    # The reader knows more of who is one entrant than the leaderboard does.
    exact = [warning for warning in board.warnings if warning.code != "repeated_entrants"]
    codes = {warning.code for warning in exact}
    return exact + [each for each in doubts.of_puzzle(gathering, puzzle) if each.code not in codes]


def _of_words(ranked: list[Play], gathering: Gathering, puzzle: Puzzle) -> Iterator[ResultWarning]:
    if gathering.is_puzzle_wrong:
        return  # all the words are in doubt
    habits = {habit for reader in gathering.readers for habit in reader.habits}
    for play in [*ranked, *gathering.uncredited][: weights.SAMPLE_PLAYS]:
        yield from doubts.of_play(play, puzzle, habits)


def _entries(plays: list[Play], gathering: Gathering, puzzle: Puzzle) -> Iterator[Entry]:
    """Empties `plays` as it goes, so that a large file is not in memory twice."""
    turns = {play.row: turn for own, _ in gathering.repeated for turn, play in enumerate(own)}
    are_few = len(plays) <= MAX_DETAILED_ENTRIES
    # A file among several may lack a column that is kept from another.
    blanks = dict.fromkeys(next((play.kept for play in plays if play.kept), ()), "")
    plays.reverse()
    while plays:
        play = plays.pop()
        name = str(play.row) if play.is_nameless else play.author
        yield Entry(
            own_number(play.row),
            name or (None if play.error else ""),
            play.groups,
            play.claims,
            play.error,
            play.notes,
            turns.get(play.row, 0),
            play.kept or blanks or None,
            shows_words=are_few or (bool(play.text) and len(play.groups) > 1),
            text=_source_text(play, puzzle, _LONGEST_SOURCE) if are_few else None,
            file=file_of(play.row),
        )


def _tidy_rows(plays: list[Play], gathering: Gathering, puzzle: Puzzle) -> list[TidyRow]:
    places: dict[int, int] = {}
    for own, _ in gathering.repeated:
        rows = [play.row for play in own]
        places |= dict(zip(rows, sorted(rows), strict=True))
    longest = _LONGEST_SOURCE if len(plays) <= MAX_DETAILED_ENTRIES else _LONGEST_AMONG_MANY
    shown = puzzle.vocabulary.shown
    return [
        TidyRow(
            play.row,
            places.get(play.row, play.row),
            "\t".join(" ".join(map(shown, words)) for words in play.groups),
            _source_text(play, puzzle, longest),
        )
        for play in plays
    ]


def _source_text(play: Play, puzzle: Puzzle, longest: int) -> str:
    return puzzle.vocabulary.shown_as_typed((play.source or play.text)[:longest])
