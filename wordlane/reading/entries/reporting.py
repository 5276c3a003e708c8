"""The last stages: the order of repeated entries, and the warnings about ranked ones."""

from collections import Counter
from collections.abc import Iterable, Iterator

from wordlane.competition.duplicates import Duplicates
from wordlane.competition.results import ResultWarning, WarningCode, warning
from wordlane.reading.entries.ledger import Ledger, Submission, warning_about
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.words.parsed import Ambiguity
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import format_list, quoted
from wordlane.words.vocabulary import Vocabulary

_MAX_OF_A_KIND = 10
_NOT_FIXED_BY_TIDY_SHEET = (
    "wrong_puzzle",
    "not_standard_bag",
    "not_one_deck",
    "unread_file",
    "unused_correction",
    "shared_name",
)


def order_repeats(
    ledger: Ledger, strategy: Strategy, timeline: Timeline, duplicates: Duplicates
) -> Ledger:
    """Number each entrant's entries in the order sent, and warn if the ranking may be wrong."""
    repeated = [
        submissions
        for submissions in ledger.by_entrant(lambda x: x.kind == "entry")
        if len(submissions) > 1
    ]
    changed: dict[int, Submission] = {}
    warnings = []
    for submissions in strategy.budget.paced(repeated):
        order, is_sure = timeline.in_order(submissions)
        changed |= {n: submissions[n]._replace(sent_order=index) for index, n in enumerate(order)}
        if is_sure or duplicates not in ("first", "last"):
            continue
        ranked = submissions[order[0 if duplicates == "first" else -1]]
        total = strategy.total(ranked.groups)
        if others := sorted(
            {strategy.total(each.groups) for each in submissions.values()} - {total}
        ):
            detail = (
                f"The times do not say which entry of {quoted(ranked.name)} came {duplicates}, so"
                f" we went by the rows and ranked row {ranked.location}. Its total is {total}, and"
                f" another's is {format_list(list(map(str, others)))}. If that is wrong, sort"
                " the rows oldest first."
            )
            warnings.append(warning_about("doubtful_column", detail, submissions.values()))
    if repeated and duplicates == "all":
        names = [quoted(group[min(group)].name) for group in repeated]
        detail = (
            f"Ranked more than once: {format_list(names)}. If two people share a name, rename one."
            " Otherwise rank only each one's last entry."
        )
        entries = (each for submissions in repeated for each in submissions.values())
        warnings.append(warning_about("repeated_entrants", detail, entries, {"duplicates": "last"}))
    return ledger.updated(changed, warnings)


def ambiguity_warnings(entry: Submission, strategy: Strategy) -> Iterator[ResultWarning]:
    """Turn ambiguities into warnings, unless the total is unaffected or matches the claim."""
    where = f"Row {entry.location}" + (f" ({quoted(entry.name)})" if entry.name else "")
    for ambiguity in entry.ambiguities:
        # The audit's findings are whole sentences, which say where they are.
        detail = (
            ambiguity.detail if ambiguity.detail[0].isupper() else f"{where}: {ambiguity.detail}"
        )
        if other := _other_reading(entry, ambiguity):
            total, instead = strategy.total(entry.groups), strategy.total(other.groups)
            is_lower = instead < total and ambiguity.code == "uncredited_words"
            if instead == total or is_lower or (total in entry.claims and not entry.corrected_by):
                continue
            frame = f", frame {ambiguity.frames[0] + 1}" if entry.groups[1:] else ""
            detail = f"{where}{frame}: {ambiguity.detail}, the total is {instead}, not {total}."
        yield warning_about(ambiguity.code, detail, [entry], words=ambiguity.words)


def finalize_warnings(
    warnings: Iterable[ResultWarning], vocabulary: Vocabulary
) -> list[ResultWarning]:
    """Keep the first few warnings of each kind, count the rest, and give each a remedy."""
    shown = []
    counts: Counter[WarningCode] = Counter()
    for each in warnings:
        # A setter acts on each of these separately, so none is left out.
        counts[each.code] += each.code not in ("similar_names", "unused_correction")
        if counts[each.code] <= _MAX_OF_A_KIND:
            shown.append(each)
    for code, count in counts.items():
        if (more := count - _MAX_OF_A_KIND) > 0:
            shown.append(warning(code, f"There are {more:,} more warnings like those."))
    for each in shown:
        if each.words:
            each.words = [word for word in each.words if vocabulary.mask(word) == word]
        if not each.remedy and each.code not in _NOT_FIXED_BY_TIDY_SHEET:
            each.detail += " You can correct what was read in the tidy sheet."
            each.remedy = {"format": "entries"}
    return shown


def _other_reading(entry: Submission, ambiguity: Ambiguity) -> Submission | None:
    if ambiguity.instead is None:
        return None
    groups = list(entry.groups)
    groups[ambiguity.frames[0]] = ambiguity.instead
    return entry._replace(groups=groups)
