"""Runs one of our small programs in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from subprocess import PIPE

from wordlane.support.cancellation import check_cancelled
from wordlane.support.errors import one_line

_TIMEOUT = 90  # seconds; only a process that is stuck takes this long
_POLL_SECONDS = 0.1


class Program:
    def __init__(self, path: Path) -> None:
        self._name = path.name
        # Read now, since an upgrade may replace the file under a server that is running.
        self._source = path.read_text("utf-8")

    def run(
        self, arguments: Sequence[str], data: bytes, refusals: Collection[int] = ()
    ) -> subprocess.CompletedProcess[bytes]:
        """Run the program with `data` as its input.

        `refusals` are the exit statuses that mean bad data (a signal is its negative number). Any
        other failure is ours or the machine's, and raises ChildProcessError with its cause.
        """
        command = [_python(), "-P", "-c", self._source, *arguments]
        # A server may have set `sys.path` itself, and a new interpreter would not inherit that.
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        try:
            done = _run(command, data, environment)
        except subprocess.TimeoutExpired:
            raise ChildProcessError(f"{self._name} did not end in {_TIMEOUT} s") from None
        except OSError as error:
            raise ChildProcessError(f"{self._name} could not be started: {error}") from None
        if done.returncode == 0 or done.returncode in refusals:
            return done
        if done.returncode < 0:
            raise ChildProcessError(f"{self._name} was ended by signal {-done.returncode}")
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(f"{self._name} failed: {one_line(last_line)}")


def _run(
    command: list[str], data: bytes, environment: dict[str, str]
) -> subprocess.CompletedProcess[bytes]:
    """Do what `subprocess.run` does, but kill the process if our caller cancels."""
    child = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment)
    with child, ThreadPoolExecutor(1) as pool:
        output = pool.submit(child.communicate, data, _TIMEOUT)
        try:
            while not wait([output], _POLL_SECONDS).done:
                check_cancelled()
            stdout, stderr = output.result()
        finally:
            child.kill()
    return subprocess.CompletedProcess(command, child.returncode, stdout, stderr)


def _python() -> str:
    """Find the interpreter. Under a server such as uWSGI, `sys.executable` is that server."""
    name = f"python{sys.version_info.major}.{sys.version_info.minor}"
    paths = (Path(prefix, "bin", name) for prefix in (sys.exec_prefix, sys.base_exec_prefix))
    return str(next(filter(Path.exists, paths), sys.executable))
