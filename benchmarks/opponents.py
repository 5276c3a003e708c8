"""Quiddler's opponents against each other, in whole games, with each seed from every seat."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice
from statistics import mean, median, stdev
from typing import get_args

from benchmarks.common import new_hands, table, verdict
from wordlane.quiddler import hand
from wordlane.quiddler.advice import advise
from wordlane.quiddler.game import FIRST_HAND_SIZE, ROUNDS, PlayedHand, PlayedRound, score_game
from wordlane.quiddler.opponent import Level, Opponent
from wordlane.quiddler.replay import Player, play_on
from wordlane.quiddler.round import Pile, RoundInPlay, View
from wordlane.quiddler.solver import solve
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

GAMES = int(os.environ.get("GAMES", "400"))
VOCABULARY = Vocabulary(shipped("letterpress"))
# One player, the others, how many play, and the lead that is wanted.
MATCHES = [
    ("hard", "advice", 2, 22),
    ("hard", "medium", 2, 25),
    ("medium", "easy", 2, 25),
    ("hard", "advice", 4, 0),
]


class Advised:
    """Follows `turns/advise` and `hands/solve`, and so ignores the bonuses."""

    def draw(self, view: View) -> Pile:
        final = bool(view.rivals)
        advice = advise(view.cards, view.top_discard or "", view.seen, final, VOCABULARY)
        return "discard" if advice.advice == "take" and (final or advice.take.goes_out) else "stock"

    def play(self, view: View, may_call: bool = False) -> hand.Hand:
        laid, discard = solve(view.cards, VOCABULARY, True, "points" if view.rivals else "go_out")
        best = hand.play(view.cards, laid, discard)
        lays = best.goes_out or view.rivals or may_call
        return best if lays else hand.play(view.cards, [], discard)


@cache
def player(name: str) -> Player:
    levels: dict[str, Level] = {level: level for level in get_args(Level)}
    return Opponent(levels[name], VOCABULARY) if name in levels else Advised()


def totals(names: list[str], seed: int) -> list[int]:
    """Each seat's total in one game. The first move goes round the table."""
    rounds = []
    for number in range(ROUNDS):
        size, first = FIRST_HAND_SIZE + number, number % len(names)
        played = RoundInPlay(f"match-{seed}-{number}", len(names), size, first, VOCABULARY)
        play_on(played, dict(enumerate(map(player, names))), None)
        hands = [PlayedHand(cards=c, words=played.laid[n]) for n, c in enumerate(played.hands)]
        rounds.append(PlayedRound(hands=hands))
    game = score_game([str(seat) for seat in range(len(names))], rounds, None, VOCABULARY)
    return [each.running_total for each in game.rounds[-1].hands]


def from_every_seat(one: str, other: str, players: int, seed: int) -> list[tuple[int, list[int]]]:
    games = []
    for seat in range(players):
        others = totals([one if each == seat else other for each in range(players)], seed)
        games.append((others.pop(seat), others))
    return games


def milliseconds(decide: Callable[[View], object], views: list[View]) -> list[str]:
    times = []
    for view in views:
        started = time.perf_counter()
        decide(view)
        times.append(1000 * (time.perf_counter() - started))
    p99 = sorted(times)[len(times) * 99 // 100]
    return [f"{median(times):.1f}", f"{p99:.1f}", verdict(p99, 20, at_most=True)]


def run() -> None:
    totals(["hard", "medium"], 0)  # builds the indexes, before the fork
    hands, hard = list(islice(new_hands(), 500)), player("hard")
    draws = milliseconds(hard.draw, [View(each[:10], each[10], players=4) for each in hands])
    plays = milliseconds(hard.play, [View(each, players=4) for each in hands])
    table(
        ["`hard` on ten cards", "Median ms", "p99 ms", "Target"],
        [["A draw", *draws], ["A play", *plays]],
    )
    rows = []
    for one, other, players, target in MATCHES:
        with ProcessPoolExecutor() as pool:
            match = partial(from_every_seat, one, other, players)
            seeds = list(pool.map(match, range(GAMES // players)))
        games = [game for each in seeds for game in each]
        # A seed's games share their cards, so together they are one sample.
        leads = [mean(own - mean(others) for own, others in each) for each in seeds]
        rivals = players - 1
        against = f"{rivals} of {other}" if rivals > 1 else other
        wins = sum(1 for own, others in games if own > max(others))
        rows.append(
            [
                f"{one} against {against}",
                f"{mean(leads):.1f} ± {stdev(leads) / len(leads) ** 0.5:.1f}",
                f"{wins / len(games):.0%}",
                f"{mean(own for own, _ in games):.0f} to {mean(mean(o) for _, o in games):.0f}",
                verdict(mean(leads), target),
            ]
        )
    table([f"{GAMES} games", "Lead", "Won", "Mean totals", "Target"], rows)
