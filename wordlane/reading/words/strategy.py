"""The base class for reading text against a puzzle.

A *strategy* holds the code that depends on the game: `BoardStrategy` for bowling and `HandStrategy`
for Quiddler. A *telling* word is one that is unlikely to fit the tiles by chance: it has three or
more letters and is not small talk. A *listing* is a rack's tiles written out in order.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from wordlane.competition.entry import Words
from wordlane.competition.puzzle import Puzzle
from wordlane.competition.results import Note, note
from wordlane.reading import weights
from wordlane.reading.budget import Budget
from wordlane.reading.clues import CONNECTORS, FILLERS, SMALL_TALK
from wordlane.reading.limits import CACHE_SIZE, MAX_LINE
from wordlane.reading.words.cells import CellReader
from wordlane.reading.words.notation import MARKS, only_letters
from wordlane.reading.words.numbering import ANY_NUMBER, NAMED_FRAME, frame_of
from wordlane.reading.words.parsed import Ambiguity, ParsedCell
from wordlane.support.errors import InputError

# What the author of some running text means by its words:
# - `play`: they are played, as an entry or as a correction to one;
# - `suggestion`: a sentence names a frame and its words. It is a correction if it scores more;
# - `fragment`: a few bare words with no number, which can only continue a game;
# - `unclear`: it seems to correct an entry, but only the setter can say how;
# - `remark`: they are not played.
Intent = Literal["play", "suggestion", "fragment", "unclear", "remark"]
_QUESTION = re.compile(r"[^\W\d]\W?\?++!*+(?:\s|$)")
_WORDS_CACHED = 30_000


class ParsedText(NamedTuple):
    intent: Intent
    cells: Sequence[ParsedCell] = ()  # one for each frame
    notes: Sequence[Note] = ()
    ambiguities: Sequence[Ambiguity] = ()


class Line(NamedTuple):
    """A quick estimate of what a line plays, which is used to choose a layout."""

    frames: dict[int, int]  # the letters that each frame spells
    real: int  # the letters in real words, unless the line is a sentence

    @property
    def letters(self) -> int:
        return sum(self.frames.values())


class Context(NamedTuple):
    """The lines of a message that contain its few playable words."""

    text: str
    is_bare: bool  # they contain nothing else, except labels and connecting words
    is_question: bool


class Strategy(ABC):
    """Reads text for one puzzle. The rest of the reader asks it what the tiles can spell."""

    long_play: int  # words with this many letters seldom fit the tiles by chance

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.budget = puzzle, Budget()
        self.readers = [CellReader(*each, puzzle.vocabulary) for each in enumerate(puzzle.frames)]
        self.words_of = puzzle.vocabulary.language.words_of
        self.frame_count = len(puzzle.frames)
        self.max_words = puzzle.frames[0].max_words
        self.letters = sum(len("".join(frame.tiles)) for frame in puzzle.frames)
        self.letters_to_tell_puzzle = min(weights.LETTERS_TO_TELL_PUZZLE, self.letters // 2)
        self.line = lru_cache(CACHE_SIZE)(self._line)
        self.spelling = lru_cache(CACHE_SIZE)(self._spelling)
        self.label = lru_cache(CACHE_SIZE)(self._label)
        self.frames_spelling = lru_cache(_WORDS_CACHED)(self._frames_spelling)

    @abstractmethod
    def read_text(self, text: str) -> ParsedText:
        """Read a comment, a mail or a cell that may hold a whole game."""

    @abstractmethod
    def amend(self, frame: int, old: Words, new: Words, text: str) -> Words | None:
        """Return a frame's words after a later message about that frame alone.

        `new` is what `read_text` found in the message. None means that it is a new entry.
        """

    @abstractmethod
    def is_worth_parsing(self, letters_spelled: int) -> bool:
        """Return whether a line could be a play, given the letters in its plain words that fit."""

    def read_cells(self, texts: Sequence[str]) -> list[ParsedCell]:
        return [reader.read(text) for reader, text in zip(self.readers, texts, strict=True)]

    def total(self, groups: Sequence[Words]) -> int:
        try:
            return self.puzzle.total(groups) if groups else 0
        except InputError:  # the entry will fail, and its result will say why
            return 0

    def is_play(self, text: str, min_letters: int = 1) -> bool:
        """Return whether the tiles spell most of a text."""
        text = text[:MAX_LINE]
        joining = sum(len(word) for word in self.words_of(text) if word in CONNECTORS)
        letters = sum(map(str.isalpha, text)) - joining
        return self.line(text).letters >= max(min_letters, weights.LIST_SHARE * letters)

    def letters_spelled(self, words: Iterable[str]) -> int:
        """Count the letters in the words that some frame spells, except short and common ones."""
        return sum(len(word) for word in words if _is_telling(word) and self.frames_spelling(word))

    def frames_listed(self, text: str) -> list[int]:
        """Return the frames whose tiles the text lists."""
        letters = only_letters(text)  # a quick test that rules out most texts
        return [
            x.index
            for x in self.readers
            if x.letters_in_order in letters and x.listing.search(text)
        ]

    def count_listed(self, text: str) -> int:
        return len(self.frames_listed(text))

    def lists_puzzle(self, text: str) -> bool:
        """Return whether the text lists the tiles of at least half the frames."""
        return self.count_listed(text) >= weights.MAJORITY * self.frame_count

    def without_labels(self, text: str) -> str:
        text = NAMED_FRAME.sub("", text[:MAX_LINE])
        for reader in self.readers:
            text = reader.listing.sub("", text)
        return text

    def find_context(self, text: str, cells: Sequence[ParsedCell]) -> Context:
        words = {word for cell in cells for word in cell.words}
        lines = [line for line in text.split("\n") if not words.isdisjoint(self.words_of(line))]
        text = "\n".join(lines) or text
        unmarked = MARKS.sub(" ", self.puzzle.vocabulary.language.fold(text))
        written = {word for word in self.words_of(unmarked) if len(word) > 1}
        return Context(text, written - words <= FILLERS, bool(_QUESTION.search(text)))

    def ignored_text_notes(self, pieces: Sequence[str]) -> list[Note]:
        ignored = [x.strip() for x in pieces if not SMALL_TALK.issuperset(self.words_of(x))]
        detail = f"{self.readers[0].quote(' '.join(ignored))} was not read as words."
        return [note("ignored_text", detail)] if ignored else []

    def _label(self, text: str) -> int | None:
        """Return the frame that a header or a cell names, by its tiles or by a number."""
        # A program may write 3 as 3.0.
        text = self.puzzle.vocabulary.language.fold(text[:MAX_LINE]).removesuffix(".0")
        for reader in self.readers:
            if reader.listing.search(text):
                return reader.index
        found = NAMED_FRAME.search(text) or ANY_NUMBER.search(text)
        return frame_of(found) if found and frame_of(found) < self.frame_count else None

    def _frames_spelling(self, word: str) -> tuple[int, ...]:
        likely = [reader.index for reader in self.readers if reader.may_spell(word)]
        if not likely or self.puzzle.vocabulary.rejection_reason(word):
            return ()
        return tuple(n for n in likely if not self.puzzle.frames[n].lacks(word))

    def _spelling(self, text: str) -> tuple[int, ...]:
        """Count, for each frame, the letters in the words that it spells one at a time."""
        letters = [0] * self.frame_count
        for word in filter(_is_telling, set(self.words_of(text[:MAX_LINE]))):
            for frame in self.frames_spelling(word):
                letters[frame] += len(word)
        return tuple(letters)

    def _line(self, text: str) -> Line:
        self.budget.check()
        text = text[:MAX_LINE]
        words = [word for word in self.words_of(text) if word not in FILLERS and len(word) > 1]
        content_words = [word for word in words if word not in SMALL_TALK]
        is_list = len(content_words) >= weights.LIST_SHARE * len(words)
        real = sum(
            len(word)
            for word in content_words
            if is_list and not self.puzzle.vocabulary.rejection_reason(word)
        )
        letters = self.spelling(text)
        if len(content_words) > 2 * self.max_words:
            is_game = sum(letters) >= weights.MAJORITY * real > 0
            capped = (min(each, self.letters // self.frame_count) for each in letters)
            return Line(dict(enumerate(capped)) if is_game else {}, real)
        if not self.is_worth_parsing(max(letters)):
            return Line({}, real)
        best = letters.index(max(letters))
        cell = self.readers[best].read(text)
        return Line({best: cell.spelled} if cell.is_telling else {}, real)


def _is_telling(word: str) -> bool:
    return len(word) > weights.SHORT_WORD and word not in SMALL_TALK


def fits_tiles(cells: Sequence[ParsedCell], enough: int) -> bool | None:
    """Return whether a game is for these tiles, or None if it has too few letters to show that."""
    spelled, real = sum(cell.spelled for cell in cells), sum(cell.real for cell in cells)
    if spelled >= max(enough, weights.THESE_TILES * real):
        return True
    spells_little = real >= enough and spelled < weights.OTHER_TILES * real
    strays = sum(cell.strays for cell in cells)
    return False if spells_little and strays > weights.STRAYS_TO_SPELLED * spelled else None


def with_swap(old: Words, gone: Sequence[str], new: Words) -> Words:
    """Put the new words where the first of the `gone` words was, and remove the others."""
    start = old.index(gone[0])
    return (*old[:start], *new, *(word for word in old[start:] if word not in gone))
