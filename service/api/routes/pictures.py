"""Routes for pictures. One declaration gives an operation for each of a picture's formats."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from schemas import pictures as schemas
from schemas.bowling import GameRequest
from schemas.common import Request
from service.api.answers import Document
from service.api.routes.bowling import GAME_EXAMPLE, SEED_EXAMPLE, SheetLook
from service.api.routing import Operation, Routes
from wordlane.bowling.answers import scored_game
from wordlane.bowling.game import best_game
from wordlane.bowling.inputs import Board, PlayedGame
from wordlane.bowling.solver import solve
from wordlane.pictures.board import board_picture
from wordlane.pictures.boxplot import boxplot_picture
from wordlane.pictures.rendering import Format, Picture, titled
from wordlane.pictures.rows import hand_picture
from wordlane.pictures.sheet import sheet_picture
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.quiddler.stats import stats
from wordlane.quiddler.value import Supply
from wordlane.words.vocabulary import Vocabulary

routes = Routes(
    "pictures",
    "/v1",
    "SVG to print, PNG to post, and monospace text for chats: at most 60 columns and 1,900"
    " characters.",
)

_Handler = TypeVar("_Handler", bound=Callable[..., Picture])
# The media type, and the operation's name.
_FORMATS: dict[Format, tuple[str, str]] = {
    "svg": ("image/svg+xml", "draw_{}"),
    "png": ("image/png", "draw_{}_png"),
    "txt": ("text/plain", "write_{}"),
}


def _pictured(
    request_line: str,
    takes: type[Request],
    example: Mapping[str, object],
    as_text: bool = True,
    **options: Any,
) -> Callable[[_Handler], _Handler]:
    # For a PNG, which takes as long as a hundred other answers.
    slow: dict[str, Any] = {"lane": "small", "kept": request_line.startswith("GET")}

    def register(handler: _Handler) -> _Handler:
        for format, (media_type, name) in _FORMATS.items():
            if format != "txt" or as_text:
                Operation(
                    routes,
                    f"{request_line}.{format}",
                    takes,
                    media=(media_type,),
                    example=example,
                    name=name.format(handler.__name__),
                    summary=f"{{}}, as {'text' if format == 'txt' else format.upper()}",
                    write=partial(_document, format),
                    starts_a_process=format == "png",
                    **options or (slow if format == "png" else {}),
                )(handler)
        return handler

    return register


def _document(format: Format, picture: Picture) -> Document:
    media_type = _FORMATS[format][0] + "; charset=utf-8" * (format != "png")
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return Document([picture.written(format)], media_type, policy if format == "svg" else {})


@_pictured("GET /bowling/board", schemas.BoardPictureRequest, {**SEED_EXAMPLE, "title": "Week 1"})
def any_board(
    board: Board, worksheet: bool, vocabulary: Vocabulary, title: str | None = None
) -> Picture:
    """A board, or its worksheet"""
    return board_picture(board.racks, titled(title, board.seed), worksheet, vocabulary)


@_pictured("GET /bowling/deals/<seed>/board", schemas.DealPictureRequest, SEED_EXAMPLE)
def board(seed: str, worksheet: bool, vocabulary: Vocabulary, title: str | None = None) -> Picture:
    """A seed's board, or its worksheet"""
    return any_board(Board(seed=seed), worksheet, vocabulary, title)


@_pictured("GET /bowling/answer", schemas.AnswerPictureRequest, SEED_EXAMPLE)
def answer(board: Board, vocabulary: Vocabulary, title: str | None = None) -> Picture:
    """The score sheet of a board's best game"""
    game = best_game(board.racks, solve(board.racks, vocabulary))
    return sheet_picture(game, titled(title, board.seed), vocabulary, best=True)


@_pictured("POST /bowling/games/sheet", GameRequest, GAME_EXAMPLE)
def sheet(played: PlayedGame, look: SheetLook, vocabulary: Vocabulary) -> Picture:
    """A game's score sheet"""
    game = scored_game(played, vocabulary)
    return sheet_picture(game, titled(look.title, played.seed), vocabulary, look.spoilers)


@_pictured("GET /quiddler/hand", schemas.HandPictureRequest, SEED_EXAMPLE, as_text=False)
def hand(held: PuzzleHand, vocabulary: Vocabulary, title: str | None = None) -> Picture:
    """A Quiddler hand, with each card's points"""
    return hand_picture(held.cards, titled(title, held.seed), vocabulary)


@_pictured(
    "GET /quiddler/stats/boxplot",
    schemas.BoxplotRequest,
    {"lexicon": "web2"},
    as_text=False,
    lane="large",
    kept=True,
)
def boxplot(
    max_cards: int, supply: Supply, vocabulary: Vocabulary, title: str | None = None
) -> Picture:
    """The box plot of Quiddler value by word length"""
    figures = stats(vocabulary, max_cards, supply)
    return boxplot_picture(figures, max_cards, supply, title, vocabulary)
