"""Assigns unnumbered text to a board's frames, in order, so that the tiles spell the most.

The text is cut into pieces, and each frame takes no piece, one, or two that are a word each. The
best assignment is found by dynamic programming over the frames and the number of pieces used.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import FILLERS, NO_PLAY, SMALL_TALK
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.words.cells import CellReader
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
    merit: float
    texts: tuple[str, ...]  # for each frame
    ignored: tuple[str, ...]


def is_crowded(text: str, strategy: Strategy) -> bool:
    """Return whether a line or a piece holds the words of several frames."""
    words = _words(text, strategy)
    own = [word for word in words if word not in SMALL_TALK]
    letters = len("".join(word for word in words if word not in NO_PLAY))
    if len(own) <= _PAIR:
        return False
    spelled = strategy.letters_spelled(set(own))
    if spelled >= min(weights.MAJORITY * letters, weights.SURE_GAME):
        return spelled > max(strategy.spelling(text)) or len(own) > 2 * _PAIR
    # On the wrong board, a game is still a long list with separators in it.
    is_list = len("".join(own)) >= weights.LIST_SHARE * letters
    return is_list and sum(map(text.count, ",;/|")) >= weights.MIN_SERIES


def pieces_of(lines: Sequence[str], strategy: Strategy, split: bool) -> list[Piece]:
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


def place(pieces: Sequence[Piece], strategy: Strategy) -> tuple[Placement, Placement]:
    """Return the best placement twice, with ties broken each way, to show if a tie mattered."""
    pieces = pieces[:MAX_PIECES]
    between_frames = {each.separator for each in pieces if len(each.words) == _PAIR} - {"\n"}
    moves = [
        [
            list(_moves(pieces, used, reader, strategy, between_frames))
            for used in range(len(pieces))
        ]
        for reader in strategy.readers
    ]
    return _best(pieces, moves, late=False), _best(pieces, moves, late=True)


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
    words = strategy.words_of(BRACKETS.sub(" ", text)) or strategy.words_of(text)
    words = [word for word in words if len(word) > 1]
    return [word for word in words if word not in FILLERS] or words


def _moves(
    pieces: Sequence[Piece], used: int, reader: CellReader, strategy: Strategy, strong: set[str]
) -> Iterator[tuple[int, str, float]]:
    """Yield what a frame may take next: the number of pieces, their text, and the gain."""
    first, *rest = pieces[used : used + _PAIR]
    # Small talk at either end of a message is more likely a greeting than a play.
    is_at_end = not 0 < used < len(pieces) - _PAIR
    share = weights.SMALL_TALK_SHARE if is_at_end and SMALL_TALK.issuperset(first.words) else 1
    if first.is_placeholder:
        yield 1, first.text, weights.PLACEHOLDER_GAIN + len("".join(first.words)) / 2
    elif (gain := _gain(first.text, first.words, reader, strategy)) or _skip_cost(first):
        yield 1, first.text, gain * share
    if rest and len(first.words) == len(rest[0].words) == 1:
        words, separator = [*first.words, *rest[0].words], rest[0].separator
        text = f"{first.text}\n{rest[0].text}"
        gain = _gain(text, words, reader, strategy)
        cost = weights.JOIN_COST * _SEPARATORS.index(separator)
        cost += weights.JOIN_ACROSS_FRAMES_COST * (separator in strong)
        cost += weights.WRONG_PAIR_COST * (not gain or not reader.fits(words))
        if gain or _skip_cost(first):
            yield _PAIR, text, gain * share - cost


def _gain(text: str, words: Sequence[str], reader: CellReader, strategy: Strategy) -> float:
    # Parsing is slow, and most frames spell none of a piece's words.
    if len(words) > _PAIR:
        may_score = strategy.spelling(text)[reader.index] > 0
    else:
        fitting = (reader.index in strategy.frames_spelling(word) for word in words)
        may_score = any(fitting) or any(map(text.__contains__, "_?*([-"))
    return cell.spelled if may_score and (cell := reader.read(text)).is_played else 0


def _skip_cost(piece: Piece) -> float:
    """Make a wrong word cost more to skip than to give to a frame, so that it keeps its place."""
    is_remark = SMALL_TALK.issuperset(piece.words) or len(piece.words) > _PAIR
    return 0 if is_remark else weights.SKIPPED_WORDS_COST


def _best(
    pieces: Sequence[Piece], moves: list[list[list[tuple[int, str, float]]]], late: bool
) -> Placement:
    costs = list(map(_skip_cost, pieces))
    # For each number of pieces used: the best merit, and the frames' texts with their first piece.
    best: list[tuple[float, tuple[tuple[str, int, int], ...]]]
    best = [(-sum(costs[:used]), ()) for used in range(len(pieces) + 1)]
    margin = -1e-9 if late else 1e-9
    for frame_moves in moves:
        wider = [(merit, (*taken, ("", 0, 0))) for merit, taken in best]
        for used, (merit, taken) in enumerate(best[:-1]):
            for count, text, gain in frame_moves[used]:
                if merit + gain > wider[used + count][0] + margin:
                    wider[used + count] = merit + gain, (*taken, (text, used, count))
            if wider[used][0] - costs[used] > wider[used + 1][0] + margin:
                wider[used + 1] = wider[used][0] - costs[used], wider[used][1]
        best = wider
    merit, taken = best[-1]
    placed = {n for _, start, count in taken for n in range(start, start + count)}
    ignored = tuple(piece.text for n, piece in enumerate(pieces) if n not in placed)
    return Placement(merit, tuple(text for text, _, _ in taken), ignored)
