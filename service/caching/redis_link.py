"""The connection to Redis, behind a breaker: while Redis fails, nobody waits for it.

A worker has one connection. Under gevent, the commands that gather while it is in use go together
in the next round trip, and nobody waits for a write.
"""

import logging
import threading
import time
from collections.abc import Sequence
from typing import Any

import gevent
from gevent.hub import Waiter
from redis import ConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import (
    AuthenticationError,
    ConnectionError,
    OutOfMemoryError,
    ReadOnlyError,
    TimeoutError,
)
from redis.retry import Retry

from service.runtime.threads import has_loop, patience

log = logging.getLogger("wordlane")
Command = tuple[str | bytes | int, ...]
# A write, because a full Redis still answers PING. With `XX` it leaves no key behind.
_PROBE: Command = ("SET", "wordlane:probe", "", "XX")
_COMMANDS_IN_TRIP = 200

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
    def __init__(self, url: str, timeout_seconds: float, retry_seconds: float) -> None:
        self._timeout_seconds = timeout_seconds
        self._retry_seconds = retry_seconds
        pool = ConnectionPool.from_url(url, protocol=2)
        # Under gevent, `patience` keeps the time instead of the socket.
        timeout = None if has_loop() else timeout_seconds
        # Set afterwards, because options in the URL would win over arguments.
        pool.connection_kwargs.update(
            socket_timeout=timeout,
            socket_connect_timeout=timeout,
            retry=Retry(NoBackoff(), 0),
            decode_responses=False,
        )
        self._connection: Any = pool.make_connection()
        self._is_open = False
        self._lock = threading.Lock()
        self._gathered: list[tuple[Command, Any]] = []
        self._is_carrying = False
        self.fault: str | None = None
        self._retry_at = 0.0

    def call(self, *command: str | bytes | int) -> Any:
        """Redis's reply."""
        self._check_breaker()
        if not has_loop():
            with self._lock:
                return self._round_trip([command])[0]
        waiter: Waiter[Any] = Waiter()
        self._gather(command, waiter)
        return waiter.get()

    def send(self, commands: Sequence[Command]) -> None:
        self._check_breaker()
        if not has_loop():
            with self._lock:
                self._round_trip(commands)
            return
        was_idle = not self._is_carrying
        for command in commands:
            self._gather(command, None)
        if was_idle:
            gevent.sleep(0)  # so that it is on its way before the caller can ask another instance

    def check(self) -> str | None:
        """What is wrong with Redis, if anything."""
        try:
            self.call(*_PROBE)
        except RedisDownError:
            return self.fault
        return None

    def _check_breaker(self) -> None:
        if self.fault is not None:
            if time.monotonic() < self._retry_at:
                raise RedisDownError
            # Moved on first, so that one caller tries and the rest keep away.
            self._retry_at = time.monotonic() + self._retry_seconds

    def _gather(self, command: Command, waiter: object) -> None:
        self._gathered.append((command, waiter))
        if not self._is_carrying:
            self._is_carrying = True
            gevent.spawn_raw(self._carry)

    def _carry(self) -> None:
        """Sends what has gathered, a round trip at a time, and wakes each caller who waits."""
        wake = gevent.get_hub().loop.run_callback
        while batch := self._gathered[:_COMMANDS_IN_TRIP]:
            try:
                replies = self._round_trip([command for command, _ in batch])
            except RedisDownError:
                batch, replies = self._gathered[:], None
            del self._gathered[: len(batch)]
            for number, (_, waiter) in enumerate(batch):
                if waiter and replies:
                    wake(waiter.switch, replies[number])
                elif waiter:
                    wake(waiter.throw, RedisDownError)
        self._is_carrying = False

    def _round_trip(self, commands: Sequence[Command]) -> list[Any]:
        recovering = self.fault is not None
        try:
            with patience(self._timeout_seconds, TimeoutError):
                replies = self._exchange([_PROBE, *commands] if recovering else commands)
        # Not only RedisError: a wrong reply can break the client's parser in any way.
        except Exception as error:
            self._connection.disconnect()
            self._is_open = False
            self._trip(error)
            raise RedisDownError from None
        if recovering:
            self.fault = None
            log.info("Redis is back; caching resumes")
            return replies[1:]  # without the probe's
        return replies

    def _exchange(self, commands: Sequence[Command]) -> list[Any]:
        connection = self._connection
        try:
            connection.send_packed_command(connection.pack_commands(commands), check_health=False)
            replies = [connection.read_response() for _ in commands]
        except ConnectionError:
            # Redis may close a connection that is idle, and be well.
            if not self._is_open:
                raise
            self._is_open = False
            return self._exchange(commands)
        self._is_open = True
        return replies

    def _trip(self, error: Exception) -> None:
        known = (text for kind, text in _FAULTS.items() if isinstance(error, kind))
        fault = next(known, f"Redis fails with {type(error).__name__}")
        if fault != self.fault:
            log.warning("%s; working without it", fault)
        self.fault = fault
        self._retry_at = time.monotonic() + self._retry_seconds
