import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from tests import brute_force
from tests.support import cases
from wordlane.quiddler.cards import DECK, points_of
from wordlane.quiddler.stats import stats
from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

# The top value for each word length from 2, and one word that has it.
TABLE_OF_2010 = [16, 28, 44, 47, 55, 58, 61, 65, 69, 69, 67, 68, 60, 0]
WORDS_OF_2010 = """za zax zizz jazzy zaqqum buzzwig quizzify unquizzed quizzingly buzzerphone
wickerworker quinqueverbal fingerprinting"""


@cases("quiddler-stats")
def test_known_stats(client, case):
    answer = client.ask("/v1/quiddler/stats", lexicon=case["lexicon"], supply=case["supply"])
    rows = [
        {**row, "top_words": [v["word"] for v in row["top_words"]]} for row in answer["by_length"]
    ]
    assert rows == case["by_length"]
    assert {str(hand["card_count"]): hand["value"] for hand in answer["best_hands"]} == case[
        "best_hands"
    ]
    for hand in answer["best_hands"]:
        cards = [card for laid in hand["laid"] for card in laid["cards"]]
        assert (len(cards), points_of(cards)) == (hand["card_count"], hand["value"])
        assert case["supply"] == "unlimited" or Counter(cards) <= DECK


def test_the_findings_of_2010_need_no_option_but_the_lexicon(default_client):
    client = default_client
    answer = client.ask("/v1/quiddler/stats", lexicon="web2")
    top = [value["word"] for value in answer["top_words"]]
    assert top == ["buzzerphone", "crackerjack", "quirquincho", "quizzingly"]
    assert [laid["word"] for laid in answer["best_hands"][-1]["laid"]] == ["zizz", "zizz", "zer"]
    assert answer["best_hands"][-1]["value"] == 109
    assert [row["max"] for row in answer["by_length"][:14]] == TABLE_OF_2010
    named = zip(answer["by_length"], WORDS_OF_2010.split(), strict=False)
    assert all(word in [top["word"] for top in row["top_words"]] for row, word in named)
    again = client.get("/v1/quiddler/stats?lexicon=web2")
    assert (again.headers["Cache-Status"], again.json) == ("wordlane; hit", answer)


@pytest.mark.parametrize("supply", ["unlimited", "deck"])
@pytest.mark.parametrize("seed", range(12))
def test_best_hands_equal_trying_every_hand(seed, supply):
    chance = random.Random(seed)
    pieces = ["z", "q", "j", "a", "qu", "in", "th"]
    words = {"".join(chance.choices(pieces, k=chance.randint(2, 4))) for _ in range(7)}
    spellings = [s for word in words for s in brute_force.all_spellings(word) if len(s) > 1]
    best = dict.fromkeys(range(3, 11), 0)
    for count in range(1, 6):
        for laid in combinations_with_replacement(spellings, count):
            cards = [card for spelling in laid for card in spelling]
            if len(cards) in best and (supply == "unlimited" or Counter(cards) <= DECK):
                best[len(cards)] = max(best[len(cards)], points_of(cards))
    found = stats(Vocabulary(Lexicon("made-up", sorted(map(str.encode, words)))), 10, supply)
    assert {hand.card_count: hand.value for hand in found.best_hands} == best
