"""Requests for pictures."""

from schemas.bowling import BoardRequest
from schemas.common import Titled
from schemas.fields import Array, Flag
from schemas.quiddler import PuzzleHandRequest, StatsRequest
from wordlane.pictures.rendering import NOTES


class BoardPictureRequest(BoardRequest, Titled):
    worksheet = Flag("Add the scoring, and lines for a name and the answers, on one printed page.")


class AnswerPictureRequest(BoardRequest, Titled):
    notes = Array(
        NOTES,
        "A line to show under the sheet, such as where a theme's word hides. Repeat it for more.",
        repeats=True,
        required=False,
    )


class HandPictureRequest(PuzzleHandRequest, Titled):
    pass


class BoxplotRequest(StatsRequest, Titled):
    pass
