"""Where solutions are kept: Redis, or else a bounded cache in each worker. Neither ever fails."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from redis import Redis

from schemas.common import CacheKind
from service.caching.redis_link import RedisDownError, RedisLink

log = logging.getLogger("wordlane")
MEMORY_BYTES = 8 * 2**20
_ITEM_OVERHEAD = 350


class CacheHealth(NamedTuple):
    kind: CacheKind
    fault: str | None


class Cache(Protocol):
    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        """The JSON kept under each key, or None."""

    def put(self, items: Mapping[str, bytes]) -> None: ...

    def health(self) -> CacheHealth: ...


class MemoryCache:
    """Drops its oldest values when it is full."""

    def __init__(self, ttl: int, max_bytes: int = MEMORY_BYTES) -> None:
        self._ttl = ttl
        self._room = max_bytes
        self._items: OrderedDict[str, tuple[float, bytes]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        now = time.monotonic()
        return [item[1] if item and item[0] > now else None for item in map(self._items.get, keys)]

    def put(self, items: Mapping[str, bytes]) -> None:
        expiry = time.monotonic() + self._ttl
        with self._lock:
            for key, value in items.items():
                if key in self._items:
                    self._forget(key)
                # Copied, since orjson's result holds on to a spare buffer.
                self._items[key] = expiry, bytes(memoryview(value))
                self._room -= len(value) + _ITEM_OVERHEAD
            while self._room < 0:
                self._forget(next(iter(self._items)))

    def _forget(self, key: str) -> None:
        self._room += len(self._items.pop(key)[1]) + _ITEM_OVERHEAD

    def health(self) -> CacheHealth:
        return CacheHealth("memory", None)


class RedisCache:
    """Each value is stored as `["checksum", value]`, so that rubbish of any shape is a miss."""

    def __init__(self, link: RedisLink, ttl: int, on_error: Callable[[], None]) -> None:
        self._link = link
        self._ttl = ttl
        self._on_error = on_error

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        try:
            stored: Any = self._link.call(lambda redis: redis.mget(keys))
        except RedisDownError:
            self._on_error()
            return [None] * len(keys)
        return [self._opened(key, item) for key, item in zip(keys, stored, strict=True)]

    def put(self, items: Mapping[str, bytes]) -> None:
        def write(redis: Redis) -> None:
            batch = redis.pipeline(transaction=False)
            for key, value in items.items():
                batch.set(key, _sealed(key, value), ex=self._ttl)
            batch.execute()

        try:
            self._link.call(write)
        except RedisDownError:
            self._on_error()

    def health(self) -> CacheHealth:
        fault = self._link.check()
        return CacheHealth("redis_down" if fault else "redis", fault)

    def _opened(self, key: str, item: bytes | None) -> bytes | None:
        if item is None:
            return None
        value = item.partition(b",")[2][:-1]
        if item == _sealed(key, value):
            return value
        log.warning("Redis holds rubbish under %s; solving afresh", key)
        self._on_error()
        return None


def _sealed(key: str, value: bytes) -> bytes:
    return b'["%08x",%s]' % (crc32(key.encode() + value), value)
