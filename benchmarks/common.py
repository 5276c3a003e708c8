"""Inputs and output that the benchmarks share."""

import os
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from http.client import HTTPConnection
from itertools import count

import orjson

from tests.processes import Process
from wordlane.bowling.splits import splits
from wordlane.bowling.tiles import deal
from wordlane.quiddler.cards import DECK
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

REPEATS = int(os.environ.get("REPEATS", "5"))
SEED = "2026-W52"
MISSPELLED_SHARE = 0.02


def new_racks() -> Iterator[str]:
    """Deal racks from the bag, no two with the same tiles."""
    seen = set()
    for number in count():
        for rack in deal(f"bench-{number}"):
            if (tiles := "".join(sorted(rack))) not in seen:
                seen.add(tiles)
                yield rack


def new_hands() -> Iterator[list[str]]:
    """Eleven cards from the deck, no two hands the same."""
    chance, deck, seen = random.Random(1), list(DECK.elements()), set()
    while True:
        hand = chance.sample(deck, 11)
        if (cards := tuple(sorted(hand))) not in seen:
            seen.add(cards)
            yield hand


def batch(size: int) -> bytes:
    """Each frame is one of its rack's 300 best plays, and one in fifty has a misspelling."""
    chance = random.Random(1)
    plays = [splits(rack, Vocabulary(shipped("letterpress")), 1, 0, 300)[1] for rack in deal(SEED)]

    def frame(choices: list[list[str]]) -> list[str]:
        first, *rest = chance.choice(choices)
        return [first[::-1] if chance.random() < MISSPELLED_SHARE else first, *rest]

    entries = [
        {"id": f"Entrant {n}", "frames": list(map(frame, plays)), "claimed": 120}
        for n in range(size)
    ]
    return orjson.dumps({"seed": SEED, "entries": entries})


def timed(server: Process, path: str, body: bytes | None = None, status: int = 200) -> float:
    """Seconds for one whole request."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=600)) as connection:
        started = time.perf_counter()
        connection.request("GET" if body is None else "POST", path, body)
        answer = connection.getresponse()
        text = answer.read()
        if answer.status != status:
            raise RuntimeError(f"{path} gave {answer.status}: {text[:300]!r}")
        return time.perf_counter() - started


def verdict(figure: float, target: float, at_most: bool = False) -> str:
    """The target as a table shows it, marked if the figure misses it."""
    met = figure <= target if at_most else figure >= target
    return f"{'≤' if at_most else '≥'} {target:g}{'' if met else ' MISSED'}"


def table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print()
    for row in (headers, ["---"] * len(headers), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
