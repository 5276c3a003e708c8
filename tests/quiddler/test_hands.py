from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlane
from tests import brute_force
from tests.support import SEED, cases
from wordlane.quiddler.advice import advise
from wordlane.quiddler.cards import DECK, PAIRS, POINTS, points_of
from wordlane.quiddler.hand import play
from wordlane.quiddler.solver import Goal, solve
from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

GOALS = get_args(Goal)
CARDS = st.sampled_from([*DECK.elements(), *PAIRS * 3])


def solved(client, cards, **options):
    return client.ask("/v1/quiddler/hands/solve", {"cards": cards.split(), **options})


@cases("quiddler-hands")
def test_known_hands(client, case):
    for goal, best in case["best"].items():
        hand = solved(client, " ".join(case["cards"]), must_discard=case["must_discard"], goal=goal)
        words = [laid["word"] for laid in hand["laid"]]
        assert brute_force.measure(goal, words, hand["net"], hand["goes_out"]) == best["measure"]
        assert hand["net"] == best["net"]
        assert words == sorted(words, key=len, reverse=True)


@cases("quiddler-claims")
def test_known_claims(client, case):
    hand = client.ask("/v1/quiddler/hands/score", {"cards": case["cards"], "words": case["words"]})
    assert [laid["word"] for laid in hand["laid"]] == case["accepted"]
    assert [each["reason"] for each in hand["rejected"]] == case["reasons"]
    assert (hand["points"], hand["score"]) == (case["points"], case["score"])


@cases("quiddler-turns")
def test_known_turns(client, case):
    answer = client.ask("/v1/quiddler/turns/advise", case["request"])
    assert (answer["advice"], answer["take"]["score"]) == (case["advice"], case["take_score"])
    assert answer["draw"]["go_out_probability"] == case["chance"]
    assert answer["draw"]["expected_score"] == case["expected"]


@cases("quiddler-deals")
def test_known_deals(client, case):
    hands = client.ask(f"/v1/quiddler/deals/{case['seed']}")["hands"]
    assert hands == [{"cards": case["cards"], "best_total": case["best_total"]}]


def test_a_deal_cuts_whole_hands_from_one_deck(client):
    dealt = client.ask(f"/v1/quiddler/deals/{SEED}", players=3, size=3)
    cards = [card for hand in dealt["hands"] for card in hand["cards"]]
    assert "".join([*cards, dealt["top_discard"]]) == "iegfascmoo"
    assert Counter([*cards, dealt["top_discard"], *dealt["stock"]]) == DECK


@pytest.mark.parametrize("max_size", [7, pytest.param(10, marks=pytest.mark.slow)])
@pytest.mark.parametrize("must_discard", [False, True])
@settings(max_examples=80)
@given(data=st.data())
def test_the_solver_equals_brute_force(lexicon, must_discard, max_size, data):
    cards = data.draw(st.lists(CARDS, min_size=3 + must_discard, max_size=max_size + must_discard))
    outcomes, vocabulary = [], Vocabulary(lexicon, family_safe=False)
    for laid in brute_force.all_plays(cards, lexicon):
        used = [card for spelling in laid for card in spelling]
        left = list((Counter(cards) - Counter(used)).elements())
        for discard in set(left) if must_discard else [None]:
            net = points_of(used) - points_of(left) + POINTS.get(discard, 0)
            outcomes.append((list(map("".join, laid)), net, len(left) == must_discard))
    for goal in GOALS:
        hand = play(cards, *solve(cards, vocabulary, must_discard, goal))
        found = [laid.word for laid in hand.laid], hand.net, hand.goes_out
        assert all(laid.word in lexicon and len(laid.cards) > 1 for laid in hand.laid)
        assert (brute_force.measure(goal, *found), *found[1:]) == max(
            (brute_force.measure(goal, *o), *o[1:]) for o in outcomes
        )


