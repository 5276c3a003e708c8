"""A grid's rows as entries, once its columns have roles."""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from operator import call

from wordlane.bowling.frame import WORDS_IN_FRAME
from wordlane.entries.cells.claims import claims
from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.columns import headers
from wordlane.entries.columns.layout import Layout
from wordlane.entries.entry import MAX_ENTRIES, MAX_WORDS_SENT, Entry, Words, check_id
from wordlane.entries.files.delimited import TOO_MANY
from wordlane.entries.files.grid import cell_at
from wordlane.entries.results import Caution, Note, WarningCode
from wordlane.errors import InputError, listed, quoted

# What stands in the entrant's column of a setter's own rows.
_MODEL = re.compile(r"(?i)\b(possible|example|answers?|e\.g)\b")
# Only where there are no words: these are parts of people's and teams' names too.
_SUMS = re.compile(r"(?i)\b(totals?|sum|average|mean|median)\b")
_ENDS = 20


class RowReader:
    def __init__(self, layout: Layout, evidence: Evidence, with_stamps: bool) -> None:
        self._layout, self._table, self._evidence = layout, layout.table, evidence
        self._games = evidence.games if layout.played.whole_games else None
        self._places = [[column.place for column in group] for group in layout.played.groups]
        self._word_places = [column.place for column in layout.played.columns]
        readers = zip(evidence.readers, self._places, strict=False)
        self._reads = [reader.read for reader, places in readers for _ in places]
        self._width = len(self._table.columns)
        self._times = layout.times if with_stamps else []
        used = {*layout.played.columns, *layout.id, layout.claimed}
        self._others = [column.place for column in self._table.columns if column not in used]
        self._skipped: list[str] = []
        self._doubted: list[str] = []
        self._unclear: list[str] = []

    def entries(self) -> Iterator[Entry]:
        first: list[Entry] = []
        last: deque[Entry] = deque(maxlen=_ENDS)
        count = 0
        for number, cells in self._table.grid.rows():
            if number <= self._table.last_header_row or self._table.repeats_header(cells):
                continue
            entry = self._entry(number, cells)
            if entry.error or self._is_entry(entry, cells):
                if (count := count + 1) > MAX_ENTRIES:
                    raise InputError(TOO_MANY)
                if count <= _ENDS:
                    first.append(entry)
                last.append(entry)
                if self._is_unclear(entry):
                    self._unclear.append(_described(entry))
                yield entry
        if not count:
            raise self._table.refusal(
                "the file has no entries; put one in each row under the headers"
            )
        self._doubt_the_ends(first, last)

    def warnings(self) -> list[Caution]:
        kinds: list[tuple[WarningCode, list[str], str]] = [
            ("skipped_row", self._skipped, "Not ranked, as headers, sums or remarks: {}."),
            (
                "doubtful_row",
                self._doubted,
                "Ranked, but perhaps no entry: {}. Give each entry one row, and delete the rest.",
            ),
            (
                "doubtful_row",
                self._unclear,
                "Check the words read for {}: they may be cut in the wrong places.",
            ),
        ]
        return [
            Caution(code, text.format(listed([*dict.fromkeys(rows)])))
            for code, rows, text in kinds
            if rows
        ]

    def _entry(self, number: int, cells: list[str]) -> Entry:
        layout, name = self._layout, None
        cells += [""] * (self._width - len(cells))
        kept = {column.title: cells[column.place].strip() for column in layout.kept} or None
        try:
            written = " ".join([cells[column.place].strip() for column in layout.id]).strip()
            name = check_id(written if layout.id else str(number))
            claimed = claims(cells[layout.claimed.place].strip()) if layout.claimed else ()
            groups: Sequence[Words]
            if self._games:
                text = ",".join([cells[self._places[0][0]], *self._overflow(cells)])
                groups, notes, in_text = self._games.read(text)
                claimed = claimed or in_text
            else:
                groups, notes = self._groups(cells)
            if len(cells) > self._width and self._is_shifted(cells, groups):
                raise InputError(
                    f"the row has {len(cells)} cells under {self._width} headers;"
                    f" put quotation marks around a cell that holds {self._table.grid.separator!r}"
                )
        except InputError as error:
            return Entry(number, name, error=str(error), kept=kept)
        stamps = [" ".join(cells[c.place].strip() for c in each) for each in self._times] or ()
        return Entry(
            number, name, groups, claimed, None, notes or (), stamps, kept, bool(self._games)
        )

    def _groups(self, cells: list[str]) -> tuple[Sequence[Words], list[Note]]:
        texts = map(cells.__getitem__, self._word_places)
        words, remarks = zip(*map(call, self._reads, texts), strict=True)
        notes = [note for each in remarks for note in each] if any(remarks) else []
        overflow = ",".join(self._overflow(cells)) if len(cells) > self._width else ""
        if len(words) == len(self._places) and not overflow:
            return words, notes
        groups, each = [], iter(words)
        for reader, places in zip(self._evidence.readers, self._places, strict=True):
            own = sum(islice(each, len(places)), ())
            if overflow and places[-1] == self._width - 1:
                own += reader.read(overflow).words
            groups.append(own[: MAX_WORDS_SENT + 1])
        return groups, notes

    def _overflow(self, cells: list[str]) -> list[str]:
        """What an unquoted separator has cut off the last column, if that holds words."""
        ends_in_words = any(places[-1] == self._width - 1 for places in self._places)
        return cells[self._width :] if self._table.grid.separator and ends_in_words else []

    def _is_shifted(self, cells: list[str], groups: Sequence[Words]) -> bool:
        """Whether a row is longer than the header because a separator in a cell split it."""
        if not self._table.grid.separator:
            return False
        claimed, last = self._layout.claimed, max(map(max, self._places))
        if claimed and claimed.place > last and (cell := cell_at(cells, claimed.place)):
            return not claims(cell)
        if not "".join(cells[self._width :]).strip():
            return False
        if self._overflow(cells):
            return len(self._places) > 1 and len(groups[-1]) > WORDS_IN_FRAME
        return True

    def _is_entry(self, entry: Entry, cells: list[str]) -> bool:
        """A row of headers or sums has no words that the tiles spell. Nor has a poor entry."""
        name = entry.id or "" if self._layout.id else ""
        is_named = any(map(str.isalnum, name))
        if any(
            r.spells(words) for r, words in zip(self._evidence.readers, entry.groups, strict=True)
        ):
            if (self._layout.id and not is_named) or _MODEL.search(name):
                self._doubted.append(_described(entry))
            return True
        texts = [text for places in self._places for p in places if (text := cells[p].strip())]
        has_words = any(entry.groups)
        if not has_words and not is_named:
            return False
        # A form stamps each entry with a time or an address, and adds no sums.
        is_stamped = any(cells[place].strip() for place in self._others)
        is_sums = not has_words and (any(entry.claims) or any(text[0].isdigit() for text in texts))
        repeats = Counter(map(headers.template, texts)).most_common(1)
        is_heading = bool(repeats) and repeats[0][1] >= 5 and len(repeats[0][0].split()) > 1
        if (
            headers.says(name)
            or _MODEL.search(name)
            or _SUMS.search(name)
            or ((is_sums or is_heading) and not is_stamped)
        ):
            self._skipped.append(_described(entry))
            return False
        if not (has_words or texts or is_stamped):
            self._doubted.append(_described(entry))
        return True

    def _is_unclear(self, entry: Entry) -> bool:
        """Three words in frame after frame are a habit that we do not know. A game in running
        text may also have been cut in the wrong places."""
        if len(entry.groups) == 1 or not (
            entry.from_text or entry.error or max(map(len, entry.groups)) > WORDS_IN_FRAME
        ):
            return False
        frames = zip(self._evidence.readers, entry.groups, strict=False)
        poor = sum(
            len(words) > WORDS_IN_FRAME or (entry.from_text and not reader.spells(words))
            for reader, words in frames
            if words
        )
        return poor >= 3 or any(note["code"] == "frames_unclear" for note in entry.notes)

    def _doubt_the_ends(self, first: list[Entry], last: deque[Entry]) -> None:
        """Before the first sound entry and after the last, a row may be one of headers."""

        def is_poor(entry: Entry) -> bool:
            frames = zip(self._evidence.readers, entry.groups, strict=False)
            spelled = {words: reader.spells(words) for reader, words in frames if words}
            return len(spelled) > max(4, 2 * sum(spelled.values()))

        top, bottom = (list(takewhile(is_poor, each)) for each in (first, reversed(last)))
        if len(top) < len(first):
            self._doubted += map(_described, top + bottom[::-1])


def _described(entry: Entry) -> str:
    return f"row {entry.row} ({quoted(entry.id) if entry.id else 'no name'})"
