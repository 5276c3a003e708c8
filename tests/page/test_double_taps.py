"""A double tap counts once, by mouse and by touch."""

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    button,
    draft,
    expect_frame,
    heading,
    resume,
    settle,
    stored_frames,
)
from tests.support import SEED


@pytest.fixture(params=["mouse", "touch"])
def double_tap(request):
    """A page whose clock is paused, and a function that double-taps one of its buttons."""
    page = request.getfixturevalue("page" if request.param == "mouse" else "phone")
    page.clock.install(time=0)
    page.clock.pause_at(60)

    def tap_twice(name):
        page.clock.run_for(600)
        target = button(page, name).first
        if request.param == "mouse":
            return target.dblclick()
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return None

    return page, tap_twice


def test_a_double_tap_takes_back_one_frame_and_takes_one_hint(double_tap):
    page, tap_twice = double_tap
    resume(page, GAME[:3])
    expect(heading(page, "Your game: 36")).to_be_visible()
    tap_twice("Take back frame 3")
    assert stored_frames(page) == GAME[:2]
    settle(page)
    hints = []
    page.on("request", lambda sent: "/hint" in sent.url and hints.append(sent))
    tap_twice("Hint")
    expect(page.locator("#hint")).to_contain_text("Everyday words make")
    assert len(hints) == 1


def test_the_second_tap_presses_nothing_that_appears_under_it_but_erase_repeats(double_tap):
    page, tap_twice = double_tap
    page.goto(f"/?racks={'rivalr_bow' * 10}")
    draft(page).fill("rival")
    tap_twice("Erase")
    tap_twice("blank")
    expect(page.locator("#blank-letters")).to_be_visible()
    expect(draft(page)).to_have_value("riv")


def test_tiles_can_be_tapped_at_any_speed(phone):
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    phone.goto(f"/?seed={SEED}")
    expect_frame(phone, 1)
    for tile in phone.locator("#tiles button").all():
        tile.tap()
    expect(draft(phone)).to_have_value("jeggatcnoo")
