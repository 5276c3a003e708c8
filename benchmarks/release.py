"""Compares this checkout with the last release. The two take turns, with the same libraries.

`python -m benchmarks.release start redis` runs only those comparisons. Each side has its own
default settings.
"""

import compileall
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks import throughput
from benchmarks.common import REPEATS, SEED, batch, new_racks, table, timed, verdict
from benchmarks.footprint import in_use, start_up
from tests.processes import ROOT, Process, clean_environment, start_redis, start_wordlane

RELEASE = "fa635e1"
ENTRIES = ROOT / "tests/data/entries/clean.csv"
# The arguments for Python.
COMMANDS = {
    "`wordlane score`, s": ["-m", "service", "score", str(ENTRIES), "--seed", SEED],
    "`wordlane solve`, s": ["-m", "service", "solve", "--seed", SEED],
    "The library's first answer, s": ["-c", "import wordlane; wordlane.solve_rack('jeggatcnoo')"],
}
LOAD_SECONDS = 2
Measure = Callable[[], float]
Rows = Iterator[list[str]]


def compare(
    name: str,
    old_and_new: Sequence[Measure],
    target: float | None,
    at_most: bool = False,
    repeats: int = REPEATS,
) -> list[str]:
    """Return a table row: each side's median, and the median ratio of the new to the old."""
    pairs = [[measure() for measure in old_and_new] for _ in range(repeats)]
    figures = [median(side) for side in zip(*pairs, strict=True)]
    ratio = median(new / old for old, new in pairs)
    shown = [f"{figure:,.2f}" if name.endswith(", s") else f"{figure:,.0f}" for figure in figures]
    return [name, *shown, f"{ratio:.2f}", verdict(ratio, target, at_most) if target else ""]


def under_load(server: Process, requests: Iterator[str], supply: int) -> Measure:
    return lambda: throughput.wrk(server, requests, supply, LOAD_SECONDS).rate


def start(folders: Sequence[Path]) -> Rows:
    measures = [partial(start_up, folder) for folder in folders]
    yield compare("A server's first answer, s", measures, 0.75, at_most=True)


def memory(folders: Sequence[Path]) -> Rows:
    for name, also, target in [
        ("The master and two workers, MB", (), 1),
        ("The same after using `web2` and `letterpress` too, MB", ("web2", "letterpress"), None),
    ]:
        measures = [partial(in_use, 2, folder, also) for folder in folders]
        yield compare(name, measures, target, at_most=True, repeats=1)


def rates(folders: Sequence[Path]) -> Rows:
    with ExitStack() as stack:
        old, new = (_rates(stack.enter_context(start_wordlane(2, folder=f))) for f in folders)
        for name in new:
            yield compare(name, [old[name], new[name]], 1)


def _rates(server: Process) -> dict[str, Measure]:
    racks, entries = new_racks(), batch(50_000)
    paths = (f"/v1/bowling/racks/{rack}" for rack in racks)
    timed(server, next(paths))

    def in_bulk() -> float:
        body = json.dumps({"racks": list(islice(racks, 10_000))}).encode()
        return 10_000 / timed(server, "/v1/bowling/racks", body)

    def in_a_batch() -> float:
        return 50_000 / timed(server, "/v1/bowling/entries/score", entries)

    return {
        "New racks a second": under_load(server, paths, 30_000),
        "`games/solve` a second": under_load(server, throughput.board_requests(), 20_000),
        "`hands/solve` a second": under_load(server, throughput.hand_requests(), 20_000),
        "`turns/advise` a second": under_load(server, throughput.turn_requests(), 10_000),
        "Racks a second, in a request of 10,000": in_bulk,
        "Entries a second, in a batch of 50,000": in_a_batch,
    }


def redis(folders: Sequence[Path]) -> Rows:
    """Have one instance solve new racks, and then another find those racks in Redis."""
    racks = list(islice(throughput.rack_requests(), 30_000 * REPEATS))
    misses, hits = [], []
    with ExitStack() as stack:
        for folder in folders:
            url = stack.enter_context(start_redis()).url
            writer, reader = (
                stack.enter_context(start_wordlane(2, folder=folder, REDIS_URL=url))
                for _ in range(2)
            )
            timed(reader, "/healthz")
            misses.append(partial(_rate, writer, iter(racks), 3))
            # A hit is quicker, so a shorter run stays within the racks that the writer reached.
            hits.append(partial(_rate, reader, iter(racks), 1))
        yield compare("With Redis, misses a second", misses, 0.9)
        yield compare("With Redis, hits a second", hits, 0.9)


def _rate(server: Process, requests: Iterator[str], seconds: int) -> float:
    return throughput.wrk(server, requests, 30_000, seconds).rate


def commands(folders: Sequence[Path]) -> Rows:
    for name, arguments in COMMANDS.items():
        yield compare(name, [partial(_seconds_to_run, arguments, f) for f in folders], None)


def _seconds_to_run(arguments: list[str], folder: Path) -> float:
    started = time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=folder, env=clean_environment(), check=True, capture_output=True)
    return time.perf_counter() - started


COMPARISONS = {each.__name__: each for each in (start, memory, rates, redis, commands)}


def run(names: Sequence[str] = tuple(COMPARISONS)) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folders = Path(temporary), ROOT
        files = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
        if files.returncode:
            sys.exit(f"the release {RELEASE} is not in this clone; git fetch --unshallow gets it")
        subprocess.run(["tar", "-x", "-C", temporary], input=files.stdout, check=True)
        for folder in folders:
            for package in ("wordlane", "service", "schemas"):
                compileall.compile_dir(folder / package, quiet=1)
        rows = [row for name in names for row in COMPARISONS[name](folders)]
    table([f"Against `{RELEASE}`", "Then", "Now", "Ratio", "Target"], rows)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= COMPARISONS.keys():
        sys.exit(f"the comparisons are {', '.join(COMPARISONS)}")
    run(sys.argv[1:] or tuple(COMPARISONS))
