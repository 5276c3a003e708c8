"""Judges, scores and solves word bowling and Quiddler.

>>> solve_rack("JEGGATCNOO").mark
'7/'

What `__all__` names is public. Every other name is internal.
"""

from wordlane.bowling.answers import (
    BowlingBoard,
    BowlingDeal,
    BowlingDeals,
    BowlingGame,
    Hint,
    RackWords,
    ReviewedGame,
    ScoredFrame,
    SolvedRack,
    SolvedRacks,
    Splits,
)
from wordlane.bowling.inputs import PlayedFrame
from wordlane.bowling.operations import (
    deal_board,
    find_deals,
    get_hint,
    list_rack_words,
    list_splits,
    review_bowling_game,
    score_bowling_game,
    score_frame,
    set_board,
    solve_bowling_game,
    solve_rack,
    solve_racks,
)
from wordlane.competition.inputs import BowlingEntry, QuiddlerEntry
from wordlane.competition.operations import (
    get_standings,
    score_bowling_entries,
    score_quiddler_entries,
)
from wordlane.competition.results import (
    BowlingImport,
    BowlingLeaderboard,
    QuiddlerImport,
    QuiddlerLeaderboard,
)
from wordlane.competition.standings import SavedLeaderboard, SeasonRound, Standings
from wordlane.pictures.operations import (
    draw_answer,
    draw_board,
    draw_boxplot,
    draw_hand,
    draw_sheet,
)
from wordlane.quiddler.advice import Advice
from wordlane.quiddler.answers import (
    Cards,
    PlayedTurn,
    QuiddlerDeal,
    RankedWords,
    ScoredHand,
    SolvedHand,
    WordValue,
    WordValues,
)
from wordlane.quiddler.challenges import Challenge
from wordlane.quiddler.game import PlayedHand, PlayedRound, QuiddlerGame
from wordlane.quiddler.operations import (
    advise_turn,
    deal_hands,
    get_stats,
    list_cards,
    play_turn,
    rank_words,
    replay_round,
    replay_solitaire,
    score_hand,
    score_quiddler_game,
    score_table,
    solve_hand,
    solve_solitaire,
    value_word,
    value_words,
)
from wordlane.quiddler.replay import Computer, Replay
from wordlane.quiddler.reported import ReportedHand
from wordlane.quiddler.round import Move
from wordlane.quiddler.solitaire import SolitaireMove, SolitaireReplay, SolvedSolitaire
from wordlane.quiddler.stats import Stats
from wordlane.quiddler.table import ReportedRound, TableGame
from wordlane.reading.entries.corrections import Correction
from wordlane.reading.operations import (
    ReadFrame,
    import_bowling_entries,
    import_leaderboard,
    import_quiddler_entries,
    read_frame,
)
from wordlane.support.errors import InputError
from wordlane.words.answers import (
    CheckedWord,
    CheckedWords,
    DefinedVerdict,
    DefinedWord,
    DefinedWords,
    FoundWords,
    Languages,
    Lexicons,
)
from wordlane.words.catalog import load_lexicon
from wordlane.words.definitions import Definition
from wordlane.words.lexicon import Lexicon
from wordlane.words.operations import (
    check_word,
    check_words,
    find_words,
    list_languages,
    list_lexicons,
)
from wordlane.words.options import BowlingOptions, WordOptions

__all__ = [
    "Advice",
    "BowlingBoard",
    "BowlingDeal",
    "BowlingDeals",
    "BowlingEntry",
    "BowlingGame",
    "BowlingImport",
    "BowlingLeaderboard",
    "BowlingOptions",
    "Cards",
    "Challenge",
    "CheckedWord",
    "CheckedWords",
    "Computer",
    "Correction",
    "DefinedVerdict",
    "DefinedWord",
    "DefinedWords",
    "Definition",
    "FoundWords",
    "Hint",
    "InputError",
    "Languages",
    "Lexicon",
    "Lexicons",
    "Move",
    "PlayedFrame",
    "PlayedHand",
    "PlayedRound",
    "PlayedTurn",
    "QuiddlerDeal",
    "QuiddlerEntry",
    "QuiddlerGame",
    "QuiddlerImport",
    "QuiddlerLeaderboard",
    "RackWords",
    "RankedWords",
    "ReadFrame",
    "Replay",
    "ReportedHand",
    "ReportedRound",
    "ReviewedGame",
    "SavedLeaderboard",
    "ScoredFrame",
    "ScoredHand",
    "SeasonRound",
    "SolitaireMove",
    "SolitaireReplay",
    "SolvedHand",
    "SolvedRack",
    "SolvedRacks",
    "SolvedSolitaire",
    "Splits",
    "Standings",
    "Stats",
    "TableGame",
    "WordOptions",
    "WordValue",
    "WordValues",
    "advise_turn",
    "check_word",
    "check_words",
    "deal_board",
    "deal_hands",
    "draw_answer",
    "draw_board",
    "draw_boxplot",
    "draw_hand",
    "draw_sheet",
    "find_deals",
    "find_words",
    "get_hint",
    "get_standings",
    "get_stats",
    "import_bowling_entries",
    "import_leaderboard",
    "import_quiddler_entries",
    "list_cards",
    "list_languages",
    "list_lexicons",
    "list_rack_words",
    "list_splits",
    "load_lexicon",
    "play_turn",
    "rank_words",
    "read_frame",
    "replay_round",
    "replay_solitaire",
    "review_bowling_game",
    "score_bowling_entries",
    "score_bowling_game",
    "score_frame",
    "score_hand",
    "score_quiddler_entries",
    "score_quiddler_game",
    "score_table",
    "set_board",
    "solve_bowling_game",
    "solve_hand",
    "solve_rack",
    "solve_racks",
    "solve_solitaire",
    "value_word",
    "value_words",
]
__version__ = "2.0.0"
