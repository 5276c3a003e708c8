"""Times the slowest known request for each operation, and another client's wait meanwhile."""

import random
from concurrent.futures import ThreadPoolExecutor, wait
from string import ascii_lowercase
from typing import Any

from orjson import dumps

from benchmarks.common import SEED, table, timed
from benchmarks.footprint import megabytes
from tests.processes import start_wordlane
from wordlane.bowling.tiles import RACK_SIZE
from wordlane.words.shipped import shipped

# Two-letter cards and their halves, so that a word has many spellings.
PAIRS = ["in", "er", "th", "in", "er", "e", "r", "i", "n", "t", "h"]
LONGEST_CHAT_WORD = 6


def requests() -> dict[str, tuple[Any, ...]]:
    """Return the arguments of `timed` for each request, keyed by its description."""
    chance = random.Random(1)

    def junk(length: int) -> str:
        return "".join(chance.choices(ascii_lowercase, k=length))

    def entries(field: str, make: Any) -> bytes:
        return dumps(
            {"seed": SEED, "entries": [{"id": str(n), field: make()} for n in range(50_000)]}
        )

    words = sorted(shipped("letterpress").words.astype(str).tolist(), key=len)
    tens = [word for word in words if len(word) == RACK_SIZE][:10_000]
    many = ["é" + junk(63) for _ in range(7_000)]
    frames = [{"rack": "aeilnrst__", "words": [junk(64) for _ in range(10)]}] * 10
    sheet = "name,1,2,3,4,5,6,7,8,9,10\n" + "".join(
        f"{n},{','.join(f'{junk(7)} ({n % 9}) {junk(7)}' for _ in range(10))}\n"
        for n in range(50_000)
    )
    common = shipped("common").words.astype(str).tolist()
    short = [word for word in common if len(word) <= LONGEST_CHAT_WORD]
    game = "1. cognate jog 2. curried ye 3. tibiae flea 4. vodka safe 5. anyone sloe"
    said = (" ".join(chance.choices(short, k=46)) if n % 50 else game for n in range(49_000))
    chat = "".join(f"21/12/2026, 09:10 - Entrant {n}: {text}\n" for n, text in enumerate(said))
    rounds = [
        {"hands": [{"cards": PAIRS[:n], "words": ["thin", "inner", "her"] * 3}] * 8}
        for n in range(3, 11)
    ]
    plain_rounds = [
        {"hands": [{"laid": [("iner" * 4)[: 2 * (2 * size // 3 + 1)]]}] * 8}
        for size in range(2, 11)
    ]
    hard = [{"seat": seat, "level": "hard"} for seat in range(8)]
    table_of_eight = {"seed": SEED, "players": 8, "size": 3, "computers": hard}
    season = [{"results": [{"id": junk(8), "total": 1} for _ in range(50_000)]} for _ in range(6)]
    return {
        "`words`: 10,000 of 64 letters, accented": (
            "/v1/words",
            dumps({"words": (many * 2)[:10_000]}),
        ),
        "`words`: 10,000 different ones, defined": (
            "/v1/words",
            dumps({"words": common[::6][:10_000], "define": True, "family_safe": True}),
        ),
        "Finding words: a pattern of 200 characters, nearly all `*`": (
            f"/v1/words?pattern={'*_' * 9}{'*' * 181}e&family_safe=true&limit=1000&offset=9000",
        ),
        "Finding words: 15 tiles with two blanks, and a pattern": (
            "/v1/words?tiles=aeiorstlndcup__&pattern=*_*_*&limit=1000&offset=50000",
        ),
        "Ranking words: the whole lexicon, one deck, a late page": (
            "/v1/quiddler/words?max_cards=30&supply=deck&limit=1000&offset=200000",
        ),
        "Ranking words: 16 cards, ten of them two-letter": (
            "/v1/quiddler/words?cards=in,in,er,er,th,th,cl,cl,qu,qu,e,a,i,o,s,t&max_cards=30",
        ),
        "`hint`: two blanks, in all words": (
            "/v1/bowling/racks/aeilnrst__/hint?everyday=false&family_safe=true",
        ),
        "`splits`: two blanks, `min_pins=1`, `min_length=1`": (
            "/v1/bowling/racks/aeilnrst__/splits?min_pins=1&min_length=1&limit=1000&offset=900000",
        ),
        "A rack's `words`: two blanks": ("/v1/bowling/racks/aeilnrst__/words?limit=1000",),
        "`sheet.svg`: 100 long words, 14,000 in `allow` and `deny`": (
            "/v1/bowling/games/sheet.svg",
            dumps({"frames": frames, "allow": many, "deny": many}),
        ),
        "Quiddler `words`: 10,000 of 30 two-letter cards": (
            "/v1/quiddler/words",
            dumps({"words": ["thinerclqu" * 6] * 10_000, "max_cards": 30}),
        ),
        "`stats`: one deck, not cached": ("/v1/quiddler/stats?supply=deck",),
        "`hands/solve`: two-letter cards and their halves": (
            "/v1/quiddler/hands/solve",
            dumps({"cards": PAIRS, "must_discard": True, "goal": "most_words"}),
        ),
        "`turns/advise`: the same": (
            "/v1/quiddler/turns/advise",
            dumps({"cards": PAIRS[:10], "top_discard": "s"}),
        ),
        "Quiddler `games/score`: eight players, the same": (
            "/v1/quiddler/games/score",
            dumps({"players": list("abcdefgh"), "rounds": rounds}),
        ),
        "`games/solve`: two blanks, the 10,000 shortest words denied": (
            "/v1/bowling/games/solve",
            dumps({"racks": ["aeilnrst__", "aeilnrstuv"] * 5, "deny": words[:10_000]}),
        ),
        "The same, with 10,000 long words denied and 10,000 allowed": (
            "/v1/bowling/games/solve",
            dumps({"racks": ["aeilnrst__"] * 10, "deny": tens, "allow": [w[::-1] for w in tens]}),
        ),
        "A search for boards that matches none": (
            "/v1/bowling/deals?prefix=none&strikes=0&everyday_spares=10&everyday_total=170-",
        ),
        "The same, by totals": ("/v1/bowling/deals?prefix=none&best_total=100&everyday_total=80-",),
        "`board.png`, as a worksheet": (f"/v1/bowling/board.png?seed={SEED}&worksheet=true",),
        "`rounds/replay`: eight `hard` seats, the 10,000 shortest words denied": (
            "/v1/quiddler/rounds/replay",
            dumps({**table_of_eight, "deny": words[:10_000]}),
        ),
        "`tables/score`: eight players, and plain words with many spellings": (
            "/v1/quiddler/tables/score",
            dumps({"players": list("abcdefgh"), "first_size": 2, "rounds": plain_rounds}),
        ),
        "`standings`: 300,000 different entrants": ("/v1/standings", dumps({"rounds": season})),
        "Bowling entries: a million different words": (
            "/v1/bowling/entries/score",
            entries("frames", lambda: [[junk(9), junk(9)] for _ in range(10)]),
        ),
        "Bowling entries: 16 MiB of one-letter words": (
            "/v1/bowling/entries/score",
            entries("frames", lambda: [list(junk(7))] * 10),
        ),
        "Quiddler entries: half a million different words": (
            "/v1/quiddler/entries/score",
            entries("words", lambda: [junk(4) for _ in range(10)]),
        ),
        "Refused: an import of a million different words": (
            f"/v1/bowling/entries/import?seed={SEED}&format=csv",
            sheet.encode(),
            422,
        ),
        "Refused: a chat of two million random words": (
            f"/v1/bowling/entries/import?seed={SEED}&format=csv",
            chat.encode(),
            422,
        ),
        "Refused: 14 MB of nested objects, as a leaderboard": (
            "/v1/leaderboards/import",
            b'{"results":[' + b'{"a":{"a":{"a":{}}}},' * 660_000 + b"{}]}",
            422,
        ),
        "Refused: five million empty entries": (
            "/v1/bowling/entries/score",
            b'{"entries":[' + b"{}," * 5_000_000 + b"{}]}",
            422,
        ),
    }


def run() -> None:
    rows = []
    for name, arguments in requests().items():
        with start_wordlane() as server, ThreadPoolExecutor(1) as pool:
            timed(server, "/healthz")
            (worker,) = server.children()
            before = megabytes(worker, "status", "VmRSS")
            costly = pool.submit(timed, server, *arguments)
            waits = [timed(server, "/healthz")]
            while not costly.done():
                waits.append(timed(server, "/healthz"))
                wait([costly], 0.05)
            growth = megabytes(worker, "status", "VmHWM") - before
            rows.append((name, f"{costly.result():.2f}", f"{growth:.0f}", f"{max(waits):.2f}"))
    table(["On one worker", "Seconds", "MB added", "Another caller's longest wait, s"], rows)
