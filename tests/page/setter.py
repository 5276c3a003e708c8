"""The steps that a setter takes in Score entries. Every name here is made up."""

from playwright.sync_api import expect

from tests.page.steps import button, settle
from tests.support import FRAME_HEADERS, SEED

NASTY = "<img src=x onerror=alert(1)>"
HEADER = f"Name,{','.join(FRAME_HEADERS)}\n"
TWO = f"{HEADER}{NASTY},tangoe\nÉ,cat\n"


def csv_file(text, name):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode()}


def choose(page, text, name="week-1.csv"):
    page.set_input_files("#file", csv_file(text, name))


def score(page, puzzle=SEED):
    page.locator("#puzzle").fill(puzzle)
    button(page, "Score").click()


def score_file(page, text, name="week-1.csv", puzzle=SEED):
    choose(page, text, name)
    settle(page)
    score(page, puzzle)
    expect(page.locator("#leaderboard")).to_be_visible()
    settle(page)


def press(page, name):
    """Press a button with the keyboard, which is never taken for half of a double tap."""
    button(page, name).first.press("Enter")
    settle(page)


def correct(page, entrant, label, typed):
    press(page, entrant)
    box = page.locator("#entry-form").get_by_label(label, exact=True)
    box.fill(typed)
    box.press("Enter")
    settle(page)


def accept(page, word):
    page.locator(f"#allow-{word}").check()
    settle(page)


def add_week(page):
    press(page, "Add it to the season")


def undo(page):
    page.locator("#entries-undo-button").press("Enter")
    settle(page)


def open_options(page):
    page.get_by_text("Columns and house rules", exact=True).click()


def reopen_browser(page):
    """Lose everything but what a browser keeps when it closes."""
    page.evaluate("sessionStorage.clear()")
    page.reload()


def expect_totals(page, *totals):
    expect(page.locator("#results td:nth-child(3)")).to_have_text(list(map(str, totals)))
    expect(page.locator("#results")).to_be_attached()
    expect(page.locator("#leaderboard")).to_be_visible()
    expect(page.locator("#stale")).to_be_hidden()


def expect_entrants(page, *names):
    expect(page.locator("#results td:nth-child(2)")).to_have_text(list(names))


def expect_standings(page, *totals):
    settle(page)
    expect(page.locator("#standings tbody td:nth-child(3)")).to_have_text(list(map(str, totals)))


def expect_rounds(page, *names):
    expect(page.locator("#standings th")).to_have_text(["Rank", "Entrant", "Total", *names])
