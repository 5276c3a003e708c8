"""What each form of file costs at its largest, and how that scales."""

from collections.abc import Callable

import orjson

from benchmarks.common import SEED, batch, table, timed, verdict
from benchmarks.footprint import megabytes
from tests.processes import start_wordlane

# Each entrant's name and frames.
Games = list[tuple[str, list[str]]]
MOST = 50_000


def numbered(frames: list[str], between: str) -> str:
    return between.join(f"{number}. {words}" for number, words in enumerate(frames, 1))


def form(games: Games) -> str:
    headers = ",".join(f"Frame {number}" for number in range(1, 11))
    return f"Name,{headers}\n" + "".join(f"{name},{','.join(own)}\n" for name, own in games)


def boxes(games: Games) -> str:
    return "Name,Game\n" + "".join(f'{name},"{", ".join(own)}"\n' for name, own in games)


def long(games: Games) -> str:
    rows = (f"{name},{n},{words}\n" for name, own in games for n, words in enumerate(own, 1))
    return "Name,Frame,Words\n" + "".join(rows)


def chat(games: Games) -> str:
    return "".join(f"21/12/2026, 09:10 - {name}: {numbered(own, ' ')}\n" for name, own in games)


def export(games: Games) -> str:
    return orjson.dumps([{"from": n, "text": numbered(own, "\n")} for n, own in games]).decode()


def mailbox(games: Games) -> str:
    start = "From - Mon Dec 21 09:10:00 2026\nDate: Mon, 21 Dec 2026 09:10:00 +0000\nFrom: "
    return "".join(f"{start}{n} <a@example.org>\n\n{numbered(own, ' ')}\n\n" for n, own in games)


# Each form of file: the function that writes it, and the most games that it may hold.
FORMS: dict[str, tuple[Callable[[Games], str], int]] = {
    "A column for each frame": (form, MOST),
    "A game in one cell, unnumbered": (boxes, MOST),
    "A row for each frame": (long, MOST // 10),
    "A chat, a game on each line": (chat, MOST),
    "A chat's JSON": (export, MOST),
    "A mailbox": (mailbox, MOST),
}


def run() -> None:
    path = f"/v1/bowling/entries/import?seed={SEED}"
    entries = orjson.loads(batch(MOST))["entries"]
    games = [(each["id"], [" ".join(words) for words in each["frames"]]) for each in entries]
    rows = []
    for name, (write, most) in FORMS.items():
        with start_wordlane() as server:
            timed(server, path, write(games[:1]).encode())
            (worker,) = server.children()
            before = megabytes(worker, "status", "VmRSS")
            usual, tenth, whole = (
                timed(server, path, write(games[:size]).encode()) for size in (30, most // 10, most)
            )
            growth = megabytes(worker, "status", "VmHWM") - before
        scaling = f"{whole / tenth:.1f} ({verdict(whole / tenth, 12, at_most=True)})"
        rows.append((name, f"{usual:.2f}", f"{whole:.1f}", scaling, f"{growth:.0f}"))
    table(["Import", "30 entrants, s", "50,000 rows, s", "Against 5,000", "MB added"], rows)
