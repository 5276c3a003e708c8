"""Requests for a round of Quiddler in play: the referee and the computer opponents."""

from typing import Any

from schemas.common import (
    Request,
    WithVerdicts,
    played_words_field,
    seed_field,
)
from schemas.fields import Array, Checked, Flag
from schemas.quiddler import bonuses_field, card_field, cards_field
from wordlane.quiddler import inputs, round
from wordlane.quiddler.opponent import DEFAULT_LEVEL
from wordlane.support import checks


def level_field() -> Checked:
    doc = "`hard` plays for the bonuses too, `medium` in everyday words, and `easy` in short ones."
    return Checked(inputs.LEVEL, doc, load_default=DEFAULT_LEVEL)


def seat_field(doc: str, **options: Any) -> Checked:
    return Checked(inputs.SEAT, doc, **options)


class PlayTurnRequest(WithVerdicts):
    cards = cards_field(
        inputs.HAND_IN_TURN,
        "The hand before drawing if `top_discard` is given, and otherwise after.",
    )
    top_discard = card_field(required=False)
    seen = cards_field(inputs.SEEN, "Other cards that cannot be drawn.", required=False)
    players = Checked(inputs.PLAYER_COUNT, load_default=2)
    bonuses = bonuses_field()
    rivals = Array(
        inputs.RIVALS,
        "The accepted words of each player who has laid down. With any, this is a final turn.",
        item=played_words_field(),
        required=False,
    )
    level = level_field()


class Move(Request):
    draw = Checked(inputs.PILE)
    discard = card_field(required=False)
    words = played_words_field(required=False)
    call = Checked(
        checks.flag,
        f"After {round.MOVES_BEFORE_CALL} moves with nobody out: lay down without going out.",
        required=False,
    )


class Computer(Request):
    seat = seat_field("The player's position at the table, from 0.")
    level = level_field()


class ReplayRequest(WithVerdicts):
    seed = seed_field()
    players = Checked(inputs.SEAT_COUNT)
    size = Checked(inputs.SIZE, "Cards in a hand.")
    first = seat_field("The seat that moves first.", load_default=0)
    moves = Array(
        inputs.MOVES,
        "Only the last may lack `discard`, which is how a player sees the card drawn.",
        item=Move,
        required=False,
    )
    viewer = seat_field("Hide the other seats' cards until they lay down.", required=False)
    computers = Array(
        inputs.COMPUTERS,
        "Seats that the service plays, after the moves given.",
        item=Computer,
        required=False,
    )
    bonuses = bonuses_field()
    bluffs = Flag(
        "Any word that the cards spell may be laid, and one that they do not is an illegal move."
    )
