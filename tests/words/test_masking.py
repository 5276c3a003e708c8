"""By default, no row of tiles and no error spells an offensive word."""

import re
from itertools import pairwise

import pytest

import wordlane
from service.commands.main import main
from tests.entries.sheets import sheet
from tests.support import FRAME_HEADERS, SEED
from wordlane.bowling.layout import in_triangles
from wordlane.bowling.tiles import deal
from wordlane.words.languages import DEFAULT_LANGUAGE as ENGLISH
from wordlane.words.vocabulary import Vocabulary

# Its board has an offensive word as a row.
UNLUCKY = "2027-01-03"
TINY = wordlane.Lexicon("tiny", ["ox"])
SAFE, UNSAFE = {"family_safe": True}, {"family_safe": False}


def spells(letters):
    return any(word in letters.lower() for word in ENGLISH.offensive)


def has_a_bad_row(rack):
    return any(spells(rack[start:end]) for start, end in pairwise((0, 4, 7, 9, 10)))


def tiles_in(svg):
    return "".join(re.findall(r">([A-Z_]{1,2})</text>", svg.decode())).lower()


def test_only_a_rack_with_a_bad_row_is_reordered():
    board, unsafe = (wordlane.deal_board(UNLUCKY, lexicon=TINY, **each) for each in ({}, UNSAFE))
    assert board.racks == deal(UNLUCKY) == unsafe.layouts
    assert board.layouts == in_triangles(board.racks, Vocabulary(TINY)) != board.racks
    moved = 0
    for racks in map(deal, (UNLUCKY, *map(str, range(60)))):
        for rack, layout in zip(racks, in_triangles(racks, Vocabulary(TINY)), strict=True):
            assert (sorted(layout), layout != rack) == (sorted(rack), has_a_bad_row(rack))
            assert not has_a_bad_row(layout)
            moved += layout != rack
    assert moved > 1


@pytest.mark.parametrize("format", ["txt", pytest.param("png", marks=pytest.mark.slow)])
@pytest.mark.parametrize("rack", ["shitassqqq", "xtitqqqqqq", "assssssaaa", "titititttt"])
def test_every_picture_and_answer_has_the_same_order(client, rack, format):
    racks = [rack, *deal(SEED)[1:]]
    layouts = client.ask("/v1/bowling/boards", {"racks": racks, **SAFE})["layouts"]
    assert not spells(layouts[0])
    for worksheet in (False, True):
        drawn = wordlane.draw_board(racks=racks, worksheet=worksheet)
        assert tiles_in(drawn) == "".join(layouts)
    drawn = wordlane.draw_board(racks=racks, format=format)
    assert drawn == wordlane.draw_board(racks=layouts, format=format, **UNSAFE)
    assert layouts[0].upper() in wordlane.draw_answer(racks=racks).decode()


def test_the_order_never_changes():
    assert wordlane.set_board(["shitqwertz"] * 10).layouts == ["rtqiezwsht"] * 10


def test_a_sheet_prints_a_rack_in_one_line_so_a_run_across_rows_counts():
    frames = [{"rack": "qqshitqqqq", "words": []}]
    assert b"SHIT" in wordlane.draw_sheet(frames, **UNSAFE)
    assert b"SHIT" not in wordlane.draw_sheet(frames)


def test_a_hand_of_cards_is_laid_out_too():
    cards = ["q", "t", "i", "t", "th"]
    assert tiles_in(wordlane.draw_hand(cards, **UNSAFE)) == "qtitth"
    assert not spells(tiles_in(wordlane.draw_hand(cards)))


@pytest.mark.parametrize(
    "command",
    [
        f"deal --seed {UNLUCKY}",
        "solve asszzzzzzz --min-length 5",
        "solve --cards a,s,s,v --deny as,ass,sa,sas,vas,sav,savs",
    ],
)
def test_the_commands_pictures(command, capsys):
    def has_a_bad_run(*flags):
        main([*command.split(), *flags])
        rows = re.findall(r"\b(?:[A-Z] )+[A-Z]\b|\b[a-z_]{10}\b", capsys.readouterr().out)
        return any(spells(row.replace(" ", "")) for row in rows)

    assert (has_a_bad_run("--no-family-safe"), has_a_bad_run()) == (True, False)


@pytest.mark.parametrize(
    "entry",
    [
        {"frames": ["shit"]},
        {"frames": "Oh\nSHIT"},
        {"frames": [["shit" * 20]]},
        {"frames": [["x" * 30 + " bullshitting" * 5]]},
        {"frames": [], "claimed": "shït"},
        {"frames": [], "shit": 1},
    ],
)
def test_a_failed_entrys_error_is_masked(client, entry):
    def error(**rules):
        batch = {"seed": SEED, "entries": [{"id": "A", **entry}], **rules}
        return client.ask("/v1/bowling/entries/score", batch)["results"][0]["error"]["detail"]

    assert "*" in error(**SAFE)
    assert "*" not in error()
    assert not re.search("sh[iï]t", error(**SAFE), re.IGNORECASE)


def test_an_error_keeps_a_good_word_whole():
    entries = [{"id": "A", "words": [], "Class": 1}]
    (result,) = wordlane.score_quiddler_entries(entries, seed=SEED).results
    assert result.error.detail.startswith("'Class' is not known")


@pytest.mark.parametrize("format", ["json", "csv", "markdown", "entries"])
def test_no_form_of_a_leaderboard_echoes_one(client, format):
    header = ["Name", *FRAME_HEADERS, "Claimed", "From", "Check"]
    files = [
        sheet(
            [header, ["A", "cognate jog"], ["B", "shit-" * 20], ["C", "cognate", *[""] * 9, "shit"]]
        ),
        sheet([header[:11], ["A", "cognate jog", "curried ye", "tit_"], ["B", "shit " * 30]]),
    ]
    for file in files:
        path = f"/v1/bowling/entries/import?seed={SEED}&family_safe=true&format={format}"
        answer = client.post(path, data=file)
        assert answer.status_code == 200
        assert not re.search(r"shit|\btit(?![a-z])", answer.text)
