"""What a caller may send about Quiddler."""

from collections.abc import Iterable, Sequence

from wordlane.dealing import SEED
from wordlane.quiddler.cards import DECK, MAX_HAND, deal, read_card
from wordlane.quiddler.challenges import Challenge
from wordlane.quiddler.game import (
    FIRST_HAND_SIZE,
    MAX_PLAYERS,
    ROUNDS,
    Bonus,
    PlayedHand,
    PlayedRound,
    TiedBonus,
)
from wordlane.quiddler.opponent import Level
from wordlane.quiddler.replay import Computer
from wordlane.quiddler.reported import ReportedHand
from wordlane.quiddler.round import MAX_MOVES, Move, Pile, View
from wordlane.quiddler.solver import Goal
from wordlane.quiddler.table import Judge, ReportedRound
from wordlane.quiddler.value import Preference, Supply
from wordlane.support.checks import (
    Array,
    Choice,
    Record,
    Text,
    Whole,
    at,
    flag,
    if_given,
    or_null,
    require_one_of,
)
from wordlane.support.errors import FieldError
from wordlane.support.messages import field, message
from wordlane.words.inputs import PLAYED_WORDS, WORD

CARD = Text(read=read_card)
HAND = Array(CARD, 2, MAX_HAND)
HAND_TO_SOLVE = Array(CARD, 2, MAX_HAND + 1)
HAND_BEFORE_DRAWING = Array(CARD, FIRST_HAND_SIZE, MAX_HAND)
HAND_IN_TURN = Array(CARD, FIRST_HAND_SIZE, MAX_HAND + 1)
CARDS_TO_SPELL = Array(CARD, 2, 16)
SEEN = Array(CARD, 0, DECK.total())
SIZE = Whole(FIRST_HAND_SIZE, MAX_HAND)
MAX_CARDS = Whole(2, 30)
GOAL = Choice[Goal](Goal)
PREFERENCE = Choice[Preference](Preference)
SUPPLY = Choice[Supply](Supply)
LEVEL = Choice[Level](Level)
PILE = Choice[Pile](Pile)
BONUSES = Array(Choice[Bonus](Bonus), 0, 10)
PLAYER = Text()
PLAYERS = Array(PLAYER, 1, MAX_PLAYERS)
PLAYER_COUNT = Whole(1, MAX_PLAYERS)
# A round that is played takes two.
SEAT_COUNT = Whole(2, MAX_PLAYERS)
SEAT = Whole(0, MAX_PLAYERS - 1)
RIVALS = Array(PLAYED_WORDS, 0, MAX_PLAYERS - 1)
PENALTY = Whole(0, 10**12)
_MOVE = Record(
    {"draw": PILE, "discard": CARD, "words": PLAYED_WORDS, "call": flag},
    optional=["discard", "words", "call"],
)
MOVES: Array[Move] = Array(_MOVE, 0, MAX_MOVES)
_COMPUTER = Record({"seat": SEAT, "level": LEVEL}, optional=["level"])
COMPUTERS: Array[Computer] = Array(_COMPUTER, 0, MAX_PLAYERS)
# A table's cards are checked with their hand, so that an error can name the player and the round.
LEFT = Array(WORD, 0, 3 * MAX_HAND)
_PLAYED_HAND = Record(
    {
        "cards": HAND,
        "words": PLAYED_WORDS,
        "challenge_penalty": PENALTY,
        "laid": PLAYED_WORDS,
        "left": LEFT,
    },
    # The last two are ignored. A replay's hands have them, and are sent as they are.
    optional=["challenge_penalty", "laid", "left"],
)
PLAYED_HANDS: Array[PlayedHand] = Array(_PLAYED_HAND, 1, MAX_PLAYERS)
PLAYED_ROUNDS: Array[PlayedRound] = Array(Record({"hands": PLAYED_HANDS}), 1, ROUNDS)
TABLE_SIZE = Whole(2, MAX_HAND)
BONUS_WORTH = Whole(0, 1000)
TIED_BONUS = Choice[TiedBonus](TiedBonus)
JUDGE = Choice[Judge](Judge)
_REPORTED_HAND = Record({"laid": PLAYED_WORDS, "left": LEFT}, optional=["left"])
REPORTED_HANDS: Array[ReportedHand] = Array(_REPORTED_HAND, 0, MAX_PLAYERS)
_CHALLENGE = Record({"player": PLAYER, "word": WORD, "by": or_null(PLAYER)}, optional=["by"])
CHALLENGES: Array[Challenge] = Array(_CHALLENGE, 0, 100)
_REPORTED_ROUND = Record(
    {"hands": REPORTED_HANDS, "challenges": CHALLENGES}, optional=["challenges"]
)
REPORTED_ROUNDS: Array[ReportedRound] = Array(_REPORTED_ROUND, 0, MAX_HAND)


def check_hand_to_solve(cards: Sequence[str], must_discard: bool) -> None:
    after_discard = len(cards) - 1 if must_discard else len(cards)
    if not HAND.least <= after_discard <= HAND.most:
        detail = f"has {len(cards)} cards, needs 2 to 10, or 3 to 11 with "
        raise FieldError(message(detail, field("must_discard")), "cards")


def check_view(view: View) -> None:
    before_drawing = len(view.cards) if view.top_discard else len(view.cards) - 1
    if not FIRST_HAND_SIZE <= before_drawing <= MAX_HAND:
        detail = "needs 3 to 10 with top_discard, or 4 to 11 with the card drawn and no top_discard"
        raise FieldError(f"has {len(view.cards)} cards, {detail}", "cards")
    if len(view.rivals) >= view.players:
        detail = f"has {len(view.rivals)}, but players is {view.players}, and counts this one too"
        raise FieldError(detail, "rivals")


class PuzzleHand:
    """A competition's cards, given as they are or as the first hand that a seed deals."""

    def __init__(
        self, cards: Iterable[str] | None = None, seed: str | None = None, size: int = MAX_HAND
    ) -> None:
        cards, self.seed = if_given("cards", HAND, cards), if_given("seed", SEED, seed)
        size = at("size", SIZE, size)
        require_one_of(cards=cards, seed=seed)
        # Generated clients send the default size whether or not it applies.
        if cards and size not in (MAX_HAND, len(cards)):
            detail = message(
                "goes with ", field("seed"), "; with ", field("cards"), ", leave it out"
            )
            raise FieldError(detail, "size")
        self.cards = cards or deal(seed or "", 1, size).hands[0]
