"""Measures memory, start-up time, and how a batch scales."""

import random
import re
import tempfile
import time
from collections.abc import Sequence
from itertools import count, islice
from pathlib import Path
from statistics import median

from benchmarks.common import REPEATS, batch, new_racks, table, timed, verdict
from benchmarks.throughput import wrk
from tests.processes import ROOT, start_wordlane


def megabytes(pid: int, file: str, field: str) -> float:
    found = re.search(rf"^{field}:\s+(\d+) kB", Path(f"/proc/{pid}/{file}").read_text(), re.M)
    assert found
    return int(found[1]) * 1024 / 1e6


def in_use(workers: int, folder: Path = ROOT, also: Sequence[str] = ()) -> float:
    """Return megabytes (PSS) after each worker has filled its cache and played both games.

    The games use the default lexicon, and each of those in `also`.
    """
    with start_wordlane(workers, folder=folder) as server:
        for query in ("", *(f"?lexicon={name}" for name in also)):
            for number in range(10 * workers):
                for path in (
                    f"bowling/deals/{number}",
                    f"quiddler/deals/{number}",
                    "quiddler/stats",
                ):
                    timed(server, f"/v1/{path}{query}")
        boards = (f"/v1/bowling/deals/fill-{number}" for number in range(10**6))
        for _ in range(workers):
            wrk(server, boards, 30_000)
        pids = [server.process.pid, *server.children()]
        return sum(megabytes(pid, "smaps_rollup", "Pss") for pid in pids)


def start_up(folder: Path = ROOT) -> float:
    path = f"/v1/bowling/racks/{next(new_racks())}"
    started = time.perf_counter()
    with start_wordlane(2, folder=folder) as server:
        timed(server, path)
        return time.perf_counter() - started


def run() -> None:
    two, three = (median(in_use(workers) for _ in range(3)) for workers in (2, 3))
    seconds = median(start_up() for _ in range(REPEATS))
    table(
        ["Memory and start-up", "Measured", "Target"],
        [
            ("The master and two workers, MB", f"{two:.0f}", verdict(two, 320, True)),
            ("A further worker, MB", f"{three - two:.0f}", verdict(three - two, 60, True)),
            ("The first answer, s", f"{seconds:.1f}", verdict(seconds, 3, True)),
        ],
    )


def batches() -> None:
    path = "/v1/bowling/entries/score"
    small, large = batch(5_000), batch(50_000)
    with start_wordlane() as server:
        timed(server, path, batch(1))
        (worker,) = server.children()
        before = megabytes(worker, "status", "VmRSS")
        pairs = [(timed(server, path, small), timed(server, path, large)) for _ in range(REPEATS)]
        growth = megabytes(worker, "status", "VmHWM") - before
    seconds = median(pair[1] for pair in pairs)
    scaling = median(pair[1] / pair[0] for pair in pairs)
    table(
        ["A batch of 50,000 entries", "Measured", "Target"],
        [
            ("Seconds", f"{seconds:.2f}", "about 1"),
            ("Peak memory added, MB", f"{growth:.0f}", verdict(growth, 300, True)),
            ("Time, against 5,000 entries", f"{scaling:.1f}", verdict(scaling, 12, True)),
        ],
    )


def own_list() -> None:
    """Measure the start-up with a preloaded list of a million made-up words."""
    chance = random.Random(1)
    words = (
        "".join(chance.choices("eeaiostnrldcumpgbhyfkvw", k=chance.randint(5, 14))) for _ in count()
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "million.txt").write_text("\n".join(islice(words, 10**6)))
        started = time.perf_counter()
        with start_wordlane(
            WORDLANE_LEXICON_DIR=folder, WORDLANE_PRELOAD_LEXICONS="million"
        ) as server:
            timed(server, "/v1/bowling/deals/a?lexicon=million")
            seconds = time.perf_counter() - started
            peak, after = (megabytes(server.process.pid, "status", x) for x in ("VmHWM", "VmRSS"))
    headers = ["With a million words preloaded", "Seconds to start", "Peak MB", "MB after"]
    table(headers, [("The master", f"{seconds:.1f}", f"{peak:.0f}", f"{after:.0f}")])
