"""Warns when the entries seem made for another puzzle.

A *misfit* is a real word that its tiles cannot spell. Many misfits mean that the setter gave the
wrong seed or racks, and then the totals are worthless, however normal they look.
"""

from collections import Counter

from wordlane.competition.puzzle import Fit, Puzzle
from wordlane.competition.results import FrameRejection, Result, ResultWarning, note
from wordlane.support.errors import format_list

# An entry seems made for other tiles when its misfit letters outnumber the rest by over this ratio.
_ENTRY_MISFIT_RATIO = 2
# At this ratio over all entries, the puzzle is clearly wrong, so no single entry gets a note.
_PUZZLE_MISFIT_RATIO = 4
# A rack gets a warning if at least this many entries, and this share of them, have a misfit there.
_ENTRIES_FOR_WRONG_RACK = 3
_SHARE_FOR_WRONG_RACK = 0.6


def what_to_check(puzzle: Puzzle) -> str:
    if puzzle.seed is None:
        return f"the {puzzle.pieces}"
    return f"the seed '{puzzle.seed}' (case matters)"


class Misfits:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._for_other_tiles: list[Result] = []
        self._entries_by_misfit_frame: Counter[int] = Counter()
        self._entries = self._fitted_letters = self._misfit_words = self._misfit_letters = 0

    def count(self, result: Result, fit: Fit) -> None:
        self._entries += 1
        self._fitted_letters += fit.letters
        if fit.misfits:
            letters = sum(len(each.word) for each in fit.misfits)
            self._misfit_words += len(fit.misfits)
            self._misfit_letters += letters
            are_many = len(fit.misfits) >= self._puzzle.misfits_for_wrong_entry
            if are_many and letters > _ENTRY_MISFIT_RATIO * fit.letters:
                self._for_other_tiles.append(result)
            else:
                frames = {each.frame for each in fit.misfits if isinstance(each, FrameRejection)}
                self._entries_by_misfit_frame.update(frames)

    def warnings(self) -> list[ResultWarning]:
        """Return any warning, and add a note to each entry that seems made for other tiles."""
        pieces, fitted, misfit = self._puzzle.pieces, self._fitted_letters, self._misfit_letters
        is_wrong = self._misfit_words >= self._puzzle.misfits_for_wrong_puzzle and misfit > fitted
        is_plainly_wrong = is_wrong and misfit >= _PUZZLE_MISFIT_RATIO * fitted
        if not is_plainly_wrong:
            other_tiles = note("wrong_puzzle", f"This entry seems made for other {pieces}.")
            for result in self._for_other_tiles:
                result.notes = [other_tiles, *result.notes]
        advice = what_to_check(self._puzzle)
        if is_wrong:
            share = f"{fitted / (fitted + misfit):.0%}"
            detail = f"Of the real words sent, these {pieces} spell only {share}. Check {advice}."
            return [ResultWarning(code="wrong_puzzle", detail=detail)]
        enough = max(_ENTRIES_FOR_WRONG_RACK, _SHARE_FOR_WRONG_RACK * self._entries)
        counts = sorted(self._entries_by_misfit_frame.items())
        if racks := [str(number) for number, count in counts if count >= enough]:
            detail = (
                f"Most entrants' words do not fit the rack of frame {format_list(racks, 10)}."
                f" Check {advice}, and the columns' order."
            )
            return [ResultWarning(code="wrong_puzzle", detail=detail)]
        return []
