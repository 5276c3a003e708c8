"""The cache in Redis, which instances share. Each worker's own cache is in front of it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from zlib import crc32

from service.caching.cache import Cache, CacheHealth
from service.caching.redis_errors import RedisDownError
from service.caching.redis_link import RedisLink
from service.runtime.threads import in_background_thread

log = logging.getLogger("wordlane")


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
        missing_keys = [key for key, value in zip(keys, values, strict=True) if value is None]
        if not missing_keys or in_background_thread():
            return values
        try:
            stored = zip(missing_keys, self._link.read(missing_keys), strict=True)
        except RedisDownError:
            self._on_error()
            return values
        hits = {key: value for key, item in stored if (value := self._verified(key, item))}
        if hits:
            self._local.put(hits)
        return [value or hits.get(key) for key, value in zip(keys, values, strict=True)]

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
