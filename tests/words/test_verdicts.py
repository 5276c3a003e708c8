"""Ties, `family_safe`, `allow` and `deny`, against the brute-force solvers on an amended list."""

import random
from collections import Counter
from itertools import product
from typing import get_args

import pytest

import wordlane
from service.app import ROUTES
from tests import brute_force
from tests.entries.sheets import sheet
from tests.support import FRAME_HEADERS, RACK
from tests.words.seeds import seeds
from wordlane.bowling.splits import rack_words
from wordlane.bowling.tiles import take
from wordlane.quiddler.cards import DECK, POINTS, points_of
from wordlane.quiddler.solver import Goal
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

COMMON = set(shipped("common").words.astype(str).tolist())
RUDE = sorted(word for word in ENGLISH.offensive if len(word) <= 6 and word in COMMON)
# Taken from the list, so that the tests need not spell it out.
BAD = next(word for word in RUDE if len(word) == len(set(word)) == 4)
MASKED = BAD[0] + "***"


def worst_tier(words):
    return max(
        (2 if w in ENGLISH.offensive else len(w) > 1 and w not in COMMON for w in words), default=0
    )


def amended(rng, words, pieces):
    """Choose random word options that affect some words, and return them with the words left."""
    made_up = ["".join(rng.sample(pieces, rng.randint(2, len(pieces) - 1))) for _ in range(3)]
    made_up = [word.replace("_", rng.choice("qz")) for word in made_up]
    allow = rng.choice([[], made_up + [w for w in words if w in ENGLISH.offensive][::2]])
    pool = words + made_up[:1]
    deny = rng.sample(pool, int(len(pool) * rng.choice([0, 0.1, 0.6, 0.95])))
    rules = {"allow": allow, "deny": deny[:10_000], "family_safe": rng.random() < 0.6}
    rules["lexicon"] = "letterpress"
    left = {w for w in words if not (rules["family_safe"] and w in ENGLISH.offensive)}
    return rules, sorted((left | set(allow)) - set(rules["deny"]))


def as_lexicon(words):
    return wordlane.Lexicon("amended", [word.encode() for word in words])


@seeds(quick=9, total=45)
def test_racks(lexicon, seed):
    rng, blanks = random.Random(seed), seed % 3
    rack = (rng.choice(RUDE) + "".join(rng.choices("aeioustrnlgk", k=10)))[: 10 - blanks]
    rack += "_" * blanks
    words = rack_words(rack, Vocabulary(lexicon, family_safe=False)).astype(str).tolist()
    rules, left = amended(rng, words, list(rack))
    left = [word for word in left if take(word, rack)]

    options = wordlane.solve_rack(rack, **rules).options
    expected = brute_force.rack_options(rack, as_lexicon(left))
    assert [(sum(each.rolls), each.rolls[0]) for each in options] == expected
    for option in options:
        assert set(option.words) <= set(left)
        assert take("".join(option.words), rack)
        nicer = [word for word in left if worst_tier([word]) < worst_tier(option.words)]
        rolls = [[word for word in nicer if len(word) == len(own)] for own in option.words]
        assert not any(take("".join(play), rack) for play in product(*rolls) if play)
    own = Vocabulary(
        lexicon, 2, *map(frozenset, (rules["allow"], rules["deny"])), rules["family_safe"]
    )
    assert sorted(rack_words(rack, own).astype(str).tolist()) == left


@seeds(quick=3, total=40)
def test_hands_and_advice(lexicon, seed):
    rng, must_discard = random.Random(seed), bool(seed % 2)
    cards = [*rng.choice(RUDE), *rng.choices([*DECK.elements(), "er", "in", "th"], k=3)]
    words = sorted(
        {"".join(s) for laid in brute_force.all_plays(cards, lexicon, True) for s in laid}
    )
    rules, left = amended(rng, words, cards)
    outcomes = []
    for laid in brute_force.all_plays(cards, as_lexicon(left), True):
        used = [card for spelling in laid for card in spelling]
        rest = list((Counter(cards) - Counter(used)).elements())
        for discard in set(rest) if must_discard else [None]:
            net = points_of(used) - points_of(rest) + POINTS.get(discard, 0)
            outcomes.append((list(map("".join, laid)), net, len(rest) == must_discard))

    for goal in get_args(Goal):

        def merit(words, net, goes_out, goal=goal):
            return (
                brute_force.measure(goal, words, net, goes_out),
                net,
                goes_out,
                -worst_tier(words),
            )

        hand = wordlane.solve_hand(cards, must_discard=must_discard, goal=goal, **rules)
        found = [laid.word for laid in hand.laid]
        assert set(found) <= set(left)
        assert merit(found, hand.net, hand.goes_out) == max(merit(*each) for each in outcomes)

    held = list((Counter(cards[:-1]) & DECK).elements())
    top, *unseen = rng.sample(list((DECK - Counter(held)).elements()), 6)
    seen = list((DECK - Counter([*held, top, *unseen])).elements())
    advice = wordlane.advise_turn(held, top, seen=seen, final_turn=True, **rules)
    after = [wordlane.solve_hand([*held, c], must_discard=True, **rules) for c in (top, *unseen)]
    assert advice.take.laid == after[0].laid
    assert advice.draw.expected_score == sum(hand.score for hand in after[1:]) / 5


