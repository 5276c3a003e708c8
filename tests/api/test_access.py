import json

import pytest

from tests.support import RACK, client_with

ORIGIN = {"Origin": "https://example.org"}
PREFLIGHT = {**ORIGIN, "Access-Control-Request-Method": "POST"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.mark.parametrize("path", ["/v1/lexicons", "/metrics", "/v1/missing"])
@pytest.mark.parametrize(
    "header", ["", "Bearer ", "Bearer on", "Bearer one,two", "Basic one", "Bearer é"]
)
def test_a_wrong_key_is_refused(path, header):
    answer = client_with(WORDLANE_API_KEYS="one, two").get(path, headers={"Authorization": header})
    assert (answer.json["code"], answer.headers["WWW-Authenticate"]) == ("unauthorized", "Bearer")


def test_what_needs_no_key_and_that_no_key_is_logged(capsys):
    client = client_with(WORDLANE_API_KEYS="first-secret,second-secret")
    assert client.get("/v1/lexicons", headers=bearer("second-secret")).status_code == 200
    assert (
        client.get("/v1/lexicons?key=first-secret", headers=bearer("a-secret")).status_code == 401
    )
    assert {
        client.get(path).status_code for path in ("/", "/docs", "/healthz", "/openapi.yaml")
    } == {200}
    preflight = client.options("/v1/words", headers=PREFLIGHT)
    assert preflight.status_code == 204
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    assert "secret" not in capsys.readouterr().err


def test_the_rate_limit_is_for_each_key_over_all_of_v1():
    client = client_with(WORDLANE_API_KEYS="one,two", WORDLANE_RATE_LIMIT="2/hour")
    paths = ["/v1/lexicons", "/v1/words/cat", "/v1/quiddler/cards", "/healthz"]
    answers = [client.get(path, headers={**bearer("one"), **ORIGIN}) for path in paths]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assert 0 < int(answers[2].headers["Retry-After"]) <= 3600
    assert answers[2].headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in answers[2].headers["Access-Control-Expose-Headers"]
    assert client.get(paths[0], headers=bearer("two")).status_code == 200


@pytest.mark.parametrize(
    ("proxies", "statuses"), [(0, [200, 429, 429]), (1, [200, 429, 200]), (2, [200] * 3)]
)
def test_forwarded_addresses_are_believed_only_as_far_as_set(proxies, statuses):
    client = client_with(WORDLANE_RATE_LIMIT="1/hour", WORDLANE_TRUSTED_PROXIES=str(proxies))
    chains = ["192.0.2.1, 192.0.2.8", "192.0.2.2, 192.0.2.8", "192.0.2.3, 192.0.2.9"]
    answers = [client.get("/v1/lexicons", headers={"X-Forwarded-For": chain}) for chain in chains]
    assert [answer.status_code for answer in answers] == statuses


def test_only_listed_origins_may_read():
    client = client_with(WORDLANE_CORS_ORIGINS="https://Example.org/, https://example.net")
    allowed = client.get("/missing", headers=ORIGIN).headers
    assert (allowed["Access-Control-Allow-Origin"], allowed["Vary"]) == (ORIGIN["Origin"], "Origin")
    other = client.get("/healthz", headers={"Origin": "https://example.org.example.com"})
    assert "Access-Control-Allow-Origin" not in other.headers


@pytest.mark.parametrize(("sent", "kept"), [("trace-1", True), ("two words", False)])
def test_one_log_line_with_the_request_id(client, capsys, sent, kept):
    answer = client.get("/v1/words/a%0A%1B%22b", headers={"X-Request-ID": sent})
    line = json.loads(capsys.readouterr().err)
    assert line["request_id"] == answer.headers["X-Request-ID"]
    assert (line["request_id"] == sent) is kept
    assert (line["route"], line["path"], line["status"]) == (
        "/v1/words/{word}",
        "/v1/words/a%0A%1B%22b",
        200,
    )


def test_metrics_are_by_route_pattern():
    client = client_with()
    for path in (f"/v1/bowling/racks/{RACK}", f"/v1/bowling/racks/{RACK[::-1]}", "/strange"):
        client.get(path)
    metrics = client.get("/metrics").text
    labels = '{method="GET",route="/v1/bowling/racks/{rack}",status="200"}'
    assert f"wordlane_requests_total{labels} 2.0" in metrics
    assert f"wordlane_request_duration_seconds_count{labels} 2.0" in metrics
    assert "wordlane_cache_hits_total 1.0" in metrics
    assert "wordlane_cache_misses_total 1.0" in metrics
    assert "strange" not in metrics


@pytest.mark.parametrize("forged", ['"x1', '"x2", "', "x3\\", ","])
def test_a_caller_cannot_hide_the_address_that_the_proxy_adds(forged):
    client = client_with(WORDLANE_RATE_LIMIT="1/hour", WORDLANE_TRUSTED_PROXIES="1")
    chains = ["192.0.2.1", f"{forged}, 192.0.2.1"]
    answers = [client.get("/v1/lexicons", headers={"X-Forwarded-For": chain}) for chain in chains]
    assert [answer.status_code for answer in answers] == [200, 429]


@pytest.mark.parametrize(("keys", "scope"), [("", "public"), ("one", "private")])
def test_only_successful_gets_of_the_api_may_be_cached(keys, scope):
    client = client_with(WORDLANE_API_KEYS=keys)
    first = client.get("/v1/words/cat", headers=bearer("one")).headers
    again = client.get("/v1/words/cat", headers={**bearer("one"), "If-None-Match": first["ETag"]})
    assert first["Cache-Control"] == again.headers["Cache-Control"] == f"{scope}, max-age=600"
    others = [
        client.get(path, headers=bearer("one")) for path in ("/healthz", "/v1/bowling/racks/x")
    ]
    others.append(client.post("/v1/words", json={"words": []}, headers=bearer("one")))
    assert not any("Cache-Control" in answer.headers for answer in others)


@pytest.mark.parametrize(
    ("path", "logged"),
    [
        (f"racks/{RACK}/hint", "racks/-/hint"),
        ("deals/hushed", "deals/-"),
        ("deals?prefix=!", "deals"),
    ],
)
def test_the_log_does_not_show_a_board(client, capsys, path, logged):
    client.get(f"/v1/bowling/{path}")
    assert json.loads(capsys.readouterr().err)["path"] == f"/v1/bowling/{logged}"
