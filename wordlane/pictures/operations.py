"""The library's functions for pictures. Each returns a file's bytes; SVG and text are in UTF-8."""

from collections.abc import Iterable
from typing import Literal, Unpack

from wordlane.bowling.game import best_game, judge_game
from wordlane.bowling.inputs import PLAYED_FRAMES, Board, PlayedFrame, PlayedGame
from wordlane.bowling.solver import solve
from wordlane.pictures.board import board_picture
from wordlane.pictures.boxplot import boxplot_picture
from wordlane.pictures.rendering import NOTES, Format, read_title
from wordlane.pictures.rows import hand_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.quiddler.operations import get_stats
from wordlane.quiddler.value import Supply
from wordlane.support.checks import Choice, flag, validate_field
from wordlane.words.inputs import read_field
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
    """Draw a bowling board, or its worksheet.

    Use this to publish a word bowling puzzle: it shows ten racks as triangles of tiles, and no
    answers. Give a seed or your own racks. With `worksheet` it is a page to print, with the rules
    and lines for the answers.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = Board(racks, seed, vocabulary.language).racks
    picture = board_picture(
        racks, read_title(title), validate_field("worksheet", flag, worksheet), vocabulary
    )
    return picture.render(validate_field("format", _FORMAT, format))


def draw_answer(
    seed: str | None = None,
    *,
    racks: Iterable[str] | None = None,
    format: Format = "svg",
    title: str | None = None,
    notes: Iterable[str] = (),
    **options: Unpack[BowlingOptions],
) -> bytes:
    """Draw the score sheet of a board's best game.

    Use this to publish the answer key of a word bowling board, given as a seed or as racks. It
    shows each frame's best words, marks and running total. A player's own game is drawn by
    draw_sheet.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    racks = Board(racks, seed, vocabulary.language).racks
    game = best_game(racks, solve(racks, vocabulary), vocabulary.language)
    picture = sheet_picture(
        game, read_title(title), vocabulary, best=True, notes=validate_field("notes", NOTES, notes)
    )
    return picture.render(validate_field("format", _FORMAT, format))


def draw_sheet(
    frames: Iterable[PlayedFrame] = (),
    *,
    seed: str | None = None,
    format: Format = "svg",
    title: str | None = None,
    spoilers: bool = True,
    **options: Unpack[BowlingOptions],
) -> bytes:
    """Draw the score sheet of a player's game.

    Use this to show a player's word bowling game. It judges the frames as score_bowling_game does,
    and shows each one's words, rejected words, mark and running total. With `spoilers` false it has
    only marks and totals, so it can be shared while others are still playing.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    language = vocabulary.language
    played = PlayedGame(read_field("frames", PLAYED_FRAMES, frames, language), seed, language)
    game = judge_game(played.racks, played.words, vocabulary)
    picture = sheet_picture(
        game, read_title(title), vocabulary, validate_field("spoilers", flag, spoilers)
    )
    return picture.render(validate_field("format", _FORMAT, format))


def draw_hand(
    cards: Iterable[str] | None = None,
    *,
    seed: str | None = None,
    size: int = MAX_HAND,
    format: ImageFormat = "svg",
    title: str | None = None,
    **options: Unpack[WordOptions],
) -> bytes:
    """Draw a Quiddler hand, with each card's points.

    Use this to publish a Quiddler hand as a puzzle: it shows the cards, given or dealt by a seed,
    and no words.
    """
    vocabulary = vocabulary_of(options, WordOptions, only_language="en")
    cards = PuzzleHand(cards, seed, size).cards
    picture = hand_picture(cards, read_title(title), vocabulary)
    return picture.render(validate_field("format", _IMAGE_FORMAT, format))


def draw_boxplot(
    *,
    max_cards: int = MAX_HAND,
    supply: Supply = "unlimited",
    format: ImageFormat = "svg",
    title: str | None = None,
    **options: Unpack[LexiconOptions],
) -> bytes:
    """Draw the box plot of Quiddler value by word length.

    Use this to chart the Quiddler word values that get_stats returns for a lexicon. It has a box
    for each word length, with the word of that length that is worth most.
    """
    figures = get_stats(max_cards=max_cards, supply=supply, **options)
    vocabulary = vocabulary_of(options, LexiconOptions)
    picture = boxplot_picture(figures, max_cards, supply, read_title(title), vocabulary)
    return picture.render(validate_field("format", _IMAGE_FORMAT, format))
