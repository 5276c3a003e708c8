"""Assigns unnumbered text to a board's frames, in order, so that the tiles spell the most.

The text is cut into pieces, and each frame takes no piece, one, or two that are a word each. The
best assignment is found by dynamic programming over the frames and the number of pieces used.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import FILLERS, NO_PLAY, SMALL_TALK
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.words.notation import BRACKETS, DASH, LETTER, WORD
from wordlane.reading.words.strategy import Strategy

# From the weakest to the strongest. A line break is weak, since a mailer may put one anywhere.
_SEPARATORS = " ,\n:!./;|\t"
_PIECE = re.compile(
    rf"((?:{BRACKETS.pattern}(?<!{LETTER}.)|{BRACKETS.pattern}(?! ?[(\[]{LETTER})"
    rf"|[^{_SEPARATORS[1:]}(\[])*+(?:{BRACKETS.pattern})?)(.?)"
)
_WORD_OR_DASH = re.compile(rf"{WORD.pattern}|(?<!\S)[{DASH}]++(?!\S)")
_PAIR = 2


class Piece(NamedTuple):
    text: str
    words: Sequence[str]  # without fillers
    separator: str  # the one before it

    @property
    def is_placeholder(self) -> bool:
        """Whether it stands for a frame with no play, as a dash or `none` does."""
        return not self.words or " ".join(self.words) in NO_PLAY


class Placement(NamedTuple):
    texts: Sequence[str]  # for each frame
    ignored: Sequence[str]


class _Move(NamedTuple):
    """One or two pieces that a frame may take."""

    size: int
    text: str
    gains: Mapping[int, float]  # by frame
    otherwise: float  # the gain in any other frame


def is_crowded(text: str, strategy: Strategy) -> bool:
    """Return whether a line or a piece holds the words of several frames."""
    words = _words(text, strategy)
    content_words = [word for word in words if word not in SMALL_TALK]
    letters = len("".join(word for word in words if word not in NO_PLAY))
    if len(content_words) <= _PAIR:
        return False
    spelled = strategy.letters_spelled(set(content_words))
    if spelled >= min(weights.MAJORITY * letters, weights.SURE_GAME):
        return spelled > max(strategy.spelling(text)) or len(content_words) > 2 * _PAIR
    # On the wrong board, a game is still a long list with separators in it.
    is_list = len("".join(content_words)) >= weights.LIST_SHARE * letters
    return is_list and sum(map(text.count, ",;/|")) >= weights.MIN_SERIES


def split_pieces(lines: Sequence[str], strategy: Strategy, split: bool) -> list[Piece]:
    """Return the lines as pieces or, with `split`, what lies between their separators."""
    texts = (
        each for line in lines for each in (_split(line, strategy) if split else [(line, "\n")])
    )
    return [Piece(text, _words(text, strategy), separator) for text, separator in texts]


def may_be_frame(piece: Piece, strategy: Strategy) -> bool:
    """Rule out a total, and a sentence in which no rack spells anything."""
    if not piece.words:
        return not any(map(str.isdigit, piece.text))
    return len(piece.words) <= 2 * _PAIR or any(strategy.spelling(piece.text))


def is_bare(piece: Piece) -> bool:
    """Return whether a piece is one or two words that are not small talk, or a placeholder."""
    return piece.is_placeholder or bool(_skip_cost(piece))


def place(pieces: Sequence[Piece], strategy: Strategy) -> tuple[Placement, Placement]:
    """Return the best placement twice, with ties broken each way, to show if a tie mattered."""
    pieces = pieces[:MAX_PIECES]
    between_frames = {each.separator for each in pieces if len(each.words) == _PAIR} - {"\n"}
    moves = [list(_moves(pieces, n, strategy, between_frames)) for n in range(len(pieces))]
    best, other = (_best(pieces, moves, strategy.frame_count, margin) for margin in (1e-9, -1e-9))
    return best, other


def _split(line: str, strategy: Strategy) -> Iterator[tuple[str, str]]:
    separator = "\n"
    for text, following in _PIECE.findall(line):
        if is_crowded(text, strategy):
            # A filler that the text uses only once may be a played word.
            words = _WORD_OR_DASH.findall(text)[: 4 * MAX_PIECES]
            words = [x for x in words if x.lower() not in FILLERS or words.count(x) == 1]
            yield from zip(words, [separator, *" " * len(words)], strict=False)
        elif text.strip():
            yield text.strip(), separator
        separator = following if following and following in _SEPARATORS else ";"


def _words(text: str, strategy: Strategy) -> list[str]:
    if text.isascii() and text.isalpha():
        return [text.lower()] if len(text) > 1 else []
    words = strategy.words_of(BRACKETS.sub(" ", text)) or strategy.words_of(text)
    words = [word for word in words if len(word) > 1]
    return [word for word in words if word not in FILLERS] or words


def _moves(
    pieces: Sequence[Piece], start: int, strategy: Strategy, between_frames: set[str]
) -> Iterator[_Move]:
    first, *rest = pieces[start : start + _PAIR]
    # A wrong word may take a frame, but a remark may only take one in which it scores.
    if_wrong = 0 if _skip_cost(first) else -math.inf
    if first.is_placeholder:
        yield _Move(1, first.text, {}, weights.PLACEHOLDER_GAIN + len("".join(first.words)) / 2)
    else:
        yield _Move(1, first.text, _letters_by_frame(first.text, first.words, strategy), if_wrong)
    if rest and len(first.words) == len(rest[0].words) == 1:
        words, text = (*first.words, *rest[0].words), f"{first.text}\n{rest[0].text}"
        cost = weights.JOIN_COST * _SEPARATORS.index(rest[0].separator)
        cost += weights.JOIN_ACROSS_FRAMES_COST * (rest[0].separator in between_frames)
        gains = {
            n: x - cost - weights.WRONG_PAIR_COST * (x < len("".join(words)))
            for n, x in _letters_by_frame(text, words, strategy).items()
        }
        yield _Move(_PAIR, text, gains, if_wrong - cost - weights.WRONG_PAIR_COST)


def _letters_by_frame(text: str, words: Sequence[str], strategy: Strategy) -> dict[int, int]:
    """Return the letters that a text scores in each frame where it scores any."""
    frames: Iterable[int] = [n for word in words for n in strategy.frames_spelling(word)]
    # Parsing is slow, so bare words are only looked up.
    if len(words) <= _PAIR and text.lower().split() == list(words):
        counts = Counter(frames)
        alone = {n: len(word) for word in words for n in strategy.frames_spelling(word)}
        judged = (strategy.readers[n] for n, count in counts.items() if count > 1)
        return alone | {reader.index: reader.judge(tuple(words)).spelled for reader in judged}
    if len(words) > _PAIR:
        frames = [n for n, letters in enumerate(strategy.spelling(text)) if letters]
    elif any(mark in text for mark in "_?*([-"):
        frames = range(strategy.frame_count)
    cells = {n: strategy.readers[n].read(text) for n in frames}
    return {n: cell.spelled for n, cell in cells.items() if cell.is_played}


def _skip_cost(piece: Piece) -> float:
    """Make a wrong word cost more to skip than to give to a frame, so that it keeps its place."""
    is_remark = SMALL_TALK.issuperset(piece.words) or len(piece.words) > _PAIR
    return 0 if is_remark else weights.SKIPPED_WORDS_COST


def _best(
    pieces: Sequence[Piece], moves: list[list[_Move]], frame_count: int, margin: float
) -> Placement:
    """Find the best placement. An equal one replaces the first found if `margin` is negative."""
    costs = list(map(_skip_cost, pieces))
    # For each number of pieces used: the best merit, and its (frame, first piece, move) triples.
    merits = [-sum(costs[:used]) for used in range(len(pieces) + 1)]
    paths: list[tuple[tuple[int, int, _Move], ...]] = [()] * len(merits)
    for frame in range(frame_count):
        before, paths_before = merits.copy(), paths.copy()
        for used, options in enumerate(moves):
            for move in options:
                merit, end = before[used] + move.gains.get(frame, move.otherwise), used + move.size
                if merit > merits[end] + margin:
                    merits[end], paths[end] = merit, (*paths_before[used], (frame, used, move))
            if merits[used] - costs[used] > merits[used + 1] + margin:
                merits[used + 1], paths[used + 1] = merits[used] - costs[used], paths[used]
    texts = {frame: move.text for frame, _, move in paths[-1]}
    placed = {start + n for _, start, move in paths[-1] for n in range(move.size)}
    ignored = [piece.text for n, piece in enumerate(pieces) if n not in placed]
    return Placement([texts.get(frame, "") for frame in range(frame_count)], ignored)
