"""Quiddler at a table. The players' names are made up."""

import random
from collections import Counter
from dataclasses import asdict
from itertools import product

import pytest

import wordlane
from tests.brute_force import all_spellings
from tests.support import cases
from wordlane.quiddler.cards import DECK, deal, points_of

PATH = "/v1/quiddler/tables/score"
PLAYERS = ["Ann", "Bo", "Cy"]


def hand(laid="", left=""):
    return {"laid": laid.split(), "left": left.split()}


def challenge(player, word, by=None):
    return {"player": player, "word": word, "by": by}


def table(*hands, size=3, challenges=(), **rules):
    rounds = [{"hands": hands, "challenges": challenges}]
    return {"players": PLAYERS[: len(hands)], "rounds": rounds, "first_size": size, **rules}


def scored(client, *hands, **rules):
    return client.ask(PATH, table(*hands, **rules))["rounds"][0]["hands"]


def totals(client, *hands, **rules):
    return [each["total"] for each in scored(client, *hands, **{"bonuses": [], **rules})]


def refusal(client, request):
    """The fault's pointer and detail, and its facts by kind."""
    answer = client.post(PATH, json=request)
    assert answer.status_code == 422
    (fault,) = answer.json["errors"]
    facts = {}
    for part in fault.get("parts", ()):
        if "fact" in part:
            facts.setdefault(part["fact"], []).append(part["text"])
    return fault["pointer"], fault["detail"], facts


@cases("quiddler-tables")
def test_games_have_their_totals(client, case):
    game = client.ask(PATH, case["request"])
    assert [[each["total"] for each in played["hands"]] for played in game["rounds"]] == case[
        "totals"
    ]
    assert asdict(wordlane.score_table(**case["request"], lexicon="letterpress")) == game


def test_nothing_is_rearranged(client):
    (played,) = scored(client, hand("qu-i-t", "q u"), size=5)
    assert (played["points"], played["penalty"], played["net"], played["total"]) == (14, 19, -5, 0)
    (played,) = scored(client, hand("qu-i-t", "q u"), size=5, floor=False)
    assert (played["score"], played["total"]) == (-5, -5)


@pytest.mark.parametrize(
    "typed",
    [
        *("QU-I-T", "(qu)it", "(QU)IT", "[qu]it", "( qu )it", "(qu)-i-t", "(qu)(i)(t)", " Quít "),
        *("qu i t", "qu - i - t", "qu–i—t", "qu,i,t", "qu.i.t.", "qu/i/t", "qu-i-t-", "quit."),
        "ｑｕ－ｉ－ｔ",
    ],
)
def test_a_word_as_a_table_types_it(client, typed):
    (played,) = scored(client, {"laid": ["", typed, " "], "left": [" TH", "(er)"]}, size=5)
    assert played["laid"] == [{"word": "quit", "cards": ["qu", "i", "t"], "points": 14}]
    assert played["unused"] == ["er", "th"]


def test_plain_words_are_spelled_as_a_search_of_every_spelling_says():
    chance, outcomes = random.Random(1), Counter()
    for _ in range(600):
        pieces = ["th", "er", "in", "qu", "cl", *"thinea"]
        words = ["".join(chance.choices(pieces, k=chance.randint(1, 3))) for _ in range(2)]
        size, left = chance.randint(4, 9), ["z"] * chance.randint(0, 1)
        each = [[cards for cards in all_spellings(word) if len(cards) > 1] for word in words]
        ways = [way for way in product(*each) if sum(map(len, way)) + len(left) == size]
        values = {tuple(map(points_of, way)) for way in ways}
        outcomes[min(len(values), 2)] += 1
        request = table({"laid": words, "left": left}, size=size)
        if len(values) == 1:
            (played,) = wordlane.score_table(**request, family_safe=False).rounds[0].hands
            assert tuple(tuple(laid.cards) for laid in played.laid) in ways
            fitting = (Counter([*way[0], *way[1]]) <= DECK for way in ways)
            assert played.fits_deck == any(fitting)
        else:
            with pytest.raises(wordlane.InputError, match="may be" if values else "needs|one card"):
                wordlane.score_table(**request)
    assert min(outcomes[kind] for kind in range(3)) > 50


def test_cards_that_one_deck_cannot_hold_are_scored(client):
    played = client.ask(PATH, table(hand("zizz"), hand("zoo", "a"), size=4))["rounds"][0]
    assert [(each["fits_deck"], each["points"]) for each in played["hands"]] == [
        (False, 44),
        (True, 18),
    ]
    played = client.ask(PATH, table(hand("fizz"), hand("zoo", "a"), size=4))["rounds"][0]
    assert [each["fits_deck"] for each in (played, *played["hands"])] == [False, True, True]


