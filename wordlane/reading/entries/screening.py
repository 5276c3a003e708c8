"""Stages that set messages aside: answer keys, copies, other weeks' entries and late ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import takewhile

from wordlane.competition.duplicates import Duplicates
from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import Words
from wordlane.competition.misfits import what_to_check
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import warning
from wordlane.reading import clues, weights
from wordlane.reading.clues import has_clue
from wordlane.reading.entries.classifying import MAY_BE_KEY
from wordlane.reading.entries.ledger import Kind, Ledger, Submission, format_rows, warning_about
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import FieldError, quoted


def set_aside_answer_keys(ledger: Ledger) -> Ledger:
    """Set aside the solution if whoever posted the puzzle posts one, and flag their other games."""
    setters, changed = _setters(ledger), {}
    for n, each in ledger.where(lambda each: setters and each.is_undecided).items():
        if entrant_key(each.name) in setters and has_clue(each.message.text, clues.ANSWER_KEY):
            changed[n] = each._replace(kind="puzzle")
        elif entrant_key(each.name) in setters and MAY_BE_KEY not in each.ambiguities:
            changed[n] = each.with_ambiguities(MAY_BE_KEY)
    return ledger.updated(changed)


def set_aside_copies(ledger: Ledger, strategy: Strategy, timeline: Timeline) -> Ledger:
    """Set aside a game that repeats someone's earlier one word for word, after a remark."""
    games = ledger.where(lambda x: x.kind == "play" and len(x.frames) >= weights.MIN_SERIES)
    by_game: dict[tuple[Words, ...], dict[int, Submission]] = {}
    for n, each in games.items():
        if each.message.text and each.fits:
            by_game.setdefault(tuple(each.groups), {})[n] = each
    played = Counter(entrant_key(each.name) for each in games.values())
    changed, warnings = {}, []
    for copies in (copies for copies in by_game.values() if len(copies) > 1):
        leads = {n: _lead_in(each, strategy) for n, each in copies.items()}
        first, *later = timeline.in_order(copies)[0]
        for n in later:
            each, has_other = copies[n], played[entrant_key(copies[n].name)] > 1
            is_own = entrant_key(each.name) == entrant_key(copies[first].name)
            is_claimed = has_clue(leads[n], clues.OWNING) and not has_other
            if not (is_own or is_claimed) and leads[n] not in ("", leads[first]):
                changed[n] = each._replace(kind="quotation")
                detail = (
                    f"Row {each.location} ({quoted(each.name)}) repeats the game of row"
                    f" {copies[first].location} word for word, so we took it for a quotation. If it"
                    f" is their own entry, its total is {strategy.total(each.groups)}."
                )
                warnings += [] if has_other else [warning_about("uncredited_words", detail, [each])]
    return ledger.updated(changed, warnings)


def set_aside_other_puzzles(ledger: Ledger, puzzle: Puzzle) -> Ledger:
    """Set aside entries that were made for other tiles. If few fit, the puzzle is wrong."""
    plays = ledger.where(lambda each: each.is_undecided)
    verdicts = Counter(x.fits for x in plays.values() if x.kind in ("play", "fragment"))
    fit, unfit = verdicts[True], verdicts[False]
    are_few = unfit and fit < min(weights.FEW_ENTRIES, weights.FEW_SHARE * (fit + unfit))
    # Some words of any running text fit some rack of any board.
    texts = [each for each in plays.values() if each.message.text and each.groups[1:]]
    in_parts = sum(x.kind == "play" and x.is_faultless and not x.is_game for x in texts)
    if are_few or (texts and not fit and in_parts < weights.MIN_SERIES):
        detail = f"Few of the entries fit these {puzzle.pieces}. Check {what_to_check(puzzle)}."
        return ledger._replace(is_puzzle_wrong=True).updated({}, [warning("wrong_puzzle", detail)])
    # An entry with too few words to show its puzzle follows its nearest neighbours that do.
    before = _latest_verdicts(plays.values())
    after = reversed(list(_latest_verdicts(reversed(plays.values()))))
    others = {}
    for (n, each), *around in zip(plays.items(), before, after, strict=True):
        is_among_others = not each.is_faultless and True not in around and False in around
        if each.kind == "play" and (each.fits is False or (not each.fits and is_among_others)):
            others[n] = each
    detail = f"Set aside, as made for other {puzzle.pieces} such as another week's:"
    found = warning_about(
        "other_tiles", f"{detail} row {format_rows(others.values())}.", others.values()
    )
    return ledger.updated(_as("other_tiles", others), [found] if others else [])


