"""Redis as providers offer it: TLS over a slow link, a user with few permissions, and Sentinel."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

import pytest
from redis import Redis

from tests.live.http import call
from tests.live.redis_support import (
    HEALTHY,
    PATH,
    PERMISSIONS,
    QUICK_RETRY,
    add_user,
    client_of,
    is_shared,
    make_certificate,
)
from tests.processes import Process, free_port, start_redis, start_small_wordlane
from tests.support import eventually, program


def user_with(redis_server, *rules):
    with Redis.from_url(redis_server.url) as admin:
        url = add_user(admin, redis_server.url, *rules)
    return client_of(url, WORDLANE_RATE_LIMIT="3/hour")


def test_the_documented_permissions_are_enough(redis_server):
    one, other = (user_with(redis_server, *PERMISSIONS) for _ in range(2))
    assert is_shared(one, redis_server.url)
    assert [other.get(PATH).status_code for _ in range(3)] == [200, 200, 429]
    assert one.ask("/healthz") == HEALTHY


@pytest.mark.parametrize(
    ("command", "cache"),
    [("INCRBY", "redis"), ("PTTL", "redis"), ("MGET", "redis_down"), ("SET", "redis_down")],
)
def test_a_missing_permission_is_named_and_callers_are_still_limited(
    redis_server, capsys, command, cache
):
    client = user_with(redis_server, *PERMISSIONS, f"-{command}")
    health = client.ask("/healthz")
    assert (health["cache"], f"run {command} " in health["cache_error"]) == (cache, True)
    assert is_shared(client, redis_server.url) == (command != "SET")
    assert [client.get(PATH).status_code for _ in range(3)] == [200, 200, 429]
    assert capsys.readouterr().err.count("no permission") == 1


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A Redis with a password: its plain port, its TLS port, and its self-signed certificate."""
    program("redis-server")
    tls, certificate = make_certificate(tmp_path_factory.mktemp("tls"), "IP:127.0.0.1")
    port = free_port()
    with start_redis("--requirepass", "open-sesame", "--tls-port", port, *tls) as redis:
        yield redis.port, port, certificate


@contextmanager
def slow_link(port, seconds):
    """Yield a port that forwards to this one, with a delay in each direction."""

    def carry(source, sink):
        with suppress(OSError), sink:
            while data := source.recv(2**16):
                time.sleep(seconds)
                sink.sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for direction in ends, ends[::-1]:
                    threading.Thread(target=carry, args=direction, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


def test_a_handshake_gets_longer_than_a_call(secure):
    _, port, certificate = secure
    with slow_link(port, 0.06) as far:
        url = f"valkeys://:open-sesame@127.0.0.1:{far}/1?ssl_ca_certs={certificate}"
        with start_small_wordlane(REDIS_URL=url, **QUICK_RETRY) as server:
            eventually(lambda: call(server, "/healthz").json["cache"] == "redis")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("rediss://:open-sesame@127.0.0.1:{tls}", "certificate is not trusted"),
        ("rediss://:open-sesame@localhost:{tls}?ssl_ca_certs={certificate}", "another host"),
        ("rediss://:open-sesame@127.0.0.1:{tls}?ssl_ca_certs=/missing", "does not exist"),
        ("rediss://:another@127.0.0.1:{tls}?ssl_ca_certs={certificate}", "refuses the password"),
        ("redis://:open-sesame@127.0.0.1:{tls}", "write rediss://"),
        ("redis://:open-sesame@127.0.0.1:{plain}/99", "the database"),
    ],
)
def test_health_names_what_is_wrong_with_the_url(secure, url, cause):
    plain, tls, certificate = secure
    url = url.format(plain=plain, tls=tls, certificate=certificate)
    assert cause in client_of(url).ask("/healthz")["cache_error"]


def test_a_sentinel_is_refused_by_name(tmp_path):
    port = free_port()
    (configuration := tmp_path / "sentinel.conf").write_text(f"bind 127.0.0.1\nport {port}\n")
    with Process([program("redis-server"), configuration, "--sentinel"], port):
        for database in (0, 1):
            client = client_of(f"redis://127.0.0.1:{port}/{database}")
            assert "Sentinel is not supported" in client.ask("/healthz")["cache_error"]
            assert client.get(PATH).status_code == 200


def test_a_unix_socket(tmp_path):
    program("redis-server")
    with start_redis("--unixsocket", tmp_path / "socket"):
        assert client_of(f"unix://{tmp_path}/socket").ask("/healthz") == HEALTHY
