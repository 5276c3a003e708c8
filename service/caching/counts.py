"""The rate limit's counts in Redis. They use no script, which a hosted Redis may forbid."""

from redis.exceptions import AskError

from service.caching.redis_faults import RedisDownError, RefusedError
from service.caching.redis_link import RedisLink

_PROBE_SECONDS = 60


class SharedCounts:
    def __init__(self, link: RedisLink) -> None:
        self._link = link

    def add(self, name: str, amount: int, seconds: int) -> tuple[int, float]:
        """The new count, and the seconds until it starts again. May raise RedisDownError."""
        key = f"wordlane:rate:{name}"
        try:
            _, count, milliseconds = self._link.call(
                ("SET", key, 0, "EX", seconds, "NX"), ("INCRBY", key, amount), ("PTTL", key)
            )
            if count > 0 and 0 <= milliseconds <= 1000 * seconds:
                return count, milliseconds / 1000
        except RefusedError as error:
            # A cluster answers ASK while it moves the key to another node.
            if error.is_forbidden or isinstance(error.reply, AskError):
                raise
        # Anything but a count that expires is rubbish, and is replaced.
        self._link.call(("SET", key, amount, "EX", seconds))
        return amount, seconds

    def check(self) -> str | None:
        """What stops them from being shared, if anything."""
        try:
            self.add("probe", 1, _PROBE_SECONDS)
        except RedisDownError as error:
            return f"{error}, so each worker counts the rate limit alone"
        return None
