"""The state of a round in play: where each card is, legal moves, and what a seat can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.quiddler.cards import deal
from wordlane.quiddler.game import Bonus
from wordlane.quiddler.hand import JudgedHand, judge, words_of
from wordlane.support.errors import format_list, quoted
from wordlane.words.vocabulary import REASON_TEXT, Rejection, Vocabulary

MAX_MOVES = 1_000
# With a small lexicon it may be impossible to go out, so a player may then call the round.
MOVES_BEFORE_CALL = 100
Pile = Literal["stock", "discard"]
IllegalReason = Literal[
    "not_in_hand", "does_not_go_out", "unfinished_move", "round_over", "offensive"
]


class Move(TypedDict):
    draw: Pile
    discard: NotRequired[str]
    words: NotRequired[list[str]]
    call: NotRequired[bool]


@dataclass
class SeenMove:
    """What every seat saw of a move."""

    seat: int
    took: Annotated[str | None, "The card taken from the discards, or null for the stock."]
    discard: Annotated[str | None, "Null while the move is unfinished."]


@dataclass(frozen=True)
class View:
    """What a seat can see. After its draw, `cards` has the new card and `top_discard` is None."""

    cards: Sequence[str]
    top_discard: str | None = None
    seen: Sequence[str] = ()
    players: int = 2
    bonuses: Sequence[Bonus] | None = None
    # The accepted words of each player who has laid down.
    rivals: Sequence[list[str]] = ()


class IllegalMoveError(Exception):
    def __init__(self, reason: IllegalReason, detail: str) -> None:
        self.reason, self.detail = reason, detail


class RoundInPlay:
    def __init__(
        self,
        seed: str,
        players: int,
        size: int,
        first: int,
        vocabulary: Vocabulary,
        bluffs: bool = False,
    ) -> None:
        dealt = deal(seed, players, size)
        self.hands, self.stock, self.discards = dealt.hands, dealt.stock, [dealt.top_discard]
        self.vocabulary, self.bluffs = vocabulary, bluffs
        self.moves: list[Move] = []
        self.history: list[SeenMove] = []
        # By seat, the words that were laid down, and the hand that they made.
        self.laid: dict[int, list[str]] = {}
        self.played: dict[int, JudgedHand] = {}
        self.first = first

    @property
    def has_drawn(self) -> bool:
        """Whether the current player has drawn and has yet to discard."""
        return bool(self.moves) and "discard" not in self.moves[-1]

    @property
    def finished_moves(self) -> int:
        return len(self.moves) - 1 if self.has_drawn else len(self.moves)

    @property
    def turn(self) -> int | None:
        seat = (self.first + self.finished_moves) % len(self.hands)
        return None if seat in self.laid else seat

    @property
    def accepted(self) -> list[list[str]]:
        """The accepted words of each seat that has laid down, in the order that they did."""
        return [words_of(hand) for hand in self.played.values()]

    @property
    def may_call(self) -> bool:
        return not self.laid and self.finished_moves >= MOVES_BEFORE_CALL

    def view(self, bonuses: Sequence[Bonus] | None) -> View:
        """Return what the current player can see."""
        under, top = (
            (self.discards, None) if self.has_drawn else (self.discards[:-1], self.discards[-1])
        )
        seen = [*under, *(card for seat in self.laid for card in self.hands[seat])]
        cards = tuple(self.hands[self.turn or 0])
        return View(cards, top, seen, len(self.hands), bonuses, self.accepted)

    def move(self, move: Move) -> None:
        """Make a move, or finish one that has only drawn. An illegal move changes nothing."""
        if (seat := self.turn) is None:
            raise IllegalMoveError("round_over", "The round is over: everyone has laid down.")
        pile, top = (self.stock, 0) if move["draw"] == "stock" else (self.discards, -1)
        cards = self.hands[seat] + ([] if self.has_drawn else [pile[top]])
        played = self._judged(move, cards)
        if self.has_drawn:
            self.moves.pop()
        else:
            drawn = pile.pop(top)
            self.history.append(SeenMove(seat, drawn if move["draw"] == "discard" else None, None))
        self.history[-1].discard = move.get("discard")
        self.hands[seat] = cards
        self.moves.append(move.copy())
        shown = [self.vocabulary.mask(word) for word in move.get("words", ())]
        if "words" in move:
            self.moves[-1]["words"] = shown
        if played:
            self.laid[seat], self.played[seat] = list(filter(None, shown)), played
        if "discard" in move:
            self.discards.append(move["discard"])
            if not self.stock:
                self.stock, self.discards = self.discards[:-1], self.discards[-1:]

    def _judged(self, move: Move, cards: list[str]) -> JudgedHand | None:
        """Check a move and remove its discard from `cards`. Return any hand that it lays."""
        lays = any(move.get("words", ())) or move.get("call", False)
        if "discard" not in move:
            if lays:
                raise IllegalMoveError("unfinished_move", "Discard a card as you lay down.")
            return None
        if move["discard"] not in cards:
            detail = f"You have no {move['discard'].upper()} card to discard."
            raise IllegalMoveError("not_in_hand", detail)
        cards.remove(move["discard"])
        if not (lays or self.laid):
            return None
        played = judge(cards, move.get("words", ()), self.vocabulary, looked_up=not self.bluffs)
        if self.bluffs and played.rejected:
            raise _illegal_bluff(played.rejected[0])
        if (played.goes_out and not played.rejected) or self.laid:
            return played
        if move.get("call") and self.may_call:
            return played
        raise IllegalMoveError("does_not_go_out", self._why_not_out(played, move.get("call")))

    def _why_not_out(self, played: JudgedHand, calls: bool | None) -> str:
        """Explain why a move does not go out, naming no card, since all seats may see this."""
        if calls:
            return f"A round can be called only after {MOVES_BEFORE_CALL} moves."
        faults = [f"{quoted(r.word)} is {REASON_TEXT[r.reason]}" for r in played.rejected]
        why = format_list(faults) or f"they leave {len(played.unused)} over"
        detail = "Until someone has gone out, words must use all your cards but the discard"
        advice = " You may call the round instead." if self.may_call else ""
        return f"{detail}: {why}.{advice}"


def _illegal_bluff(rejection: Rejection) -> IllegalMoveError:
    word = quoted(rejection.word)
    if rejection.reason == "not_in_hand":
        detail = f"Your cards do not spell {word}. A word takes two or more, and each is used once."
        return IllegalMoveError("not_in_hand", detail)
    # An offensive word is masked in the answer, so its move could not be sent again.
    return IllegalMoveError("offensive", f"{word} is {REASON_TEXT['offensive']}.")
