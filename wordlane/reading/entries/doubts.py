"""Warnings: the doubts that would change the leaderboard, in a setter's words."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Unpack, cast

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import Words
from wordlane.competition.misfits import what_to_check
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Remedy, ResultWarning, WarningCode
from wordlane.reading import weights
from wordlane.reading.entries.gathering import MOST_SKIPPED, Gathering
from wordlane.reading.entries.plays import Play
from wordlane.reading.messages import names
from wordlane.reading.messages.choosing import Reading
from wordlane.reading.messages.columns import Column, shown_all
from wordlane.reading.messages.layout import Layout
from wordlane.reading.messages.roles import Roles
from wordlane.reading.rows import own_number
from wordlane.reading.words.cells import Doubt
from wordlane.support.errors import InputError, listed, quoted
from wordlane.words.folding import words_of

_MOST_OF_A_KIND = 10
# The tidy sheet cannot mend these.
_NOT_IN_THE_ENTRIES = ("wrong_puzzle", "not_standard_bag", "not_one_deck", "unread_file")
_NAME_IT = "Put the entrant's name on the line above their words."


def caution(
    code: WarningCode, detail: str, about: Sequence[Play] = (), **remedy: Unpack[Remedy]
) -> ResultWarning:
    warning = ResultWarning(code=code, detail=detail)
    if about := about[:MOST_SKIPPED]:
        warning.rows = sorted(play.row for play in about)
    if authors := [play.author for play in about if play.author]:
        warning.names = list(dict.fromkeys(authors))
    if remedy:
        warning.remedy = remedy
    return warning


def published(warnings: Iterable[ResultWarning]) -> list[ResultWarning]:
    """The first few of each kind, with word that there are more, and each with a way out."""
    shown = []
    counts: Counter[WarningCode] = Counter()
    for warning in warnings:
        counts[warning.code] += 1
        # Each group of names needs its own alias.
        if counts[warning.code] <= _MOST_OF_A_KIND or warning.code == "similar_names":
            shown.append(warning)
    for code, count in counts.items():
        if (more := count - _MOST_OF_A_KIND) > 0 and code != "similar_names":
            shown.append(caution(code, f"There are {more:,} more doubts like those."))
    for warning in shown:
        if warning.rows:
            warning.rows = list(map(own_number, warning.rows))
        if not warning.remedy and warning.code not in _NOT_IN_THE_ENTRIES:
            warning.detail += " You can correct what was read in the tidy sheet."
            warning.remedy = {"format": "entries"}
    return shown


def settle_by_claim(play: Play, puzzle: Puzzle) -> None:
    """Words that we took for a remark were played, if just that makes the entrant's claim right."""
    for code, _, frame, words, row in play.doubts if play.claims else ():
        if code == "uncredited_words" and frame is not None and not row:
            other = _with_frame(play, frame, words)
            is_right = _total(puzzle, play.groups) in play.claims
            if not is_right and _total(puzzle, other) in play.claims:
                play.groups = other
                play.notes = [each for each in play.notes if each.frame != frame + 1]


def of_play(play: Play, puzzle: Puzzle, habits: Collection[str] = ()) -> Iterator[ResultWarning]:
    """A doubt is settled by a claim that agrees with our total, or a remark that is a habit."""
    where = f"Row {play.row} ({quoted(play.author)})" if play.author else f"Row {play.row}"
    total = _total(puzzle, play.groups) if play.groups else 0
    for code, said, frame, words, row in play.doubts:
        about = [play, *([Play(row, "")] if row and row != play.row else [])]
        if frame is None:
            yield caution(code, f"{where}: {said}", about)
            continue
        other = _total(puzzle, _with_frame(play, frame, words))
        is_claimed = total in play.claims and not row
        if code == "uncredited_words":
            matters = other > total and " ".join(words) not in habits
        else:
            matters = other != total
        if matters and not is_claimed:
            place = f"{where}, frame {frame + 1}" if len(play.groups) > 1 else where
            yield caution(code, f"{place}: {said}, the total is {other}, not {total}.", about)


