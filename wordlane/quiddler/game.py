"""A game: rounds, bonuses and standings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from wordlane.quiddler.hand import Hand, judge
from wordlane.ranking import ranks
from wordlane.words.lexicon import Rejection, Vocabulary

MAX_PLAYERS = 8
ROUNDS = 8
FIRST_HAND_SIZE = 3
BONUS_POINTS = 10
BONUSES: dict[str, Callable[[Hand], int]] = {
    "most_words": lambda hand: len(hand.laid),
    "longest_word": lambda hand: max((len(laid.word) for laid in hand.laid), default=0),
}


@dataclass(frozen=True)
class Claim:
    """What a player held at the end of a round, and made of it."""

    cards: Sequence[str]
    words: Sequence[str]
    challenge_penalty: int = 0


@dataclass(frozen=True)
class ScoredHand(Hand):
    player: str
    rejected: list[Rejection]
    bonuses_won: list[str]
    total: int
    running_total: int


@dataclass(frozen=True)
class Round:
    hands: list[ScoredHand]


@dataclass(frozen=True)
class Standing:
    player: str
    total: int
    rank: int


@dataclass(frozen=True)
class Game:
    rounds: list[Round]
    standings: list[Standing]
    complete: bool
    bonuses: list[str]


def score_game(
    players: Sequence[str],
    rounds: Sequence[Sequence[Claim]],
    bonuses: Collection[str] | None,
    vocabulary: Vocabulary,
) -> Game:
    if bonuses is None:
        bonuses = {1: [], 2: ["longest_word"]}.get(len(players), list(BONUSES))
    bonuses = [bonus for bonus in BONUSES if bonus in bonuses]
    totals = dict.fromkeys(players, 0)
    scored: list[Round] = []
    for claims in rounds:
        verdicts = [judge(claim.cards, claim.words, vocabulary) for claim in claims]
        winners = {b: _sole_leader([BONUSES[b](hand) for hand, _ in verdicts]) for b in bonuses}
        hands = []
        for seat, (player, (hand, rejected)) in enumerate(zip(players, verdicts, strict=True)):
            won = [bonus for bonus, winner in winners.items() if winner == seat]
            total = hand.score + BONUS_POINTS * len(won) - claims[seat].challenge_penalty
            totals[player] += total
            hands.append(
                ScoredHand(
                    **vars(hand),
                    player=player,
                    rejected=rejected,
                    bonuses_won=won,
                    total=total,
                    running_total=totals[player],
                )
            )
        scored.append(Round(hands))
    rank_of = ranks(totals.values())
    standings = [Standing(player, total, rank_of[total]) for player, total in totals.items()]
    standings.sort(key=lambda standing: standing.rank)
    return Game(scored, standings, len(rounds) == ROUNDS, bonuses)


def _sole_leader(measures: list[int]) -> int | None:
    best = max(measures)
    return measures.index(best) if best and measures.count(best) == 1 else None
