"""Measures what each form of file costs at its largest, and the files that are slowest to read."""

import io
import random
import time
import zipfile
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection

import orjson

from benchmarks.common import SEED, batch, table, verdict
from benchmarks.footprint import megabytes
from tests.processes import Process, start_wordlane
from wordlane.words.shipped import shipped

# Each entrant's name and frames.
Games = list[tuple[str, list[str]]]
MOST = 50_000
_LONG_WORD = 8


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


def busy_chat(games: Games, messages: int = 40_000) -> str:
    """Write a chat's export in which a few entries are scattered among everyday talk."""
    chance = random.Random(0)
    words = [word.decode() for word in shipped("common").words[::12] if len(word) < _LONG_WORD]
    small = ["i", "you", "the", "a", "to", "and", "is", "it", "was", "for", "on", "so", "we", "7"]
    lines = [
        (f"Member {chance.randrange(50)}", " ".join(chance.choices(small * 60 + words, k=size)))
        for size in chance.choices(range(1, 16), k=messages - len(games))
    ]
    for name, own in games:
        lines.insert(chance.randrange(len(lines)), (name, numbered(own, "\n")))
    times = (f"{1 + n // 1440:02}/12/2026, {n // 60 % 24:02}:{n % 60:02}" for n in range(messages))
    return "".join(
        f"{at} - {name}: {text}\n" for at, (name, text) in zip(times, lines, strict=True)
    )


def blank_lines_in_a_zip() -> bytes:
    """Write a tiny zip of messages that are mostly line breaks, to expose a quadratic pattern."""
    rows = "".join(f'Entrant {n},"1. cognate jog{chr(10) * 5_900}x"\n' for n in range(60))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("entries.csv", f"Name,Message\n{rows}")
    return file.getvalue()


def run_on(games: Games) -> str:
    """Write games that each need a search, since they have no numbers and lack a frame."""
    return "Name,Game\n" + "".join(f"{name},{' '.join(own[1:])}\n" for name, own in games)


# Each form of file: the function that writes it, and the most games that it may hold.
FORMS: dict[str, tuple[Callable[[Games], str], int]] = {
    "A column for each frame": (form, MOST),
    "A game in one cell, unnumbered": (boxes, MOST),
    "A row for each frame": (long, MOST // 10),
    "A chat, a game on each line": (chat, MOST),
    "A chat's JSON": (export, MOST),
    "A mailbox": (mailbox, MOST),
}


def timed(server: Process, body: str | bytes) -> tuple[float, str]:
    """Return the seconds that an import takes, and those seconds as a table shows them."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=600)) as connection:
        started = time.perf_counter()
        path = f"/v1/bowling/entries/import?seed={SEED}"
        connection.request("POST", path, body.encode() if isinstance(body, str) else body)
        answer = connection.getresponse()
        is_refused = b"too long to read" in answer.read()
        seconds = time.perf_counter() - started
    if answer.status != HTTPStatus.OK and not is_refused:
        raise RuntimeError(f"an import gave {answer.status}")
    return seconds, f"{seconds:.2f}{' (refused)' * is_refused}"


def run() -> None:
    entries = orjson.loads(batch(MOST))["entries"]
    games = [(each["id"], [" ".join(words) for words in each["frames"]]) for each in entries]
    rows = []
    for name, (write, most) in FORMS.items():
        with start_wordlane() as server:
            timed(server, write(games[:1]))
            (worker,) = server.children()
            before = megabytes(worker, "status", "VmRSS")
            usual, large, whole = (timed(server, write(games[:n])) for n in (30, 3_000, most))
            growth = megabytes(worker, "status", "VmHWM") - before
        in_time = f"{large[1]} ({verdict(large[0], 15, at_most=True)})"
        bounded = f"{whole[1]} ({verdict(whole[0], 30, at_most=True)})"
        rows.append((name, usual[1], in_time, bounded, f"{growth:.0f}"))
    table(["Import", "30 entrants, s", "3,000 entrants, s", "50,000 rows, s", "MB added"], rows)

    hard: dict[str, str | bytes] = {
        "A chat of 40,000 messages with 30 entries": busy_chat(games[:30]),
        "3,000 run-on games that lack a frame": run_on(games[:3_000]),
        "50,000 such games": run_on(games),
        "A small zip of line breaks": blank_lines_in_a_zip(),
    }
    with start_wordlane() as server:
        table(["Hard file", "s"], [(name, timed(server, file)[1]) for name, file in hard.items()])
