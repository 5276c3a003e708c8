"""The temporary folder for the workers' metrics and heartbeats. It survives being deleted."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordlane.support.errors import SettingError

# Larger than any process id, so that two processes never get the same file id.
_ID_STEP = 10**8


class Scratch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._deletions = 0

    def metrics_file_id(self) -> int:
        """Return the id in this process's file names. A new id makes Prometheus open new files."""
        return os.getpid() + self._deletions * _ID_STEP

    def recreate(self) -> None:
        with suppress(OSError):
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def restore_metrics(self) -> None:
        """Start new metrics files, from zero, if this process's have been deleted."""
        if not (self.path / f"counter_{self.metrics_file_id()}.db").exists():
            self.recreate()
            if os.access(self.path, os.W_OK):
                self._deletions += 1


@contextmanager
def scratch_folder() -> Iterator[Scratch]:
    """Create the folder, point prometheus-client at it, and remove it on exit."""
    try:
        scratch = Scratch(Path(tempfile.mkdtemp(prefix="wordlane-")))
    except OSError:
        raise SettingError("TMPDIR: needs a folder that can be written, for the metrics") from None
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch.path)
    from prometheus_client import values

    values.ValueClass = values.MultiProcessValue(scratch.metrics_file_id)  # type: ignore[no-untyped-call]
    master = os.getpid()
    try:
        yield scratch
    finally:
        if os.getpid() == master:  # forked workers run this block too
            shutil.rmtree(scratch.path, ignore_errors=True)
