"""Running text as frames: by its numbers where it has them, and otherwise by the tiles.

The text is cut into pieces in each way that its punctuation allows, the pieces are placed, and the
cut in which the tiles spell the most is the one.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import ASIDES, TALK
from wordlane.reading.words.cells import Cell, CellReader, Doubt
from wordlane.reading.words.evidence import (
    AFTER_NUMBER,
    ANY_NUMBER,
    NAMED_FRAME,
    NUMBER,
    Evidence,
    frame_of,
)
from wordlane.reading.words.notation import BRACKETS, DASH, WORD
from wordlane.reading.words.placing import placed
from wordlane.support.errors import InputError
from wordlane.words.folding import words_of

# `3.`, or `Runde 3:` with a word of any language.
_LEADING = re.compile(rf"(?i)\W*(?:\w+\.? (?=\d+ ?[:)-] ?\w))?{NUMBER}(?![a-z]{{3}}){AFTER_NUMBER}")
_WITHIN = re.compile(
    rf"(?<![\w=+(])(?<![=+] ){NUMBER}(?:(?P<stop>[.):])|\s(?=\W*[^\W\d]| ?[{DASH}?]))"
)
_ONLY_A_NUMBER = re.compile(r"(?m)^[^\w\n]*\d+$")
_SPLITS: list[Callable[[str], list[str]]] = [
    *(re.compile(f"[{each}]").split for each in (";|\t", ";|/", ";|.", ";|,", ";|,/.")),
    WORD.findall,
]
_BETWEEN_BRACKETS = re.compile(r"(?i)(?<=[a-z][)\]]) *(?=[(\[][a-z])")
# A frame from 0, if something other than the tiles says which, and its text.
_Piece = tuple[int | None, str]


class _Label(NamedTuple):
    start: int
    end: int
    frame: int


class Game(NamedTuple):
    texts: Sequence[str]  # for each frame
    cells: list[Cell]
    ignored: list[str]
    numbered: frozenset[int] = frozenset()
    # The tiles placed its words; and they could as well have placed them otherwise.
    is_inferred: bool = False
    is_unclear: bool = False
    # How many frames it plays twice.
    repeats: int = 0

    @property
    def spelled(self) -> int:
        return sum(cell.spelled for cell in self.cells)

    @property
    def frames(self) -> set[int]:
        return {frame for frame, cell in enumerate(self.cells) if cell.words}

    @property
    def is_list(self) -> bool:
        """Whether frame after frame has real words, as a game does on any board."""
        cells = [cell for cell in self.cells if cell.real and not cell.remark]
        return sum(not TALK.issuperset(cell.words) for cell in cells) > weights.SERIES

    @property
    def is_clean(self) -> bool:
        """Whether each frame has only a play, and the tiles spell nearly all of them."""
        is_tidy = not any(cell.remark or len(cell.words) > weights.WORD_PAIR for cell in self.cells)
        real = sum(cell.real for cell in self.cells)
        return is_tidy and self.spelled >= weights.THESE_TILES * real

    @property
    def merit(self) -> float:
        letters = self.spelled + weights.STRAY_LETTER * sum(cell.strays for cell in self.cells)
        return letters * (weights.NUMBERS_TRUSTED if self.numbered else 1)


class GameReader:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self._readers = evidence, evidence.readers
        self._reads = [reader.read for reader in self._readers]
        self._placed = 0
        self._pieces = lru_cache(weights.REMEMBERED)(self._pieces_of)

    def cells(self, texts: Sequence[str]) -> list[Cell]:
        return [read(text) for read, text in zip(self._reads, texts, strict=True)]

    def read(self, text: str) -> Game:
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        if self.evidence.frame_count == 1:
            return self._hand(lines)
        by_numbers = self._by_numbers([piece for line in lines for piece in self._pieces(line)])
        numbered = by_numbers.numbered
        if len(numbered) >= weights.SERIES and not by_numbers.repeats and self._is_all(by_numbers):
            return by_numbers
        by_tiles = []
        for pieces in self._cuts(lines):
            by_tiles.append(game := self._without_chance(self._by_tiles(pieces)))
            if not numbered and game.is_clean and self._is_all(game):
                return game
        named = [by_numbers, *self._about_one_frame(text)]
        # Talk about a numbered frame is no play in another.
        if numbered or named[-1].spelled >= weights.TELLING_WORD:
            by_tiles = [
                g for g in by_tiles if len(g.frames) >= weights.GAME_FRAMES or g.frames <= numbered
            ]
        # Of equals the first wins: the message's own numbers, and then its own lines.
        return max([*named, *by_tiles[-1:], *by_tiles], key=lambda game: game.merit)

    def doubts(self, game: Game) -> Iterator[Doubt]:
        """Lines that were left out and would better a frame, and talk that was played."""
        for line in game.ignored[: weights.MOST_PIECES]:
            for frame, letters in self.evidence.line(line).frames.items():
                reader, old = self._readers[frame], game.cells[frame]
                cell = reader.read(line)
                new = tuple(reader.frame.accepted(cell.words))
                is_likely = len(new) > 1 or not (old.words or cell.remark)
                if letters >= weights.TELLING_WORD and is_likely and "?" not in line:
                    said = f"we took {reader.shown(line)} for a remark. If it was played"
                    words = new if len(self._readers) > 1 else (*old.words, *new)
                    yield Doubt("uncredited_words", said, frame, words)
        # A greeting or a farewell can land in an empty frame at either end.
        scoring = [frame for frame, cell in enumerate(game.cells) if cell.spelled]
        for frame in {*scoring[:1], *scoring[-1:]} if game.is_inferred else ():
            if not game.cells[frame].telling:
                said = f"we read {self._readers[frame].shown(game.texts[frame])} as words."
                yield Doubt("doubtful_row", f"{said} If it is a remark", frame)

    def _is_all(self, game: Game) -> bool:
        """Whether it is a game, and nothing that it leaves out could better it."""
        left = (max(self.evidence.spelling(each)) for each in game.ignored)
        return game.spelled > weights.TELLING_GAME and all(n < weights.TELLING_WORD for n in left)

    def _hand(self, lines: list[str]) -> Game:
        """A hand has one frame, which takes every line that is not a remark."""
        (reader,) = self._readers
        played: list[str] = []
        ignored: list[str] = []
        for line in lines:
            cell = reader.read(line)
            is_one_word = len(cell.words) == 1 and not cell.remark
            is_attempt = is_one_word and (cell.real or not reader.is_stray(cell.words[0]))
            (played if cell.is_played or is_attempt else ignored).append(line)
        # With nothing played, its words may yet show that they are for other cards.
        texts = ["\n".join(played or lines)]
        return Game(texts, self.cells(texts), ignored if played else [])

    def _pieces_of(self, line: str) -> list[_Piece]:
        """A line, cut before each frame's number or copy of its tiles."""
        labels = _numbers(line)
        if not labels:
            copies = ((reader.copy.search(line), reader.place) for reader in self._readers)
            labels = sorted(_Label(*copy.span(), frame) for copy, frame in copies if copy)
            if len(labels) == 1:  # it names the line's frame, wherever it stands
                return [(labels[0].frame, line)]
        starts = [label.start for label in labels] + [len(line)]
        before: list[_Piece] = [(None, line[: starts[0]])] if starts[0] else []
        spans = zip(labels, starts[1:], strict=True)
        return [*before, *((label.frame, line[label.end : until]) for label, until in spans)]

    def _by_numbers(self, pieces: list[_Piece]) -> Game:
        texts, ignored, repeats = [""] * len(self._readers), [], 0
        latest: CellReader | None = None
        for (frame, text), (following, _) in zip(pieces, [*pieces[1:], (None, "")], strict=False):
            # The first frame's number may have been taken for something else.
            if frame is None and not latest and following == 1 and self.evidence.spelling(text)[0]:
                frame = 0
            if not (reader := latest if frame is None else self._readers[frame]):
                ignored.append(text)
                continue
            earlier, new = texts[reader.place], reader.read(text)
            if frame is not None and not (earlier and reader.read(earlier).words):
                texts[reader.place] = text
            elif reader is latest and _goes_on(reader, earlier, new):
                texts[reader.place] = f"{earlier}\n{text}"
            elif frame is not None and new.telling and new.is_played:
                texts[reader.place], repeats = text, repeats + 1
            else:
                ignored.append(text)
            latest = None if frame is None and new.remark else reader
        numbered = frozenset(frame for frame, _ in pieces if frame is not None)
        return Game(texts, self.cells(texts), ignored, numbered, repeats=repeats)

    def _about_one_frame(self, text: str) -> Iterator[Game]:
        """As `Please change 5 to ANYONE LOSE` is, wherever its number stands."""
        numbers = ANY_NUMBER.finditer(_ONLY_A_NUMBER.sub("", text))
        frames = set(map(frame_of, (*NAMED_FRAME.finditer(text), *numbers)))
        if len(frames) == 1:
            yield self._by_numbers([(frames.pop(), NAMED_FRAME.sub(",", text))])

    def _cuts(self, lines: list[str]) -> Iterator[list[str]]:
        """Where lines hold several frames, by each separator and as words. Lastly as lines."""
        crowded = set(filter(self._is_crowded, lines))
        seen = [lines]
        for split in _SPLITS if crowded else ():
            parts = (split(_BETWEEN_BRACKETS.sub(";", x)) if x in crowded else [x] for x in lines)
            pieces = [piece.strip() for each in parts for piece in each if piece.strip()]
            for cut in (pieces, [piece for piece in pieces if piece.lower() not in ASIDES]):
                if cut not in seen:
                    seen.append(cut)
                    yield cut
        yield lines

    def _is_crowded(self, line: str) -> bool:
        """Whether a line is several frames: the tiles spell much of it, or it is a game long."""
        words = _unbracketed_words(line)
        # A game has short words of talk too, but a sentence has long ones.
        letters = sum(len(word) for word in words if word not in ASIDES and len(word) > 1)
        own = [word for word in words if word not in TALK and len(word) > 1]
        is_sentence = len("".join(own)) < weights.WORDS_IN_LIST * letters
        if is_sentence or len(own) <= self.evidence.most_words:
            return False
        spelled = sum(len(word) for word in own if any(self.evidence.spelling(word)))
        return spelled >= weights.MOSTLY * letters or len(own) > self.evidence.frame_count

    def _by_tiles(self, pieces: list[str]) -> Game:
        if game := self._one_for_each_frame(pieces):
            return game
        likely = [piece for piece in pieces if self._may_be_frame(piece)][: weights.MOST_PIECES]
        self._placed += len(likely)
        if self._placed > weights.MOST_PLACED:
            raise InputError("too many games need their frames found; number this one's")
        best = placed(likely, self.evidence)
        cells = self.cells(best.texts)
        ignored = [*best.left_out, *(piece for piece in pieces if piece not in likely)]
        is_one_each = all(text and "\n" not in text for text in best.texts)
        if is_one_each or not any(cell.spelled for cell in cells):
            return Game(best.texts, cells, ignored)
        other = self.cells(placed(likely, self.evidence, late=True).texts)
        is_unclear = [cell.spelled for cell in cells] != [cell.spelled for cell in other]
        return Game(best.texts, cells, ignored, is_inferred=True, is_unclear=is_unclear)

    def _one_for_each_frame(self, pieces: list[str]) -> Game | None:
        """No search is needed if all but a few score where they stand, and those fit no other."""
        if len(pieces) != len(self._readers):
            return None
        cells = self.cells(pieces)
        unplayed = [(x, cell) for x, cell in zip(pieces, cells, strict=True) if not cell.is_played]
        if len(unplayed) >= weights.GAME_FRAMES:
            return None
        for piece, cell in unplayed:
            if cell.remark or not self._may_be_frame(piece) or self.evidence.line(piece).letters:
                return None
        return Game(pieces, cells, [])

    def _may_be_frame(self, piece: str) -> bool:
        """Not a total, and not a sentence in which no tiles spell anything."""
        if not (words := _unbracketed_words(piece)):
            return not any(map(str.isdigit, piece))
        is_short = len(words) <= weights.CROWDED_LINE * self.evidence.most_words
        return is_short or any(self.evidence.spelling(piece))

    def _without_chance(self, game: Game) -> Game:
        """Any text can be dealt out to the frames. Unless it is a list of words, only those that
        score stay there."""
        cells = game.cells
        real = sum(cell.real for cell in cells)
        others = sum(len(w) for text in game.ignored for w in words_of(text) if w not in TALK)
        others += sum(cell.wasted for cell in cells)
        if game.is_list and real >= weights.WORDS_IN_LIST * (real + others):
            return game
        telling = sum(cell.telling >= weights.TELLING_WORD for cell in cells)
        if telling >= weights.GAME_FRAMES and game.spelled >= weights.MOSTLY * real:
            return game
        texts, ignored = list(game.texts), list(game.ignored)
        for frame, cell in enumerate(cells):
            if not cell.telling or cell.spelled < weights.OTHER_TILES * (cell.real + cell.wasted):
                ignored.append(texts[frame])
                texts[frame] = ""
        return game._replace(texts=texts, cells=self.cells(texts), ignored=ignored)


