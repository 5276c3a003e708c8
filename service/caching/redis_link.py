"""The link to Redis, behind a breaker: while Redis fails, nobody waits for it.

A worker makes one round trip at a time. Under gevent, the commands that gather meanwhile go
together in the next, and nobody waits for a write.
"""

import logging
import threading
import time
from collections.abc import Sequence
from itertools import islice
from typing import Any

import gevent
from gevent.hub import Waiter
from redis.exceptions import ClusterCrossSlotError, ResponseError

from service.caching.redis_faults import RedisDownError, RefusedError, fault_of, stops_everything
from service.caching.redis_nodes import Command, Nodes
from service.runtime.threads import has_event_loop

log = logging.getLogger("wordlane")
# A write, because a full Redis still answers PING. With `XX` it leaves no key behind.
_PROBE: Command = ("SET", "wordlane:probe", "", "XX")
_CALLS_IN_TRIP = 100


class RedisLink:
    def __init__(self, url: str, timeout_seconds: float, retry_seconds: float) -> None:
        self._nodes = Nodes(url, timeout_seconds)
        self._retry_seconds = retry_seconds
        self._lock = threading.Lock()
        self._gathered: list[tuple[Sequence[Command], Waiter[Any] | None]] = []
        self._is_carrying = self._is_cluster = False
        self._fault: str | None = None
        self._retry_at = 0.0
        self._logged_refusals: set[str] = set()

    def call(self, *commands: Command) -> list[Any]:
        """Redis's replies, or RedisDownError."""
        self._check_breaker()
        if has_event_loop():
            waiter: Waiter[Any] = Waiter()
            self._gather(commands, waiter)
            replies: list[Any] = waiter.get()
        else:
            with self._lock:
                replies = self._round_trip(commands)
        for reply in replies:
            if isinstance(reply, RefusedError):
                raise reply
        return replies

    def send(self, *commands: Command) -> None:
        if not has_event_loop():
            self.call(*commands)
            return
        self._check_breaker()
        was_idle = not self._is_carrying
        self._gather(commands, None)
        if was_idle:
            gevent.sleep(0)  # so that it is on its way before the caller can ask another instance

    def read(self, keys: Sequence[str]) -> list[bytes | None]:
        # Not GET, which fails on a key that holds another type.
        if self._is_cluster:
            return [value for (value,) in self.call(*(("MGET", key) for key in keys))]
        try:
            return list(self.call(("MGET", keys[0], *keys[1:]))[0])
        except RefusedError as error:
            if not isinstance(error.reply, ClusterCrossSlotError):
                raise
        self._is_cluster = True
        return self.read(keys)

    def check(self) -> str | None:
        """What stops values from being written and read, if anything."""
        try:
            self.call(_PROBE, ("MGET", _PROBE[1]))
        except RedisDownError as error:
            return str(error)
        return None

    def _check_breaker(self) -> None:
        if self._fault is not None:
            if time.monotonic() < self._retry_at:
                raise RedisDownError(self._fault)
            # Moved on first, so that one caller tries and the rest keep away.
            self._retry_at = time.monotonic() + self._retry_seconds

    def _gather(self, commands: Sequence[Command], waiter: "Waiter[Any] | None") -> None:
        self._gathered.append((commands, waiter))
        if not self._is_carrying:
            self._is_carrying = True
            gevent.spawn_raw(self._carry)

    def _carry(self) -> None:
        """Sends what has gathered, a round trip at a time, and wakes each caller who waits."""
        wake = gevent.get_hub().loop.run_callback
        while calls := self._gathered[:_CALLS_IN_TRIP]:
            try:
                replies = iter(self._round_trip([each for call, _ in calls for each in call]))
            except RedisDownError:
                calls, self._gathered = self._gathered, []
                for waiter in filter(None, (waiter for _, waiter in calls)):
                    wake(waiter.throw, RedisDownError(self._fault))
                break
            del self._gathered[: len(calls)]
            for commands, caller in calls:
                own = list(islice(replies, len(commands)))
                if caller:
                    wake(caller.switch, own)
        self._is_carrying = False

    def _round_trip(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or its RefusedError."""
        probes = [_PROBE] if self._fault else []
        try:
            replies = self._nodes.exchange([*probes, *commands])
            if error_reply := next(filter(stops_everything, replies), None):
                raise error_reply
        # Not only RedisError: a wrong reply can break the client's parser in any way.
        except Exception as error:
            self._trip(fault_of(error))
            raise RedisDownError(self._fault) from None
        if probes:
            self._fault = None
            log.info("Redis is back; caching resumes")
        return [
            self._refusal(command, reply) if isinstance(reply, ResponseError) else reply
            for command, reply in zip(commands, replies[len(probes) :], strict=True)
        ]

    def _refusal(self, command: Command, reply: ResponseError) -> RefusedError:
        refusal = RefusedError(command[0], reply)
        if refusal.is_forbidden and command[0] not in self._logged_refusals:
            self._logged_refusals.add(command[0])
            log.warning("%s", refusal)
        return refusal

    def _trip(self, fault: str) -> None:
        self._nodes.start_afresh()
        if fault != self._fault:
            log.warning("%s; working without it", fault)
        self._fault = fault
        self._retry_at = time.monotonic() + self._retry_seconds
