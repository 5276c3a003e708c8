import pytest

from wordlane.entries.cells import bowling_words, claim, quiddler_words


@pytest.mark.parametrize(
    "cell",
    [
        "DRAG(O)NET (blank = O), ZO=2",
        "dragonet\nzo",
        "Dragonet – Zo",
        "dragonet-zo",
        "ｄｒａｇｏｎｅｔ，ｚｏ（２）",
        "dragonet AND zo",
        "1. dragonet; 2. zo",
        "“dragonet” & 'zo'!",
        "dragonet(8)zo(2)",
        "(d)ragone[t] | z{o}",
        "dragonet(blank is o) + zo (a yak (Tibetan)) = 10",
        "drag(o*)net/zo*",
        "\u200bdrago\u00adnet\u00a0zö_x000D_",
    ],
)
def test_the_ways_people_type_a_frame(cell):
    assert bowling_words(cell) == ("dragonet", "zo")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("sand and", "sand and"),
        ("and and and", "and and"),
        ("-", ""),
        ("(none)", ""),
        ("don't", "don't"),
    ],
)
def test_what_is_and_is_not_a_word(cell, words):
    assert bowling_words(cell) == tuple(words.split())


def test_in_quiddler_a_hyphen_joins_and_and_is_a_word():
    assert quiddler_words("QU-I-Z (25) and th-(e) - ox") == ("quiz", "and", "the", "ox")


@pytest.mark.parametrize(
    ("cell", "claimed"),
    [
        ("125", 125),
        (" 125 points (I think 130)", 125),
        ("100 + 20 = 120, +5 = 125", 125),
        ("125.00 / 300", 125),
        ("125,0", 125),
        ("Total - 125", 125),
        ("-5", -5),
        ("0", 0),
        ("0 / 300", 0),
        ("0 / 0", None),
        ("0.00 / 0", None),
        ("124.5", None),
        ("1.25E+02", 125),
        ("#DIV/0!", None),
        ("no idea", None),
        ("9" * 5000, None),
    ],
)
def test_claims(cell, claimed):
    assert claim(cell) == claimed
