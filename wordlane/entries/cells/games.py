"""A cell that holds a whole game of bowling, with its frames numbered or not."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordlane.bowling.tiles import FRAMES
from wordlane.entries.cells.frames import FrameReader
from wordlane.entries.cells.words import ASIDES, DASH, WORD
from wordlane.entries.entry import Words
from wordlane.entries.results import Note, note
from wordlane.errors import InputError
from wordlane.words.folding import fold

NUMBER = re.compile(
    rf"(?m)\b(?:(?:frame|rack|round) ?#?|f)0?(10|[1-9])\b[.):{DASH}]?"
    r"|(?:^|(?<=[;|,]))[ *#(\[]*0?(10|[1-9])(?:st|nd|rd|th)?"
    rf"(?:[.):\]](?!\d)| ?[{DASH}] |[ \t]+(?=[a-z]))"
    r"|(?<=\s)(?<![=+(] )(10|[1-9])[.):](?= ?[a-z])"
)
CLAIM = re.compile(
    r"(?m)(?:\b(?:my |final |grand )*(?:total|score)\b[a-z :=-]{0,12}?|^[ =]*|= ?(?=\d+\W*\Z))"
    r"(?<![\d/])([1-3]\d\d|[2-9]\d|1[1-9])(?: ?(?:points|pts|pins|in total|total))*[ .!]*$"
)
# From the surest to the least sure.
_SEPARATORS = [re.compile(f"[\n{each}]") for each in ("", ";|\t", ";|/", ";|.", ";|,", ";|,/.")]
_BETWEEN_BRACKETS = re.compile(r"(?<=[a-z][)\]]) *(?=[(\[][a-z])")
_INFERRED = note("frames_inferred", "The frames were not numbered, so the tiles placed the words.")
_UNCLEAR = note(
    "frames_unclear", "The frames were not numbered, and the words could be placed another way."
)
_LONGEST = 3_000
_MOST_PIECES = 40
# The pieces that one file may have aligned: several thousand games' worth.
_MOST_EFFORT = 100_000


class GameReading(NamedTuple):
    frames: list[Words]
    notes: list[Note]
    claims: tuple[int, ...]


class _Line(NamedTuple):
    merit: int
    spare: tuple[str, ...]  # the pieces left out
    parts: tuple[str, ...]  # each frame's, so far


class GameReader:
    def __init__(self, frames: Sequence[FrameReader]) -> None:
        self.frames = frames
        self._effort = 0
        self.fit = lru_cache(1_000)(self._fit)
        self._spelled = lru_cache(10_000)(self._letters_spelled)

    def read(self, cell: str) -> GameReading:
        text = fold(cell[:_LONGEST]).replace("_x000d_", "")
        dropped = [cell[_LONGEST:]]
        claimed = [*CLAIM.finditer(text)][-1:]
        for claim in claimed:
            text = text[: claim.start()] + text[claim.end() :]
        numbered = self._numbered(text, dropped)
        parts, inferred = (numbered, None) if numbered else self._in_order(text, dropped)
        notes = [inferred] if inferred else []
        readings = [frame.read(part) for frame, part in zip(self.frames, parts, strict=True)]
        notes += [each for reading in readings for each in reading.notes]
        if ignored := " ".join(each.strip() for each in dropped if WORD.search(each)):
            notes.append(self.frames[0].ignored(fold(ignored[:200]), None))
        claims = tuple(int(claim[1]) for claim in claimed)
        return GameReading([reading.words for reading in readings], notes, claims)

    def letters(self, cell: str) -> list[int]:
        """The letters that each rack spells of its part of a cell."""
        frames = zip(self.frames, self.read(cell).frames, strict=True)
        return [sum(map(len, frame.accepted(words))) for frame, words in frames]

    def _fit(self, cell: str) -> int:
        """The letters that the racks spell of a cell, if it is a game and not a remark."""
        if len(WORD.findall(cell[:200])) < 3:
            return 0
        spelled = self.letters(cell)
        if sum(letters >= 5 for letters in spelled) < 3:
            return 0
        # Any sentence has some words that some rack spells. Remarks on lines of their own are fair.
        words = WORD.findall(fold(cell[:_LONGEST]))
        written = sum(len(word) for word in words if word not in ASIDES and len(word) < 10)
        return sum(spelled) if sum(spelled) >= written * (0.25 if "\n" in cell else 0.55) else 0

    def is_shaped_like_one(self, cell: str) -> bool:
        """Whether a cell reads as a game of real words, whatever the tiles."""
        text = fold(cell[:_LONGEST])
        cuts = [numbered] if (numbered := self._numbered(text, [])) else _cuts(text)
        frame = self.frames[0]

        def is_frame(part: str) -> bool:
            return len(frame.read(part).words) == 2 and 5 <= frame.real_letters(part) <= 10

        return any(sum(map(is_frame, parts[:_MOST_PIECES])) >= 5 for parts in cuts)

    def _numbered(self, text: str, dropped: list[str]) -> list[str] | None:
        marks = list(NUMBER.finditer(text))
        numbers = [int(mark[mark.lastindex or 0]) for mark in marks]
        rising = all(first < second for first, second in pairwise(numbers))
        if not marks or len(set(numbers)) < len(numbers) or not (rising or "\n" in text):
            return None
        before = text[: marks[0].start()]
        # A number after the first frame's words is a score, unless the rest are numbered.
        if self.frames[0].fit(before) and numbers[0] != 1 and len(marks) < 5:
            return None
        parts = [""] * FRAMES
        if numbers[0] == 2 and self.frames[0].fit(last := before.strip().rpartition("\n")[2]):
            parts[0], before = last, before.strip().removesuffix(last)
        dropped.append(before)
        ends = [mark.start() for mark in marks[1:]] + [len(text)]
        for number, mark, end in zip(numbers, marks, ends, strict=True):
            frame, lines = self.frames[number - 1], text[mark.end() : end].split("\n")
            part = lines.pop(0)
            # Words may follow on the next lines, but so may a remark.
            while lines and len(frame.read(part).words) < 2:
                more = f"{part}\n{lines[0]}"
                is_first = not frame.read(part).words and len(frame.read(more).words) <= 2
                if (
                    frame.read(lines[0]).words
                    and not is_first
                    and frame.fit(more) <= frame.fit(part)
                ):
                    break
                part, lines = more, lines[1:]
            parts[number - 1] = part
            dropped += lines
        return parts

    def _in_order(self, text: str, dropped: list[str]) -> tuple[list[str], Note | None]:
        """Each frame's part, by whichever separator lets the racks spell the most."""
        for pieces in _cuts(text):
            if len(pieces) == FRAMES and all(map(_is_spelled, self.frames, pieces)):
                return pieces, None
        cuts = []
        for pieces in _cuts(text):
            self._effort += len(pieces[:_MOST_PIECES])
            if self._effort > _MOST_EFFORT:
                raise InputError("too many games need their frames found; number this one's")
            cuts.append((self._aligned(pieces[:_MOST_PIECES], late=False), pieces))
        best, pieces = max(cuts, key=lambda cut: cut[0].merit)
        dropped += [*best.spare, *pieces[_MOST_PIECES:]]
        if list(best.parts) == pieces or not any(best.parts):
            return list(best.parts), None
        other = self._aligned(pieces[:_MOST_PIECES], late=True)
        is_clear = self._scoring(other.parts) == self._scoring(best.parts)
        return list(best.parts), _INFERRED if is_clear else _UNCLEAR

    def _scoring(self, parts: Sequence[str]) -> list[list[str]]:
        return [f.accepted(f.read(part).words) for f, part in zip(self.frames, parts, strict=True)]

    def _aligned(self, pieces: list[str], late: bool) -> _Line:
        """The pieces given to the frames in order, so that the racks spell the most.

        A frame takes no piece, one, or two that are a word each. A piece costs more to leave out
        than to give to a frame that cannot spell it, so a wrong word keeps its place. `late`
        breaks every tie the other way, which shows whether a tie mattered.
        """
        sizes = [len(self.frames[0].read(each).words) or int(each in ASIDES) for each in pieces]

        def keep(lines: dict[int, _Line], used: int, line: _Line) -> None:
            if used not in lines or line.merit + late > lines[used].merit:
                lines[used] = line

        # The best line for each number of pieces used.
        lines = {0: _Line(0, (), ())}
        for frame in range(FRAMES + 1):
            for used, piece in enumerate(pieces):
                merit, spare, parts = lines[used]
                keep(
                    lines,
                    used + 1,
                    _Line(merit - 3 * (0 < sizes[used] <= 2), (*spare, piece), parts),
                )
            longer: dict[int, _Line] = {}
            for used, (merit, spare, parts) in sorted(lines.items()) if frame < FRAMES else ():
                keep(longer, used, _Line(merit, spare, (*parts, "")))
                for count in range(
                    1, 3 if sizes[used : used + 2] == [1, 1] else 1 + (used < len(pieces))
                ):
                    part = " ".join(pieces[used : used + count])
                    if (gain := 2 * self._spelled(part)[frame]) or sizes[used] <= 2:
                        keep(longer, used + count, _Line(merit + gain, spare, (*parts, part)))
            lines = longer or lines
        return lines[len(pieces)]

    def _letters_spelled(self, piece: str) -> list[int]:
        """By each rack. The short words in a remark fit many, and count for none."""
        spelled = []
        for frame in self.frames:
            words = frame.read(piece).words
            letters = sum(map(len, frame.accepted(words)))
            spelled.append(letters if len(words) <= 2 or letters >= 5 else 0)
        return spelled


def _is_spelled(frame: FrameReader, piece: str) -> bool:
    words = frame.read(piece).words
    return len(words) <= 2 and frame.spells(words)


def _cuts(text: str) -> Iterator[list[str]]:
    """The text in pieces: by each separator that it has, and last as single words."""
    text, count = _BETWEEN_BRACKETS.sub(";", text), 0
    for separator in _SEPARATORS:
        pieces = [piece.strip() for piece in separator.split(text) if piece.strip()]
        if len(pieces) != count:
            count = len(pieces)
            yield pieces
    # Where there are lines, a remark would only give its short words to the frames.
    if count < FRAMES // 2:
        yield (words := WORD.findall(text))
        if not ASIDES.isdisjoint(words):
            yield [word for word in words if word not in ASIDES]
