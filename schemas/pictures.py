"""Pictures."""

from schemas.bowling import BoardRequest, DealRequest
from schemas.common import Titled
from schemas.fields import Flag
from schemas.quiddler import PuzzleHandRequest, StatsRequest


class BoardPicture(Titled):
    worksheet = Flag("Add the scoring, and lines for a name and the answers, on one printed page.")


class DealPictureRequest(DealRequest, BoardPicture):
    pass


class BoardPictureRequest(BoardRequest, BoardPicture):
    pass


class AnswerPictureRequest(BoardRequest, Titled):
    pass


class HandPictureRequest(PuzzleHandRequest, Titled):
    pass


class BoxplotRequest(StatsRequest, Titled):
    pass
