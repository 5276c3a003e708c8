import re

import pytest

import wordlane
from tests.support import RACK
from wordlane.bowling.tiles import deal


def test_a_hint_shows_as_many_letters_as_are_asked_for(client):
    hints = [client.ask(f"/v1/bowling/racks/{RACK}/hint", letters=n) for n in (0, 2, 10)]
    assert [hint["patterns"] for hint in hints] == [
        ["_______", "___"],
        ["co_____", "jo_"],
        ["cognate", "jog"],
    ]
    assert (hints[0]["classification"], hints[0]["rolls"]) == ("spare", [7, 3])
    assert all(hints[0]["clues"])


def test_a_hint_counts_a_boards_own_words_though_they_are_not_everyday(client):
    hint = client.ask("/v1/bowling/racks/retipujqqq/hint", allow="Jupiter", letters=2)
    assert (hint["rolls"], hint["patterns"]) == ([7, 0], ["ju_____"])
    denied = client.ask("/v1/bowling/racks/retipujqqq/hint", allow="Jupiter", deny="jupiter")
    assert denied["rolls"][0] < 7


def test_an_allowed_word_gets_a_clue():
    hint = wordlane.get_hint(
        "quaggazzzz", lexicon=wordlane.Lexicon("own", ["as"]), allow=["quagga"]
    )
    assert "zebra" in hint.clues[0]


def test_a_rack_with_no_word_has_an_empty_hint():
    hint = wordlane.get_hint("q" * 10)
    assert (hint.classification, hint.rolls, hint.patterns, hint.clues) == ("open", [0, 0], [], [])


@pytest.mark.parametrize("rules", [{"family_safe": False}, {"min_length": 3, "deny": ["cognate"]}])
@pytest.mark.parametrize("everyday", [True, False])
def test_a_hint_is_of_the_best_play_and_its_clues_are_definitions_without_it(everyday, rules):
    word_rules = {name: value for name, value in rules.items() if name != "min_length"}
    for rack in (rack for seed in ("2026-W52", "a") for rack in deal(seed)):
        hint = wordlane.get_hint(
            rack, letters=10, everyday=everyday, lexicon="letterpress", **rules
        )
        best = wordlane.solve_rack(rack, lexicon="common" if everyday else "letterpress", **rules)
        assert (hint.patterns, hint.rolls) == (best.words, best.rolls)
        for word, clue in zip(best.words, hint.clues, strict=True):
            definitions = wordlane.check_word(word, define=True, **word_rules).definitions
            assert clue in [None, *(each.text for each in definitions)]
            secrets = [*best.words, *(each.lemma for each in definitions)]
            assert not re.search("|".join(secrets), clue or "", re.IGNORECASE)


@pytest.mark.parametrize(
    ("word", "revealing"),
    [
        ("cats", "a Cat"),
        ("cat", "kin of wildcats"),
        ("geese", "more than one goose"),
        ("run", "what one who ran did"),
        ("runner", "one who runs"),
        ("happiness", "being happy"),
        ("unhappy", "not happy"),
        ("icy", "like ice"),
        ("ice", "what is icy"),
        ("decision", "what you decide"),
        ("snowflake", "a flake"),
        ("cafe", "a small café"),
    ],
)
def test_a_definition_that_gives_the_word_away_is_skipped(word, revealing):
    plain = "the thing that is meant"
    own = wordlane.Lexicon("own", [word], definitions=[(word, revealing), (word, plain)])
    assert wordlane.get_hint(word.ljust(10, "q"), lexicon=own, everyday=False).clues == [plain]


@pytest.mark.parametrize("word", ["prutoth", "shopkeeper"])
def test_a_word_with_no_usable_definition_has_no_clue(word):
    own = wordlane.Lexicon("own", [word])
    assert wordlane.get_hint(word.ljust(10, "q"), lexicon=own, everyday=False).clues == [None]


def test_a_derivative_that_is_spelled_otherwise_gives_a_word_away_too():
    own = wordlane.Lexicon("own", ["sobriety"])
    assert "sober" in wordlane.check_word("sobriety", define=True).definitions[0].text
    assert wordlane.get_hint("sobrietyqq", lexicon=own).clues == [None]
