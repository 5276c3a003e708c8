"""Validation of the arguments of Quiddler's public functions."""

from collections.abc import Iterable, Mapping, Sequence

from wordlane.dealing import SEED
from wordlane.quiddler.cards import DECK, DECK_LANGUAGE, MAX_HAND, deal, read_card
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
from wordlane.quiddler.solitaire import (
    DEFAULT_DEPTH,
    MAX_DEPTH,
    PILE_COUNT,
    SolitaireMove,
    deal_piles,
)
from wordlane.quiddler.solver import Goal
from wordlane.quiddler.table import Judge, ReportedRound
from wordlane.quiddler.value import Preference, Supply
from wordlane.support.checks import (
    Array,
    Choice,
    Integer,
    Record,
    Text,
    flag,
    nullable,
    require_one_of,
    validate_field,
    validate_optional,
)
from wordlane.support.errors import FieldError, InputError
from wordlane.support.messages import field, message
from wordlane.words.inputs import PLAYED_WORDS, WORD
from wordlane.words.options import WordOptions, vocabulary_of
from wordlane.words.vocabulary import Vocabulary

CARD = Text(read=read_card)
HAND = Array(CARD, 2, MAX_HAND)
HAND_TO_SOLVE = Array(CARD, 2, MAX_HAND + 1)
HAND_BEFORE_DRAWING = Array(CARD, FIRST_HAND_SIZE, MAX_HAND)
HAND_IN_TURN = Array(CARD, FIRST_HAND_SIZE, MAX_HAND + 1)
CARDS_TO_SPELL = Array(CARD, 2, 16)
SEEN = Array(CARD, 0, DECK.total())
SIZE = Integer(FIRST_HAND_SIZE, MAX_HAND)
MAX_CARDS = Integer(2, 30)
GOAL = Choice[Goal](Goal)
PREFERENCE = Choice[Preference](Preference)
SUPPLY = Choice[Supply](Supply)
LEVEL = Choice[Level](Level)
PILE = Choice[Pile](Pile)
BONUSES = Array(Choice[Bonus](Bonus), 0, 10)
PLAYER = Text()
PLAYERS = Array(PLAYER, 1, MAX_PLAYERS)
PLAYER_COUNT = Integer(1, MAX_PLAYERS)
# Playing a round needs two seats, though one player's hands can be scored.
SEAT_COUNT = Integer(2, MAX_PLAYERS)
SEAT = Integer(0, MAX_PLAYERS - 1)
RIVALS = Array(PLAYED_WORDS, 0, MAX_PLAYERS - 1)
PENALTY = Integer(0, 10**12)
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
    # `laid` and `left` are accepted and ignored, so that a replay's hands can be sent unchanged.
    optional=["challenge_penalty", "laid", "left"],
)
PLAYED_HANDS: Array[PlayedHand] = Array(_PLAYED_HAND, 1, MAX_PLAYERS)
PLAYED_ROUNDS: Array[PlayedRound] = Array(Record({"hands": PLAYED_HANDS}), 1, ROUNDS)
TABLE_SIZE = Integer(2, MAX_HAND)
BONUS_WORTH = Integer(0, 1000)
TIED_BONUS = Choice[TiedBonus](TiedBonus)
JUDGE = Choice[Judge](Judge)
_REPORTED_HAND = Record({"laid": PLAYED_WORDS, "left": LEFT}, optional=["left"])
REPORTED_HANDS: Array[ReportedHand] = Array(_REPORTED_HAND, 0, MAX_PLAYERS)
_CHALLENGE = Record({"player": PLAYER, "word": WORD, "by": nullable(PLAYER)}, optional=["by"])
CHALLENGES: Array[Challenge] = Array(_CHALLENGE, 0, 100)
_REPORTED_ROUND = Record(
    {"hands": REPORTED_HANDS, "challenges": CHALLENGES}, optional=["challenges"]
)
REPORTED_ROUNDS: Array[ReportedRound] = Array(_REPORTED_ROUND, 0, MAX_HAND)
SOLITAIRE_PILE = Array(CARD, 0, MAX_DEPTH)
SOLITAIRE_PILES = Array(SOLITAIRE_PILE, PILE_COUNT, PILE_COUNT)
DEPTH = Integer(DEFAULT_DEPTH, MAX_DEPTH)
PILE_NUMBER = Integer(0, PILE_COUNT - 1)
# More than there are piles, so that a repeated pile is an illegal move and not a bad request.
WORD_PILES = Array(PILE_NUMBER, 0, 2 * PILE_COUNT)
_SOLITAIRE_MOVE = Record(
    {"piles": WORD_PILES, "pile": PILE_NUMBER, "to": PILE_NUMBER}, optional=["piles", "pile", "to"]
)


def _solitaire_move(value: object) -> SolitaireMove:
    move: SolitaireMove = _SOLITAIRE_MOVE(value)
    if move.keys() not in ({"piles"}, {"pile", "to"}):
        raise InputError("needs either piles, to lay a word, or pile and to, to move a card")
    return move


SOLITAIRE_MOVES = Array(_solitaire_move, 0, 200)


def deck_vocabulary(options: Mapping[str, object], kind: type = WordOptions) -> Vocabulary:
    """Check the word options, and refuse a lexicon in another language than the deck's."""
    return vocabulary_of(options, kind, only_language=DECK_LANGUAGE)


def solitaire_piles(
    piles: Iterable[Iterable[str]] | None, seed: str | None, depth: int
) -> list[list[str]]:
    """Check the piles that a caller gave, or deal them from the caller's seed."""
    checked = validate_optional("piles", SOLITAIRE_PILES, piles)
    depth = validate_field("depth", DEPTH, depth)
    require_one_of(piles=checked, seed=seed)
    if checked is None:
        return deal_piles(validate_field("seed", SEED, seed), depth)
    # Generated clients send the default depth whether or not it applies.
    if depth not in (DEFAULT_DEPTH, max(map(len, checked))):
        raise _only_with_seed("depth", "piles")
    return checked


def _only_with_seed(name: str, given: str) -> FieldError:
    detail = message("goes with ", field("seed"), "; with ", field(given), ", leave it out")
    return FieldError(detail, name)


def check_hand_to_solve(cards: Sequence[str], must_discard: bool) -> None:
    after_discard = len(cards) - 1 if must_discard else len(cards)
    if not HAND.minimum <= after_discard <= HAND.maximum:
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
        cards = validate_optional("cards", HAND, cards)
        self.seed = validate_optional("seed", SEED, seed)
        size = validate_field("size", SIZE, size)
        require_one_of(cards=cards, seed=seed)
        # Generated clients send the default size whether or not it applies.
        if cards and size not in (MAX_HAND, len(cards)):
            raise _only_with_seed("size", "cards")
        self.cards = cards or deal(seed or "", 1, size).hands[0]
