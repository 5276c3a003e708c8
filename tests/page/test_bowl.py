import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    break_calls,
    button,
    download,
    draft,
    expect_frame,
    heading,
    open_panel,
    problem_beside,
    settle,
)
from tests.support import DATA, SEED

NOON = datetime(2027, 3, 4, 12, tzinfo=UTC)
RELEASED = json.loads((DATA / "released/browser.json").read_text())


@pytest.fixture
def game(page):
    """At the first frame, with a clock that stands still until the test moves it."""
    page.clock.install(time=NOON.replace(hour=11))
    page.clock.pause_at(NOON)
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)
    return page


def stored_words(page):
    return page.evaluate(f"JSON.parse(localStorage['wordlane {SEED}']).words")


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def start_timer(page):
    page.get_by_label("A minute a frame").check()
    expect(page.get_by_role("timer")).to_have_text("60 s")


def test_a_whole_game_by_keyboard_with_a_reload(game):
    for number, words in enumerate(GAME, 1):
        expect_frame(game, number)
        draft(game).focus()
        game.keyboard.type(words)
        if number == 2:
            expect(game.locator("#my-game .pending")).to_contain_text("10+")
            game.reload()
            expect(draft(game)).to_have_value(words)
        draft(game).press("Enter")
    expect(heading(game, "Your game: 125")).to_be_visible()
    expect(heading(game, "The best game: 154")).to_be_visible()
    expect(game.locator("#bowl-panel")).to_be_focused()
    expect(game.locator("#best-game")).to_contain_text("+7 from frame 1")
    expect(game.locator("#bowl-panel .curl pre")).to_contain_text("/v1/bowling/games/solve' -d")
    game.get_by_text("How bonuses work").click()
    expect(game.get_by_text("wraps around")).to_be_visible()


def test_a_finished_game_is_reviewed_and_shared_without_its_words(game):
    bowl(game, [*GAME[:5], "bow arrival", *GAME[6:9], "magpie"])
    expect(game.locator("#missed")).to_contain_text("Frame 6: arrival first would add 4.")
    expect(game.locator("#missed")).to_contain_text("Frame 10: mileage + pi would add 4.")
    expect(game.locator("#share-text")).to_contain_text("Total: ")
    shared = game.locator("#share-text").inner_text()
    assert not set(re.findall("[a-z]+", shared.lower())) & set(" ".join(GAME).split())
    assert download(game, "Save as a picture").startswith(b"\x89PNG")
    assert b"cognate" in download(game, "Save the score sheet").lower()
    game.evaluate("localStorage.clear()")
    game.goto(shared.split()[-1])
    bowl(game, GAME[:1])
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_a_result_whose_title_a_png_cannot_show_is_saved_as_svg(game):
    game.goto(f"/?seed={SEED}&title=雪")
    bowl(game, GAME)
    assert "雪" in download(game, "Save as a picture").decode()


def test_tapping_tiles_and_a_rejected_words_whole_reason(page):
    page.goto("/?seed=sample-6")
    for name in ("d", "r", "y", "Next word", "t", "c", "n", "Erase", "Bowl"):
        button(page, name).first.click()
    expect(page.locator("#verdict")).to_have_text("Frame 1: 3 pins. “tc” is not in the word list.")
    reason = page.locator("#my-game .bad")
    expect(reason).to_have_text("tc is not in the word list")
    assert reason.evaluate("node => node.scrollWidth <= node.clientWidth")


@pytest.mark.parametrize(
    ("keys", "typed"), [(["q"], "q"), (["ArrowRight", "Enter"], "b"), (["Escape"], "")]
)
def test_the_blanks_picker_takes_the_keyboard(game, keys, typed):
    bowl(game, GAME[:5])
    button(game, "blank").press("Enter")
    expect(game.locator("#blank-letters")).to_be_visible()
    for key in keys:
        game.keyboard.press(key)
    expect(game.locator("#blank-letters")).to_be_hidden()
    expect(draft(game)).to_have_value(typed)


