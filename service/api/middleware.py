"""Gives every response, errors included, a request id, CORS headers, a metric and a log line.

This is WSGI middleware because it runs for every request, and Flask's hooks are slower.
"""

import random
import re
import time
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.api.metrics import Metrics
from service.runtime import logs

Headers = list[tuple[str, str]]
_REQUEST_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_SEED_OR_RACK = re.compile("/(deals|racks)/[^/]+")
_MAX_LOGGED_PATH = 200
_EXPOSED = (
    "Allow, Cache-Status, Content-Disposition, ETag, Retry-After, WWW-Authenticate,"
    " Wordlane-Warnings, X-Request-ID"
)
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, If-None-Match, X-Request-ID, *"),
    ("Access-Control-Max-Age", "86400"),
]


def new_request_id() -> str:
    return random.randbytes(8).hex()  # not a secret; Python reseeds after a fork


def cors_headers(origins: Collection[str], origin: str | None) -> Headers:
    exposed = ("Access-Control-Expose-Headers", _EXPOSED)
    if "*" in origins:
        return [("Access-Control-Allow-Origin", "*"), exposed]
    if origin is not None and origin in origins:
        return [("Access-Control-Allow-Origin", origin), exposed, ("Vary", "Origin")]
    return [("Vary", "Origin")]


class Middleware:
    def __init__(
        self, app: WSGIApplication, origins: Collection[str], proxies: int, metrics: Metrics
    ) -> None:
        self._app = app
        self._origins = origins
        self._proxies = proxies
        self._metrics = metrics

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = new_request_id()
        if self._proxies:
            # Split at every comma. If quotes were parsed, a forged `"` could hide the real address.
            forwarded_for = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
            if len(forwarded_for) >= self._proxies and (
                address := forwarded_for[-self._proxies].strip()
            ):
                environ["REMOTE_ADDR"] = address

        def start(status: str, headers: Headers, *error: Any) -> Callable[[bytes], object]:
            extra_headers = cors_headers(self._origins, environ.get("HTTP_ORIGIN"))
            extra_headers += [("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")]
            # Keep a header that a Flask hook or extension has set. Vary is a list, so add to it.
            existing_names = {name.lower() for name, _ in headers} - {"vary"}
            headers += [
                header for header in extra_headers if header[0].lower() not in existing_names
            ]
            self._record(environ, status[:3], request_id, time.perf_counter() - started)
            return start_response(status, headers, *error)

        # A preflight carries no key, and must pass even where the request itself will be a 404.
        if (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        ):
            start("204 No Content", list(_PREFLIGHT))
            return []
        return self._app(environ, start)

    def _record(
        self, environ: WSGIEnvironment, status: str, request_id: str, seconds: float
    ) -> None:
        method = environ["REQUEST_METHOD"]
        rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
        route = route_pattern(rule.rule) if rule else "unmatched"
        self._metrics.count_request(method, route, status, seconds)
        path = _SEED_OR_RACK.sub(r"/\1/-", environ.get("PATH_INFO", "")[:_MAX_LOGGED_PATH])
        logs.write(
            "error" if status[0] == "5" else "info",
            "request",
            request_id=request_id,
            method=method,
            route=route,
            # Never log a seed, a rack, the query or a header: each may be a secret.
            path=quote(path, encoding="latin-1", errors="replace"),
            status=int(status),
            ms=round(seconds * 1000, 2),
            client=environ.get("REMOTE_ADDR"),
        )


@cache
def route_pattern(rule: str) -> str:
    """Convert a Flask rule to the spec's form, such as `/v1/words/{word}`."""
    return re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule)
