"""A season's standings."""

from collections.abc import Sequence
from typing import Any

from marshmallow import ValidationError

from schemas.common import Answer, Request, said
from schemas.entries import Caution, format_field
from schemas.fields import Checked, Records
from wordlane.checks import Text, Whole
from wordlane.competition import standings
from wordlane.competition.entry import MAX_ENTRIES
from wordlane.errors import FieldError


class RoundResult(Answer):
    """Open to other fields, as an answer is, since it is one that is passed on."""

    id = said(str, "The entrant. Null only where it is not scored.", null=True)
    total = said(int, null=True)
    status = said(str, "Any but `scored` is left out.", always=False)


class _Results(Records):
    def __init__(self) -> None:
        doc = "An entries answer's `results` can be passed as they are."
        super().__init__(RoundResult, standings.Score, 0, MAX_ENTRIES, doc)

    def _load_items(self, items: list[Any]) -> Sequence[standings.Score]:
        try:
            return standings.read_scores(items)
        except FieldError as error:
            messages: Any = [error.detail]
            for key in reversed(error.place):
                messages = {key: messages}
            raise ValidationError(messages) from None


class SeasonRound(Request):
    name = Checked(Text(), "Heads its column.", required=False)
    results = _Results()


class StandingsRequest(Request):
    rounds = Records(SeasonRound, standings.SeasonRound, 1, standings.MAX_ROUNDS)
    best = Checked(
        Whole(1, standings.MAX_ROUNDS),
        "Count only so many of each entrant's best rounds.",
        required=False,
    )
    format = format_field()


class SeasonStanding(Answer):
    id = said(str, "As it was first written.")
    total = said(int)
    rank = said(int, "Ties share a rank.")
    scores = said([int], "A total for each round, or null. Of several in one, the highest.")
    scores.inner.allow_none = True


class Standings(Answer):
    rounds = said([str], "Their names.")
    standings = said([SeasonStanding], "Best first.")
    warnings = said([Caution], "Such as `similar_names`. Names are never merged unasked.")


class Score(Answer):
    id = said(str)
    total = said(int)


class SavedLeaderboard(Answer):
    results = said([Score], "Those that were scored, as a round of the standings takes them.")
