import json
import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import wordlane
from tests import brute_force
from tests.support import SEED, cases
from wordlane.quiddler.cards import DECK, points_of

# The tops are i e g f a s c m, over o o t u d q e i.
MAGIC = {"piles": [7, 4, 2, 0, 6]}
DIET = {"piles": [4, 7, 6, 2]}
BONUS = {5: 2, 6: 5, 7: 10, 8: 20, 9: 30, 10: 40, 11: 50, 12: 60}


def replay(client, *moves, **fields):
    table = {} if "piles" in fields else {"seed": SEED}
    return client.ask("/v1/quiddler/solitaire/replay", {**table, "moves": moves, **fields})


def piles_of(text):
    piles = [pile.split(",") for pile in text.split()]
    return piles + [[]] * (8 - len(piles))


def best_by_trying_everything(piles, words):
    """The best score, trying every move of a card and every word in every position."""
    spellings = {
        tuple(sorted(cards)) for word in words for cards in brute_force.all_spellings(word)
    }

    def sort(piles):
        return tuple(sorted(piles))

    @cache
    def best(piles):
        scores = [-points_of(card for pile in piles for card in pile)]
        held = [number for number, pile in enumerate(piles) if pile]
        for size in range(2, len(held) + 1):
            for chosen in combinations(held, size):
                if (cards := sort(piles[number][0] for number in chosen)) in spellings:
                    after = sort(pile[number in chosen :] for number, pile in enumerate(piles))
                    bonus = BONUS.get(len("".join(cards)), 0)
                    scores.append(points_of(cards) + bonus + best(after))
        for number, pile in enumerate(piles):
            if len(pile) > 1 and not piles[0]:
                others = piles[1:number] + piles[number + 1 :]
                scores.append(best(sort([pile[:1], pile[1:], *others])))
        return max(scores)

    return best(sort(map(tuple, piles)))


def words_within(piles, lexicon):
    cards = sorted(card for pile in piles for card in pile)
    letters = {
        "".join(sorted("".join(chosen)))
        for size in range(2, 9)
        for chosen in combinations(cards, size)
    }
    return {word for each in letters for word in brute_force.anagrams(lexicon).get(each, ())}


@cases("quiddler-solitaire")
def test_known_best_scores(client, case):
    best = client.ask("/v1/quiddler/solitaire/solve", {"piles": case["piles"]})
    assert best["score"] == case["best_score"]
    played = replay(client, *best["moves"], piles=case["piles"], final=True)
    assert (played["score"], played["laid"], played["illegal"]) == (
        best["score"],
        best["laid"],
        None,
    )
    laid = [card for word in best["laid"] for card in word["cards"]]
    assert Counter(laid + best["unused"]) == Counter(c for pile in case["piles"] for c in pile)
    if "seed" in case:
        assert client.ask("/v1/quiddler/solitaire/solve", {"seed": case["seed"]}) == best


@pytest.mark.parametrize(
    "seed", [*range(10), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(10, 60))]
)
def test_the_solver_equals_a_brute_force(lexicon, seed):
    """Most tables fill all eight places, since only then does the order of the words matter."""
    chance = random.Random(seed)
    depths = [2] * chance.randint(2, 5)
    depths += chance.choices([0, 1], [1, 9], k=8 - len(depths))
    chance.shuffle(depths)
    piles = [chance.sample([*DECK.elements()], depth) for depth in depths]
    words = sorted(words_within(piles, lexicon))
    deny = chance.sample(words, int(len(words) * chance.choice([0, 0.5, 0.9])))
    allow = ["".join(pile[-1] for pile in piles if pile)[: chance.randint(2, 7)]] * (seed % 2)
    rules = {"lexicon": lexicon, "family_safe": False, "allow": allow, "deny": deny}
    best = wordlane.solve_solitaire(piles, **rules)
    assert best.score == best_by_trying_everything(piles, {*words, *allow} - {*deny})
    played = wordlane.replay_solitaire(piles, moves=best.moves, final=True, **rules)
    assert (played.score, played.illegal) == (best.score, None)


@pytest.mark.parametrize("seed", range(15))
def test_among_equal_games_it_prefers_everyday_words(lexicon, seed):
    piles = [[card] for card in random.Random(seed).sample([*DECK.elements()], 8)]
    best = wordlane.solve_solitaire(piles, lexicon=lexicon)
    everyday = wordlane.solve_solitaire(piles, lexicon="common")
    verdicts = wordlane.check_words([word.word for word in best.laid], lexicon=lexicon).results
    assert all(each.everyday for each in verdicts) == (best.score == everyday.score)


def test_an_offensive_word_is_played_only_when_allowed_and_better():
    def words(text, **rules):
        return [word.word for word in wordlane.solve_solitaire(piles_of(text), **rules).laid]

    assert words("f u c k") == []
    assert words("f u c k", family_safe=False) == ["fuck"]
    assert "shit" not in words("s h i t", family_safe=False)


