"""A minute a frame."""

import pytest
from playwright.sync_api import expect

from tests.page.steps import GAME, bowl, button, draft, expect_frame, open_panel, stored_words
from tests.support import SEED


def timer(page):
    return page.get_by_label("A minute a frame")


def expect_seconds(page, seconds):
    expect(page.get_by_role("timer")).to_have_text(f"{seconds} s")


@pytest.fixture
def timed(game):
    timer(game).check()
    expect_seconds(game, 60)
    return game


def test_running_out_is_announced_and_the_next_frame_waits(timed):
    draft(timed).press_sequentially("cognate j")
    timed.clock.run_for(60_200)
    timed.keyboard.type("og\n")
    expect(timed.get_by_role("alert")).to_contain_text("Time ran out, so frame 1 was bowled")
    timed.clock.fast_forward("10:00")
    button(timed, "Next frame").dblclick()
    expect_frame(timed, 2)
    expect_seconds(timed, 60)
    expect(draft(timed)).to_have_value("")
    assert stored_words(timed) == [["cognate", "j"]]
    timer(timed).uncheck()
    expect(timed.locator("#take-back")).to_be_hidden()


def test_typing_on_after_the_clock_neither_scrolls_nor_starts_the_next_frame(timed):
    draft(timed).press_sequentially("cognate")
    timed.clock.run_for(60_200)
    timed.clock.run_for(5_000)
    timed.evaluate("addEventListener('keypress', ({ key }) => (window.pressed ??= key))")
    timed.keyboard.type(" jog\n")
    assert timed.evaluate("window.pressed") == "Enter"
    expect(button(timed, "Next frame")).to_be_visible()


def test_a_frame_that_runs_out_offline_is_bowled_as_it_stood(timed):
    draft(timed).fill(GAME[0])
    timed.context.set_offline(True)
    timed.clock.run_for(60_400)
    expect_frame(timed, 2)
    timed.clock.resume()
    expect(timed.get_by_text("cannot be reached")).to_be_visible()
    timed.context.set_offline(False)
    expect(timed.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_the_clock_stands_while_the_frame_is_out_of_play_and_wins_no_time(timed):
    timed.clock.run_for(20_000)
    ways_out_and_back = [
        (timer(timed).uncheck, timer(timed).check),
        (lambda: open_panel(timed, "Score entries"), lambda: open_panel(timed, "Bowl")),
        (button(timed, "Bowl").click, button(timed, "Keep playing").click),
        (button(timed, "Today's board").click, timed.go_back),
        (lambda: timed.goto("/static/icon.svg"), lambda: timed.goto(f"/?seed={SEED}")),
    ]
    for leave, come_back in ways_out_and_back:
        leave()
        timed.clock.run_for(200)
        timed.clock.fast_forward("02:00")
        come_back()
        expect_frame(timed, 1)
        timed.clock.run_for(200)
    assert timed.get_by_role("timer").inner_text() in ("39 s", "40 s")


def test_another_board_is_not_timed(timed):
    bowl(timed, GAME[:1])
    button(timed, "Today's board").click()
    expect_frame(timed, 1)
    expect(timer(timed)).not_to_be_checked()
