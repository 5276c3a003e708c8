"""gunicorn's gevent worker, with stall timeouts, a quick shutdown, and problem+json errors."""

import math
import socket
import sys
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import gevent
from gevent.socket import wait, wait_write
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from service.api.middleware import cors_headers, new_request_id
from service.api.problems import MEDIA_TYPE, ProblemError, overloaded
from service.runtime import logs

MAX_REQUEST_LINE = 8190
_READ_EVENT = 1
# Once the worker is stopping, a connection that is idle for this long is closed.
_SHUTDOWN_IDLE_SECONDS = 0.5
# How long a closing connection waits for more of a refused body.
_LINGER_SECONDS = 5
# How much of a long response the kernel may buffer.
_UNSENT_BYTES = 2**17
_LONG_RESPONSE_BYTES = 2**14
# The connection is not kept alive after a request body longer than this.
_MAX_KEEP_ALIVE_BYTES = 2**16
# How long the event loop waits for the GIL while a thread computes. Python's default is 5 ms.
_SWITCH_SECONDS = 0.0005
# Refused bodies are read into this. It is allocated now because memory may be short then.
_DISCARDED = bytearray(2**19)
_TOO_LONG = {
    errors.LimitRequestLine: ProblemError(
        414, f"the URL is over {MAX_REQUEST_LINE:,} bytes; send long lists in a JSON body"
    ),
    errors.LimitRequestHeaders: ProblemError(431, "the headers are too many or too long"),
}


class _Connection:
    """A client's socket that yields before each read, and sends a short response as one packet."""

    def __init__(self, client: socket.socket, stall_seconds: int) -> None:
        self._client = client
        self._stall_seconds = stall_seconds
        # Made once, since a new one for each wait would cost a system call.
        self._readable = gevent.get_hub().loop.io(client.fileno(), _READ_EVENT)
        self._buffer = b""
        self.buffers_next_write = False
        # Called for every request, and `__getattr__` is slow.
        self.gettimeout, self.settimeout = client.gettimeout, client.settimeout

    def recv(self, size: int, flags: int = 0) -> bytes:
        if not flags:
            self._wait_readable()
        return self._client.recv(size, flags)

    def _wait_readable(self) -> None:
        # This yields even if data is ready, or a fast sender would monopolize the event loop.
        wait(self._readable, self._client.gettimeout())

    def sendall(self, data: bytes) -> None:
        self._buffer += data
        if not self.buffers_next_write:
            self.flush()
        self.buffers_next_write = False

    def flush(self) -> None:
        data, self._buffer, self.buffers_next_write = self._buffer, b"", False
        if not data:
            return
        is_long = len(data) > _LONG_RESPONSE_BYTES
        if is_long:
            # Otherwise the kernel buffers megabytes at once, and a slow reader looks stalled.
            with suppress(OSError, AttributeError):
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
        # Not `sendall`: its time limit is for the whole response, and ours is for each stall.
        rest = memoryview(data)
        while rest:
            if is_long:  # yield to other connections, even for a fast reader
                wait_write(self._client.fileno(), self._client.gettimeout())
            rest = rest[self._client.send(rest) :]

    def close(self) -> None:
        # Closing while the client is still sending would reset it before it reads our error.
        with suppress(OSError), gevent.Timeout(self._stall_seconds, TimeoutError):
            self._client.shutdown(socket.SHUT_WR)
            self._client.settimeout(_LINGER_SECONDS)
            self._wait_readable()
            while self._client.recv_into(_DISCARDED):
                self._wait_readable()
        self._readable.close()
        self._client.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, age: int, ppid: int, sockets: Any, app: Any, *others: Any) -> None:
        app.scratch.recreate()  # gunicorn is about to make a file there
        super().__init__(age, ppid, sockets, app, *others)

    def notify(self) -> None:
        super().notify()
        self.app.scratch.restore_metrics()

    def patch(self) -> None:
        """Do nothing: sockets were patched before the fork, and threads must stay real."""

    def run(self) -> None:
        # When each idle connection, identified by its greenlet, became idle.
        self._idle_since: dict[Any, float] = {}
        sys.setswitchinterval(_SWITCH_SECONDS)
        # gunicorn reads about twenty settings for each request, and plain attributes are quicker.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})
        gevent.spawn(self._close_idle_connections)
        super().run()

    def timeout_ctx(self) -> AbstractContextManager[None]:
        """Start no timer per request: `_close_idle_connections` watches every connection."""
        return nullcontext()

    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        self._idle_since[gevent.getcurrent()] = time.monotonic()
        try:
            super().handle(listener, _Connection(client, self.app.settings.stall_seconds), addr)
        finally:
            self._idle_since.pop(gevent.getcurrent(), None)

    def handle_request(self, listener_name: Any, req: Any, sock: _Connection, addr: Any) -> None:
        del self._idle_since[gevent.getcurrent()]
        sock.settimeout(self.app.settings.stall_seconds)
        # To keep the connection, gunicorn would discard a refused body a kilobyte at a time.
        if getattr(req.body.reader, "length", math.inf) > _MAX_KEEP_ALIVE_BYTES:
            req.force_close()
        sock.buffers_next_write = True  # the headers, which then go in one packet with the body
        try:
            try:
                super().handle_request(listener_name, req, sock, addr)
            finally:
                sock.flush()
        except TimeoutError:
            raise StopIteration from None  # gunicorn's signal to close the connection
        sock.settimeout(None)
        self._idle_since[gevent.getcurrent()] = time.monotonic()

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Respond to a request that never reached Flask. It may hold a key, so is not logged."""
        request_id = new_request_id()
        if isinstance(exc, errors.ParseException):
            fields = {"request_id": request_id, "client": addr and addr[0]}
            logs.write("warning", f"malformed HTTP: {type(exc).__name__}", **fields)
            detail = f"the request is not valid HTTP ({type(exc).__name__})"
            problem = _TOO_LONG.get(type(exc)) or ProblemError(400, detail)
        elif isinstance(exc, MemoryError):
            problem = overloaded("the service has run out of memory")
        else:
            self.log.exception("Error handling a request")
            problem = ProblemError(500, "the service failed; its log has the cause")
        body = problem.body()
        headers = [
            ("Connection", "close"),
            ("Content-Type", MEDIA_TYPE),
            ("Content-Length", len(body)),
            ("X-Request-ID", request_id),
            *(problem.headers or {}).items(),
            *cors_headers(self.app.settings.cors_origins, None),
        ]
        head = f"HTTP/1.1 {problem.status} {problem.title}\r\n"
        head += "".join(f"{name}: {value}\r\n" for name, value in headers)
        with suppress(OSError):
            client.sendall(head.encode() + b"\r\n" + body)

    def _close_idle_connections(self) -> None:
        """Close stalled connections, and idle ones at shutdown, which gunicorn would wait for."""
        while True:
            gevent.sleep(_SHUTDOWN_IDLE_SECONDS)
            limit = self.app.settings.stall_seconds if self.alive else _SHUTDOWN_IDLE_SECONDS
            for connection, since in list(self._idle_since.items()):
                if time.monotonic() - since > limit:
                    connection.kill(errors.NoMoreData(), block=False)
