"""Set a puzzle."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    bowl,
    break_calls,
    button,
    download,
    make_board,
    open_panel,
    problem_beside,
    settle,
)
from tests.support import SEED


def test_a_tough_board_is_found_and_its_pictures_are_saved(page, client):
    page.goto("/#set")
    page.get_by_label("Difficulty").select_option("tough")
    button(page, "Make the board").click()
    racks = page.locator("#made-racks").inner_text().split(", ")
    board = client.ask("/v1/bowling/boards", {"racks": racks, "family_safe": True})
    assert board["strikes"] == 0 < board["everyday_spares"] <= 3
    page.get_by_label("Title").fill("Week <1>")
    assert download(page, "Save the picture").startswith(b"\x89PNG")
    page.get_by_label("Save as").select_option("svg")
    assert b"Week &lt;1&gt;" in download(page, "Save the worksheet")
    page.get_by_label("Save as").select_option("txt")
    assert f"{board['best_total']}" in download(page, "Save the answer").decode()


def test_a_search_that_stops_early_continues_from_next(page):
    page.goto("/#set")
    stopped = {"deals": [], "next": 301}
    page.route("**/v1/bowling/deals?*", lambda route: route.fulfill(json=stopped), times=1)
    with page.expect_request(re.compile(r"/deals\?.*start=301")):
        button(page, "Make the board").click()
    expect(page.locator("#made-racks")).to_be_visible()


def test_hidden_words_can_be_bowled_by_a_link_and_their_entries_scored(page):
    make_board(page, "hide", "Words to hide", "snowflake, reindeer + ox")
    frame = int(page.get_by_text("hides reindeer + ox").inner_text().split()[1])
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Title").fill("Winter")
    page.get_by_role("link", name="A link for players").click()
    expect(page.locator("#board-title")).to_have_text("Winter")
    assert "seed" not in page.url
    bowl(page, ["a"] * (frame - 1) + ["reindeer ox"])
    expect(page.locator("#verdict")).to_contain_text(f"Frame {frame}: a spare.")
    page.goto(page.url + "#set")
    page.locator("[name=way]").select_option("own")
    page.get_by_label("Ten racks, with").fill(racks.replace(", ", "\n").upper())
    button(page, "Make the board").click()
    button(page, "Score its entries").click()
    expect(page.locator("#puzzle")).to_have_value(racks)


def test_a_word_that_cannot_be_hidden_is_named_and_the_last_board_stays(page):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    make_board(page, "hide", "Words to hide", "snowflake, qwzx")
    expect(problem_beside(page.get_by_label("Words to hide"))).to_contain_text("qwzx")
    expect(page.locator("#made-racks")).to_have_text(racks)
    page.reload()
    expect(page.locator("#made-racks")).to_have_text(racks)


@pytest.mark.parametrize("status", [None, 429])
def test_a_board_that_failed_is_not_retried_automatically(page, status):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    settle(page)
    break_calls(page, "**/v1/bowling/boards", status)
    button(page, "Make the board").click()
    expect(button(page, "Try again")).to_be_visible()
    page.unroute_all()
    open_panel(page, "Score entries")
    open_panel(page, "Set a puzzle")
    page.evaluate("dispatchEvent(new Event('online'))")
    settle(page)
    expect(page.locator("#made-racks")).to_have_text(racks)


def test_a_board_that_was_replaced_is_brought_back_with_its_title(page):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Title").fill("Winter")
    button(page, "Make the board").click()
    expect(page.locator("#made-racks")).not_to_have_text(racks)
    page.get_by_label("Title").fill("Spring")
    page.get_by_label("Title").blur()
    page.evaluate("sessionStorage.clear()")  # as in a new tab
    page.reload()
    page.get_by_text("Earlier boards").click()
    page.locator("#earlier li", has_text="Winter").get_by_role("button").click()
    expect(page.locator("#made-racks")).to_have_text(racks)
    expect(page.get_by_label("Title")).to_have_value("Winter")
    expect(page.get_by_text("hides snowflake")).to_be_visible()


def test_a_themes_own_word_is_accepted_is_in_the_answer_and_goes_with_the_link(page):
    make_board(page, "hide", "Words to hide", "snow, wordlane")
    expect(page.get_by_role("alert")).to_contain_text("“Accept words that the list lacks” would")
    page.get_by_label("Accept words that the list lacks").check()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Make the board").click()
    hidden = page.get_by_text("hides wordlane").inner_text()
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Save as").select_option("txt")
    answer = download(page, "Save the answer").decode()
    assert (hidden in answer, "hides snow." in answer) == (True, True)
    link = page.locator("#play-link").get_attribute("href")
    assert "wordlane" not in link

    make_board(page, "own", "Ten racks, with", link)
    expect(page.get_by_text("hides wordlane")).to_have_count(0)
    expect(page.locator("#made-racks")).to_have_text(racks)
    open_panel(page, "Bowl")
    page.locator("[name=seedTyped]").fill(link)
    page.locator("[name=seedTyped]").press("Enter")
    page.wait_for_url("**/?racks=*")
    settle(page)
    bowl(page, ["a"] * (int(hidden.split()[1]) - 1) + ["wordlane"])
    expect(page.locator("#verdict")).to_contain_text("8 pins")


def test_a_board_of_ones_own_is_checked_against_the_bag(page, client):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    make_board(page, "own", "Ten racks, with", " ".join(racks).replace("j", "z"))
    expect(page.get_by_role("alert")).to_have_text("This is not one bag. Too many: Z. Missing: J.")


def test_a_title_that_the_font_lacks_is_reported_beside_the_title(page):
    make_board(page, "hide", "Words to hide", "snow")
    page.get_by_label("Title").fill("雪")
    button(page, "Save the picture").click()
    expect(problem_beside(page.get_by_label("Title"))).to_contain_text("雪")
