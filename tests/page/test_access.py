"""API keys, open play and the rate limit."""

import re

from playwright.sync_api import expect

from tests.page.steps import (
    API_KEY,
    GAME,
    bowl,
    button,
    download,
    expect_frame,
    hold_call,
    make_board,
    open_panel,
    settle,
    shared_text,
)
from tests.processes import start_wordlane
from tests.support import SEED


def key_dialog(page):
    return page.locator("#key-dialog")


def enter_key(page, key=API_KEY):
    page.get_by_label("API key").fill(key)
    button(page, "Use the key").click()


def test_a_guest_plays_a_whole_game(guest):
    guest.goto(f"/?seed={SEED}")
    button(guest, "Hint").click()
    expect(guest.locator("#no-answers")).to_contain_text("not available")
    guest.reload()
    bowl(guest, [*GAME[:5], "arriv_l bow", *GAME[6:]])
    assert "No hints" in shared_text(guest)
    settle(guest)
    expect(guest.locator("#no-answers")).to_contain_text("not available")
    expect(guest.locator("#best-game")).to_be_empty()
    expect(guest.locator("#missed")).to_be_empty()
    expect(guest.locator("#verdict")).to_contain_text("125 of a possible 154")
    for name in ("Save as a picture", "Save the board", "Save the score sheet"):
        assert re.match(rb"\x89PNG|<", download(guest, name))
    expect(guest.get_by_role("alert")).to_have_count(0)
    button(guest, "vodka").click()
    expect(guest.get_by_role("dialog")).to_contain_text("liquor")


def test_a_guest_on_a_setters_racks_gets_no_best_total(guest):
    guest.goto(f"/?racks={'wordlaneox' * 10}&allow=wordlane")
    bowl(guest, ["wordlane ox"] * 10)
    expect(guest.locator("#verdict")).to_have_text("Frame 10: a spare. You scored 180.")
    make_board(guest, "own", "Ten racks, with", "jeggatcnoo" * 10)
    expect(guest.locator("#figures")).to_contain_text("only to someone with a key")


def test_a_key_is_asked_for_only_by_an_action_and_cancel_is_remembered(guest):
    guest.goto("/#quiddler")
    expect(guest.locator("#boxplot")).to_be_visible()
    for name in ("Solve a rack", "Keep score", "Quiddler"):
        open_panel(guest, name)
        settle(guest)
        expect(key_dialog(guest)).to_be_hidden()
    button(guest, "Play").click()
    button(guest, "Cancel").click()
    for _ in ("at once", "after a reload"):
        with guest.expect_response("**/hands/solve"):
            button(guest, "Play").click()
        settle(guest)
        expect(key_dialog(guest)).to_be_hidden()
        guest.reload()
    button(guest.locator("[data-job=hand]"), "Enter a key").click()
    enter_key(guest)
    expect(guest.locator("#hand-result")).to_contain_text("Score")
    expect(guest.locator("#value-result")).to_contain_text("points")


def test_a_late_refusal_opens_no_dialog_over_another_panel(guest):
    guest.goto("/#quiddler")
    expect(guest.locator("#boxplot")).to_be_visible()
    settle(guest)
    release = hold_call(guest, "**/hands/solve")
    button(guest, "Play").click()
    open_panel(guest, "Keep score")
    release()
    settle(guest)
    expect(key_dialog(guest)).to_be_hidden()


def test_a_wrong_key_does_not_lock_a_guest_out_and_a_right_one_brings_hints(guest):
    guest.goto(f"/?seed={SEED}")
    button(guest, "Hint").click()
    expect(button(guest, "Hint")).to_be_hidden()
    open_panel(guest, "Solve a rack")
    button(guest, "Solve").click()
    enter_key(guest, "wrong")
    expect(key_dialog(guest)).to_contain_text("was not accepted")
    button(guest, "Cancel").click()
    open_panel(guest, "Bowl")
    bowl(guest, GAME[:1])
    expect(guest.locator("#verdict")).to_have_text("Frame 1: a spare.")
    open_panel(guest, "Solve a rack")
    button(guest, "Enter a key").click()
    enter_key(guest)
    open_panel(guest, "Bowl")
    button(guest, "Hint").click()
    expect(guest.locator("#hint .pattern").first).to_be_visible()


def test_a_service_without_open_play_asks_for_its_key_at_once(page):
    with start_wordlane(WORDLANE_API_KEYS=API_KEY) as locked:
        page.goto(f"{locked.url}/?seed={SEED}")
        enter_key(page)
        expect_frame(page, 1)
        expect(page.get_by_label("Word list")).to_have_value("en-2026")


def test_the_rate_limit_counts_down_in_view_and_then_retries(game):
    refusal = {"status": 429, "json": {"detail": "slow down"}, "headers": {"Retry-After": "42"}}
    game.route("**/games/score", lambda route: route.fulfill(**refusal), times=1)
    game.set_viewport_size({"width": 390, "height": 400})
    bowl(game, GAME[:1])
    banner = game.get_by_role("alert")
    expect(banner).to_contain_text("Trying again in 42 s")
    game.mouse.wheel(0, 2000)
    game.clock.run_for(40_000)
    expect(banner).to_contain_text("Trying again in 2 s")
    expect(banner).to_be_in_viewport(ratio=1)
    expect(game.locator("#verdict")).to_be_empty()
    game.clock.run_for(2_000)
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")
    expect(banner).to_have_count(0)
