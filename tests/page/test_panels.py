"""The smaller panels, and what all of them share."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    break_calls,
    button,
    download,
    expect_frame,
    open_panel,
    problem_beside,
    settle,
)
from tests.support import DATA, RACK, SEED

PANELS = ["Solve a rack", "Quiddler", "Keep score", "Set a puzzle", "Score entries", "Bowl"]


def test_back_and_forward_keep_the_page_with_its_address(page):
    page.goto(f"/?seed={SEED}")
    board, lexicon = page.get_by_label("Board", exact=True), page.get_by_label("Word list")
    board.fill("sample-6")
    button(page, "Deal").click()
    open_panel(page, "Solve a rack")
    lexicon.select_option("common")
    page.go_back()
    expect(lexicon).to_have_value("letterpress")
    expect(page.locator("#rack-result")).to_contain_text("3,283 plays")
    page.go_back()
    expect(board).to_have_value("sample-6")
    page.go_back()
    expect(page.locator("#tiles")).to_have_text(RACK)
    for _ in range(2):
        page.go_forward()
    expect(page.locator("#rack-result")).to_be_visible()
    open_panel(page, "Bowl")
    expect(board).to_have_value("sample-6")
    expect_frame(page, 1)


def test_family_safe_is_on_until_it_is_turned_off(page):
    page.goto("/#quiddler")
    page.get_by_label("Word", exact=True).fill("shit")
    button(page, "Value").click()
    expect(page.locator("#value-result")).to_contain_text("s***")
    expect(page.locator("#value-result")).to_contain_text("It is not family-safe")
    page.get_by_label("Family-safe").uncheck()
    expect(page.locator("#value-result")).to_contain_text("shit: ")


@pytest.mark.parametrize(
    ("panel", "label", "typed", "said"),
    [
        ("rack", "Tiles, with", "a", "This has 1 tile. Give 2 to 15."),
        (
            "rack",
            "Tiles, with",
            "abcdefghi3",
            "This has “3”. A tile is a letter, or _ for a blank.",
        ),
        ("rack", "Tiles, with", "abcdefg???", "This has too many blanks. A rack may have two."),
        ("quiddler", "Cards, with", "abcdefghijk", "Give 2 to 10, or tick “Must discard”."),
        ("quiddler", "Cards, with", "a 7", "“7” is not a card."),
    ],
)
def test_a_mistake_is_told_beside_its_field_in_a_players_words(page, panel, label, typed, said):
    page.goto(f"/#{panel}")
    field = page.get_by_label(label)
    field.fill(typed)
    field.press("Enter")
    expect(problem_beside(field)).to_contain_text(said)


def test_a_rack_with_no_spare_lists_every_play(page, client):
    count = client.ask("/v1/bowling/racks/htdzhernur/splits", min_pins=1, family_safe=True)
    page.goto("/#rack")
    page.get_by_label("Tiles, with").fill("HTDZ HER NU R")
    button(page, "Solve").click()
    result = page.locator("#rack-result")
    expect(result).to_contain_text(f"{count['total_count']} plays")
    while settle(page) or button(page, "Show more").count():
        button(page, "Show more").click()
    listed = [line for line in result.inner_text().splitlines() if re.match(r"\d+ pins: ", line)]
    assert sum(len(line.split(", ")) for line in listed) == count["total_count"] > 120


def test_quiddler(page):
    page.goto("/?lexicon=web2#quiddler")
    expect(page.locator("#boxplot")).to_have_js_property("naturalWidth", 800)
    page.get_by_label("Word", exact=True).fill("Quizzingly")
    button(page, "Value").click()
    expect(page.locator("#value-result")).to_contain_text("quizzingly: 69 points")
    expect(page.locator("#value-result .tile")).to_have_count(9)
    page.get_by_label("Cards, with").fill("quiz v")
    page.get_by_label("Must discard").check()
    expect(page.locator("#hand-result")).to_contain_text("Score 25. It goes out.")


def test_an_empty_word_box_leaves_no_old_answer_under_a_new_list(page):
    page.goto("/#quiddler")
    page.get_by_label("Cards, with").fill("z a")
    button(page, "Play").click()
    expect(page.locator("#hand-result")).to_contain_text("It goes out")
    page.get_by_label("Word", exact=True).clear()
    page.get_by_label("Word list").select_option("common")
    expect(page.locator("#value-result")).to_be_empty()
    expect(page.locator("#hand-result")).to_contain_text("left over")


def make_board(page, how, label, typed):
    page.goto("/#set")
    page.locator("[name=way]").select_option(how)
    page.get_by_label(label).fill(typed)
    button(page, "Make the board").click()


def test_a_tough_board_is_found_and_its_pictures_are_saved(page, client):
    page.goto("/#set")
    page.get_by_label("Difficulty").select_option("tough")
    button(page, "Make the board").click()
    racks = page.locator("#made-racks").inner_text().split(", ")
    board = client.ask("/v1/bowling/boards", {"racks": racks, "family_safe": True})
    assert board["strikes"] == 0 < board["everyday_spares"] <= 3
    page.get_by_label("Title").fill("Week <1>")
    assert download(page, "Save the picture").startswith(b"\x89PNG")
    page.get_by_label("Save as").select_option("svg")
    assert b"Week &lt;1&gt;" in download(page, "Save the worksheet")
    page.get_by_label("Save as").select_option("txt")
    assert f"{board['best_total']}" in download(page, "Save the answer").decode()


def test_a_search_that_stops_early_goes_on_from_next(page):
    page.goto("/#set")
    stopped = {"deals": [], "next": 301}
    page.route("**/v1/bowling/deals?*", lambda route: route.fulfill(json=stopped), times=1)
    with page.expect_request(re.compile(r"/deals\?.*start=301")):
        button(page, "Make the board").click()
    expect(page.locator("#made-racks")).to_be_visible()


def test_hidden_words_can_be_bowled_by_a_link_and_their_entries_scored(page):
    make_board(page, "hide", "Words to hide", "snowflake, reindeer + ox")
    frame = int(page.get_by_text("hides reindeer + ox").inner_text().split()[1])
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Title").fill("Winter")
    page.get_by_role("link", name="A link for players").click()
    expect(page.locator("#board-title")).to_have_text("Winter")
    assert "seed" not in page.url
    bowl(page, ["a"] * (frame - 1) + ["reindeer ox"])
    expect(page.locator("#verdict")).to_contain_text(f"Frame {frame}: a spare.")
    page.goto(page.url + "#set")
    page.locator("[name=way]").select_option("own")
    page.get_by_label("Ten racks, with").fill(racks.replace(", ", "\n").upper())
    button(page, "Make the board").click()
    button(page, "Score its entries").click()
    expect(page.locator("#puzzle")).to_have_value(racks)


def test_a_word_that_cannot_be_hidden_is_named_and_the_last_board_stays(page):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    make_board(page, "hide", "Words to hide", "snowflake, qwzx")
    expect(problem_beside(page.get_by_label("Words to hide"))).to_contain_text("qwzx")
    expect(page.locator("#made-racks")).to_have_text(racks)
    page.reload()
    expect(page.locator("#made-racks")).to_have_text(racks)


@pytest.mark.parametrize("status", [None, 429])
def test_a_board_that_failed_is_not_made_unasked_later(page, status):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    settle(page)
    break_calls(page, "**/v1/bowling/boards", status)
    button(page, "Make the board").click()
    expect(button(page, "Try again")).to_be_visible()
    page.unroute_all()
    open_panel(page, "Score entries")
    open_panel(page, "Set a puzzle")
    page.evaluate("dispatchEvent(new Event('online'))")
    settle(page)
    expect(page.locator("#made-racks")).to_have_text(racks)


def test_a_board_that_was_replaced_is_brought_back_with_its_title(page):
    make_board(page, "hide", "Words to hide", "snowflake")
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Title").fill("Winter")
    button(page, "Make the board").click()
    expect(page.locator("#made-racks")).not_to_have_text(racks)
    page.get_by_label("Title").fill("Spring")
    page.get_by_label("Title").blur()
    page.evaluate("sessionStorage.clear()")  # as in a new tab
    page.reload()
    page.get_by_text("Earlier boards").click()
    page.locator("#earlier li", has_text="Winter").get_by_role("button").click()
    expect(page.locator("#made-racks")).to_have_text(racks)
    expect(page.get_by_label("Title")).to_have_value("Winter")
    expect(page.get_by_text("hides snowflake")).to_be_visible()


def test_a_themes_own_word_is_accepted_is_in_the_answer_and_goes_with_the_link(page):
    make_board(page, "hide", "Words to hide", "snow, wordlane")
    expect(page.get_by_role("alert")).to_contain_text("“Accept words that the list lacks” would")
    page.get_by_label("Accept words that the list lacks").check()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Make the board").click()
    hidden = page.get_by_text("hides wordlane").inner_text()
    racks = page.locator("#made-racks").inner_text()
    page.get_by_label("Save as").select_option("txt")
    answer = download(page, "Save the answer").decode()
    assert (hidden in answer, "hides snow." in answer) == (True, True)
    link = page.locator("#play-link").get_attribute("href")
    assert "snow" not in link.partition("allow=")[2]

    make_board(page, "own", "Ten racks, with", link)
    expect(page.get_by_text("hides wordlane")).to_have_count(0)
    expect(page.locator("#made-racks")).to_have_text(racks)
    open_panel(page, "Bowl")
    page.locator("[name=seedTyped]").fill(link)
    page.locator("[name=seedTyped]").press("Enter")
    page.wait_for_url("**/?racks=*")
    settle(page)
    bowl(page, ["a"] * (int(hidden.split()[1]) - 1) + ["wordlane"])
    expect(page.locator("#verdict")).to_contain_text("8 pins")


def test_the_rate_limits_message_has_the_seconds_and_is_in_view(page):
    page.set_viewport_size({"width": 390, "height": 500})
    make_board(page, "hide", "Words to hide", "snow")
    refusal = {"detail": "the limit is 1/minute; try again in 42 s"}
    page.route("**/answer.png*", lambda route: route.fulfill(status=429, json=refusal))
    button(page, "Save the answer").click()
    expect(page.get_by_role("alert")).to_contain_text("try again in 42 s")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)


def test_a_board_of_ones_own_is_checked_against_the_bag(page, client):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    make_board(page, "own", "Ten racks, with", " ".join(racks).replace("j", "z"))
    expect(page.get_by_role("alert")).to_have_text("This is not one bag. Too many: Z. Missing: J.")


def test_a_title_that_the_font_lacks_is_told_beside_the_title(page):
    make_board(page, "hide", "Words to hide", "snow")
    page.get_by_label("Title").fill("雪")
    button(page, "Save the picture").click()
    expect(problem_beside(page.get_by_label("Title"))).to_contain_text("雪")


def test_no_panel_scrolls_sideways_with_text_at_twice_the_size(page):
    page.goto(f"/?seed={SEED}")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    bowl(page, ["w" * 40, *GAME[1:]])
    open_panel(page, "Set a puzzle")
    button(page, "Make the board").click()
    open_panel(page, "Score entries")
    page.set_input_files("#file", DATA / "entries/google-form.csv")
    page.locator("#puzzle").fill(SEED)
    button(page, "Score").click()
    button(page, "Add it to the season").click()
    page.locator("#results button").first.click()
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    for name in PANELS:
        open_panel(page, name)
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name


def test_the_docs_page_calls_the_service_offline(page):
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto("/docs/#/bowling/solveRack")
    button(page, "Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"classification": "spare"')
