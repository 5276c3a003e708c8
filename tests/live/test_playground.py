import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import start_wordlane
from tests.support import DATA, FRAME_HEADERS, SEED, program

GAME = [
    "cognate jog", "curried ye", "tibiae flea", "vodka safe", "anyone sloe",
    "arrival bow", "mutton pew", "hertz duh", "audios nits", "magpie lei",
]  # fmt: skip
NASTY = "<img src=x onerror=alert(1)>"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium-browser") or shutil.which("google-chrome") or program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, server):
    """At a phone's width. Fails on a script error, a dialog, or anything loaded from outside."""
    with browser.new_context(
        base_url=server.url, viewport={"width": 360, "height": 740}
    ) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on(
            "console", lambda said: "Content Security" in said.text and faults.append(said.text)
        )
        page.on(
            "request",
            lambda r: "//127.0.0.1:" in r.url or r.url[:5] == "data:" or faults.append(r.url),
        )
        yield page
        assert faults == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_frame(page, number):
    expect(page.locator("#frame-number")).to_have_text(f"Frame {number}")


def test_a_whole_game_by_keyboard_with_a_reload(page):
    page.goto(f"/?seed={SEED}")
    for number, words in enumerate(GAME, 1):
        expect_frame(page, number)
        page.get_by_label("One or two words").focus()
        page.keyboard.type(words)
        if number == 2:
            expect(page.locator("#my-game .pending")).to_contain_text("10+")
            page.reload()
            expect(page.get_by_label("One or two words")).to_have_value(words)
        page.get_by_label("One or two words").press("Enter")
    expect(page.get_by_role("heading", name="Your game: 125")).to_be_visible()
    expect(page.get_by_role("heading", name="The best game: 154")).to_be_visible()
    expect(page.locator("[data-panel=bowl] pre")).to_contain_text("/v1/bowling/games/solve' -d")


def test_tapping_tiles_and_a_rejected_word(page):
    page.goto("/?seed=sample-6")
    expect_frame(page, 1)
    for name in ("d", "r", "y", "Next word", "t", "c", "n", "Erase", "Bowl"):
        button(page, name).first.click()
    expect(page.locator("#verdict")).to_have_text("Frame 1: 3 pins. “tc” is not in the word list.")
    for number in range(2, 7):
        expect_frame(page, number)
        button(page, "Bowl").click()
    expect_frame(page, 7)
    for name in ("blank", "o"):
        button(page, name).click()
    expect(page.get_by_label("One or two words")).to_have_value("o")
    expect(button(page, "blank")).to_have_attribute("aria-disabled", "true")


def test_todays_board_is_in_the_address_and_the_timer_ends_a_frame(page):
    page.clock.install(time="2027-03-04T12:00:00")
    page.goto("/")
    expect(page).to_have_url(re.compile(r"\?seed=2027-03-04$"))
    page.get_by_label("A minute a frame").check()
    expect(page.get_by_role("timer")).to_contain_text("s")
    page.clock.fast_forward(61_000)
    expect_frame(page, 2)


def test_solving_a_rack_and_the_services_own_error(page):
    page.goto("/#rack")
    expect(page.locator("#rack-result")).to_contain_text("10 pins (spare)")
    page.get_by_label("Ten tiles").fill("abc")
    button(page, "Solve").click()
    expect(page.get_by_role("alert")).to_contain_text("has 3 tiles, needs 10")


def test_quiddler(page):
    page.goto("/?lexicon=web2#quiddler")
    expect(page.locator("#boxplot")).to_have_js_property("naturalWidth", 800)
    page.get_by_label("Word", exact=True).fill("Quizzingly")
    button(page, "Value").click()
    expect(page.locator("#value-result")).to_contain_text("quizzingly: 69 points")
    expect(page.locator("#value-result .tile")).to_have_count(9)
    page.get_by_label("Cards, with").first.fill("qu i z v")
    page.get_by_label("Must discard").check()
    button(page, "Play").click()
    expect(page.locator("#hand-result")).to_contain_text("Score 25. It goes out.")


def test_the_setters_loop_and_an_entrants_text_staying_text(page):
    file = f"Name,{','.join(FRAME_HEADERS)}\n{NASTY},tangoe\nÉ,cat\n".encode("cp1252")
    page.goto("/#entries")
    page.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": file})
    page.get_by_label("Seed", exact=True).fill(SEED)
    button(page, "Score").click()
    entrants = page.locator("#results td:nth-child(2)")
    expect(entrants).to_have_text(["É", NASTY])
    expect(page.locator("#columns")).to_contain_text("Entrant: Name")
    page.get_by_label("tangoe (1)").check()
    button(page, "Score again").click()
    expect(entrants).to_have_text([NASTY, "É"])
    expect(page.locator("#results img")).to_have_count(0)
    with page.expect_download() as download:
        button(page, "Download the leaderboard").click()
    assert f"1,{NASTY},6," in download.value.path().read_text("utf-8-sig")


def test_a_workbook_on_the_wrong_board_shows_its_warning(page):
    page.goto("/#entries")
    page.set_input_files("#file", DATA / "entries/untidy/form.xlsx")
    page.get_by_label("Seed", exact=True).fill(SEED.lower())
    button(page, "Score").click()
    expect(page.locator("#warnings")).to_contain_text("case matters")


def test_a_key_is_asked_for_and_kept_out_of_the_curl_line(page):
    with start_wordlane(WORDLANE_API_KEYS="open-sesame") as locked:
        page.goto(f"{locked.url}/?seed={SEED}")
        for key, problem in (("wrong", "no key was sent"), ("open-sesame", "the key is wrong")):
            expect(page.get_by_role("dialog")).to_contain_text(problem)
            page.get_by_label("API key").fill(key)
            page.keyboard.press("Enter")
        expect_frame(page, 1)
        expect(page.locator("[data-panel=bowl] pre")).to_contain_text("Bearer $WORDLANE_KEY")


def test_the_docs_page_calls_the_service_offline(page):
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto("/docs#/bowling/solveRack")
    button(page, "Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"classification": "spare"')
