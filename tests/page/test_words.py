"""Meanings, hints and the word finder, and the answers that are kept back."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.setter import HEADER, score_file
from tests.page.steps import (
    GAME,
    bowl,
    button,
    download,
    expect_frame,
    heading,
    open_panel,
    problem_beside,
    settle,
)
from tests.processes import start_wordlane
from tests.support import SEED


def expect_no_answers(page, reason):
    expect(page.locator("#share-text")).to_contain_text("No hints")
    settle(page)
    expect(page.locator("#not-offered")).to_contain_text(reason)
    expect(page.locator("#best-game")).to_be_empty()
    expect(page.locator("#missed")).to_be_empty()


def test_a_word_is_tapped_for_its_meaning_or_sent_to_wiktionary(page):
    page.goto(f"/?seed={SEED}")
    bowl(page, ["cognate jog", "curried zq"])
    dialog = page.get_by_role("dialog")
    button(page.locator("#verdict"), "zq").click()
    link = dialog.get_by_role("link", name="Wiktionary")
    expect(link).to_have_attribute("href", "https://en.wiktionary.org/wiki/zq#English")
    page.keyboard.press("Escape")
    button(page, "curried").press("Enter")
    expect(dialog.get_by_role("listitem").first).to_contain_text("curry verb")
    expect(dialog.get_by_role("link")).to_have_text("WordNet")
    page.keyboard.press("Enter")
    expect(button(page, "curried")).to_be_focused()


def test_a_word_that_a_warning_doubts_is_tapped_too(entries):
    score_file(entries, f"{HEADER}ENTRANT A,cognate (maybe jog),{','.join(GAME[1:])}\n")
    words = entries.locator("#warnings .word")
    expect(words).to_have_text(["JOG"])
    words.click()
    expect(entries.get_by_role("dialog")).to_contain_text("run")


def test_any_number_of_tiles_lists_its_words(page, client):
    found = client.ask("/v1/words", tiles="retinas", limit=1000, family_safe=True)["words"]
    page.goto("/#rack")
    page.get_by_label("Tiles, with").fill("Retinas")
    button(page, "Solve").click()
    expect(heading(page, f"{len(found)} words, longest first")).to_be_visible()
    while settle(page) or button(page, "Show more").count():
        button(page, "Show more").click()
    expect(page.locator("#rack-result .word")).to_have_text(found)
    button(page, "nastier").click()
    expect(page.get_by_role("dialog")).to_contain_text("nasty")


def test_hints_grow_and_are_kept_and_counted_in_the_result(game, client):
    hint = client.ask("/v1/bowling/racks/jeggatcnoo/hint", letters=1, family_safe=True)
    patterns = game.locator("#hint .pattern")
    button(game, "Hint").click()
    expect(patterns).to_have_text(["_" * pins for pins in hint["rolls"]])
    button(game, "Hint").click()
    expect(game.locator("#hint")).to_contain_text(hint["clues"][0])
    game.reload()
    expect(patterns).to_have_text(hint["patterns"])
    bowl(game, GAME[:1])
    expect(patterns).to_have_count(0)
    button(game, "Hint").click()
    expect(patterns.first).to_be_visible()
    bowl(game, GAME[1:], first=2)
    expect(game.locator("#share-text")).to_contain_text("Total: 125\n3 hints\n")


def test_family_safe_lays_a_rack_out_in_the_services_order(page, client):
    deal = client.ask("/v1/bowling/deals/2027-01-03", family_safe=True)
    place = next(n for n, rack in enumerate(deal["racks"]) if rack != deal["layouts"][n])
    page.goto("/?seed=2027-01-03")
    bowl(page, ["a"] * place)
    expect(page.locator("#tiles")).to_have_text(deal["layouts"][place].replace("_", ""))


def test_a_setters_link_keeps_the_answers_back_unless_the_setter_gives_them(page):
    page.goto("/#set")
    page.locator("[name=way]").select_option("own")
    page.get_by_label("Ten racks, with").fill(f"/?seed={SEED}")
    button(page, "Make the board").click()
    expect(page.get_by_text("a player can edit the link")).to_be_visible()
    link = page.locator("#play-link").get_attribute("href")
    page.get_by_label("Give players hints").check()
    generous = page.locator("#play-link").get_attribute("href")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")  # as on a pupil's phone

    page.goto(link)
    expect_frame(page, 1)
    expect(button(page, "Hint")).to_be_hidden()
    bowl(page, ["a"] * 10)
    expect_no_answers(page, "The setter has kept back")
    assert page.locator("#share-text").inner_text().split()[-1].startswith(link)
    open_panel(page, "Set a puzzle")
    page.locator("[name=way]").select_option("own")
    for panel, label, typed, action in [
        ("Set a puzzle", "Ten racks, with", link, "Make the board"),
        ("Solve a rack", "Tiles, with", "curried xe", "Solve"),
        ("Quiddler", "Cards, with", "vodka safe", "Play"),
    ]:
        open_panel(page, panel)
        page.get_by_label(label).fill(typed)
        button(page, action).click()
        expect(problem_beside(page.get_by_label(label))).to_contain_text("kept the answers back")

    page.goto(generous)
    expect(heading(page, "The best game: 154")).to_be_visible()


@pytest.mark.parametrize("title", ["", "&title=Week+1"])
def test_a_shared_result_has_no_secret_seed_and_opens_the_same_board(page, title):
    page.goto(f"/?seed=s3cret{title}")
    expect_frame(page, 1)
    tiles = page.locator("#tiles").text_content()
    bowl(page, ["a"] * 10)
    expect(page.locator("#share-text")).to_contain_text("Total: 0")
    shared = page.locator("#share-text").inner_text()
    assert "s3cret" not in shared
    page.goto(shared.split()[-1])
    expect(page.locator("#tiles")).to_have_text(tiles)
    expect(button(page, "Hint")).to_be_visible(visible=not title)


def test_with_open_play_a_game_needs_no_key(page):
    with start_wordlane(WORDLANE_API_KEYS="open-sesame", WORDLANE_OPEN_PLAY="true") as server:
        page.goto(f"{server.url}/?seed={SEED}")
        button(page, "Hint").click()
        expect(page.locator("#not-offered")).to_contain_text("not offered")
        page.reload()
        bowl(page, [*GAME[:5], "arriv_l bow", *GAME[6:]])
        expect_no_answers(page, "not offered")
        expect(page.locator("#verdict")).to_contain_text("125 of a possible 154")
        for name in ("Save as a picture", "Save the board", "Save the score sheet"):
            assert re.match(rb"\x89PNG|<", download(page, name))
        expect(page.get_by_role("alert")).to_have_count(0)
        button(page, "vodka").click()
        expect(page.get_by_role("dialog")).to_contain_text("liquor")

        page.goto(f"{server.url}/?racks={'wordlaneox' * 10}&allow=wordlane&answers=true")
        bowl(page, ["wordlane ox"])
        expect(page.locator("#verdict")).to_have_text("Frame 1: a spare.")
        open_panel(page, "Solve a rack")
        page.get_by_label("API key").fill("open-sesame")
        button(page, "Use the key").click()
        open_panel(page, "Bowl")
        button(page, "Hint").click()
        expect(page.locator("#hint .pattern").first).to_be_visible()
