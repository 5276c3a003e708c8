"""Runs the independent audit, and either applies each of its findings or makes it a warning."""

from wordlane.competition.results import warning
from wordlane.reading.audit import AuditedEntry, audit
from wordlane.reading.clues import FILLERS
from wordlane.reading.entries.ledger import Ledger
from wordlane.reading.entries.naming import redact
from wordlane.reading.loading import ReadFiles
from wordlane.reading.overrides import Overrides
from wordlane.reading.words.parsed import Ambiguity
from wordlane.reading.words.strategy import Strategy


def apply_audit(
    ledger: Ledger, read: ReadFiles, strategy: Strategy, overrides: Overrides
) -> Ledger:
    if ledger.is_puzzle_wrong or not read.sheets:
        return ledger
    entries = ledger.where(lambda each: each.kind == "entry" and each.groups)
    audited = [
        AuditedEntry(
            each.location.file,
            tuple(message.location.row for message in (each.message, *each.corrected_by)),
            each.name,
            each.groups,
            is_ranked=each.message.origin != "tidy",
        )
        for each in entries.values()
    ]
    # The audit is told what a rule set aside, but not what was guessed to be a remark or a heading.
    by_rule = ledger.where(
        lambda x: x.kind not in ("entry", "remark", "heading") or x.message.error
    )
    explained = {(each.location.file, each.location.row) for each in by_rule.values()}
    # Ignore findings about columns that the caller chose.
    ignored_codes = ["no_id_column"] * bool(overrides.id_column) + ["uncredited_words"] * bool(
        overrides.words
    )
    indexes, changed, warnings = list(entries), dict(entries), []
    for found in audit(read.sheets, audited, strategy.puzzle, explained):
        detail = redact(found.detail, strategy.puzzle.vocabulary)
        # A rack may happen to spell `and` or `pins`.
        if found.code in ignored_codes or (found.words and FILLERS.issuperset(found.words)):
            continue
        if found.entry is None:
            rows = [found.row] if found.row else []
            warnings.append(warning(found.code, detail, rows=rows, words=found.words))
            continue
        entry = changed[n := indexes[found.entry]]
        pairs = enumerate(zip(found.groups or entry.groups, entry.groups, strict=True))
        frames = {frame: new for frame, (new, old) in pairs if new != old}
        if found.is_conclusive:
            changed[n] = entry.with_frames(frames, "A check against the whole file")
        elif not any(frames.keys() & each.frames for each in entry.ambiguities):
            ambiguity = Ambiguity(found.code, detail, list(frames), words=found.words)
            changed[n] = entry.with_ambiguities(ambiguity)
    return ledger.updated(changed, warnings)
