"""An author's plays add up to entries."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter, itemgetter

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import MAX_DETAILED_ENTRIES, MAX_ENTRIES, Words
from wordlane.competition.leaderboard import Ranking
from wordlane.competition.packed import LOOSE_ITEMS, packed_notes
from wordlane.competition.results import Skipped, SkipReason, note
from wordlane.reading import weights
from wordlane.reading.entries.order import Clock
from wordlane.reading.entries.plays import Play, PlayReader
from wordlane.reading.files.delimited import TOO_MANY
from wordlane.reading.messages.layout import Message
from wordlane.reading.rows import RowInFile, file_of, own_number
from wordlane.reading.words.cells import CellReader, Doubt
from wordlane.reading.words.evidence import Evidence
from wordlane.support.errors import InputError, listed, one_line
from wordlane.words.folding import fold

MOST_SKIPPED = 1_000
_LONGEST_SKIPPED = 200
_ROW = attrgetter("row")


class Gathering:
    def __init__(self, evidence: Evidence, ranking: Ranking) -> None:
        self._evidence, self._roster = evidence, ranking.roster
        # Whether it matters which of an entrant's entries came first.
        self._needs_order = ranking.duplicates in ("first", "last")
        # The name of the one that is being added, where there are several.
        self.file: str | None = None
        self._rows_before_file: dict[str | None, int] = {}
        self._plays: list[Play] = []
        self._last_row = 0
        # How many more notes and doubts may be held before they are packed, to save memory.
        self._room = LOOSE_ITEMS
        self.readers: list[PlayReader] = []
        self._skipped: list[tuple[int, Skipped]] = []
        # The rest are for the warnings.
        self.other_tiles: list[Play] = []
        self.is_puzzle_wrong = False
        # Words that were given to nobody, each with its doubt.
        self.uncredited: list[Play] = []
        # The entries of each entrant who has several, the earliest first, and whether that is sure.
        self.repeated: list[tuple[list[Play], bool]] = []
        # An entrant's plays whose rows differ in an address, a class or the like, and in which.
        self.namesakes: list[tuple[list[Play], int]] = []

    def add(self, messages: Iterable[Message], reader: PlayReader) -> None:
        """One sheet."""
        self.readers.append(reader)
        rows_before = self._last_row
        for message in messages:
            if message.row:
                message.row = self._numbered(rows_before + message.row)
            if isinstance(play := reader.read(message), Play):
                # Only a short competition shows each entry's text.
                if len(self._plays) <= MAX_DETAILED_ENTRIES:
                    play.source = message.text or " | ".join(filter(None, message.cells))
                self._keep(play)
            elif message.row and len(self._skipped) < MOST_SKIPPED:
                text = "" if message.is_heading else message.text
                self._skip(message, play, text or " ".join(message.cells))

    def add_exact(self, plays: Iterable[Play]) -> None:
        """A tidy sheet. Each of its rows is an entry, though a later file may correct one."""
        rows_before = self._last_row
        for play in plays:
            play.row = self._numbered(rows_before + play.row)
            self._keep(play)

    def _numbered(self, row: int) -> int:
        """Each sheet's rows are numbered on from the last's, so that no two share a number."""
        own = row - self._rows_before_file.setdefault(self.file, self._last_row)
        self._last_row = max(self._last_row, row)
        return RowInFile(row, self.file, own) if self.file else row

    def _keep(self, play: Play) -> None:
        if self._roster.excludes(play.author):
            self._skip(play, "excluded", play.text or _written(play.groups))
            return
        if len(self._plays) >= MAX_ENTRIES:
            raise InputError(TOO_MANY)
        play.author = self._roster.shown(play.author)
        self._room -= len(play.notes) + len(play.doubts)
        if self._room < 0:
            play.notes, play.doubts = packed_notes(play.notes), play.doubts[:1]
        self._plays.append(play)

    @property
    def skipped(self) -> list[Skipped]:
        return [each for _, each in sorted(self._skipped, key=itemgetter(0))[:MOST_SKIPPED]]

    def entries(self) -> list[Play]:
        """In the order of their rows."""
        self._plays = self._for_these_tiles(sorted(self._plays, key=_ROW))
        clock = Clock(self._plays)
        by_author: dict[str | int, list[Play]] = {}
        for play in self._plays:
            key = "" if play.error else entrant(play.author)
            by_author.setdefault(key or play.row, []).append(play)
        entries = []
        for own in by_author.values():
            entries += self._added_up(own, clock) if len(own) > 1 or own[0].text else own
        self._plays = []
        return sorted(entries, key=_ROW)

    def _for_these_tiles(self, plays: list[Play]) -> list[Play]:
        verdicts = Counter(play.fits for play in plays if play.standing == "played")
        fit, unfit = verdicts[True], verdicts[False] + sum(each.misfits for each in self.readers)
        if unfit and fit < min(weights.FEW_ENTRIES, weights.FEW_SHARE * (fit + unfit)):
            self.is_puzzle_wrong = True
        # Some words of any running text fit some rack of any board.
        if not fit and self._evidence.frame_count > 1 and any(play.text for play in plays):
            self.is_puzzle_wrong = True
        if self.is_puzzle_wrong or not unfit:
            return plays
        # A play with too few words to tell goes by the nearest on each side that have enough.
        before = _verdicts_before(plays)
        after = reversed(list(_verdicts_before(reversed(plays))))
        ours = []
        for play, *around in zip(plays, before, after, strict=True):
            is_among_others = not play.is_faultless and True not in around and False in around
            if play.fits is False or (play.fits is None and is_among_others):
                self.other_tiles.append(play)
                self._skip(play, "other_tiles", play.text or _written(play.groups))
            else:
                ours.append(play)
        return ours

    def _added_up(self, own: list[Play], clock: Clock) -> list[Play]:
        # Another sheet's columns are other ones.
        alike = [play for play in own if play.reader is own[0].reader]
        columns = zip(*(play.identity for play in alike), strict=False)
        differing = [n for n, cells in enumerate(columns) if len(set(map(fold, cells)) - {""}) > 1]
        if differing:
            self.namesakes.append((alike, differing[0]))
        own, is_sure = self._in_turn(own, clock)
        entries: list[Play] = []
        for play in own:
            latest = entries[-1] if entries else None
            if latest and not play.is_exact and (groups := self._corrected(latest, play)):
                self._apply(latest, play, groups)
            elif play.standing == "played" or (play.standing == "loose" and not latest):
                entries.append(play)
            else:
                self._set_aside(play, latest)
        if entries and _is_false_start(entries[0], is_alone=len(entries) == 1):
            self._set_aside(entries.pop(0), None)
        if len(entries) > 1:
            self.repeated.append((entries, is_sure))
        return entries

    def _in_turn(self, own: list[Play], clock: Clock) -> tuple[list[Play], bool]:
        """An author's plays, the earliest first, and whether that order is sure."""
        are_whole = all(not p.text and p.groups.count(()) < weights.GAME_FRAMES for p in own)
        is_sure = True
        if len(own) > 1 and (self._needs_order or not are_whole):
            own, is_sure = clock.in_order(own)
        # A correction cannot come before what it corrects, however the messages are listed.
        if (own[0].is_correcting or own[0].standing == "offered") and not own[0].is_game:
            own = [*own[1:], own[0]]
        loose = [play for play in own if play.standing == "loose" and not play.is_game]
        played = sum(len(play.frames) for play in own if play.standing == "played")
        if len(loose) >= weights.GAME_FRAMES > played and (whole := self.readers[0].joined(loose)):
            own = [whole, *(play for play in own if play.standing != "loose")]
        return own, is_sure

    def _corrected(self, entry: Play, play: Play) -> list[Words] | None:
        """The entry's words after a later play, if that corrects or continues it."""
        replayed = len(set(entry.frames) & set(play.frames))
        if not _may_change(entry, play, replayed):
            return None
        may_amend = bool(play.text) and replayed == 1
        groups = list(entry.groups)
        for frame in play.frames:
            reader, old = self._evidence.readers[frame], groups[frame]
            if old and may_amend and (amended := _amended(reader, old, play)):
                groups[frame] = amended
            elif not old or self._may_replace(reader, old, play):
                groups[frame] = play.groups[frame]
            else:
                return None
        return groups

    def _may_replace(self, reader: CellReader, old: Words, play: Play) -> bool:
        if self._evidence.frame_count == 1:  # to replace all of a hand is to enter again
            return False
        if play.standing == "offered":
            return reader.of_words(play.groups[reader.place]).spelled > reader.of_words(old).spelled
        return play.standing == "played"

    def _apply(self, entry: Play, play: Play, groups: list[Words]) -> None:
        changed, is_board = play.frames, len(groups) > 1
        numbers = listed([str(frame + 1) for frame in changed], len(groups))
        said = f"Row {play.row} changed {f'frame {numbers}' if is_board else 'the words'}."
        notes = [each for each in entry.notes if is_board and (each.frame or 0) - 1 not in changed]
        entry.notes = [*notes, note("corrected", said)][-weights.MOST_PIECES :]
        doubts = [doubt for doubt in entry.doubts if doubt.frame not in changed]
        if is_board:
            doubts += [d._replace(row=play.row) for d in play.doubts if d.frame in changed]
        # Words that another entrant has played may only be admired.
        for frame in changed if play.standing == "offered" else ():
            if self._times_played[frame, groups[frame]] > 1:
                said = f"we took row {play.row} for a correction. If it is a remark"
                doubts.append(Doubt("doubtful_row", said, frame, entry.groups[frame], play.row))
        # What was claimed was for the words as they were.
        entry.groups, entry.claims = groups, play.claims
        entry.source = f"{entry.source}\n{play.source}"[: weights.LONGEST_MESSAGE]
        entry.doubts = doubts[: weights.MOST_PIECES]
        if entry.is_game or play.standing == "played":
            entry.standing = "played"

    def _set_aside(self, play: Play, entry: Play | None) -> None:
        """As a remark, with a doubt for any words that may have been meant as a play."""
        self._skip(play, "remark", play.text)
        for frame in play.frames:
            words = tuple(self._evidence.readers[frame].frame.accepted(play.groups[frame]))
            if not (words and self._may_be_meant(play, frame, words, has_entry=bool(entry))):
                continue
            shown = listed([word.upper() for word in words])
            said = f"we took {shown} in row {play.row} for a remark. If it was played"
            doubt = Doubt("uncredited_words", said, frame, words, play.row)
            if entry:
                entry.doubts = [*entry.doubts, doubt][: weights.MOST_PIECES]
            elif len(self.uncredited) < MOST_SKIPPED:
                nothing = [()] * len(play.groups)
                self.uncredited.append(Play(play.row, play.author, nothing, doubts=[doubt]))

    def _may_be_meant(self, play: Play, frame: int, words: Words, has_entry: bool) -> bool:
        """Words in talk are mostly asked about, admired, or there by chance."""
        is_echo = len(words) == 1 and self._times_played[frame, words[0]] > 1
        if play.standing == "mentioned" and "?" in play.text:
            return False
        if play.is_correcting:
            return True
        is_lone_word = len(words) == 1 and not play.is_game
        if (has_entry and is_echo) or (not has_entry and is_lone_word):
            return False
        least = weights.TELLING_IN_HAND if play.is_game else weights.SURE_WORD
        return len("".join(words)) >= least

    @cached_property
    def _times_played(self) -> Counter[tuple[int, Words | str]]:
        """By frame, each play and each word."""
        sample = (play.groups for play in self._plays[: weights.SAMPLE_PLAYS])
        played = [each for groups in sample for each in enumerate(groups)]
        return Counter([*played, *((frame, word) for frame, words in played for word in words)])

    def _skip(self, message: Message | Play, reason: SkipReason, text: str) -> None:
        # Rows are skipped in two passes, and `skipped` has the earliest of both.
        if len(self._skipped) < 2 * MOST_SKIPPED:
            text = one_line(text[: weights.LONGEST_MESSAGE])[:_LONGEST_SKIPPED]
            shown = self._evidence.puzzle.vocabulary.shown_as_typed(text)
            author = message.author[:_LONGEST_SKIPPED] or None
            skipped = Skipped(own_number(message.row), author, reason, shown)
            if file := file_of(message.row):
                skipped.file = file
            self._skipped.append((message.row, skipped))


