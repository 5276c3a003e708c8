"""The connection to Redis, behind a breaker: while Redis fails, nobody waits for it."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from redis import Redis
from redis.backoff import NoBackoff
from redis.exceptions import (
    AuthenticationError,
    ConnectionError,
    OutOfMemoryError,
    ReadOnlyError,
    TimeoutError,
)
from redis.retry import Retry

from service.serving.threads import deadline

log = logging.getLogger("wordlane")
TIMEOUT = 0.25
RETRY_AFTER = 5.0
_T = TypeVar("_T")

# Our own words, because a library's message may repeat the address or the password.
_FAULTS = {
    AuthenticationError: "Redis refuses the password",
    TimeoutError: "Redis does not answer in time",
    ConnectionError: "Redis cannot be reached",
    OutOfMemoryError: "Redis is full; give it an eviction policy, such as allkeys-lru",
    ReadOnlyError: "Redis is a read-only replica",
}


class RedisDownError(Exception):
    """Redis failed just now, or so lately that it was not asked."""


class RedisLink:
    def __init__(self, url: str) -> None:
        self._client = Redis.from_url(url, protocol=2, max_connections=1_100)
        # Set afterwards, because options in the URL would win over arguments.
        self._client.connection_pool.connection_kwargs.update(
            socket_timeout=TIMEOUT,
            socket_connect_timeout=TIMEOUT,
            retry=Retry(NoBackoff(), 0),
            decode_responses=False,
        )
        self.fault: str | None = None
        self._retry_at = 0.0

    def call(self, command: Callable[[Redis], _T]) -> _T:
        recovering = self.fault is not None
        if recovering:
            if time.monotonic() < self._retry_at:
                raise RedisDownError
            # Moved on first, so that one caller tries and the rest keep away.
            self._retry_at = time.monotonic() + RETRY_AFTER
        try:
            with deadline(TIMEOUT, TimeoutError):
                if recovering:
                    _probe(self._client)
                reply = command(self._client)
        # Not only RedisError: a wrong reply can break the client's parser in any way.
        except Exception as error:
            self._trip(error)
            raise RedisDownError from None
        if recovering:
            self.fault = None
            log.info("Redis is back; caching resumes")
        return reply

    def check(self) -> str | None:
        """What is wrong with Redis, if anything."""
        try:
            self.call(_probe)
        except RedisDownError:
            return self.fault
        return None

    def _trip(self, error: Exception) -> None:
        known = (text for kind, text in _FAULTS.items() if isinstance(error, kind))
        fault = next(known, f"Redis fails with {type(error).__name__}")
        if fault != self.fault:
            log.warning("%s; working without it", fault)
        self.fault = fault
        self._retry_at = time.monotonic() + RETRY_AFTER


def _probe(client: Redis) -> None:
    # A write, because a full Redis still answers PING. With `xx` it leaves no key behind.
    client.set("wordlane:probe", "", xx=True)
