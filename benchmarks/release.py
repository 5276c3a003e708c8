"""This checkout against the last release, measured in turn with the same libraries."""

import compileall
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks import throughput
from benchmarks.common import REPEATS, SEED, batch, new_racks, table, timed, verdict
from benchmarks.footprint import in_use, start_up
from tests.processes import ROOT, Process, clean_environment, start_wordlane

RELEASE = "130abcb"
ENTRIES = ROOT / "tests/data/entries/clean.csv"
# Python's arguments.
COMMANDS = {
    "`wordlane score`, s": ["-m", "service", "score", str(ENTRIES), "--seed", SEED],
    "`wordlane solve`, s": ["-m", "service", "solve", "--seed", SEED],
    "The library's first answer, s": ["-c", "import wordlane; wordlane.solve_rack('jeggatcnoo')"],
}
Measure = Callable[[], float]


def rates(server: Process) -> dict[str, tuple[Measure, float]]:
    """How to measure each, and the least multiple of the release's that it should be."""
    racks, entries = new_racks(), batch(50_000)

    def under_load(requests: Iterator[str], supply: int) -> Measure:
        return lambda: throughput.wrk(server, requests, supply).rate

    def in_bulk() -> float:
        body = json.dumps({"racks": list(islice(racks, 10_000))}).encode()
        return 10_000 / timed(server, "/v1/bowling/racks", body)

    def in_a_batch() -> float:
        return 50_000 / timed(server, "/v1/bowling/entries/score", entries)

    paths = (f"/v1/bowling/racks/{rack}" for rack in racks)
    return {
        "New racks a second": (under_load(paths, 40_000), 1.2),
        "`games/solve` a second": (under_load(throughput.board_requests(), 30_000), 1.2),
        "Racks a second, in a request of 10,000": (in_bulk, 1.3),
        "`hands/solve` a second": (under_load(throughput.hand_requests(), 25_000), 1),
        "`turns/advise` a second": (under_load(throughput.turn_requests(), 10_000), 1),
        "Entries a second, in a batch of 50,000": (in_a_batch, 1),
    }


def seconds_to_run(arguments: list[str], folder: Path) -> float:
    started = time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=folder, env=clean_environment(), check=True, capture_output=True)
    return time.perf_counter() - started


def compared(name: str, old: Measure, new: Measure, target: float, at_most: bool) -> list[str]:
    pairs = [(old(), new()) for _ in range(REPEATS)]
    figures = [median(side) for side in zip(*pairs, strict=True)]
    ratio = median(ours / theirs for theirs, ours in pairs)
    shown = [f"{figure:,.2f}" if name.endswith(", s") else f"{figure:,.0f}" for figure in figures]
    return [name, *shown, f"{ratio:.2f}", verdict(ratio, target, at_most)]


def run() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folders = Path(temporary), ROOT
        files = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
        if files.returncode:
            sys.exit(f"the release {RELEASE} is not in this clone; git fetch --unshallow gets it")
        subprocess.run(["tar", "-x", "-C", temporary], input=files.stdout, check=True)
        for folder in folders:
            for package in ("wordlane", "service", "schemas"):
                compileall.compile_dir(folder / package, quiet=1)

        with ExitStack() as stack:
            old, new = (rates(stack.enter_context(start_wordlane(2, folder=f))) for f in folders)
            rows = [compared(name, old[name][0], *new[name], at_most=False) for name in new]
        costs: dict[str, tuple[Callable[[Path], float], float]] = {
            **{name: (partial(seconds_to_run, each), 0.5) for name, each in COMMANDS.items()},
            "The master and two workers, MB": (partial(in_use, 2), 1),
            "A server's first answer, s": (start_up, 1),
        }
        for name, (measure, target) in costs.items():
            before, after = (partial(measure, folder) for folder in folders)
            rows.append(compared(name, before, after, target, at_most=True))
    table([f"Against `{RELEASE}`", "Then", "Now", "Ratio", "Target"], rows)
