"""Finding a board, hiding words in one, and checking one's own."""

import random
from collections import Counter
from functools import cache

import pytest

import wordlane
from tests.support import RACK, SEED
from tests.words.seeds import seeds
from wordlane.bowling import search
from wordlane.bowling.frame import classify, rolls_of
from wordlane.bowling.solver import best_kinds, solve
from wordlane.bowling.tiles import deal, take
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.shipped import shipped
from wordlane.words.tiers import is_everyday
from wordlane.words.vocabulary import Vocabulary

WHOLE = ("best_total", "strikes", "spares")
EVERYDAY = ("everyday_total", "everyday_strikes", "everyday_spares")


@cache
def everyday_words_of(name):
    words = set(shipped(name).all_words()) & set(shipped("common").all_words())
    return wordlane.Lexicon("plain", sorted(words))


@pytest.mark.parametrize("name", ["letterpress", pytest.param("web2", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "rules",
    [{"family_safe": False}, {"min_length": 3}, {"allow": ["xdr", "jogs"], "deny": ["jog"]}],
)
def test_everyday_figures_are_those_of_a_list_of_its_everyday_words(name, rules):
    plain = {**rules, "allow": [w for w in rules.get("allow", ()) if is_everyday(w, ENGLISH)]}
    lexicon = everyday_words_of(name)
    for seed in (SEED, *map(str, range(6))):
        ours = wordlane.deal_board(seed, lexicon=name, **rules)
        theirs = wordlane.deal_board(seed, lexicon=lexicon, **plain)
        assert [getattr(ours, n) for n in EVERYDAY] == [getattr(theirs, n) for n in WHOLE]


def test_a_list_with_no_everyday_word_has_everyday_figures_of_0():
    board = wordlane.deal_board(SEED, lexicon=wordlane.Lexicon("odd", [b"jeggatcnoo"]))
    assert (board.strikes, board.best_total, board.everyday_total) == (1, 10, 0)


@pytest.mark.parametrize("min_length", [1, 2, 5])
def test_the_quick_classification_is_the_solvers(lexicon, min_length):
    vocabulary = Vocabulary(lexicon, min_length, deny=frozenset(["jog"]), family_safe=True)
    racks = [rack for seed in range(20) for rack in deal(str(seed))]
    solved = [classify(rolls_of(options[0], ENGLISH)) for options in solve(racks, vocabulary)]
    assert best_kinds(racks, vocabulary) == solved


@pytest.mark.parametrize(
    ("ranges", "matches"),
    [
        ({"strikes": "0", "everyday_spares": "3-5"}, lambda d: not d[1] and 3 <= d[5] <= 5),
        ({"everyday_strikes": "1-"}, lambda d: d[4] >= 1),
        ({"best_total": "-140", "spares": "6 – 7"}, lambda d: d[0] <= 140 and 6 <= d[2] <= 7),
        ({"everyday_total": "140-300", "best_total": "160-"}, lambda d: d[3] > 139 and d[0] > 159),
        ({}, lambda d: True),
    ],
)
def test_a_search_finds_what_dealing_each_seed_would(client, ranges, matches):
    found = client.ask("/v1/bowling/deals", prefix="p", start=7, limit=3, **ranges)
    dealt = [client.ask(f"/v1/bowling/deals/p-{n}") for n in range(7, found["next"])]
    assert found["deals"] == [d for d in dealt if matches([d[n] for n in WHOLE + EVERYDAY])]
    assert (len(found["deals"]), found["deals"][-1]) == (3, dealt[-1])


def test_a_search_stops_at_its_limit_on_seeds_or_on_work(monkeypatch):
    monkeypatch.setattr(search, "MAX_SEEDS_TRIED", 80)
    assert wordlane.find_deals("p", start=5, strikes=10).next == 85
    monkeypatch.setattr(search, "_MAX_WORK", 1)
    assert wordlane.find_deals("p", start=5, strikes=10).next == 45


@pytest.mark.slow
def test_a_search_that_matches_nothing_says_where_to_continue(client):
    found = client.ask("/v1/bowling/deals", prefix="p", start=5, strikes=10)
    assert (found["deals"], found["next"]) == ([], 2005)


@pytest.mark.slow
def test_a_costly_search_stops_sooner_and_continuing_misses_nothing():
    ranges = {"best_total": "150", "everyday_total": "80-", "limit": 20, "lexicon": "letterpress"}
    first = wordlane.find_deals(prefix="p", **ranges)
    assert 1 < first.next < 1_000
    assert wordlane.find_deals(prefix="p", **ranges) == first
    second = wordlane.find_deals(prefix="p", start=first.next, **ranges)
    dealt = (wordlane.deal_board(f"p-{n}", lexicon="letterpress") for n in range(1, second.next))
    expected = [each for each in dealt if each.best_total == 150 and each.everyday_total >= 80]
    assert first.deals + second.deals == expected != []


@pytest.mark.parametrize("text", ["5-3", "11", "3-11", "x", "-", "", "1-2-3", "1.5", "00011"])
def test_a_bad_range_is_named(client, text):
    problem = client.get("/v1/bowling/deals", query_string={"prefix": "p", "spares": text}).json
    assert problem["errors"][0]["parameter"] == "spares"


def test_the_longest_prefix_still_gives_seeds(client):
    (found,) = client.ask("/v1/bowling/deals", prefix="p" * 50, start=10**12)["deals"]
    assert client.ask(f"/v1/bowling/deals/{found['seed']}") == found


@seeds(quick=10, total=30)
def test_hidden_plays_are_each_in_a_rack_of_one_bag(client, seed):
    """They are cut from a dealt board, so a bag can supply them, though only just."""
    best = wordlane.solve_bowling_game(seed=f"hide-{seed}", lexicon="letterpress").frames
    plays = [frame.words for frame in random.Random(seed).sample(best, 1 + seed % 10)]
    board = client.ask("/v1/bowling/boards", {"seed": "theme", "hide": plays})
    assert Counter("".join(board["racks"])) == ENGLISH.bag
    assert [each["words"] for each in board["hidden"]] == plays
    assert len({each["frame"] for each in board["hidden"]}) == len(plays)
    for each in board["hidden"]:
        rack, letters = board["racks"][each["frame"] - 1], "".join(each["words"])
        assert take(letters, rack)
        assert letters not in rack


def test_a_hidden_board_never_changes_and_has_no_seed(client):
    asked = {"seed": "winter", "hide": [["Snowflake"], ["reindeer", "OX"]]}
    board = client.ask("/v1/bowling/boards", asked)
    assert (board["seed"], board["racks"][2]) == (None, "eswo_klfna")
    assert client.ask("/v1/bowling/boards", {**asked, "seed": "b"})["racks"] != board["racks"]


@pytest.mark.parametrize(
    ("fields", "pointer", "said"),
    [
        ({"hide": [["cat"], ["dog", "xqz"]]}, "/hide/1/1", "'xqz'"),
        ({"hide": [["snowflake", "ox"]]}, "/hide/0", "11 letters"),
        ({"hide": [["pizzazz"]]}, "/hide", "3 more Z"),
        ({"hide": [["jazz"], ["jukebox"], ["kick"]]}, "/hide", "1 more J, 2 more K and 1 more Z"),
        ({"hide": [["shit"]], "family_safe": True}, "/hide/0/0", "'s***'"),
        ({"hide": [[]]}, "/hide/0", "needs 1 to 2"),
        ({"hide": [[""]]}, "/hide/0/0", "too short"),
        ({"hide": ["cat"]}, "/hide/0", "an array"),
    ],
)
def test_a_play_that_cannot_be_hidden_is_named(client, fields, pointer, said):
    (fault,) = client.post("/v1/bowling/boards", json={"seed": "a", **fields}).json["errors"]
    assert fault["pointer"] == pointer
    assert said in fault["detail"]


def test_a_setters_own_board_is_checked_against_the_bag(client):
    dealt = client.ask(f"/v1/bowling/deals/{SEED}")
    clean = {"standard_bag": True, "extra": "", "missing": "", "hidden": []}
    assert client.ask("/v1/bowling/boards", {"seed": SEED}) == dealt | clean
    racks = [RACK.replace("jeg", "zzq"), *dealt["racks"][1:]]
    board = client.ask("/v1/bowling/boards", {"racks": racks, "hide": []})
    assert (board["standard_bag"], board["extra"], board["missing"]) == (False, "qzz", "egj")
    assert client.post("/v1/bowling/boards", json={"racks": racks, "hide": [["ox"]]}).json["errors"]


def test_a_long_number_is_one_number_and_no_range(client):
    assert client.ask("/v1/bowling/deals", prefix="a", spares="00007")["deals"][0]["spares"] == 7
