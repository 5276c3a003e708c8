"""The answer to each operation, from checked input.

Those that need solving are given the options, so that the service can take them from its cache.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlane.bowling.frame import Play, classify, judge, play, rolls_of
from wordlane.bowling.game import Game, Words, best_game, judge_game
from wordlane.bowling.inputs import PlayedFrame
from wordlane.bowling.solver import solve
from wordlane.bowling.splits import rack_words, splits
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
class BowlingDeal(MinLengthEcho):
    seed: str
    racks: list[str]
    best_total: int
    strikes: int
    spares: int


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


def scored_game(frames: Sequence[PlayedFrame], vocabulary: Vocabulary) -> BowlingGame:
    game = judge_game([(frame["rack"], frame["words"]) for frame in frames], vocabulary)
    return BowlingGame(*vocabulary.echo, **vars(game))


def solved_game(
    racks: Sequence[str], options: Sequence[Sequence[Words]], vocabulary: Vocabulary
) -> BowlingGame:
    return BowlingGame(*vocabulary.echo, **vars(best_game(racks, options)))


def dealt_board(
    seed: str, racks: list[str], options: Sequence[Sequence[Words]], vocabulary: Vocabulary
) -> BowlingDeal:
    best_plays = [classify(rolls_of(each[0])) for each in options]
    total = best_game(racks, options).total
    strikes, spares = best_plays.count("strike"), best_plays.count("spare")
    return BowlingDeal(*vocabulary.echo, seed, racks, total, strikes, spares)