def test_an_everyday_play_wins_a_tie():
    assert wordlane.solve_rack(RACK).words == ["cognate", "jog"]


@pytest.mark.parametrize(
    ("seed", "name"), [("2027-11-26", "letterpress"), ("2027-06-25", "common"), ("w138", "common")]
)
def test_boards_whose_best_game_was_rude(seed, name):
    game = wordlane.solve_bowling_game(seed=seed, lexicon=name, family_safe=True)
    assert not {word for frame in game.frames for word in frame.words} & ENGLISH.offensive
    denied = wordlane.deal_board(seed, lexicon=name, deny=ENGLISH.offensive, family_safe=False)
    assert (
        game.total
        == denied.best_total
        == wordlane.deal_board(seed, lexicon=name, family_safe=True).best_total
    )


def test_what_the_list_holds():
    innocent = {"pawn", "queen", "hoe", "grape", "kumquat", "flange", "welfare", "escort", "spices"}
    assert not innocent & ENGLISH.offensive
    assert {"shits", "shitty", "bitches", "slutty"} <= ENGLISH.offensive
    assert {"copperskin", "crippledom", "dikey", "reffo", "crackas"} <= ENGLISH.offensive


@pytest.mark.parametrize(
    ("rules", "shown", "reason"),
    [
        ({}, BAD, None),
        ({"family_safe": True}, MASKED, "offensive"),
        ({"family_safe": True, "allow": [BAD]}, BAD, None),
        ({"family_safe": True, "allow": [BAD], "deny": [BAD]}, MASKED, "not_in_lexicon"),
    ],
)
def test_deny_beats_allow_which_beats_family_safe(client, rules, shown, reason):
    for path in ("/v1/words", "/v1/quiddler/words"):
        (result,) = client.ask(path, {"words": [BAD.upper()], **rules})["results"]
        assert [result[name] for name in ("word", "valid", "everyday")] == [
            shown,
            *[not reason] * 2,
        ]
    assert "".join(result["cards"]) == shown
    frame = client.ask(
        "/v1/bowling/frames/score", {"rack": BAD + "qqqqqq", "words": [BAD], **rules}
    )
    hand = client.ask("/v1/quiddler/hands/score", {"cards": [*BAD], "words": [BAD], **rules})
    rejected = [{"index": 0, "word": shown, "reason": reason}] if reason else []
    assert frame["rejected"] == hand["rejected"] == rejected


def test_by_default_a_word_is_masked_wherever_it_is_written(default_client):
    client = default_client
    game = {"frames": [{"rack": RACK, "words": [BAD, f"{BAD}!", BAD]}]}
    texts = [
        client.post(f"/v1/bowling/games/{end}", json=game).text for end in ("sheet.svg", "score")
    ]
    texts.append(client.post("/v1/bowling/games/sheet.txt", json=game).text)
    cell = f"{BAD} cognate ({BAD} this one)"
    whole = f"1. {BAD}\n2. curried ye\n3. tibiae flea\n4. vodka safe\noh {BAD} it all"
    for file in (
        sheet([["Name", *FRAME_HEADERS], ["A", cell]]),
        sheet([["Name", "Game"], ["A", whole]]),
    ):
        for format in ("json", "csv", "markdown"):
            path = f"/v1/bowling/entries/import?seed=2026-W52&detail=true&format={format}"
            texts.append(client.post(path, data=file).text.replace("\\*", "*"))
    assert [(BAD in text, MASKED in text) for text in texts] == [(False, True)] * 9
    assert client.ask(f"/v1/words/{BAD}", family_safe="false")["valid"]


def test_statistics_and_a_competitions_best_total_leave_them_out(client):
    counts = [
        sum(
            row["word_count"]
            for row in client.ask(
                "/v1/quiddler/stats", lexicon="common", max_cards=3, family_safe=safe
            )["by_length"]
        )
        for safe in ("false", "true")
    ]
    assert counts[0] - counts[1] == len(COMMON & ENGLISH.offensive)
    batch = {"cards": [*BAD], "entries": [{"id": "A", "words": []}]}
    best = [
        client.ask("/v1/quiddler/entries/score", {**batch, **rules})["best_total"]
        for rules in ({}, {"deny": [BAD]}, {"family_safe": True})
    ]
    assert best[:2] == [points_of(BAD)] * 2
    assert best[2] == wordlane.solve_hand([*BAD], lexicon="letterpress").score


def test_every_operation_with_a_lexicon_takes_the_word_options():
    for operation in (each for routes in ROUTES for each in routes.operations):
        names = operation.schema.load_fields.keys()
        assert ("family_safe" in names) == ("lexicon" in names)
        assert ("deny" in names) == ("lexicon" in names and "stats" not in operation.rule)


def test_a_word_that_the_rack_cannot_spell_says_what_is_missing(client):
    frame = client.ask(
        "/v1/bowling/frames/score", {"rack": "ri_aorbvwl", "words": ["bow", "bazooka"]}
    )
    assert frame["rejected"][0]["missing"] == "abkooz"
    batch = {"seed": "2026-W52", "entries": [{"id": "A", "frames": [["zoo"]]}]}
    assert (
        client.ask("/v1/bowling/entries/score", batch)["results"][0]["rejected"][0]["missing"]
        == "z"
    )
