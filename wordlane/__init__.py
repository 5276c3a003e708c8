"""Judges, scores and solves word bowling and Quiddler.

>>> solve_rack("JEGGATCNOO").mark
'7/'

What `__all__` names is offered. Every other name is internal.
"""

from wordlane.bowling.answers import (
    BowlingDeal,
    BowlingGame,
    ReviewedGame,
    ScoredFrame,
    SolvedRack,
    SolvedRacks,
)
from wordlane.bowling.inputs import PlayedFrame
from wordlane.bowling.offered import (
    deal_board,
    review_bowling_game,
    score_bowling_game,
    score_frame,
    solve_bowling_game,
    solve_rack,
    solve_racks,
)
from wordlane.errors import InputError
from wordlane.quiddler.advice import Advice
from wordlane.quiddler.answers import ScoredHand, SolvedHand, WordValue
from wordlane.quiddler.offered import advise_turn, score_hand, solve_hand, value_word
from wordlane.words.catalog import load_lexicon
from wordlane.words.lexicon import Lexicon

__all__ = [
    "Advice",
    "BowlingDeal",
    "BowlingGame",
    "InputError",
    "Lexicon",
    "PlayedFrame",
    "ReviewedGame",
    "ScoredFrame",
    "ScoredHand",
    "SolvedHand",
    "SolvedRack",
    "SolvedRacks",
    "WordValue",
    "advise_turn",
    "deal_board",
    "load_lexicon",
    "review_bowling_game",
    "score_bowling_game",
    "score_frame",
    "score_hand",
    "solve_bowling_game",
    "solve_hand",
    "solve_rack",
    "solve_racks",
    "value_word",
]
__version__ = "1.1.0"
