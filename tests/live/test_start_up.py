"""Only the default lexicon is indexed at start-up. Another is indexed at first use, in a thread."""

import sys
from concurrent.futures import ThreadPoolExecutor

from tests.live.http import call
from tests.processes import SMALL_LEXICON, Process, free_port
from tests.support import RACK, eventually

# Runs the server with each tile index's build reported, and held up while the file `gate` exists.
WITH_SLOW_BUILDS = """
import os, sys, time
from wordlane.bowling.index import TileIndex

build, master = TileIndex.__init__, os.getpid()

def reported(index, lexicon):
    process = "master" if os.getpid() == master else "worker"
    print("indexing", lexicon.name, "in", process, flush=True)
    while os.path.exists(os.environ["GATE"]):
        time.sleep(0.01)
    build(index, lexicon)

TileIndex.__init__ = reported
import service.__main__
"""


def start(gate, **settings):
    port = free_port()
    command = [sys.executable, "-c", WITH_SLOW_BUILDS, "serve", "--workers", 1, "--port", port]
    return Process(command, port, {"GATE": str(gate), **SMALL_LEXICON, **settings})


def builds(server):
    return [line for line in server.log().splitlines() if line.startswith("indexing")]


def test_another_lexicon_is_indexed_once_while_other_requests_are_answered(tmp_path):
    gate, path = tmp_path / "gate", f"/v1/bowling/racks/{RACK}"
    with start(gate) as server, ThreadPoolExecutor(3) as pool:
        for listing in ("/v1/lexicons", "/v1/languages"):
            assert call(server, listing).status == 200
        assert builds(server) == ["indexing common in master"]
        gate.touch()
        first_uses = [
            pool.submit(call, server, f"{path}?lexicon=web2&min_length={n}") for n in (2, 3, 4)
        ]
        eventually(lambda: len(builds(server)) == 2)
        assert call(server, path).status == call(server, f"{path}/splits").status == 200
        assert not any(each.done() for each in first_uses)
        gate.unlink()
        assert [each.result().json["lexicon"] for each in first_uses] == ["web2"] * 3
        assert builds(server)[1:] == ["indexing web2 in worker"]


def test_a_preloaded_lexicon_is_indexed_before_the_fork(tmp_path):
    with start(tmp_path / "gate", WORDLANE_PRELOAD_LEXICONS="nl-2026") as server:
        assert call(server, f"/v1/bowling/racks/{RACK}?lexicon=nl-2026").status == 200
        assert "indexing nl-2026 in master" in builds(server)
        assert all(line.endswith("in master") for line in builds(server))
