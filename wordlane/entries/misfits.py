"""Whether the entries were made for this puzzle. If real words fit none of the racks, they were
not, and the totals are worthless however normal they look."""

from collections import Counter

from wordlane.entries.puzzles import Fit, Puzzle
from wordlane.entries.results import Caution, FrameRejection, Result, note
from wordlane.errors import listed


class Misfits:
    def __init__(self, puzzle: Puzzle) -> None:
        self._seed = puzzle.seed
        self._is_bowling = puzzle.game == "bowling"
        self._pieces, self._enough = ("tiles", 3) if self._is_bowling else ("cards", 2)
        self._astray: list[Result] = []
        self._frames: Counter[int] = Counter()
        self._entries = self._fitted = self._words = self._letters = 0

    def count(self, result: Result, fit: Fit) -> None:
        self._entries += 1
        self._fitted += fit.letters
        if fit.misfits:
            letters = sum(len(each.word) for each in fit.misfits)
            self._words += len(fit.misfits)
            self._letters += letters
            if len(fit.misfits) >= self._enough + self._is_bowling and letters > 2 * fit.letters:
                self._astray.append(result)
            else:
                self._frames.update({r.frame for r in fit.misfits if isinstance(r, FrameRejection)})

    def warnings(self) -> list[Caution]:
        """Also adds a note to each entry that alone seems made for other tiles."""
        pieces, fitted, letters = self._pieces, self._fitted, self._letters
        is_wrong = self._words >= self._enough and letters > fitted
        if not is_wrong or 4 * fitted > letters:
            remark = note("wrong_puzzle", f"This entry seems made for other {pieces}.")
            for result in self._astray:
                result["notes"] = [remark, *result["notes"]]
        advice = (
            f"the {pieces}" if self._seed is None else f"the seed '{self._seed}' (case matters)"
        )
        if is_wrong:
            share = f"{fitted / (fitted + letters):.0%}"
            detail = f"Of the real words sent, these {pieces} spell only {share}. Check {advice}."
            return [Caution("wrong_puzzle", detail)]
        most = max(3, 0.6 * self._entries)
        if racks := [str(n) for n, count in sorted(self._frames.items()) if count >= most]:
            detail = f"Most entrants' words do not fit the rack of frame {listed(racks, 10)}."
            return [Caution("wrong_puzzle", f"{detail} Check {advice}, and the columns' order.")]
        return []
