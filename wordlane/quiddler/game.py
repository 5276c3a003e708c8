"""A game: rounds, bonuses and standings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.errors import FieldError, plural, quoted
from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.hand import JudgedHand, judge, words_of
from wordlane.ranking import ranks
from wordlane.words.vocabulary import LexiconEcho, Vocabulary

MAX_PLAYERS = 8
ROUNDS = 8
FIRST_HAND_SIZE = 3
BONUS_POINTS = 10
Bonus = Literal["most_words", "longest_word"]
# What each bonus measures of a player's accepted words.
BONUSES: dict[Bonus, Callable[[Sequence[str]], int]] = {
    "most_words": len,
    "longest_word": lambda words: max(map(len, words), default=0),
}
# By the number of players. Three or more play for both bonuses.
_DEFAULT_BONUSES: dict[int, Collection[Bonus]] = {1: [], 2: ["longest_word"]}


class PlayedHand(TypedDict):
    """What a player held at the end of a round, and made of it."""

    cards: list[str]
    words: list[str]
    challenge_penalty: NotRequired[int]


class PlayedRound(TypedDict):
    hands: list[PlayedHand]  # in the players' order


@dataclass
class RoundHand(JudgedHand):
    player: str
    bonuses_won: list[Bonus]
    total: Annotated[int, "The score and the bonuses, less the challenge penalty."]
    running_total: int


@dataclass
class Round:
    hands: list[RoundHand]
    fits_deck: Annotated[bool, "One deck holds all its hands together."]


@dataclass
class Standing:
    player: str
    total: int
    rank: int


@dataclass
class QuiddlerGame(LexiconEcho):
    rounds: list[Round]
    standings: Annotated[list[Standing], "Best first. Ties share a rank."]
    complete: Annotated[bool, "Has eight rounds."]
    bonuses: Annotated[list[Bonus], "The bonuses that were in play."]


def bonuses_in_play(players: int, agreed: Collection[Bonus] | None) -> list[Bonus]:
    if agreed is None:
        agreed = _DEFAULT_BONUSES.get(players, BONUSES)
    return [bonus for bonus in BONUSES if bonus in agreed]


def score_game(
    players: Sequence[str],
    rounds: Sequence[PlayedRound],
    bonuses: Collection[Bonus] | None,
    vocabulary: Vocabulary,
) -> QuiddlerGame:
    _check_seats(players, rounds)
    bonuses = bonuses_in_play(len(players), bonuses)
    totals = dict.fromkeys(players, 0)
    scored: list[Round] = []
    for claims in (each["hands"] for each in rounds):
        verdicts = [judge(claim["cards"], claim["words"], vocabulary) for claim in claims]
        winners = {
            b: _sole_leader([BONUSES[b](words_of(hand)) for hand in verdicts]) for b in bonuses
        }
        hands = []
        for seat, (player, hand) in enumerate(zip(players, verdicts, strict=True)):
            won = [bonus for bonus, winner in winners.items() if winner == seat]
            total = hand.score + BONUS_POINTS * len(won) - claims[seat].get("challenge_penalty", 0)
            totals[player] += total
            hands.append(
                RoundHand(
                    **vars(hand),
                    player=player,
                    bonuses_won=won,
                    total=total,
                    running_total=totals[player],
                )
            )
        scored.append(Round(hands, fits_deck(card for claim in claims for card in claim["cards"])))
    rank_of = ranks(totals.values())
    standings = [Standing(player, total, rank_of[total]) for player, total in totals.items()]
    standings.sort(key=lambda standing: standing.rank)
    return QuiddlerGame(vocabulary.lexicon.name, scored, standings, len(rounds) == ROUNDS, bonuses)


def _check_seats(players: Sequence[str], rounds: Sequence[PlayedRound]) -> None:
    for seat, name in enumerate(players):
        if name in players[:seat]:
            detail = f"repeats {quoted(name)}; each player needs a name of their own"
            raise FieldError(detail, "players", seat)
    for number, claims in enumerate(rounds):
        if (count := len(claims["hands"])) != len(players):
            detail = f"has {plural(count, 'hand')}, needs {len(players)}: one for each player"
            raise FieldError(detail, "rounds", number, "hands")
        for seat, claim in enumerate(claims["hands"]):
            if len(claim["cards"]) != (size := FIRST_HAND_SIZE + number):
                detail = f"has {len(claim['cards'])} cards, needs {size} in this round"
                raise FieldError(detail, "rounds", number, "hands", seat, "cards")


def _sole_leader(measures: list[int]) -> int | None:
    best = max(measures)
    return measures.index(best) if best and measures.count(best) == 1 else None
