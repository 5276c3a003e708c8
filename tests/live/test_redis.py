"""One real Redis server: sharing, corrupt values, and every way in which it can fail."""

import signal
import time
from contextlib import ExitStack

import pytest
from redis import Redis

from tests.live.http import call, receive, send
from tests.live.redis_support import (
    HEALTHY,
    LONG_TIMEOUT,
    PATH,
    QUICK_RETRY,
    answers,
    client_of,
    is_shared,
)
from tests.processes import free_port, start_redis, start_small_wordlane
from tests.support import RACK, eventually, program


@pytest.fixture(scope="module")
def client():
    """A client with no Redis, whose answers the others must match."""
    return client_of()


@pytest.fixture
def redis(redis_server):
    with Redis.from_url(redis_server.url) as connection:
        yield connection


@pytest.fixture(params=["", "100000/hour"], ids=["no limit", "rate limit"])
def cached(request, redis_server):
    return client_of(redis_server.url, WORDLANE_RATE_LIMIT=request.param, **QUICK_RETRY)


def test_two_servers_share_a_solved_rack_and_one_rate_limit(redis_server, redis):
    settings = {
        "REDIS_URL": redis_server.url,
        "WORDLANE_API_KEYS": "open-sesame",
        "WORDLANE_RATE_LIMIT": "3/hour",
        **LONG_TIMEOUT,
    }
    key = {"Authorization": "Bearer open-sesame"}
    with start_small_wordlane(**settings) as one, start_small_wordlane(**settings) as other:
        first = call(one, PATH, headers=key)
        second = call(other, f"/v1/bowling/racks/{RACK[::-1].upper()}", headers=key)
        assert first.headers["Cache-Status"] == "wordlane; fwd=miss"
        assert second.headers["Cache-Status"] == "wordlane; hit"
        assert second.json["options"] == first.json["options"]
        last = [call(server, PATH, headers=key) for server in (one, other, one)]
        assert [answer.status for answer in last] == [200, 429, 429]
        assert 3500 < int(last[1].headers["Retry-After"]) <= 3600
        assert "sesame" not in one.log() + str([(k, redis.get(k)) for k in redis.scan_iter()])


def test_cached_answers_are_the_same_and_expire(client, cached, redis):
    assert answers(cached) == answers(cached) == answers(client)
    assert cached.ask("/healthz")["cache"] == "redis"
    assert all(0 < redis.ttl(key) <= 604_800 for key in redis.scan_iter())


def test_a_changed_list_never_gets_an_old_answer(redis_server, tmp_path):
    for word in ("cat", "tango"):
        (tmp_path / "own.txt").write_text(word)
        client = client_of(redis_server.url, WORDLANE_LEXICON_DIR=str(tmp_path))
        assert client.ask(PATH, lexicon="own")["words"] == [word]


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda redis, key: redis.set(key, b"\xff\x00"),
        lambda redis, key: redis.set(key, '{"a": 1}'),
        lambda redis, key: redis.set(key, "999999"),
        lambda redis, key: redis.set(key, redis.get(key).replace(b"jog", b"zzz")),
        lambda redis, key: redis.delete(key) and redis.lpush(key, "a"),
    ],
    ids=["bytes", "wrong shape", "number", "wrong word", "wrong type"],
)
def test_a_corrupt_value_is_replaced(client, cached, redis_server, redis, corrupt):
    answers(cached)
    for key in list(redis.scan_iter()):
        corrupt(redis, key)
    assert answers(cached) == answers(client_of(redis_server.url)) == answers(client)
    assert "hit" in client_of(redis_server.url).get(PATH).headers["Cache-Status"]


def test_a_corrupt_value_is_counted_and_logged(cached, redis_server, redis, capsys):
    client_of(redis_server.url).get(PATH)
    redis.set(*redis.keys("*:rack:*"), "[]")
    cached.get(PATH)
    assert "wordlane_cache_errors_total 1.0" in cached.get("/metrics").text
    assert "Redis holds a corrupt value" in capsys.readouterr().err