def test_spellings_of_equal_points_are_chosen_to_fit_the_deck(client):
    played = client.ask(PATH, table(hand("diner"), hand("in-k", "in a"), size=4))["rounds"][0]
    assert played["hands"][0]["laid"][0]["cards"] == ["d", "i", "n", "er"]
    assert played["fits_deck"]


def test_a_word_stands_until_it_is_looked_up(client):
    hands = hand("zq ox"), hand("cat", "e")
    assert totals(client, *hands, size=4) == [43, 11]
    for rules in ({"judge": "all"}, {"challenges": [challenge("Ann", "zq", "Bo")]}):
        ann, bo = scored(client, *hands, size=4, bonuses=["most_words"], **rules)
        fallen = {"index": 0, "word": "zq", "reason": "not_in_lexicon", "cards": ["z", "q"]}
        assert (ann["rejected"], ann["unused"], ann["total"]) == ([fallen], ["q", "z"], 0)
        assert (bo["challenge_penalty"], bo["total"]) == (0, 11)


@pytest.mark.parametrize("judge", ["challenged", "all"])
@pytest.mark.parametrize(
    ("made", "lost"),
    [
        (challenge("Ann", "quiz", "Bo"), 25),
        (challenge(" ann", "Q-U-I-Z", "BO "), 25),
        (challenge("Ann", "(qu)iz"), 0),
        ({"player": "Ann", "word": "quiz"}, 0),
    ],
)
def test_a_lost_challenge_costs_the_words_points_as_laid(client, made, lost, judge):
    ann, bo = scored(client, hand("quiz"), hand("cat"), challenges=[made], judge=judge)
    assert (ann["total"], bo["challenge_penalty"], bo["total"]) == (35, lost, 13 - lost)


def test_a_challenge_settles_one_players_word_however_often_they_laid_it(client):
    hands = hand("a-e-a a-e-a"), hand("aea", "a a a")
    assert totals(client, *hands, size=6, floor=False, challenges=[challenge("Ann", "aea")]) == [
        -12,
        0,
    ]
    for word, lost in [("th-e", 11), ("t-h-e", 12)]:
        hands, made = (hand("th-e t-h-e"), hand("", "a a a a a")), [challenge("Ann", word, "Bo")]
        assert totals(client, *hands, size=5, challenges=made) == [23, -lost]


def test_allow_and_deny_decide_a_challenge(client):
    made = [challenge("Ann", "zqa", "Bo"), challenge("Bo", "cat", "Ann")]
    rules = {"allow": ["zqa"], "deny": ["cat"]}
    assert totals(client, hand("zqa"), hand("cat"), **rules) == [31, 13]
    assert totals(client, hand("zqa"), hand("cat"), challenges=made, **rules) == [31, -31]


def test_with_family_safe_an_offensive_word_never_stands_and_is_never_shown(client):
    rules = {"size": 4, "family_safe": True, "challenges": [challenge("Ann", "shit", "Bo")]}
    for more in ({}, {"challenges": []}, {"deny": ["shit"], "challenges": []}):
        ann, bo = scored(client, hand("s-h-i-t"), hand("cats"), **rules | more)
        assert (ann["total"], bo["challenge_penalty"]) == (0, 0)
        assert [(each["word"], each["cards"]) for each in ann["rejected"]] == [("s***", [*"s***"])]
    assert totals(client, hand("shit"), hand("cats"), allow=["shit"], **rules) == [15, 1]
    for request in (
        table(hand("shit"), family_safe=True),
        table({"laid": ["shit a"]}, family_safe=True),
        table(hand("", "shit"), family_safe=True),
        table(hand("shithead the"), size=10, family_safe=True),
        table(hand("cats"), hand("cats"), **rules),
    ):
        assert "shi" not in refusal(client, request)[1].replace("-", "")


@pytest.mark.parametrize(
    ("laid", "word", "penalty"),
    [
        ("th-in t-h-i-n", "th-in", 16),
        ("th-in t-h-i-n", "T-H-I-N", 17),
        ("th-in thin", "t-h-i-n", 17),
        ("th-in thin", "thin", 17),
        ("thin t-h-i-n", "thin", 16),
    ],
)
def test_a_word_laid_twice_costs_the_points_of_the_copy_challenged(client, laid, word, penalty):
    hands = hand(laid), hand("", "a a a a e e")
    _, challenger = scored(client, *hands, size=6, challenges=[challenge("Ann", word, "Bo")])
    assert challenger["challenge_penalty"] == penalty