def test_a_double_tap_bowls_one_frame_and_a_later_tap_bowls_an_empty_one(game):
    draft(game).fill(GAME[0])
    button(game, "Bowl").click()
    settle(game)
    game.clock.run_for(250)
    button(game, "Bowl").click(force=True)
    assert stored_words(game) == [["cognate", "jog"]]
    game.clock.run_for(1000)
    button(game, "Bowl").click()
    assert stored_words(game) == [["cognate", "jog"], []]


def test_a_double_tap_does_not_press_the_button_that_comes_under_it(game):
    game.set_viewport_size({"width": 320, "height": 844})
    game.goto(f"/?racks={'rivalr_bow' * 10}")
    draft(game).fill("rivalr")
    place = button(game, "Erase").bounding_box()
    x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    button(game, "blank").press("Enter")
    game.mouse.dblclick(x, y)
    expect(draft(game)).to_have_value(re.compile("^rivalr[a-z]$"))


@pytest.mark.parametrize("joint", [" + ", "+", "/", " and ", " & ", ", "])
def test_a_pair_may_be_joined_as_people_join_it(game, joint):
    bowl(game, [f"cognate{joint}jog."])
    assert stored_words(game) == [["cognate", "jog"]]


def test_holding_enter_bowls_one_frame(game):
    draft(game).fill(GAME[0])
    for _ in range(4):
        game.keyboard.down("Enter")
        game.clock.run_for(1000)
    assert stored_words(game) == [["cognate", "jog"]]


def test_a_tap_just_after_the_clock_does_not_bowl_the_next_frame(game):
    start_timer(game)
    draft(game).fill("cognate")
    game.clock.run_for(61_000)
    expect_frame(game, 2)
    button(game, "Bowl").click(force=True)
    assert stored_words(game) == [["cognate"]]


@pytest.mark.parametrize("touch", ["type", "bowl", "clock", "timer"])
def test_a_game_finished_in_a_second_tab_stays(page, touch):
    # The first tab is not told, as when a phone has put it to sleep.
    page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    page.clock.install()
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME[:1])
    draft(page).fill("cur")
    if touch == "clock":
        page.get_by_label("A minute a frame").check()
    tab = second_tab(page)
    bowl(tab, GAME[1:], first=2)
    expect(heading(tab, "Your game: 125")).to_be_visible()
    {
        "type": lambda: draft(page).press("e"),
        "bowl": lambda: draft(page).press("Enter"),
        "clock": lambda: page.clock.fast_forward(61_000),
        "timer": lambda: page.get_by_label("A minute a frame").click(),
    }[touch]()
    expect(heading(page, "Your game: 125")).to_be_visible()
    assert stored_words(page) == [words.split() for words in GAME]


def test_a_tab_follows_the_game_in_another(game):
    bowl(second_tab(game), GAME[:2])
    expect_frame(game, 3)


def test_a_game_keeps_its_word_list(game):
    bowl(game, GAME[:5])
    open_panel(game, "Quiddler")
    game.get_by_label("Word list").select_option("common")
    open_panel(game, "Bowl")
    expect(game.locator("#kept-rules")).to_contain_text("keeps its own word list: letterpress")
    bowl(game, GAME[5:], first=6)
    game.reload()
    expect(heading(game, "Your game: 125")).to_be_visible()
    button(game, "Start again").click()
    button(game, "Erase it").click()
    bowl(game, ["jacent"])
    expect(game.locator("#verdict")).to_contain_text("“jacent” is not in the word list")


def test_a_frame_that_runs_out_offline_is_bowled_as_it_stood(game):
    start_timer(game)
    draft(game).fill(GAME[0])
    game.context.set_offline(True)
    game.clock.run_for(60_400)
    expect_frame(game, 2)
    expect(game.get_by_role("timer")).to_have_text("60 s")
    game.clock.resume()
    expect(game.get_by_role("alert")).to_contain_text("cannot be reached")
    game.context.set_offline(False)
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_neither_the_checkbox_nor_a_reload_wins_time(game):
    start_timer(game)
    game.clock.run_for(20_000)
    game.get_by_label("A minute a frame").uncheck()
    game.clock.run_for(10_000)
    game.get_by_label("A minute a frame").check()
    expect(game.get_by_role("timer")).to_have_text("30 s")
    game.reload()
    expect(game.get_by_role("timer")).to_have_text("30 s")


