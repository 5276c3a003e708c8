"""Finds runs: stretches of a file whose words fit the puzzle's tiles, in the order of its frames.

A *token* is a word of the file that fits some frame. A *play* is the tokens that one frame accepts
together, and a *run* is a series of plays in rising frames: probably somebody's game.

On a board, runs are found by local alignment (dynamic programming). Each play earns its letters,
less what a chance fit would earn. Skipped words and frames cost a little, and starting a run costs
enough that ordinary sentences never pay for it.
"""

import html
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from wordlane.competition.entry import Words
from wordlane.competition.puzzle import Puzzle
from wordlane.reading.files.grid import Grid, Sheet
from wordlane.support.cancellation import check_cancelled

# The alignment's costs, in letters.
_START_COST = 12
_WORD_COST = _PLAY_COST = _SKIPPED_FRAME_COST = 1
_GAP_COST = 0.6  # for each word between two plays
_MAX_PAIR_DISTANCE = 2  # leaves room for `and`
_MIN_SHARE_OF_HAND = 0.6
# Past the first lines of a long sheet, only lines near a pair of words this long are searched.
_UNFILTERED_LINES, _NEARBY_LINES, _STRONG_LETTERS = 2_000, 6, 8
_GAP = "_ " * 30  # stands in for lines that were not searched, so that no run bridges them
# The audit stops after about a thousand entries, or a chat of 60,000 lines.
_MAX_CHARACTERS, _MAX_TOKENS = 5_000_000, 40_000
_LINE_COST = 20  # in characters
_MAX_TRANSPOSED_ROWS = 300
_LINES_ABOVE = 10  # enough for a quoted mail's headers
_MAX_LINES_BEFORE_GAME = 8  # in running text: a message's header and greeting
_ENTITY = re.compile(r"&#?\w{2,8};")
# Reddit's `>!` starts a spoiler, not a quotation.
_QUOTED_OR_STRUCK = re.compile(r"^\s*+>(?!!).*|~{1,2}[^~]{1,80}+~|<(s|del|strike)>[^<]*+")
_WORD = re.compile(r"[^\W\d]++(?:['\u2019][^\W\d]++)*+")
_BETWEEN_PHRASES = re.compile(r"[^\w '\u2019+&]|\d")


class Line(NamedTuple):
    row: int
    text: str
    above: Sequence[str] = ()  # the last few lines before it in the same cell


class Token(NamedTuple):
    word: str
    position: int  # its index among all the words of the sheet
    line: Line
    phrase: Sequence[str]  # the words around it, up to punctuation or a number


class FrameMatch(NamedTuple):
    frame: int  # from 0
    tokens: tuple[Token, ...]

    @property
    def words(self) -> Words:
        return tuple(token.word for token in self.tokens)


class Run(NamedTuple):
    file: str | None
    row: int
    plays: tuple[FrameMatch, ...]
    max_rows_from_start: int  # how far above the run its message may start

    @property
    def words(self) -> Words:
        return tuple(token.word for play in self.plays for token in play.tokens)


class _Path(NamedTuple):
    """The best alignment that ends with a given play, as a linked list."""

    score: float
    play: FrameMatch | None = None
    previous: "_Path | None" = None
    starts_run: bool = False


def count_letters(words: Iterable[str]) -> int:
    return sum(map(len, words))


