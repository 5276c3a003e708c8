"""A spinner on a terminal's standard error, for work that can take over a second."""

import sys
from contextlib import AbstractContextManager, nullcontext


def working(doing: str) -> AbstractContextManager[object]:
    """It is rubbed out at the end, so write the output after that."""
    if not (sys.stderr and sys.stderr.isatty()):
        return nullcontext()
    # Imported only when wanted, since it is slow to load.
    from rich.console import Console

    return Console(stderr=True).status(doing)
