"""Runs the HTTP service.

wordlane serve --port 9000
"""

import argparse
import os
import signal
import sys

from service.serving.scratch import scratch_folder
from service.settings import Settings, whole_number
from wordlane.support.errors import SettingError


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    parser.add_argument("--port", help="the port ($PORT, or 8000)")
    parser.add_argument("--workers", help="processes ($WEB_CONCURRENCY, or one for each core)")


def run(arguments: argparse.Namespace) -> None:
    if sys.platform == "win32":
        raise SettingError(
            "serve needs Linux, macOS or WSL, since gunicorn does not run on Windows"
        )
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    port = _number(arguments.port, "--port", "PORT", 8000, 65535)
    workers = _number(arguments.workers, "--workers", "WEB_CONCURRENCY", cores, 1024)
    # gunicorn reads these two as it is imported, and fails if one is empty.
    os.environ.update(PORT=str(port), WEB_CONCURRENCY=str(workers))

    from gevent import monkey

    # Patch before anything imports these modules, or Redis's sockets would block the worker.
    monkey.patch_socket()
    monkey.patch_ssl()
    settings = Settings.from_environment()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # until gunicorn sets its own
    with scratch_folder() as scratch:
        from service.runtime import logs
        from service.serving import server

        logs.send_to_stderr()
        logs.make_non_blocking()
        for warning in settings.warnings():
            logs.write("warning", warning)
        server.serve(settings, scratch, arguments.host, port, workers)


def _number(flag: str | None, name: str, variable: str, default: int, maximum: int) -> int:
    if flag is not None:
        return whole_number(name, flag, 1, maximum)
    return whole_number(variable, os.environ.get(variable, "").strip() or str(default), 1, maximum)