class RunFinder:
    """Searches the sheets of one import. Words in the entrants' names are never tokens."""

    def __init__(self, puzzle: Puzzle, names: Iterable[str]) -> None:
        self._puzzle, self._fold = puzzle, puzzle.vocabulary.language.fold
        self._names = set(_WORD.findall(self._fold(" ".join(set(names))[:_MAX_CHARACTERS])))
        self._characters_left, self._tokens_left = _MAX_CHARACTERS, _MAX_TOKENS
        self._frames_of = cache(self._find_frames)
        self._fits = cache(
            lambda frame, words: len(puzzle.frames[frame].accepted(words)) == len(words)
        )

    def runs_in(self, file: str | None, sheet: Sheet) -> list[Run]:
        """Read a sheet across and, if it is a small table, down. Keep whichever finds more."""
        grid = _choose_grid(sheet)
        directions: list[Iterable[Line]]
        if grid is None:
            directions = [(Line(n, text) for n, text in enumerate(sheet.text.split("\n"), 1))]
        else:
            is_small = next(islice(grid.rows(), _MAX_TRANSPOSED_ROWS, None), None) is None
            directions = [
                _lines(each) for each in ([grid, grid.transposed()] if is_small else [grid])
            ]
        find = self._align if len(self._puzzle.frames) > 1 else self._find_hands
        found = max(
            (find(self._tokens(lines)) for lines in directions),
            key=lambda runs: sum(len(play.tokens) for plays in runs for play in plays),
        )
        max_rows = 0 if grid and not sheet.row else _MAX_LINES_BEFORE_GAME
        return [Run(file, sheet.row or run[0].tokens[0].line.row, run, max_rows) for run in found]

    def _find_frames(self, word: str) -> list[int]:
        if word in self._names or self._puzzle.vocabulary.rejection_reason(word):
            return []
        return [n for n, frame in enumerate(self._puzzle.frames) if frame.accepted([word])]

    def _tokens(self, lines: Iterable[Line]) -> list[Token]:
        """Return the words that fit some frame."""
        tokens, position = list[Token](), 0
        for line in self._lines_to_search(lines):
            if len(tokens) >= self._tokens_left:
                break
            unescaped = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line.text)
            for text in _BETWEEN_PHRASES.split(self._fold(_QUOTED_OR_STRUCK.sub(" ", unescaped))):
                phrase = _WORD.findall(text)
                fitting = (each for each in enumerate(phrase, position) if self._frames_of(each[1]))
                tokens += [Token(word, at, line, phrase) for at, word in fitting]
                position += len(phrase)
        tokens = tokens[: self._tokens_left]
        self._tokens_left -= len(tokens)
        return tokens

    def _lines_to_search(self, lines: Iterable[Line]) -> Iterator[Line]:
        """Yield a sheet's first lines, and after those only the ones near a strong fit."""
        before: deque[Line] = deque(maxlen=_NEARBY_LINES)
        remaining, words = _UNFILTERED_LINES, [""]
        for line in lines:
            check_cancelled()
            self._characters_left -= len(line.text) + _LINE_COST
            if self._characters_left < 0:
                return
            words = [words[-1], *_WORD.findall(self._fold(line.text))]
            if any(map(self._is_strong, pairwise(words))):
                remaining = max(remaining, _NEARBY_LINES)
                yield from before
                before.clear()
            if (remaining := remaining - 1) >= 0:
                yield line
            else:
                before.append(line)
                if remaining == -_NEARBY_LINES:
                    yield Line(line.row, _GAP)

    def _is_strong(self, words: tuple[str, str]) -> bool:
        """Return whether two words fit one frame together, and are too long to do so by chance."""
        first, second = words
        if len(first) + len(second) < _STRONG_LETTERS or not self._frames_of(second):
            return False
        return any(self._fits(frame, words) for frame in self._frames_of(first))

    def _align(self, tokens: list[Token]) -> list[tuple[FrameMatch, ...]]:
        """Return the runs on the best-scoring path through the tokens."""
        best = _Path(0)
        # The best path that ends in each frame. Its score has _GAP_COST times its end position
        # added, so that one subtraction later charges for the whole gap.
        open_paths: dict[int, tuple[float, _Path]] = {}
        # New paths wait here, by their last token's position, so that no token is used twice.
        ending: defaultdict[int, list[tuple[FrameMatch, _Path]]] = defaultdict(list)
        for index, token in enumerate(tokens):
            check_cancelled()
            for frame in self._frames_of(token.word):
                score, previous, starts_run = best.score - _START_COST, best, True
                for earlier, (deferred, path) in open_paths.items():
                    cost = _GAP_COST * token.position + _SKIPPED_FRAME_COST * (frame - earlier - 1)
                    if earlier < frame and deferred - cost > score:
                        score, previous, starts_run = deferred - cost, path, False
                for play in self._plays(frame, *tokens[index : index + 1 + _MAX_PAIR_DISTANCE]):
                    gain = sum(len(word) - _WORD_COST for word in play.words) - _PLAY_COST
                    path = _Path(score + gain, play, previous, starts_run)
                    ending[play.tokens[-1].position].append((play, path))
            for play, path in ending.pop(token.position, ()):
                deferred = path.score + _GAP_COST * (token.position + 1)
                if play.frame not in open_paths or deferred > open_paths[play.frame][0]:
                    open_paths[play.frame] = deferred, path
                best = path if path.score > best.score else best
        runs, plays = [], []
        while best.play and best.previous:
            plays.append(best.play)
            if best.starts_run:
                runs.append(tuple(reversed(plays)))
                plays = []
            best = best.previous
        return runs[::-1]

    def _plays(self, frame: int, first: Token, *following: Token) -> Iterator[FrameMatch]:
        """Yield a word alone, and paired with each later one that is at most two words on."""
        yield FrameMatch(frame, (first,))
        for second in following:
            is_close = second.position - first.position <= _MAX_PAIR_DISTANCE
            may_fit = is_close and frame in self._frames_of(second.word)
            if may_fit and self._fits(frame, (first.word, second.word)):
                yield FrameMatch(frame, (first, second))

    def _find_hands(self, tokens: list[Token]) -> list[tuple[FrameMatch, ...]]:
        """Find nearby words that one hand spells together, and that use most of its cards."""
        enough = _MIN_SHARE_OF_HAND * len("".join(self._puzzle.frames[0].tiles))
        groups: list[list[Token]] = []
        for token in tokens:
            check_cancelled()
            last = groups[-1] if groups else []
            is_next = last and token.position - last[-1].position <= _MAX_PAIR_DISTANCE
            if is_next and self._fits(0, (*(each.word for each in last), token.word)):
                last.append(token)
            else:
                groups.append([token])
        return [(FrameMatch(0, tuple(g)),) for g in groups if sum(len(t.word) for t in g) >= enough]


def _choose_grid(sheet: Sheet) -> Grid | None:
    """Return the sheet's grid, or None for text in which under two thirds of rows are one width."""
    if not sheet.text or (sheet.grids and not sheet.grids[0].separator):
        return sheet.grids[0] if sheet.grids else None
    for grid in sheet.grids:
        widths = Counter(len(cells) for _, cells in grid.sample())
        if any(width > 1 and 3 * count > 2 * widths.total() for width, count in widths.items()):
            return grid
    return None


def _lines(grid: Grid) -> Iterator[Line]:
    for row, cells in grid.rows():
        for cell in filter(None, cells):
            lines = cell.split("\n")
            for index, text in enumerate(lines):
                yield Line(row, text, lines[max(0, index - _LINES_ABOVE) : index])
