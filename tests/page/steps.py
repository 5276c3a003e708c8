"""What a person does on the page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support import SEED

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
    expect(page.locator("#frame-number")).to_have_text(f"Frame {number}")


def bowl(page, plays, first=1):
    for number, words in enumerate(plays, first):
        expect_frame(page, number)
        draft(page).fill(words)
        expect(button(page, "Bowl")).to_be_enabled()
        draft(page).press("Enter")


def stored_words(page):
    return page.evaluate(f"JSON.parse(localStorage['wordlane {SEED}']).words")


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def problem_beside(control):
    return control.locator("xpath=ancestor::label/following-sibling::*[1]").get_by_role("alert")


def break_calls(page, pattern, status=None):
    """Until `page.unroute_all()`: with this status, or as if there were no network."""
    page.route(pattern, lambda route: route.fulfill(status=status) if status else route.abort())
