"""A round of Quiddler in play: the referee and the computer opponents."""

from typing import Any

from schemas.common import (
    Answer,
    LexiconEcho,
    Request,
    WithVerdicts,
    open_set,
    played_words_field,
    said,
    seed_field,
)
from schemas.fields import Array, Checked, Records
from schemas.quiddler import Hand, bonuses_field, card_field, cards_field
from wordlane import checks
from wordlane.checks import Choice, Whole
from wordlane.quiddler import inputs, replay, round
from wordlane.quiddler.game import MAX_PLAYERS
from wordlane.quiddler.opponent import Level
from wordlane.words.inputs import PLAYED_WORDS


def level_field() -> Checked:
    doc = "`hard` plays for the bonuses too, `medium` in everyday words, and `easy` in short ones."
    return Checked(Choice(Level), doc, load_default="hard")


def seat_field(doc: str, **options: Any) -> Checked:
    return Checked(Whole(0, MAX_PLAYERS - 1), doc, **options)


class PlayTurnRequest(WithVerdicts):
    cards = cards_field(
        inputs.HAND_IN_TURN, "Before drawing, with `top_discard`; or with the card drawn, without."
    )
    top_discard = card_field(required=False)
    seen = cards_field(inputs.SEEN, "Other cards that cannot be drawn.", required=False)
    players = Checked(Whole(1, MAX_PLAYERS), load_default=2)
    bonuses = bonuses_field()
    rivals = Array(
        checks.Array(PLAYED_WORDS, 0, MAX_PLAYERS - 1),
        "The accepted words of each player who has laid down. With any, this is a final turn.",
        item=played_words_field(),
        required=False,
    )
    level = level_field()


class Move(Request):
    draw = Checked(Choice(round.Pile))
    discard = card_field(required=False)
    words = played_words_field(required=False)
    call = Checked(
        checks.flag,
        f"After {round.MOVES_BEFORE_CALL} moves with nobody out: lay down without going out.",
        required=False,
    )


class Computer(Request):
    seat = seat_field("From 0.")
    level = level_field()


class ReplayRequest(WithVerdicts):
    seed = seed_field()
    players = Checked(Whole(2, MAX_PLAYERS))
    size = Checked(inputs.SIZE, "Cards in a hand.")
    first = seat_field("The seat that moves first.", load_default=0)
    moves = Records(
        Move,
        round.Move,
        0,
        round.MAX_MOVES,
        "Only the last may lack `discard`, which is how a player sees the card drawn.",
        required=False,
    )
    viewer = seat_field("Hide the other seats' cards until they lay down.", required=False)
    computers = Records(
        Computer,
        replay.Computer,
        0,
        MAX_PLAYERS,
        "Seats that the service plays, after the moves given.",
        required=False,
    )
    bonuses = bonuses_field()


class PlayedTurn(LexiconEcho):
    draw = said(str, "With `top_discard`: `stock` or `discard`.", null=True)
    play = said(Hand, "Without. Its `laid` is empty when it keeps its cards.", null=True)


class SeatHand(Answer):
    cards = said([str], "Null when hidden from `viewer`.", null=True)
    words = said([str], "Null until the seat lays down.", null=True)


class Illegal(Answer):
    index = said(int, "The move's place, from 0.")
    reason = said(str, open_set(round.Foul))
    detail = said(str, "A sentence for the player.")


class Replay(LexiconEcho):
    moves = said([Move], "The legal moves so far, the computers' included, ready to send again.")
    turn = said(int, "Null when complete.", null=True)
    final_turn = said(bool, "Someone has laid down, so this is the seat's last turn.")
    complete = said(bool)
    top_discard = said(str, "Null while the only one has been drawn.", null=True)
    stock_count = said(int)
    hands = said([SeatHand], "By seat. A complete round's go into `games/score` as they are.")
    illegal = said(Illegal, "The first illegal move, where the replay stopped.", null=True)
