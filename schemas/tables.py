"""Requests for scoring a game of Quiddler played with real cards."""

from schemas.common import Request, WithVerdicts
from schemas.fields import Array, Checked, Flag
from schemas.quiddler import bonuses_field
from wordlane.quiddler import inputs
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.game import BONUS_POINTS, FIRST_HAND_SIZE
from wordlane.words.inputs import PLAYED_WORDS, WORD


class ReportedHand(Request):
    laid = Array(
        PLAYED_WORDS,
        "Each word as its cards (`qu-i-t` or `(qu)it`), or plainly. Empty ones are ignored.",
    )
    left = Array(inputs.LEFT, "The cards in no word, without the discard.", required=False)


class Challenge(Request):
    player = Checked(inputs.PLAYER, "Who laid the word.")
    word = Checked(
        WORD, "The word, as `qu-i-t` or as `quit`. For a word laid twice, give the cards."
    )
    by = Checked(
        inputs.PLAYER,
        "Who loses the word's points if it is good. Without one, nobody does.",
        required=False,
        allow_none=True,
    )


class ReportedRound(Request):
    hands = Array(inputs.REPORTED_HANDS, "One for each player, in their order.", item=ReportedHand)
    challenges = Array(inputs.CHALLENGES, item=Challenge, required=False)


class TableRequest(WithVerdicts):
    players = Array(inputs.PLAYERS, "Distinct names, in the order of their seats.")
    rounds = Array(inputs.REPORTED_ROUNDS, "The rounds played so far, if any.", item=ReportedRound)
    bonuses = bonuses_field()
    first_size = Checked(
        inputs.TABLE_SIZE, "Cards in the first round's hands.", load_default=FIRST_HAND_SIZE
    )
    last_size = Checked(
        inputs.TABLE_SIZE,
        "Cards in the last round's. Below `first_size`, the game counts down.",
        load_default=MAX_HAND,
    )
    bonus_points = Checked(
        inputs.BONUS_WORTH, "What each bonus is worth.", load_default=BONUS_POINTS
    )
    tied_bonus = Checked(
        inputs.TIED_BONUS,
        "Whether all the tied players get the full bonus, or nobody does.",
        load_default="nobody",
    )
    floor = Flag("A hand's score is never below 0.", default=True)
    judge = Checked(inputs.JUDGE, "Which words are looked up.", load_default="challenged")
