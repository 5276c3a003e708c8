"""Starts the `wordlane` command. It imports next to nothing until it is ready for Ctrl-C."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

_INTERRUPTED = 130
# We make little garbage with cycles. At Python's default of 700, looking for it is wasted time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> None:
    # Not KeyboardInterrupt, which a library that is loading may turn into an ImportError.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    # Before NumPy loads. We multiply no floats, and each of its idle threads would hold memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from service.commands import verbs

    try:
        signal.signal(signal.SIGINT, usual)
        verbs.run(argv)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
