"""Requests for Quiddler's words, hands and games."""

from typing import Any

from schemas.common import (
    Request,
    WithLexicon,
    WithVerdicts,
    played_words_field,
    seed_field,
)
from schemas.fields import Array, Checked, Flag
from schemas.words import Listing, ManyWords, OneWord
from wordlane.quiddler import inputs
from wordlane.quiddler.cards import MAX_HAND
from wordlane.support import checks
from wordlane.words.inputs import PLAYED_WORDS

_FROM_A_REPLAY = "Ignored, so that a hand from `rounds/replay` can be sent as it is."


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
    return Array(inputs.BONUSES, doc, required=False)


class WithSupply(WithLexicon):
    supply = Checked(
        inputs.SUPPLY,
        "Whether a spelling may use any number of each card, or only one deck's.",
        load_default="unlimited",
    )


class WithValueOptions(WithSupply):
    max_cards = Checked(inputs.MAX_CARDS, "The most cards in a spelling.", load_default=MAX_HAND)
    prefer = Checked(
        inputs.PREFERENCE, "How to choose among a word's spellings as cards.", load_default="points"
    )


class ValueRequest(OneWord, WithValueOptions):
    pass


class ValuesRequest(ManyWords, WithValueOptions):
    pass


class RankRequest(Listing, WithValueOptions):
    cards = cards_field(
        inputs.CARDS_TO_SPELL,
        "The cards to make words from. By default, the whole lexicon is ranked.",
        required=False,
    )


class StatsRequest(WithSupply):
    max_cards = Checked(inputs.SIZE, "The most cards in a spelling or hand.", load_default=MAX_HAND)


class PuzzleHandRequest(WithVerdicts):
    cards = cards_field(inputs.HAND, "Give this or `seed`.", required=False)
    seed = seed_field(required=False)
    size = size_field()


class PlayedCards(Request):
    cards = cards_field(inputs.HAND, "The cards held after discarding.")
    words = played_words_field()
    laid = Array(PLAYED_WORDS, _FROM_A_REPLAY, required=False)
    left = Array(inputs.LEFT, _FROM_A_REPLAY, required=False)


class HandRequest(PlayedCards, WithVerdicts):
    pass


class SolveHandRequest(WithVerdicts):
    cards = cards_field(inputs.HAND_TO_SOLVE, "2 to 10 cards, or 3 to 11 with `must_discard`.")
    must_discard = Flag("One of the cards must be discarded.")
    goal = Checked(
        inputs.GOAL,
        "What to maximise. Ties are broken by net points, then by going out.",
        load_default="points",
    )


class TurnRequest(WithVerdicts):
    cards = cards_field(inputs.HAND_BEFORE_DRAWING, "The cards held before drawing.")
    top_discard = card_field()
    seen = cards_field(inputs.SEEN, "Other cards that cannot be drawn.", required=False)
    final_turn = Flag("Someone has gone out, so only points matter.")


class PlayedHand(PlayedCards):
    challenge_penalty = Checked(
        inputs.PENALTY, "Points lost by challenging a good word.", load_default=0
    )


class PlayedRound(Request):
    hands = Array(inputs.PLAYED_HANDS, "One for each player, in their order.", item=PlayedHand)


class QuiddlerGameRequest(WithVerdicts):
    players = Array(inputs.PLAYERS, "Distinct names.")
    rounds = Array(
        inputs.PLAYED_ROUNDS, "The first has hands of 3 cards, the next 4 ...", item=PlayedRound
    )
    bonuses = bonuses_field()


class QuiddlerDealRequest(WithVerdicts):
    seed = seed_field()
    players = Checked(inputs.PLAYER_COUNT, load_default=1)
    size = size_field()
