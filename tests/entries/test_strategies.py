"""Running text becomes the words of each frame, and an intent."""

import textwrap

import pytest

from tests.entries.sheets import A, numbered
from tests.entries.stages import board, hand


def read(text, strategy=None):
    parsed = (strategy or board()).read_text(text)
    return parsed.intent, [" ".join(cell.words) for cell in parsed.cells]


PARAGRAPHS = {
    "slashes": " / ".join(A),
    "commas": ", ".join(A),
    "pairs with commas": "; ".join(frame.replace(" ", ", ") for frame in A),
    "run on": " ".join(A),
    "numbered": numbered([frame.replace(" ", " + ") for frame in A], " "),
    "bare numbers": " ".join(f"{n} {frame}" for n, frame in enumerate(A, 1)),
    "bracketed numbers": " ".join(f"({n}) {frame}" for n, frame in enumerate(A, 1)),
    "named": " ".join(f"Frame {n}: {frame}" for n, frame in enumerate(A, 1)),
}


@pytest.mark.parametrize("lead_in", ["", "Here are mine for this week: "])
@pytest.mark.parametrize("style", PARAGRAPHS)
def test_a_line_break_anywhere_changes_nothing(style, lead_in):
    strategy = board()
    for width in range(50, 80, 2):
        text = textwrap.fill(lead_in + PARAGRAPHS[style], width)
        assert read(text, strategy) == ("play", A), text


@pytest.mark.parametrize("between", [" ", ", ", "\n"])
@pytest.mark.parametrize("nothing", ["none", "gutter", "pass", "-"])
def test_a_word_for_no_play_holds_its_frame(nothing, between):
    for frame in range(10):
        text = between.join([*A[:frame], nothing, *A[frame + 1 :]])
        assert read(text) == ("play", [*A[:frame], "", *A[frame + 1 :]]), text


def test_a_word_for_frame_in_another_language_is_not_played():
    text = "\n".join(f"Net {n}: {frame.split()[0]}" for n, frame in enumerate(A, 1))
    assert read(text) == ("play", [frame.split()[0] for frame in A])


def test_a_numbered_line_edits_an_unnumbered_game():
    assert read("\n".join(["cognate", *A[1:], "Edit, 1: cognate jog"])) == ("play", A)


def test_a_correction_in_prose_plays_the_best_run_that_its_rack_spells():
    strategy = board(["aehilmpstu"] * 7 + ["moring_wry"] + ["aehilmpstu"] * 2)
    intent, frames = read("wait my 8 doesnt work, make it mooring wry", strategy)
    assert (intent, frames) == ("play", [""] * 7 + ["mooring wry", "", ""])


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("1. cognate jog", "play"),
        ("change 1 to cognate jog and 4 to vodka safe", "play"),
        ("for 1 there is cognate jog", "suggestion"),
        ("cognate jog", "fragment"),
        ("please swap my frame 3 around", "unclear"),
        ("Is JOG allowed in frame 1?", "remark"),
        ("I wish I had seen cognate in 1", "remark"),
        ("See you all at 7", "remark"),
        ("Sorry all, 3 was a beast", "remark"),
        ("Please add JOG to my first frame", "play"),
    ],
)
def test_the_intent_of_a_few_words(text, intent):
    assert read(text)[0] == intent


@pytest.mark.parametrize(
    ("old", "text", "new"),
    [
        ("anyone sole", "frame 5 should be annoys eel", "annoys eel"),
        ("anyone sole", "in 5 I meant lose, not sole", "anyone lose"),
        ("anyone sole", "swap sole for lose in frame 5", "anyone lose"),
        ("anyone", "just spotted lose in frame 5", "anyone lose"),
        ("anyoen sole", "typo in 5: anyoen should be anyone", "anyone sole"),
        ("anyone sole", "5. annoys", "annoys"),
        ("anyone", "change number 5 to lanes + no please", "lanes no"),
        ("anyone sole", "in frame 5 change sole as lose", "anyone lose"),
        ("anyone", "please add sole on frame 5", "anyone sole"),
        ("anyone sole", "frame 5 should be annoy so", "annoy so"),
    ],
)
def test_amending_a_frame(old, text, new):
    strategy = board()
    found = strategy.read_text(text).cells[4].words
    assert strategy.amend(4, tuple(old.split()), found, text) == tuple(new.split())


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("and also ox", ("quiz", "cat", "ox")),
        ("oops, act not cat", ("quiz", "act")),
        ("quiz the", None),
    ],
)
def test_amending_a_hand(text, new):
    strategy = hand()
    assert strategy.amend(0, ("quiz", "cat"), strategy.read_text(text).cells[0].words, text) == new


def test_capitals_set_a_play_apart_from_a_remark():
    assert read("I went with QUIZ and CAT but the rest beat me", hand()) == ("play", ["quiz cat"])


def test_a_long_letter_is_not_dealt_out_to_the_frames():
    letter = "Dear all\nThe cat got into the garden\nwe had to cry\nlate again\nsafe trip home\nRob"
    assert read(letter)[0] == "remark"


def test_an_afterthought_with_no_number_is_an_ambiguity():
    parsed = board().read_text(numbered(["cognate", *A[1:]]) + "\nPS\ncogent jag")
    assert [each.instead for each in parsed.ambiguities] == [("cogent", "jag")]


def test_a_racks_tiles_label_its_frame():
    racks, game = board().puzzle.racks, [*A[:3], "xqzzy of", *A[4:]]
    assert read("\n".join(map("{}: {}".format, racks, game))) == ("play", game)
