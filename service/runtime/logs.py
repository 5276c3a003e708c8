"""The log: one JSON object to a line, on standard error. It loses lines rather than answers."""

import atexit
import logging
import os
import queue
import select
import stat
import sys
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime

import orjson

_WAITING_LINES = 5_000
# With fewer lines than this waiting, the writer pauses for more, to write them together.
_FEW_LINES = 8
_GATHER_SECONDS = 0.005
# A pipe keeps a write of up to 4 KB apart from other workers'. This leaves room for one more line.
_GATHERED_BYTES = 3_000
on_loss: Callable[[], object] = lambda: None  # noqa: E731 (the application replaces it)


def _to_stderr(line: bytes) -> None:
    sys.stderr.write(line.decode())


def _to_descriptor(line: bytes) -> None:
    while line:
        line = line[os.write(2, line) :]


_send = _to_stderr


def write(level: str, message: str, **fields: object) -> None:
    """Called directly for each request, to spare that path the cost of `logging`."""
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    try:
        _send(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
    except (OSError, ValueError, AttributeError, queue.Full):  # AttributeError: stderr is None
        on_loss()


def make_non_blocking() -> None:
    """From now on, and in each forked process, a reader that stalls holds up nobody."""
    global _send
    if not sys.stderr:  # closed, so descriptor 2 may come to be a caller's socket
        return
    _send = _to_descriptor
    if not stat.S_ISREG(os.fstat(2).st_mode):
        _send = _if_there_is_room
        os.register_at_fork(after_in_child=_start_writer)


def _if_there_is_room(line: bytes) -> None:
    """For the master, which says little, and must have no thread when it forks."""
    for start in range(0, len(line), select.PIPE_BUF):
        if not select.select([], [2], [], _GATHER_SECONDS)[1]:
            raise queue.Full
        _to_descriptor(line[start : start + select.PIPE_BUF])


def _start_writer() -> None:
    global _send
    writer = _Writer()
    atexit.register(writer.drain)
    _send = writer.put


class _Writer:
    """Writes lines from a thread, so that only the thread waits for a slow reader."""

    def __init__(self) -> None:
        # Not `queue.Queue`, whose lock a signal's handler could meet already taken.
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._run, args=(self._lines,), daemon=True).start()

    def put(self, line: bytes) -> None:
        if self._lines.qsize() >= _WAITING_LINES:
            raise queue.Full
        self._lines.put(bytes(memoryview(line)))  # orjson's result holds on to a spare buffer

    def drain(self) -> None:
        for _ in range(100):
            time.sleep(2 * _GATHER_SECONDS)
            if self._lines.empty():
                return

    @staticmethod
    def _run(lines: queue.SimpleQueue[bytes]) -> None:
        while True:
            gathered = [lines.get()]
            if lines.qsize() < _FEW_LINES:
                time.sleep(_GATHER_SECONDS)
            while not lines.empty() and sum(map(len, gathered)) < _GATHERED_BYTES:
                gathered.append(lines.get())
            try:
                _to_descriptor(b"".join(gathered))
            except OSError:
                for _ in gathered:
                    on_loss()


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = self.format(record).encode(errors="backslashreplace").decode()
        write(record.levelname.lower(), message)


def send_to_stderr(logger_name: str = "wordlane") -> None:
    logger = logging.getLogger(logger_name)
    logger.handlers = [JsonHandler()]
    logger.setLevel(logging.INFO)