def test_a_game_step_by_step(client):
    start = replay(client)
    assert (start["tops"], start["counts"]) == ([*"iegfascm"], [2] * 8)
    assert (start["points"], start["cleared"], start["score"]) == (0, False, None)
    after = replay(client, MAGIC, DIET, {"pile": 3, "to": 2})
    assert after["tops"] == ["o", "e", "f", "u", None, "s", None, None]
    assert after["counts"] == [1, 2, 1, 1, 0, 2, 0, 0]
    assert after["laid"][0] == {"word": "magic", "cards": [*"magic"], "points": 23, "bonus": 2}
    assert (after["points"], after["score"]) == (35, None)
    assert replay(client, MAGIC, DIET, final=True)["score"] == 35 + 2 - 34
    assert replay(client, final=True)["score"] == -69


def test_a_cleared_table_has_its_score_and_the_bonus_counts_letters(client):
    piles = piles_of("th in k in g")
    end = replay(client, {"piles": [0, 1, 2, 3, 4]}, piles=piles)
    assert (end["cleared"], end["laid"][0]["bonus"], end["score"]) == (True, 20, 57)


def test_a_seed_deals_deeper_piles_one_card_to_each_in_turn(client):
    deck = wordlane.deal_hands(SEED, players=2, size=10)
    cards = [card for hand in deck.hands for card in hand.cards]
    deep = replay(client, MAGIC, DIET, depth=6)
    assert (deep["tops"][2], deep["counts"]) == (cards[18], [5, 6, 4, 6, 4, 6, 4, 4])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"piles": [4, 5]}, "empty_pile"),
        ({"pile": 4, "to": 2}, "empty_pile"),
        ({"piles": [5, 0, 5]}, "repeated_pile"),
        ({"piles": [0]}, "too_short"),
        ({"piles": [5, 3]}, "not_in_lexicon"),
        ({"pile": 1, "to": 0}, "place_not_empty"),
        ({"pile": 1, "to": 1}, "place_not_empty"),
        ({"pile": 0, "to": 2}, "only_card"),
    ],
)
def test_the_replay_stops_before_an_illegal_move(client, move, reason):
    answer = replay(client, MAGIC, DIET, move, {"piles": [5, 0]})
    assert (answer["illegal"]["index"], answer["illegal"]["reason"]) == (2, reason)
    assert answer == {**replay(client, MAGIC, DIET), "illegal": answer["illegal"]}


def test_an_offensive_word_is_illegal_and_masked(default_client):
    answer = replay(default_client, {"piles": [0, 1, 2, 3]}, piles=piles_of("s h i t"))
    assert (answer["illegal"]["reason"], "shit" in json.dumps(answer)) == ("offensive", False)


@pytest.mark.parametrize("seed", range(10))
def test_an_answer_never_depends_on_a_face_down_card(client, seed):
    chance = random.Random(seed)
    moves = [{"piles": [0, 1]}, chance.choice([{"piles": [2, 2]}, {"pile": 2, "to": 3}])]
    moves.insert(seed % 3, {"piles": chance.sample(range(8), 2)})

    def with_other_bottoms():
        return [[top, "e", top, "s", chance.choice([*DECK])] for top in "atioenso"]

    assert replay(client, *moves, piles=with_other_bottoms()) == replay(
        client, *moves, piles=with_other_bottoms()
    )


@pytest.mark.parametrize(
    ("operation", "request_", "pointer", "said"),
    [
        ("replay", {"piles": piles_of("a b,ch")}, "/piles/1/1", "'ch' is no card"),
        ("replay", {"piles": piles_of("a a,a,a,a,a,a,a")}, "/piles/1", "has 7 items"),
        ("replay", {"piles": [["a"]] * 7}, "/piles", "needs 8"),
        ("replay", {"piles": piles_of("a"), "seed": SEED}, "", "has both"),
        ("replay", {"piles": piles_of("a"), "depth": 3}, "/depth", "goes with seed"),
        ("replay", {"seed": SEED, "depth": 7}, "/depth", "2 to 6"),
        ("replay", {"seed": SEED, "moves": [{"pile": 0}]}, "/moves/0", "pile and to"),
        ("replay", {"seed": SEED, "moves": [{**MAGIC, "to": 1}]}, "/moves/0", "either piles"),
        ("replay", {"seed": SEED, "moves": [{"piles": [0, 8]}]}, "/moves/0/piles/1", "0 to 7"),
        ("solve", {}, "", "has neither"),
        ("solve", {"piles": piles_of("a a,b,c")}, "/piles/1", "up to 2 cards"),
        ("solve", {"seed": SEED, "depth": 3}, "/depth", "up to 2 cards"),
    ],
)
def test_a_bad_request_names_its_place(client, operation, request_, pointer, said):
    answer = client.post(f"/v1/quiddler/solitaire/{operation}", json=request_)
    (error,) = answer.json["errors"]
    assert (answer.status_code, error["pointer"]) == (422, pointer)
    assert said in error["detail"]


@pytest.mark.parametrize(("text", "score"), [("", 0), ("q", -15), ("q,z j,x", -54)])
def test_a_table_with_no_word(client, text, score):
    best = client.ask("/v1/quiddler/solitaire/solve", {"piles": piles_of(text)})
    assert (best["score"], best["moves"]) == (score, [])


def test_a_solution_is_cached(client):
    answers = [client.post("/v1/quiddler/solitaire/solve", json={"seed": "again"}) for _ in "ab"]
    assert [each.headers["Cache-Status"] for each in answers] == [
        "wordlane; fwd=miss",
        "wordlane; hit",
    ]
