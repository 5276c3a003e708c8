"""Checks what a caller sends about a competition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from wordlane.bowling.tiles import FRAMES
from wordlane.competition.board_puzzle import Order
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.entry import MAX_ENTRIES, Entry, check_id
from wordlane.competition.leaderboard import Ranking
from wordlane.competition.roster import Roster
from wordlane.support.checks import Array, Choice, Integer, flag, validate_field, validate_optional
from wordlane.support.errors import FieldError, InputError, quoted, wrong_type

WordsField = Literal["frames", "words"]
DUPLICATES = Choice[Duplicates](Duplicates)
ORDER = Choice[Order](Order)
ROW = Integer(1, 10**7)
# Its items are checked by `entries_of`.
ENTRIES = Array(lambda entry: entry, 1, MAX_ENTRIES)
_ARRAYS = (list, tuple)


class BowlingEntry(TypedDict):
    id: str
    frames: Sequence[Sequence[str]]
    claimed: NotRequired[int | None]


class QuiddlerEntry(TypedDict):
    id: str
    words: Sequence[str]
    claimed: NotRequired[int | None]


def ranking_of(duplicates: object, detail: object, detail_row: object, roster: Roster) -> Ranking:
    return Ranking(
        validate_field("duplicates", DUPLICATES, duplicates),
        validate_field("detail", flag, detail),
        validate_optional("detail_row", ROW, detail_row),
        roster,
    )


def entries_of(items: object, words_field: WordsField) -> Iterator[Entry]:
    """Yield the entries one at a time, so that a whole batch is never in memory.

    An item that cannot be read, or is itself an InputError, becomes an entry with an `error`.
    """
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | Mapping):
        raise FieldError(wrong_type(items, "an array"), "entries")
    remaining, row = iter(items), 0
    for row, item in zip(range(1, MAX_ENTRIES + 1), remaining, strict=False):
        yield _entry(row, item, words_field)
    count = row + sum(1 for _ in remaining)
    validate_field("entries", lambda _: ENTRIES.check_count(count), items)


def _entry(row: int, item: Any, words_field: WordsField) -> Entry:
    """Check an entry directly, since the general checks would take longer than scoring it."""
    name = None
    try:
        if isinstance(item, InputError):
            raise item
        if not isinstance(item, dict):
            raise InputError(f"the entry {wrong_type(item, 'an object')}")
        name = check_id(_required(item, "id", (str,), "a string"))
        if unknown := item.keys() - {"id", words_field, "claimed"}:
            first_unknown = quoted(min(map(str, unknown)))
            raise InputError(
                f"{first_unknown} is not known; an entry has id, {words_field} and claimed"
            )
        claimed = item.get("claimed")
        if claimed is not None and type(claimed) is not int:
            raise InputError(f"claimed {wrong_type(claimed, 'a whole number')}")
        words = _required(item, words_field, _ARRAYS, "an array")
        groups = _frames(words) if words_field == "frames" else [words]
        return Entry(row, name, groups, () if claimed is None else (claimed,))
    except InputError as error:
        return Entry(row, name, error=str(error))


def _required(item: dict[str, Any], name: str, kinds: tuple[type, ...], needed: str) -> Any:
    if type(value := item.get(name)) not in kinds:
        raise InputError(f"{name} {wrong_type(value, needed) if name in item else 'is missing'}")
    return value


def _frames(frames: Sequence[Any]) -> Sequence[Any]:
    if len(frames) > FRAMES:
        raise InputError(f"there are {len(frames):,} frames, may be {FRAMES}")
    for words in frames:
        if type(words) not in _ARRAYS:
            number = frames.index(words) + 1
            raise InputError(f"frame {number} {wrong_type(words, 'an array of words')}")
    return frames
