"""Routes for pictures."""

from schemas.bowling import DealRequest, GameRequest
from schemas.quiddler import StatsRequest
from service.api.answers import Document
from service.api.routes.bowling import GAME_EXAMPLE, SEED_EXAMPLE
from service.api.routing import Operation, Routes
from wordlane.bowling.answers import scored_game
from wordlane.bowling.inputs import PlayedFrame
from wordlane.pictures.board import board_svg, board_text
from wordlane.pictures.boxplot import boxplot_svg
from wordlane.pictures.sheet import sheet_svg, sheet_text
from wordlane.quiddler.stats import stats
from wordlane.quiddler.value import Supply
from wordlane.words.vocabulary import Vocabulary

routes = Routes(
    "pictures",
    "/v1",
    "SVG to print or post, and monospace text for chats: at most 60 columns and 1,900 characters.",
)

_SVG = ("image/svg+xml",)
_TEXT = ("text/plain",)


@Operation(
    routes, "GET /bowling/deals/<seed>/board.svg", DealRequest, example=SEED_EXAMPLE, media=_SVG
)
def draw_board(seed: str, vocabulary: Vocabulary) -> Document:
    """Draw a board, to fit one printed page"""
    return _svg(board_svg(seed, vocabulary))


@Operation(
    routes, "GET /bowling/deals/<seed>/board.txt", DealRequest, example=SEED_EXAMPLE, media=_TEXT
)
def write_board(seed: str, vocabulary: Vocabulary) -> Document:
    """Write a board as text"""
    return _text(board_text(seed, vocabulary))


@Operation(routes, "POST /bowling/games/sheet.svg", GameRequest, example=GAME_EXAMPLE, media=_SVG)
def draw_sheet(frames: list[PlayedFrame], vocabulary: Vocabulary) -> Document:
    """Draw a game's score sheet"""
    return _svg(sheet_svg(scored_game(frames, vocabulary), vocabulary))


@Operation(routes, "POST /bowling/games/sheet.txt", GameRequest, example=GAME_EXAMPLE, media=_TEXT)
def write_sheet(frames: list[PlayedFrame], vocabulary: Vocabulary) -> Document:
    """Write a game's score sheet as text"""
    return _text(sheet_text(scored_game(frames, vocabulary), vocabulary))


@Operation(
    routes,
    "GET /quiddler/stats/boxplot.svg",
    StatsRequest,
    example={"lexicon": "web2"},
    media=_SVG,
    lane="large",
    kept=True,
)
def draw_boxplot(max_cards: int, supply: Supply, vocabulary: Vocabulary) -> Document:
    """Draw the box plot of Quiddler value by word length"""
    return _svg(boxplot_svg(stats(vocabulary, max_cards, supply), max_cards, supply))


def _svg(text: str) -> Document:
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
    return Document([text.encode()], "image/svg+xml; charset=utf-8", policy)


def _text(text: str) -> Document:
    return Document([text.encode()], "text/plain; charset=utf-8")
