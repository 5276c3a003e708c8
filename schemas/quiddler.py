"""Quiddler."""

from typing import Any

from marshmallow import ValidationError
from marshmallow.fields import Nested

from schemas.common import (
    Answer,
    LexiconEcho,
    Rejection,
    Request,
    WithLexicon,
    WithVerdicts,
    played_words_field,
    said,
    seed_field,
)
from schemas.fields import Array, Choice, Flag, Text, Whole
from schemas.words import WordRequest, WordsRequest
from wordlane.errors import InputError, plural, quoted
from wordlane.quiddler.advice import unseen_cards
from wordlane.quiddler.cards import DECK, MAX_HAND, read_card
from wordlane.quiddler.game import BONUSES, FIRST_HAND_SIZE, MAX_PLAYERS, ROUNDS
from wordlane.quiddler.solver import GOALS
from wordlane.quiddler.value import PREFERENCES, SUPPLIES


def card_field() -> Text:
    return Text("A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.", read=read_card)


def size_field() -> Whole:
    return Whole(FIRST_HAND_SIZE, MAX_HAND, "Cards in a dealt hand.", load_default=MAX_HAND)


class WithSupply(WithLexicon):
    supply = Choice(SUPPLIES, "Any number of each card, or one deck.", load_default="unlimited")


class WithValueOptions(WithSupply):
    max_cards = Whole(2, 30, "The most cards in a spelling.", load_default=MAX_HAND)
    prefer = Choice(PREFERENCES, "Which spelling is best.", load_default="points")


class ValueRequest(WordRequest, WithValueOptions):
    pass


class ValuesRequest(WordsRequest, WithValueOptions):
    pass


class StatsRequest(WithSupply):
    max_cards = Whole(3, MAX_HAND, "The most cards in a spelling or hand.", load_default=MAX_HAND)


class PlayedCards(Request):
    cards = Array(card_field(), 2, MAX_HAND, "The cards held after discarding.")
    words = played_words_field()


class HandRequest(PlayedCards, WithVerdicts):
    pass


class SolveHandRequest(WithLexicon):
    cards = Array(card_field(), 2, MAX_HAND + 1, "2 to 10 cards, or 3 to 11 with `must_discard`.")
    must_discard = Flag("One of the cards must be discarded.")
    goal = Choice(
        GOALS, "What comes first. Then net points, then going out.", load_default="points"
    )

    def check(self, request: dict[str, Any]) -> None:
        if not 2 <= len(request["cards"]) - request["must_discard"] <= MAX_HAND:
            message = (
                f"has {len(request['cards'])} cards, needs 2 to 10, or 3 to 11 with must_discard"
            )
            raise ValidationError({"cards": [message]})


class TurnRequest(WithLexicon):
    cards = Array(card_field(), FIRST_HAND_SIZE, MAX_HAND, "The cards held before drawing.")
    top_discard = card_field()
    seen = Array(card_field(), 0, DECK.total(), "Other cards that cannot be drawn.", required=False)
    final_turn = Flag("Someone has gone out, so only points matter.")

    def check(self, request: dict[str, Any]) -> None:
        try:
            unseen_cards([*request["cards"], request["top_discard"], *request.get("seen", ())])
        except InputError as error:
            raise ValidationError(f"among cards, top_discard and seen, {error}") from None


class PlayedHand(PlayedCards):
    challenge_penalty = Whole(0, 10**12, "Points lost by challenging a good word.", load_default=0)


class PlayedRound(Request):
    hands = Array(Nested(PlayedHand), 1, MAX_PLAYERS, "One for each player, in their order.")


class QuiddlerGameRequest(WithVerdicts):
    players = Array(Text(), 1, MAX_PLAYERS, "Distinct names.")
    rounds = Array(Nested(PlayedRound), 1, ROUNDS, "The first has hands of 3 cards, the next 4 ...")
    bonuses = Array(
        Choice(BONUSES),
        0,
        10,
        "By default both for three or more players, `longest_word` for two, and none for one.",
        required=False,
    )

    def check(self, request: dict[str, Any]) -> None:
        players = request["players"]
        for seat, name in enumerate(players):
            if name in players[:seat]:
                message = f"repeats {quoted(name)}; each player needs a name of their own"
                raise ValidationError({"players": {seat: [message]}})
        for number, played in enumerate(request["rounds"]):
            if errors := _round_errors(played["hands"], len(players), FIRST_HAND_SIZE + number):
                raise ValidationError({"rounds": {number: {"hands": errors}}})