def test_a_full_redis(client, cached, redis_server, redis):
    redis.config_set("maxmemory", 1)
    assert answers(cached) == answers(client)
    assert "full" in cached.ask("/healthz")["cache_error"]
    redis.config_set("maxmemory", 0)
    eventually(lambda: is_shared(cached, redis_server.url))


def test_a_dead_and_restarted_redis(client, cached, redis_server):
    answers(cached)
    redis_server.stop()
    assert answers(cached) == answers(client)
    assert cached.ask("/healthz")["cache"] == "redis_down"
    with start_redis(port=redis_server.port):
        eventually(lambda: is_shared(cached, redis_server.url))
        assert cached.ask("/healthz") == HEALTHY


def test_a_hung_redis_is_not_asked_by_every_request(client, redis_server, redis):
    expected = client.ask(PATH)
    connections = redis.info()["total_connections_received"]
    retry_seconds = 1
    with start_small_wordlane(
        REDIS_URL=f"{redis_server.url}?socket_timeout=600",
        WORDLANE_RATE_LIMIT="1000/hour",
        WORDLANE_REDIS_RETRY_SECONDS=str(retry_seconds),
    ) as server:
        redis_server.process.send_signal(signal.SIGSTOP)
        started = time.monotonic()
        assert [call(server, PATH).json for _ in range(30)] == [expected] * 30
        assert "in time" in call(server, "/healthz").json["cache_error"]
        tries_allowed = 1 + (time.monotonic() - started) // retry_seconds
        redis_server.process.send_signal(signal.SIGCONT)
        assert redis.info()["total_connections_received"] - connections <= tries_allowed
        eventually(lambda: call(server, "/healthz").json["cache"] == "redis")
        assert "caching resumes" in server.log()


def test_redis_absent_at_the_start_then_refusing_the_password(client):
    program("redis-server")
    port = free_port()
    url = f"redis://:open-sesame@127.0.0.1:{port}/0"
    with start_small_wordlane(
        REDIS_URL=url, WORDLANE_RATE_LIMIT="2/hour", **LONG_TIMEOUT, **QUICK_RETRY
    ) as server:
        assert call(server, PATH).json == client.ask(PATH)
        assert [call(server, PATH).status for _ in range(2)] == [200, 429]
        with start_redis("--requirepass", "another", port=port):
            eventually(lambda: "password" in call(server, "/healthz").json["cache_error"])
        assert "cannot be reached" in server.log()
        assert "sesame" not in server.log()


def test_a_workers_own_cache_is_checked_before_redis(cached, redis):
    answers(cached)
    reads = redis.info("commandstats")["cmdstat_mget"]["calls"]
    answers(cached)
    assert redis.info("commandstats")["cmdstat_mget"]["calls"] == reads


def test_a_connection_that_redis_has_closed_is_not_a_failure(cached, redis):
    cached.get(PATH)
    redis.client_kill_filter(_type="normal", skipme=True)
    assert cached.ask("/healthz")["cache"] == "redis"


def test_the_limit_goes_on_from_where_it_was_when_redis_dies(redis_server):
    client = client_of(redis_server.url, WORDLANE_RATE_LIMIT="3/hour")
    assert [client.get(PATH).status_code for _ in range(2)] == [200] * 2
    redis_server.stop()
    assert [client.get(PATH).status_code for _ in range(2)] == [200, 429]


def test_a_busy_worker_keeps_the_limit_and_does_not_time_redis_out(redis_server, redis):
    settings = {"REDIS_URL": redis_server.url, "WORDLANE_RATE_LIMIT": "1000/hour"}
    with start_small_wordlane(**settings) as server, ExitStack() as stack:
        callers = [stack.enter_context(send(server, b"")) for _ in range(600)]
        reads = redis.info()["total_reads_processed"]
        statuses = []
        for turn in range(3):
            for number, caller in enumerate(callers):
                caller.sendall(
                    b"GET /v1/bowling/deals/%d-%d HTTP/1.1\r\nHost: a\r\n\r\n" % (turn, number)
                )
            statuses += [receive(caller).status for caller in callers]
        assert (statuses.count(200), statuses.count(429)) == (1000, 800)
        assert "working without it" not in server.log()
        # Without batching, each request would take one round trip, or three if it is allowed.
        assert redis.info()["total_reads_processed"] - reads < 1800
