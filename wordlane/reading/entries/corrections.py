"""Applies a setter's corrections, after everything in the files."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_ID_LENGTH
from wordlane.competition.inputs import ROW
from wordlane.competition.results import ResultWarning, warning
from wordlane.competition.roster import ID
from wordlane.reading.entries.combining import apply_message, frames_changed_by
from wordlane.reading.entries.ledger import Ledger, Submission
from wordlane.reading.entries.naming import redact
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.words.strategy import Strategy
from wordlane.support.checks import Array, Check, Dictionary, Record, Text, flag
from wordlane.support.errors import InputError, format_list, quoted


class Correction(TypedDict):
    id: str
    row: NotRequired[int]
    file: NotRequired[str]
    name: NotRequired[str]
    frames: NotRequired[Mapping[str, str]]
    words: NotRequired[str]
    drop: NotRequired[bool]


class _FrameTexts(Dictionary):
    def __call__(self, value: object) -> dict[str, str]:
        if isinstance(value, Mapping):  # in Python, the keys may be numbers
            value = {str(number): text for number, text in value.items()}
        texts = super().__call__(value)
        if unknown := sorted(texts.keys() - map(str, range(1, self.maximum + 1))):
            raise InputError(
                f"has the key {quoted(unknown[0])}, needs a frame from 1 to {self.maximum}"
            )
        return texts


def _not_empty(name: str) -> str:
    if not entrant_key(name):
        raise InputError("is empty; give a name, or leave it out")
    return name.strip()


TEXT = Text(1_000)
FILE = Text(250)
NAME = Text(MAX_ID_LENGTH, _not_empty)
FRAMES = _FrameTexts(TEXT, 10)
_FIELDS: dict[str, Check[object]] = {"id": ID, "row": ROW, "file": FILE, "name": NAME, "drop": flag}
_OPTIONAL = ("row", "file", "name", "drop", "frames", "words")
BOWLING_CORRECTIONS = Array(Record({**_FIELDS, "frames": FRAMES}, _OPTIONAL), 0, 2_000)
QUIDDLER_CORRECTIONS = Array(Record({**_FIELDS, "words": TEXT}, _OPTIONAL), 0, 2_000)


def apply_corrections(
    ledger: Ledger, corrections: Sequence[Correction], strategy: Strategy, timeline: Timeline
) -> Ledger:
    """Apply them in order. Each is matched with the ledger as it was before any of them."""
    by_name: dict[str, dict[int, Submission]] = {}
    for position, each in ledger.where(
        lambda each: corrections and each.kind != "correction"
    ).items():
        for name in (each.message.author, each.name):
            by_name.setdefault(entrant_key(name), {})[position] = each
    changed: dict[int, Submission] = {}
    warnings = []
    for index, correction in enumerate(strategy.budget.paced(corrections)):
        submissions = by_name.get(entrant_key(correction["id"]), {})
        if (n := _match(correction, submissions, timeline)) is None:
            warnings.append(_unused(index, correction, strategy))
            continue
        each = changed.get(n, submissions[n])
        if each.kind != "entry" and not correction.get("drop"):
            # A late correction is accepted into the latest entry. Anything else becomes an entry.
            latest = (
                _match({"id": each.name}, submissions, timeline) if each.kind == "late" else None
            )
            entry = None if latest is None else changed.get(latest, submissions[latest])
            if (
                entry
                and latest is not None
                and (frames := frames_changed_by(entry, each, strategy))
            ):
                changed[n] = each._replace(kind="correction")
                n, each = latest, apply_message(entry, each, frames)
            each = each._replace(kind="entry", groups=each.groups or [()] * strategy.frame_count)
        changed[n] = _edited(each, correction, strategy)
    # Remove a warning about skipped rows once the setter has corrected every one of them.
    corrected_rows = {each.location.row for each in changed.values()}
    kinds = ("uncredited_words", "other_tiles", "late_messages")
    remaining = [
        w for w in ledger.warnings if not (w.code in kinds and corrected_rows >= set(w.rows or [0]))
    ]
    return ledger._replace(warnings=tuple(remaining)).updated(changed, warnings)


def _match(
    correction: Correction, submissions: dict[int, Submission], timeline: Timeline
) -> int | None:
    """Find the named row, or else the entrant's latest entry."""
    file, row = correction.get("file"), correction.get("row")
    submissions = {
        n: x for n, x in submissions.items() if file is None or x.location.file in (None, file)
    }
    submissions = {n: x for n, x in submissions.items() if row in (None, x.location.row)}
    entries = {n: each for n, each in submissions.items() if each.kind == "entry"}
    # An alias may give another person's entries this name. The file's own name takes priority.
    key = entrant_key(correction["id"])
    named = {n: each for n, each in entries.items() if entrant_key(each.message.author) == key}
    found = named or entries or (submissions if row else {})
    return timeline.in_order(found)[0][-1] if found else None


def _edited(entry: Submission, correction: Correction, strategy: Strategy) -> Submission:
    if correction.get("drop"):
        return entry._replace(kind="dropped")
    if not correction.keys() & {"name", "frames", "words"}:
        return entry._replace(ambiguities=())  # the setter confirms it as it was read
    if "name" in correction:
        about_words = [each for each in entry.ambiguities if each.frames]
        entry = entry._replace(name=correction["name"], ambiguities=about_words)
    if not (texts := _texts(correction)):
        return entry
    cells = {frame: strategy.readers[frame].read(text) for frame, text in texts.items()}
    entry = entry._replace(
        message=entry.message._replace(error=None),
        groups=entry.groups or [()] * strategy.frame_count,
    ).with_frames({frame: cell.words for frame, cell in cells.items()}, "The setter")
    entry = entry.with_ambiguities(*(cell.ambiguity for cell in cells.values() if cell.ambiguity))
    return entry._replace(notes=[*entry.notes, *(x for cell in cells.values() for x in cell.notes)])


def _texts(correction: Correction) -> dict[int, str]:
    if "words" in correction:
        return {0: correction["words"]}
    return {int(number) - 1: text for number, text in correction.get("frames", {}).items()}


def _unused(index: int, correction: Correction, strategy: Strategy) -> ResultWarning:
    changes = ["drop the entry"] if correction.get("drop") else []
    changes += [f"rename it {quoted(correction['name'])}"] if "name" in correction else []
    for frame, text in _texts(correction).items():
        what = "the words" if "words" in correction else f"frame {frame + 1}"
        changes.append(f"change {what} to {quoted(redact(text, strategy.puzzle.vocabulary))}")
    where = f" in row {correction['row']}" if "row" in correction else ""
    where += f" of {quoted(correction['file'])}" if "file" in correction else ""
    detail = (
        f"A correction was not used, because {quoted(correction['id'])} has no entry{where}. It was"
        f" to {format_list(changes, 12) or 'make that row an entry'}."
    )
    found = warning("unused_correction", detail, names=[correction["id"]])
    found.correction = index
    return found
