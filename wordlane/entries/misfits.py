"""Whether the entries were made for this puzzle. If real words fit none of the racks, they were
not, and the totals are worthless however normal they look."""

from collections import Counter
from collections.abc import Sequence

from wordlane.entries.puzzles import Fit, Puzzle
from wordlane.entries.results import Caution, FrameRejection, Result, note
from wordlane.errors import listed


def wrong_puzzle(puzzle: Puzzle, results: Sequence[Result], fits: Sequence[Fit]) -> list[Caution]:
    """The warnings. Adds a note to each entry that alone seems made for other tiles."""
    is_bowling = puzzle.game == "bowling"
    pieces, enough = ("tiles", 3) if is_bowling else ("cards", 2)
    astray = []
    words = letters = 0
    frames: Counter[int] = Counter()
    for result, fit in zip(results, fits, strict=True):
        if fit.misfits:
            own = sum(len(each.word) for each in fit.misfits)
            words, letters = words + len(fit.misfits), letters + own
            if len(fit.misfits) >= enough + is_bowling and own > 2 * fit.letters:
                astray.append(result)
            else:
                frames.update({r.frame for r in fit.misfits if isinstance(r, FrameRejection)})

    fitted = sum(fit.letters for fit in fits)
    is_wrong = words >= enough and letters > fitted
    if not is_wrong or 4 * fitted > letters:
        remark = note("wrong_puzzle", f"This entry seems made for other {pieces}.")
        for result in astray:
            result["notes"] = [remark, *result["notes"]]
    advice = f"the {pieces}" if puzzle.seed is None else f"the seed '{puzzle.seed}' (case matters)"
    if is_wrong:
        share = f"{fitted / (fitted + letters):.0%}"
        detail = f"Of the real words sent, these {pieces} spell only {share}. Check {advice}."
        return [Caution("wrong_puzzle", detail)]
    if racks := [str(n) for n in sorted(frames) if frames[n] >= max(3, 0.6 * len(results))]:
        detail = f"Most entrants' words do not fit the rack of frame {listed(racks, 10)}."
        return [Caution("wrong_puzzle", f"{detail} Check {advice}, and the order of the columns.")]
    return []
