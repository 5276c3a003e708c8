"""Hidden answers, theme words, secret seeds and replays."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    button,
    download,
    expect_frame,
    heading,
    make_board,
    open_panel,
    problem_beside,
    resume,
    settle,
    shared_text,
)
from tests.support import SEED

THEMED = "/?racks=" + ",".join(["nelodrawxo"] * 10)
# The command's tests decode the same value.
SCRAMBLED = "209e2811fb38f6677791cf5686e9c2d3c2d68d59"


def test_a_setters_link_hides_the_answers_unless_the_setter_gives_them(page):
    make_board(page, "own", "Ten racks, with", f"/?seed={SEED}")
    expect(page.get_by_text("a player can edit the link")).to_be_visible()
    link = page.locator("#play-link").get_attribute("href")
    assert "lexicon=letterpress" in link
    page.get_by_label("Give players hints").check()
    with_answers = page.locator("#play-link").get_attribute("href")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")  # as on a pupil's phone

    page.goto(link)
    expect_frame(page, 1)
    expect(button(page, "Hint")).to_be_hidden()
    bowl(page, ["a"] * 10)
    assert shared_text(page).endswith(f"No hints\n{link}")
    settle(page)
    expect(page.locator("#no-answers")).to_contain_text("The setter has turned off")
    expect(page.locator("#best-game")).to_be_empty()
    expect(page.locator("#missed")).to_be_empty()
    open_panel(page, "Set a puzzle")
    page.locator("[name=way]").select_option("own")
    for panel, label, typed, action in [
        ("Set a puzzle", "Ten racks, with", link, "Make the board"),
        ("Solve a rack", "Tiles, with", "cürried xé", "Solve"),
        ("Quiddler", "Cards, with", "vódka safé", "Play"),
    ]:
        open_panel(page, panel)
        page.get_by_label(label).fill(typed)
        button(page, action).click()
        expect(problem_beside(page.get_by_label(label))).to_contain_text("has hidden the answers")

    page.goto(with_answers)
    expect(heading(page, "The best game: 154")).to_be_visible()


@pytest.mark.parametrize("title", ["", "&title=Week+1"])
def test_a_secret_seed_is_in_no_result_picture_or_file_name(page, title):
    page.goto(f"/?seed=s3cret{title}")
    expect_frame(page, 1)
    tiles = page.locator("#tiles").text_content()
    resume(page, ["a"] * 10, page.url, board="s3cret")
    shared = shared_text(page)
    assert "s3cret" not in shared
    for name in ("Save the board", "Save the score sheet", "Save as a picture"):
        with page.expect_download() as saved, page.expect_request(re.compile("svg|png")) as sent:
            button(page, name).click()
        assert "s3cret" not in saved.value.suggested_filename
        assert "s3cret" not in f"{sent.value.url} {sent.value.post_data}"
    page.goto(shared.split()[-1])
    expect(page.locator("#tiles")).to_have_text(tiles)
    expect(button(page, "Hint")).to_be_visible(visible=not title)


@pytest.mark.parametrize("words", ["allow=Wordlane,ñandú", f"theme={SCRAMBLED}"])
def test_theme_words_count_but_are_not_spelled_in_the_address_or_the_result(page, words):
    page.add_init_script("delete Crypto.prototype.subtle")  # as over plain HTTP
    page.goto(f"{THEMED}&{words}")
    bowl(page, ["ox"])
    settle(page)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert "wordlane" not in (page.url + page.locator("main").inner_text()).lower()
    bowl(page, ["wordlane ox"] * 9, first=2)
    expect(page.locator("#verdict")).to_contain_text("Frame 10: a spare.")
    shared = shared_text(page)
    assert "wordlane" not in shared.lower()
    page.evaluate("localStorage.clear()")
    page.goto(shared.split()[-1])
    bowl(page, ["wordlane ox"])
    expect(page.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_hints_meanings_and_the_best_game_use_theme_words(page):
    page.goto("/?racks=" + ",".join(["enaldrowzq"] * 10) + "&allow=zqwordlane&answers=true")
    button(page, "Hint").click()
    expect(page.locator("#hint")).to_contain_text("make a strike")
    bowl(page, ["a"] * 10)
    expect(heading(page, "The best game: 300")).to_be_visible()
    button(page.locator("#best-game"), "zqwordlane").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("It is a word")


def test_a_link_whose_theme_was_cut_short_is_refused(page):
    page.goto(f"{THEMED}&theme={SCRAMBLED[:-6]}")
    expect(page.get_by_role("alert")).to_contain_text("This link is incomplete")
    expect(page.locator("#lane")).to_be_hidden()


def start_again(page):
    button(page, "Start again").click()
    button(page, "Erase it").click()
    expect_frame(page, 1)


def expect_replay(page):
    shared = shared_text(page)
    assert "\nReplay" in shared
    assert "No hints" not in shared


def test_taking_back_after_the_best_game_is_a_replay(page):
    resume(page, GAME)
    expect(heading(page, "The best game: 154")).to_be_visible()
    assert "\nNo hints\n" in shared_text(page)
    button(page, "Take back frame 10").click()
    page.reload()
    bowl(page, ["mileage pi"], first=10)
    expect_replay(page)
    assert b"(Replay)" in download(page, "Save the score sheet")


def test_taking_back_a_hinted_frame_is_a_replay_and_keeps_the_count(page):
    resume(page, GAME[:8])
    button(page, "Hint").click()
    expect(page.locator("#hint .pattern").first).to_be_visible()
    bowl(page, ["a"], first=9)
    button(page, "Take back frame 9").click()
    bowl(page, GAME[8:], first=9)
    assert "\nReplay, 1 hint\n" in shared_text(page)


@pytest.mark.parametrize("plays", [GAME, []], ids=["the best game", "a hint"])
def test_starting_again_after_help_is_a_replay(page, plays):
    resume(page, plays)
    if not plays:
        button(page, "Hint").click()
    expect(page.locator("#best-game h2, #hint .pattern").first).to_be_visible()
    start_again(page)
    bowl(page, GAME)
    expect_replay(page)


def test_the_same_board_by_another_link_is_a_replay(page, client):
    resume(page, GAME)
    expect(heading(page, "The best game: 154")).to_be_visible()
    page.goto("/?racks=" + ",".join(client.ask(f"/v1/bowling/deals/{SEED}")["racks"]))
    expect(page.locator("#board-title")).to_contain_text("(replay)")


def test_correcting_an_unfinished_game_without_help_is_no_replay(page):
    resume(page, GAME[:2])
    button(page, "Take back frame 2").click()
    start_again(page)
    bowl(page, GAME)
    assert "\nNo hints\n" in shared_text(page)
