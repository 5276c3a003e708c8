"""Word bowling in other languages."""

import json
import re

from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    button,
    draft,
    expect_frame,
    heading,
    hold_call,
    make_board,
    problem_beside,
    resume,
    settle,
)
from tests.processes import start_wordlane
from tests.support import DATA

SPANISH = "/?lexicon=es-2026"
CHORRO = ",".join(["[ch]o[rr]oañollx"] * 10)


def test_a_seed_deals_each_languages_board_and_keeps_a_game_for_each(page):
    racks = {
        case["language"]: case["racks"]
        for case in json.loads((DATA / "cases/languages.json").read_text())
    }
    resume(page, GAME[:2])
    expect_frame(page, 3)
    for language in ("fr", "nl", "es"):
        page.get_by_label("Word list").select_option(f"{language}-2026")
        expect(page.locator("#tiles")).to_have_text(re.sub(r"\W", "", racks[language][0]))
    expect(page.locator("#tiles button")).to_have_count(10)
    bowl(page, ["Bohemio"])
    page.get_by_label("Word list").select_option("letterpress")
    expect(heading(page, "Your game: 26")).to_be_visible()
    page.get_by_label("Word list").select_option("es-2026")
    expect_frame(page, 2)


def test_spanish_tiles_are_tapped_typed_and_counted_as_one(page):
    page.goto(f"{SPANISH}&racks={CHORRO}")
    expect(page.get_by_text("Write CH, LL and RR with one tile, never two.")).to_be_visible()
    tiles = page.locator("#tiles")
    for tile in ("ch", "o", "rr"):
        button(tiles, tile).first.click()
    button(page, "Erase").click()
    expect(draft(page)).to_have_value("cho")
    draft(page).fill("CHORRÓ año")
    expect(tiles.locator("[aria-disabled=false]")).to_have_text(["l", "l", "x"])
    draft(page).press("Enter")
    expect(page.locator("#verdict")).to_have_text("Frame 1: 7 pins.")
    button(page, "año").click()
    link = page.get_by_role("link", name="Wiktionary")
    expect(link).to_have_attribute("href", "https://es.wiktionary.org/w/index.php?search=a%C3%B1o")


def test_a_blank_can_be_any_of_the_languages_tiles(page):
    page.goto(f"{SPANISH}&racks={'ca_exxxxxx' * 10}")
    for name in ("c", "a", "blank", "ll", "e"):
        button(page, name).click()
    expect(page.locator("#blank-letters button", has_text="w")).to_have_count(0)
    button(page, "Bowl").click()
    expect(page.locator("#my-game li").first).to_contain_text("calleblank: ll")


def test_solve_a_rack_has_keys_for_the_letters_that_a_keyboard_lacks(page):
    page.goto(f"{SPANISH}#rack")
    expect(page.locator("#rack-keys button")).to_have_text(["ch", "ll", "ñ", "rr"])
    box = page.get_by_label("Tiles, with")
    box.fill("óo")
    for name in ("ch", "rr"):
        button(page.locator("#rack-keys"), name).click()
    expect(box).to_have_value("óo[ch][rr]")
    box.press("Enter")
    expect(page.locator("#tiles-read")).to_have_text("Read 4 tiles.")
    expect(page.locator("#rack-result p", has_text="4 tiles: ")).to_contain_text("chorro")
    box.fill("kilometros")
    box.press("Enter")
    expect(problem_beside(box)).to_contain_text("k")


def test_a_spanish_theme_is_hidden_played_by_its_link_and_brought_back(page):
    make_board(page, "hide", "Words to hide", "chorro + año", SPANISH)
    frame = int(page.get_by_text("hides chorro + año").inner_text().split()[1])
    racks = page.locator("#made-racks").inner_text()
    link = page.locator("#play-link").get_attribute("href")
    page.get_by_label("Word list").select_option("letterpress")
    expect(page.locator("#made")).to_be_hidden()
    page.get_by_text("Earlier boards").click()
    button(page, "Bring it back").click()
    expect(page.locator("#made-racks")).to_have_text(racks)
    expect(page.get_by_label("Word list")).to_have_value("es-2026")

    page.goto("/")
    expect_frame(page, 1)
    page.get_by_label("Board", exact=True).fill(link)
    button(page, "Deal").click()
    expect(page.locator("#board-title")).to_have_text("A setter's own board")
    bowl(page, ["a"] * (frame - 1) + ["chorro año"])
    expect(page.locator("#verdict")).to_contain_text(f"Frame {frame}: 7 pins.")


def test_a_board_s_picture_may_arrive_after_the_language_is_changed(page):
    release = hold_call(page, "**/board.svg?*")
    make_board(page, "hide", "Words to hide", "chorro + año", SPANISH)
    expect(page.locator("#made")).to_be_visible()
    page.get_by_label("Word list").select_option("letterpress")
    expect(page.locator("#made")).to_be_hidden()
    release()
    settle(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Word list").select_option("es-2026")
    expect(page.locator("#preview img")).to_be_visible()


def test_quiddler_uses_an_english_list_when_the_header_has_another(page):
    page.goto(f"{SPANISH}#quiddler")
    expect(page.locator("#quiddler-lexicon")).to_contain_text("uses the word list letterpress")
    expect(page.locator("#hand-result")).to_contain_text("Score")
    expect(page.locator("#boxplot")).to_be_visible()
    button(page.locator("#value-result"), "quizzifying").click()
    expect(page.get_by_role("link", name="Wiktionary")).to_have_attribute(
        "href", re.compile("//en.")
    )


def test_an_operators_list_with_no_everyday_or_offensive_words(page, tmp_path):
    (tmp_path / "sv").mkdir()
    (tmp_path / "sv/ord.txt").write_text("blåbär\nsjön\nwebb\n", encoding="utf-8")
    with start_wordlane(WORDLANE_LEXICON_DIR=str(tmp_path)) as server:
        page.goto(f"{server.url}/?lexicon=ord&answers=true&racks={'blåbärsjö_' * 10}")
        expect(page.get_by_text("Family-safe cannot")).to_be_visible()
        button(page, "Hint").click()
        expect(page.locator("#hint")).to_contain_text("The best words make a spare")
        button(page, "blank").click()
        button(page, "w").click()  # Swedish has no W tile, but a blank can be one
        expect(draft(page)).to_have_value("w")
        bowl(page, ["BLÅBÄR"] * 10)
        expect(page.locator("#missed")).to_contain_text("Frame 1: blåbär + sjön would add 10.")
