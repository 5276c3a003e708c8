"""Text that a message copies from another is not its play."""

import pytest

from tests.entries.sheets import A, B, C, numbered
from tests.entries.stages import board, classified, frames, kinds, messages
from wordlane.reading.entries.screening import set_aside_copies
from wordlane.reading.messages.quotations import without_quotations

GAME = numbered(A)
MAIL = {"address": "ivo@example.org"}
HEADER = "Van: Ada Tarn <ada@example.org>\nVerzonden: 2 maart\nAan: club\nOnderwerp: week 9\n"


def own_text(reply, *fields, source=GAME):
    posts = [("Ada Tarn", source)] * bool(source) + [("Ivo", reply, *fields)]
    return without_quotations(messages(*posts), board())[-1].text.strip()


@pytest.mark.parametrize(
    ("reply", "left"),
    [
        (f"Liked “{GAME}”", ""),
        (f"Gefällt „{GAME[:40]}…“", ""),
        (f"Ada Tarn napisał:\n{GAME}\nBravo", "Bravo"),
        ("Ada Tarn said:\n3. tibiae flea\nClever", "Clever"),
        (f"@Ada Tarn {numbered(A, ' ')[:45]}...\nClever", "Clever"),
        (f"Bravo\n{HEADER}\n{GAME}", "Bravo"),
        (f"Ada Tarn wrote:\n{GAME}\n\n{numbered(B)}", numbered(B)),
    ],
)
def test_a_marked_copy_is_removed(reply, left):
    assert own_text(reply) == left


@pytest.mark.parametrize(
    "reply", [f"To beat @Ada Tarn:\n{numbered(C)}", f'Mine is "{GAME}"', f'Here "{numbered(B)}"']
)
def test_a_game_that_only_resembles_a_quotation_is_kept(reply):
    assert own_text(reply) == reply


def test_an_answered_mail_is_removed_even_if_it_is_not_in_the_file():
    racks = numbered(board().puzzle.racks)
    for quoted in (GAME, racks):
        assert own_text(f"1. cognate\n\n{HEADER}\n{quoted}", MAIL, source="") == "1. cognate"


@pytest.mark.parametrize("end", ["<\nzed@example.org> wrote:", "<zed@example.org>\nwrote:"])
def test_the_line_above_an_answered_mail_may_be_wrapped(end):
    assert GAME not in own_text(f"Nice\n\nOn Monday, Zed {end}\n\n{GAME}", MAIL, source="")


def test_answers_typed_into_the_quoted_puzzle_are_kept():
    inline = numbered(
        f"{rack} - {words}" for rack, words in zip(board().puzzle.racks, A, strict=True)
    )
    text = own_text(f"See below\n\n{HEADER}\n{inline}", MAIL, source="")
    assert frames(classified(board(), ("Ivo", text))[0].submissions[0]) == A


@pytest.mark.parametrize(
    ("lead_in", "kind", "warnings"),
    [("Bien joué", "quotation", 1), ("Here is mine", "play", 0), ("", "play", 0)],
)
def test_an_unmarked_copy_after_a_remark_is_a_quotation(lead_in, kind, warnings):
    strategy = board()
    ledger, timeline = classified(strategy, ("Ada", GAME), ("Ivo", f"{lead_in}\n{GAME}"))
    after = set_aside_copies(ledger, strategy, timeline)
    assert (kinds(after), len(after.warnings)) == (["play", kind], warnings)
