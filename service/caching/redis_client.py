"""Connects with redis-py's `Redis` or `RedisCluster`, whichever suits the server in the URL."""

import ipaddress
from typing import Any

from redis import Connection, ConnectionPool, Redis, RedisCluster, SSLConnection, exceptions
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from service.caching.redis_errors import SENTINEL_REFUSAL, RedisDownError, describe_error
from service.runtime.threads import LoopTimeout, has_event_loop

# Connecting takes several round trips, so its timeout is this many times a command's.
_CONNECT_FACTOR, _TLS_CONNECT_FACTOR = 2, 8
# These keys are in different hash slots, so only a cluster refuses to read them together.
_CLUSTER_PROBE = ("wordlane:probe:a", "wordlane:probe:b")


def connect(url: str, timeout_seconds: float) -> Redis | RedisCluster:
    """Return a client for the URL. It never retries, because the circuit breaker does that."""
    options: dict[str, Any] = {"protocol": 2, **parse_url(url)}  # type: ignore[no-untyped-call]
    # Under gevent, LoopTimeout replaces the socket's own timeouts.
    socket_timeout = None if has_event_loop() else timeout_seconds
    options.update(
        connection_class=_connection_class(options, timeout_seconds),
        socket_timeout=socket_timeout,
        socket_connect_timeout=socket_timeout,
        decode_responses=False,
        driver_info=None,  # saves two round trips on each new connection
    )
    no_retry = Retry(NoBackoff(), 0)
    server = Redis.from_pool(ConnectionPool(**options, retry=no_retry))
    try:
        server.mget(_CLUSTER_PROBE)
    except exceptions.ClusterCrossSlotError:
        server.close()
        options.pop("db", None)
        options.setdefault("host", "localhost")
        # The URL's host stays first in line for discovery, in case every node is replaced.
        return RedisCluster(**options, retry=no_retry, dynamic_startup_nodes=False)
    except exceptions.NoPermissionError:
        pass  # the first real command reports which permission is missing
    except exceptions.ResponseError:
        server.close()
        if _is_sentinel(options):
            raise RedisDownError(SENTINEL_REFUSAL) from None
        raise
    return server


def _is_sentinel(options: dict[str, Any]) -> bool:
    options = options | {"db": 0}  # a Sentinel refuses SELECT
    with Redis.from_pool(ConnectionPool(**options)) as server:
        (role,) = server.pipeline(transaction=False).role().execute(raise_on_error=False)
    return isinstance(role, list) and role[0] == b"sentinel"


def _connection_class(options: dict[str, Any], timeout_seconds: float) -> type:
    """Extend the URL's connection class with our timeouts and its host name for TLS."""
    base: Any = options.get("connection_class", Connection)
    factor = _TLS_CONNECT_FACTOR if base is SSLConnection else _CONNECT_FACTOR
    # The client's connections can share these, because it uses only one at a time.
    connecting, waiting = LoopTimeout(factor * timeout_seconds), LoopTimeout(timeout_seconds)

    class FailFastConnection(base):  # type: ignore[misc]
        """Raises RedisDownError on a timeout or CLUSTERDOWN, which ends the whole pipeline.

        Given redis-py's exceptions, a cluster pipeline would retry each command and wait each time.
        """

        def _connect(self) -> Any:
            with connecting:
                return super()._connect()

        def send_packed_command(self, *arguments: Any, **keywords: Any) -> None:
            with waiting:
                super().send_packed_command(*arguments, **keywords)

        def read_response(self, *arguments: Any, **keywords: Any) -> Any:
            try:
                with waiting:
                    return super().read_response(*arguments, **keywords)
            except (exceptions.TimeoutError, exceptions.ClusterDownError) as error:
                raise RedisDownError(describe_error(error)) from None

        def _wrap_socket_with_ssl(self, sock: Any) -> Any:
            # A cluster may list its nodes by IP address, with a certificate only for its name.
            node: str = self.host  # type: ignore[has-type]
            if _is_ip_address(node) and not _is_ip_address(options["host"]):
                self.host = options["host"]
            try:
                return super()._wrap_socket_with_ssl(sock)
            finally:
                self.host = node

    return FailFastConnection


def _is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
