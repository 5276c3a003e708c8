"""Routes for Quiddler."""

import wordlane
from schemas import quiddler as schemas
from schemas.rounds import PlayTurnRequest, ReplayRequest
from schemas.solitaire import SolitaireReplayRequest, SolitaireRequest
from schemas.tables import TableRequest
from service.api.operation import Operation, Routes

_REPLAY_EXAMPLE = {
    "seed": "2026-W52",
    "players": 2,
    "size": 3,
    "moves": [{"draw": "stock", "discard": "g"}],
    "viewer": 0,
    "computers": [{"seat": 1, "level": "easy"}],
}
_HANDS_EXAMPLE = [
    {"cards": ["qu", "i", "z"], "words": ["quiz"]},
    {"cards": ["o", "x", "a"], "words": ["ox"]},
]
_TABLE_EXAMPLE = {
    "players": ["North", "South"],
    "rounds": [
        {
            "hands": [{"laid": ["qu-i-z"]}, {"laid": ["xo"], "left": ["a"]}],
            "challenges": [{"player": "South", "word": "xo", "by": "North"}],
        }
    ],
}

routes = Routes(
    "quiddler",
    "The card game Quiddler.",
    [
        Operation("GET /v1/quiddler/cards", wordlane.list_cards, open_play=True),
        Operation(
            "GET /v1/quiddler/words/<text:word>",
            wordlane.value_word,
            schemas.ValueRequest,
            example={"word": "quizzingly"},
            open_play=True,
        ),
        Operation(
            "GET /v1/quiddler/words",
            wordlane.rank_words,
            schemas.RankRequest,
            example={"length": "4", "everyday": True, "limit": 2},
            lane="small",
            cached=True,
        ),
        Operation(
            "POST /v1/quiddler/words",
            wordlane.value_words,
            schemas.ValuesRequest,
            example={"words": ["jazz", "zizz"], "supply": "deck"},
            open_play=True,
            lane="small",
        ),
        Operation(
            "GET /v1/quiddler/stats",
            wordlane.get_stats,
            schemas.StatsRequest,
            example={"lexicon": "web2"},
            open_play=True,
            lane="large",
            cached=True,
        ),
        Operation(
            "POST /v1/quiddler/hands/score",
            wordlane.score_hand,
            schemas.HandRequest,
            example={"cards": ["t", "h", "th", "i", "n", "in", "e"], "words": ["thin", "the"]},
            withheld=("laid", "left"),
            open_play=True,
        ),
        Operation(
            "POST /v1/quiddler/hands/solve",
            wordlane.solve_hand,
            schemas.SolveHandRequest,
            example={"cards": ["qu", "i", "z", "th", "e", "v"], "must_discard": True},
        ),
        Operation(
            "POST /v1/quiddler/turns/advise",
            wordlane.advise_turn,
            schemas.TurnRequest,
            example={"cards": ["v", "w", "o", "z"], "top_discard": "j"},
            cached=True,
        ),
        Operation(
            "POST /v1/quiddler/turns/play",
            wordlane.play_turn,
            PlayTurnRequest,
            example={"cards": ["qu", "i", "z", "th", "e", "v"], "rivals": [["thing"]]},
        ),
        Operation(
            "POST /v1/quiddler/rounds/replay",
            wordlane.replay_round,
            ReplayRequest,
            example=_REPLAY_EXAMPLE,
            lane="small",
        ),
        Operation(
            "POST /v1/quiddler/games/score",
            wordlane.score_quiddler_game,
            schemas.QuiddlerGameRequest,
            example={"players": ["North", "South"], "rounds": [{"hands": _HANDS_EXAMPLE}]},
            open_play=True,
        ),
        Operation(
            "POST /v1/quiddler/tables/score",
            wordlane.score_table,
            TableRequest,
            example=_TABLE_EXAMPLE,
            open_play=True,
        ),
        Operation(
            "GET /v1/quiddler/deals/<seed>",
            wordlane.deal_hands,
            schemas.QuiddlerDealRequest,
            example={"seed": "2026-W52"},
        ),
        Operation(
            "POST /v1/quiddler/solitaire/replay",
            wordlane.replay_solitaire,
            SolitaireReplayRequest,
            example={"seed": "2026-W52", "moves": [{"piles": [7, 4, 2, 0, 6]}]},
            open_play=True,
        ),
        Operation(
            "POST /v1/quiddler/solitaire/solve",
            wordlane.solve_solitaire,
            SolitaireRequest,
            example={"seed": "2026-W52"},
            lane="small",
            cached=True,
        ),
    ],
)
