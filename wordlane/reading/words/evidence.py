"""What the tiles make of a text before anything has placed it. It is rough, and quick."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordlane.competition.puzzle import Puzzle
from wordlane.reading import weights
from wordlane.reading.clues import ASIDES, CONNECTORS, FRAME_NAMES, TALK
from wordlane.reading.words.cells import CellReader
from wordlane.reading.words.notation import DASH
from wordlane.words.folding import fold, words_of

NUMBER = r"0?(10|[1-9])(?![\d%]|[:/.]\d)"
AFTER_NUMBER = rf"(?:st|nd|rd|th|[ab]\b)?[*_]*(?: ?[.):\]=>{DASH}]+)?"
_IN_WORDS = "|".join(FRAME_NAMES)
# `Frame 3:`, `F3`, `#3` or `third frame`.
NAMED_FRAME = re.compile(
    rf"(?i)(?:(?:\b(?:frame|rack|round) ?#?|\b[fqr]|#){NUMBER}"
    rf"|\bframe ({_IN_WORDS})\b|\b({_IN_WORDS}) frame\b){AFTER_NUMBER}"
)
ANY_NUMBER = re.compile(rf"(?<![a-zA-Z\d(]){NUMBER}")


class Line(NamedTuple):
    frames: dict[int, int]  # the letters that each spells of it
    # The letters in its real words, if it is not a sentence, whatever the tiles.
    real: int

    @property
    def letters(self) -> int:
        return sum(self.frames.values())


def frame_of(label: re.Match[str]) -> int:
    name = next(filter(None, label.groups())).lower()
    return (FRAME_NAMES.get(name) or int(name)) - 1


class Evidence:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.readers = [CellReader(*each, puzzle.vocabulary) for each in enumerate(puzzle.frames)]
        self._tiles = [
            (reader, set("".join(reader.frame.tiles)), reader.frame.tiles.count("_"))
            for reader in self.readers
        ]
        self.frame_count = len(puzzle.frames)
        self.most_words = puzzle.frames[0].most_words
        self.letters = sum(len("".join(frame.tiles)) for frame in puzzle.frames)
        # So many letters show which puzzle a message is for.
        self.telling_letters = min(weights.TELLING_GAME, int(weights.TELLING_SHARE * self.letters))
        self.line = lru_cache(weights.REMEMBERED)(self._line)
        self.spelling = lru_cache(weights.REMEMBERED)(self._spelling)
        self.label = lru_cache(weights.REMEMBERED)(self._label)
        self._fitting = lru_cache(weights.REMEMBERED)(self._frames_fitting)

    def is_play(self, text: str, least: int = 1) -> bool:
        """Whether the tiles spell most of a text, and so many letters."""
        text = text[: weights.LONGEST_LINE]
        joining = sum(len(word) for word in words_of(text) if word in CONNECTORS)
        letters = sum(map(str.isalpha, text)) - joining
        return self.line(text).letters >= max(least, weights.WORDS_IN_LIST * letters)

    def copies(self, text: str) -> int:
        """How many frames' tiles a text lists."""
        return sum(bool(reader.copy.search(text)) for reader in self.readers)

    def unlabelled(self, text: str) -> str:
        """Without a frame's name or a copy of its tiles."""
        text = NAMED_FRAME.sub("", text[: weights.LONGEST_LINE])
        for reader in self.readers:
            text = reader.copy.sub("", text)
        return text

    def _label(self, text: str) -> int | None:
        """The frame that a header or a cell names: by its tiles, or by a number."""
        # A program may write 3 as 3.0.
        text = fold(text[: weights.LONGEST_LINE]).removesuffix(".0")
        for reader in self.readers:
            if reader.copy.search(text):
                return reader.place
        found = NAMED_FRAME.search(text) or ANY_NUMBER.search(text)
        return frame_of(found) if found else None

    def _frames_fitting(self, word: str) -> list[int]:
        if word in TALK or len(word) <= weights.SHORT_WORD or self.puzzle.vocabulary.fault(word):
            return []
        # Most frames lack one of its letters altogether, which is quicker to tell.
        kinds = set(word)
        likely = (r for r, tiles, blanks in self._tiles if len(kinds - tiles) <= blanks)
        return [reader.place for reader in likely if not reader.frame.lacks(word)]

    def _spelling(self, text: str) -> list[int]:
        """For each frame, the letters in a text's words that its tiles have, each word alone."""
        letters = [0] * self.frame_count
        for word in set(words_of(text[: weights.LONGEST_LINE])):
            for place in self._fitting(word):
                letters[place] += len(word)
        return letters

    def _line(self, text: str) -> Line:
        words = words_of(text[: weights.LONGEST_LINE])
        words = [word for word in words if word not in ASIDES and len(word) > 1]
        own = [word for word in words if word not in TALK]
        is_list = len(own) >= weights.WORDS_IN_LIST * len(words)
        real = sum(len(word) for word in own if is_list and not self.puzzle.vocabulary.fault(word))
        letters = self.spelling(text)
        if len(own) > weights.CROWDED_LINE * self.most_words:
            is_game = sum(letters) >= weights.MOSTLY * real > 0
            capped = (min(each, self.letters // self.frame_count) for each in letters)
            return Line(dict(enumerate(capped)) if is_game else {}, real)
        # A hand's words may be written card by card, which only its reader can tell.
        if not any(letters) and self.frame_count > 1:
            return Line({}, real)
        best = letters.index(max(letters))
        cell = self.readers[best].read(text)
        return Line({best: cell.spelled} if cell.is_telling else {}, real)
