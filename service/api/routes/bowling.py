"""Routes for word bowling."""

import wordlane
from schemas import bowling as schemas
from service.api.operation import Operation, Routes
from wordlane.bowling.answers import Figures

SEED_EXAMPLE = {"seed": "2026-W52"}
GAME_EXAMPLE = {
    "frames": [
        {"rack": "jeggatcnoo", "words": ["cognate", "jog"]},
        {"rack": "uxdreicyre", "words": ["curried", "yex"]},
    ]
}
# Scoring and reviewing accept the same body as drawing a sheet, and ignore these fields.
_SHEET_FIELDS = ("title", "spoilers")

routes = Routes(
    "bowling",
    "Ten-pin bowling with Scrabble tiles.",
    [
        Operation(
            "GET /v1/bowling/racks/<rack>",
            wordlane.solve_rack,
            schemas.RackRequest,
            example={"rack": "jeggatcnoo"},
        ),
        Operation(
            "POST /v1/bowling/racks",
            wordlane.solve_racks,
            schemas.RacksRequest,
            example={"racks": ["jeggatcnoo", "ri_aorbvwl"]},
            lane="small",
        ),
        Operation(
            "GET /v1/bowling/racks/<rack>/splits",
            wordlane.list_splits,
            schemas.SplitsRequest,
            example={"rack": "jeggatcnoo", "limit": 2},
            lane="small",
            cached=True,
        ),
        Operation(
            "GET /v1/bowling/racks/<rack>/words",
            wordlane.list_rack_words,
            schemas.RackPageRequest,
            example={"rack": "jeggatcnoo", "limit": 5},
            lane="small",
            cached=True,
        ),
        Operation(
            "GET /v1/bowling/racks/<rack>/hint",
            wordlane.get_hint,
            schemas.HintRequest,
            example={"rack": "jeggatcnoo", "letters": 2},
            lane="small",
        ),
        Operation(
            "POST /v1/bowling/frames/score",
            wordlane.score_frame,
            schemas.FrameRequest,
            example=GAME_EXAMPLE["frames"][1],
            open_play=True,
        ),
        Operation(
            "POST /v1/bowling/games/score",
            wordlane.score_bowling_game,
            schemas.GameRequest,
            example=GAME_EXAMPLE,
            open_play=True,
            withheld=_SHEET_FIELDS,
        ),
        Operation(
            "POST /v1/bowling/games/review",
            wordlane.review_bowling_game,
            schemas.ReviewRequest,
            example={
                **SEED_EXAMPLE,
                "frames": [{"words": ["jog", "cognate"]}, *[{"words": []}] * 9],
            },
            withheld=_SHEET_FIELDS,
        ),
        Operation(
            "POST /v1/bowling/games/solve",
            wordlane.solve_bowling_game,
            schemas.BoardRequest,
            example=SEED_EXAMPLE,
        ),
        Operation(
            "GET /v1/bowling/deals/<seed>",
            wordlane.deal_board,
            schemas.DealRequest,
            example=SEED_EXAMPLE,
            open_play=True,
        ),
        Operation(
            "GET /v1/bowling/deals",
            wordlane.find_deals,
            schemas.SearchRequest,
            example={"prefix": "tough", "strikes": "0", "everyday_spares": "3-5"},
            lane="small",
            cached=True,
        ),
        Operation(
            "POST /v1/bowling/boards",
            wordlane.set_board,
            schemas.SetBoardRequest,
            example={"seed": "winter", "hide": [["snowflake"], ["reindeer", "ox"]]},
            open_play="racks",
            hidden_from_guests=tuple(Figures.__annotations__),
        ),
    ],
)
