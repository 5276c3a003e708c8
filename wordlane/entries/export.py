"""A leaderboard as a CSV file, and as a table for the terminal."""

import csv
import io
import re
import unicodedata

from wordlane.entries.results import Import, Leaderboard, Result
from wordlane.errors import plural

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_WIDEST_ID = 32
_REJECTED_WORDS_SHOWN = 30


def as_csv(board: Leaderboard) -> bytes:
    """With a byte-order mark, without which Excel breaks accents."""
    file = io.TextIOWrapper(io.BytesIO(), "utf-8-sig", newline="")
    writer = csv.writer(file)
    writer.writerow(_cells(board["results"][0]))
    writer.writerows(map(_inert, _cells(result).values()) for result in _best_first(board))
    return file.detach().getvalue()


def as_table(board: Import) -> str:
    columns = board["columns"]
    lines = [
        f"{'Racks' if 'racks' in board else 'Cards'}: "
        + " ".join(board.get("racks") or board["cards"]),
        f"Best total: {board['best_total']} ({board['lexicon']})",
        f"Id column: {columns.id or 'none, so row numbers stand in'}",
        f"Claimed column: {columns.claimed or 'none'}",
        f"Word columns: {', '.join(columns.words)}",
        "",
        *_aligned([_table_row(result) for result in _best_first(board)]),
        "",
        f"{plural(board['count'], 'row')} read, {board['failed']:,} failed.",
    ]
    if unknown := board["rejected_words"]:
        shown = [f"{each.word} ({each.count})" for each in unknown[:_REJECTED_WORDS_SHOWN]]
        more = f" and {len(unknown) - len(shown):,} more" if len(unknown) > len(shown) else ""
        lines.append(f"Not in the lexicon: {', '.join(shown)}{more}. Accept any with --allow.")
    return "".join(f"{_printable(line)}\n" for line in lines)


def _best_first(board: Leaderboard) -> list[Result]:
    def place(result: Result) -> tuple[bool, bool, int]:
        return result["rank"] is None, result["total"] is None, -(result["total"] or 0)

    return sorted(board["results"], key=place)


def _cells(result: Result) -> dict[str, str | int | None]:
    cells: dict[str, str | int | None] = {
        "rank": result["rank"],
        "id": result["id"],
        "total": result["total"],
        "claimed": result["claimed"],
    }
    if "marks" in result:
        cells["marks"] = " ".join(result["marks"] or ())
    cells["rejected"] = "; ".join(f"{r.word} ({r.reason})" for r in result["rejected"] or ())
    cells["status"] = result["status"]
    cells["error"] = result["error"].detail if result["error"] else ""
    return cells


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _table_row(result: Result) -> dict[str, str]:
    cells = {name: "" if cell is None else str(cell) for name, cell in _cells(result).items()}
    status, error, rejected = cells.pop("status"), cells.pop("error"), cells.pop("rejected")
    notes = [
        f"{status}, row {result['row']}" if status != "scored" else "",
        "wrong claim" if result["claim_correct"] is False else "",
        error,
        rejected,
    ]
    name = _printable(cells["id"])
    if len(name) > _WIDEST_ID:
        name = name[: _WIDEST_ID - 1] + "…"
    return {**cells, "id": name, "notes": "; ".join(filter(None, notes))}


def _aligned(rows: list[dict[str, str]]) -> list[str]:
    rows = [{name: name.capitalize() for name in rows[0]}, *rows]
    widths = {name: max(_width(row[name]) for row in rows) for name in rows[0]}

    def padded(name: str, cell: str) -> str:
        gap = "" if name == "notes" else " " * (widths[name] - _width(cell))
        return gap + cell if name in ("rank", "total", "claimed") else cell + gap

    return ["  ".join(padded(*cell) for cell in row.items()).rstrip() for row in rows]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(bool(unicodedata.combining(character)) for character in text)


def _printable(text: str) -> str:
    """Line breaks and terminal escapes in an entrant's text become spaces."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