def of_name(play: Play) -> list[Doubt]:
    if not play.author and not play.is_nameless:
        if play.is_from_thread:
            return [Doubt("pasted_text", f"this entry has no name. {_NAME_IT}")]
        return [Doubt("doubtful_row", "this entry has no name. Give it one, or delete it.")]
    if play.is_from_thread and names.likeness(play.author) <= weights.NAME_OR_SENTENCE:
        return [Doubt("pasted_text", f"that may be no name. {_NAME_IT}")]
    return []


def of_puzzle(gathering: Gathering, puzzle: Puzzle) -> Iterator[ResultWarning]:
    if gathering.is_puzzle_wrong:
        detail = f"Few of the entries fit these {puzzle.pieces}. Check {what_to_check(puzzle)}."
        yield caution("wrong_puzzle", detail)
    if others := gathering.other_tiles:
        rows = listed([str(play.row) for play in others])
        detail = f"Set aside, as made for other {puzzle.pieces} such as another week's: row {rows}."
        yield caution("other_tiles", detail, others)


def of_entrants(gathering: Gathering, puzzle: Puzzle, duplicates: str) -> Iterator[ResultWarning]:
    for own, place in gathering.namesakes:
        reader = own[0].reader
        assert reader, "a tidy sheet has no other columns to differ in"
        layout, roles = reader.layout, reader.roles
        rows, columns = listed([str(play.row) for play in own]), roles.identity[place : place + 1]
        detail = (
            f"Rows {rows} are taken for one entrant, {quoted(own[0].author)}, but differ under"
            f" {shown_all(columns)}. If they are different people, add that column to the names."
        )
        joined = titles([*layout.author.columns, *columns])
        yield caution("shared_name", detail, own, id_column=joined)
    namesakes = {entrant(own[0].author) for own, _ in gathering.namesakes}
    repeated = [own for own, _ in gathering.repeated if entrant(own[0].author) not in namesakes]
    if repeated and duplicates == "all":
        detail = (
            f"Ranked more than once: {listed([quoted(own[0].author) for own in repeated])}. If two"
            " people share a name, change one in the file. Otherwise rank only each one's last."
        )
        plays = [play for own in repeated for play in own]
        yield caution("repeated_entrants", detail, plays, duplicates="last")
    for own, is_sure in gathering.repeated if duplicates in ("first", "last") else ():
        totals = [] if is_sure else [_total(puzzle, play.groups) for play in own]
        place = 0 if duplicates == "first" else -1
        if others := [str(total) for total in dict.fromkeys(totals) if total != totals[place]]:
            detail = (
                f"The times do not say which entry of {quoted(own[0].author)} came {duplicates}, so"
                f" we went by the rows and ranked row {own[place].row}. Its total is"
                f" {totals[place]}, and another's is {listed(others)}. If that is wrong, sort the"
                " rows oldest first."
            )
            yield caution("doubtful_column", detail, own)


def of_authors(reading: Reading, roles: Roles) -> Iterator[ResultWarning]:
    layout, rival = reading.layout, reading.rival
    chosen = layout.author.columns
    is_guessed = chosen and layout.author.weight < weights.AUTHOR_HEADED
    if layout.author.where == "nowhere":
        used = {*layout.columns, *roles.time, roles.claimed, layout.numbers}
        others = [c for c in layout.table.columns if c not in used and c.filled and c.frame is None]
        detail = "Nothing seems to name the entrants, so row numbers stand in."
        if best := max(others, key=lambda column: len(set(column.filled)), default=None):
            detail += f" {best.shown} could instead."
            yield caution("no_id_column", detail, id_column=best.title)
        else:
            yield caution("no_id_column", f"{detail} Add a column of names.")
    elif rival and not (chosen and _are_alike(chosen[0], rival.columns[0])):
        detail = (
            f"We took {shown_all(chosen) or 'the headings'} for the entrants' names."
            f" {shown_all(rival.columns)} could name them instead."
        )
        yield caution("doubtful_column", detail, id_column=titles(rival.columns))
    elif is_guessed and chosen[0].share(names.likeness) <= weights.NAME_OR_SENTENCE:
        detail = f"We took {shown_all(chosen)} for the entrants, but it may hold no names."
        yield caution("doubtful_column", f"{detail} If another column does, name it.")


