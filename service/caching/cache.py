"""Stores solutions in a bounded cache in each worker, with Redis behind it."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol
from zlib import crc32

from service.caching.redis_errors import RedisDownError
from service.caching.redis_link import RedisLink
from service.runtime.threads import in_background_thread

log = logging.getLogger("wordlane")
MEMORY_BYTES = 8 * 2**20
# The bytes that an item takes besides its value: its key, its expiry and its place in the dict.
_ITEM_OVERHEAD = 350

CacheKind = Literal["memory", "redis", "redis_down"]


class CacheHealth(NamedTuple):
    kind: CacheKind
    error: str | None


class Cache(Protocol):
    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        """Return the JSON stored under each key, or None."""

    def put(self, items: Mapping[str, bytes]) -> None: ...

    def health(self) -> CacheHealth: ...


class MemoryCache:
    """Evicts its oldest values when it is full."""

    def __init__(self, ttl: int, max_bytes: int = MEMORY_BYTES) -> None:
        self._ttl = ttl
        self._free_bytes = max_bytes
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
                    self._evict(key)
                # Copied, because orjson's result keeps a larger buffer alive.
                self._items[key] = expiry, bytes(memoryview(value))
                self._free_bytes -= len(value) + _ITEM_OVERHEAD
            while self._free_bytes < 0:
                self._evict(next(iter(self._items)))

    def _evict(self, key: str) -> None:
        self._free_bytes += len(self._items.pop(key)[1]) + _ITEM_OVERHEAD

    def health(self) -> CacheHealth:
        return CacheHealth("memory", None)


class RedisCache:
    """Each value is stored as `["checksum", value]`, so that any corrupt value is a miss."""

    def __init__(
        self, local: Cache, link: RedisLink, ttl: int, on_error: Callable[[], None]
    ) -> None:
        """`local` is checked first, because a call to Redis costs more than solving a rack."""
        self._local = local
        self._link = link
        self._ttl = ttl
        self._on_error = on_error

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        values = self._local.get(keys)
        missing = [key for key, value in zip(keys, values, strict=True) if value is None]
        if not missing or in_background_thread():
            return values
        try:
            stored = zip(missing, self._link.read(missing), strict=True)
        except RedisDownError:
            self._on_error()
            return values
        found = {key: value for key, item in stored if (value := self._verified(key, item))}
        if found:
            self._local.put(found)
        return [value or found.get(key) for key, value in zip(keys, values, strict=True)]

    def put(self, items: Mapping[str, bytes]) -> None:
        self._local.put(items)
        if in_background_thread():
            return
        writes = [
            ("SET", key, _with_checksum(key, value), "EX", self._ttl)
            for key, value in items.items()
        ]
        try:
            self._link.send(*writes)
        except RedisDownError:
            self._on_error()

    def health(self) -> CacheHealth:
        error = self._link.check()
        return CacheHealth("redis_down" if error else "redis", error)

    def _verified(self, key: str, item: bytes | None) -> bytes | None:
        if item is None:
            return None
        value = item.partition(b",")[2][:-1]
        if item == _with_checksum(key, value):
            return value
        log.warning("Redis holds a corrupt value under %s; solving again", key)
        self._on_error()
        return None


def _with_checksum(key: str, value: bytes) -> bytes:
    return b'["%08x",%s]' % (crc32(key.encode() + value), value)
