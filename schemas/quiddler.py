"""Quiddler."""

from typing import Any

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
from schemas.fields import Array, Checked, Flag, Records
from schemas.words import WordRequest, WordsRequest
from wordlane import checks
from wordlane.checks import Choice, Text, Whole
from wordlane.quiddler import inputs
from wordlane.quiddler.advice import Course
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.game import MAX_PLAYERS, ROUNDS, Bonus, Claim, Claims


def card_field(**options: Any) -> Checked:
    return Checked(
        inputs.CARD, "A letter, or `cl`, `er`, `in`, `qu` or `th`, in any case.", **options
    )


def cards_field(check: checks.Array[str], doc: str, **options: Any) -> Array:
    return Array(check, doc, item=card_field(), **options)


def size_field() -> Checked:
    return Checked(inputs.SIZE, "Cards in a dealt hand.", load_default=MAX_HAND)


def bonuses_field() -> Array:
    doc = "By default both for three or more players, `longest_word` for two, and none for one."
    return Array(checks.Array(Choice[Bonus](Bonus), 0, 10), doc, required=False)


class WithSupply(WithLexicon):
    supply = Checked(
        inputs.SUPPLY, "Any number of each card, or one deck.", load_default="unlimited"
    )


class WithValueOptions(WithSupply):
    max_cards = Checked(inputs.MAX_CARDS, "The most cards in a spelling.", load_default=MAX_HAND)
    prefer = Checked(inputs.PREFERENCE, "Which spelling is best.", load_default="points")


class ValueRequest(WordRequest, WithValueOptions):
    pass


class ValuesRequest(WordsRequest, WithValueOptions):
    pass


class StatsRequest(WithSupply):
    max_cards = Checked(inputs.SIZE, "The most cards in a spelling or hand.", load_default=MAX_HAND)


class PuzzleHandRequest(WithVerdicts):
    cards = cards_field(inputs.HAND, "Give this or `seed`.", required=False)
    seed = seed_field(required=False)
    size = size_field()


class PlayedCards(Request):
    cards = cards_field(inputs.HAND, "The cards held after discarding.")
    words = played_words_field()


class HandRequest(PlayedCards, WithVerdicts):
    pass


class SolveHandRequest(WithVerdicts):
    cards = cards_field(inputs.HAND_TO_SOLVE, "2 to 10 cards, or 3 to 11 with `must_discard`.")
    must_discard = Flag("One of the cards must be discarded.")
    goal = Checked(
        inputs.GOAL, "What comes first. Then net points, then going out.", load_default="points"
    )


class TurnRequest(WithVerdicts):
    cards = cards_field(inputs.HAND_BEFORE_DRAWING, "The cards held before drawing.")
    top_discard = card_field()
    seen = cards_field(inputs.SEEN, "Other cards that cannot be drawn.", required=False)
    final_turn = Flag("Someone has gone out, so only points matter.")


class PlayedHand(PlayedCards):
    challenge_penalty = Checked(
        Whole(0, 10**12), "Points lost by challenging a good word.", load_default=0
    )


class PlayedRound(Request):
    hands = Records(PlayedHand, Claim, 1, MAX_PLAYERS, "One for each player, in their order.")


class QuiddlerGameRequest(WithVerdicts):
    players = Array(checks.Array(Text(), 1, MAX_PLAYERS), "Distinct names.")
    rounds = Records(
        PlayedRound, Claims, 1, ROUNDS, "The first has hands of 3 cards, the next 4 ..."
    )
    bonuses = bonuses_field()


class QuiddlerDealRequest(WithVerdicts):
    seed = seed_field()
    players = Checked(Whole(1, MAX_PLAYERS), load_default=1)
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
    everyday = said(bool, "It is valid, and is in the lexicon `common` too.")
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
    advice = said(Course)
    take = said(Hand)
    draw = said(Draw)


class RoundHand(JudgedHand):
    player = said(str)
    bonuses_won = said([Bonus])
    total = said(int, "The score and the bonuses, less the challenge penalty.")
    running_total = said(int)


class Round(Answer):
    hands = said([RoundHand])
    fits_deck = said(bool, "One deck holds all its hands together.")


class Standing(Answer):
    player = said(str)
    total = said(int)
    rank = said(int)


class QuiddlerGame(LexiconEcho):
    rounds = said([Round])
    standings = said([Standing], "Best first. Ties share a rank.")
    complete = said(bool, "Has eight rounds.")
    bonuses = said([Bonus], "The bonuses that were in play.")


class DealtHand(Answer):
    cards = said([str])
    best_total = said(int, "The best score with no discard.")


class QuiddlerDeal(LexiconEcho):
    seed = said(str)
    hands = said([DealtHand])
    top_discard = said(str)
    stock = said([str], "In drawing order.")
