"""Solitaire, played by touch at a phone's width."""

import json

import pytest
from playwright.sync_api import expect

import wordlane
from tests.page.steps import NOON, break_calls, button, heading, settle, store

# Its tops are o r f y t l h e, over a cl g in k n w s.
DATE = "2027-01-01"
ADDRESS = f"/?solitaire={DATE}#solitaire"
KEY = "wordlane kept solitaire"
FORT, LAY = [2, 0, 1, 4], [5, 0, 3]


@pytest.fixture
def table(phone):
    phone.goto(ADDRESS)
    expect(phone.get_by_label("Pile 1: O, over a hidden card")).to_be_visible()
    return phone


def make_move(page, move):
    settle(page)
    for pile in move.get("piles") or (move["pile"], move["to"]):
        page.locator(f"#pile-{pile}").press("Enter")
    if "piles" in move:
        button(page, "Lay the word").press("Enter")
    settle(page)


def press(page, name):
    button(page, name).press("Enter")
    settle(page)


def test_todays_puzzle_is_played_through_by_touch_and_survives_reloads(phone):
    phone.clock.set_fixed_time(NOON.replace(month=1, day=1))
    best = wordlane.solve_solitaire(seed=DATE, lexicon="letterpress")
    assert any("to" in move for move in best.moves)
    phone.goto("/#solitaire")
    for move in best.moves:
        expect(phone.locator("#piles button")).to_have_count(8)
        for pile in move.get("piles") or (move["pile"], move["to"]):
            phone.locator(f"#pile-{pile}").tap()
        if "piles" in move:
            button(phone, "Lay the word").tap()
        settle(phone)
        phone.reload()
    expect(phone.locator("#solitaire-score")).to_have_text(f"Score {best.score}")
    expect(phone.locator("#solitaire-status")).to_have_text("You cleared the table.")
    shared = phone.locator("#solitaire-share").inner_text().splitlines()
    assert shared[:5] == [f"Quiddler solitaire: {DATE}", *["🟩" * 8] * 2, "Score: 128", "No undos"]
    assert shared[5].endswith(f"/?solitaire={DATE}&lexicon=letterpress#solitaire")
    button(phone, "Show the best game").tap()
    expect(heading(phone, "The best game scores 128")).to_be_visible()
    expect(phone.locator("#solitaire-best li")).to_have_count(len(best.moves))


def test_an_illegal_move_is_explained_and_not_saved(table):
    make_move(table, {"piles": [1, 2]})
    expect(table.locator("#solitaire-status")).to_have_text("“rf” is not in the word list.")
    assert table.evaluate("(key) => localStorage.getItem(key)", KEY) is None
    for move in ({"piles": FORT}, {"piles": LAY}, {"pile": 1, "to": 0}):
        make_move(table, move)
    expect(table.locator("#solitaire-status")).to_have_text("A pile's only card cannot be moved.")


def test_the_shared_result_counts_undos_and_admits_a_replay(table):
    make_move(table, {"piles": FORT})
    press(table, "Undo")
    expect(table.get_by_label("Pile 3: F, over a hidden card")).to_be_visible()
    make_move(table, {"piles": FORT})
    press(table, "Finish")
    expect(table.locator("#solitaire-status")).to_have_text(
        "You laid 16, and the 12 cards left cost 67."
    )
    expect(table.locator("#solitaire-share")).to_contain_text("Score: -51\n1 undo\n")
    press(table, "Show the best game")
    press(table, "Undo")
    expect(table.locator("#solitaire-best")).to_be_hidden()
    press(table, "Finish")
    expect(table.locator("#solitaire-share")).to_contain_text("Score: -51\nReplay\n")
    press(table, "Play again")
    press(table, "Finish")
    expect(table.locator("#solitaire-share")).to_contain_text("Score: -83\nReplay\n")


def test_a_move_that_fails_to_send_can_be_tried_again(table):
    break_calls(table, "**/solitaire/replay")
    make_move(table, {"piles": FORT})
    table.unroute_all()
    press(table, "Try again")
    expect(table.locator("#solitaire-score")).to_have_text("Laid 16")


def test_a_version_1_game_opens_with_its_own_word_list(page):
    game = {"moves": [{"piles": FORT}], "rules": {"lexicon": "common", "family_safe": True}}
    store(page, {KEY: json.dumps({"version": 1, "games": {DATE: game}})})
    page.goto(f"/?solitaire={DATE}&lexicon=fr-2026#solitaire")
    expect(page.locator("#solitaire-words")).to_contain_text("fort, +16")
    expect(page.locator("#solitaire-rules")).to_contain_text("its own word list: common")


def test_a_guest_plays_with_no_key(guest):
    guest.goto(ADDRESS)
    expect(guest.locator("#piles button")).to_have_count(8)
    make_move(guest, {"piles": FORT})
    expect(guest.locator("#solitaire-score")).to_have_text("Laid 16")
    expect(guest.locator("#key-dialog")).to_be_hidden()
