"""What a person does on the page."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support import SEED, eventually

API_KEY = "open-sesame"
NOON = datetime(2027, 3, 4, 12, tzinfo=UTC)
GAME = [
    "cognate jog", "curried ye", "tibiae flea", "vodka safe", "anyone sloe",
    "arrival bow", "mutton pew", "hertz duh", "audios nits", "magpie lei",
]  # fmt: skip


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def open_panel(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def settle(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def draft(page):
    return page.get_by_label("One or two words")


def expect_frame(page, number):
    # While a board loads, the lane is hidden but still has the previous board's text.
    expect(page.locator("#frame-number:visible")).to_have_text(f"Frame {number}")


def bowl(page, plays, first=1):
    for number, words in enumerate(plays, first):
        expect_frame(page, number)
        draft(page).fill(words)
        draft(page).press("Enter")


def stored_frames(page):
    return page.evaluate(f"JSON.parse(localStorage['wordlane {SEED}']).texts")


def store(page, items, site=""):
    """Put text in localStorage before the page is opened."""
    page.goto(f"{site}/static/icon.svg")
    page.evaluate("(items) => Object.assign(localStorage, items)", items)


def resume(page, plays, address=f"/?seed={SEED}", board=SEED):
    """Open a saved game with these frames, which is much quicker than bowling them."""
    saved = {
        "version": 3,
        "words": [play.split() for play in plays],
        "rules": {"lexicon": "letterpress", "family_safe": True},
    }
    store(page, {f"wordlane {board}": json.dumps(saved)})
    page.goto(address)


def shared_text(page):
    expect(page.locator("#share-text")).to_contain_text("Total: ")
    return page.locator("#share-text").inner_text()


def make_board(page, how, label, typed, address="/"):
    page.goto(f"{address}#set")
    page.locator("[name=way]").select_option(how)
    page.get_by_label(label).fill(typed)
    button(page, "Make the board").click()


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def problem_beside(control):
    return control.locator("xpath=ancestor::label/following-sibling::*[1]").get_by_role("alert")


def break_calls(page, pattern, status=None):
    """Fail matching calls with this status, or as if offline, until `page.unroute_all()`."""
    page.route(pattern, lambda route: route.fulfill(status=status) if status else route.abort())


def hold_call(page, pattern):
    """Hold back the next matching call, and return a function that lets it go."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)

    def is_held():
        # Playwright runs a route's handler only while it is waiting for something.
        page.wait_for_timeout(0)
        return held

    def release():
        eventually(is_held)
        held[0].continue_()

    return release
