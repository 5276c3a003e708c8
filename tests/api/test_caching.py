import pytest

from service.caching.cache import MemoryCache
from service.caching.keys import cache_key
from tests.support import RACK, SEED, client_with, eventually
from wordlane.bowling import solver

CARDS = ["er", "th", "in", "g", "o", "o", "d", "v"]
VERDICTS = [
    {"family_safe": False},
    {"allow": ["xdr"]},
    {"deny": ["xdr"]},
    {"deny": ["curried", "thing"]},
]
# For each operation that is cached: a request, and changes to it.
VARIED = {
    "GET bowling/racks/{rack}": (
        {"rack": "uxdreicyre"},
        [{"rack": "uxdreicyr_"}, {"lexicon": "common"}, {"min_length": 5}, *VERDICTS],
    ),
    "POST bowling/games/solve": ({"seed": SEED}, [{"lexicon": "web2"}, {"min_length": 4}]),
    "POST quiddler/hands/solve": (
        {"cards": CARDS},
        [
            {"cards": ["e", "r", *CARDS[1:]]},
            {"must_discard": True},
            *VERDICTS,
            {"goal": "most_words"},
            {"goal": "longest_word"},
            {"lexicon": "common"},
        ],
    ),
    "GET quiddler/stats": (
        {"lexicon": "common", "max_cards": 4},
        [{"max_cards": 3}, {"supply": "deck"}, {"family_safe": False}, {"lexicon": "web2"}],
    ),
    "GET quiddler/stats/boxplot.svg": ({"lexicon": "common", "max_cards": 4}, [{"max_cards": 3}]),
}


def ask(client, operation, fields):
    method, path = operation.split()
    if method == "POST":
        return client.post(f"/v1/{path}", json=fields)
    query = {name: value for name, value in fields.items() if f"{{{name}}}" not in path}
    return client.get(f"/v1/{path.format(**fields)}", query_string=query)


def is_hit(answer):
    return {"wordlane; hit": True, "wordlane; fwd=miss": False}[answer.headers["Cache-Status"]]


@pytest.mark.parametrize("operation", VARIED)
def test_a_warm_cache_equals_a_fresh_solve_as_each_argument_varies(operation):
    first, changes = VARIED[operation]
    warm = client_with()
    for fields in [first, *({**first, **change} for change in changes)]:
        fresh = ask(client_with(), operation, fields)
        once, twice = ask(warm, operation, fields), ask(warm, operation, fields)
        assert (is_hit(once), is_hit(twice)) == (False, True), fields
        assert once.data == twice.data == fresh.data
        for name in ("Content-Type", "Content-Security-Policy"):
            assert twice.headers.get(name) == fresh.headers.get(name)


def test_a_partial_hit_is_a_miss():
    client = client_with()
    client.get(f"/v1/bowling/racks/{RACK}")
    assert not is_hit(client.get(f"/v1/bowling/deals/{SEED}"))
    metrics = client.get("/metrics").text
    assert "wordlane_cache_hits_total 1.0" in metrics
    assert "wordlane_cache_misses_total 20.0" in metrics


def test_different_arguments_never_share_a_key():
    values = [1, True, "1", None, "None", ["er"], ["e", "r"], ["e,r"], [["e"], "r"], {"a": 1}]
    values += [{"a": 2}, {"b": 1}, frozenset(["a", "b"]), frozenset(["ab"])]
    keys = {cache_key(name, value) for name in ("rack", "hand") for value in values}
    assert len(keys) == 2 * len(values)
    with pytest.raises(TypeError):
        cache_key("rack", object())


def test_the_memory_cache_is_bounded():
    cache = MemoryCache(ttl=60, max_bytes=100_000)
    keys = [str(number) for number in range(1000)]
    for key in keys * 2:
        cache.put({key: b"x" * 1000})
    kept = [value is not None for value in cache.get(keys)]
    assert 50 < sum(kept) <= 100
    assert kept == sorted(kept)


def test_the_memory_cache_expires():
    client = client_with(WORDLANE_CACHE_TTL="1")
    client.get(f"/v1/bowling/racks/{RACK}")
    eventually(lambda: "miss" in client.get(f"/v1/bowling/racks/{RACK}").headers["Cache-Status"])


def test_a_hit_is_not_solved_again(monkeypatch):
    client = client_with()
    first = client.ask(f"/v1/bowling/racks/{RACK}")
    monkeypatch.setattr(solver, "solve", None)
    assert client.ask(f"/v1/bowling/racks/{RACK}") == first


def test_a_value_that_is_put_again_takes_no_more_room():
    cache = MemoryCache(ttl=60, max_bytes=5_000)
    cache.put({"other": b"1"})
    for _ in range(100):
        cache.put({"same": b"x" * 1000})
    assert cache.get(["other"]) == [b"1"]


def test_a_key_does_not_show_a_seed():
    assert "hushed" not in cache_key("draw_board", {"seed": "hushed"})
