"""Which columns hold a Quiddler entry's words."""

from collections.abc import Sequence

from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.columns import headers
from wordlane.entries.columns.played import Played, doubtful, fits_beside, may_hold_words
from wordlane.entries.columns.table import Column, Table


def word_columns(
    table: Table, evidence: Evidence, taken: Sequence[Column], asked: Sequence[str]
) -> Played:
    (reader,) = evidence.readers
    free = may_hold_words(table, taken)
    letters = {c: sum(evidence.fits(cell)[0] for cell in c.filled) for c in table.columns}
    chosen = table.named(asked, "word_columns") or _first(table, free, letters, evidence)
    warnings = []
    for column in free:
        if column in chosen:
            continue
        worded, fitting = fits_beside(reader, chosen, column)
        follows = column.place > 0 and table.columns[column.place - 1] in chosen
        if column.continues and follows and table.header:
            if not worded or column.mostly(evidence.real_letters):
                chosen.append(column)
        elif asked:
            continue
        elif column.header and headers.template(column.header) == headers.template(
            chosen[0].header
        ):
            chosen.append(column)
        elif worded and 2 * fitting >= worded and not _repeats(column, chosen, evidence):
            # Under `Words` are all of an entry's words; beside `Longest word`, the others.
            is_whole = headers.terms(chosen[0].header) - {"your", "the"} == {"words"}
            is_read = not is_whole and (column.mentions("words") or not chosen[0].mentions("words"))
            if is_read:
                chosen.append(column)
            if not (is_read and _divides_the_words(column, chosen[0])):
                detail = f"{column.shown} has words that the cards spell, and was"
                way_out = "To change that, name each column of words with word_columns."
                warnings.append(doubtful(f"{detail}{'' if is_read else ' not'} read. {way_out}"))
    chosen.sort(key=lambda column: column.place)
    return Played([chosen], sum(map(letters.__getitem__, chosen)), warnings)


def _first(
    table: Table, free: list[Column], letters: dict[Column, int], evidence: Evidence
) -> list[Column]:
    def merit(column: Column) -> tuple[bool, bool, int, bool, int]:
        fits = column.mostly(lambda cell: evidence.fits(cell)[0])
        is_worded = not column.filled or column.mostly(lambda cell: any(map(str.isalpha, cell)))
        real = sum(map(evidence.real_letters, column.filled))
        return (
            column.says("words") and is_worded and bool(column.filled),
            fits,
            letters[column] * (1 + column.mentions("words")) * fits,
            column.mentions("words") and is_worded,
            real * column.mostly(evidence.real_letters) * (len(table.columns) > 1),
        )

    best = max(free, key=merit, default=None)
    if best is None or not any(merit(best)):
        raise table.refusal("no column holds words; head one 'Words', or give word_columns")
    return [best]


def _repeats(column: Column, chosen: list[Column], evidence: Evidence) -> bool:
    """As `Longest word` does beside `Words`, even if the hand could spell that word twice."""
    read = evidence.readers[0].read
    rows = [(row, set(read(cell).words)) for row, cell in enumerate(column.values) if cell]
    repeats = [own <= {w for c in chosen for w in read(c.values[row]).words} for row, own in rows]
    return 2 * sum(repeats) > len(repeats)


def _divides_the_words(column: Column, first: Column) -> bool:
    """As `First word` and `Second word` do. A question beside the words may be about anything."""
    both = column, first
    return all(each.mentions("words") and len(headers.terms(each.header)) <= 3 for each in both)
