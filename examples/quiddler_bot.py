"""A game of Quiddler in the terminal, through the HTTP API alone.

With --against you play a computer; without, two computers play. Anyone may bluff, and a word
stands unless it is challenged. Set WORDLANE_KEY if the service needs a key.
"""

import argparse
import json
import os
import re
import sys
from functools import partial
from itertools import permutations
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]
# Leftover cards that could pass for a word, such as V-Y-X. Bluffing with them risks nothing.
PRONOUNCEABLE = re.compile("[^aeiou]{0,2}[aeiouy][^aeiou]{0,2}")


def call(url: str, body: Json) -> Json:
    request = Request(url, json.dumps(body).encode())
    if key := os.environ.get("WORDLANE_KEY"):
        request.add_header("Authorization", f"Bearer {key}")
    with urlopen(request, timeout=30) as answer:
        return dict(json.load(answer))


def ask(state: Json) -> list[Json]:
    """Ask for the person's next step and add it to the moves: a draw, or the rest of their move."""
    moves, cards = state["moves"], " ".join(state["hands"][0]["cards"]).upper()
    if not moves or "discard" in moves[-1]:
        last = "Your last turn. " if state["final_turn"] else ""
        answer = input(f"{last}You hold {cards}. Take the {state['top_discard'].upper()}? [y/N] ")
        return [*moves, {"draw": "discard" if answer.strip().lower()[:1] == "y" else "stock"}]
    typed = input(f"You hold {cards}. Type a discard, then any words: ")
    discard, *words = typed.replace(",", " ").replace("-", "").split() or [""]
    return [*moves[:-1], {**moves[-1], "discard": discard, "words": words}]


class Game:
    def __init__(self, url: str, seed: str, against: str | None) -> None:
        self.api, self.seed = f"{url.rstrip('/')}/v1", seed
        self.players = ["You", "Computer"] if against else ["North", "South"]
        self.computers = [1] if against else [0, 1]
        self.level = against or "hard"
        self.rounds: list[Json] = []
        # When nobody plays, standard output has the scores alone.
        self.say = partial(print, file=sys.stdout if against else sys.stderr)

    def post(self, path: str, **fields: Any) -> Json:
        return call(f"{self.api}/{path}", fields)

    def score(self) -> Json:
        return self.post("quiddler/tables/score", players=self.players, rounds=self.rounds)

    def play(self) -> None:
        game = self.score()
        while coming := game["next"]:
            number, size, lead = len(self.rounds) + 1, coming["size"], coming["lead"]
            self.say(f"\nRound {number}: {size} cards. First to move: {lead}.")
            hands = self.play_round(f"{self.seed}-{number}", size, self.players.index(lead))
            laid = [{"laid": hand["laid"], "left": hand["left"]} for hand in hands]
            self.rounds.append({"hands": laid, "challenges": self.challenges(hands)})
            game = self.score()
            for hand in game["rounds"][-1]["hands"]:
                print(f"Round {number}  {hand['player']}  {hand['total']:3}  {outcome(hand)}")
        self.say()
        for standing in game["standings"]:
            print(f"{standing['rank']}. {standing['player']} {standing['total']}")

    def play_round(self, seed: str, size: int, first: int) -> Any:
        seats = [{"seat": seat, "level": self.level} for seat in self.computers]
        deal = {"seed": seed, "players": 2, "size": size, "first": first, "computers": seats}

        def replay(moves: list[Json]) -> Json:
            return self.post("quiddler/rounds/replay", **deal, moves=moves, viewer=0, bluffs=True)

        state, printed = replay([]), 0
        while not state["complete"]:
            printed = self.print_moves(state, printed)
            try:
                tried = replay(ask(state))
            except HTTPError as error:
                print(json.load(error)["detail"].rpartition(": ")[2])
                continue
            state = tried
            if state["illegal"]:
                print(state["illegal"]["detail"])
        if (moves := self.with_bluff(state)) and not (tried := replay(moves))["illegal"]:
            state = tried
        self.print_moves(state, printed)
        return state["hands"]

    def print_moves(self, state: Json, printed: int) -> int:
        """Print the finished moves that are new, and return how many have been printed in all."""
        finished = [seen for seen in state["history"] if seen["discard"]]
        for seen, move in zip(finished[printed:], state["moves"][printed:], strict=False):
            drew = f"took the {seen['took'].upper()}" if seen["took"] else "drew"
            line = f"{self.players[seen['seat']]} {drew} and discarded {seen['discard'].upper()}"
            if move.get("words"):
                line += f", laying {' '.join(state['hands'][seen['seat']]['laid']).upper()}"
            self.say(f"{line}.")
        return len(finished)

    def with_bluff(self, state: Json) -> list[Json] | None:
        """The service's computers never bluff, so here one may add a word to its final turn."""
        seat, last = state["history"][-1]["seat"], state["moves"][-1]
        left = state["hands"][seat]["left"] if seat in self.computers else []
        orders = (order for count in (3, 2) for order in permutations(left, count))
        if word := next(filter(PRONOUNCEABLE.fullmatch, map("".join, orders)), None):
            return [*state["moves"][:-1], {**last, "words": [*last.get("words", ()), word]}]
        return None

    def challenges(self, hands: list[Json]) -> list[Json]:
        made = []
        for by, seat in ((0, 1), (1, 0)):
            cards_of = {cards.replace("-", ""): cards for cards in hands[seat]["laid"]}
            made += [
                {"player": self.players[seat], "word": cards_of[word], "by": self.players[by]}
                for word in self.challenged(by, list(cards_of))
            ]
        return made

    def challenged(self, by: int, words: list[str]) -> list[str]:
        if by in self.computers:
            # It challenges a word that it does not know, and only `hard` knows the rare ones.
            known = "valid" if self.level == "hard" else "everyday"
            checked = self.post("words", words=words)["results"]
            challenged = [each["word"] for each in checked if not each[known]]
        else:
            challenged = ask_for_challenges(words)
        for word in challenged:
            self.say(f"{self.players[by]} challenged {word.upper()}.")
        return challenged


def ask_for_challenges(words: list[str]) -> list[str]:
    while words:
        typed = input(f"Challenge any of {', '.join(words).upper()}? Type them, or nothing: ")
        named = set(re.findall("[a-z]+", typed.lower().replace("-", "")))
        if named <= {*words, "n", "no"}:
            return [word for word in words if word in named]
        print("Only a word that was laid can be challenged.")
    return []


def outcome(hand: Json) -> str:
    parts = [laid["word"] for laid in hand["laid"]]
    parts += [f"({each['word']}: not a word)" for each in hand["rejected"]]
    if penalty := hand["challenge_penalty"]:
        parts.append(f"(lost {penalty} by challenging)")
    return " ".join(parts)


def main(url: str, seed: str | None, against: str | None) -> None:
    Game(url, seed or (os.urandom(8).hex() if against else "2026-W52"), against).play()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("seed", nargs="?")
    parser.add_argument("--against", choices=("easy", "medium", "hard"))
    try:
        main(**vars(parser.parse_args()))
    except HTTPError as error:
        sys.exit(f"The service refused: {json.load(error)['detail']}")
    except URLError as error:
        sys.exit(f"The service did not answer: {error.reason}")
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nThe game was left unfinished.")
