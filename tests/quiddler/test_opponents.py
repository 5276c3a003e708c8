import copy
import random
from collections import Counter
from itertools import product

import pytest

import wordlane
from tests.brute_force import all_plays
from wordlane.quiddler.bonus_values import UNITS_PER_POINT, bonus_values_for, odds_key, shipped_odds
from wordlane.quiddler.cards import DECK, POINTS, points_of
from wordlane.quiddler.game import BONUSES
from wordlane.quiddler.hand import words_of
from wordlane.quiddler.opponent import Opponent
from wordlane.quiddler.planning import best_play, expected_utility
from wordlane.quiddler.replay import play_on
from wordlane.quiddler.round import RoundInPlay, View
from wordlane.words.languages import DEFAULT_LANGUAGE
from wordlane.words.tiers import is_everyday
from wordlane.words.vocabulary import Vocabulary

LEVELS = ["easy", "medium", "hard"]
BOTH = list(BONUSES)
PLAY = "/v1/quiddler/turns/play"


def dealt(seed, count):
    return random.Random(seed).sample(list(DECK.elements()), count)


def some_words(chance):
    return ["x" * chance.randint(2, 6) for _ in range(chance.randint(0, 3))]


def margin(words, rivals, bonuses):
    """The bonuses of a player, less those of the average rival, straight from the rules."""
    total = 0
    for bonus in bonuses:
        own, *others = measures = [BONUSES[bonus](each) for each in (words, *rivals)]
        if max(measures) and measures.count(max(measures)) == 1:
            total += 10 if own > max(others) else -10 / len(rivals)
    return total


@pytest.mark.parametrize("seed", range(60))
def test_hard_is_exact_against_rivals_who_have_laid_down(lexicon, seed):
    chance = random.Random(seed)
    cards, bonuses = dealt(seed, 4 + seed % 5), chance.choice([BOTH, BOTH[:1], BOTH[1:]])
    rivals = [some_words(chance) for _ in range(chance.choice([1, 1, 2, 4]))]

    def utility(spellings):
        left = Counter(cards) - Counter(card for each in spellings for card in each)
        if not left:
            return -100
        net = points_of(cards) - 2 * points_of(left.elements()) + max(map(POINTS.get, left))
        return max(net, 0) + margin(list(map("".join, spellings)), rivals, bonuses)

    view = View(cards, None, (), len(rivals) + 1, bonuses, rivals)
    played = Opponent("hard", Vocabulary(lexicon)).play(view)
    assert played.score + margin(words_of(played), rivals, bonuses) == pytest.approx(
        max(map(utility, all_plays(cards, lexicon)))
    )


@pytest.mark.parametrize("laid", [[], [3], [4, 4], [2, 5]])
def test_a_swing_is_the_expectation_over_what_the_others_may_lay(laid):
    counts, bonus = [1, 0, 2, 3, 3, 1], ["longest_word"]
    view = View((), None, (), 4, bonus, [["x" * length] for length in laid])
    margins = bonus_values_for(view, 5, {odds_key(*bonus, bonus, 5): counts}).longest_word
    outcomes = list(product(Counter(dict(enumerate(counts))).elements(), repeat=3 - len(laid)))

    def expected(length):
        rivals = ([["x" * n] for n in (*laid, *each)] for each in outcomes)
        return sum(margin(["x" * length], each, bonus) for each in rivals) / len(outcomes)

    assert (margins[:8] / UNITS_PER_POINT).tolist() == pytest.approx(
        [expected(length) - expected(0) for length in range(8)], abs=1 / UNITS_PER_POINT
    )


@pytest.mark.parametrize("seed", range(32))
def test_the_value_of_drawing_is_that_of_playing_each_draw(lexicon, seed):
    chance, vocabulary = random.Random(seed), Vocabulary(lexicon, family_safe=True)
    cards = dealt(seed, 3 + seed % 8) if seed % 5 else [*"vvjqzwxk"][: 3 + seed % 6]
    rivals = [some_words(chance) for _ in range(seed % 3)]
    bonus_values = bonus_values_for(
        View(cards, players=3, rivals=rivals), len(cards), shipped_odds()
    )
    unseen, final = DECK - Counter(cards), bool(rivals)
    each = [
        n * best_play([*cards, c], bonus_values, final, vocabulary)[1] for c, n in unseen.items()
    ]
    assert expected_utility(cards, unseen, bonus_values, final, vocabulary) == pytest.approx(
        sum(each) / unseen.total()
    )


