"""Takes commands to Redis: to the one server, or to each key's node in a cluster.

Any node says where a key has moved, so a cluster needs no setting and no further permission.
redis-py's own cluster client is not used, since its retries sleep and would stop the worker.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from redis import ConnectionPool, SSLConnection
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.exceptions import ConnectionError, MovedError, ResponseError, TimeoutError
from redis.retry import Retry

from service.runtime.threads import has_event_loop, loop_timeout

# A command's name, its key, and the rest.
Command = tuple[str, str, *tuple[str | bytes | int, ...]]
# Connecting takes several round trips, so it gets this many times the limit for one.
_TRIPS_TO_CONNECT, _TRIPS_TO_CONNECT_WITH_TLS = 2, 8


class _Node:
    def __init__(self, connection: Any, timeout_seconds: float) -> None:
        self._connection = connection
        self._timeout_seconds = timeout_seconds
        self._is_open = False

    def exchange(self, commands: Sequence[Command]) -> list[Any]:
        """A reply that is an error is returned, not raised."""
        if self._is_open:
            try:
                return self._round_trip(commands)
            except ConnectionError:  # Redis may close a connection that is idle, and be well
                self.close()
        has_tls = isinstance(self._connection, SSLConnection)
        trips = _TRIPS_TO_CONNECT_WITH_TLS if has_tls else _TRIPS_TO_CONNECT
        with loop_timeout(trips * self._timeout_seconds, TimeoutError):
            self._connection.connect()
        self._is_open = True
        return self._round_trip(commands)

    def close(self) -> None:
        self._connection.disconnect()
        self._is_open = False

    def _round_trip(self, commands: Sequence[Command]) -> list[Any]:
        packed = self._connection.pack_commands(commands)
        with loop_timeout(self._timeout_seconds, TimeoutError):
            self._connection.send_packed_command(packed, check_health=False)
            return [self._reply() for _ in commands]

    def _reply(self) -> Any:
        try:
            return self._connection.read_response()
        except ResponseError as error:
            return error


class Nodes:
    def __init__(self, url: str, timeout_seconds: float) -> None:
        self._timeout_seconds = timeout_seconds
        self._pool = ConnectionPool.from_url(url, protocol=2)
        # Under gevent, `loop_timeout` keeps the time instead of the socket.
        timeout = None if has_event_loop() else timeout_seconds
        # Set afterwards, because options in the URL would win over arguments.
        self._pool.connection_kwargs.update(
            socket_timeout=timeout,
            socket_connect_timeout=timeout,
            retry=Retry(NoBackoff(), 0),
            decode_responses=False,
        )
        # The first is asked for each key whose node is not known.
        self._nodes = [self._new_node()]
        self._by_address: dict[tuple[str, int], _Node] = {}
        self._by_slot: dict[int, _Node] = {}

    def exchange(self, commands: Sequence[Command]) -> list[Any]:
        replies = self._ask_each_node(commands)
        moved = [place for place, reply in enumerate(replies) if isinstance(reply, MovedError)]
        for place in moved:
            self._follow(replies[place])
        again = self._ask_each_node([commands[place] for place in moved])
        for place, reply in zip(moved, again, strict=True):
            replies[place] = reply
        return replies

    def start_afresh(self) -> None:
        """Next time another node is asked first, since this one may be gone for good."""
        for node in self._nodes:
            node.close()
        self._nodes.append(self._nodes.pop(0))
        self._by_slot.clear()

    def _ask_each_node(self, commands: Sequence[Command]) -> list[Any]:
        places: dict[_Node, list[int]] = defaultdict(list)
        for place, command in enumerate(commands):
            places[self._node_of(command[1])].append(place)
        replies: list[Any] = [None] * len(commands)
        for node, own in places.items():
            for place, reply in zip(own, node.exchange([commands[n] for n in own]), strict=True):
                replies[place] = reply
        return replies

    def _node_of(self, key: str) -> _Node:
        if not self._by_slot:
            return self._nodes[0]
        return self._by_slot.get(key_slot(key.encode()), self._nodes[0])

    def _follow(self, moved: MovedError) -> None:
        host, port = moved.host or self._pool.connection_kwargs["host"], moved.port
        if (host, port) not in self._by_address:
            self._by_address[host, port] = self._new_node(host=host, port=port)
            self._nodes.append(self._by_address[host, port])
        self._by_slot[moved.slot_id] = self._by_address[host, port]

    def _new_node(self, **address: object) -> _Node:
        options = {**self._pool.connection_kwargs, **address}
        return _Node(self._pool.connection_class(**options), self._timeout_seconds)