def _unbracketed_words(text: str) -> list[str]:
    return words_of(BRACKETS.sub(" ", text)) or words_of(text)


def _goes_on(reader: CellReader, earlier: str, new: Cell) -> bool:
    """Whether a line adds to the frame above it."""
    old = reader.read(earlier)
    if new.remark or not new.words or len(old.words + new.words) > reader.frame.most_words:
        return False
    if not old.words:
        return not earlier.strip(" \n|") or bool(new.telling)
    return reader.of_words(old.words + new.words).spelled > old.spelled


def _numbers(line: str) -> list[_Label]:
    """A line's frames: as `Frame 3`, or failing that as bare numbers."""
    leading = _LEADING.match(line)
    if named := _named_frames(line, leading):
        return list(map(_label, named))
    first = [_label(leading)] if leading else []
    found = list(_WITHIN.finditer(line, leading.end() if leading else 0))
    firm = [each for each in found if each["stop"]]  # `3.` and not only `3`
    within = list(map(_label, firm or found))[: weights.MOST_PIECES]
    # Frames' numbers rise, and scores only do by chance.
    labels = list(first)
    for place, label in enumerate(within):
        latest = labels[-1].frame if labels else -1
        skips_one = any(latest < later.frame < label.frame for later in within[place:])
        if label.frame > latest and not skips_one:
            labels.append(label)
    is_sure = len(labels) >= weights.GAME_FRAMES or (firm and WORD.search(line, within[0].end))
    return labels if is_sure else first


def _named_frames(line: str, leading: re.Match[str] | None) -> list[re.Match[str]]:
    """In `F3: RACK 4` and `3. RACK 4`, `RACK 4` is a word and its length, and names no frame."""
    if not (named := list(NAMED_FRAME.finditer(line))):
        return []
    first = named[0]
    named = [each for each in named if each.group()[0].lower() == first.group()[0].lower()]
    follows_number = leading and leading.end() <= first.start()
    if follows_number and len(named) == 1 and "frame" not in first.group().lower():
        return []
    return named


def _label(found: re.Match[str]) -> _Label:
    return _Label(*found.span(), frame_of(found))
