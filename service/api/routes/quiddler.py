"""Routes for Quiddler."""

from collections.abc import Sequence

from schemas import quiddler as schemas
from schemas.rounds import PlayedTurn, PlayTurnRequest, ReplayRequest
from schemas.rounds import Replay as ReplayAnswer
from service.api.answers import Cached
from service.api.parts import parts
from service.api.routing import Operation, Routes
from wordlane.quiddler import answers
from wordlane.quiddler.advice import Advice, advise
from wordlane.quiddler.cards import deal
from wordlane.quiddler.game import Bonus, Claims, QuiddlerGame, score_game
from wordlane.quiddler.inputs import check_hand_to_solve
from wordlane.quiddler.opponent import Level
from wordlane.quiddler.replay import Computer, Replay, replay
from wordlane.quiddler.round import Move, Table, View
from wordlane.quiddler.solver import Goal
from wordlane.quiddler.stats import Stats, stats
from wordlane.quiddler.value import Preference, Supply
from wordlane.words.vocabulary import Vocabulary

routes = Routes("quiddler", "/v1/quiddler", "The card game Quiddler.")


@Operation(routes, "GET /cards", answers=schemas.Cards)
def list_cards() -> answers.Cards:
    """List the deck's cards"""
    return answers.listed_cards()


@Operation(
    routes,
    "GET /words/<text:word>",
    schemas.ValueRequest,
    schemas.WordValue,
    example={"word": "quizzingly"},
)
def value_word(
    word: str, max_cards: int, prefer: Preference, supply: Supply, vocabulary: Vocabulary
) -> answers.WordValue:
    """Find a word's value and its cards"""
    return answers.valued_word(word, max_cards, prefer, supply, vocabulary)


@Operation(
    routes,
    "POST /words",
    schemas.ValuesRequest,
    schemas.WordValues,
    example={"words": ["jazz", "zizz"], "supply": "deck"},
    lane="small",
)
def value_words(
    words: list[str], max_cards: int, prefer: Preference, supply: Supply, vocabulary: Vocabulary
) -> answers.WordValues:
    """Find the values of up to 10,000 words"""
    return answers.valued_words(words, max_cards, prefer, supply, vocabulary)


@Operation(
    routes,
    "GET /stats",
    schemas.StatsRequest,
    schemas.Stats,
    example={"lexicon": "web2"},
    lane="large",
    kept=True,
)
def get_stats(max_cards: int, supply: Supply, vocabulary: Vocabulary) -> Stats:
    """Get a lexicon's values by word length, its top words and its best hands

    With `supply=deck`, each best hand fits one deck. The first call takes about a second.
    """
    return stats(vocabulary, max_cards, supply)


@Operation(
    routes,
    "POST /hands/score",
    schemas.HandRequest,
    schemas.ScoredHand,
    example={"cards": ["t", "h", "th", "i", "n", "in", "e"], "words": ["thin", "the"]},
)
def score_hand(cards: list[str], words: list[str], vocabulary: Vocabulary) -> answers.ScoredHand:
    """Judge the words claimed from a hand

    The accepted words get the joint spelling with the most points.
    """
    return answers.scored_hand(cards, words, vocabulary)


@Operation(
    routes,
    "POST /hands/solve",
    schemas.SolveHandRequest,
    schemas.SolvedHand,
    example={"cards": ["qu", "i", "z", "th", "e", "v"], "must_discard": True},
)
def solve_hand(
    cards: list[str], must_discard: bool, goal: Goal, vocabulary: Vocabulary
) -> Cached[answers.SolvedHand]:
    """Find a hand's best play

    Its longest word comes first.
    """
    check_hand_to_solve(cards, must_discard)
    (hand,), hit = parts().solutions.hands([cards], vocabulary, must_discard, goal)
    return Cached(answers.solved_hand(hand, vocabulary), hit)


@Operation(
    routes,
    "POST /turns/advise",
    schemas.TurnRequest,
    schemas.Advice,
    example={"cards": ["v", "w", "o", "z"], "top_discard": "j"},
    kept=True,
)
def advise_turn(
    cards: list[str],
    top_discard: str,
    final_turn: bool,
    vocabulary: Vocabulary,
    seen: Sequence[str] = (),
) -> Advice:
    """Advise whether to take the top discard or draw

    Exact over every unseen card, one turn ahead. The likelier to go out wins, then the higher
    expected score; on a final turn, the score alone; `take` on a tie.
    """
    return advise(cards, top_discard, seen, final_turn, vocabulary)


@Operation(
    routes,
    "POST /turns/play",
    PlayTurnRequest,
    PlayedTurn,
    example={"cards": ["qu", "i", "z", "th", "e", "v"], "rivals": [["thing"]]},
)
def play_turn(view: View, level: Level, vocabulary: Vocabulary) -> answers.PlayedTurn:
    """Ask a computer opponent what to draw, or what to lay and discard

    Call it twice in a turn: with `top_discard` for the draw, and then with the card drawn.
    """
    return answers.played_turn(view, level, vocabulary)


@Operation(
    routes,
    "POST /rounds/replay",
    ReplayRequest,
    ReplayAnswer,
    example={
        "seed": "2026-W52",
        "players": 2,
        "size": 3,
        "moves": [{"draw": "stock", "discard": "g"}],
        "viewer": 0,
        "computers": [{"seat": 1, "level": "easy"}],
    },
    lane="small",
)
def replay_round(
    table: Table,
    moves: Sequence[Move] = (),
    viewer: int | None = None,
    computers: Sequence[Computer] = (),
    bonuses: list[Bonus] | None = None,
) -> Replay:
    """Referee a round, and play the computers' seats

    The seed reveals the whole deck, so a site keeps it on its own server.
    """
    return replay(table, moves, viewer, computers, bonuses)


@Operation(
    routes,
    "POST /games/score",
    schemas.QuiddlerGameRequest,
    schemas.QuiddlerGame,
    example={
        "players": ["North", "South"],
        "rounds": [
            {
                "hands": [
                    {"cards": ["qu", "i", "z"], "words": ["quiz"]},
                    {"cards": ["o", "x", "a"], "words": ["ox"]},
                ]
            }
        ],
    },
)
def score_quiddler_game(
    players: list[str],
    rounds: list[Claims],
    vocabulary: Vocabulary,
    bonuses: list[Bonus] | None = None,
) -> QuiddlerGame:
    """Score a full or unfinished game"""
    return score_game(players, rounds, bonuses, vocabulary)


@Operation(
    routes,
    "GET /deals/<seed>",
    schemas.QuiddlerDealRequest,
    schemas.QuiddlerDeal,
    example={"seed": "2026-W52"},
)
def deal_hands(
    seed: str, players: int, size: int, vocabulary: Vocabulary
) -> Cached[answers.QuiddlerDeal]:
    """Deal hands

    A seed always gives the same order of cards.
    """
    dealt = deal(seed, players, size)
    plays, hit = parts().solutions.hands(dealt.hands, vocabulary)
    return Cached(answers.dealt_hands(seed, dealt, plays, vocabulary), hit)
