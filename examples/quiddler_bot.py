"""Plays a seeded game of Quiddler against itself, through the HTTP API alone.

    python examples/quiddler_bot.py [URL] [SEED]

Set WORDLANE_KEY if the service needs a key.
"""

import json
import os
import sys
from itertools import cycle
from typing import Any
from urllib.request import Request, urlopen

PLAYERS = ["North", "South"]


def call(url: str, body: object = None) -> Any:
    request = Request(url, None if body is None else json.dumps(body).encode())
    if key := os.environ.get("WORDLANE_KEY"):
        request.add_header("Authorization", f"Bearer {key}")
    with urlopen(request, timeout=30) as answer:
        return json.load(answer)


def play_round(api: str, seed: str, size: int, first_seat: int) -> list[dict[str, Any]]:
    """Each player's cards and words, once one has gone out and the rest have had a last turn."""
    deal = call(f"{api}/deals/{seed}?players={len(PLAYERS)}&size={size}")
    hands = [{"cards": hand["cards"], "words": []} for hand in deal["hands"]]
    discards, stock = [deal["top_discard"]], deal["stock"]
    went_out = None
    seats = list(range(len(PLAYERS)))
    for seat in cycle(seats[first_seat:] + seats[:first_seat]):
        if seat == went_out or not stock:
            break
        cards, final_turn = hands[seat]["cards"], went_out is not None
        turn = {"cards": cards, "top_discard": discards[-1], "seen": discards[:-1]}
        advice = call(f"{api}/turns/advise", {**turn, "final_turn": final_turn})
        # Taking a card only to throw it back could go on for ever.
        if advice["advice"] == "take" and (final_turn or advice["take"]["goes_out"]):
            cards.append(discards.pop())
            play = advice["take"]
        else:
            cards.append(stock.pop(0))
            goal = "points" if final_turn else "go_out"
            play = call(f"{api}/hands/solve", {"cards": cards, "must_discard": True, "goal": goal})
        cards.remove(play["discard"])
        discards.append(play["discard"])
        hands[seat]["words"] = [laid["word"] for laid in play["laid"]]
        if play["goes_out"] and not final_turn:
            went_out = seat
    return hands


def main(url: str = "http://127.0.0.1:8000", seed: str = "2026-W52") -> None:
    api = f"{url.rstrip('/')}/v1/quiddler"
    rounds = [
        {"hands": play_round(api, f"{seed}-{number}", number + 2, (number - 1) % len(PLAYERS))}
        for number in range(1, 9)
    ]
    game = call(f"{api}/games/score", {"players": PLAYERS, "rounds": rounds})
    for number, played in enumerate(game["rounds"], 1):
        for hand in played["hands"]:
            words = " ".join(laid["word"] for laid in hand["laid"])
            print(f"Round {number}  {hand['player']}  {hand['total']:3}  {words}")
    for standing in game["standings"]:
        print(f"{standing['rank']}. {standing['player']} {standing['total']}")


if __name__ == "__main__":
    main(*sys.argv[1:3])
