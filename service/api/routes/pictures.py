"""Routes for pictures. Each has an operation for each of its formats."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import wordlane
from schemas import pictures as schemas
from schemas.bowling import GameRequest
from schemas.common import Request
from schemas.loading import Fields
from service.api.admission import LaneName
from service.api.operation import Operation, Routes
from service.api.responses import Document
from service.api.routes.bowling import GAME_EXAMPLE, SEED_EXAMPLE


class _Format(NamedTuple):
    ending: str
    label: str
    # The operation's name, with {} for the picture's name.
    name: str
    content_type: str
    # The end of the operation's description in the spec.
    remark: str
    headers: Mapping[str, str] = {}

    def write(self, picture: bytes, _: Fields) -> Document:
        return Document([picture], self.content_type, self.headers)


_NO_SCRIPTS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}
_SVG = _Format(
    "svg",
    "SVG",
    "draw_{}",
    "image/svg+xml; charset=utf-8",
    "This operation returns an SVG, to print or to embed in a page.",
    _NO_SCRIPTS,
)
_PNG = _Format(
    "png", "PNG", "draw_{}_png", "image/png", "This operation returns a PNG, to post or to attach."
)
_TEXT = _Format(
    "txt",
    "text",
    "write_{}",
    "text/plain; charset=utf-8",
    "This operation returns monospace text, for a chat's code block.",
)


def _picture(
    request_line: str,
    draw: Callable[..., bytes],
    request: type[Request],
    name: str,
    summary: str,
    example: Mapping[str, object],
    formats: Sequence[_Format] = (_SVG, _PNG, _TEXT),
    lane: LaneName | None = None,
    open_play: bool = False,
) -> list[Operation]:
    """Make one operation for each of a picture's formats."""
    operations = []
    for format in formats:
        # A PNG takes as long as a hundred other answers.
        format_lane = lane or ("small" if format is _PNG else None)
        operation = Operation(
            f"{request_line}.{format.ending}",
            partial(draw, format=format.ending),
            request,
            example=example,
            name=format.name.format(name),
            summary=f"{summary}, as {format.label}",
            remark=format.remark,
            open_play=open_play,
            lane=format_lane,
            starts_a_process=format is _PNG,
            cached=format_lane is not None and request_line.startswith("GET"),
            write=format.write,
            media=(format.content_type.partition(";")[0],),
        )
        operations.append(operation)
    return operations


routes = Routes(
    "pictures",
    "SVG to print, PNG to post, and monospace text for chats: at most 60 columns and 1,900"
    " characters.",
    [
        *_picture(
            "GET /v1/bowling/board",
            wordlane.draw_board,
            schemas.BoardPictureRequest,
            "any_board",
            "Draw a board, or its worksheet",
            {**SEED_EXAMPLE, "title": "Week 1"},
            open_play=True,
        ),
        *_picture(
            "GET /v1/bowling/answer",
            wordlane.draw_answer,
            schemas.AnswerPictureRequest,
            "answer",
            "Draw the score sheet of a board's best game",
            SEED_EXAMPLE,
        ),
        *_picture(
            "POST /v1/bowling/games/sheet",
            wordlane.draw_sheet,
            GameRequest,
            "sheet",
            "Draw a game's score sheet",
            GAME_EXAMPLE,
            open_play=True,
        ),
        *_picture(
            "GET /v1/quiddler/hand",
            wordlane.draw_hand,
            schemas.HandPictureRequest,
            "hand",
            "Draw a Quiddler hand, with each card's points",
            SEED_EXAMPLE,
            formats=(_SVG, _PNG),
            open_play=True,
        ),
        *_picture(
            "GET /v1/quiddler/stats/boxplot",
            wordlane.draw_boxplot,
            schemas.BoxplotRequest,
            "boxplot",
            "Draw the box plot of Quiddler value by word length",
            {"lexicon": "web2"},
            formats=(_SVG, _PNG),
            lane="large",
            open_play=True,
        ),
    ],
)
