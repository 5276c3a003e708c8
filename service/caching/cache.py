"""The interface of a cache of solutions, and the bounded one in each worker's memory."""

import threading
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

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