def _round_errors(hands: list[dict[str, Any]], players: int, size: int) -> Any:
    if len(hands) != players:
        return [f"has {plural(len(hands), 'hand')}, needs {players}: one for each player"]
    return {
        seat: {"cards": [f"has {len(hand['cards'])} cards, needs {size} in this round"]}
        for seat, hand in enumerate(hands)
        if len(hand["cards"]) != size
    }


class QuiddlerDealRequest(WithLexicon):
    seed = seed_field()
    players = Whole(1, MAX_PLAYERS, load_default=1)
    size = size_field()


class Card(Answer):
    card = said(str)
    points = said(int)
    copies = said(int)


class Cards(Answer):
    cards = said([Card])


class Value(Answer):
    word = said(str)
    valid = said(bool, "The lexicon's verdict. Any string of letters has a value either way.")
    value = said(int, "0 when there is no spelling.")
    cards = said([str])
    card_count = said(int)
    fits_deck = said(bool, "One deck holds these cards.")


class WordValue(LexiconEcho, Value):
    pass


class WordValues(LexiconEcho):
    results = said([Value])


class Laid(Answer):
    word = said(str)
    cards = said([str])
    points = said(int)


class LengthStats(Answer):
    length = said(int)
    word_count = said(int)
    playable = said(int, "Words worth more than 0.")
    min = said(int)
    q1 = said(float, "Quartiles are interpolated linearly over all words, zeros included.")
    median = said(float)
    q3 = said(float)
    max = said(int)
    top_words = said([Value], "Every word that reaches `max`, alphabetically; none when it is 0.")


class BestHand(Answer):
    card_count = said(int)
    value = said(int, "The most that so many cards are worth, all laid down; 0 if they cannot be.")
    laid = said([Laid])


class Stats(LexiconEcho):
    by_length = said([LengthStats])
    top_words = said([Value])
    best_hands = said([BestHand])


class Hand(Answer):
    laid = said([Laid])
    discard = said(str, null=True)
    unused = said([str], "The cards left over, sorted.")
    points = said(int, "The cards in words.")
    penalty = said(int, "The cards left over.")
    net = said(int)
    score = said(int, "`net`, but never below 0.")
    goes_out = said(bool)
    fits_deck = said(bool, "One deck holds the hand.")


class JudgedHand(Hand):
    rejected = said([Rejection])


class ScoredHand(LexiconEcho, JudgedHand):
    pass


class SolvedHand(LexiconEcho, Hand):
    pass


class Out(Answer):
    card = said(str)
    copies = said(int, "How many are unseen.")


class Draw(Answer):
    go_out_probability = said(float)
    expected_score = said(float)
    outs = said([Out], "The unseen cards that let the hand go out.")


class Advice(LexiconEcho):
    advice = said(str, "`take` or `draw`.")
    take = said(Hand)
    draw = said(Draw)


class RoundHand(JudgedHand):
    player = said(str)
    bonuses_won = said([str])
    total = said(int, "The score and the bonuses, less the challenge penalty.")
    running_total = said(int)


class Round(Answer):
    hands = said([RoundHand])


class Standing(Answer):
    player = said(str)
    total = said(int)
    rank = said(int)


class QuiddlerGame(LexiconEcho):
    rounds = said([Round])
    standings = said([Standing], "Best first. Ties share a rank.")
    complete = said(bool, "Has eight rounds.")
    bonuses = said([str], "The bonuses that were in play.")


class DealtHand(Answer):
    cards = said([str])
    best_total = said(int, "The best score with no discard.")


class QuiddlerDeal(LexiconEcho):
    seed = said(str)
    hands = said([DealtHand])
    top_discard = said(str)
    stock = said([str], "In drawing order.")