def set_aside_late(ledger: Ledger, timeline: Timeline, closes: datetime) -> Ledger:
    late = {}
    for n, each in ledger.where(lambda each: each.is_undecided or each.kind == "remark").items():
        is_late = timeline.is_after(each.message, closes)
        if is_late is None and each.is_undecided:
            time = each.message.time
            found = (
                f"the time {quoted(time)}, which cannot be compared with it" if time else "no time"
            )
            needs = "a date and a time of day" + (", with an offset" if closes.tzinfo else "")
            detail = f"row {each.location} has {found}; each message's time needs {needs}"
            raise FieldError(f"cannot be applied: {detail}", "closes")
        if is_late:
            late[n] = each
    return ledger.updated(_as("late", late))


def set_aside_after_closing(ledger: Ledger, timeline: Timeline, duplicates: Duplicates) -> Ledger:
    """Without `closes`, look for a message which says that entries have closed.

    Later plays are set aside if its author posted the puzzle. Otherwise they only get a warning.
    """
    setters, plays = _setters(ledger), ledger.where(lambda each: each.is_undecided)
    notices = ledger.where(_says_closed)
    order = timeline.in_order(plays | notices)[0] if notices else []
    # Before the first entry, a notice is about the previous puzzle.
    first = next((at for at, n in enumerate(order) if n in plays and plays[n].fits), len(order))
    found = [at for at, n in enumerate(order) if at > first and n in notices]
    if not found:
        return ledger
    start = max(found, key=lambda at: entrant_key(notices[order[at]].name) in setters)
    notice = notices[order[start]]
    # With `first`, playing a frame again cannot change the leaderboard anyway.
    fixed = (plays[n] for n in order[:start] if n in plays and duplicates == "first")
    played = {(entrant_key(each.name), frame) for each in fixed for frame in each.frames}
    late = {n: plays[n] for n in sorted(order[start:]) if n in plays}
    late = {n: x for n, x in late.items() if {(entrant_key(x.name), f) for f in x.frames} - played}
    is_setter = entrant_key(notice.name) in setters
    action = "set aside" if is_setter else "still counted"
    detail = (
        f"In row {notice.location}, {quoted(notice.name)} seems to close the competition, and row"
        f" {format_rows(late.values())} came later. We {action} what came later. If that is wrong,"
        " give the closing time."
    )
    warnings = [warning_about("late_messages", detail, late.values())] if late else []
    return ledger.updated(_as("late", late) if is_setter else {}, warnings)


def _as(kind: Kind, submissions: dict[int, Submission]) -> dict[int, Submission]:
    return {n: each._replace(kind=kind) for n, each in submissions.items()}


def _setters(ledger: Ledger) -> set[str]:
    posts = ledger.where(lambda each: each.kind == "puzzle" and each.message.text and each.name)
    return {entrant_key(each.name) for each in posts.values()}


def _says_closed(each: Submission) -> bool:
    text = each.message.text
    is_notice = each.kind in ("remark", "puzzle") and has_clue(text, clues.CLOSING)
    return is_notice and "?" not in text and not has_clue(text, clues.NOT_YET)


def _lead_in(each: Submission, strategy: Strategy) -> str:
    """Return the words before a message's game, without labels."""
    played = {word for words in each.groups for word in words}
    lead = takewhile(lambda word: word not in played, strategy.words_of(each.message.text))
    return " ".join(word for word in lead if len(word) > 1 and word not in clues.FILLERS)


def _latest_verdicts(plays: Iterable[Submission]) -> Iterator[bool | None]:
    """Yield, for each play, the `fits` of the nearest one before it that has one."""
    latest = None
    for each in plays:
        yield latest
        latest = latest if each.fits is None else each.fits