def of_columns(layout: Layout) -> Iterator[ResultWarning]:
    evidence = layout.evidence
    headed = [(column, frame) for column, frame in layout.words if column.frame is not None]
    if moves := [f"{c.shown} as frame {(n or 0) + 1}" for c, n in headed if n != c.frame]:
        detail = (
            f"The words fit other racks than the headers say, so we read {listed(moves)}."
            " Check the order of the racks, or go by the headers."
        )
        as_headed = sorted((column for column, _ in headed), key=attrgetter("frame"))
        yield caution("doubtful_column", detail, **_remedy(layout, as_headed))
    if unread := [column for column in layout.table.columns if _is_uncredited(column, layout)]:
        detail = (
            f"The {evidence.puzzle.pieces} also spell the words under {shown_all(unread, 3)}, which"
            " we did not read. If those are the plays, read them."
        )
        chosen = unread if evidence.frame_count > 1 else [*layout.columns, *unread]
        yield caution("doubtful_column", detail, **_remedy(layout, chosen, layout.is_text))


def of_encoding(entries: Sequence[Play]) -> Iterator[ResultWarning]:
    if odd := [entry for entry in entries if not entry.author.isascii()]:
        detail = (
            "The file does not say how its letters are encoded, so we read it as Western European,"
            f" which gives the name {quoted(odd[0].author)}. If that is wrong, save it as UTF-8, or"
            " name its encoding, such as windows-1250."
        )
        yield caution("legacy_encoding", detail, odd)


def titles(columns: Sequence[Column]) -> str:
    return " + ".join(column.title for column in columns)


def _remedy(layout: Layout, columns: list[Column], may_be_text: bool = False) -> Remedy:
    """To read these columns for the words, if they can hold a whole game."""
    evidence = layout.evidence
    if len(columns) % evidence.frame_count == 0 or (may_be_text and len(columns) == 1):
        return cast(Remedy, {evidence.puzzle.columns_field: [each.title for each in columns]})
    return {}


def _with_frame(play: Play, frame: int, words: Words) -> list[Words]:
    return [*play.groups[:frame], words, *play.groups[frame + 1 :]]


def _total(puzzle: Puzzle, groups: Sequence[Words]) -> int:
    try:
        return puzzle.total(groups)
    except InputError:  # it fails, and its result says why
        return 0


def _are_alike(first: Column, second: Column) -> bool:
    """As a name and a handle made from it are."""

    def has_word_of(name: str, other: str) -> bool:
        return any(len(word) > 1 and word in "".join(words_of(name)) for word in words_of(other))

    pairs = [(a, b) for a, b in zip(first.cells, second.cells, strict=True) if a and b]
    alike = [has_word_of(a, b) or has_word_of(b, a) for a, b in pairs]
    return sum(alike) >= weights.MOSTLY * len(alike)


def _is_uncredited(column: Column, layout: Layout) -> bool:
    """Whether a column that was not read mostly holds plays that were read nowhere else."""
    evidence = layout.evidence
    if column in layout.columns or column in layout.author.columns:
        return False
    if column.hints & {"person", "last", "time", "message"} or not column.mostly(evidence.is_play):
        return False
    fresh = set()
    rows = [(row, cell) for row, cell in enumerate(column.cells) if cell][: weights.SAMPLE_CELLS]
    for row, cell in rows:
        read = {word for each in layout.columns for word in words_of(each.cells[row])}
        is_other_game = evidence.is_play(cell, weights.TELLING_GAME) and read != set(words_of(cell))
        if is_other_game or (evidence.is_play(cell) and not read.issuperset(words_of(cell))):
            fresh.add(cell)
    # Plays are for one rack and differ. Chance words are for many, and an answer key is all alike.
    frames = Counter(frame for cell in fresh for frame in evidence.line(cell).frames)
    agree = layout.numbers or max(frames.values(), default=0) > weights.MOSTLY * len(rows)
    is_one_off = len(rows) <= 1 < len(column.cells)
    return bool(agree) and len(fresh) > weights.MOSTLY * len(rows) and not is_one_off
