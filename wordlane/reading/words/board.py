"""Decides whether running text is a bowling game, a correction to one, or a remark."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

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
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.words import placing
from wordlane.reading.words.dividing import Division, divide
from wordlane.reading.words.numbering import ANY_NUMBER, NAMED_FRAME, frame_of
from wordlane.reading.words.parsed import Ambiguity, ParsedCell
from wordlane.reading.words.strategy import Intent, ParsedText, Strategy, with_swap

# A word for "frame" in any language, such as `Runde` in `Runde 3:`.
_LABEL_WORD = re.compile(
    r"(?m)^[^\w\n]{0,9}(?!(?i:frame|rack|round))([^\W\d]{2,20})\.? ?(?=\d++ ?([:)-] ?\w)?)"
)
_LINES_SEARCHED_FOR_EDITS = 3
_NOT_NUMBERED = "The frames were not numbered,"
_INFERRED = note("frames_inferred", f"{_NOT_NUMBERED} so the tiles placed the words.")
_UNCLEAR = note("frames_unclear", f"{_NOT_NUMBERED} and the words could be placed another way.")
UNPLACED = Ambiguity(
    "doubtful_row", "its words could be placed in other frames. Number the frames.", range(FRAMES)
)


class BoardStrategy(Strategy):
    long_play = weights.LONG_PLAY

    def is_worth_parsing(self, letters_spelled: int) -> bool:
        return letters_spelled > 0

    def read_text(self, text: str) -> ParsedText:
        lines = list(filter(None, map(str.strip, _without_label_words(text).split("\n"))))
        if len(lines) < weights.MIN_FRAMES_IN_GAME and self._is_chatter(text):
            return ParsedText("remark")
        best = divide(lines, self)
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

    def _left_out(self, game: Division) -> Iterator[Ambiguity]:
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

    def _read_few_frames(self, text: str, found: Division) -> ParsedText:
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
        is_label = counts[found[1]] > (1 if found[2] else weights.MIN_REPEATS)
        return "" if is_label else found[0]

    return _LABEL_WORD.sub(unless_label, text) if counts else text
