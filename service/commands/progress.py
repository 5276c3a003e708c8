"""A spinner on a terminal's standard error, for work that can take over a second."""

import sys
from contextlib import AbstractContextManager, nullcontext


def spinner(label: str) -> AbstractContextManager[object]:
    """Show a spinner during a `with` block. Write output after the block, which erases it."""
    if not (sys.stderr and sys.stderr.isatty()):
        return nullcontext()
    # Imported only when wanted, since it is slow to load.
    from rich.console import Console

    return Console(stderr=True).status(label)