def test_a_challenge_that_fits_two_copies_of_different_points_is_refused(client):
    hands, made = (hand("th-in t-h-i-n"), hand("", "a a a a e e")), [challenge("Ann", "thin", "Bo")]
    pointer, _, facts = refusal(client, table(*hands, size=6, challenges=made))
    assert (pointer, facts["spelling"]) == ("/rounds/0/challenges/0/word", ["th-in", "t-h-i-n"])
    # Nobody's points depend on which copy it was, if the word is bad.
    laid, _ = scored(client, *hands, size=6, challenges=made, deny=["thin"])
    assert len(laid["rejected"]) == 2


def test_tied_bonuses_and_what_they_are_worth(client):
    hands, both = (hand("cat"), hand("act"), hand("", "a a a")), ["most_words", "longest_word"]
    assert totals(client, *hands, bonuses=both) == [13, 13, 0]
    assert totals(client, *hands, bonuses=both, tied_bonus="all", bonus_points=7) == [27, 27, 0]
    assert totals(client, hands[2], hands[2], bonuses=both, tied_bonus="all") == [0, 0]


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ({}, range(3, 11)),
        ({"first_size": 2}, range(2, 11)),
        ({"first_size": 5, "last_size": 5}, [5]),
        ({"first_size": 7, "last_size": 4}, [7, 6, 5, 4]),
    ],
)
def test_next_gives_each_rounds_size_and_passes_the_lead(client, rules, sizes):
    request = {"players": PLAYERS, "rounds": [], **rules}
    for size, lead in zip(sizes, PLAYERS * 3, strict=False):
        game = client.ask(PATH, request)
        assert (game["next"], game["complete"]) == ({"size": size, "lead": lead}, False)
        request["rounds"].append({"hands": [hand("", "e " * size)] * 3})
    game = client.ask(PATH, request)
    assert (game["next"], game["complete"]) == (None, True)
    request["rounds"].append(request["rounds"][-1])
    pointer, detail, facts = refusal(client, request)
    assert (pointer, facts) == (f"/rounds/{len(sizes)}", {"round": [str(len(sizes) + 1)]})
    assert "last_size" in detail


@pytest.mark.parametrize(
    ("typed", "place", "said", "facts"),
    [
        (hand("cats", "e"), "", "has 5 cards", {"count": ["5"], "size": ["4"], "word": ["cats"]}),
        (hand("ox"), "", "add 2 to", {"count": ["2"], "size": ["4"]}),
        (hand(), "", "has 0 cards (no word and 0 left)", {"count": ["0"]}),
        (hand("quitter"), "", "has at least 5 cards", {"count": ["5"]}),
        (hand("the"), "", "has at most 3 cards", {"count": ["3"]}),
        (hand("in", "a a a"), "", "has 5 cards", {}),
        (hand("(th)ing", "a"), "", "take out 1", {}),
        (hand("", "a " * 11), "", "take out 7", {}),
        (hand("in" * 32), "", "has at least 32", {}),
        (hand("ox ch-a"), "/laid/1", "'ch', which is no card", {"card": ["ch"]}),
        (hand("qu-it", "a"), "/laid/0", "as qu-i-t", {"card": ["it"]}),
        ({"laid": ["ox ax"]}, "/laid/0", "each word by itself", {"card": ["ox"]}),
        (hand("it's"), "/laid/0", "no card", {"card": ["'"]}),
        (hand("(quit"), "/laid/0", "no card", {"card": ["("]}),
        (hand("ox", "a qz"), "/left/1", "each card by itself", {"card": ["qz"]}),
        (hand("cat a"), "/laid/1", "put it with the cards left", {"word": ["a"]}),
        (hand("(in) cat"), "/laid/0", "is one card", {"word": ["in"]}),
        (
            hand("thin", "a"),
            "/laid/0",
            "th-i-n (16) or t-h-in (17)",
            {"spelling": ["th-i-n", "t-h-in"]},
        ),
    ],
)
def test_a_mistake_in_a_hand_names_the_player_the_round_and_the_way_out(
    client, typed, place, said, facts
):
    request = table(hand("cat"), hand("dog"))
    request["rounds"].append({"hands": [hand("cats"), typed]})
    pointer, detail, found = refusal(client, request)
    assert pointer == f"/rounds/1/hands/1{place}"
    assert detail.startswith("in round 2, Bo ")
    assert said in detail
    assert found.items() >= {"round": ["2"], "player": ["Bo"], **facts}.items()


def test_every_word_in_doubt_is_named_with_its_spellings(client):
    pointer, _, facts = refusal(client, table(hand("ox the quit"), size=8))
    assert (pointer, facts["word"]) == ("/rounds/0/hands/0/laid/1", ["the", "quit"])
    assert facts["spelling"] == ["th-e", "t-h-e", "q-u-i-t", "qu-i-t"]
    assert totals(client, hand("ox th-e quit"), size=8) == [49]


