"""Redis as people rent it: a cluster, TLS from afar, and a user with few permissions."""

import socket
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from redis import Redis

from tests.live.http import call
from tests.live.test_redis import (
    PATH,
    PATIENT,
    QUICK_RETRY,
    answers,
    client_of,
    is_shared,
)
from tests.processes import free_port, start_redis, start_wordlane
from tests.support import SEED, client_with, eventually, program

SOLVE = "/v1/bowling/games/solve"
# What docs/deployment.md says is needed.
PERMISSIONS = ["~wordlane:*", "+set", "+mget", "+incrby", "+pttl"]


def is_ready(node):
    return node.execute_command("CLUSTER INFO")["cluster_state"] == "ok"


@pytest.fixture
def cluster(tmp_path):
    """Three nodes, each with a third of the slots, and a connection to each."""
    program("redis-server")
    with ExitStack() as stack:
        nodes, addresses = {}, []
        for number, slots in enumerate([(0, 5460), (5461, 10922), (10923, 16383)]):
            bus = free_port()
            options = f"--cluster-enabled yes --cluster-port {bus} --cluster-config-file"
            node = stack.enter_context(start_redis(*options.split(), tmp_path / f"{number}.conf"))
            nodes[node] = stack.enter_context(Redis.from_url(node.url))
            nodes[node].execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            for address in addresses:
                nodes[node].execute_command("CLUSTER", "MEET", *address)
            addresses.append(("127.0.0.1", node.port, bus))
        eventually(lambda: all(map(is_ready, nodes.values())))
        yield nodes


def test_a_cluster_shares_the_cache_and_the_limit(client, cluster):
    first, second, third = cluster
    assert answers(client_of(first)) == answers(client_of(third)) == answers(client)
    assert all(connection.dbsize() for connection in cluster.values())

    settings = {"WORDLANE_RATE_LIMIT": "30/hour", **PATIENT}
    with start_wordlane(2, REDIS_URL=second.url, **settings) as server:
        solved = [call(server, SOLVE, {"seed": SEED}) for _ in range(20)]
        assert {each.headers["Cache-Status"] for each in solved} == {"wordlane; hit"}
        other = client_with(REDIS_URL=third.url, **settings)
        assert [other.get(PATH).status_code for _ in range(20)] == [200] * 10 + [429] * 10
        assert call(server, "/healthz").json["cache_error"] is None
        assert "working without it" not in server.log()


def test_a_cluster_goes_on_when_the_node_in_the_url_has_handed_over(cluster):
    first, second, _ = cluster
    client = client_of(first, **QUICK_RETRY)
    answers(client)
    gone = cluster[first].execute_command("CLUSTER", "MYID")
    first.stop()
    for node in list(cluster)[1:]:
        cluster[node].execute_command("CLUSTER", "FORGET", gone)
    cluster[second].execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 5460)
    eventually(lambda: all(is_shared(client, second) for _ in range(10)))


def user_with(redis_server, *rules):
    with Redis.from_url(redis_server.url) as admin:
        admin.execute_command("ACL", "SETUSER", "lane", "on", ">open-sesame", *rules)
    url = redis_server.url.replace("redis://", "valkey://lane:open-sesame@")
    return client_with(REDIS_URL=url, WORDLANE_RATE_LIMIT="3/hour", **PATIENT)


def test_the_documented_permissions_are_enough(redis_server):
    one, other = (user_with(redis_server, *PERMISSIONS) for _ in range(2))
    assert is_shared(one, redis_server)
    assert [other.get(PATH).status_code for _ in range(3)] == [200, 200, 429]
    assert one.ask("/healthz") == {"status": "ok", "cache": "redis", "cache_error": None}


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
    assert is_shared(client, redis_server) == (command != "SET")
    assert [client.get(PATH).status_code for _ in range(3)] == [200, 200, 429]
    assert capsys.readouterr().err.count("no permission") == 1


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """A Redis with a password: its plain port, its TLS port, and its self-signed certificate."""
    program("redis-server")
    key, certificate = (tmp_path_factory.mktemp("tls") / name for name in ("key", "certificate"))
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    port = free_port()
    options = f"--requirepass open-sesame --tls-auth-clients no --tls-port {port}".split()
    with start_redis(*options, "--tls-key-file", key, "--tls-cert-file", certificate) as redis:
        yield redis.port, port, certificate


@contextmanager
def far_away(port, seconds):
    """A port that leads to this one, with a delay each way."""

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
    with far_away(port, 0.06) as far:
        url = f"valkeys://:open-sesame@127.0.0.1:{far}/1?ssl_ca_certs={certificate}"
        with start_wordlane(REDIS_URL=url, **QUICK_RETRY) as server:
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
    assert cause in client_with(REDIS_URL=url, **PATIENT).ask("/healthz")["cache_error"]
