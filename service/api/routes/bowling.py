"""Routes for word bowling."""

from collections.abc import Sequence
from typing import Any

from schemas import bowling as schemas
from service.api.answers import Cached
from service.api.parts import parts
from service.api.routing import Routes
from wordlane.bowling.frame import classify, judge, play, rolls_of
from wordlane.bowling.game import Game, best_game, judge_game
from wordlane.bowling.splits import rack_words, splits
from wordlane.bowling.tiles import deal
from wordlane.words.lexicon import Vocabulary

routes = Routes("bowling", "/v1/bowling", "Ten-pin bowling with Scrabble tiles.")

SEED_EXAMPLE = {"seed": "2026-W52"}
GAME_EXAMPLE = {
    "frames": [
        {"rack": "jeggatcnoo", "words": ["cognate", "jog"]},
        {"rack": "uxdreicyre", "words": ["curried", "yex"]},
    ]
}


@routes.operation(
    "GET /racks/<rack>", schemas.RackRequest, schemas.SolvedRack, example={"rack": "jeggatcnoo"}
)
def solve_rack(rack: str, vocabulary: Vocabulary) -> Cached:
    """Find a rack's best play and its options

    The best play has the most pins and, among those, the longest first word.
    """
    (options,), hit = parts().solutions.options([rack], vocabulary)
    listed = [{"rolls": rolls_of(words), "words": words} for words in options]
    return Cached({**vars(play(rack, options[0])), "options": listed}, hit)


@routes.operation(
    "GET /racks/<rack>/splits",
    schemas.SplitsRequest,
    schemas.Splits,
    example={"rack": "jeggatcnoo", "limit": 2},
    slow=True,
)
def list_splits(rack: str, min_pins: int, limit: int, offset: int, vocabulary: Vocabulary) -> Any:
    """List every play of a rack

    Each pair of words comes once, longer word first. Plays are ordered by pins and then by first
    roll, both falling, and then alphabetically.
    """
    count, page = splits(rack, vocabulary.lexicon, vocabulary.min_length, min_pins, offset, limit)
    return {"total_count": count, "splits": [play(rack, words) for words in page]}


@routes.operation(
    "GET /racks/<rack>/words",
    schemas.RackPageRequest,
    schemas.RackWords,
    example={"rack": "jeggatcnoo", "limit": 5},
    slow=True,
)
def list_rack_words(rack: str, limit: int, offset: int, vocabulary: Vocabulary) -> Any:
    """List every word in a rack

    Longest first, then alphabetically.
    """
    words = rack_words(rack, vocabulary.lexicon, vocabulary.min_length)
    return {"total_count": len(words), "words": words[offset:][:limit].astype(str).tolist()}


@routes.operation(
    "POST /frames/score",
    schemas.FrameRequest,
    schemas.ScoredFrame,
    example=GAME_EXAMPLE["frames"][1],
)
def score_frame(rack: str, words: list[str], vocabulary: Vocabulary) -> Any:
    """Judge one frame"""
    accepted, rejected = judge(rack, words, vocabulary)
    return {**vars(play(rack, accepted)), "rejected": rejected}


@routes.operation(
    "POST /games/score", schemas.GameRequest, schemas.BowlingGame, example=GAME_EXAMPLE
)
def score_bowling_game(frames: list[dict[str, Any]], vocabulary: Vocabulary) -> Game:
    """Score a full or unfinished game

    With ten frames, bonuses that run past the end take the rolls of frames 1 and 2. With fewer,
    a frame that waits for a roll is `pending`.
    """
    return judge_game([(frame["rack"], frame["words"]) for frame in frames], vocabulary)


@routes.operation(
    "POST /games/solve", schemas.BoardRequest, schemas.BowlingGame, example=SEED_EXAMPLE
)
def solve_bowling_game(
    vocabulary: Vocabulary, racks: Sequence[str] = (), seed: str | None = None
) -> Cached:
    """Find a board's best game

    It is exact, and is not always each rack's best play.
    """
    racks = racks if seed is None else deal(seed)
    options, hit = parts().solutions.options(racks, vocabulary)
    return Cached(best_game(racks, options), hit)


@routes.operation(
    "GET /deals/<seed>", schemas.DealRequest, schemas.BowlingDeal, example=SEED_EXAMPLE
)
def deal_board(seed: str, vocabulary: Vocabulary) -> Cached:
    """Deal a board

    A seed always gives the same board. No words are given away.
    """
    racks = deal(seed)
    options, hit = parts().solutions.options(racks, vocabulary)
    best_plays = [classify(rolls_of(each[0])) for each in options]
    answer = {
        "seed": seed,
        "racks": racks,
        "best_total": best_game(racks, options).total,
        "strikes": best_plays.count("strike"),
        "spares": best_plays.count("spare"),
    }
    return Cached(answer, hit)
