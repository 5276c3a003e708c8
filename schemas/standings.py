"""A season's standings."""

from collections.abc import Sequence
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError
from marshmallow.fields import Integer, String

from schemas.common import Request
from schemas.entries import RosterInJson, RosterInText, format_field
from schemas.fields import Array, Checked
from wordlane.competition import standings
from wordlane.support.errors import FieldError


class RoundResult(Schema):
    """Ignores other fields, because clients pass on a leaderboard's results as they are."""

    class Meta:
        unknown = EXCLUDE

    id = String(
        required=True,
        allow_none=True,
        metadata={"description": "The entrant. Null only where it is not scored."},
    )
    total = Integer(required=True, allow_none=True)
    status = String(metadata={"description": "A result counts only if this is `scored`."})


class _Results(Array):
    """Uses the library's check, which is much faster than loading a schema for each result."""

    def __init__(self) -> None:
        doc = "An entries answer's `results` can be passed as they are."
        super().__init__(standings.RESULTS, doc, item=RoundResult)

    def _load_items(self, items: list[Any]) -> Sequence[standings.Score]:
        try:
            return standings.read_scores(items)
        except FieldError as error:
            messages: Any = [error.detail]
            for key in reversed(error.place):
                messages = {key: messages}
            raise ValidationError(messages) from None


class SeasonRound(Request):
    name = Checked(standings.ROUND_NAME, "The header of this round's column.", required=False)
    results = _Results()


def _best_field() -> Checked:
    doc = "Count only this number of each entrant's best rounds."
    return Checked(standings.BEST, doc, required=False)


class StandingsFlags(RosterInText):
    """The command's options. Its rounds are files."""

    best = _best_field()


class StandingsRequest(RosterInJson):
    rounds = Array(standings.ROUNDS, item=SeasonRound)
    best = _best_field()
    format = format_field()
