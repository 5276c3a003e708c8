"""The rate limit's counters in Redis. They use no Lua script, which a hosted Redis may forbid."""

from service.caching.redis_errors import RedisDownError, RefusedError
from service.caching.redis_link import RedisLink

_PROBE_SECONDS = 60


class SharedCounts:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    def add(self, name: str, amount: int, seconds: int) -> tuple[int, float]:
        """Return the new count and the seconds until it resets, or raise RedisDownError."""
        key = f"wordlane:rate:{name}"
        try:
            _, count, milliseconds = self._link.call(
                ("SET", key, 0, "EX", seconds, "NX"), ("INCRBY", key, amount), ("PTTL", key)
            )
            if count > 0 and 0 <= milliseconds <= 1000 * seconds:
                return count, milliseconds / 1000
        except RefusedError as error:
            if error.is_forbidden:
                raise
        # The key holds something other than a count that expires, so replace it.
        self._link.call(("SET", key, amount, "EX", seconds))
        return amount, seconds

    def check(self) -> str | None:
        """Return what prevents the counters from being shared, or None."""
        try:
            self.add("probe", 1, _PROBE_SECONDS)
        except RedisDownError as error:
            return f"{error}, so each worker counts the rate limit alone"
        return None
