"""Routes for pictures."""

from typing import Any

from schemas.bowling import DealRequest, GameRequest
from schemas.quiddler import StatsRequest
from service.api.answers import Cached, Document
from service.api.parts import parts
from service.api.routes.bowling import GAME_EXAMPLE, SEED_EXAMPLE, score_bowling_game
from service.api.routing import Routes
from wordlane.pictures.board import board_svg, board_text
from wordlane.pictures.boxplot import boxplot_svg
from wordlane.pictures.sheet import sheet_svg, sheet_text
from wordlane.words.lexicon import Vocabulary

routes = Routes(
    "pictures",
    "/v1",
    "SVG to print or post, and monospace text for chats: at most 60 columns and 1,900 characters.",
)

_SVG: dict[str, Any] = {"media": ("image/svg+xml",)}
_TEXT: dict[str, Any] = {"media": ("text/plain",)}


@routes.operation("GET /bowling/deals/<seed>/board.svg", DealRequest, example=SEED_EXAMPLE, **_SVG)
def draw_board(seed: str, vocabulary: Vocabulary) -> Document:
    """Draw a board, to fit one printed page"""
    return _svg(board_svg(seed, vocabulary))


@routes.operation("GET /bowling/deals/<seed>/board.txt", DealRequest, example=SEED_EXAMPLE, **_TEXT)
def write_board(seed: str, vocabulary: Vocabulary) -> Document:
    """Write a board as text"""
    return _text(board_text(seed, vocabulary))


@routes.operation("POST /bowling/games/sheet.svg", GameRequest, example=GAME_EXAMPLE, **_SVG)
def draw_sheet(frames: list[dict[str, Any]], vocabulary: Vocabulary) -> Document:
    """Draw a game's score sheet"""
    return _svg(sheet_svg(score_bowling_game(frames, vocabulary), vocabulary))


@routes.operation("POST /bowling/games/sheet.txt", GameRequest, example=GAME_EXAMPLE, **_TEXT)
def write_sheet(frames: list[dict[str, Any]], vocabulary: Vocabulary) -> Document:
    """Write a game's score sheet as text"""
    return _text(sheet_text(score_bowling_game(frames, vocabulary), vocabulary))


@routes.operation(
    "GET /quiddler/stats/boxplot.svg", StatsRequest, example={"lexicon": "web2"}, **_SVG
)
def draw_boxplot(max_cards: int, supply: str, vocabulary: Vocabulary) -> Cached:
    """Draw the box plot of Quiddler value by word length"""
    stats, hit = parts().solutions.stats(vocabulary.lexicon, max_cards, supply)
    return Cached(_svg(boxplot_svg(stats, vocabulary.lexicon.name, max_cards, supply)), hit)


def _svg(text: str) -> Document:
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return Document(text.encode(), "image/svg+xml; charset=utf-8", policy)


def _text(text: str) -> Document:
    return Document(text.encode(), "text/plain; charset=utf-8")
