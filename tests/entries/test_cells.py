import pytest

from tests.entries.sheets import IMPORT, sheet
from tests.support import RACK
from wordlane.bowling.inputs import Board
from wordlane.competition.board_puzzle import BowlingPuzzle
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.reading.words.board import BoardStrategy
from wordlane.reading.words.hand import HandStrategy
from wordlane.reading.words.notation import claims_in_cell as claims
from wordlane.words.shipped import shipped
from wordlane.words.vocabulary import Vocabulary

VOCABULARY = Vocabulary(shipped("letterpress"))


def frame(cell, rack=RACK):
    read = (
        BoardStrategy(BowlingPuzzle(Board([rack] * 10, None, VOCABULARY.language), VOCABULARY))
        .readers[0]
        .read(cell)
    )
    return " ".join(read.words), [note.code for note in read.notes]


def hand(cell, cards):
    puzzle = QuiddlerPuzzle(PuzzleHand(cards=cards.split()), VOCABULARY)
    return HandStrategy(puzzle).readers[0].read(cell)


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
    assert frame(cell, "drag_netzo")[0] == "dragonet zo"


@pytest.mark.parametrize(
    "cell",
    [
        "cognate (jog)",
        "cognate(jog)",
        "[cognate] [jog]",
        "(cognate, jog)",
        "F1: cognate jog",
        "frame 1 - cognate jog",
        "Rack 1) cognate jog",
        "JEGGATCNOO cognate jog",
        "J E G G A T C N O O: cognate jog",
        "jeggatcnoo -> cognate + jog",
        "cognate jog (JEGGATCNOO)",
        "SPARE! cognate jog",
        "cognate jog - spare",
        "cognate jog (spare) 7/",
        "cognate: 7, jog: 3",
        "cognate:jog",
        "Word one: cognate, word two: jog",
        "a) cognate b) jog",
        "I got cognate followed by jog",
        "cognate_jog",
        "First word: cognate; second word: jog",
        "1st cognate 2nd jog",
        "cognate and then jog = 10 pins",
        "cognate plus jog 10pts",
        "C O G N A T E, J O G",
        "c-o-g-n-a-t-e j-o-g",
        "**cognate** _jog_",
        "cognate? jog 🎳",
        "• cognate\n• jog",
    ],
)
def test_labels_marks_and_connecting_words_go_without_a_note(cell):
    assert frame(cell) == ("cognate jog", [])


@pytest.mark.parametrize(
    ("cell", "words", "notes"),
    [
        ("quartz cognate jog", "quartz cognate jog", []),
        ("quartz and cognate and jog", "quartz cognate jog", []),
        ("(quartz) (cognate) (jog)", "quartz cognate jog", []),
        ("cognate (jgo)", "cognate jgo", []),
        ("o'clock", "o'clock", []),
        ("-", "", []),
        ("(none)", "", []),
        ("N/A", "", []),
        ("No idea!", "", []),
        ("c a t / g o", "cat go", []),
        ("cognate jog (tango)", "cognate jog", ["ignored_text"]),
        ("cognate (all I could find)", "cognate", ["ignored_text"]),
        ("My best try: cognate jog", "cognate jog", ["ignored_text"]),
    ],
)
def test_a_wrong_word_stays_and_other_letters_get_a_note(cell, words, notes):
    assert frame(cell) == (words, notes)


@pytest.mark.parametrize(
    ("cell", "rack", "words"),
    [
        ("sand and", "sandandqqq", "sand and"),
        ("and and and", "andandqqqq", "and and"),
        ("spare cot", "sparecotqq", "spare cot"),
        ("Spare: capers tot", "sparecottq", "capers tot"),
        ("MULTIPHASE - strike! X", "aehilmpstu", "multiphase"),
        ("multiphase", "multiphase", "multiphase"),
    ],
)
def test_a_label_that_the_tiles_spell_is_a_word(cell, rack, words):
    assert frame(cell, rack) == (words, [])


