"""Combines each entrant's messages, in the order sent, into entries."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from wordlane.competition.duplicates import Duplicates
from wordlane.competition.entry import Words
from wordlane.competition.results import ResultWarning
from wordlane.reading import weights
from wordlane.reading.clues import CORRECTING, has_clue
from wordlane.reading.entries.classifying import classify
from wordlane.reading.entries.ledger import Ledger, Submission, warning_about
from wordlane.reading.entries.timeline import Timeline
from wordlane.reading.limits import MAX_PIECES, MAX_SKIPPED
from wordlane.reading.words.board import UNPLACED
from wordlane.reading.words.parsed import Ambiguity
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import quoted


def combine(
    ledger: Ledger, strategy: Strategy, timeline: Timeline, duplicates: Duplicates
) -> Ledger:
    """Make every undecided message an entry, a correction, a remark or late."""
    combiner = _Combiner(ledger, strategy, accepts_changes=duplicates != "first")
    changed: dict[int, Submission] = {}
    warnings: list[ResultWarning] = []
    for submissions in strategy.budget.paced(ledger.by_entrant(lambda each: each.is_undecided)):
        order = timeline.in_order(submissions)[0] if len(submissions) > 1 else list(submissions)
        changed |= (decided := combiner.decide({n: submissions[n] for n in order}))
        if all(each.kind != "entry" for each in decided.values()):
            warnings += combiner.unmatched_plays(submissions.values())
    return ledger.updated(changed, () if ledger.is_puzzle_wrong else warnings)


def frames_changed_by(
    entry: Submission, later: Submission, strategy: Strategy
) -> dict[int, Words] | None:
    """Return the frames that a later message corrects or adds, or None if it does neither."""
    replayed = set(entry.frames) & set(later.frames)
    is_whole = not later.message.text or len(later.frames) >= weights.MIN_FRAMES_IN_GAME
    is_new = (is_whole and len(replayed) == len(entry.frames)) or len(
        replayed
    ) >= weights.MIN_FRAMES_REPLAYED
    if is_new or later.message.origin == "tidy" or not later.frames or not entry.groups:
        return None
    changed = {frame: later.groups[frame] for frame in later.frames}
    if later.message.text and len(replayed) == 1:
        (frame,) = replayed
        words = strategy.amend(frame, entry.groups[frame], changed[frame], later.message.text)
        return None if words is None else changed | {frame: words}
    return changed


def apply_message(entry: Submission, later: Submission, changed: dict[int, Words]) -> Submission:
    more = [each for each in later.ambiguities if changed.keys() & each.frames and entry.groups[1:]]
    # Two placements that had the same total may have different totals after a correction.
    more += [UNPLACED for each in entry.notes if each.code == "frames_unclear"]
    entry = entry.with_frames(changed, f"Row {later.location}").with_ambiguities(*more)
    # The entry's old claim no longer applies, so the later message's claim replaces it.
    messages = [*entry.corrected_by, later.message][-MAX_PIECES:]
    return entry._replace(claims=later.claims, corrected_by=messages)


class _Combiner:
    def __init__(self, ledger: Ledger, strategy: Strategy, accepts_changes: bool) -> None:
        self._ledger, self._strategy, self._accepts_changes = ledger, strategy, accepts_changes

    def decide(self, submissions: dict[int, Submission]) -> dict[int, Submission]:
        """Decide one entrant's messages, which are given earliest first."""
        decided = (
            {n: each._replace(kind="remark") for n, each in submissions.items()}
            if submissions.keys() - {min(submissions)}
            else {}
        )
        submissions, latest = self._with_fragments_joined(submissions), None
        first, *others = submissions
        # A correction cannot come before what it corrects, however the messages are listed.
        for n in [*others, first] if _is_correction(submissions[first]) else submissions:
            each = submissions[n]
            if latest is None:
                is_entry = self._may_start(each, is_alone=not others)
                decided[n] = each._replace(kind="entry" if is_entry else "remark")
            else:
                decided[latest], decided[n] = self._follow(decided[latest], each)
            latest = n if decided[n].kind == "entry" else latest
        for n, each in decided.items():
            is_partial = each.kind == "entry" and each.message.text and not each.is_game
            if is_partial and each.groups and not (n == latest and self._is_substantial(each)):
                decided[n] = each._replace(kind="remark")
        return decided

    def unmatched_plays(self, submissions: Iterable[Submission]) -> Iterator[ResultWarning]:
        """Warn of a correction, or a possible play, from someone who ended with no entry."""
        for each in submissions:
            words = tuple(chain(*each.groups))
            if len("".join(words)) < self._strategy.long_play:
                continue
            shown, name = self._strategy.readers[0].in_capitals(words), quoted(each.name)
            if each.kind == "play" and each.is_faultless and _is_correction(each):
                detail = (
                    f"Row {each.location} seems to correct an entry to {shown}, but {name} has"
                    " none. If they entered under another name, give an alias."
                )
            elif each.kind == "unclear" and each.is_game and self._times_played[0, words[0]] == 1:
                detail = (
                    f"We took {shown} in row {each.location} for a remark. If it is the entry of"
                    f" {name}, its total is {self._strategy.total(each.groups)}."
                )
            else:
                continue
            yield warning_about("uncredited_words", detail, [each], words=words)

    def _is_substantial(self, entry: Submission) -> bool:
        """Tell an entry with one or two frames from a chat message that fits by chance."""
        frames = zip(self._strategy.readers, entry.groups, strict=True)
        spelled = sum(reader.judge(words).spelled for reader, words in frames)
        written = len("".join(chain(*entry.groups)))
        return spelled > max(weights.LONG_PLAY, weights.LIST_SHARE * written)

    def _with_fragments_joined(self, submissions: dict[int, Submission]) -> dict[int, Submission]:
        """Read a game that was sent a frame at a time, with no numbers, as one message."""
        loose = [
            n for n, each in submissions.items() if each.kind == "fragment" and not each.is_game
        ]
        played = sum(len(each.frames) for each in submissions.values() if each.kind == "play")
        if not len(loose) >= weights.MIN_FRAMES_IN_GAME > played:
            return submissions
        first, *others = (submissions[n].message for n in loose[:MAX_PIECES])
        text = "\n".join(message.text for message in (first, *others))
        whole = classify(first._replace(text=text), self._strategy)
        whole = whole._replace(name=submissions[loose[0]].name, corrected_by=others)
        rest = {n: each for n, each in submissions.items() if n not in loose}
        # In a long chat, some of a member's one-word messages fit the racks by chance.
        is_game = whole.kind == "play" and whole.fits and 2 * len(whole.frames) >= len(loose)
        return {loose[0]: whole, **rest} if is_game and whole.is_faultless else submissions

    def _may_start(self, each: Submission, is_alone: bool) -> bool:
        """Return whether an entrant's first message can start an entry."""
        if each.kind == "fragment" and each.is_game:
            is_long = len("".join(each.groups[0])) >= self._strategy.long_play
            return is_alone and is_long and each.fits is not False
        return each.kind == "play" and not _is_correction(each)

    def _follow(self, entry: Submission, later: Submission) -> tuple[Submission, Submission]:
        """Return an entry and its author's next message, after applying the one to the other."""
        changed = frames_changed_by(entry, later, self._strategy)
        if changed is None and later.kind == "play":
            return entry, later._replace(kind="entry")
        if changed is None or not self._is_meant(entry, later, changed):
            questions = self._questions(entry, later) if self._accepts_changes else ()
            return entry.with_ambiguities(*questions), later._replace(kind="remark")
        allowed = {
            n: new for n, new in changed.items() if self._accepts_changes or not entry.groups[n]
        }
        after = apply_message(entry, later, allowed) if allowed else entry
        for frame, words in allowed.items() if later.kind == "suggestion" else ():
            # If someone else played these words, the message may only be admiring them.
            if self._times_played[frame, words] > 1:
                detail = f"we took row {later.location} for a correction. If it is a remark"
                other = Ambiguity("doubtful_row", detail, (frame,), entry.groups[frame], words)
                after = after.with_ambiguities(other)
        return after, later._replace(kind="correction" if allowed == changed else "late")

    def _is_meant(self, entry: Submission, later: Submission, changed: dict[int, Words]) -> bool:
        if later.kind != "play" and not entry.is_game:
            return False
        if later.kind == "suggestion":
            judges = {frame: self._strategy.readers[frame].judge for frame in changed}
            return all(
                judges[n](changed[n]).spelled > judges[n](entry.groups[n]).spelled for n in changed
            )
        if later.kind == "fragment" and not later.is_game:
            # Bare words continue a game only where it stopped, and if they are too long for chance.
            is_long = (
                sum(len(word) for words in later.groups for word in words) >= weights.LONG_PLAY
            )
            adds = all(set(entry.groups[n]) <= set(words) for n, words in changed.items())
            return (
                is_long
                and adds
                and later.is_faultless
                and min(changed) >= max(entry.frames, default=0)
            )
        return later.kind != "unclear"

    def _questions(self, entry: Submission, later: Submission) -> Iterator[Ambiguity]:
        """Ask the setter about a message that was not applied, and may have been meant to be."""
        if later.kind == "unclear" and not any(
            self._strategy.readers[frame].judge(later.groups[frame]).spelled
            for frame in later.frames
        ):
            detail = (
                f"row {later.location} seems to correct it, but we found no words to play there."
            )
            yield Ambiguity("doubtful_row", detail, range(len(entry.groups)))
        for frame in later.frames if entry.groups else ():
            reader = self._strategy.readers[frame]
            words = tuple(reader.frame.accepted(later.groups[frame]))
            is_long = len("".join(words)) >= self._strategy.long_play
            is_echo = self._times_played[frame, words[0] if len(words) == 1 else words] > 1
            if words and (has_clue(later.message.text, CORRECTING) or (is_long and not is_echo)):
                detail = (
                    f"we took {reader.in_capitals(words)} in row {later.location} for a remark."
                )
                yield Ambiguity(
                    "uncredited_words", f"{detail} If it was played", (frame,), words, words
                )

    @cached_property
    def _times_played(self) -> Counter[tuple[int, Words | str]]:
        """How often each frame has each play, and each word."""
        sample = list(self._ledger.where(lambda each: each.is_undecided).values())[:MAX_SKIPPED]
        played = [frame for each in sample for frame in enumerate(each.groups)]
        return Counter([*played, *((frame, word) for frame, words in played for word in words)])


def _is_correction(each: Submission) -> bool:
    return not each.is_game and (
        each.kind == "suggestion" or has_clue(each.message.text, CORRECTING)
    )
