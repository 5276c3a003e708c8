"""What a setter does in Score entries. Every name here is made up."""

from playwright.sync_api import expect

from tests.page.steps import button, settle
from tests.support import FRAME_HEADERS, SEED

NASTY = "<img src=x onerror=alert(1)>"
HEADER = f"Name,{','.join(FRAME_HEADERS)}\n"
TWO = f"{HEADER}{NASTY},tangoe\nÉ,cat\n"


def csv_file(text, name):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")}


def choose(page, text, name="week-1.csv"):
    page.set_input_files("#file", csv_file(text, name))


def score(page, puzzle=SEED):
    page.locator("#puzzle").fill(puzzle)
    button(page, "Score").click()


def score_file(page, text, name="week-1.csv", puzzle=SEED):
    choose(page, text, name)
    score(page, puzzle)
    expect(page.locator("#leaderboard")).to_be_visible()
    settle(page)


def expect_totals(page, *totals):
    expect(page.locator("#results td:nth-child(3)")).to_have_text(list(map(str, totals)))
    expect(page.locator("#stale")).to_be_hidden()


def expect_entrants(page, *names):
    expect(page.locator("#results td:nth-child(2)")).to_have_text(list(names))
