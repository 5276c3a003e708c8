"""Solve a rack, Quiddler, and what all panels share."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    button,
    expect_frame,
    open_panel,
    problem_beside,
    resume,
    settle,
)
from tests.support import DATA, RACK, SEED

PANELS = [
    "Solve a rack",
    "Quiddler",
    "Solitaire",
    "Keep score",
    "Set a puzzle",
    "Score entries",
    "Bowl",
]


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
    ("panel", "label", "typed", "message"),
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
def test_a_mistake_is_explained_beside_its_field(page, panel, label, typed, message):
    page.goto(f"/#{panel}")
    field = page.get_by_label(label)
    field.fill(typed)
    field.press("Enter")
    expect(problem_beside(field)).to_contain_text(message)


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


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("retinas", "Read 7 tiles."),
        ("cognatejo.", "Read 10 tiles, including 1 blank. A full stop is a blank."),
        ("Œuf, ß", "Read 6 tiles."),
    ],
)
def test_solve_a_rack_says_how_many_tiles_it_read(page, typed, message):
    page.goto("/#rack")
    page.get_by_label("Tiles, with").fill(typed)
    button(page, "Solve").click()
    expect(page.locator("#tiles-read")).to_have_text(message)


@pytest.mark.parametrize(
    ("panel", "name", "box", "typed", "answer"),
    [
        ("rack", "rack", "#rack-tiles", "retinas", "nastier"),
        ("quiddler", "value", "#value-word", "zizz", "zizz: 44 points"),
        ("quiddler", "hand", "#hand-cards", "z a", "Score 16"),
    ],
)
def test_an_edit_marks_the_answer_as_stale_and_survives_a_reload(
    page, panel, name, box, typed, answer
):
    result, stale = page.locator(f"#{name}-result"), page.locator(f"#{name}-stale")
    page.goto(f"/#{panel}")
    expect(result).not_to_be_empty()
    expect(stale).to_be_hidden()
    page.locator(box).fill(typed)
    expect(stale).to_be_visible()
    page.reload()
    expect(page.locator(box)).to_have_value(typed)
    expect(result).to_contain_text(answer)
    expect(stale).to_be_hidden()


def test_no_panel_scrolls_sideways_with_text_at_twice_the_size(page):
    resume(page, ["w" * 40, *GAME[1:]])
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    settle(page)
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
    # Swagger UI takes several seconds to draw the spec, and far longer on a busy machine.
    timeout = 90_000
    page.goto("/docs/#/bowling/solveRack", timeout=timeout)
    button(page, "Execute").click(timeout=timeout)
    response = page.locator(".live-responses-table")
    expect(response).to_contain_text('"classification": "spare"', timeout=timeout)
