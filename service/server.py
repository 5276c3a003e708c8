"""`wordlane serve`: builds what the workers share, then runs gunicorn."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service import heap, logs
from service.app import build_app
from service.bowling.index import tile_index
from service.quiddler.index import card_index
from service.settings import Settings
from service.words.catalog import Catalog
from service.worker import MAX_REQUEST_LINE, STALL_SECONDS, Worker


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        logs.send_to_stderr("gunicorn.error")


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, catalog: Catalog, **options: Any) -> None:
        self.settings = settings
        self._catalog = catalog
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        # Called in each worker, so that no connection to Redis crosses the fork.
        return build_app(self.settings, self._catalog)


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    catalog = Catalog(settings.lexicon_dir, settings.default_lexicon)
    heap.before_building()
    _build_indexes(catalog)
    heap.before_forking()
    Server(
        settings,
        catalog,
        bind=f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        workers=workers,
        worker_class=Worker,
        logger_class=JsonLogger,
        keepalive=STALL_SECONDS,
        limit_request_line=MAX_REQUEST_LINE,
        control_socket_disable=True,
        sendfile=False,  # it would overtake the headers that the worker holds back
        # No header from a proxy is gunicorn's to believe.
        forwarded_allow_ips="",
    ).run()


def _build_indexes(catalog: Catalog) -> None:
    """Before the fork, so that the workers share them. NumPy lets two threads work at once."""

    def build(name: str) -> None:
        tile_index(catalog.get(name))
        card_index(catalog.get(name))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build, catalog.names))
