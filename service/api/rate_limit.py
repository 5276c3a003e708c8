"""The rate limit: counted in Redis for all instances, and in each worker while Redis is down."""

import math
import threading
import time
from contextlib import suppress
from typing import Any

from flask import Flask, Response, g, request
from flask_limiter import Limiter, RateLimitExceeded
from limits.storage import Storage

from service.api import guests
from service.api.access import is_api, is_guest
from service.api.problems import ProblemError, respond_to
from service.caching.counts import SharedCounts
from service.caching.redis_errors import RedisDownError

# Expired counts are deleted once there are this many, and again each time their number doubles.
_MIN_SWEEP_SIZE = 1_000


class BreakerStorage(Storage):
    """Counts through our circuit breaker, which Flask-Limiter's own Redis storage would bypass.

    Each worker remembers the last count that it saw, and continues from it while Redis is down.
    """

    STORAGE_SCHEME = ["wordlane"]  # noqa: RUF012 (the base class declares it)

    def __init__(self, uri: str, counts: SharedCounts | None, **options: Any) -> None:
        super().__init__(uri, **options)
        self._counts = counts
        # For each caller, the count and the time at which it resets.
        self._windows: dict[str, tuple[int, float]] = {}
        self._sweep_at = _MIN_SWEEP_SIZE
        self._lock = threading.Lock()

    @property
    def base_exceptions(self) -> type[Exception]:
        return RedisDownError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        from_redis = None
        with suppress(RedisDownError):
            from_redis = self._counts and self._counts.add(key, amount, expiry)
        with self._lock:
            now = time.time()
            count, resets_at = self._windows.get(key, (0, now))
            count, resets_at = (
                (count + amount, resets_at) if resets_at > now else (amount, now + expiry)
            )
            if from_redis:
                count, resets_at = from_redis[0], now + from_redis[1]
            self._windows[key] = count, resets_at
            if len(self._windows) > self._sweep_at:
                self._windows = {k: each for k, each in self._windows.items() if each[1] > now}
                self._sweep_at = _MIN_SWEEP_SIZE + 2 * len(self._windows)
        return count

    def get(self, key: str) -> int:
        return self._windows.get(key, (0, 0))[0]

    def get_expiry(self, key: str) -> float:
        return self._windows.get(key, (0, time.time()))[1]

    def check(self) -> bool:
        return True

    def clear(self, key: str) -> None:
        self._windows.pop(key, None)

    def reset(self) -> int | None:
        raise NotImplementedError("counts in a shared Redis are left to expire")


def limit_rate(app: Flask, rate_for_all: str | None, counts: SharedCounts | None) -> None:
    """Limit each key and each address. Without `rate_for_all`, limit only guests."""
    rate = rate_for_all or guests.DEFAULT_RATE
    options: dict[str, Any] = {"counts": counts}
    limiter = Limiter(
        lambda: g.get("caller") or request.remote_addr or "unknown",
        app=app,
        application_limits=[rate],
        storage_uri="wordlane://",
        storage_options=options,
    )
    limiter.request_filter(lambda: not is_api(request.path))
    if not rate_for_all:
        limiter.request_filter(lambda: not is_guest(request))

    @app.errorhandler(RateLimitExceeded)
    def refuse(_: RateLimitExceeded) -> Response:
        limit = limiter.current_limit
        wait = max(1, math.ceil(limit.window[0] - time.time())) if limit else 1
        detail = f"the limit is {rate}; try again in {wait} s"
        return respond_to(ProblemError(429, detail, headers={"Retry-After": str(wait)}))