def _is_false_start(first: Play, is_alone: bool) -> bool:
    """A word or two that nothing went on from are no entry, unless they are a hand's only one."""
    if not first.text:
        return False
    if not first.is_game:
        return first.standing == "loose" or first.is_correcting or not first.is_faultless
    is_enough = is_alone and len("".join(first.groups[0])) >= weights.TELLING_IN_HAND
    return first.standing == "loose" and not is_enough


def _may_change(entry: Play, play: Play, replayed: int) -> bool:
    """Whether a later play is neither talk nor a new entry. `replayed` counts frames in both."""
    is_whole_row_again = not play.text and replayed == len(entry.frames)
    if play.standing == "mentioned" or is_whole_row_again or replayed >= weights.REPLAYED_FRAMES:
        return False
    if play.standing != "loose" or play.is_game:
        return True
    # Bare words go on with a game only where it stopped, and if they are too long for chance.
    is_long = len(_written(play.groups).strip("-/ ")) >= weights.SURE_WORD
    return is_long and play.is_faultless and play.frames[0] >= entry.frames[-1]


def _amended(reader: CellReader, old: Words, play: Play) -> Words | None:
    """A frame's words after `and also JOG`, `swap SOLE for LOSE` or `LOSE, not SOLE`."""
    new, named = play.groups[reader.place], Counter(reader.attempts(play.text))
    gone = [word for word in old if word in named]
    if not gone:
        gained = len(reader.frame.accepted(old + new)) - len(reader.frame.accepted(old))
        return old + new if gained == len(new) else None
    fresh = tuple(word for word in named - Counter(old) if reader.fits([word]))
    is_whole_play = len(new) > 1 and reader.fits(new) and set(new) != set(old)
    if is_whole_play or not fresh or not play.is_correcting:
        return None
    if len(gone) == len(fresh) == 1:
        return tuple(fresh[0] if word in gone else word for word in old)
    return fresh if reader.frame.number else None


def _verdicts_before(plays: Iterable[Play]) -> Iterator[bool | None]:
    """For each play, the verdict of the nearest before it that has one."""
    latest = None
    for play in plays:
        yield latest
        latest = latest if play.fits is None else play.fits


def _written(groups: Iterable[Words]) -> str:
    return " / ".join(" ".join(words) or "-" for words in groups)
