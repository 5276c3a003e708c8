"""Routes for word bowling."""

from collections.abc import Sequence
from typing import NamedTuple

from schemas import bowling as schemas
from service.api.answers import Cached
from service.api.parts import parts
from service.api.routing import Operation, Routes
from wordlane.bowling import answers
from wordlane.bowling.inputs import Board, PlayedGame
from wordlane.bowling.search import Difficulty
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


class SheetLook(NamedTuple):
    """Every operation on a played game takes the same body, but only a sheet uses these."""

    spoilers: bool
    title: str | None = None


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
def score_bowling_game(
    played: PlayedGame, _: SheetLook, vocabulary: Vocabulary
) -> answers.BowlingGame:
    """Score a full or unfinished game

    With ten frames, bonuses that run past the end take the rolls of frames 1 and 2. With fewer,
    a frame that waits for a roll is `pending`.
    """
    return answers.scored_game(played, vocabulary)


@Operation(
    routes,
    "POST /games/review",
    schemas.ReviewRequest,
    schemas.ReviewedGame,
    example={**SEED_EXAMPLE, "frames": [{"words": ["jog", "cognate"]}, *[{"words": []}] * 9]},
)
def review_bowling_game(
    played: PlayedGame, _: SheetLook, vocabulary: Vocabulary
) -> Cached[answers.ReviewedGame]:
    """Score a full game, and say what each frame missed

    Each gain is for changing that frame alone, so gains do not add up to the best total.
    """
    options, hit = parts().solutions.board(played.racks, vocabulary)
    game = answers.scored_game(played, vocabulary)
    return Cached(answers.reviewed_game(game, options, vocabulary), hit)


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
    options, hit = parts().solutions.board(racks, vocabulary)
    return Cached(answers.dealt_board(seed, racks, options, vocabulary), hit)


@Operation(
    routes,
    "GET /deals",
    schemas.SearchRequest,
    schemas.BowlingDeals,
    example={"prefix": "tough", "strikes": "0", "everyday_spares": "3-5"},
    lane="small",
    kept=True,
)
def find_deals(
    prefix: str, start: int, limit: int, wanted: Difficulty, vocabulary: Vocabulary
) -> answers.BowlingDeals:
    """Find boards by how hard they are

    The first that match every range given, among the seeds `{prefix}-{start}`,
    `{prefix}-{start + 1}` and so on. It tries 2,000 at most.
    """
    return answers.found_deals(prefix, start, limit, wanted, vocabulary)


@Operation(
    routes,
    "POST /boards",
    schemas.SetBoardRequest,
    schemas.BowlingBoard,
    example={"seed": "winter", "hide": [["snowflake"], ["reindeer", "ox"]]},
)
def set_board(
    board: Board, vocabulary: Vocabulary, hide: Sequence[list[str]] = ()
) -> answers.BowlingBoard:
    """Check a board of one's own against the bag, or hide words in one

    A board with hidden plays is one standard bag, and is the same for the same request. No seed
    deals it, so keep its `racks`.
    """
    return answers.set_board(board, hide, vocabulary)
