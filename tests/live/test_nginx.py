"""The shipped configuration, in a real nginx."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from threading import Event
from types import SimpleNamespace

from tests.live.http import call, receive, send, start_upload
from tests.processes import free_port, paused, start_nginx, start_small_wordlane
from tests.support import RACK, SEED, eventually, program

SOLVE = "/v1/bowling/games/solve"


def assert_problem(answer, status, code):
    assert (answer.status, answer.json["status"], answer.json["code"]) == (status, status, code)
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert answer.headers["X-Request-ID"]


def test_a_rolling_restart_loses_no_request(default_client, redis_server, tmp_path):
    settings = {"REDIS_URL": redis_server.url, "WORDLANE_TRUSTED_PROXIES": "1"}
    with ExitStack() as stack:
        replicas = [stack.enter_context(start_small_wordlane(**settings)) for _ in range(2)]
        nginx = stack.enter_context(start_nginx(program("nginx"), tmp_path, replicas))
        enough, totals = Event(), {}

        def load(caller):
            for number in count():
                totals[f"{caller}-{number}"] = call(
                    nginx, SOLVE, {"seed": f"{caller}-{number}"}
                ).json["total"]
                if enough.wait(0.01):
                    return

        pool = stack.enter_context(ThreadPoolExecutor(3))
        stack.callback(enough.set)
        callers = [pool.submit(load, caller) for caller in range(3)]
        eventually(lambda: all(each.log().count(SOLVE) > 10 for each in replicas))
        for replica in replicas:
            replica.stop()
            again = stack.enter_context(start_small_wordlane(port=replica.port, **settings))
            call(again, "/healthz")
        eventually(lambda: SOLVE in again.log())
        enough.set()
        for caller in callers:
            caller.result()
    for seed, total in list(totals.items())[::20]:
        assert total == default_client.ask(f"/v1/bowling/deals/{seed}?lexicon=common")["best_total"]


def test_a_slow_request_is_sent_once_and_takes_no_replica_out(server, tmp_path):
    """Both of nginx's replicas are one service, whose worker is stopped for a while."""
    sooner = "proxy_read_timeout 120s", "proxy_read_timeout 3s"
    with start_nginx(program("nginx"), tmp_path, [server, server], sooner) as nginx:
        call(server, "/healthz")
        (worker,) = server.children()
        with paused(worker):
            slow = call(nginx, SOLVE, {"seed": SEED}, {"X-Request-ID": "slow"})
        assert_problem(slow, 504, "unavailable")
        assert [call(nginx, "/healthz").status for _ in range(4)] == [200] * 4
        eventually(lambda: '"request_id":"slow"' in server.log())
        assert server.log().count('"request_id":"slow"') == 1


def test_its_own_errors_are_problems(tmp_path):
    with start_nginx(program("nginx"), tmp_path, [SimpleNamespace(port=free_port())]) as nginx:
        assert_problem(call(nginx, "/healthz"), 502, "unavailable")
        assert_problem(call(nginx, SOLVE, {"seed": SEED}), 502, "unavailable")
        assert_problem(call(nginx, "/" + "a" * 9000), 414, "too_large")
        assert_problem(call(nginx, "/", headers={"A": "a" * 9000}), 431, "too_large")
        assert_problem(call(nginx, "/v1/words/%zz"), 400, "malformed_body")
        for path in ("/metrics", "/.problem"):
            assert_problem(call(nginx, path), 404, "not_found")
        for status, request in [
            (501, b"POST /v1/words HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: gzip\r\n\r\n"),
            (505, b"GET / HTTP/2.0\r\nHost: a\r\n\r\n"),
        ]:
            with send(nginx, request) as caller:
                assert_problem(receive(caller), status, "malformed_body")
        with start_upload(nginx, b" " * 17 * 2**20, sent=0) as caller:
            assert_problem(receive(caller), 413, "too_large")


def test_it_caches_repeats_but_never_an_answer_given_to_a_key(server, tmp_path):
    with start_nginx(program("nginx"), tmp_path, [server]) as nginx:

        def ask(path, **headers):
            return call(nginx, path, headers=headers).headers

        first, second = (ask(f"/v1/bowling/racks/{RACK}") for _ in range(2))
        assert (first["X-Cache"], second["X-Cache"]) == ("MISS", "HIT")
        assert (first["Age"], second["Age"]) == (None, "60")
        assert first["Cache-Status"].startswith("wordlane")
        assert second.get_all("Cache-Status") == ["nginx; hit"]
        assert first["X-Request-ID"] in server.log()
        assert second["X-Request-ID"] not in server.log()
        keyed = [ask("/v1/words/cat", **key) for key in ({"Authorization": "Bearer a"}, {})]
        assert [each["X-Cache"] for each in keyed] == ["BYPASS", "MISS"]
        assert [ask("/healthz")["X-Cache"] for _ in range(2)] == ["MISS"] * 2


def test_callers_who_miss_together_reach_the_service_once(server, tmp_path):
    path = "/v1/bowling/board.png?seed=linked-in-a-chat"
    with start_nginx(program("nginx"), tmp_path, [server]) as nginx, ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: call(nginx, path), range(20)))
    assert sorted(each.headers["X-Cache"] for each in answers) == ["HIT"] * 19 + ["MISS"]


def test_no_log_has_a_seed_or_a_rack(server, tmp_path):
    paths = [
        "/v1/bowling/deals/hushed",
        "/v1/bowling/racks/hushedrack/hint",
        "/v1/bowling/board.txt?seed=hushed",
        "/?hushed",
    ]
    # One replica is dead, so that nginx has errors to report too.
    replicas = [server, SimpleNamespace(port=free_port())]
    with start_nginx(program("nginx"), tmp_path, replicas) as nginx:
        for path in paths:
            assert call(nginx, path, headers={"Referer": "http://localhost/?hushed"}).status == 200
        eventually(lambda: nginx.log().count("\n") >= len(paths))
        logged = nginx.log()
    assert [json.loads(line)["path"] for line in logged.splitlines()] == [
        "/v1/bowling/deals/-",
        "/v1/bowling/racks/-/hint",
        "/v1/bowling/board.txt",
        "/",
    ]
    eventually(lambda: "/v1/bowling/racks/-/hint" in server.log())
    assert "hushed" not in logged + server.log()
