"""The rate limit: counted in Redis for all instances, and in each worker when Redis is away."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask, Response, g, request
from flask_limiter import Limiter, RateLimitExceeded
from limits.storage import MemoryStorage, Storage
from redis import Redis

from service.api.access import is_api
from service.api.problems import ProblemError, respond_to
from service.caching.redis_link import RedisDownError, RedisLink

# Anything but a count that expires is rubbish, and is replaced.
_COUNT = """
local count = redis.pcall('incrby', KEYS[1], ARGV[1])
local left = redis.call('ttl', KEYS[1])
if type(count) == 'number' and count > 0 and left >= 0 and left <= tonumber(ARGV[2]) then
    return count
end
redis.call('set', KEYS[1], ARGV[1], 'ex', ARGV[2])
return tonumber(ARGV[1])
"""


class BreakerStorage(Storage):
    """Flask-Limiter's own Redis storage would wait out its timeouts beside the cache's breaker."""

    STORAGE_SCHEME = ["wordlane"]  # noqa: RUF012 (the base class declares it)

    def __init__(self, uri: str, link: RedisLink, **options: Any) -> None:
        super().__init__(uri, **options)
        self._link = link
        self._local = MemoryStorage()

    @property
    def base_exceptions(self) -> type[Exception]:
        return RedisDownError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        count = self._ask(lambda redis: redis.eval(_COUNT, 1, _name(key), amount, expiry))
        return self._local.incr(key, expiry, amount) if count is None else int(count)

    def get(self, key: str) -> int:
        count = self._ask(lambda redis: redis.get(_name(key)))
        return int(count) if count and count.isdigit() else self._local.get(key)

    def get_expiry(self, key: str) -> float:
        left = self._ask(lambda redis: redis.pttl(_name(key)))
        return self._local.get_expiry(key) if left is None else time.time() + int(left) / 1000

    def check(self) -> bool:
        return self._link.check() is None

    def clear(self, key: str) -> None:
        self._ask(lambda redis: redis.delete(_name(key)))
        self._local.clear(key)

    def reset(self) -> int | None:
        raise NotImplementedError("counts in a shared Redis are left to expire")

    def _ask(self, command: Callable[[Redis], Any]) -> Any:
        with suppress(RedisDownError):
            return self._link.call(command)
        return None


def _name(key: str) -> str:
    return f"wordlane:rate:{key}"


def limit_rate(app: Flask, rate: str, link: RedisLink | None) -> None:
    options: dict[str, Any] = {"link": link} if link else {}
    limiter = Limiter(
        lambda: g.get("caller") or request.remote_addr or "unknown",
        app=app,
        application_limits=[rate],
        storage_uri="wordlane://" if link else "memory://",
        storage_options=options,
    )
    limiter.request_filter(lambda: not is_api(request.path))

    @app.errorhandler(RateLimitExceeded)
    def refuse(_: RateLimitExceeded) -> Response:
        limit = limiter.current_limit
        wait = max(1, math.ceil(limit.window[0] - time.time())) if limit else 1
        detail = f"the limit is {rate}; try again in {wait} s"
        return respond_to(ProblemError(429, detail, headers={"Retry-After": str(wait)}))
