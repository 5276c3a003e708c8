"""A file of entries from end to end, for the API and the command line alike."""

from collections.abc import Iterator
from typing import NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import MAX_DETAILED_ENTRIES, Entry
from wordlane.competition.leaderboard import Ranking, leaderboard
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Caution, Columns, HowRead, Leaderboard
from wordlane.errors import InputError, listed, quoted
from wordlane.reading import weights
from wordlane.reading.entries import doubts
from wordlane.reading.entries.gathering import Gathering
from wordlane.reading.entries.plays import Play, PlayReader
from wordlane.reading.files.opening import opened
from wordlane.reading.messages.choosing import Chooser, Reading
from wordlane.reading.messages.layout import Layout
from wordlane.reading.messages.roles import Roles, roles_of
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.evidence import Evidence
from wordlane.reading.words.games import GameReader


def score_file(
    data: bytes,
    puzzle: Puzzle,
    overrides: Overrides,
    ranking: Ranking,
) -> tuple[Leaderboard, HowRead]:
    evidence = Evidence(puzzle)
    games = GameReader(evidence)
    sheets = opened(data, overrides.encoding, overrides.sheet)
    chooser = Chooser(sheets, evidence, overrides)
    readings, warnings = _sheets_to_read(chooser.readings(), games)
    all_roles = [roles_of(reading.layout, games, overrides) for reading in readings]
    gathering = Gathering(evidence, needs_order=ranking.duplicates in ("first", "last"))
    for reading, roles in zip(readings, all_roles, strict=True):
        layout = reading.layout
        gathering.add(layout.messages(layout.table.grid.rows()), PlayReader(layout, games, roles))
    if not (plays := gathering.entries()):
        raise chooser.refusal()
    layout, roles = readings[0].layout, all_roles[0]
    if layout.is_thread and not any(play.author for play in plays):
        raise InputError("the text has entries but no names; put a name on the line above each")

    warnings += doubts.of_authors(readings[0], roles)
    warnings += doubts.of_entrants(gathering, layout, roles, ranking.duplicates)
    if any(sheet.is_legacy for sheet in sheets):
        warnings += doubts.of_encoding(plays)
    unreadable = [play for reader in gathering.readers for play in reader.unreadable]
    warnings += (each for play in unreadable for each in doubts.of_play(play, puzzle))
    for play in plays:
        doubts.settle_by_claim(play, puzzle)
        play.doubts = [*doubts.of_name(play, layout), *play.doubts] or ()
    doubted = {play.row: play for play in plays if play.doubts}

    board = leaderboard(puzzle, _entries(plays, gathering, layout), ranking)
    # The reader knows more of who is one entrant than the leaderboard does.
    exact = [warning for warning in board.warnings if warning.code != "repeated_entrants"]
    codes = {warning.code for warning in exact}
    exact += (each for each in doubts.of_puzzle(gathering, puzzle) if each.code not in codes)
    # On the wrong puzzle, all the words are in doubt.
    if not gathering.is_puzzle_wrong:
        if not overrides.words:
            warnings += doubts.of_columns(layout)
        habits = {habit for reader in gathering.readers for habit in reader.habits}
        ranked = [doubted[r.row] for r in board.results if r.rank and r.row in doubted]
        for play in [*ranked, *gathering.uncredited][: weights.SAMPLE_PLAYS]:
            warnings += doubts.of_play(play, puzzle, habits)
    board.warnings = doubts.few([*exact, *warnings])

    is_claimed = overrides.claimed_column or any(r.claimed is not None for r in board.results)
    shown = [c for c in layout.columns if not c.continues or c.frame is not None] or layout.columns
    columns = Columns(
        id=doubts.titles(layout.author.columns) or None,
        claimed=roles.claimed.title if roles.claimed and is_claimed else None,
        words=[column.title for column in shown],
    )
    names = [sheet.name for sheet in sheets if sheet.name]
    table = layout.table
    return board, HowRead(columns, table.sheet, names, table.titles(), gathering.skipped)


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
) -> tuple[list[Reading], list[Caution]]:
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


def _entries(plays: list[Play], gathering: Gathering, layout: Layout) -> Iterator[Entry]:
    """Empties `plays` as it goes, so that a large file is not in memory twice."""
    turns = {play.row: turn for own, _ in gathering.repeated for turn, play in enumerate(own)}
    are_few = len(plays) <= MAX_DETAILED_ENTRIES
    plays.reverse()
    while plays:
        play = plays.pop()
        name = str(play.row) if layout.author.where == "nowhere" else play.author
        yield Entry(
            play.row,
            name or (None if play.error else ""),
            play.groups,
            play.claims,
            play.error,
            play.notes,
            turns.get(play.row, 0),
            play.kept,
            shows_words=are_few or (bool(play.text) and len(play.groups) > 1),
        )
