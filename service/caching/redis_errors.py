"""Describes Redis's failures in our own words, because redis-py's may include the address."""

import ssl
from collections.abc import Iterator

from redis import exceptions

SENTINEL_REFUSAL = "Redis Sentinel is not supported; set REDIS_URL to the primary or to a cluster"
# The first entry that matches an exception, or one of its causes, describes the failure.
_DESCRIPTIONS: dict[type[BaseException], str] = {
    ssl.SSLCertVerificationError: (
        "Redis's TLS certificate is not trusted, has expired, or is for another host"
    ),
    ssl.SSLError: "TLS with Redis fails; it may not use TLS, or may want a client's certificate",
    FileNotFoundError: "a certificate or socket that REDIS_URL names does not exist",
    ConnectionResetError: "Redis closes the connection; if it uses TLS, write rediss://",
    exceptions.AuthenticationError: "Redis refuses the password",
    exceptions.TimeoutError: "Redis does not answer in time",
    exceptions.ConnectionError: "Redis cannot be reached",
    exceptions.OutOfMemoryError: "Redis is full; give it an eviction policy, such as allkeys-lru",
    exceptions.ReadOnlyError: "Redis is a read-only replica",
    exceptions.ClusterDownError: "the Redis cluster is down",
}


class RedisDownError(Exception):
    """Redis failed, or the circuit breaker is open. The message says what is wrong."""


class RefusedError(RedisDownError):
    """Redis is working, but refused one command."""

    def __init__(self, command: object, reply: exceptions.ResponseError) -> None:
        is_unknown = str(reply).startswith("unknown command")
        self.is_forbidden = is_unknown or isinstance(reply, exceptions.NoPermissionError)
        if self.is_forbidden:
            super().__init__(f"Redis gives no permission to run {command} on the keys wordlane:*")
        else:
            super().__init__(f"Redis refuses {command}")


def is_outage(reply: object) -> bool:
    """Return whether a pipeline's reply is an error that other commands would get too."""
    if isinstance(reply, exceptions.ResponseError):
        return isinstance(reply, tuple(_DESCRIPTIONS))
    return isinstance(reply, Exception)


def describe_error(error: BaseException) -> str:
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, RedisDownError):
            return str(cause)
    for kind, description in _DESCRIPTIONS.items():
        if any(isinstance(cause, kind) for cause in causes):
            return description
    # The remaining errors come from connecting. A refused cache command is a RefusedError.
    if any(isinstance(cause, exceptions.NoPermissionError) for cause in causes):
        return "Redis gives no permission to run SELECT, or in a cluster CLUSTER SLOTS or COMMAND"
    if isinstance(error, exceptions.RedisClusterException):
        return _DESCRIPTIONS[exceptions.ClusterDownError]
    if isinstance(error, exceptions.ResponseError):
        return "Redis refuses the user or the database in REDIS_URL; a cluster has only database 0"
    return f"Redis fails with {type(error).__name__}"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