@settings(max_examples=25)
@given(st.permutations(list(DECK.elements())), st.integers(3, 10), st.booleans())
def test_advice_equals_solving_every_draw(lexicon, deck, size, final_turn):
    cards, top_discard, seen, unseen = deck[:size], deck[size], deck[size + 1 : 90], deck[90:]

    def after(card, goal):
        return play([*cards, card], *solve([*cards, card], Vocabulary(lexicon), True, goal))

    advice = advise(cards, top_discard, seen, final_turn, Vocabulary(lexicon))
    draw = advice.draw
    outs = Counter(card for card in unseen if after(card, "go_out").goes_out)
    scores = [after(card, "points" if final_turn else "go_out").score for card in unseen]
    assert {out.card: out.copies for out in draw.outs} == outs
    assert draw.expected_score == sum(scores) / len(unseen)
    take = after(top_discard, "points" if final_turn else "go_out")
    chances = (0, 0) if final_turn else (take.goes_out, outs.total() / len(unseen))
    better = (chances[1], draw.expected_score) > (chances[0], take.score)
    assert (advice.take, advice.advice) == (take, "draw" if better else "take")


def test_the_same_word_may_be_laid_twice(client):
    hand = solved(client, "q i q i v")
    assert ([laid["word"] for laid in hand["laid"]], hand["points"]) == (["qi", "qi"], 34)


def test_the_longest_word_is_counted_in_letters():
    # `good` has more cards, and `thing` more letters.
    lexicon = Lexicon("two", [b"good", b"thing"])
    laid, _ = solve(["th", "in", "g", "o", "o", "d"], Vocabulary(lexicon), goal="longest_word")
    assert laid == [("th", "in", "g")]


def test_the_dearest_leftover_is_discarded(client):
    hand = solved(client, "o x v q", must_discard=True, lexicon="common")
    assert (hand["discard"], hand["unused"], hand["net"]) == ("q", ["v"], 3)


@pytest.mark.parametrize("goal", GOALS)
def test_a_hand_with_no_word(client, goal):
    hand = solved(client, "v v v q", must_discard=True, goal=goal)
    assert (hand["laid"], hand["discard"], hand["net"], hand["score"]) == ([], "q", -33, 0)
    assert not hand["fits_deck"]


def test_a_lone_two_letter_card_is_not_a_word(client):
    assert solved(client, "in q", lexicon="common")["laid"] == []
    hand = client.ask("/v1/quiddler/hands/score", {"cards": ["IN", "a"], "words": ["", "in", "a"]})
    assert [(r["index"], r["reason"]) for r in hand["rejected"]] == [
        (1, "not_in_hand"),
        (2, "too_short"),
    ]


@pytest.mark.parametrize("final_turn", [False, True])
def test_a_tie_is_advised_as_take(client, final_turn):
    # The only card left to draw is the twin of the top discard.
    seen = list((DECK - Counter(["c", "a", "t", "z", "z"])).elements())
    turn = {"cards": ["c", "a", "t"], "top_discard": "z", "seen": seen, "final_turn": final_turn}
    answer = client.ask("/v1/quiddler/turns/advise", turn)
    assert (answer["advice"], answer["draw"]["expected_score"]) == ("take", answer["take"]["score"])


def test_going_out_can_cost_points():
    few = wordlane.Lexicon("few", [b"aei", b"az"])
    assert solve([*"aeiz"], Vocabulary(few), True, "points") == ([("a", "z")], "i")
    assert solve([*"aeiz"], Vocabulary(few), True, "go_out") == ([("a", "e", "i")], "z")
    takes = [
        wordlane.advise_turn([*"aei"], "z", final_turn=x, lexicon=few).take for x in (False, True)
    ]
    assert [take.goes_out for take in takes] == [True, False]


@pytest.mark.parametrize("rival", [b"ag", b"eg", b"ig"])
def test_of_two_equal_nets_the_one_that_goes_out_wins(rival):
    # a-e-i nets 6, and so does 2 + 6 with a card of 2 left over.
    few = wordlane.Lexicon("few", sorted([b"aei", rival]))
    hand = wordlane.solve_hand([*"aeig"], must_discard=True, lexicon=few)
    assert (hand.net, hand.goes_out) == (6, True)


def test_an_empty_word_hides_none_after_it():
    assert wordlane.score_hand(["o", "x"], ["", "ox"]).points == 14
