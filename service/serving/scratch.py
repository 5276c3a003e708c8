"""The folder where the workers keep their counts and heartbeats. It may be cleaned at any time."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordlane.support.errors import SettingError

# Above any process id, so that no two processes come to have one name.
_NAME_STEP = 10**8


class Scratch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._cleanings = 0

    def process_name(self) -> int:
        """Names this process's files. When it changes, prometheus-client starts new ones."""
        return os.getpid() + self._cleanings * _NAME_STEP

    def mend(self) -> None:
        with suppress(OSError):
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def mend_counts(self) -> None:
        """If this process's counts were deleted, they start again from zero."""
        if not (self.path / f"counter_{self.process_name()}.db").exists():
            self.mend()
            if os.access(self.path, os.W_OK):
                self._cleanings += 1


@contextmanager
def scratch_folder() -> Iterator[Scratch]:
    """A new folder, which starts every count at zero."""
    try:
        scratch = Scratch(Path(tempfile.mkdtemp(prefix="wordlane-")))
    except OSError:
        raise SettingError("TMPDIR: needs a folder that can be written, for the metrics") from None
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch.path)
    from prometheus_client import values

    values.ValueClass = values.MultiProcessValue(scratch.process_name)  # type: ignore[no-untyped-call]
    master = os.getpid()
    try:
        yield scratch
    finally:
        if os.getpid() == master:  # a worker leaves through here too
            shutil.rmtree(scratch.path, ignore_errors=True)
