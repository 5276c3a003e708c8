"""The library's functions for pictures. Each returns a file's bytes; SVG and text are in UTF-8."""

from collections.abc import Iterable
from typing import Literal, Unpack

from wordlane.bowling.game import best_game, judge_game
from wordlane.bowling.inputs import PLAYED_FRAMES, Board, PlayedFrame, PlayedGame
from wordlane.bowling.solver import solve
from wordlane.pictures.board import board_picture
from wordlane.pictures.boxplot import boxplot_picture
from wordlane.pictures.rendering import NOTES, Format, titled
from wordlane.pictures.rows import hand_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.quiddler.operations import get_stats
from wordlane.quiddler.value import Supply
from wordlane.support.checks import Choice, at, flag
from wordlane.words.options import BowlingOptions, LexiconOptions, WordOptions, vocabulary_of

# For the pictures that have no form as text.
ImageFormat = Literal["svg", "png"]
_FORMAT, _IMAGE_FORMAT = Choice[Format](Format), Choice[ImageFormat](ImageFormat)


def draw_board(
    seed: str | None = None,
    *,
    racks: Iterable[str] | None = None,
    format: Format = "svg",
    title: str | None = None,
    worksheet: bool = False,
    **options: Unpack[BowlingOptions],
) -> bytes:
    """A board, or its worksheet."""
    vocabulary, racks = vocabulary_of(options, BowlingOptions), Board(racks, seed).racks
    picture = board_picture(
        racks, titled(title, seed), at("worksheet", flag, worksheet), vocabulary
    )
    return picture.written(at("format", _FORMAT, format))


def draw_answer(
    seed: str | None = None,
    *,
    racks: Iterable[str] | None = None,
    format: Format = "svg",
    title: str | None = None,
    notes: Iterable[str] = (),
    **options: Unpack[BowlingOptions],
) -> bytes:
    """The score sheet of a board's best game."""
    vocabulary, racks = vocabulary_of(options, BowlingOptions), Board(racks, seed).racks
    game = best_game(racks, solve(racks, vocabulary))
    picture = sheet_picture(
        game, titled(title, seed), vocabulary, best=True, notes=at("notes", NOTES, notes)
    )
    return picture.written(at("format", _FORMAT, format))


def draw_sheet(
    frames: Iterable[PlayedFrame] = (),
    *,
    seed: str | None = None,
    format: Format = "svg",
    title: str | None = None,
    spoilers: bool = True,
    **options: Unpack[BowlingOptions],
) -> bytes:
    """A game's score sheet."""
    vocabulary = vocabulary_of(options, BowlingOptions)
    played = PlayedGame(at("frames", PLAYED_FRAMES, frames), seed)
    game = judge_game(played.racks, played.words, vocabulary)
    # The seed would give away every rack, and the best game.
    title = titled(title, seed if at("spoilers", flag, spoilers) else None)
    picture = sheet_picture(game, title, vocabulary, spoilers)
    return picture.written(at("format", _FORMAT, format))


def draw_hand(
    cards: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    size: int = MAX_HAND,
    format: ImageFormat = "svg",
    title: str | None = None,
    **options: Unpack[WordOptions],
) -> bytes:
    """A Quiddler hand, with each card's points."""
    vocabulary, cards = vocabulary_of(options, WordOptions), PuzzleHand(cards, seed, size).cards
    picture = hand_picture(cards, titled(title, seed), vocabulary)
    return picture.written(at("format", _IMAGE_FORMAT, format))


def draw_boxplot(
    *,
    max_cards: int = MAX_HAND,
    supply: Supply = "unlimited",
    format: ImageFormat = "svg",
    title: str | None = None,
    **options: Unpack[LexiconOptions],
) -> bytes:
    """The box plot of Quiddler value by word length."""
    figures = get_stats(max_cards=max_cards, supply=supply, **options)
    vocabulary = vocabulary_of(options, LexiconOptions)
    picture = boxplot_picture(figures, max_cards, supply, titled(title, None), vocabulary)
    return picture.written(at("format", _IMAGE_FORMAT, format))
