"""Tables in which a user's text stays text: in a spreadsheet, a terminal or Markdown."""

import csv
import html
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from wordlane.support.errors import one_line

Cell = str | int | None
_CHARACTERS_IN_PIECE = 2**18
# Text that starts with an escape already gets another, so that taking one off gives it back.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")
# What makes emphasis, code, mathematics, a cell, a link or an emoji.
_MARKUP = re.compile(r"[\\`*_~^$|\[\]]|:(?=\S)|\.(?=\w)")


def _formula_escaped(cell: Cell) -> Cell:
    """With a leading `'`, if a spreadsheet would run it as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def as_typed(text: str) -> str:
    """Undoes `_formula_escaped`."""
    return text[1:] if text[:1] == "'" and _FORMULA.match(text, 1) else text


def csv_pieces(rows: Iterable[Iterable[Cell]]) -> Iterator[bytes]:
    """With a byte-order mark, without which Excel breaks accents."""
    file = io.StringIO(newline="")
    file.write("\ufeff")
    writer = csv.writer(file)
    for row in rows:
        writer.writerow(map(_formula_escaped, row))
        if file.tell() > _CHARACTERS_IN_PIECE:
            yield file.getvalue().encode()
            file.seek(file.truncate(0))
    yield file.getvalue().encode()


def aligned(rows: Sequence[Sequence[Cell]]) -> list[str]:
    """The lines of a table whose first row is its headers. Numbers go to the right."""
    columns = []
    for cells in zip(*rows, strict=True):
        texts = [one_line("" if cell is None else str(cell)) for cell in cells]
        widest, to_right = max(map(_width, texts)), any(isinstance(cell, int) for cell in cells)
        gaps = [" " * min(widest - _width(text), 200) for text in texts]
        columns.append([g + t if to_right else t + g for t, g in zip(texts, gaps, strict=True)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def markdown_table(rows: Iterable[Sequence[Cell]], numeric: Collection[str]) -> Iterator[str]:
    """The lines of a table whose first row is its headers. The `numeric` ones go to the right."""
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
