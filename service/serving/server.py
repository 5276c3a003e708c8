"""`wordlane serve`: builds what the workers share, then runs gunicorn."""

import resource
import socket
from contextlib import suppress
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service.app import build_app
from service.runtime import heap, logs
from service.serving.scratch import Scratch
from service.serving.worker import MAX_REQUEST_LINE, Worker
from service.settings import Settings
from wordlane import solve_hand
from wordlane.bowling.index import build_indexes
from wordlane.support.errors import InputError, SettingError
from wordlane.words.catalog import Catalog
from wordlane.words.everyday import everyday_lexicon
from wordlane.words.lexicon import Lexicon

_CONNECTIONS = 1_000
# Open files besides the connections: for the log, the metrics, Redis, the pages and child
# processes.
_OTHER_FILES = 48


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        logs.send_to_stderr("gunicorn.error")


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(
        self, settings: Settings, scratch: Scratch, catalog: Catalog, **options: Any
    ) -> None:
        self.settings, self.scratch = settings, scratch
        self._catalog = catalog
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        # Called in each worker, so that no connection to Redis crosses the fork.
        return build_app(self.settings, self._catalog)


def serve(settings: Settings, scratch: Scratch, host: str, port: int, workers: int) -> None:
    catalog = settings.catalog()
    _check_address(host, port)
    heap.before_building()
    for name in (catalog.default, *settings.preload_lexicons):
        _build_indexes(catalog.get(name))
    heap.before_forking()
    Server(
        settings,
        scratch,
        catalog,
        bind=f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        workers=workers,
        worker_class=Worker,
        worker_connections=_connections(),
        worker_tmp_dir=str(scratch.path),
        logger_class=JsonLogger,
        keepalive=settings.stall_seconds,
        limit_request_line=MAX_REQUEST_LINE,
        control_socket_disable=True,
        # gunicorn trusts no proxy's headers; our middleware applies WORDLANE_TRUSTED_PROXIES.
        forwarded_allow_ips="",
    ).run()


def _connections() -> int:
    """Raise the limit on open files if needed, and return how many connections fit within it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS + _OTHER_FILES
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return _CONNECTIONS
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    granted, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max(1, granted - _OTHER_FILES)


def _check_address(host: str, port: int) -> None:
    """Fail early. gunicorn would fail only after the indexes are built, and retry for 5 s."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))
    except OSError as error:
        raise SettingError(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def _build_indexes(lexicon: Lexicon) -> None:
    """Build the indexes before the fork, so that the workers share one copy.

    This uses no thread, because macOS cannot fork safely after one has started.
    """
    build_indexes(lexicon)
    with suppress(InputError):  # Quiddler refuses a lexicon whose letters are not its deck's
        for each in (lexicon, everyday_lexicon(lexicon)):
            solve_hand(["a", "n", "d"], lexicon=each)
