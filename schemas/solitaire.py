"""Requests for Quiddler solitaire."""

from schemas.common import Request, WithVerdicts, seed_field
from schemas.fields import Array, Checked, Flag
from schemas.quiddler import cards_field
from wordlane.quiddler import inputs
from wordlane.quiddler.solitaire import DEFAULT_DEPTH


class SolitaireRequest(WithVerdicts):
    piles = Array(
        inputs.SOLITAIRE_PILES,
        "The eight piles. Give this or `seed`.",
        item=cards_field(inputs.SOLITAIRE_PILE, "A pile's cards, top card first."),
        required=False,
    )
    seed = seed_field(required=False)
    depth = Checked(
        inputs.DEPTH, "The cards in each pile that `seed` deals.", load_default=DEFAULT_DEPTH
    )


class SolitaireMove(Request):
    piles = Array(
        inputs.WORD_PILES,
        "To lay a word: the piles, numbered from 0, whose top cards spell it in this order.",
        required=False,
    )
    pile = Checked(inputs.PILE_NUMBER, "To move a card: the pile it is on.", required=False)
    to = Checked(inputs.PILE_NUMBER, "To move a card: the empty place it goes to.", required=False)


class SolitaireReplayRequest(SolitaireRequest):
    moves = Array(
        inputs.SOLITAIRE_MOVES,
        "Every move so far. Each has either `piles`, or `pile` and `to`.",
        item=SolitaireMove,
        required=False,
    )
    final = Flag("The player has stopped, so give the score.")
