"""Writes CSV, terminal and Markdown tables, escaping formulas and markup in users' text."""

import csv
import html
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from wordlane.support.errors import one_line

Cell = str | int | None
_CHARACTERS_IN_PIECE = 2**18
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]+")
_DIRECTION_MARK = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# A spreadsheet that splits at semicolons ignores our quotes, so a cell may also start after one.
_CELL_START = r"(?:^|(?<=;))"
# Text that already starts with `'` gets another, so that removing one always restores it.
_FORMULA = r"""['"\s]*+[=+\-@\uff1d\uff0b\uff0d\uff20]"""
_NEEDS_ESCAPE = re.compile(rf"{_CELL_START}(?={_FORMULA})")
# Saved files may also have an escape before a leading tab or line break.
_ESCAPE = re.compile(rf"{_CELL_START}'(?={_FORMULA})|^'(?='*+[\t\r\n])")
# Characters that make emphasis, code, mathematics, a cell, a link or an emoji.
_MARKUP = re.compile(r"[\\`*_~^$|\[\]]|:(?=\S)|\.(?=\w)")


def _safe_cell(cell: Cell) -> Cell:
    """Remove control characters, and put `'` before anything that could run as a formula."""
    if not isinstance(cell, str):
        return cell
    if not cell.isprintable():
        cell = _CONTROL.sub(" ", _DIRECTION_MARK.sub("", cell))
    return _NEEDS_ESCAPE.sub("'", cell) if ";" in cell or not cell[:1].isalnum() else cell


def unescape_formulas(text: str) -> str:
    """Remove the `'` that our CSV puts before a formula."""
    return _ESCAPE.sub("", text) if "'" in text else text


def csv_chunks(rows: Iterable[Iterable[Cell]]) -> Iterator[bytes]:
    """Yield a CSV file in pieces. It has a byte-order mark, without which Excel breaks accents."""
    file = io.StringIO(newline="")
    file.write("\ufeff")
    writer = csv.writer(file)
    for row in rows:
        writer.writerow(map(_safe_cell, row))
        if file.tell() > _CHARACTERS_IN_PIECE:
            yield file.getvalue().encode()
            file.seek(file.truncate(0))
    yield file.getvalue().encode()


def text_table(rows: Sequence[Sequence[Cell]]) -> list[str]:
    """Return the lines of a text table whose first row is its headers. Numbers align right."""
    columns = []
    for cells in zip(*rows, strict=True):
        texts = [one_line("" if cell is None else str(cell)) for cell in cells]
        widest, to_right = max(map(_width, texts)), any(isinstance(cell, int) for cell in cells)
        gaps = [" " * min(widest - _width(text), 200) for text in texts]
        columns.append([g + t if to_right else t + g for t, g in zip(texts, gaps, strict=True)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def markdown_table(rows: Iterable[Sequence[Cell]], numeric: Collection[str]) -> Iterator[str]:
    """Yield the lines of a table whose first row is its headers. `numeric` ones align right."""
    for number, row in enumerate(rows):
        yield f"| {' | '.join(map(markdown_text, row))} |\n"
        if number == 0:
            yield f"| {' | '.join('---:' if cell in numeric else '---' for cell in row)} |\n"


def markdown_text(cell: Cell) -> str:
    text = html.escape(one_line("" if cell is None else str(cell)), quote=False)
    # A backslash does not stop a chat's @mention, but a zero-width space does.
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(1 for character in text if unicodedata.east_asian_width(character) in "WF")
    combining = sum(1 for character in text if unicodedata.combining(character))
    return len(text) + wide - combining