@pytest.mark.parametrize("level", LEVELS)
def test_the_hidden_cards_change_no_decision(lexicon, level):
    vocabulary = Vocabulary(lexicon)
    for seed in range(24):
        table = RoundInPlay(str(seed), 4, 3 + seed % 8, 0, vocabulary)
        play_on(table, dict.fromkeys(range(seed % 3), Opponent("medium", vocabulary)), None)
        seat, moves = table.turn, []
        for shuffle in range(3):
            other = copy.deepcopy(table, {id(vocabulary): vocabulary})
            piles = [
                hand for s, hand in enumerate(other.hands) if s != seat and s not in other.laid
            ]
            # The stock's top card is hidden too, but a seat that draws it may act on it.
            hidden = [card for pile in (other.stock[1:], *piles) for card in pile]
            random.Random(shuffle).shuffle(hidden)
            for pile in piles:
                pile[:] = [hidden.pop() for _ in pile]
            other.stock[1:] = hidden
            play_on(other, {seat: Opponent(level, vocabulary)}, None)
            moves.append(other.moves[-1])
        assert moves[0] == moves[1] == moves[2]
        other = copy.deepcopy(table, {id(vocabulary): vocabulary})
        other.stock.reverse()
        play_on(other, {seat: Opponent(level, vocabulary)}, None)
        assert other.moves[-1]["draw"] == moves[0]["draw"]


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_keeps_to_its_words_and_is_never_absurd(client, level):
    for seed in range(40):
        top, *cards = dealt(seed, 4 + seed % 8)
        free = client.ask(PLAY, {"cards": [*cards, top], "level": level, "rivals": [[]]})["play"]
        deny = [laid["word"] for laid in free["laid"]]
        turn = {"level": level, "rivals": [["cat"]] * (seed % 2), "deny": deny, "family_safe": True}
        draw = client.ask(PLAY, {**turn, "cards": cards, "top_discard": top})
        play = client.ask(PLAY, {**turn, "cards": [top, *cards]})["play"]
        assert play == client.ask(PLAY, {**turn, "cards": [*cards[::-1], top]})["play"]
        assert draw["play"] is None
        assert draw["draw"] == "stock" or play["discard"] != top
        words = [laid["word"] for laid in play["laid"]]
        assert not set(words) & {*deny, *DEFAULT_LANGUAGE.offensive}
        assert turn["rivals"] or play["goes_out"] == bool(words)
        assert level == "hard" or all(is_everyday(word, DEFAULT_LANGUAGE) for word in words)
        assert level != "easy" or all(len(word) <= 4 for word in words)
        if turn["rivals"] and 2 <= len(play["unused"]) <= 4:
            rules = {"lexicon": "common", "deny": deny, "family_safe": True}
            left = wordlane.solve_hand(play["unused"], **rules).laid
            assert all(len(laid.word) > 4 for laid in left)


def test_hard_gives_up_points_for_a_bonus_only_when_it_is_in_play(client):
    turn = {"cards": ["t", "h", "i", "n", "g", "x", "o"], "rivals": [["word"]]}
    plays = [client.ask(PLAY, turn | more)["play"] for more in ({}, {"bonuses": []})]
    assert [max(len(laid["word"]) for laid in play["laid"]) > 4 for play in plays] == [True, False]
    assert plays[0]["score"] < plays[1]["score"]


def test_a_list_in_another_language_is_played_whole():
    lexicon = wordlane.Lexicon("other", [b"gato", b"perro"])
    for level in LEVELS:
        assert words_of(Opponent(level, Vocabulary(lexicon)).play(View([*"gatoz"]))) == ["gato"]


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"cards": [*"cat"]}, "/cards"),
        ({"cards": [*"aeioubcdfgh"], "top_discard": "z"}, "/cards"),
        ({"cards": [*"cats"], "rivals": [[], []]}, "/rivals"),
        ({"cards": [*"cats"], "level": "expert"}, "/level"),
        ({"cards": [*"zza"], "top_discard": "z"}, ""),
    ],
)
def test_a_bad_turn_is_pointed_at(client, fields, pointer):
    assert client.post(PLAY, json=fields).json["errors"][0]["pointer"] == pointer
