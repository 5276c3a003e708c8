"""Reads running text as a bowling game: by its numbers if it has them, or else by the tiles."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlane.bowling.tiles import FRAMES
from wordlane.competition.entry import Words
from wordlane.competition.results import note
from wordlane.reading import weights
from wordlane.reading.clues import (
    ADMIRING,
    CHANGING,
    CORRECTING,
    FILLERS,
    REGRETTING,
    SMALL_TALK,
    has_clue,
)
from wordlane.reading.limits import MAX_LINE, MAX_PIECES
from wordlane.reading.words import placing
from wordlane.reading.words.cells import Ambiguity, CellReader, ParsedCell
from wordlane.reading.words.numbering import ANY_NUMBER, NAMED_FRAME, Label, frame_of, labels_in
from wordlane.reading.words.strategy import Intent, ParsedText, Strategy, with_swap

# A word for "frame" in any language, such as `Runde` in `Runde 3:`.
_LABEL_WORD = re.compile(
    r"(?m)^[^\w\n]{0,9}(?!(?i:frame|rack|round))([^\W\d]{2,20})\.? ?(?=\d++ ?([:)-] ?\w)?)"
)
_SENTENCE_END = re.compile(r"(?<=[.!]) (?=[A-Z][a-z]* [a-z]+ [a-z])")
_LINES_SEARCHED_FOR_EDITS = 3
_NOT_NUMBERED = "The frames were not numbered,"
_INFERRED = note("frames_inferred", f"{_NOT_NUMBERED} so the tiles placed the words.")
_UNCLEAR = note("frames_unclear", f"{_NOT_NUMBERED} and the words could be placed another way.")
UNPLACED = Ambiguity(
    "doubtful_row", "its words could be placed in other frames. Number the frames.", range(FRAMES)
)
# A frame from 0, if a label gives one, and its text.
_Labelled = tuple[int | None, str]


class _Candidate(NamedTuple):
    """One way to divide a text among the frames."""

    cells: Sequence[ParsedCell]
    ignored: Sequence[str]
    numbered: frozenset[int] = frozenset()
    is_inferred: bool = False  # the tiles placed the words
    is_unclear: bool = False  # they could equally well be placed another way
    has_two_totals: bool = False  # that other way has a different total

    @property
    def spelled(self) -> int:
        return sum(cell.spelled for cell in self.cells)

    @property
    def frames(self) -> set[int]:
        return {frame for frame, cell in enumerate(self.cells) if cell.words}

    @property
    def is_list(self) -> bool:
        """Whether most frames have real words, as a game has even on the wrong board."""
        cells = [cell for cell in self.cells if cell.real and not cell.remark]
        return sum(not SMALL_TALK.issuperset(cell.words) for cell in cells) > weights.MIN_SERIES

    @property
    def is_game(self) -> bool:
        telling = sum(cell.is_telling for cell in self.cells)
        return telling >= weights.MIN_FRAMES_IN_GAME or self.is_list

    @property
    def merit(self) -> float:
        letters = self.spelled + weights.STRAY_LETTER * sum(cell.strays for cell in self.cells)
        return letters * (weights.NUMBERED_BONUS if self.numbered else 1)


class BoardStrategy(Strategy):
    long_play = weights.LONG_PLAY

    def is_worth_parsing(self, letters_spelled: int) -> bool:
        return letters_spelled > 0

    def read_text(self, text: str) -> ParsedText:
        lines = list(filter(None, map(str.strip, _without_label_words(text).split("\n"))))
        if len(lines) < weights.MIN_FRAMES_IN_GAME and self._is_chatter(text):
            return ParsedText("remark")
        best = self._best_candidate(lines)
        if not best.is_game:
            return self._read_few_frames(text, best)
        # A few words of a sentence may fit the racks in order by chance.
        is_slight = best.is_inferred and len(best.frames) < weights.MIN_SERIES and not lines[1:]
        if is_slight and text.rstrip().endswith("?"):
            return ParsedText("remark")
        best = best._replace(cells=self._with_edits(best.cells, lines))
        notes = [_UNCLEAR if best.is_unclear else _INFERRED] * best.is_inferred
        unplaced = [UNPLACED] * (best.has_two_totals or (is_slight and "," not in text))
        notes += self.ignored_text_notes(best.ignored)
        return ParsedText("play", best.cells, notes, [*unplaced, *self._left_out(best)])

    def amend(self, frame: int, old: Words, new: Words, text: str) -> Words:
        """Replace the frame, unless one new word adds to the old one or replaces a named one."""
        reader, named = self.readers[frame], self.readers[frame].words_in(text)
        gone = [word for word in old if word in named and word not in SMALL_TALK]
        if gone and set(new) <= set(old):
            new = reader.best_run(named, other_than=old) or new
        if len(new) > 1 or new[0] in old:
            return new
        if len(old) == 1 and reader.fits(old + new):
            return old + new
        return with_swap(old, gone, new) if gone else new

    def _with_edits(self, cells: Sequence[ParsedCell], lines: list[str]) -> Sequence[ParsedCell]:
        """Apply a closing line such as `Edit: found aware / bail for frame 6`."""
        for line in lines[1:][-_LINES_SEARCHED_FOR_EDITS:]:
            if has_clue(line, CORRECTING) and "?" not in line and not has_clue(line, REGRETTING):
                pairs = zip(cells, self._read_prose(line), strict=False)
                edits = {
                    frame: new
                    for frame, (old, new) in enumerate(pairs)
                    if new.spelled > old.spelled and new.spelled >= weights.LONG_PLAY
                }
                cells = [edits.get(*each) for each in enumerate(cells)]
        return cells

    def _left_out(self, game: _Candidate) -> Iterator[Ambiguity]:
        """Ask about each ignored line that is a play for some frame, such as an afterthought."""
        for text in game.ignored[:MAX_PIECES]:
            for frame in self.line(text).frames if "?" not in text else ():
                reader = self.readers[frame]
                words = reader.best_run(reader.words_in(text), game.cells[frame].words)
                if words[1:] and reader.judge(words).telling >= weights.LONG_PLAY:
                    detail = f"we took {reader.quote(text)} for a remark. If it was played"
                    yield Ambiguity("uncredited_words", detail, (frame,), words, words)

    def _is_chatter(self, text: str) -> bool:
        """Rule out most of a chat quickly: few of its words fit, and none fit a frame it names."""
        words = [word for word in self.words_of(text) if word not in FILLERS]
        spelled = self.letters_spelled(words)
        if spelled >= min(weights.LIST_SHARE * len("".join(words)), weights.LETTERS_TO_TELL_PUZZLE):
            return False
        has_digits = any(map(str.isdigit, text))
        numbers = list(ANY_NUMBER.finditer(text)) if has_digits else []
        if numbers and (numbers[0].start() <= 1 or numbers[weights.MIN_SERIES :]):
            return False
        if any(self.spelling(text)[frame_of(each)] >= weights.LONG_PLAY for each in numbers):
            return False
        is_correcting = (spelled or numbers) and has_clue(text, CORRECTING)
        is_named = ("frame" in text.lower() or has_digits) and NAMED_FRAME.search(text)
        return not (is_correcting or is_named or placing.is_crowded(text, self))

    def _best_candidate(self, lines: list[str]) -> _Candidate:
        by_numbers = self._by_numbers(list(self._labelled(lines)))
        numbered = by_numbers.numbered
        left = (max(self.spelling(text)) for text in by_numbers.ignored)
        is_complete = by_numbers.is_game and all(letters < weights.LONG_WORD for letters in left)
        if is_complete and len(numbered) >= weights.MIN_SERIES:
            return by_numbers
        is_crowded = any(placing.is_crowded(line, self) for line in lines)
        by_tiles = self._by_tiles(placing.split_pieces(lines, self, split=is_crowded))
        # A remark about a numbered frame is not a play in another frame.
        if numbered and not (by_tiles.is_game or by_tiles.frames <= numbered):
            return by_numbers
        if by_numbers.merit >= by_tiles.merit:
            return by_numbers
        # A numbered line after an unnumbered game is an edit to it.
        edits = {n: by_numbers.cells[n] for n in numbered if by_numbers.cells[n].words[1:]}
        edits = {n: x for n, x in edits.items() if x.telling > by_tiles.cells[n].spelled}
        return by_tiles._replace(cells=[edits.get(*each) for each in enumerate(by_tiles.cells)])

    def _labelled(self, lines: list[str]) -> Iterator[_Labelled]:
        """Cut the lines before each frame's number, or before each listing of its tiles."""
        wrapped = ""
        for line, following in zip(lines, [*lines[1:], ""], strict=False):
            line, wrapped = wrapped + line, ""
            labels = labels_in(line) or self._listings_in(line)
            if following and self._is_wrapped(line, labels, following):
                wrapped = f"{line} "
                continue
            if not labels:  # its first sentence may end the frame above, before a remark
                yield from ((None, part) for part in _SENTENCE_END.split(line, 1))
                continue
            starts = [label.start for label in labels] + [len(line)]
            if starts[0]:
                yield None, line[: starts[0]]
            for label, end in zip(labels, starts[1:], strict=True):
                yield label.frame, line[label.end : end]

    def _is_wrapped(self, line: str, labels: list[Label], following: str) -> bool:
        """Return whether a run of numbered frames continues on the next line.

        A mailer may break the run anywhere, even between `Frame` and its number.
        """
        if len(line) > 2 * MAX_LINE or not any(map(str.isdigit, line[-1] + following)):
            return False
        if not labels[1:] and any(map(str.isdigit, line[1:])) and not line[0].isdigit():
            joined = labels_in(f"{line} {following}")
            return sum(label.start < len(line) for label in joined) > 1 or bool(
                joined[2:] and joined[0].start < len(line)
            )
        return len(labels) > 1 and labels[-1].frame < self.frame_count - 1

    def _listings_in(self, line: str) -> list[Label]:
        found = ((reader.listing.search(line), reader.index) for reader in self.readers)
        labels = sorted(Label(*listing.span(), frame) for listing, frame in found if listing)
        # A single listing labels its whole line, wherever it stands.
        return [Label(0, 0, labels[0].frame)] if len(labels) == 1 else labels

    def _by_numbers(self, pieces: list[_Labelled]) -> _Candidate:
        texts, ignored = [""] * self.frame_count, []
        latest: CellReader | None = None
        for (frame, text), (following, _) in zip(pieces, [*pieces[1:], (None, "")], strict=False):
            # The first frame's number may have been cut off with the message's header.
            if frame is None and not latest and following == 1 and self.spelling(text)[0]:
                frame = 0
            if not (reader := latest if frame is None else self.readers[frame]):
                ignored.append(text)
                continue
            earlier, new = texts[reader.index], reader.read(text)
            if frame is not None and not (earlier and reader.read(earlier).words):
                texts[reader.index] = text
            elif reader is latest and _continues(reader, earlier, new):
                texts[reader.index] = f"{earlier}\n{text}"
            elif frame is not None and new.telling and new.is_played:
                texts[reader.index] = text
            else:
                ignored.append(text)
            latest = None if frame is None and new.remark else reader
        numbered = frozenset(frame for frame, _ in pieces if frame is not None)
        return _Candidate(self.read_cells(texts), ignored, numbered)

    def _by_tiles(self, pieces: list[placing.Piece]) -> _Candidate:
        likely = [piece for piece in pieces if placing.may_be_frame(piece, self)]
        ignored = [piece.text for piece in pieces if piece not in likely]
        # With a piece for each frame, a few wrong words do not move the others.
        for chosen in (likely, [piece for piece in likely if placing.is_bare(piece)]):
            if len(chosen) == self.frame_count:
                cells = self.read_cells([piece.text for piece in chosen])
                wrong = [x for x, cell in zip(chosen, cells, strict=True) if not cell.is_played]
                if len(wrong) < weights.MIN_FRAMES_IN_GAME and all(
                    placing.is_bare(x) and x.separator == "\n" for x in wrong
                ):
                    return _Candidate(cells, [x.text for x in pieces if x not in chosen])
        best, other = placing.place(likely, self)
        cells = self.read_cells(best.texts)
        is_inferred = not all(best.texts) or any("\n" in text for text in best.texts)
        rival = self.read_cells(other.texts)
        is_unclear = [cell.spelled for cell in cells] != [cell.spelled for cell in rival]
        totals = {self.total([cell.words for cell in each]) for each in (cells, rival)}
        found = _Candidate(
            cells, [*ignored, *best.ignored], frozenset(), is_inferred, is_unclear, len(totals) > 1
        )
        return self._without_chance(found)

    def _without_chance(self, found: _Candidate) -> _Candidate:
        """Drop the words that seem to fit by chance, as some words of any prose do."""
        real = sum(cell.real for cell in found.cells)
        skipped = (self.words_of(text) for text in found.ignored)
        short = (word for words in skipped if not words[2:] for word in words)
        written = real + sum(cell.wasted for cell in found.cells)
        written += sum(len(word) for word in short if word not in SMALL_TALK)
        long = sum(cell.telling >= weights.LONG_WORD for cell in found.cells)
        is_mostly_spelled = found.spelled >= weights.MAJORITY * written
        prose = weights.PLAY_TO_REMARK * sum(map(len, found.ignored)) * (not is_mostly_spelled)
        if found.is_list and real >= max(weights.LIST_SHARE * written, prose):
            return found
        if long >= weights.MIN_FRAMES_IN_GAME and is_mostly_spelled:
            return found
        kept = found._replace(cells=[x if x.telling else ParsedCell() for x in found.cells])
        if not kept.is_game:
            return kept
        bare = [x if is_mostly_spelled and not x.remark else ParsedCell() for x in kept.cells]
        return found._replace(cells=bare)

    def _read_few_frames(self, text: str, found: _Candidate) -> ParsedText:
        """Read a message that is not a game: a correction, a part of a game, or a remark."""
        context = self.find_context(text, found.cells)
        cells = [cell for cell in found.cells if cell.words]
        is_telling = any(cell.is_telling for cell in cells)
        are_attempts = bool(found.numbered & found.frames) and all(
            cell.spelled or not cell.strays for cell in cells
        )
        is_correcting = has_clue(text, CORRECTING) and not has_clue(context.text, REGRETTING)
        named = self._read_prose(text)
        is_fragment = is_telling and not (is_correcting and any(cell.words for cell in named))
        if context.is_bare and not context.is_question and (are_attempts or is_fragment):
            return ParsedText("play" if are_attempts else "fragment", found.cells)
        if not is_correcting and (context.is_question or has_clue(context.text, ADMIRING)):
            # A sentence with a frame's number and a pair of its words may still be a request.
            has_pair = any(x.words[1:] and x.telling >= weights.LONG_PLAY for x in named)
            if has_pair and not has_clue(context.text, REGRETTING):
                return ParsedText("unclear", named)
            return ParsedText("remark", found.cells)
        is_unclear = is_correcting and (is_telling or (named and has_clue(text, CHANGING)))
        intent: Intent = "unclear" if is_unclear else "remark"
        if words := [word for cell in named for word in cell.words]:
            is_stressed = len("".join(words)) >= weights.LONG_PLAY or words[0].upper() in text
            return ParsedText(
                "play" if is_correcting else "suggestion" if is_stressed else intent, named
            )
        is_most = is_telling and found.spelled >= weights.MAJORITY * sum(c.real for c in cells)
        is_played = is_correcting and not context.is_question and (are_attempts or is_most)
        return ParsedText("play" if is_played else intent, found.cells)

    def _read_prose(self, text: str) -> list[ParsedCell]:
        """Give each frame whose number is in the text the best run of words that its rack spells.

        The result is empty if the text has no such number.
        """
        labels = list(NAMED_FRAME.finditer(text)) or list(ANY_NUMBER.finditer(text))
        frames, runs = set(map(frame_of, labels)), {}
        for frame in frames:
            reader = self.readers[frame]
            runs[frame] = reader.judge(reader.best_run(reader.words_in(text)))
        cells = [ParsedCell()] * self.frame_count
        used: set[str] = set()
        for frame in sorted(frames, key=lambda frame: -runs[frame].telling):
            # The other numbers in a sentence are often not frames, so they need more evidence.
            needed = weights.LONG_WORD if used else weights.SHORT_WORD + 1
            if runs[frame].telling >= needed and used.isdisjoint(runs[frame].words):
                cells[frame] = runs[frame]
                used.update(runs[frame].words)
        return cells if frames else []


def _without_label_words(text: str) -> str:
    counts = Counter(word for word, _ in _LABEL_WORD.findall(text))

    def unless_label(found: re.Match[str]) -> str:
        # With no punctuation after the number, it could be a played word and its length.
        is_label = counts[found[1]] > (1 if found[2] else weights.MIN_FRAMES_IN_GAME)
        return "" if is_label else found[0]

    return _LABEL_WORD.sub(unless_label, text) if counts else text


def _continues(reader: CellReader, earlier: str, new: ParsedCell) -> bool:
    """Return whether a line adds to the frame above it."""
    old = reader.read(earlier)
    if new.remark or not new.words or len(old.words + new.words) > reader.frame.max_words:
        return False
    if not old.words:
        return not reader.listing.sub("", earlier).strip(" \n|") or bool(new.telling)
    return reader.judge(old.words + new.words).spelled > old.spelled