@pytest.mark.parametrize(
    ("made", "place", "said"),
    [
        ([challenge("Ann", "dog", "Bo")], "0/word", "Ann did not lay 'dog'; challenge 'cat', or"),
        ([challenge("Cy", "")], "0/word", "Cy did not lay ''; take the challenge out"),
        ([challenge("Di", "cat")], "0/player", "'Di', who is not a player; give one of Ann, Bo"),
        ([challenge("Ann", "cat", "Di")], "0/by", "not a player"),
        ([challenge("Ann", "cat", "ann")], "0/by", "Ann's 'cat' is challenged by its own player"),
        ([challenge("Ann", "cat", "Bo"), challenge("Ann", "C-A-T", "Cy")], "1/word", "twice"),
    ],
)
def test_a_mistake_in_a_challenge(client, made, place, said):
    request = table(hand("cat"), hand("dog"), hand("", "a a a"), challenges=made)
    pointer, detail, facts = refusal(client, request)
    assert (pointer, facts["round"]) == (f"/rounds/0/challenges/{place}", ["1"])
    assert said in detail


@pytest.mark.parametrize(
    ("change", "pointer", "said"),
    [
        ({"players": ["Ann", "Ann"]}, "/players/1", "repeats 'Ann'"),
        ({"players": ["Ann", "Ann "]}, "/players/1", "repeats 'Ann'"),
        ({"players": ["Ann", " "]}, "/players/1", "is blank"),
        ({"players": PLAYERS}, "/rounds/0/hands", "in round 1, the table has 2 hands, needs 3"),
        ({"players": [*"ABCDEFGHI"]}, "/players", "needs 1 to 8"),
        ({"first_size": 1}, "/first_size", "from 2 to 10"),
        ({"last_size": 11}, "/last_size", "from 2 to 10"),
        ({"bonus_points": -1}, "/bonus_points", "from 0"),
    ],
)
def test_a_mistake_in_setting_up(client, change, pointer, said):
    found = refusal(client, table(hand("cat"), hand("dog")) | change)
    assert found[0] == pointer
    assert said in found[1]


def test_case_tells_two_players_apart_if_it_must(client):
    request = table(hand("cat"), hand("dog"), players=["AJ", "Aj"])
    request["rounds"][0]["challenges"] = [challenge("Aj", "dog", "AJ")]
    assert client.ask(PATH, request)["rounds"][0]["hands"][0]["challenge_penalty"] == 13
    request["rounds"][0]["challenges"] = [challenge("aj", "dog")]
    assert refusal(client, request)[0] == "/rounds/0/challenges/0/player"


@pytest.mark.parametrize("seed", range(24))
def test_a_table_and_a_game_agree_where_their_rules_do(seed):
    """That is, with every word looked up, and the cards laid for the most points."""
    chance = random.Random(seed)
    players = [*"ABCDEFGH"][: 1 + seed % 8]
    rules = {"lexicon": "common", "bonuses": chance.choice([None, None, [], ["most_words"]])}
    claimed, reported = [], []
    for size in range(3, chance.randint(4, 11)):
        claims, hands, challenges = [], [], []
        for cards in deal(f"{seed}-{size}", len(players), size).hands:
            goal = chance.choice(["points", "most_words", "longest_word"])
            best = wordlane.solve_hand(cards, goal=goal, lexicon="common").laid
            words = [laid.word for laid in best if chance.random() < 0.8]
            played = wordlane.score_hand(cards, words, lexicon="common")
            laid, left = ["-".join(each.cards) for each in played.laid], played.unused
            bluff = "".join(left[:3])
            if len(left) > 1 and not wordlane.check_word(bluff).valid:
                words, laid, left = [*words, bluff], [*laid, "-".join(left[:3])], left[3:]
            claims.append({"cards": cards, "words": words, "challenge_penalty": 0})
            hands.append({"laid": laid, "left": left})
        for seat, each in enumerate(hands):
            if each["laid"] and (by := chance.randrange(len(players))) != seat:
                challenges.append(challenge(players[seat], each["laid"][0], players[by]))
                if wordlane.check_word(claims[seat]["words"][0], lexicon="common").valid:
                    claims[by]["challenge_penalty"] += points_of(each["laid"][0].split("-"))
        claimed.append({"hands": claims})
        reported.append({"hands": hands, "challenges": challenges})

    at_table = asdict(wordlane.score_table(players, reported, judge="all", **rules))
    del at_table["next"]
    for each in (each for played in at_table["rounds"] for each in played["hands"]):
        del each["challenge_penalty"]
        for fallen in each["rejected"]:
            del fallen["cards"]
    assert at_table == asdict(wordlane.score_quiddler_game(players, claimed, **rules))
