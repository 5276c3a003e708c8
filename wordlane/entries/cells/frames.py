"""A cell that holds one frame of bowling."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling.frame import WORDS_IN_FRAME, judge
from wordlane.bowling.splits import rack_words
from wordlane.bowling.tiles import BLANK, RACK_SIZE, as_tiles
from wordlane.entries.cells.words import DASH, CellReader
from wordlane.entries.results import Note, note
from wordlane.errors import listed, quoted
from wordlane.words.folding import is_letters
from wordlane.words.keys import letter_codes
from wordlane.words.vocabulary import Vocabulary

_TILE_BY_TILE = re.compile(rf"(?<![\w'])[a-z]([ .{DASH}])[a-z](?:\1[a-z])*(?![\w'])")
_BETWEEN_WORDS = re.compile("([a-z]+)_([a-z]+)")
_BLANK_MARK = re.compile("[_?*]")
_STRESSED = re.compile(r"([_*])([a-z]+)\1")


class FrameReader(CellReader):
    most_words = WORDS_IN_FRAME

    def __init__(self, frame: int, rack: str, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.frame = frame
        self.rack = rack
        self._sorted = sorted(rack)

    def accepted(self, words: Sequence[str]) -> list[str]:
        return judge(self.rack, words, self.vocabulary)[0]

    def is_tiles(self, text: str) -> bool:
        if len(text) < RACK_SIZE:
            return False
        # A strike has the rack's letters too.
        return sorted(as_tiles(text)) == self._sorted and bool(self.vocabulary.fault(text))

    def joined(self, text: str) -> str:
        return _TILE_BY_TILE.sub(self._closed_up, _BETWEEN_WORDS.sub(self._parted, text))

    def _parted(self, pair: re.Match[str]) -> str:
        """An underscore that cannot be a blank is a space."""
        is_one = any(map(self.vocabulary.fault, pair.groups())) or self._fills(pair[0])
        return pair[0] if is_one else " ".join(pair.groups())

    def _closed_up(self, run: re.Match[str]) -> str:
        word = run[0].replace(run[1], "")
        are_words = len(word) == WORDS_IN_FRAME and self.vocabulary.min_length == 1
        return run[0] if are_words or len(word) > RACK_SIZE else word

    def unmarked(self, token: str, notes: list[Note]) -> str:
        """`arriv*a*l` and `arrival?` are `arrival`. So is `arriv_l`, if no other word fits."""
        if is_letters(token):
            return token
        marked = _STRESSED.sub(r"\2", token)
        bare = _BLANK_MARK.sub("", marked)
        has_gap = BLANK in marked or "?" in marked.rstrip("?")
        if not has_gap and self.accepted([bare]):
            return bare
        fills = self._fills(marked) or self._fills(token)
        if len(fills) == 1:
            detail = f"{quoted(token)} was read as '{fills[0]}', the one word that fits."
            notes.append(note("blank_filled", detail, self.frame))
            return fills[0]
        if fills:
            detail = f"{quoted(token)} could be {listed(fills)}, so it was not scored."
            notes.append(
                note("blank_unclear", f"{detail} Type the word that is meant.", self.frame)
            )
            return marked
        return bare if self.accepted([bare]) else marked.strip("_?*")

    def _fills(self, token: str) -> list[str]:
        pattern = _BLANK_MARK.sub(BLANK, token)
        letters = pattern.replace(BLANK, "")
        gaps = len(pattern) - len(letters)
        if not (
            0 < gaps <= self.rack.count(BLANK) and len(pattern) <= RACK_SIZE and is_letters(letters)
        ):
            return []
        words = self._words_by_length[len(pattern)]
        for place, letter in enumerate(pattern):
            if letter != BLANK:
                words = words[words[:, place] == ord(letter)]
        found = (word.tobytes().decode() for word in words)
        return [word for word in found if not self.vocabulary.fault(word)]

    @cached_property
    def _words_by_length(self) -> list[NDArray[np.uint8]]:
        words = rack_words(self.rack, self.vocabulary)
        codes, lengths = letter_codes(words, RACK_SIZE), np.strings.str_len(words)
        return [codes[lengths == length, :length] for length in range(RACK_SIZE + 1)]
