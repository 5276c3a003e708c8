"""Runs one of our small programs in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from wordlane.support.errors import one_line

# Only a process that is stuck takes so long.
_MOST_SECONDS = 90


class Program:
    def __init__(self, path: Path) -> None:
        self._name = path.name
        # Read now, since an upgrade may replace the file under a server that is running.
        self._source = path.read_text("utf-8")

    def run(
        self, arguments: Sequence[str], data: bytes, refusals: Collection[int] = ()
    ) -> subprocess.CompletedProcess[bytes]:
        """`refusals` are the exit statuses that blame the data. A signal's is its negative.

        Any other failure is ours or the machine's, and raises ChildProcessError with its cause.
        """
        command = [_python(), "-P", "-c", self._source, *arguments]
        # A server may have been told where our libraries are in a way that Python is not.
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        try:
            done = subprocess.run(
                command, input=data, capture_output=True, env=environment, timeout=_MOST_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise ChildProcessError(f"{self._name} did not end in {_MOST_SECONDS} s") from None
        except OSError as error:
            raise ChildProcessError(f"{self._name} could not be started: {error}") from None
        if done.returncode == 0 or done.returncode in refusals:
            return done
        if done.returncode < 0:
            raise ChildProcessError(f"{self._name} was ended by signal {-done.returncode}")
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(f"{self._name} failed: {one_line(last_words)}")


def _python() -> str:
    """Under a server that has Python built in, such as uWSGI, `sys.executable` is that server."""
    name = f"python{sys.version_info.major}.{sys.version_info.minor}"
    paths = (Path(prefix, "bin", name) for prefix in (sys.exec_prefix, sys.base_exec_prefix))
    return str(next(filter(Path.exists, paths), sys.executable))
