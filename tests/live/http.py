"""HTTP calls to a real server, both well-formed and raw."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from typing import NamedTuple


class Answer(NamedTuple):
    status: int
    headers: object
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)


def call(server, path, body=None, headers=None):
    if isinstance(body, dict):
        body = json.dumps(body)
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        answer = connection.getresponse()
        return Answer(answer.status, answer.headers, answer.read())


def send(server, data):
    caller = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    caller.sendall(data)
    return caller


def receive(caller):
    with closing(HTTPResponse(caller)) as answer:
        answer.begin()
        return Answer(answer.status, answer.headers, answer.read())


def start_upload(server, body, sent):
    """Start a POST, and send only the first bytes of its body."""
    head = b"POST /v1/words HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % len(body)
    return send(server, head + body[:sent])
