"""The log: one JSON object to a line, on standard error."""

import logging
import sys
from datetime import UTC, datetime
from typing import Any

import orjson


def write(level: str, message: str, **fields: Any) -> None:
    """Called directly for each request, to spare that path the cost of `logging`."""
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    sys.stderr.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE).decode())


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = self.format(record).encode(errors="backslashreplace").decode()
        write(record.levelname.lower(), message)


def send_to_stderr(logger_name: str = "wordlane") -> None:
    logger = logging.getLogger(logger_name)
    logger.handlers = [JsonHandler()]
    logger.setLevel(logging.INFO)
