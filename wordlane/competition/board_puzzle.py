"""A board of word bowling, as a competition's puzzle."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlane.bowling import frame, tiles
from wordlane.bowling import solver as rack_solver
from wordlane.bowling.game import (
    Game,
    best_total,
    first_roll_counts_extra,
    score_game,
    scores,
    total_of,
)
from wordlane.bowling.inputs import Board
from wordlane.bowling.splits import rack_words
from wordlane.competition.entry import Entry, Groups, checked_words
from wordlane.competition.puzzle import Fit, TileSet, Verdicts, look_up
from wordlane.competition.results import (
    BowlingLeaderboard,
    BowlingResult,
    FrameRejection,
    Leaderboard,
    Note,
    ResultWarning,
    in_frame,
    note,
)
from wordlane.support.errors import format_list
from wordlane.words.keys import letter_codes
from wordlane.words.languages import Language
from wordlane.words.vocabulary import Rejection, Vocabulary

Order = Literal["given", "longest_first"]
# Words with this few letters in total are likely to fit another rack by chance.
_FITS_BY_CHANCE = 3


class _Findings(NamedTuple):
    """A frame's rejections and notes. Most frames have none, and so have no `_Findings`."""

    number: int
    rejected: list[FrameRejection]
    notes: list[Note]
    second_longer_by: int  # letters, against the first word; 0 if it is not longer


class Rack:
    """One of the board's racks, as a `puzzle.Frame`."""

    max_words = frame.WORDS_IN_FRAME

    def __init__(self, number: int | None, rack: str, vocabulary: Vocabulary) -> None:
        self.number = number
        self.tiles: Sequence[str] = vocabulary.language.rack_tiles(rack)
        self._rack, self._vocabulary = rack, vocabulary

    def accepted(self, words: Sequence[str]) -> list[str]:
        return frame.judge(self._rack, words, self._vocabulary)[0]

    def lacks(self, word: str) -> int:
        missing = tiles.missing_tiles(word, self._rack, self._vocabulary.language)
        return max(0, len(missing) - self._rack.count(tiles.BLANK))

    def words_like(self, pattern: str) -> list[str]:
        language, gaps = self._vocabulary.language, pattern.count(tiles.BLANK)
        if not 0 < gaps <= self._rack.count(tiles.BLANK):
            return []
        is_spelled = all(tile in language.bag for tile in language.word_tiles(pattern))
        if not is_spelled or language.length(pattern) > tiles.RACK_SIZE:
            return []
        words = self._words_by_length[language.length(pattern)]
        for position, code in enumerate(language.encode(pattern)):
            if code != ord(tiles.BLANK):
                words = words[words[:, position] == code]
        found = (language.decode(word.tobytes()) for word in words)
        return [word for word in found if not self._vocabulary.rejection_reason(word)]

    @cached_property
    def _words_by_length(self) -> list[NDArray[np.uint8]]:
        words = rack_words(self._rack, self._vocabulary)
        codes, lengths = letter_codes(words, tiles.RACK_SIZE), np.strings.str_len(words)
        return [codes[lengths == length, :length] for length in range(tiles.RACK_SIZE + 1)]


