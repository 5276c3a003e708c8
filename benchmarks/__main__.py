"""`make bench`, or some of its parts: `make bench ARGS="solvers http"`."""

import os
import platform
import shutil
import sys

from benchmarks import costs, footprint, imports, opponents, release, solitaire, solvers, throughput

PARTS = {
    "solvers": solvers.run,
    "solitaire": solitaire.run,
    "opponents": opponents.run,
    "http": throughput.run,
    "release": release.run,
    "workers": throughput.compare_workers,
    "memory": footprint.run,
    "batches": footprint.batches,
    "imports": imports.run,
    "list": footprint.own_list,
    "costliest": costs.run,
}

chosen = sys.argv[1:] or list(PARTS)
if not set(chosen) <= PARTS.keys():
    sys.exit(f"the parts are {', '.join(PARTS)}")
if sys.platform != "linux" or not (shutil.which("wrk") and shutil.which("redis-server")):
    sys.exit("the benchmark needs Linux, wrk and Redis: apt-get install wrk redis-server")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in chosen:
    PARTS[name]()
