"""Starts the `wordlane` command. It handles Ctrl-C before it imports anything slow."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

_INTERRUPTED = 130
# We create few reference cycles, so Python's default threshold of 700 wastes time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> None:
    # Exit directly during imports, where a KeyboardInterrupt may become an ImportError.
    default_handler = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    # Set before NumPy loads. We do not use BLAS, and each of its idle threads holds memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from service.commands import subcommands

    try:
        signal.signal(signal.SIGINT, default_handler)
        subcommands.run(argv)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