class BowlingPuzzle:
    pieces = "tiles"
    columns_field = "frame_columns"
    misfits_for_wrong_puzzle = 3
    misfits_for_wrong_entry = 4

    def __init__(self, board: Board, vocabulary: Vocabulary, order: Order = "given") -> None:
        self.racks, self.seed = board.racks, board.seed
        self.vocabulary, self._language = vocabulary, vocabulary.language
        self.frames: Sequence[TileSet] = [
            Rack(number, rack, vocabulary) for number, rack in enumerate(self.racks, 1)
        ]
        self.allowable: set[str] = set()
        self._order = order
        self._verdicts = [Verdicts(partial(self._judge, n + 1)) for n in range(tiles.FRAMES)]

    def answer(self, board: Leaderboard) -> BowlingLeaderboard:
        is_one_bag = tiles.is_standard_bag(self.racks, self._language)
        return BowlingLeaderboard(
            *self.vocabulary.answer_options,
            **vars(board),
            racks=self.racks,
            standard_bag=is_one_bag,
        )

    def best_total(self) -> int:
        return best_total(
            rack_solver.solve(self.racks, self.vocabulary.without_overrides()), self._language
        )

    def warnings(self) -> list[ResultWarning]:
        return bag_warnings(self.racks, self._language)

    def total(self, groups: Groups) -> int:
        return sum(scores([verdict[0] for verdict in look_up(self._verdicts, groups)]))

    def scored(self, entry: Entry, detail: bool) -> tuple[BowlingResult, Fit]:
        groups = entry.groups if len(entry.groups) == tiles.FRAMES else _in_ten_frames(entry.groups)
        rolls, marks, pins, all_findings = zip(*look_up(self._verdicts, groups), strict=True)
        rejected: list[FrameRejection] = []
        notes: list[Note] = []
        for findings in filter(None, all_findings):
            rejected += findings.rejected
            notes += findings.notes
            if findings.second_longer_by and first_roll_counts_extra(rolls, findings.number):
                notes.append(_swap_note(findings.number, gain=findings.second_longer_by))
        total = total_of(rolls, pins)
        result = BowlingResult(
            entry.row, entry.id, total=total, notes=notes, rejected=rejected, marks=list(marks)
        )
        if detail:
            result.game = self._game_of(groups)
        misfits = [each for each in rejected if each.reason == "not_in_rack"] if rejected else ()
        return result, Fit(sum(pins), misfits)

    def unscored(self, entry: Entry, detail: bool) -> BowlingResult:
        result = BowlingResult(entry.row, entry.id)
        if detail:
            result.game = None
        return result

    def _accepted(self, rack: str, words: Sequence[str]) -> tuple[list[str], list[Rejection]]:
        accepted, rejected = frame.judge(rack, words, self.vocabulary)
        if self._order == "longest_first":
            accepted.sort(key=self._language.length, reverse=True)
        return accepted, rejected

    def _game_of(self, groups: Groups) -> Game:
        verdicts = [
            self._accepted(rack, checked_words(words, "a frame", self._language))
            for rack, words in zip(self.racks, _in_ten_frames(groups), strict=True)
        ]
        plays = [
            frame.play(rack, each[0], self._language)
            for rack, each in zip(self.racks, verdicts, strict=True)
        ]
        return score_game(plays, [rejected for _, rejected in verdicts], self._language)

    def _judge(
        self, number: int, sent: Sequence[object]
    ) -> tuple[frame.Rolls, str, int, _Findings | None]:
        """Return a frame's rolls, mark, pins and findings. As a side effect, add to `allowable`."""
        rack, words = self.racks[number - 1], checked_words(sent, f"frame {number}", self._language)
        accepted, rejected = self._accepted(rack, words)
        rolls = frame.rolls_of(accepted, self._language)
        longer_by = max(0, rolls[-1] - rolls[0])
        for each in rejected:
            if each.reason == "not_in_lexicon" and tiles.can_spell(
                [each.word], rack, self._language
            ):
                before = [word for word in accepted if word in words[: each.index]]
                if tiles.can_spell([*before, each.word], rack, self._language):
                    self.allowable.add(each.word)
        findings = None
        if rejected or longer_by:
            placed = [in_frame(each, number) for each in rejected]
            findings = _Findings(
                number, placed, self._other_frame_notes(number, accepted, rejected), longer_by
            )
        return rolls, frame.mark(rolls), sum(rolls), findings

    def _other_frame_notes(
        self, number: int, accepted: list[str], rejected: list[Rejection]
    ) -> list[Note]:
        """Return a note if words that do not fit this frame's rack would fit another rack."""
        misfits = [each.word for each in rejected if each.reason == "not_in_rack"]
        if len("".join(misfits)) <= _FITS_BY_CHANCE:
            return []
        for words in (accepted + misfits, misfits):
            racks = enumerate(self.racks, 1)
            fitting = [n for n, rack in racks if tiles.can_spell(words, rack, self._language)]
            if homes := [str(n) for n in fitting if n != number]:
                detail = f"'{' '.join(misfits)}' would fit the rack of frame {format_list(homes)}."
                return [note("fits_other_frame", detail, number)]
        return []


def bag_warnings(racks: Sequence[str], language: Language) -> list[ResultWarning]:
    extra, missing = (" ".join(each).upper() for each in tiles.bag_differences(racks, language))
    if not extra:
        return []
    detail = f"The racks are not one bag: they have {extra} too many, and lack {missing}."
    return [
        ResultWarning(code="not_standard_bag", detail=f"{detail} Check them for a typing mistake.")
    ]


def _in_ten_frames(groups: Groups) -> Groups:
    return [*groups, *[()] * (tiles.FRAMES - len(groups))]


@cache
def _swap_note(number: int, gain: int) -> Note:
    return note("swap_gains", f"the longer word first would score {gain} more.", number)
