"""Whether the entries were made for this puzzle. If real words fit none of the racks, they were
not, and the totals are worthless however normal they look."""

from collections import Counter

from wordlane.competition.puzzle import Fit, Puzzle
from wordlane.competition.results import Caution, FrameRejection, Result, note
from wordlane.errors import listed


def what_to_check(puzzle: Puzzle) -> str:
    if puzzle.seed is None:
        return f"the {puzzle.pieces}"
    return f"the seed '{puzzle.seed}' (case matters)"


class Misfits:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._for_other_tiles: list[Result] = []
        self._frames: Counter[int] = Counter()
        self._entries = self._fitted = self._words = self._letters = 0

    def count(self, result: Result, fit: Fit) -> None:
        self._entries += 1
        self._fitted += fit.letters
        if fit.misfits:
            letters = sum(len(each.word) for each in fit.misfits)
            self._words += len(fit.misfits)
            self._letters += letters
            are_many = len(fit.misfits) >= self._puzzle.misfits_to_doubt_entry
            if are_many and letters > 2 * fit.letters:
                self._for_other_tiles.append(result)
            else:
                self._frames.update({r.frame for r in fit.misfits if isinstance(r, FrameRejection)})

    def warnings(self) -> list[Caution]:
        """Also adds a note to each entry that alone seems made for other tiles."""
        pieces, fitted, letters = self._puzzle.pieces, self._fitted, self._letters
        is_wrong = self._words >= self._puzzle.misfits_to_doubt_puzzle and letters > fitted
        if not is_wrong or 4 * fitted > letters:
            remark = note("wrong_puzzle", f"This entry seems made for other {pieces}.")
            for result in self._for_other_tiles:
                result.notes = [remark, *result.notes]
        advice = what_to_check(self._puzzle)
        if is_wrong:
            share = f"{fitted / (fitted + letters):.0%}"
            detail = f"Of the real words sent, these {pieces} spell only {share}. Check {advice}."
            return [Caution(code="wrong_puzzle", detail=detail)]
        most = max(3, 0.6 * self._entries)
        if racks := [str(n) for n, count in sorted(self._frames.items()) if count >= most]:
            detail = f"Most entrants' words do not fit the rack of frame {listed(racks, 10)}."
            return [
                Caution(
                    code="wrong_puzzle", detail=f"{detail} Check {advice}, and the columns' order."
                )
            ]
        return []
