"""A game of Quiddler in the terminal, through the HTTP API alone.

With --against you play a computer; without, two computers play. Set WORDLANE_KEY if the service
needs a key.
"""

import argparse
import json
import os
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def call(url: str, body: Json) -> Json:
    request = Request(url, json.dumps(body).encode())
    if key := os.environ.get("WORDLANE_KEY"):
        request.add_header("Authorization", f"Bearer {key}")
    with urlopen(request, timeout=30) as answer:
        return dict(json.load(answer))


def ask(state: Json) -> list[Json]:
    """The moves so far, with the person's next step: a draw, or the rest of their move."""
    moves, cards = state["moves"], " ".join(state["hands"][0]["cards"]).upper()
    if not moves or "discard" in moves[-1]:
        if state["final_turn"]:
            print(f"The computer laid {' '.join(state['hands'][1]['words'])}. Your last turn.")
        answer = input(f"You hold {cards}. Take the {state['top_discard'].upper()}? [y/N] ")
        return [*moves, {"draw": "discard" if answer.strip().lower()[:1] == "y" else "stock"}]
    typed = input(f"You hold {cards}. Type a discard, then any words: ").replace(",", " ")
    discard, *words = typed.split() or [""]
    return [*moves[:-1], {**moves[-1], "discard": discard, "words": words}]


def play_round(url: str, round: Json) -> Any:
    state = call(url, round)
    while not state["complete"]:
        try:
            tried = call(url, {**round, "moves": ask(state)})
        except HTTPError as error:
            print(json.load(error)["detail"].rpartition(": ")[2])
            continue
        if tried["illegal"]:
            print(tried["illegal"]["detail"])
        else:
            state = tried
    return state["hands"]


def main(url: str, seed: str | None, against: str | None) -> None:
    api, rounds = f"{url.rstrip('/')}/v1/quiddler", []
    players = ["You", "Computer"] if against else ["North", "South"]
    seed = seed or (os.urandom(8).hex() if against else "2026-W52")
    computer_seats = [1] if against else [0, 1]
    seats = [{"seat": seat, "level": against or "hard"} for seat in computer_seats]
    rules = {"family_safe": True} if against else {}
    for number in range(1, 9):
        deal = {"seed": f"{seed}-{number}", "players": 2, "size": number + 2, **rules}
        round = {**deal, "first": (number - 1) % 2, "viewer": 0, "computers": seats}
        rounds.append({"hands": play_round(f"{api}/rounds/replay", round)})
        game = call(f"{api}/games/score", {"players": players, "rounds": rounds, **rules})
        for hand in game["rounds"][-1]["hands"]:
            words = [laid["word"] for laid in hand["laid"]]
            words += [f"({each['word']}: rejected)" for each in hand["rejected"]]
            print(f"Round {number}  {hand['player']}  {hand['total']:3}  {' '.join(words)}")
    for standing in game["standings"]:
        print(f"{standing['rank']}. {standing['player']} {standing['total']}")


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
