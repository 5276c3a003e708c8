"""A spreadsheet's or form's export, read as entries."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wordlane.bowling.frame import WORDS_IN_FRAME
from wordlane.decoding import decode
from wordlane.entries.cells import bowling_words, claim, quiddler_words
from wordlane.entries.columns import Columns, Header, Overrides, find_header
from wordlane.entries.entry import MAX_ENTRIES, MAX_WORDS_SENT, Entry, GameName, Words, check_id
from wordlane.entries.results import HeadersUsed
from wordlane.entries.rows import Row, read_rows, unwrap
from wordlane.errors import InputError

# What stands in the id column of a setter's own sums, or of a rule drawn across the table.
_NOBODY = re.compile(r"(?i)[-=_*`~. ]*|((grand )?totals?|average):?")


def read_spreadsheet(
    data: bytes, game: GameName, overrides: Overrides
) -> tuple[list[Entry], HeadersUsed]:
    text, separators = unwrap(decode(data))
    header = find_header(text, separators, game, overrides)
    columns = header.choose_columns(_body(text, header))
    reader = _EntryReader(header, columns, game)
    entries = [
        reader.read(row, cells) for row, cells in _body(text, header) if reader.is_entry(cells)
    ]
    if not entries:
        raise header.refusal("the file has no entries; put one in each row under the headers")
    return entries, HeadersUsed(
        id=" + ".join(header.cells[place] for place in columns.id) or None,
        claimed=None if columns.claimed is None else header.cells[columns.claimed],
        words=[header.cells[span.start] for group in columns.groups for span in group],
    )


def _body(text: str, header: Header) -> Iterator[Row]:
    count = 0
    for number, cells in read_rows(text, header.separator):
        # Two exports pasted together repeat the header.
        is_header = len(cells) > 1 and cells[0].strip() == header.cells[0]
        if number <= header.row or (is_header and list(map(str.strip, cells)) == header.cells):
            continue
        if (count := count + 1) > MAX_ENTRIES:
            raise InputError(f"the file has more than {MAX_ENTRIES:,} entries; split it")
        yield number, cells


class _EntryReader:
    def __init__(self, header: Header, columns: Columns, game: GameName) -> None:
        self._header = header
        self._columns = columns
        self._is_bowling = game == "bowling"
        self._spans = [span for group in columns.groups for span in group]
        # Entries repeat themselves, so each distinct cell is read once.
        self._words = lru_cache(100_000)(bowling_words if self._is_bowling else quiddler_words)

    def is_entry(self, cells: list[str]) -> bool:
        """A row with no words is an entry only if it names an entrant."""
        if not _NOBODY.fullmatch(self._id(cells)):
            return True
        return any(self._words(cell) for span in self._spans for cell in cells[span] if cell)

    def read(self, number: int, cells: list[str]) -> Entry:
        name = None
        try:
            name = check_id(self._id(cells) if self._columns.id else str(number))
            groups = [self._group(cells, spans) for spans in self._columns.groups]
            if len(cells) > len(self._header.cells) and self._is_shifted(cells, groups):
                raise InputError(
                    f"the row has {len(cells)} cells under {len(self._header.cells)} headers;"
                    f" put quotation marks around a cell that holds {self._header.separator!r}"
                )
        except InputError as error:
            return Entry(number, name, error=str(error))
        return Entry(number, name, groups, claim(self._claim_cell(cells)))

    def _id(self, cells: list[str]) -> str:
        return " ".join(_cell(cells, place) for place in self._columns.id).strip()

    def _claim_cell(self, cells: list[str]) -> str:
        return "" if self._columns.claimed is None else _cell(cells, self._columns.claimed)

    def _group(self, cells: list[str], spans: list[slice]) -> Words:
        words: Words = ()
        for span in spans:
            for cell in cells[span]:
                # Past the limit the entry fails, whatever follows.
                if cell and len(words) <= MAX_WORDS_SENT:
                    words += self._words(cell)
        return words

    def _is_shifted(self, cells: list[str], groups: list[Words]) -> bool:
        """Whether a row is longer than the header because a separator in a cell split it."""
        last_words = max(span.start for span in self._spans)
        if (self._columns.claimed or 0) > last_words and (claimed := self._claim_cell(cells)):
            return claim(claimed) is None
        if not "".join(cells[len(self._header.cells) :]).strip():
            return False
        if any(span.stop is None for span in self._spans):
            return self._is_bowling and len(groups[-1]) > WORDS_IN_FRAME
        return True


def _cell(cells: list[str], place: int) -> str:
    return cells[place].strip() if place < len(cells) else ""
