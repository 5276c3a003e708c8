"""What the tiles and the lexicon make of a cell, before its column has a role."""

from collections.abc import Sequence
from functools import lru_cache

from wordlane.entries.cells.frames import FrameReader
from wordlane.entries.cells.games import GameReader
from wordlane.entries.cells.hands import HandReader
from wordlane.entries.cells.words import CellReader
from wordlane.entries.puzzles import BowlingPuzzle, Puzzle

# No frame or hand is written at this length.
_LONGEST = 200


class Evidence:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.readers: Sequence[CellReader]
        self.games: GameReader | None = None
        self.racks: Sequence[str] = ()
        if isinstance(puzzle, BowlingPuzzle):
            frames = [FrameReader(*each, puzzle.vocabulary) for each in enumerate(puzzle.racks, 1)]
            self.readers, self.games, self.racks = frames, GameReader(frames), puzzle.racks
        else:
            self.readers = [HandReader(puzzle.cards, puzzle.vocabulary)]
        self.fits = lru_cache(10_000)(self._fits)

    def _fits(self, cell: str) -> list[int]:
        """The letters of a cell that each rack spells, or that the hand does."""
        if len(cell) > _LONGEST or not any(map(str.isalpha, cell)):
            return [0] * len(self.readers)
        return [reader.fit(cell) for reader in self.readers]

    def real_letters(self, cell: str) -> int:
        return self.readers[0].real_letters(cell) if len(cell) <= _LONGEST else 0

    def is_played(self, cells: Sequence[str]) -> bool:
        """Whether a row spells more than its headers could by chance."""
        if self.games is None:
            return any(self.fits(cell)[0] >= 3 for cell in cells)
        distinct = {
            self.readers[0].read(c).words: c for c in cells if self.real_letters(c)
        }.values()
        spelled = [max(self.fits(cell)) for cell in distinct]
        is_most = sum(spelled) >= max(25, 0.65 * sum(map(self.real_letters, distinct)))
        return (
            is_most
            or sum(letters >= 8 for letters in spelled) >= 3
            or any(map(self.games.fit, cells))
        )
