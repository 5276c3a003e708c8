"""Pictures."""

from schemas.bowling import BoardRequest, DealRequest
from schemas.common import Titled
from schemas.fields import Array, Flag
from schemas.quiddler import PuzzleHandRequest, StatsRequest
from wordlane.pictures.rendering import NOTES


class BoardPicture(Titled):
    worksheet = Flag("Add the scoring, and lines for a name and the answers, on one printed page.")


class DealPictureRequest(DealRequest, BoardPicture):
    pass


class BoardPictureRequest(BoardRequest, BoardPicture):
    pass


class AnswerPictureRequest(BoardRequest, Titled):
    notes = Array(
        NOTES,
        "A line to show under the sheet, such as where a theme's word hides. Repeat it for each.",
        repeats=True,
        required=False,
    )


class HandPictureRequest(PuzzleHandRequest, Titled):
    pass


class BoxplotRequest(StatsRequest, Titled):
    pass
