"""Formats a leaderboard or a season's standings as CSV, Markdown or a table for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from wordlane.competition.results import (
    BowlingImport,
    BowlingLeaderboard,
    BowlingResult,
    FrameRejection,
    HowRead,
    Leaderboard,
    QuiddlerImport,
    Result,
    ResultWarning,
    Skipped,
)
from wordlane.competition.standings import Standings
from wordlane.support.errors import one_line, plural, quoted
from wordlane.support.tables import Cell, csv_chunks, markdown_table, markdown_text, text_table
from wordlane.words.vocabulary import REASON_TEXT

_WIDEST_ID = 32
_REJECTED_WORDS_SHOWN = 30
_SKIPPED_SHOWN = 20
_REASONS = {
    "remark": "a remark",
    "puzzle": "the puzzle",
    "other_tiles": "for another puzzle",
    "excluded": "left out",
    "late": "late",
    "dropped": "dropped by a correction",
}


def export_chunks(
    answer: Leaderboard | Standings, format: Literal["csv", "markdown"]
) -> Iterator[bytes]:
    """Yield a table to publish, in pieces."""
    if isinstance(answer, Standings):
        return _standings_as_csv(answer) if format == "csv" else _standings_as_markdown(answer)
    return csv_chunks(_csv_rows(answer)) if format == "csv" else _as_markdown(answer)


def _as_markdown(board: Leaderboard) -> Iterator[bytes]:
    numeric = ("Rank", "Total", "Claimed")
    return _markdown(_rows(board, notes_last=False), numeric, board.warnings)


def _standings_as_csv(season: Standings) -> Iterator[bytes]:
    _, *rows = _standings_rows(season)
    warnings = _warnings_column(season.warnings)
    if warnings and not rows:
        rows = [["" for _ in ("rank", "id", "total", *season.rounds)]]
    for number, row in enumerate(rows):
        row += ["" if number else text for text in warnings.values()]
    return csv_chunks([["rank", "id", "total", *season.rounds, *warnings], *rows])


def _standings_as_markdown(season: Standings) -> Iterator[bytes]:
    return _markdown(_standings_rows(season), ("Rank", "Total", *season.rounds), season.warnings)


def standings_as_table(season: Standings) -> str:
    return "".join(f"{line}\n" for line in text_table(_narrowed(_standings_rows(season))))


def as_table(board: BowlingImport | QuiddlerImport) -> str:
    """Format an import for the terminal: how it was read, the ranking, and what was set aside."""
    columns, sheet, allowable = board.columns, board.sheet, set(board.allowable_words)
    lines = [
        f"Racks: {' '.join(board.racks)}"
        if isinstance(board, BowlingImport)
        else f"Cards: {' '.join(board.cards)}",
        f"Best total: {board.best_total} ({board.lexicon})",
        *([f"Sheet: {one_line(sheet)}"] if sheet else []),
        f"Id column: {columns.id or 'none, so row numbers stand in'}",
        f"Claimed column: {columns.claimed or 'none'}",
        f"Word columns: {', '.join(columns.words)}",
        "",
        *text_table(_narrowed(_rows(board, notes_last=True))),
        "",
        *_what_was_read(board),
        *_what_was_set_aside(board),
        f"{plural(board.count, 'row')} read, {board.failed:,} failed.",
    ]
    if unknown := [each for each in board.rejected_words if each.word in allowable]:
        shown = [f"{each.word} ({each.count})" for each in unknown[:_REJECTED_WORDS_SHOWN]]
        more = f" and {len(unknown) - len(shown):,} more" if len(unknown) > len(shown) else ""
        lines.append(f"Not in the lexicon: {', '.join(shown)}{more}. Accept any with --allow.")
    return "".join(f"{line}\n" for line in lines)


def best_first(board: Leaderboard) -> list[Result]:
    def sort_key(result: Result) -> tuple[bool, bool, int]:
        return result.rank is None, result.total is None, -(result.total or 0)

    return sorted(board.results, key=sort_key)


def _notes(result: Result) -> Iterator[str]:
    """Yield the sentences of an entry's Notes cell."""
    if result.status == "superseded":
        yield f"Row {_row(result)} is superseded."
    if result.error:
        yield f"Row {_row(result)} failed: {result.error.detail}."
    if result.claim_correct is False:
        yield f"A wrong claim: {result.claimed}, not {result.total}."
    for each in result.rejected or ():
        frame = f"Frame {each.frame}: " if isinstance(each, FrameRejection) else ""
        yield f"{frame}'{each.word}' is {REASON_TEXT[each.reason]}."
    yield from (note.detail for note in result.notes)


