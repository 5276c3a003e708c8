"""Games and boards that earlier releases stored in the browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    bowl,
    button,
    draft,
    heading,
    make_board,
    resume,
    store,
)
from tests.processes import start_wordlane
from tests.support import DATA

RELEASED_GAMES = json.loads((DATA / "released/browser.json").read_text())
RELEASED_BOARDS = json.loads((DATA / "released/boards.json").read_text())


@pytest.mark.parametrize("saved", RELEASED_GAMES, ids=lambda saved: saved["name"])
def test_a_released_game_opens_whole(game, saved):
    store(game, saved["storage"])
    ((key, text),) = saved["storage"].items()
    before = json.loads(text)
    before.pop("version", None)
    game.goto(saved["address"])
    for _ in ("as it was saved", "as it is saved now"):
        expect(heading(game, saved["heading"])).to_be_visible()
        expect(game.locator("#clock")).to_have_text(saved["clock"])
        expect(draft(game)).to_have_value(before["draft"])
        now = json.loads(game.evaluate("(key) => localStorage[key]", key))
        assert now.items() >= before.items()
        game.reload()


def test_a_released_frame_with_a_mark_for_a_blank_is_read_again(page):
    resume(page, [*GAME[:5], "arriv_l bow", *GAME[6:]])
    expect(heading(page, "Your game: 125")).to_be_visible()


def test_an_old_game_keeps_letterpress_and_a_new_one_gets_the_default(page):
    racks = ",".join(["emojiwalks"] * 10)
    version_1 = {"words": [["walks"]], "draft": "", "timed": False, "deadline": None}
    with start_wordlane() as default:
        store(page, {f"wordlane racks {racks}": json.dumps(version_1)}, default.url)
        page.goto(f"{default.url}/?racks={racks}")
        bowl(page, ["emoji walks"], first=2)
        expect(page.locator("#verdict")).to_contain_text("“emoji” is not in the word list")
        expect(page.locator("#game-rules")).to_contain_text("own word list: letterpress")
        button(page, "Start again").click()
        button(page, "Erase it").click()
        bowl(page, ["emoji walks"])
        expect(page.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_released_boards_are_brought_back(page):
    store(page, RELEASED_BOARDS)
    page.goto("/#set")
    page.get_by_text("Earlier boards").click()
    for board in json.loads(RELEASED_BOARDS["wordlane made boards"])["boards"]:
        button(page.locator("#earlier li", has_text=board["racks"][0]), "Bring it back").click()
        expect(page.locator("#made-racks")).to_have_text(", ".join(board["racks"]))
        expect(page.get_by_label("Title")).to_have_value(board["title"])


def test_damaged_boards_are_reported_and_not_overwritten(page):
    store(page, {"wordlane made boards": "{"})
    make_board(page, "hide", "Words to hide", "snow")
    expect(page.locator("#made-racks")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    assert page.evaluate("localStorage['wordlane made boards']") == "{"