def test_tiles_and_game_agree_when_scoring_fails_during_a_deal(page):
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME[:1])
    page.goto("/?seed=sample-6")
    expect_frame(page, 1)
    break_calls(page, "**/games/score", 500)
    page.get_by_label("Board", exact=True).fill(SEED)
    button(page, "Deal").click()
    expect(button(page, "Try again")).to_be_visible()
    expect(page.locator("#tiles")).to_have_text("uxdreicyre")
    page.unroute_all()
    bowl(page, GAME[1:2], first=2)
    expect(page.locator("#verdict")).to_have_text("Frame 2: 9 pins.")


def test_start_again_asks_first(game):
    bowl(game, GAME[:2])
    for answer, frame in (("Keep it", 3), ("Erase it", 1)):
        button(game, "Start again").click()
        button(game, answer).click()
        expect_frame(game, frame)


def test_the_clock_waits_for_the_answer_to_start_again(game):
    bowl(game, GAME[:1])
    start_timer(game)
    button(game, "Start again").click()
    game.clock.fast_forward(61_000)
    button(game, "Erase it").click()
    expect_frame(game, 1)


def test_a_reload_brings_todays_board_and_yesterdays_can_be_finished(game):
    board = game.get_by_label("Board", exact=True)
    button(game, "Today's board").click()
    expect(board).to_have_value("2027-03-04")
    bowl(game, ["a"])
    game.clock.fast_forward("24:00:00")
    open_panel(game, "Score entries")
    open_panel(game, "Bowl")
    expect(board).to_have_value("2027-03-04")
    game.reload()
    expect(board).to_have_value("2027-03-05")
    button(game, "Finish yesterday's").click()
    expect_frame(game, 2)


def test_a_hung_call_says_so_and_can_be_tried_again(game):
    hung = []
    game.route("**/games/score", lambda route: hung.append(route))
    bowl(game, GAME[:1])
    game.clock.run_for(2_000)
    expect(game.get_by_text("Waiting for the service")).to_be_visible()
    game.clock.run_for(7_000)
    expect(game.get_by_role("alert")).to_contain_text("taking too long")
    game.route("**/games/score", lambda route: route.continue_())
    button(game, "Try again").click()
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")
    for route in hung:
        route.abort()


def test_a_call_that_fails_in_passing_is_tried_again_unasked(page):
    page.route("**/deals/*", lambda route: route.fulfill(status=503), times=1)
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)


def test_a_bad_seed_is_named_beside_its_box_and_the_game_stays(game):
    board = game.get_by_label("Board", exact=True)
    board.fill("week one")
    button(game, "Deal").click()
    expect(problem_beside(board)).to_contain_text("no spaces")
    expect(game.locator("#tiles")).to_have_text("jeggatcnoo")
    button(game, "Today's board").click()
    expect(game.get_by_role("alert")).to_have_count(0)


def test_a_game_is_played_with_storage_switched_off(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })"
    )
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME)
    expect(heading(page, "Your game: 125")).to_be_visible()


@pytest.mark.parametrize("saved", RELEASED, ids=lambda saved: saved["name"])
def test_games_saved_by_the_release_open_whole(game, saved):
    game.evaluate("(stored) => Object.assign(localStorage, stored)", saved["storage"])
    (before,) = map(json.loads, saved["storage"].values())
    game.goto(saved["address"])
    for _ in ("as it was saved", "as it is saved now"):
        expect(heading(game, saved["heading"])).to_be_visible()
        expect(game.locator("#clock")).to_have_text(saved["clock"])
        expect(draft(game)).to_have_value(before["draft"])
        (now,) = map(json.loads, game.evaluate("Object.values(localStorage)"))
        assert now.items() >= before.items()
        game.reload()