def _row(item: Result | Skipped) -> str:
    return f"{item.row} of {quoted(item.file)}" if item.file else str(item.row)


def _csv_rows(board: Leaderboard) -> Iterator[list[Cell]]:
    warnings, first = _warnings_column(board.warnings), _sample_result(board)
    headers = [*_figures(first), "rejected", "status", "error", "notes"]
    yield [*headers, *warnings, *(first.kept or {})]
    if warnings and not board.results:
        yield [*("" for _ in headers), *warnings.values()]
    for number, result in enumerate(best_first(board)):
        yield [
            *_figures(result).values(),
            "; ".join(f"{each.word} ({each.reason})" for each in result.rejected or ()),
            result.status,
            result.error.detail if result.error else "",
            " ".join(_notes(result)),
            *("" if number else text for text in warnings.values()),
            *(result.kept or {}).values(),
        ]


def _sample_result(board: Leaderboard) -> Result:
    """Return a result to take the headers from, even if every entry was late or dropped."""
    if board.results:
        return board.results[0]
    return BowlingResult(0, None) if isinstance(board, BowlingLeaderboard) else Result(0, None)


def _warnings_column(warnings: Sequence[ResultWarning]) -> dict[str, str]:
    """Put the warnings in a column's first row, since a CSV file has no other place for them."""
    return {"warnings": " ".join(warning.detail for warning in warnings)} if warnings else {}


def _markdown(
    rows: Iterable[Sequence[Cell]], numeric: Sequence[str], warnings: Sequence[ResultWarning]
) -> Iterator[bytes]:
    lines = markdown_table(rows, numeric)
    while piece := "".join(islice(lines, 500)):
        yield piece.encode()
    for warning in warnings:
        yield f"\n> **Check:** {markdown_text(warning.detail)}\n".encode()


def _standings_rows(season: Standings) -> Iterator[list[Cell]]:
    """Yield the headers, and then each entrant's row."""
    yield ["Rank", "Entrant", "Total", *season.rounds]
    for each in season.standings:
        yield [each.rank, each.id, each.total, *each.scores]


def _narrowed(rows: Iterable[list[Cell]]) -> list[list[Cell]]:
    """Return the rows with the entrant's name (the second cell) cut to fit a terminal."""
    rows = list(rows)
    for row in rows:
        name = one_line(str(row[1] or ""))
        row[1] = name if len(name) <= _WIDEST_ID else name[: _WIDEST_ID - 1] + "…"
    return rows


def _figures(result: Result) -> dict[str, Cell]:
    cells: dict[str, Cell] = {
        "rank": result.rank,
        "id": result.id,
        "total": result.total,
        "claimed": result.claimed,
    }
    if isinstance(result, BowlingResult):
        cells["marks"] = " ".join(result.marks or ())
    return cells


def _rows(board: Leaderboard, notes_last: bool) -> Iterator[list[Cell]]:
    """Yield the headers, then each entry's row. A terminal gets the long notes last."""

    def row(figures: list[Cell], notes: str, kept: list[Cell]) -> list[Cell]:
        return [*figures, *kept, notes] if notes_last else [*figures, notes, *kept]

    first = _sample_result(board)
    names: list[Cell] = ["Entrant" if name == "id" else name.title() for name in _figures(first)]
    yield row(names, "Notes", [*(first.kept or {})])
    for each in best_first(board):
        kept: list[Cell] = [*(each.kept or {}).values()]
        yield row([*_figures(each).values()], " ".join(_notes(each)), kept)


def _what_was_read(board: BowlingImport | QuiddlerImport) -> list[str]:
    """List each entry's words, if they came in one column and we had to split them up."""
    lines = [
        one_line(f"{result.id}: {' | '.join(' '.join(words) or '-' for words in read)}")
        for result in board.results
        if (read := result.read) and len(board.columns.words) == 1
    ]
    return ["The words that were read:", *lines, ""] if lines else []


def _what_was_set_aside(board: HowRead) -> list[str]:
    skipped = [each for each in board.skipped if each.reason != "heading"]
    lines = []
    for each in skipped[:_SKIPPED_SHOWN]:
        reason = _REASONS.get(each.reason, each.reason)
        lines.append(
            one_line(f"Row {_row(each)}, {reason}: {each.id or ''} {quoted(each.text, 60)}")
        )
    if more := len(skipped) - len(lines):
        lines.append(f"And {more:,} more, which --format json lists.")
    return ["Set aside:", *lines, ""] if lines else []
