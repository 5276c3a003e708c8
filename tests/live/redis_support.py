"""Clients, requests and clusters that the Redis tests share."""

import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

from redis import Redis

from tests.processes import SMALL_LEXICON, free_port, start_redis
from tests.support import RACK, SEED, client_with, eventually, program
from wordlane import deal_board

PATH = f"/v1/bowling/racks/{RACK}"
NEW_RACKS = (rack for n in count() for rack in deal_board(f"new-{n}", lexicon="common").racks)
# A busy machine must not be mistaken for a hung Redis.
LONG_TIMEOUT = {"WORDLANE_REDIS_TIMEOUT_SECONDS": "30"}
QUICK_RETRY = {"WORDLANE_REDIS_RETRY_SECONDS": "0.1"}
HEALTHY = {"status": "ok", "cache": "redis", "cache_error": None}
# The permissions that docs/deployment.md lists.
PERMISSIONS = ["~wordlane:*", "+set", "+mget", "+incrby", "+pttl"]
CLUSTER_PERMISSIONS = [*PERMISSIONS, "+cluster|slots", "+command", "+asking"]
CALLS = [
    (PATH, None),
    ("/v1/bowling/games/solve", {"seed": SEED}),
    (f"/v1/quiddler/deals/{SEED}?players=2", None),
    ("/v1/quiddler/hands/solve", {"cards": ["qu", "i", "z", "v"], "must_discard": True}),
    (f"{PATH}/splits", None),
    ("/v1/quiddler/turns/advise", {"cards": ["o", "x", "v"], "top_discard": "e"}),
    ("/v1/quiddler/stats?max_cards=4", None),
]


def client_of(url="", **settings):
    """A test client with the lexicon of `start_small_wordlane`."""
    return client_with(**{"REDIS_URL": url, **SMALL_LEXICON, **LONG_TIMEOUT, **settings})


def answers(client):
    return [client.ask(*each) for each in CALLS]


def is_shared(client, url):
    """Whether a rack that this client solves is a cache hit for a new client."""
    path = f"/v1/bowling/racks/{next(NEW_RACKS)}"
    client.get(path)
    return client_of(url).get(path).headers["Cache-Status"] == "wordlane; hit"


def add_user(redis, url, *rules):
    """Create a Redis user with these permissions, and return the URL that logs in as that user."""
    redis.execute_command("ACL", "SETUSER", "lane", "reset", "on", ">open-sesame", *rules)
    return url.replace("redis://", "valkey://lane:open-sesame@")


def make_certificate(folder, name):
    """Return redis-server's options for a self-signed certificate, and the certificate's path."""
    key, certificate = folder / "key", folder / "certificate"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-addext", f"subjectAltName={name}", "-keyout", key, "-out", certificate]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    options = ["--tls-auth-clients", "no", "--tls-key-file", key, "--tls-cert-file", certificate]
    return [*options, "--tls-ca-cert-file", certificate], certificate


@contextmanager
def start_cluster(folder, with_replica=False, node_options=lambda: ()):
    """Yield three primaries, and optionally a replica of the first. Each has an `admin` client."""
    program("redis-server")
    with ExitStack() as stack:
        nodes = []
        for number in range(4 if with_replica else 3):
            bus = free_port()
            options = f"--cluster-enabled yes --cluster-port {bus} --cluster-node-timeout 1500"
            files = ["--dir", folder, "--cluster-config-file", f"{number}.conf"]
            sync = ["--repl-diskless-sync-delay", "0", "--cluster-replica-validity-factor", "0"]
            node = stack.enter_context(
                start_redis(*options.split(), *files, *sync, *node_options())
            )
            node.admin = stack.enter_context(Redis.from_url(node.url, decode_responses=True))
            node.id, node.bus = node.admin.execute_command("CLUSTER", "MYID"), bus
            for other in nodes:
                node.admin.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus)
            nodes.append(node)
        for node, slots in zip(nodes, [(0, 5460), (5461, 10922), (10923, 16383)], strict=False):
            node.admin.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        eventually(lambda: all(map(is_ready, nodes)))
        if with_replica:
            nodes[3].admin.execute_command("CLUSTER", "REPLICATE", nodes[0].id)
            eventually(lambda: nodes[3].admin.info()["master_link_status"] == "up")
            # The primaries vote only for a node that they know to be a replica.
            eventually(lambda: all("slave" in cluster_command(n, "NODES") for n in nodes))
        yield nodes


def cluster_command(node, *arguments):
    return node.admin.execute_command("CLUSTER", *arguments)


def is_ready(node):
    return "cluster_state:ok" in cluster_command(node, "INFO")
