"""A minute a frame."""

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    button,
    draft,
    expect_frame,
    open_panel,
    store,
    stored_frames,
)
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
    assert stored_frames(timed) == ["cognate j"]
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


def test_the_clock_pauses_while_the_frame_is_not_shown_and_gains_no_time(timed):
    timed.clock.run_for(20_000)
    ways_out_and_back = [
        (timer(timed).uncheck, timer(timed).check),
        (lambda: open_panel(timed, "Score entries"), lambda: open_panel(timed, "Bowl")),
        (button(timed, "Bowl").click, button(timed, "Keep playing").click),
        (button(timed, "Today's board").click, timed.go_back),
        (lambda: timed.goto("/static/icon.svg"), lambda: timed.goto(f"/?seed={SEED}")),
    ]
    # Each wait matters: the page must have moved before the paused clock is advanced.
    timed_frame = timed.locator("body:not(:has(dialog[open])) #clock").filter(has_text=" s")
    for leave, come_back in ways_out_and_back:
        leave()
        expect(timed_frame).to_be_hidden()
        timed.clock.run_for(200)
        timed.clock.fast_forward("02:00")
        come_back()
        expect(timed_frame).to_be_visible()
        expect_frame(timed, 1)
        timed.clock.run_for(200)
    expect_seconds(timed, 39)


def test_another_board_is_not_timed(timed):
    bowl(timed, GAME[:1])
    button(timed, "Today's board").click()
    expect_frame(timed, 1)
    expect(timer(timed)).not_to_be_checked()


def test_reloading_gives_no_time_back(timed):
    timed.clock.run_for(58_000)
    for _ in range(2):
        timed.reload()
        expect_seconds(timed, 2)
    timed.clock.run_for(2_200)
    expect(button(timed, "Next frame")).to_be_visible()


def test_time_that_ran_out_in_a_crashed_tab_is_not_given_back(timed):
    draft(timed).fill("cognate")
    while_running = timed.evaluate("({ ...localStorage })")
    store(timed, while_running)
    timed.clock.fast_forward("02:00")
    timed.goto(f"/?seed={SEED}")
    expect_seconds(timed, 0)
    timed.clock.run_for(200)
    assert stored_frames(timed) == ["cognate"]


def test_the_tiles_are_covered_while_a_dialog_stops_the_clock(timed):
    button(timed, "Bowl").click()
    timed.clock.run_for(200)
    expect(timed.locator("#tiles .tile").first).to_have_css("color", "rgba(0, 0, 0, 0)")
