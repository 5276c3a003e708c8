"""A real Redis cluster: sharing, resharding, failover, permissions and TLS."""

import signal

import pytest

from tests.live.http import call
from tests.live.redis_support import (
    CLUSTER_PERMISSIONS,
    HEALTHY,
    LONG_TIMEOUT,
    PATH,
    QUICK_RETRY,
    add_user,
    answers,
    client_of,
    cluster_command,
    is_shared,
    make_certificate,
    start_cluster,
)
from tests.processes import free_port, start_small_wordlane
from tests.support import SEED, eventually

SOLVE = "/v1/bowling/games/solve"


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    with start_cluster(tmp_path_factory.mktemp("cluster")) as nodes:
        yield nodes


@pytest.fixture
def cluster(shared_cluster):
    for node in shared_cluster:
        node.admin.flushall()
        node.admin.config_resetstat()
    return shared_cluster


def error_count(nodes, name):
    counts = (node.admin.info("errorstats").get(f"errorstat_{name}", {}) for node in nodes)
    return sum(each.get("count", 0) for each in counts)


def restricted_url(nodes, *rules):
    urls = [add_user(node.admin, node.url, *rules) for node in nodes]
    return urls[0]


def test_a_cluster_shares_the_cache_and_the_limit(cluster):
    first, second, third = cluster
    assert answers(client_of(first.url)) == answers(client_of(third.url)) == answers(client_of())
    assert all(node.admin.dbsize() for node in cluster)

    limit = {"WORDLANE_RATE_LIMIT": "30/hour"}
    with start_small_wordlane(2, REDIS_URL=second.url, **limit, **LONG_TIMEOUT) as server:
        solved = [call(server, SOLVE, {"seed": SEED}) for _ in range(20)]
        assert {each.headers["Cache-Status"] for each in solved} == {"wordlane; hit"}
        other = client_of(third.url, **limit)
        assert [other.get(PATH).status_code for _ in range(20)] == [200] * 10 + [429] * 10
        assert call(server, "/healthz").json == HEALTHY
        assert "working without it" not in server.log()
    assert error_count(cluster, "MOVED") == 0


def test_nothing_is_lost_while_slots_move_between_nodes(cluster, capsys):
    """Run as a user with only the documented permissions."""
    url = restricted_url(cluster, *CLUSTER_PERMISSIONS)
    writer, during, after = (client_of(url, WORDLANE_RATE_LIMIT="3/hour") for _ in range(3))
    assert during.ask("/healthz") == after.ask("/healthz") == HEALTHY  # they learn the old slots
    writer.get(PATH)
    keys = [(node, key) for node in cluster for key in node.admin.scan_iter() if "probe" not in key]
    assert len(keys) == 2  # the rack and the counter

    moves = []
    for source, key in keys:
        target = cluster[cluster.index(source) - 1]
        slot = cluster_command(source, "KEYSLOT", key)
        cluster_command(target, "SETSLOT", slot, "IMPORTING", source.id)
        cluster_command(source, "SETSLOT", slot, "MIGRATING", target.id)
        source.admin.migrate("127.0.0.1", target.port, key, 0, 5000)
        moves.append((slot, target))
    assert during.get(PATH).headers["Cache-Status"] == "wordlane; hit"
    assert error_count(cluster, "ASK") > 0

    for slot, target in moves:
        for node in (target, *cluster):
            cluster_command(node, "SETSLOT", slot, "NODE", target.id)
    assert after.get(PATH).headers["Cache-Status"] == "wordlane; hit"
    assert error_count(cluster, "MOVED") > 0
    assert writer.get(PATH).status_code == 429  # the counter moved with its three requests
    assert "working without it" not in capsys.readouterr().err


@pytest.mark.parametrize("missing", ["-cluster|slots", "-command"])
def test_a_missing_cluster_permission_is_named(cluster, missing):
    client = client_of(restricted_url(cluster, *CLUSTER_PERMISSIONS, missing))
    assert "CLUSTER SLOTS or COMMAND" in client.ask("/healthz")["cache_error"]


def test_a_cluster_has_only_database_0(cluster):
    client = client_of(cluster[0].url.replace("/0", "/1"))
    assert "only database 0" in client.ask("/healthz")["cache_error"]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_replica_takes_over_from_the_node_in_the_url(tmp_path, how):
    plain = client_of()
    with (
        start_cluster(tmp_path, with_replica=True) as (primary, survivor, _, replica),
        start_small_wordlane(REDIS_URL=primary.url, **QUICK_RETRY) as server,
    ):
        eventually(lambda: call(server, "/healthz").json == HEALTHY)
        primary.process.send_signal(how)
        seeds = (f"failover-{number}" for number in range(10**6))

        def writes_to_the_replica():
            body = {"seed": next(seeds)}
            assert call(server, SOLVE, body).json == plain.ask(SOLVE, body)
            return replica.admin.dbsize() > 0

        eventually(writes_to_the_replica)
        assert "working without it" in server.log()
        eventually(lambda: call(server, "/healthz").json == HEALTHY)
        assert is_shared(client_of(survivor.url), replica.url)


def test_tls_when_the_nodes_are_listed_by_address_and_the_certificate_has_only_a_name(tmp_path):
    options, certificate = make_certificate(tmp_path, "DNS:localhost")
    ports = []

    def with_tls():
        ports.append(free_port())
        return [*options, "--tls-port", ports[-1], "--tls-cluster", "yes"]

    with start_cluster(tmp_path, node_options=with_tls) as nodes:
        url = f"rediss://localhost:{ports[0]}?ssl_ca_certs={certificate}"
        client = client_of(url)
        answers(client)
        assert client.ask("/healthz") == HEALTHY
        assert all(node.admin.dbsize() for node in nodes)
        by_address = client_of(url.replace("localhost", "127.0.0.1"))
        assert "another host" in by_address.ask("/healthz")["cache_error"]