@pytest.mark.parametrize(
    ("cell", "words", "notes"),
    [
        ("arriv_l bow", "arrival bow", ["blank_filled"]),
        ("arriv*l bow", "arrival bow", ["blank_filled"]),
        ("?rrival bow", "arrival bow", ["blank_filled"]),
        ("arriv[]l bow", "arrival bow", ["blank_filled"]),
        ("arriv_a_l bow", "arrival bow", []),
        ("arriva*l bow", "arrival bow", []),
        ("arrival* bow, blank = A", "arrival bow", []),
        ("arrival bow (?=a)", "arrival bow", []),
        ("bo_", "bo_", ["blank_unclear"]),
        ("arr__al", "arr__al", []),
    ],
)
def test_marks_for_a_blank(cell, words, notes):
    assert frame(cell, "ri_aorbvwl") == (words, notes)


def test_a_gap_is_not_filled_where_there_is_no_blank():
    assert frame("c_gnate") == ("c_gnate", [])


@pytest.mark.parametrize(
    "cell",
    [
        "QU-I-Z (25) and th-(e) - ox",
        "quiz+the+ox",
        "quiz, the, and ox",
        "qu + i + z, th + e, o + x",
        "qu-i-z th-e o-x",
        "QU I Z  TH E  O X",
        "(qu)iz (th)e ox",
        "qu.i.z / th.e / o.x",
        "Words: quiz, the, ox. Total 50",
    ],
)
def test_the_ways_people_type_a_hand(cell):
    read = hand(cell, "qu i z th e o x a")
    assert (read.words, read.notes) == (("quiz", "the", "ox"), ())


def test_in_quiddler_and_is_a_word_if_the_cards_spell_it():
    assert hand("in and er", "a n d in e r i n").words == ("in", "and", "er")
    assert hand("in er", "a n d in e r i n").words == ("in", "er")


GAME = ["cognate jog", "curried ye", "", "vodka safe", "quartz sloe", "arrival", "mutton pew"]
GAME += ["hertz duh", "audios nits", "magpie lei"]
PLAYED = [(number, words) for number, words in enumerate(GAME, 1) if words]


@pytest.mark.parametrize(
    "cell",
    [
        "\n".join(f"{n}. {words}" for n, words in PLAYED[::-1]),
        "\n".join(f"Frame {n}\n{words}\n" for n, words in PLAYED),
        " ".join(f"{n}) {words} ({len(words)})" for n, words in PLAYED),
        "\n".join(f"{n}\t{words} = 10" for n, words in PLAYED),
        "\n".join(words or "-" for words in GAME),
        "\n".join(words for _, words in PLAYED),
        ", ".join(words for _, words in PLAYED),
        " ".join(f"({words.replace(' ', ', ')})" for _, words in PLAYED),
        " / ".join(words.replace(" ", ", ") for _, words in PLAYED),
        "Here is what I came up with\n" + "\n".join(words for _, words in PLAYED) + "\nTotal: 99",
    ],
)
def test_a_whole_game_with_a_frame_left_out(client, cell):
    (result,) = client.ask(IMPORT, sheet([["Name", "Game"], ["Entrant A", cell]]))["results"]
    assert list(map(" ".join, result["read"])) == GAME
    assert result["claimed"] == (99 if "Total" in cell else None)
    assert ("ignored_text" in [note["code"] for note in result["notes"]]) == ("Here" in cell)


@pytest.mark.parametrize(
    ("cell", "claimed"),
    [
        ("125", 125),
        (" 125 points (I think 130)", 125),
        ("100 + 20 = 120, +5 = 125", 125),
        ("125.00 / 300", 125),
        ("125,0", 125),
        ("Total - 125", 125),
        ("125 out of 154", 125),
        ("(125)", 125),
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
    assert claims(cell) == (() if claimed is None else (claimed,))
