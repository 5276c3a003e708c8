"""Replays a round from its seed and moves, and adds the computer players' moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, Protocol, TypedDict

from wordlane.quiddler.game import Bonus
from wordlane.quiddler.hand import Hand, words_of
from wordlane.quiddler.notation import as_cards
from wordlane.quiddler.opponent import DEFAULT_LEVEL, Level, Opponent
from wordlane.quiddler.round import (
    MAX_MOVES,
    IllegalMoveError,
    IllegalReason,
    Move,
    Pile,
    RoundInPlay,
    SeenMove,
    View,
)
from wordlane.support.errors import FieldError
from wordlane.support.schema_hints import OPEN_ENUM, optional_field
from wordlane.words.vocabulary import AnswerWithLexicon


class Player(Protocol):
    def draw(self, view: View) -> Pile: ...
    def play(self, view: View, may_call: bool = False) -> Hand: ...


class Computer(TypedDict):
    seat: int
    level: NotRequired[Level]


@dataclass
class SeatHand:
    cards: Annotated[list[str] | None, "Null when hidden from `viewer`."]
    words: Annotated[list[str] | None, "Null until the seat lays down."]
    laid: Annotated[list[str] | None, "Once laid down: each accepted word as its cards."] = (
        optional_field()
    )
    left: Annotated[list[str] | None, "Once laid down: the other cards, sorted."] = optional_field()


@dataclass
class Illegal:
    index: Annotated[int, "The move's place, from 0."]
    reason: Annotated[IllegalReason, OPEN_ENUM]
    detail: Annotated[str, "A sentence for the player."]


@dataclass
class Replay(AnswerWithLexicon):
    moves: Annotated[
        list[Move],
        "The legal moves so far, ready to send again. They include the computers' moves, and the"
        " draw of an illegal move.",
    ]
    turn: Annotated[int | None, "The seat that moves next, or null when the round is complete."]
    final_turn: Annotated[bool, "Someone has laid down, so this is the seat's last turn."]
    complete: bool
    top_discard: Annotated[
        str | None, "The top discard, or null if a player has just drawn the only one."
    ]
    stock_count: int
    hands: Annotated[
        list[SeatHand],
        "By seat. A complete round's go into `games/score` as they are, and their `laid` and"
        " `left` into `tables/score`.",
    ]
    illegal: Annotated[Illegal | None, "The first illegal move, where the replay stopped."]
    history: Annotated[list[SeenMove], "The public part of each of `moves`."]


def replay(
    this_round: RoundInPlay,
    moves: Sequence[Move],
    viewer: int | None,
    computers: Sequence[Computer],
    bonuses: Sequence[Bonus] | None,
) -> Replay:
    _check_seats(this_round, viewer, computers)
    if not (illegal := _play_until_illegal(this_round, moves)):
        levels = {each["seat"]: each.get("level", DEFAULT_LEVEL) for each in computers}
        opponents = {seat: Opponent(level, this_round.vocabulary) for seat, level in levels.items()}
        play_on(this_round, opponents, bonuses)
    hands = [_seat_hand(this_round, seat, viewer) for seat in range(len(this_round.hands))]
    complete = this_round.turn is None
    return Replay(
        this_round.vocabulary.lexicon.name,
        this_round.moves,
        this_round.turn,
        bool(this_round.laid) and not complete,
        complete,
        this_round.discards[-1] if this_round.discards else None,
        len(this_round.stock),
        hands,
        illegal,
        this_round.history,
    )


def _seat_hand(this_round: RoundInPlay, seat: int, viewer: int | None) -> SeatHand:
    cards = this_round.hands[seat]
    if not (played := this_round.played.get(seat)):
        return SeatHand(cards if viewer in (None, seat) else None, None)
    hand = SeatHand(cards, this_round.laid[seat])
    hand.laid, hand.left = [as_cards(each.cards) for each in played.laid], played.unused
    return hand


def play_on(
    this_round: RoundInPlay, players: Mapping[int, Player], bonuses: Sequence[Bonus] | None
) -> None:
    """Let `players` move until the round ends or it is the turn of some other seat."""
    while (seat := this_round.turn) is not None and seat in players:
        if this_round.finished_moves == MAX_MOVES:
            return
        player = players[seat]
        if not this_round.has_drawn:
            this_round.move({"draw": player.draw(this_round.view(bonuses))})
        played = player.play(this_round.view(bonuses), this_round.may_call)
        move: Move = {"draw": this_round.moves[-1]["draw"], "discard": played.discard or ""}
        if played.laid:
            move["words"] = words_of(played)
        if this_round.may_call and not played.goes_out:
            move["call"] = True
        this_round.move(move)


def _play_until_illegal(this_round: RoundInPlay, moves: Sequence[Move]) -> Illegal | None:
    for index, move in enumerate(moves):
        try:
            # The draw is made first and stands, or a player could see a card and put it back.
            this_round.move({"draw": move["draw"]})
            this_round.move(move)
        except IllegalMoveError as error:
            return Illegal(index, error.reason, error.detail)
        if this_round.has_drawn and index < len(moves) - 1:
            return Illegal(index, "unfinished_move", "Discard a card before the next player moves.")
    return None


def _check_seats(
    this_round: RoundInPlay, viewer: int | None, computers: Sequence[Computer]
) -> None:
    seats = [each["seat"] for each in computers]
    places: dict[tuple[str | int, ...], int] = {
        ("first",): this_round.first,
        ("viewer",): viewer or 0,
    }
    places |= {("computers", place, "seat"): seat for place, seat in enumerate(seats)}
    for place, seat in places.items():
        if seat >= len(this_round.hands):
            raise FieldError(
                f"is {seat}, needs a seat from 0 to {len(this_round.hands) - 1}", *place
            )
    for index, seat in enumerate(seats):
        if seat in seats[:index]:
            raise FieldError(f"repeats {seat}; a seat has one level", "computers", index, "seat")
