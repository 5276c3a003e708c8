"""Sends commands to Redis in batches, behind a circuit breaker.

A worker runs one pipeline at a time. Under gevent, the commands that arrive meanwhile are queued
for the next pipeline, and no request waits for a write. After a failure the breaker opens, and
calls fail at once until it is time to retry.
"""

import logging
import threading
import time
from collections.abc import Sequence
from itertools import islice
from typing import Any

import gevent
from gevent.hub import Waiter
from redis import Redis, RedisCluster
from redis.exceptions import ResponseError

from service.caching.redis_client import connect
from service.caching.redis_errors import RedisDownError, RefusedError, describe_error, is_outage
from service.runtime.threads import has_event_loop

log = logging.getLogger("wordlane")
# A command's name, its key, and its other arguments.
Command = tuple[str, str, *tuple[str | bytes | int, ...]]
# The probe is a write, because a full Redis still answers PING. With `XX` it creates no key.
_PROBE: Command = ("SET", "wordlane:probe", "", "XX")
_MAX_CALLS_IN_PIPELINE = 100


class RedisLink:
    def __init__(self, url: str, timeout_seconds: float, retry_seconds: float) -> None:
        self._url, self._timeout_seconds, self._retry_seconds = url, timeout_seconds, retry_seconds
        self._client: Redis | RedisCluster | None = None
        # redis-py's locks are not gevent's, so only one greenlet or thread may use the client.
        self._lock = threading.Lock()
        self._is_draining = False
        self._queue: list[tuple[Sequence[Command], Waiter[Any] | None]] = []
        # Why the breaker is open, or None while it is closed.
        self._failure: str | None = None
        self._retry_at = 0.0
        self._logged_refusals: set[str] = set()

    def call(self, *commands: Command) -> list[Any]:
        """Run the commands and return their replies, or raise RedisDownError."""
        self._check_breaker()
        if has_event_loop():
            waiter: Waiter[Any] = Waiter()
            self._enqueue(commands, waiter)
            replies: list[Any] = waiter.get()
        else:
            with self._lock:
                replies = self._execute(commands)
        for reply in replies:
            if isinstance(reply, RefusedError):
                raise reply
        return replies

    def send(self, *commands: Command) -> None:
        """Run the commands. Under gevent, do not wait for their replies."""
        if not has_event_loop():
            self.call(*commands)
            return
        self._check_breaker()
        was_idle = not self._is_draining
        self._enqueue(commands, None)
        if was_idle:
            gevent.sleep(0)  # sends the write before the client can ask another instance

    def read(self, keys: Sequence[str]) -> list[bytes | None]:
        """Return each key's value. This uses MGET because GET fails on a key of another type."""
        if isinstance(self._client, Redis):
            return list(self.call(("MGET", keys[0], *keys[1:]))[0])
        # In a cluster, one command cannot read keys from different hash slots.
        return [value for (value,) in self.call(*(("MGET", key) for key in keys))]

    def check(self) -> str | None:
        """Return what prevents values from being written and read, or None."""
        try:
            self.call(_PROBE, ("MGET", _PROBE[1]))
        except RedisDownError as error:
            return str(error)
        return None

    def _check_breaker(self) -> None:
        if self._failure is not None:
            if time.monotonic() < self._retry_at:
                raise RedisDownError(self._failure)
            # Postpone the next retry first, so that only this caller tries.
            self._retry_at = time.monotonic() + self._retry_seconds

    def _enqueue(self, commands: Sequence[Command], waiter: "Waiter[Any] | None") -> None:
        self._queue.append((commands, waiter))
        if not self._is_draining:
            self._is_draining = True
            gevent.spawn_raw(self._drain_queue)

    def _drain_queue(self) -> None:
        """Send the queued calls, one pipeline at a time, and wake each waiting caller."""
        wake = gevent.get_hub().loop.run_callback
        while calls := self._queue[:_MAX_CALLS_IN_PIPELINE]:
            try:
                replies = iter(self._execute([each for call, _ in calls for each in call]))
            except RedisDownError:
                calls, self._queue = self._queue, []
                for waiter in filter(None, (waiter for _, waiter in calls)):
                    wake(waiter.throw, RedisDownError(self._failure))
                break
            del self._queue[: len(calls)]
            for commands, caller in calls:
                own_replies = list(islice(replies, len(commands)))
                if caller:
                    wake(caller.switch, own_replies)
        self._is_draining = False

    def _execute(self, commands: Sequence[Command]) -> list[Any]:
        """Run one pipeline, and return each command's reply or its RefusedError."""
        probes = [_PROBE] if self._failure else []
        try:
            pipeline = self._ready_client().pipeline(transaction=False)
            for command in (*probes, *commands):
                pipeline.execute_command(*command)
            replies = pipeline.execute(raise_on_error=False)
            if outage := next(filter(is_outage, replies), None):
                raise outage
        # Not only RedisError: a malformed reply can break the client's parser in any way.
        except Exception as error:
            self._open_breaker(describe_error(error))
            raise RedisDownError(self._failure) from None
        if probes:
            self._failure = None
            log.info("Redis is back; caching resumes")
        return [
            self._refusal(command, reply) if isinstance(reply, ResponseError) else reply
            for command, reply in zip(commands, replies[len(probes) :], strict=True)
        ]

    def _ready_client(self) -> Redis | RedisCluster:
        if self._failure and isinstance(self._client, RedisCluster):
            # Reload the slot map from any reachable node, since a replica may have taken over.
            self._client.nodes_manager.initialize()
        elif self._failure or not self._client:
            self._client = connect(self._url, self._timeout_seconds)
        return self._client

    def _refusal(self, command: Command, reply: ResponseError) -> RefusedError:
        refusal = RefusedError(command[0], reply)
        if refusal.is_forbidden and command[0] not in self._logged_refusals:
            self._logged_refusals.add(command[0])
            log.warning("%s", refusal)
        return refusal

    def _open_breaker(self, failure: str) -> None:
        if failure != self._failure:
            log.warning("%s; working without it", failure)
        self._failure = failure
        self._retry_at = time.monotonic() + self._retry_seconds
