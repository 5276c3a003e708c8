"""Runs the reader's stages in order: files, messages, entries, the audit and the leaderboard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from logging import DEBUG
from typing import NamedTuple, cast, get_args

from wordlane.competition.entry import MAX_DETAILED_ENTRIES, MAX_ENTRIES, Entry
from wordlane.competition.leaderboard import Ranking, leaderboard
from wordlane.competition.results import HowRead, Leaderboard, Skipped, SkipReason
from wordlane.competition.roster import Roster
from wordlane.reading import trace
from wordlane.reading.entries import naming, reporting, screening
from wordlane.reading.entries.auditing import apply_audit
from wordlane.reading.entries.classifying import classify_all
from wordlane.reading.entries.combining import combine
from wordlane.reading.entries.corrections import Correction, apply_corrections
from wordlane.reading.entries.ledger import Ledger, Submission
from wordlane.reading.entries.naming import redact
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.files.grid import TOO_MANY
from wordlane.reading.files.opening import NamedFile
from wordlane.reading.limits import MAX_SKIPPED, MAX_WRITTEN
from wordlane.reading.loading import ReadFiles, read_files
from wordlane.reading.messages.prompts import with_prompted_frames
from wordlane.reading.messages.quotations import without_quotations
from wordlane.reading.overrides import Overrides
from wordlane.reading.tidy import TidyRow, tidy_sheet
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError, one_line
from wordlane.words.vocabulary import Vocabulary

_MAX_SKIPPED_TEXT = 200
_MAX_WRITTEN_AMONG_MANY = 100


class ImportOptions(NamedTuple):
    overrides: Overrides
    ranking: Ranking
    closes: datetime | None
    corrections: Sequence[Correction]
    wants_tidy_sheet: bool


def score_files(
    files: Sequence[NamedFile], strategy: Strategy, options: ImportOptions
) -> tuple[Leaderboard, HowRead]:
    puzzle, vocabulary = strategy.puzzle, strategy.puzzle.vocabulary
    read = read_files(files, strategy, options.overrides)
    ledger = _run_stages(read, strategy, options)
    _trace(ledger, vocabulary)
    entries = [each for each in ledger.submissions if each.kind == "entry"]
    _check(entries, ledger, read)

    # Aliases and exclusions were already applied, so the results line up with the entries.
    ranking = replace(options.ranking, roster=Roster())
    board = leaderboard(puzzle, _as_entries(entries, strategy), ranking)
    # The reader's warnings with these codes say more than the leaderboard's.
    repeated = {"repeated_entrants", *(["wrong_puzzle"] * ledger.is_puzzle_wrong)}
    warnings = [each for each in board.warnings if each.code not in repeated]
    warnings += [*ledger.warnings, *read.warnings]
    if not ledger.is_puzzle_wrong:
        ranked = (x for x, result in zip(entries, board.results, strict=True) if result.rank)
        doubtful = islice((each for each in ranked if each.ambiguities), MAX_SKIPPED)
        warnings += read.first.frame_warnings
        warnings += (
            found for each in doubtful for found in reporting.ambiguity_warnings(each, strategy)
        )

    how_read = replace(read.first.how_read, skipped=list(_skipped(ledger, vocabulary)))
    if not (options.overrides.claimed_column or any(each.claims for each in entries)):
        how_read.columns = replace(how_read.columns, claimed=None)
    if options.wants_tidy_sheet:
        rows = list(_tidy_rows(ledger, vocabulary))
        how_read.tidy_sheet = tidy_sheet(puzzle, rows, board.results, warnings)
    board.warnings = reporting.finalize_warnings(warnings, vocabulary)
    return board, how_read


def _run_stages(read: ReadFiles, strategy: Strategy, options: ImportOptions) -> Ledger:
    """Decide what each message is."""
    vocabulary, duplicates = strategy.puzzle.vocabulary, options.ranking.duplicates
    timeline = Timeline(read.messages)
    messages = with_prompted_frames(without_quotations(read.messages, strategy), strategy)
    ledger = classify_all(messages, strategy)
    ledger = naming.name_publicly(ledger, vocabulary, bool(options.overrides.id_column))
    ledger = screening.set_aside_answer_keys(ledger)
    ledger = screening.set_aside_other_puzzles(ledger, strategy.puzzle)
    ledger = screening.set_aside_copies(ledger, strategy, timeline)
    ledger = naming.separate_namesakes(ledger, vocabulary)
    ledger = naming.apply_roster(ledger, options.ranking.roster)
    if options.closes:
        ledger = screening.set_aside_late(ledger, timeline, options.closes)
    else:
        ledger = screening.set_aside_after_closing(ledger, timeline, duplicates)
    ledger = combine(ledger, strategy, timeline, duplicates)
    ledger = apply_audit(ledger, read, strategy, options.overrides)
    ledger = apply_corrections(ledger, options.corrections, strategy, timeline)
    return reporting.order_repeats(ledger, strategy, timeline, duplicates)


def _check(entries: Sequence[Submission], ledger: Ledger, read: ReadFiles) -> None:
    kinds = {each.kind for each in ledger.submissions}
    if len(entries) > MAX_ENTRIES:
        raise InputError(TOO_MANY)
    if entries and all(each.message.origin == "comment" and not each.name for each in entries):
        raise InputError("the text has entries but no names; put a name on the line above each")
    if not kinds & {"entry", "late", "dropped"}:
        is_excluded = "excluded" in kinds
        raise (
            InputError("every entrant is left out; exclude fewer")
            if is_excluded
            else read.first.refusal
        )


def _trace(ledger: Ledger, vocabulary: Vocabulary) -> None:
    trace.debug("Messages:")
    for each in ledger.submissions if trace.isEnabledFor(DEBUG) else ():
        words = " / ".join(" ".join(words) or "-" for words in each.groups)
        text = redact(one_line(words if each.frames else each.message.written), vocabulary)
        trace.debug("%9s  %-11s %s: %.200s", each.location, each.kind, one_line(each.name), text)


def _written(entry: Submission, vocabulary: Vocabulary, limit: int = MAX_WRITTEN) -> str:
    text = "\n".join(each.written for each in (entry.message, *entry.corrected_by))
    return redact(text, vocabulary)[:limit]


def _as_entries(entries: Sequence[Submission], strategy: Strategy) -> Iterator[Entry]:
    vocabulary, are_few = strategy.puzzle.vocabulary, len(entries) <= MAX_DETAILED_ENTRIES
    # One file among several may lack a column that is kept from another.
    blanks = dict.fromkeys(next((x.message.kept for x in entries if x.message.kept), ()), "")
    for each in strategy.budget.paced(entries):
        message = each.message
        kept = {name: vocabulary.mask_raw_text(x) for name, x in (message.kept or blanks).items()}
        yield Entry(
            each.location.row,
            each.name or (None if message.error else ""),
            each.groups,
            each.claims,
            message.error,
            each.notes,
            each.sent_order,
            kept or None,
            shows_words=are_few or bool(message.text and each.groups[1:]),
            text=_written(each, vocabulary) if are_few else None,
            file=each.location.file,
        )


def _skipped(ledger: Ledger, vocabulary: Vocabulary) -> Iterator[Skipped]:
    set_aside = (each for each in ledger.submissions if each.kind not in ("entry", "correction"))
    for each in islice(set_aside, MAX_SKIPPED):
        reason = cast(SkipReason, each.kind) if each.kind in get_args(SkipReason) else "remark"
        text = _written(each, vocabulary)
        text = one_line(text if each.message.text else text.replace(" | ", " "))[:_MAX_SKIPPED_TEXT]
        skipped = Skipped(each.location.row, each.name or None, reason, text)
        if each.location.file:
            skipped.file = each.location.file
        yield skipped


def _tidy_rows(ledger: Ledger, vocabulary: Vocabulary) -> Iterator[TidyRow]:
    # An entrant's entries exchange places, so that they stand in the order that they were sent.
    groups = ledger.by_entrant(lambda each: each.kind == "entry")
    places = {n: sorted(own)[each.sent_order] for own in groups for n, each in own.items()}
    limit = MAX_WRITTEN if len(places) <= MAX_DETAILED_ENTRIES else _MAX_WRITTEN_AMONG_MANY
    for n in sorted(places):
        each = ledger.submissions[n]
        frames = "\t".join(" ".join(map(vocabulary.mask, words)) for words in each.groups)
        yield TidyRow(
            places[n], frames, f"Row {each.location}: {_written(each, vocabulary, limit)}"
        )
