"""What a caller may send about Quiddler."""

from collections.abc import Sequence

from wordlane.checks import Array, Choice, Text, Whole, require_one_of
from wordlane.errors import FieldError
from wordlane.quiddler.cards import DECK, MAX_HAND, deal, read_card
from wordlane.quiddler.game import FIRST_HAND_SIZE
from wordlane.quiddler.round import View
from wordlane.quiddler.solver import Goal
from wordlane.quiddler.value import Preference, Supply

CARD = Text(read=read_card)
HAND = Array(CARD, 2, MAX_HAND)
HAND_TO_SOLVE = Array(CARD, 2, MAX_HAND + 1)
HAND_BEFORE_DRAWING = Array(CARD, FIRST_HAND_SIZE, MAX_HAND)
HAND_IN_TURN = Array(CARD, FIRST_HAND_SIZE, MAX_HAND + 1)
SEEN = Array(CARD, 0, DECK.total())
SIZE = Whole(FIRST_HAND_SIZE, MAX_HAND)
MAX_CARDS = Whole(2, 30)
GOAL = Choice[Goal](Goal)
PREFERENCE = Choice[Preference](Preference)
SUPPLY = Choice[Supply](Supply)


def check_hand_to_solve(cards: Sequence[str], must_discard: bool) -> None:
    if not 2 <= len(cards) - must_discard <= MAX_HAND:
        detail = f"has {len(cards)} cards, needs 2 to 10, or 3 to 11 with must_discard"
        raise FieldError(detail, "cards")


def check_view(view: View) -> None:
    if not FIRST_HAND_SIZE <= len(view.cards) - (not view.top_discard) <= MAX_HAND:
        detail = "needs 3 to 10 with top_discard, or 4 to 11 with the card drawn and no top_discard"
        raise FieldError(f"has {len(view.cards)} cards, {detail}", "cards")
    if len(view.rivals) >= view.players:
        detail = f"has {len(view.rivals)}, but players is {view.players}, and counts this one too"
        raise FieldError(detail, "rivals")


class PuzzleHand:
    """A competition's cards, given as they are or as the first hand that a seed deals."""

    def __init__(
        self, cards: list[str] | None = None, seed: str | None = None, size: int = MAX_HAND
    ) -> None:
        require_one_of(cards=cards, seed=seed)
        # Generated clients send the default size whether or not it applies.
        if cards and size not in (MAX_HAND, len(cards)):
            raise FieldError("goes with seed; with cards, leave it out", "size")
        self.cards = cards or deal(seed or "", 1, size).hands[0]
        self.seed = seed
