from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute_force
from tests.support import cases
from wordlane.quiddler.cards import DECK, points_of
from wordlane.quiddler.value import Preference, Supply, value_of
from wordlane.words.vocabulary import Vocabulary

TABLE_OF_2010 = [
    ("za", 16, 2), ("zax", 28, 3), ("zizz", 44, 4), ("jazzy", 47, 5), ("zaqqum", 55, 6),
    ("buzzwig", 58, 7), ("quizzify", 61, 8), ("unquizzed", 65, 9), ("quizzingly", 69, 9),
    ("buzzerphone", 69, 10), ("wickerworker", 67, 10), ("quinqueverbal", 68, 10),
    ("fingerprinting", 60, 10),
]  # fmt: skip


def test_the_deck(client):
    cards = client.ask("/v1/quiddler/cards")["cards"]
    assert (len(cards), sum(card["copies"] for card in cards)) == (31, 118)
    assert cards[-2] == {"card": "qu", "points": 9, "copies": 2}


@cases("quiddler-values")
def test_known_values(client, case):
    options = {name: case[name] for name in ("max_cards", "prefer", "supply")}
    value = client.ask(f"/v1/quiddler/words/{case['word']}", **options)
    assert (value["value"], value["card_count"]) == (case["value"], case["card_count"])


@pytest.mark.parametrize(("word", "points", "card_count"), TABLE_OF_2010)
def test_the_2010_table(client, word, points, card_count):
    value = client.ask(f"/v1/quiddler/words/{word}", lexicon="web2")
    assert (value["valid"], value["value"], value["card_count"]) == (True, points, card_count)
    row = client.ask("/v1/quiddler/stats", lexicon="web2")["by_length"][len(word) - 2]
    assert {**value, "lexicon": None} in [{**top, "lexicon": None} for top in row["top_words"]]


def test_a_two_letter_card_is_never_a_word_alone(client):
    words = {"words": ["IN", "x", "don't"], "prefer": "fewest_cards"}
    results = client.ask("/v1/quiddler/words", words)["results"]
    assert [(r["cards"], r["fits_deck"]) for r in results] == [
        (["i", "n"], True),
        ([], False),
        ([], False),
    ]


def test_a_word_with_a_billion_spellings(lexicon):
    assert value_of("in" * 30, Vocabulary(lexicon), 30).cards == ["in"] * 30


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*"cletrinquhz", *["cl", "er", "in", "qu", "th"] * 3]), max_size=10),
    st.integers(2, 20),
    st.sampled_from(get_args(Preference)),
    st.sampled_from(get_args(Supply)),
)
def test_a_value_equals_the_best_of_every_spelling(lexicon, pieces, max_cards, prefer, supply):
    def utility(cards):
        measures = (points_of(cards), -len(cards))
        return measures[:: 1 if prefer == "points" else -1], [len(card) for card in cards]

    word = "".join(pieces)
    legal = [
        cards
        for cards in brute_force.all_spellings(word)
        if 2 <= len(cards) <= max_cards and (supply == "unlimited" or Counter(cards) <= DECK)
    ]
    best = max(legal, key=utility, default=())
    value = value_of(word, Vocabulary(lexicon), max_cards, prefer, supply)
    assert (value.cards, value.fits_deck) == (list(best), bool(best) and Counter(best) <= DECK)
