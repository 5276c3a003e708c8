"""Scores a game: rounds, bonuses and standings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

from wordlane.quiddler.cards import fits_deck
from wordlane.quiddler.hand import JudgedHand, judge, words_of
from wordlane.support.errors import FieldError, plural, quoted
from wordlane.support.ranking import ranks
from wordlane.words.vocabulary import AnswerWithLexicon, Vocabulary

MAX_PLAYERS = 8
ROUNDS = 8
FIRST_HAND_SIZE = 3
BONUS_POINTS = 10
Bonus = Literal["most_words", "longest_word"]
TiedBonus = Literal["nobody", "all"]
# What each bonus measures of a player's accepted words.
BONUSES: dict[Bonus, Callable[[Sequence[str]], int]] = {
    "most_words": len,
    "longest_word": lambda words: max(map(len, words), default=0),
}
# By the number of players. Three or more play for both bonuses.
_DEFAULT_BONUSES: dict[int, Collection[Bonus]] = {1: [], 2: ["longest_word"]}


class PlayedHand(TypedDict):
    """The cards that a player held at the end of a round, and the words they claimed."""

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
    fits_deck: Annotated[bool, "True if one deck has all the cards of the round's hands."]


@dataclass
class Standing:
    player: str
    total: int
    rank: int


@dataclass
class QuiddlerGame(AnswerWithLexicon):
    rounds: list[Round]
    standings: Annotated[list[Standing], "Best first. Ties share a rank."]
    complete: Annotated[bool, "True if the game has all eight rounds."]
    bonuses: Annotated[list[Bonus], "The bonuses that were in play."]


def bonuses_in_play(players: int, agreed: Collection[Bonus] | None) -> list[Bonus]:
    if agreed is None:
        agreed = _DEFAULT_BONUSES.get(players, BONUSES)
    return [bonus for bonus in BONUSES if bonus in agreed]


class Scoresheet:
    """Awards the bonuses and keeps the totals, for both `games/score` and `tables/score`."""

    def __init__(
        self,
        players: Sequence[str],
        bonuses: Collection[Bonus] | None,
        bonus_points: int = BONUS_POINTS,
        tied_bonus: TiedBonus = "nobody",
    ) -> None:
        self.players, self.bonuses = players, bonuses_in_play(len(players), bonuses)
        self._bonus_points, self._tied_bonus = bonus_points, tied_bonus
        self._totals = dict.fromkeys(players, 0)

    def add_round(self, hands: Sequence[JudgedHand], penalties: Sequence[int]) -> list[RoundHand]:
        """Score a round. Both lists are in seat order. The penalties are for lost challenges."""
        winners = {bonus: self._winners(bonus, hands) for bonus in self.bonuses}
        scored = []
        for seat, (player, hand) in enumerate(zip(self.players, hands, strict=True)):
            won = [bonus for bonus, seats in winners.items() if seat in seats]
            total = hand.score + self._bonus_points * len(won) - penalties[seat]
            self._totals[player] += total
            scored.append(
                RoundHand(
                    **vars(hand),
                    player=player,
                    bonuses_won=won,
                    total=total,
                    running_total=self._totals[player],
                )
            )
        return scored

    def standings(self) -> list[Standing]:
        rank_of = ranks(self._totals.values())
        standings = [Standing(name, total, rank_of[total]) for name, total in self._totals.items()]
        return sorted(standings, key=lambda standing: standing.rank)

    def _winners(self, bonus: Bonus, hands: Sequence[JudgedHand]) -> list[int]:
        measures = [BONUSES[bonus](words_of(hand)) for hand in hands]
        leaders = [seat for seat, each in enumerate(measures) if each and each == max(measures)]
        return leaders if len(leaders) == 1 or self._tied_bonus == "all" else []


def score_game(
    players: Sequence[str],
    rounds: Sequence[PlayedRound],
    bonuses: Collection[Bonus] | None,
    vocabulary: Vocabulary,
) -> QuiddlerGame:
    check_names(players)
    _check_hands(players, rounds)
    sheet, scored = Scoresheet(players, bonuses), []
    for claims in (each["hands"] for each in rounds):
        hands = sheet.add_round(
            [judge(claim["cards"], claim["words"], vocabulary) for claim in claims],
            [claim.get("challenge_penalty", 0) for claim in claims],
        )
        scored.append(Round(hands, fits_deck(card for claim in claims for card in claim["cards"])))
    complete = len(rounds) == ROUNDS
    return QuiddlerGame(vocabulary.lexicon.name, scored, sheet.standings(), complete, sheet.bonuses)


def check_names(players: Sequence[str]) -> None:
    for seat, name in enumerate(players):
        if name in players[:seat]:
            detail = f"repeats {quoted(name)}; each player needs a name of their own"
            raise FieldError(detail, "players", seat)


def _check_hands(players: Sequence[str], rounds: Sequence[PlayedRound]) -> None:
    for number, claims in enumerate(rounds):
        if (count := len(claims["hands"])) != len(players):
            detail = f"has {plural(count, 'hand')}, needs {len(players)}: one for each player"
            raise FieldError(detail, "rounds", number, "hands")
        for seat, claim in enumerate(claims["hands"]):
            if len(claim["cards"]) != (size := FIRST_HAND_SIZE + number):
                detail = f"has {len(claim['cards'])} cards, needs {size} in this round"
                raise FieldError(detail, "rounds", number, "hands", seat, "cards")
