"""Meanings, hints and the word finder."""

from playwright.sync_api import expect

from tests.page.setter import HEADER, score_file
from tests.page.steps import (
    GAME,
    bowl,
    button,
    heading,
    settle,
)
from tests.support import SEED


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


def test_a_word_in_a_warning_can_be_tapped(entries):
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
