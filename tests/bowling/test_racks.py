import random

import pytest

from tests import brute_force
from tests.support import RACK, cases
from tests.words.seeds import seeds
from wordlane.bowling.frame import judge, rolls_of
from wordlane.bowling.index import blanks_table
from wordlane.bowling.solver import solve
from wordlane.bowling.splits import splits
from wordlane.bowling.tiles import deal
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

LETTERS = [tile for tile in ENGLISH.dealing_order if tile != "_"]


@cases("bowling-racks")
def test_known_racks(client, case):
    path = f"/v1/bowling/racks/{case['rack']}"
    rules = {"lexicon": case["lexicon"], "min_length": case["min_length"]}
    best = client.ask(path, **rules)
    assert [option["rolls"] for option in best["options"]] == case["options"]
    assert best["rolls"] == case["options"][0]
    assert client.ask(f"{path}/words", **rules)["total_count"] == case["word_count"]
    page = client.ask(f"{path}/splits", limit=3, **rules)
    assert page["total_count"] == case["ten_pin_splits"]
    assert [play["words"] for play in page["splits"]] == case["first_splits"]


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"family_safe": False},
        {"allow": frozenset(["zzq", "aeiouy"]), "deny": frozenset(["to"])},
    ],
)
def test_blanks_are_solved_alike_with_their_table_and_without(rules):
    words = shipped("common").words[::4].tolist()
    without_table, with_table = Lexicon("one", words), Lexicon("other", words)
    with_table.index(blanks_table)
    dealt = [rack for seed in range(15) for rack in deal(str(seed)) if "_" in rack]
    dealt += ["aeiouzzq__", "ucktsbhi__"]
    solved = [solve(dealt, Vocabulary(each, **rules)) for each in (without_table, with_table)]
    assert solved[0] == solved[1]
    assert not without_table.has_index(blanks_table)


@seeds(quick=30, total=240)
def test_the_solver_equals_the_brute_force(lexicon, seed):
    blanks, min_length = seed % 3, 1 + seed % 5
    rack = "".join(random.Random(seed).choices(LETTERS, k=10 - blanks)) + "_" * blanks
    vocabulary = Vocabulary(lexicon, min_length, family_safe=False)
    (options,) = solve([rack], vocabulary)
    found = [(sum(map(len, words)), rolls_of(words, ENGLISH)[0]) for words in options]
    assert found == brute_force.rack_options(rack, lexicon, min_length)
    for words in options:
        assert judge(rack, words, vocabulary) == (words, [])


@pytest.mark.parametrize(
    ("rack", "min_length"),
    [
        (RACK, 1),
        pytest.param("zzvqkaoi_t", 2, marks=pytest.mark.slow),
        pytest.param("qqvvwjxu__", 1, marks=pytest.mark.slow),
    ],
)
def test_splits_equal_a_plain_listing_on_every_page(lexicon, rack, min_length):
    vocabulary = Vocabulary(lexicon, min_length, family_safe=False)
    plays = brute_force.rack_plays(rack, lexicon, min_length)
    assert splits(rack, vocabulary, 1, 0, len(plays)) == (len(plays), plays)
    for offset in range(0, len(plays) + 500, len(plays) // 7):
        assert splits(rack, vocabulary, 1, offset, 97)[1] == plays[offset : offset + 97]


def test_a_blank_may_repeat_a_rack_letter(client):
    assert "jazz" in client.ask("/v1/bowling/racks/jaz_qqqqqq/words")["words"]
    play = client.ask("/v1/bowling/frames/score", {"rack": "jaz_qqqqqq", "words": ["jazz"]})
    assert (play["pins"], play["blanks"], play["unused"]) == (4, ["z"], "qqqqqq")


def test_a_rack_with_no_word_has_one_empty_option(client):
    best = client.ask("/v1/bowling/racks/qqqqqqqqqq")
    assert (best["mark"], best["options"]) == ("--", [{"rolls": [0, 0], "words": []}])


def test_a_pasted_triangle_keeps_its_order(client):
    play = client.ask(
        "/v1/bowling/frames/score", {"rack": "J E G ?\n A,T,*\r\nN-O\nÖ", "words": []}
    )
    assert play["rack"] == "jeg_at_noo"


def test_the_same_tiles_in_any_order_are_a_cache_hit_with_the_same_words(client):
    first, second = (
        client.get(f"/v1/bowling/racks/{rack}") for rack in ("tsrponmie_", "*EIMNOPRST")
    )
    assert first.headers["Cache-Status"] == "wordlane; fwd=miss"
    assert second.headers["Cache-Status"] == "wordlane; hit"
    assert second.json == {**first.json, "rack": "_eimnoprst"}


@pytest.mark.parametrize(
    ("words", "rules", "accepted", "rejected"),
    [
        (["", "JOG", " ", "cognate"], {}, ["jog", "cognate"], []),
        (["qqq", "jog", "cat"], {}, ["jog"], [(0, "not_in_lexicon"), (2, "too_many_words")]),
        (["", "q", "zoo"], {}, [], [(1, "too_short"), (2, "not_in_rack")]),
        (["jog", "jet"], {}, ["jog"], [(1, "not_in_rack")]),
        (["go", "go"], {}, ["go", "go"], []),
        (["a", "o"], {"min_length": 1}, ["a"], [(1, "not_in_lexicon")]),
        (["cat", "gone"], {"min_length": 4}, ["gone"], [(0, "too_short")]),
        (
            ["jgg", "cat"],
            {"allow": ["JGG", "cat"], "deny": ["Cat"]},
            ["jgg"],
            [(1, "not_in_lexicon")],
        ),
    ],
)
def test_judging_a_frame(client, words, rules, accepted, rejected):
    play = client.ask("/v1/bowling/frames/score", {"rack": RACK, "words": words, **rules})
    assert play["words"] == accepted
    assert [(each["index"], each["reason"]) for each in play["rejected"]] == rejected


def test_a_blank_is_never_anything_but_a_letter(client):
    frame = {"rack": "dont_qqqqq", "words": ["don't", "do_"], "allow": ["don't", "do_"]}
    assert client.ask("/v1/bowling/frames/score", frame)["pins"] == 0


def test_both_blanks_are_named(client):
    play = client.ask("/v1/bowling/frames/score", {"rack": "ja__qqqqqq", "words": ["jams"]})
    assert play["blanks"] == ["m", "s"]


def test_a_batch_gives_each_rack_the_answer_that_it_gets_alone(client):
    many = [rack for number in range(8) for rack in deal(str(number))]
    rules = {"min_length": 3, "family_safe": True}
    results = client.ask("/v1/bowling/racks", {"racks": many, **rules})["results"]
    assert results == [client.ask(f"/v1/bowling/racks/{rack}", **rules) for rack in many]
