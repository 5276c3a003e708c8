"""What is wrong with Redis, in our own words: a library's may repeat the address or password."""

import ssl
from collections.abc import Iterator

from redis import exceptions

# The first that fits an error, or one that led to it, names the fault.
_FAULTS: dict[type[BaseException], str] = {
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
    """Redis failed just now, or so lately that it was not asked. The message says how."""


class RefusedError(RedisDownError):
    """Redis is well, but refused one command."""

    def __init__(self, command: object, reply: exceptions.ResponseError) -> None:
        self.reply = reply
        is_unknown = str(reply).startswith("unknown command")
        self.is_forbidden = is_unknown or isinstance(reply, exceptions.NoPermissionError)
        if self.is_forbidden:
            super().__init__(f"Redis gives no permission to run {command} on the keys wordlane:*")
        else:
            super().__init__(f"Redis refuses {command}")


def stops_everything(reply: object) -> bool:
    return isinstance(reply, tuple(_FAULTS))


def fault_of(error: BaseException) -> str:
    chain = list(_causes(error))
    for kind, fault in _FAULTS.items():
        if any(isinstance(each, kind) for each in chain):
            return fault
    if isinstance(error, exceptions.ResponseError):  # only connecting raises one of these
        return "Redis refuses the user or the database in REDIS_URL; a cluster has only database 0"
    return f"Redis fails with {type(error).__name__}"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__
