"""Logs one JSON object per line to standard error. It drops lines rather than delay a request."""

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

_MAX_QUEUED_LINES = 5_000
# With fewer lines than this waiting, the writer pauses for more, to write them together.
_FEW_LINES = 8
_BATCH_SECONDS = 0.005
# A write of up to 4 KB to a pipe is atomic. This limit leaves room for one more line.
_BATCH_BYTES = 3_000
on_loss: Callable[[], object] = lambda: None  # noqa: E731 (the application replaces it)


def _to_stderr(line: bytes) -> None:
    sys.stderr.write(line.decode())


def _to_descriptor(line: bytes) -> None:
    while line:
        line = line[os.write(2, line) :]


_send = _to_stderr


def write(level: str, message: str, **fields: object) -> None:
    """Write one line. Request logging calls this directly, because `logging` is slower."""
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    try:
        _send(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
    except (OSError, ValueError, AttributeError, queue.Full):  # AttributeError: stderr is None
        on_loss()


def make_non_blocking() -> None:
    """Stop a stalled log reader from blocking this process or any that it forks."""
    global _send
    if not sys.stderr:  # it is closed, so descriptor 2 may be reused for a client's socket
        return
    _send = _to_descriptor
    if not stat.S_ISREG(os.fstat(2).st_mode):
        _send = _if_there_is_room
        os.register_at_fork(after_in_child=_start_writer)


def _if_there_is_room(line: bytes) -> None:
    """Write unless the pipe is full. The master uses this because it must not start a thread."""
    for start in range(0, len(line), select.PIPE_BUF):
        if not select.select([], [2], [], _BATCH_SECONDS)[1]:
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
        # Not `queue.Queue`, because a signal handler that logs could deadlock on its lock.
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._run, args=(self._lines,), daemon=True).start()

    def put(self, line: bytes) -> None:
        if self._lines.qsize() >= _MAX_QUEUED_LINES:
            raise queue.Full
        self._lines.put(bytes(memoryview(line)))  # orjson's result keeps a larger buffer alive

    def drain(self) -> None:
        """Wait up to a second for the queued lines to be written."""
        for _ in range(100):
            time.sleep(2 * _BATCH_SECONDS)
            if self._lines.empty():
                return

    @staticmethod
    def _run(lines: queue.SimpleQueue[bytes]) -> None:
        while True:
            batch = [lines.get()]
            if lines.qsize() < _FEW_LINES:
                time.sleep(_BATCH_SECONDS)
            while not lines.empty() and sum(map(len, batch)) < _BATCH_BYTES:
                batch.append(lines.get())
            try:
                _to_descriptor(b"".join(batch))
            except OSError:
                for _ in batch:
                    on_loss()


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = self.format(record).encode(errors="backslashreplace").decode()
        write(record.levelname.lower(), message)


def send_to_stderr(logger_name: str = "wordlane") -> None:
    logger = logging.getLogger(logger_name)
    logger.handlers = [JsonHandler()]
    logger.setLevel(logging.INFO)
