"""Routes for word bowling."""

from schemas import bowling as schemas
from service.api.answers import Cached
from service.api.parts import parts
from service.api.routing import Operation, Routes
from wordlane.bowling import answers
from wordlane.bowling.inputs import Board, PlayedFrame
from wordlane.bowling.tiles import deal
from wordlane.words.vocabulary import Vocabulary

routes = Routes("bowling", "/v1/bowling", "Ten-pin bowling with Scrabble tiles.")

SEED_EXAMPLE = {"seed": "2026-W52"}
GAME_EXAMPLE = {
    "frames": [
        {"rack": "jeggatcnoo", "words": ["cognate", "jog"]},
        {"rack": "uxdreicyre", "words": ["curried", "yex"]},
    ]
}


@Operation(
    routes,
    "GET /racks/<rack>",
    schemas.RackRequest,
    schemas.SolvedRack,
    example={"rack": "jeggatcnoo"},
)
def solve_rack(rack: str, vocabulary: Vocabulary) -> Cached[answers.SolvedRack]:
    """Find a rack's best play and its options

    The best play has the most pins and, among those, the longest first word.
    """
    (options,), hit = parts().solutions.options([rack], vocabulary)
    return Cached(answers.solved_rack(rack, options, vocabulary), hit)


@Operation(
    routes,
    "POST /racks",
    schemas.RacksRequest,
    schemas.SolvedRacks,
    example={"racks": ["jeggatcnoo", "ri_aorbvwl"]},
    lane="small",
)
def solve_racks(racks: list[str], vocabulary: Vocabulary) -> answers.SolvedRacks:
    """Find the best play and the options of up to 10,000 racks"""
    return answers.solved_racks(racks, vocabulary)


@Operation(
    routes,
    "GET /racks/<rack>/splits",
    schemas.SplitsRequest,
    schemas.Splits,
    example={"rack": "jeggatcnoo", "limit": 2},
    lane="small",
    kept=True,
)
def list_splits(
    rack: str, min_pins: int, limit: int, offset: int, vocabulary: Vocabulary
) -> answers.Splits:
    """List every play of a rack

    Each pair of words comes once, longer word first. Plays are ordered by pins and then by first
    roll, both falling, and then alphabetically.
    """
    return answers.listed_splits(rack, min_pins, offset, limit, vocabulary)


@Operation(
    routes,
    "GET /racks/<rack>/words",
    schemas.RackPageRequest,
    schemas.RackWords,
    example={"rack": "jeggatcnoo", "limit": 5},
    lane="small",
    kept=True,
)
def list_rack_words(
    rack: str, limit: int, offset: int, vocabulary: Vocabulary
) -> answers.RackWords:
    """List every word in a rack

    Longest first, then alphabetically.
    """
    return answers.listed_words(rack, offset, limit, vocabulary)


@Operation(
    routes,
    "POST /frames/score",
    schemas.FrameRequest,
    schemas.ScoredFrame,
    example=GAME_EXAMPLE["frames"][1],
)
def score_frame(rack: str, words: list[str], vocabulary: Vocabulary) -> answers.ScoredFrame:
    """Judge one frame"""
    return answers.scored_frame(rack, words, vocabulary)


@Operation(
    routes, "POST /games/score", schemas.GameRequest, schemas.BowlingGame, example=GAME_EXAMPLE
)
def score_bowling_game(frames: list[PlayedFrame], vocabulary: Vocabulary) -> answers.BowlingGame:
    """Score a full or unfinished game

    With ten frames, bonuses that run past the end take the rolls of frames 1 and 2. With fewer,
    a frame that waits for a roll is `pending`.
    """
    return answers.scored_game(frames, vocabulary)


@Operation(
    routes, "POST /games/solve", schemas.BoardRequest, schemas.BowlingGame, example=SEED_EXAMPLE
)
def solve_bowling_game(board: Board, vocabulary: Vocabulary) -> Cached[answers.BowlingGame]:
    """Find a board's best game

    It is exact, and is not always each rack's best play.
    """
    options, hit = parts().solutions.options(board.racks, vocabulary)
    return Cached(answers.solved_game(board.racks, options, vocabulary), hit)


@Operation(
    routes, "GET /deals/<seed>", schemas.DealRequest, schemas.BowlingDeal, example=SEED_EXAMPLE
)
def deal_board(seed: str, vocabulary: Vocabulary) -> Cached[answers.BowlingDeal]:
    """Deal a board

    A seed always gives the same board. No words are given away.
    """
    racks = deal(seed)
    options, hit = parts().solutions.options(racks, vocabulary)
    return Cached(answers.dealt_board(seed, racks, options, vocabulary), hit)
