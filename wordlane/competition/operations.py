"""The library's functions that score entries given as data, and that add up a season."""

from collections.abc import Iterable, Mapping
from typing import Unpack

from wordlane.bowling.inputs import Board
from wordlane.competition import inputs, standings
from wordlane.competition.board_puzzle import BowlingPuzzle, Order
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.competition.inputs import BowlingEntry, QuiddlerEntry
from wordlane.competition.leaderboard import leaderboard
from wordlane.competition.results import BowlingLeaderboard, QuiddlerLeaderboard
from wordlane.competition.roster import Roster
from wordlane.competition.standings import SeasonRound, Standings
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand, deck_vocabulary
from wordlane.support.checks import validate_field, validate_optional
from wordlane.words.options import BowlingOptions, WordOptions, vocabulary_of


def score_bowling_entries(
    entries: Iterable[BowlingEntry],
    *,
    racks: Iterable[str] | None = None,
    seed: str | None = None,
    order: Order = "given",
    duplicates: Duplicates = "all",
    detail: bool = False,
    detail_row: int | None = None,
    aliases: Mapping[str, str] | None = None,
    exclude: Iterable[str] = (),
    **options: Unpack[BowlingOptions],
) -> BowlingLeaderboard:
    """Score and rank up to 50,000 word bowling entries on one board.

    Use this when each entry is already a list of words for each frame. For a spreadsheet, a thread
    or mail, use import_bowling_entries. The answer has a result for each entry, with its total,
    rank and rejected words, and any warnings about the competition.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    puzzle = BowlingPuzzle(
        Board(racks, seed, vocabulary.language),
        vocabulary,
        validate_field("order", inputs.ORDER, order),
    )
    ranking = inputs.ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude))
    return puzzle.answer(leaderboard(puzzle, inputs.entries_of(entries, "frames"), ranking))


def score_quiddler_entries(
    entries: Iterable[QuiddlerEntry],
    *,
    cards: Iterable[str] | None = None,
    seed: str | None = None,
    size: int = MAX_HAND,
    duplicates: Duplicates = "all",
    detail: bool = False,
    detail_row: int | None = None,
    aliases: Mapping[str, str] | None = None,
    exclude: Iterable[str] = (),
    **options: Unpack[WordOptions],
) -> QuiddlerLeaderboard:
    """Score and rank up to 50,000 Quiddler entries on one hand.

    Use this when each entry is already a list of words. For a spreadsheet, a thread or mail, use
    import_quiddler_entries. The answer has a result for each entry, with its total, rank and
    rejected words, and any warnings about the competition.
    """
    puzzle = QuiddlerPuzzle(PuzzleHand(cards, seed, size), deck_vocabulary(options, WordOptions))
    ranking = inputs.ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude))
    return puzzle.answer(leaderboard(puzzle, inputs.entries_of(entries, "words"), ranking))


def get_standings(
    rounds: Iterable[SeasonRound],
    *,
    best: int | None = None,
    aliases: Mapping[str, str] | None = None,
    exclude: Iterable[str] = (),
) -> Standings:
    """Add up a season's rounds.

    Takes each round's results, as a leaderboard or import_leaderboard gives them, and returns one
    ranked table with every entrant's total and score in each round. Use it after each round has
    been scored. Names match whatever their case, apostrophes or spacing, but an id that looks
    generated, such as aB3x, keeps its case. Similar names get a warning and are merged only by an
    alias.
    """
    checked = validate_field("rounds", standings.ROUNDS, rounds)
    return standings.standings(
        checked, validate_optional("best", standings.BEST, best), Roster(aliases, exclude)
    )
