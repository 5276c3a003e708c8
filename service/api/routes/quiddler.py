"""Routes for Quiddler."""

from collections.abc import Sequence
from typing import Any

from schemas import quiddler as schemas
from service.api.answers import Cached
from service.api.parts import parts
from service.api.routing import Routes
from wordlane.quiddler.advice import Advice, advise
from wordlane.quiddler.cards import DECK, POINTS, deal
from wordlane.quiddler.game import Claim, Game, score_game
from wordlane.quiddler.hand import judge
from wordlane.quiddler.value import Value, value_of
from wordlane.words.lexicon import Vocabulary

routes = Routes("quiddler", "/v1/quiddler", "The card game Quiddler.")


@routes.operation("GET /cards", answers=schemas.Cards)
def list_cards() -> Any:
    """List the deck's cards"""
    return {"cards": [{"card": c, "points": POINTS[c], "copies": n} for c, n in DECK.items()]}


@routes.operation(
    "GET /words/<text:word>",
    schemas.ValueRequest,
    schemas.WordValue,
    example={"word": "quizzingly"},
)
def value_word(word: str, vocabulary: Vocabulary, **options: Any) -> Value:
    """Find a word's value and its cards"""
    return value_of(word, word in vocabulary.lexicon, **options)


@routes.operation(
    "POST /words",
    schemas.ValuesRequest,
    schemas.WordValues,
    example={"words": ["jazz", "zizz"], "supply": "deck"},
    slow=True,
)
def value_words(words: list[str], vocabulary: Vocabulary, **options: Any) -> Any:
    """Find the values of up to 10,000 words"""
    return {"results": [value_word(word, vocabulary, **options) for word in words]}


@routes.operation("GET /stats", schemas.StatsRequest, schemas.Stats, example={"lexicon": "web2"})
def get_stats(max_cards: int, supply: str, vocabulary: Vocabulary) -> Cached:
    """Get a lexicon's values by word length, its top words and its best hands

    With `supply=deck`, each best hand fits one deck. The first call takes about a second.
    """
    return Cached(*parts().solutions.stats(vocabulary.lexicon, max_cards, supply))


@routes.operation(
    "POST /hands/score",
    schemas.HandRequest,
    schemas.ScoredHand,
    example={"cards": ["t", "h", "th", "i", "n", "in", "e"], "words": ["thin", "the"]},
)
def score_hand(cards: list[str], words: list[str], vocabulary: Vocabulary) -> Any:
    """Judge the words claimed from a hand

    The accepted words get the joint spelling with the most points.
    """
    hand, rejected = judge(cards, words, vocabulary)
    return {**vars(hand), "rejected": rejected}


@routes.operation(
    "POST /hands/solve",
    schemas.SolveHandRequest,
    schemas.SolvedHand,
    example={"cards": ["qu", "i", "z", "th", "e", "v"], "must_discard": True},
)
def solve_hand(cards: list[str], must_discard: bool, goal: str, vocabulary: Vocabulary) -> Cached:
    """Find a hand's best play

    Its longest word comes first.
    """
    (hand,), hit = parts().solutions.hands([cards], vocabulary.lexicon, must_discard, goal)
    return Cached(hand, hit)


@routes.operation(
    "POST /turns/advise",
    schemas.TurnRequest,
    schemas.Advice,
    example={"cards": ["v", "w", "o", "z"], "top_discard": "j"},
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
    return advise(cards, top_discard, seen, final_turn, vocabulary.lexicon)


@routes.operation(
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
    rounds: list[dict[str, Any]],
    vocabulary: Vocabulary,
    bonuses: list[str] | None = None,
) -> Game:
    """Score a full or unfinished game"""
    claims = [[Claim(**hand) for hand in played["hands"]] for played in rounds]
    return score_game(players, claims, bonuses, vocabulary)


@routes.operation(
    "GET /deals/<seed>",
    schemas.QuiddlerDealRequest,
    schemas.QuiddlerDeal,
    example={"seed": "2026-W52"},
)
def deal_hands(seed: str, players: int, size: int, vocabulary: Vocabulary) -> Cached:
    """Deal hands

    A seed always gives the same order of cards.
    """
    dealt = deal(seed, players, size)
    plays, hit = parts().solutions.hands(dealt.hands, vocabulary.lexicon)
    hands = [
        {"cards": cards, "best_total": best.score}
        for cards, best in zip(dealt.hands, plays, strict=True)
    ]
    return Cached({"seed": seed, **vars(dealt), "hands": hands}, hit)
