"""The answer to each operation, from checked input.

Those that need solving are given the options, so that the service can take them from its cache.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from wordlane.bowling.frame import Play, classify, judge, play, rolls_of
from wordlane.bowling.game import Game, Words, best_game, best_total, judge_game
from wordlane.bowling.hiding import Hidden, hide
from wordlane.bowling.inputs import Board, PlayedGame
from wordlane.bowling.review import ReviewedFrame, review
from wordlane.bowling.search import MOST_TRIED, Difficulty, matching
from wordlane.bowling.solver import BoardOptions, solve, solve_board
from wordlane.bowling.splits import rack_words, splits
from wordlane.bowling.tiles import deal, off_the_bag
from wordlane.errors import FieldError
from wordlane.words.vocabulary import MinLengthEcho, Rejection, Vocabulary


@dataclass
class Option:
    rolls: list[int]
    words: list[str]


@dataclass
class SolvedRack(Play, MinLengthEcho):
    options: list[Option]


@dataclass
class SolvedRacks(MinLengthEcho):
    results: list[SolvedRack]


@dataclass
class Splits(MinLengthEcho):
    total_count: int
    splits: list[Play]


@dataclass
class RackWords(MinLengthEcho):
    total_count: int
    words: list[str]


@dataclass
class ScoredFrame(Play, MinLengthEcho):
    rejected: list[Rejection]


@dataclass
class BowlingGame(Game, MinLengthEcho):
    pass


@dataclass
class ReviewedGame(MinLengthEcho):
    frames: list[ReviewedFrame]
    total: int
    complete: bool
    standard_bag: bool
    best_total: int
    everyday_total: int


@dataclass
class Figures:
    """How much can be scored on a board."""

    best_total: int
    strikes: int
    spares: int
    everyday_total: int
    everyday_strikes: int
    everyday_spares: int


@dataclass
class _Dealt(MinLengthEcho):
    seed: str
    racks: list[str]


@dataclass
class BowlingDeal(Figures, _Dealt):
    pass


@dataclass
class BowlingDeals(MinLengthEcho):
    deals: list[BowlingDeal]
    next: int


@dataclass
class BowlingBoard(Figures, MinLengthEcho):
    seed: str | None
    racks: list[str]
    standard_bag: bool
    extra: str
    missing: str
    hidden: list[Hidden]


def solved_rack(rack: str, options: Sequence[Words], vocabulary: Vocabulary) -> SolvedRack:
    listed = [Option(list(rolls_of(words)), list(words)) for words in options]
    return SolvedRack(*vocabulary.echo, **vars(play(rack, options[0])), options=listed)


def solved_racks(racks: Sequence[str], vocabulary: Vocabulary) -> SolvedRacks:
    """Not cached: so many are quicker to solve together than to fetch."""
    solved = zip(racks, solve(racks, vocabulary), strict=True)
    return SolvedRacks(*vocabulary.echo, [solved_rack(*each, vocabulary) for each in solved])


def listed_splits(
    rack: str, min_pins: int, offset: int, limit: int, vocabulary: Vocabulary
) -> Splits:
    count, page = splits(rack, vocabulary, min_pins, offset, limit)
    return Splits(*vocabulary.echo, count, [play(rack, words) for words in page])


def listed_words(rack: str, offset: int, limit: int, vocabulary: Vocabulary) -> RackWords:
    words = rack_words(rack, vocabulary)
    return RackWords(*vocabulary.echo, len(words), words[offset:][:limit].astype(str).tolist())


def scored_frame(rack: str, words: Words, vocabulary: Vocabulary) -> ScoredFrame:
    accepted, rejected = judge(rack, words, vocabulary)
    return ScoredFrame(*vocabulary.echo, **vars(play(rack, accepted)), rejected=rejected)


def scored_game(played: PlayedGame, vocabulary: Vocabulary) -> BowlingGame:
    return BowlingGame(*vocabulary.echo, **vars(judge_game(played.racks, played.words, vocabulary)))


def reviewed_game(game: Game, options: BoardOptions, vocabulary: Vocabulary) -> ReviewedGame:
    return ReviewedGame(
        *vocabulary.echo,
        review(game, options),
        game.total,
        game.complete,
        game.standard_bag,
        best_total(options.whole),
        best_total(options.everyday),
    )


def solved_game(
    racks: Sequence[str], options: Sequence[Sequence[Words]], vocabulary: Vocabulary
) -> BowlingGame:
    return BowlingGame(*vocabulary.echo, **vars(best_game(racks, options)))


def dealt_board(
    seed: str, racks: list[str], options: BoardOptions, vocabulary: Vocabulary
) -> BowlingDeal:
    return BowlingDeal(*vocabulary.echo, seed, racks, *_figures(options))


def found_deals(
    prefix: str, start: int, limit: int, wanted: Difficulty, vocabulary: Vocabulary
) -> BowlingDeals:
    numbers = list(islice(matching(prefix, start, wanted, vocabulary), limit))
    boards = {seed: deal(seed) for seed in (f"{prefix}-{number}" for number in numbers)}
    deals = [dealt_board(s, r, solve_board(r, vocabulary), vocabulary) for s, r in boards.items()]
    after = numbers[-1] + 1 if len(numbers) == limit else start + MOST_TRIED
    return BowlingDeals(*vocabulary.echo, deals, after)


def set_board(board: Board, plays: Sequence[Words], vocabulary: Vocabulary) -> BowlingBoard:
    """With plays hidden in it, a board has no seed: that would deal other racks."""
    if plays and not board.seed:
        raise FieldError("goes with seed; with racks, leave it out", "hide")
    racks, hidden = hide(board.seed or "", plays, vocabulary) if plays else (board.racks, [])
    seed, (extra, missing) = None if plays else board.seed, off_the_bag(racks)
    figures = _figures(solve_board(racks, vocabulary))
    return BowlingBoard(*vocabulary.echo, *figures, seed, racks, not extra, extra, missing, hidden)


def _figures(options: BoardOptions) -> tuple[int, int, int, int, int, int]:
    return *_three_figures(options.whole), *_three_figures(options.everyday)


def _three_figures(options: Sequence[Sequence[Words]]) -> tuple[int, int, int]:
    best_plays = [classify(rolls_of(each[0])) for each in options]
    return best_total(options), best_plays.count("strike"), best_plays.count("spare")
