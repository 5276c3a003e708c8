"""Compares the runs in a file with the entries that were read from it. `runs` defines a run.

There are five checks:

1. Missing words: an entry's run has words that the entry lacks, and they would raise its total.
2. Misplaced words: several of an entry's words are in other frames in its run, where they score.
3. Quotations: an entry's run follows a quotation mark, or another person's name or address.
4. Comments: an entry's frame was given short words from the middle of a sentence.
5. Uncredited games: a run belongs to no entry.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from wordlane.competition.entrants import entrant_key
from wordlane.competition.entry import MAX_WORDS_SENT, Words
from wordlane.competition.puzzle import Puzzle
from wordlane.reading.audit.findings import AuditedEntry, FileRow, Finding, format_location
from wordlane.reading.audit.matching import match_runs
from wordlane.reading.audit.runs import FrameMatch, Run, count_letters
from wordlane.support.errors import InputError, format_list, quoted

# Shorter words often fit a rack by chance, above all in the middle of a sentence.
_MIN_LETTERS_ALONE, _MIN_LETTERS_IN_SENTENCE = 3, 6
_MIN_OTHER_WORDS_IN_SENTENCE = 3
_MIN_FRAMES_TO_FIX = 2
_MIN_FRAMES_MOVED = 3  # an entrant may swap two frames by mistake, which only gets a note
_MIN_FRAMES_IN_COPY = 5  # two people may play a shorter game alike by chance
_MAX_CHARACTERS_SHOWN = 80
_ADDRESS = re.compile(r"[<\[][^\s@]{1,80}@")
_OPENING_QUOTE = re.compile(r"\w [\"\u201c\u201e\u00ab]")


class GameAudit:
    def __init__(
        self,
        runs: Sequence[Run],
        entries: Sequence[AuditedEntry],
        puzzle: Puzzle,
        skipped_rows: Collection[FileRow],
    ) -> None:
        self._runs, self._entries, self._puzzle = runs, entries, puzzle
        self._entry_by_run, self._skipped_runs = match_runs(runs, entries, skipped_rows)
        # Entries' words that are not in their own runs. When entrants' rows are interleaved, these
        # turn up in other runs, where they must not count as lost.
        self._unlocated_words = Counter(word for entry in entries for word in entry.words)
        for run, entry in self._entry_by_run.items():
            self._unlocated_words.subtract(Counter(runs[run].words) & Counter(entries[entry].words))

    def findings(self) -> Iterator[Finding]:
        return filter(None, (*self._check_entries(), *self._check_unmatched_runs()))

    def _check_entries(self) -> Iterator[Finding | None]:
        first_player: dict[Words, str] = {}  # of each game
        for run_index, index in sorted(self._entry_by_run.items()):
            run, entry = self._runs[run_index], self._entries[index]
            first_name = first_player.setdefault(run.words, entry.name)
            if entry.is_ranked:
                yield self._check_missing_words(run, index) or self._check_frames(run, index)
                yield self._check_quotation(run, index, first_name)
                yield self._check_comments(run, index)

    def _check_missing_words(self, run: Run, index: int) -> Finding | None:
        entry, frames = self._entries[index], self._puzzle.frames
        lost_plays = [play for play in run.plays if self._was_lost(play, run, entry)]
        groups = _replace_frames(entry.groups, lost_plays)
        if not lost_plays or self._total(groups) <= self._total(entry.groups):
            return None
        words = tuple(w for play in lost_plays for w in play.words if w not in entry.words)
        numbers = [str(frames[play.frame].number) for play in lost_plays]
        in_frames = f" (frame {format_list(numbers, len(frames))})" if len(frames) > 1 else ""
        detail = (
            f"The entry of {quoted(entry.name)} in {entry.location} was read without"
            f" {quoted(' '.join(words), _MAX_CHARACTERS_SHOWN)}{in_frames}. If that was played,"
            f" the total is {self._total(groups)}, not {self._total(entry.groups)}."
        )
        # Several full frames in an unbroken run are not ordinary message text, so the entry can be
        # fixed without asking, provided that the fix only adds words.
        positions = [token.position for play in run.plays for token in play.tokens]
        is_conclusive = (
            not entry.is_corrected
            and sum(len(play.tokens) > 1 for play in lost_plays) >= _MIN_FRAMES_TO_FIX
            and all(second == first + 1 for first, second in pairwise(positions))
            and all(set(entry.groups[play.frame]) <= set(play.words) for play in lost_plays)
        )
        row, file = entry.rows[0], entry.file
        return Finding("uncredited_words", detail, index, row, file, words, groups, is_conclusive)

    def _was_lost(self, play: FrameMatch, run: Run, entry: AuditedEntry) -> bool:
        """Return whether a play has a word that the entry lacks, has room for, and likely meant."""
        frame, words = self._puzzle.frames[play.frame], entry.groups[play.frame]
        # A rejected word was the entrant's attempt, so it also closes the frame.
        is_full = len(words) >= frame.max_words or len(frame.accepted(words)) < len(words)
        if is_full or (words and entry.is_corrected):  # a correction may have removed the word
            return False
        for token in play.tokens:
            if token.word not in entry.words and self._unlocated_words[token.word] <= 0:
                # One other word may join a pair, as in `cognate and jog`.
                is_pair = len(play.words) > 1 and tuple(token.phrase[::2]) == play.words
                is_alone = is_pair or {*entry.words, *run.words}.issuperset(token.phrase)
                letters = count_letters(token.phrase) if is_alone else len(token.word)
                if letters >= (_MIN_LETTERS_ALONE if is_alone else _MIN_LETTERS_IN_SENTENCE):
                    return True
        return False

    def _check_frames(self, run: Run, index: int) -> Finding | None:
        entry = self._entries[index]
        elsewhere = (set(play.words) - set(entry.groups[play.frame]) for play in run.plays)
        moved = sum(not words.isdisjoint(entry.words) for words in elsewhere)
        groups = _replace_frames(entry.groups, run.plays)
        if moved < _MIN_FRAMES_MOVED or self._total(groups) <= self._total(entry.groups):
            return None
        detail = (
            f"Words of {quoted(entry.name)} in {entry.location} may be in the wrong frames. Where"
            f" they fit, the total is {self._total(groups)}, not {self._total(entry.groups)}."
        )
        return Finding("doubtful_row", detail, index, entry.rows[0], entry.file, (), groups)

    def _check_quotation(self, run: Run, index: int, first_player: str) -> Finding | None:
        entry, fold = self._entries[index], self._puzzle.vocabulary.language.fold
        frame, (first, *_) = run.plays[0]
        lead_in = fold(first.line.text).partition(first.word)[0]
        above = [fold(text) for text in first.line.above if not text.startswith(">")]
        is_copy = entrant_key(first_player) != entrant_key(entry.name)
        is_cited = fold(first_player) in " ".join([*above, lead_in])
        header = next(filter(_ADDRESS.search, above), "")
        # Answers that are typed beside the racks in a quoted mail are the sender's own.
        rack = "".join(self._puzzle.frames[frame].tiles).replace("_", "")
        follows_rack = rack in re.sub(r"[\W_]", "", lead_in)
        is_long = len(run.plays) >= _MIN_FRAMES_IN_COPY
        if is_copy and is_long and (is_cited or _OPENING_QUOTE.search(lead_in)):
            problem = f"repeats that of {quoted(first_player)} word for word"
        elif header and fold(entry.name) not in header and not follows_rack:
            problem = "stands under another person's address"
        else:
            return None
        detail = (
            f"The entry of {quoted(entry.name)} in {entry.location} {problem}."
            " If it is a quotation, drop it."
        )
        return Finding("doubtful_row", detail, index, entry.rows[0], entry.file)

    def _check_comments(self, run: Run, index: int) -> Finding | None:
        """Report a frame that was scored from a comment such as `no luck with this one`."""
        entry = self._entries[index]
        for play in run.plays if len(self._puzzle.frames) > 1 and not entry.is_corrected else ():
            phrase = play.tokens[0].phrase
            other_words = sum(word not in entry.words for word in phrase)
            if (
                play.words == tuple(entry.groups[play.frame])
                and max(map(len, play.words)) < _MIN_LETTERS_IN_SENTENCE
                and other_words == len(phrase) - len(play.words) >= _MIN_OTHER_WORDS_IN_SENTENCE
                and phrase[0] not in play.words  # a comment may follow a real play
            ):
                groups = _replace_frames(entry.groups, [FrameMatch(play.frame, ())])
                detail = (
                    f"The entry of {quoted(entry.name)} in {entry.location} was given"
                    f" {quoted(' '.join(play.words))} from {quoted(' '.join(phrase))}. If that is a"
                    f" comment, the total is {self._total(groups)},"
                    f" not {self._total(entry.groups)}."
                )
                return Finding("doubtful_row", detail, index, entry.rows[0], entry.file, (), groups)
        return None

    def _check_unmatched_runs(self) -> Iterator[Finding]:
        """Report each run that is neither a copy nor mostly made of words that entries have."""
        matched = {*self._entry_by_run, *self._skipped_runs}
        matched_games = [{play.words for play in self._runs[n].plays} for n in matched]
        unmatched = [run for n, run in enumerate(self._runs) if n not in matched]
        # Words that appear once for every entry are part of the form, such as a quiz's answers.
        frequency = Counter(word for run in unmatched for word in set(run.words))
        boilerplate = {word for word, n in frequency.items() if n >= len(self._entries) > 1}
        unlocated = self._unlocated_words.copy()
        for run in unmatched:
            # The last play is ignored, because a quotation may be cut off in the middle of it.
            plays = {play.words for play in run.plays[:-1] or run.plays}
            if any(plays <= game for game in matched_games):
                continue
            lost = [word for word in run.words if unlocated[word] <= 0 and word not in boilerplate]
            unlocated.subtract(run.words)
            groups = _replace_frames([()] * len(self._puzzle.frames), run.plays)
            total = self._total(groups)
            if total > 0 and 2 * count_letters(lost) >= count_letters(run.words):
                detail = (
                    f"Nobody was credited with {quoted(' '.join(run.words), _MAX_CHARACTERS_SHOWN)}"
                    f" in {format_location(run.file, run.row)}."
                    f" If it is an entry, it scores {total}."
                )
                yield Finding(
                    "uncredited_words", detail, None, run.row, run.file, run.words, groups
                )

    def _total(self, groups: Sequence[Words]) -> int:
        try:
            return self._puzzle.total([words[:MAX_WORDS_SENT] for words in groups])
        except InputError:  # a word is too long, which fails the entry later anyway
            return 0


def _replace_frames(groups: Sequence[Words], plays: Sequence[FrameMatch]) -> list[Words]:
    new_words = {play.frame: play.words for play in plays}
    return [new_words.get(frame, words) for frame, words in enumerate(groups)]
