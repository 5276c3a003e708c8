"""Real servers on loopback, for the tests and the benchmarks. Each is stopped by its own id."""

import atexit
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

ROOT = Path(__file__).parent.parent
SETTINGS = ("WORDLANE_", "REDIS_URL", "PORT", "WEB_CONCURRENCY", "PROMETHEUS_")
SMALL_LEXICON = {"WORDLANE_DEFAULT_LEXICON": "common"}


def free_port() -> int:
    """Return an unused port that tests in other processes will not be given."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = int(holder.getsockname()[1])
    if sys.platform == "linux":
        # Linux does not hand out a bound port again, but lets a server listen on it explicitly.
        atexit.register(holder.close)
    else:
        holder.close()
    return port


def clean_environment(**settings: str) -> dict[str, str]:
    return {**{k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}, **settings}


@contextmanager
def paused(pid: int) -> Iterator[None]:
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


class Process:
    """Starts a command, and waits until it listens on its port."""

    def __init__(
        self,
        command: Sequence[object],
        port: int,
        settings: Mapping[str, str] | None = None,
        folder: Path = ROOT,
    ) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                stdout=log,
                stderr=log,
                cwd=folder,
                env=clean_environment(**settings or {}),
                start_new_session=True,
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
                return
            time.sleep(0.01)
        output = self.log()
        self.stop()
        raise RuntimeError(f"{command[0]} did not start:\n{output}")

    def log(self) -> str:
        return self._log.read_text()

    def children(self) -> list[int]:
        pid = self.process.pid
        if (listing := Path(f"/proc/{pid}/task/{pid}/children")).exists():
            return list(map(int, listing.read_text().split()))
        found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, check=False)
        return list(map(int, found.stdout.split()))

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                os.killpg(self.process.pid, signal.SIGKILL)
                self.process.wait()
        self._folder.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def start_wordlane(
    workers: int = 1, port: int | None = None, folder: Path = ROOT, **settings: str
) -> Process:
    port = port or free_port()
    command = [sys.executable, "-m", "service", "serve", "--port", port, "--workers", workers]
    return Process(command, port, settings, folder)


def start_small_wordlane(
    workers: int = 1, port: int | None = None, folder: Path = ROOT, **settings: str
) -> Process:
    """Start with the smallest lexicon, which is the quickest to index."""
    return start_wordlane(workers, port, folder, **SMALL_LEXICON, **settings)


def start_redis(*options: str, port: int | None = None) -> Process:
    port = port or free_port()
    redis = Process(
        ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", *options], port
    )
    redis.url = f"redis://127.0.0.1:{port}/0"
    return redis


def start_nginx(
    program: str, folder: Path, instances: Sequence[Process], *changes: tuple[str, str]
) -> Process:
    """Start nginx with deploy/nginx.conf, replacing its addresses and applying `changes`."""
    port = free_port()
    site = (ROOT / "deploy/nginx.conf").read_text()
    line = next(line for line in site.splitlines() if "wordlane:8000" in line)
    fixed = line.replace(" resolve;", ";")
    upstreams = " ".join(fixed.replace("wordlane:8000", f"127.0.0.1:{i.port}") for i in instances)
    ours = ("8080", f"127.0.0.1:{port}"), ("/tmp/", f"{folder}/"), (line, upstreams)
    no_lookups = "resolver 127.0.0.11", "# resolver"
    for old, new in (*ours, no_lookups, *changes):
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {paths}\n{site} }}"
    )
    return Process([program, "-e", "stderr", "-c", folder / "nginx.conf"], port)
