"""The library's functions for word bowling. Each checks its input, and gives the API's answer."""

from collections.abc import Iterable

from wordlane.bowling import answers
from wordlane.bowling.inputs import (
    ALL_FRAMES,
    MANY_RACKS,
    PLAYED_FRAMES,
    RACK,
    RACKS,
    Board,
    PlayedFrame,
    PlayedGame,
)
from wordlane.bowling.solver import solve, solve_board
from wordlane.bowling.tiles import deal
from wordlane.checks import at, if_given
from wordlane.dealing import SEED
from wordlane.words.inputs import PLAYED_WORDS, vocabulary_of
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import DEFAULT_LEXICON


def solve_rack(
    rack: str,
    *,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.SolvedRack:
    """A rack's best play and its options."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    rack = at("rack", RACK, rack)
    return answers.solved_rack(rack, solve([rack], vocabulary)[0], vocabulary)


def solve_racks(
    racks: Iterable[str],
    *,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.SolvedRacks:
    """`solve_rack` for up to 10,000 racks, which share their look-ups."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    return answers.solved_racks(at("racks", MANY_RACKS, racks), vocabulary)


def score_frame(
    rack: str,
    words: Iterable[str],
    *,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.ScoredFrame:
    """One frame, judged. A word that breaks a rule is listed in `rejected`."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    rack = at("rack", RACK, rack)
    return answers.scored_frame(rack, at("words", PLAYED_WORDS, words), vocabulary)


def score_bowling_game(
    frames: Iterable[PlayedFrame] = (),
    *,
    seed: str | None = None,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.BowlingGame:
    """A full or unfinished game. Each frame is `{"rack": ..., "words": [...]}`.

    With a seed, the racks may be left out.
    """
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    played = PlayedGame(at("frames", PLAYED_FRAMES, frames), if_given("seed", SEED, seed))
    return answers.scored_game(played, vocabulary)


def review_bowling_game(
    frames: Iterable[PlayedFrame],
    *,
    seed: str | None = None,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.ReviewedGame:
    """A game of ten frames, with what each of them missed."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    played = PlayedGame(at("frames", ALL_FRAMES, frames), if_given("seed", SEED, seed))
    game = answers.scored_game(played, vocabulary)
    return answers.reviewed_game(game, solve_board(played.racks, vocabulary), vocabulary)


def solve_bowling_game(
    racks: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.BowlingGame:
    """The best game on a board, given as ten racks or as a seed."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    board = Board(if_given("racks", RACKS, racks), if_given("seed", SEED, seed)).racks
    return answers.solved_game(board, solve(board, vocabulary), vocabulary)


def deal_board(
    seed: str,
    *,
    lexicon: str | Lexicon = DEFAULT_LEXICON,
    min_length: int = 2,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    family_safe: bool = False,
) -> answers.BowlingDeal:
    """The board that a seed always gives, and how much can be scored on it."""
    vocabulary = vocabulary_of(lexicon, allow, deny, family_safe, min_length)
    racks = deal(at("seed", SEED, seed))
    return answers.dealt_board(seed, racks, solve_board(racks, vocabulary), vocabulary)
