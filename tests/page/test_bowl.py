import re

import pytest
from playwright.sync_api import expect

import wordlane
from tests.page.steps import (
    GAME,
    bowl,
    break_calls,
    button,
    download,
    draft,
    expect_frame,
    heading,
    open_panel,
    problem_beside,
    resume,
    shared_text,
    stored_frames,
)
from tests.support import FRAME_HEADERS, SEED


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def test_a_whole_game_by_keyboard_with_a_reload(game):
    for number, words in enumerate(GAME, 1):
        expect_frame(game, number)
        draft(game).focus()
        game.keyboard.type(words)
        if number == 2:
            expect(game.locator("#my-game .pending")).to_contain_text("10+")
            game.reload()
            expect(draft(game)).to_have_value(words)
        draft(game).press("Enter")
    expect(heading(game, "Your game: 125")).to_be_visible()
    expect(heading(game, "The best game: 154")).to_be_visible()
    expect(game.locator("#bowl-panel")).to_be_focused()
    expect(game.locator("#best-game")).to_contain_text("+7 from frame 1")
    expect(game.locator("#bowl-panel .curl pre")).to_contain_text("/v1/bowling/games/solve' -d")
    game.get_by_text("How bonuses work").click()
    expect(game.get_by_text("wraps around")).to_be_visible()


def test_a_finished_game_is_reviewed_and_shared_without_its_words(game):
    resume(game, [*GAME[:5], "bow arrival", *GAME[6:9], "magpie"])
    expect(game.locator("#missed")).to_contain_text("Frame 6: arrival first would add 4.")
    expect(game.locator("#missed")).to_contain_text("Frame 10: mileage + pi would add 4.")
    shared = shared_text(game)
    assert not set(re.findall("[a-z]+", shared.lower())) & set(" ".join(GAME).split())
    assert download(game, "Save as a picture").startswith(b"\x89PNG")
    assert b"cognate" in download(game, "Save the score sheet").lower()
    game.evaluate("localStorage.clear()")
    game.goto(shared.split()[-1])
    bowl(game, GAME[:1])
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")


def test_a_result_whose_title_a_png_cannot_show_is_saved_as_svg(page):
    resume(page, GAME, f"/?seed={SEED}&title=雪")
    assert "雪" in download(page, "Save as a picture").decode()


def test_tiles_can_be_tapped_and_a_rejection_is_shown_in_full(page):
    page.goto("/?seed=sample-6")
    for name in ("d", "r", "y", "Next word", "t", "c", "n", "Erase", "Bowl"):
        button(page, name).first.click()
    expect(page.locator("#verdict")).to_have_text("Frame 1: 3 pins. “tc” is not in the word list.")
    reason = page.locator("#my-game .bad")
    expect(reason).to_have_text("tc is not in the word list")
    assert reason.evaluate("node => node.scrollWidth <= node.clientWidth")


@pytest.mark.parametrize(
    ("keys", "typed"), [(["q"], "q"), (["ArrowRight", "Enter"], "b"), (["Escape"], "")]
)
def test_the_blanks_picker_takes_the_keyboard(game, keys, typed):
    game.goto(f"/?racks={'rivalr_bow' * 10}")
    button(game, "blank").press("Enter")
    expect(game.locator("#blank-letters")).to_be_visible()
    for key in keys:
        game.keyboard.press(key)
    expect(game.locator("#blank-letters")).to_be_hidden()
    expect(draft(game)).to_have_value(typed)


def test_a_double_tap_bowls_one_frame_and_an_empty_frame_needs_confirming(game):
    draft(game).fill(GAME[0])
    button(game, "Bowl").dblclick()
    expect(game.get_by_role("dialog")).to_have_count(0)
    for _ in ("asks", "keeps playing", "asks"):
        game.keyboard.press("Enter")
    assert stored_frames(game) == ["cognate jog"]
    button(game, "Bowl nothing").click()
    expect_frame(game, 3)
    assert stored_frames(game) == ["cognate jog", ""]


def test_a_dialog_that_is_reopened_at_once_still_gives_its_answer(game):
    button(game, "Bowl").press("Enter")
    game.evaluate("document.querySelector('dialog[open]').close(), draft.form.requestSubmit()")
    button(game, "Bowl nothing").click()
    expect_frame(game, 2)


@pytest.mark.parametrize("press", ["click", "focus"])
def test_typing_goes_to_the_frame_whatever_was_pressed_last(game, press):
    draft(game).fill(GAME[0])
    button(game, "Bowl").click()
    for control in (button(game, "Erase"), game.get_by_label("A minute a frame")):
        draft(game).clear()
        getattr(control, press)()
        game.keyboard.type(GAME[1])
        expect(draft(game)).to_have_value(GAME[1])
    assert stored_frames(game) == ["cognate jog"]


def test_frames_are_taken_back_and_no_word_is_lost(game):
    bowl(game, ["cognate", GAME[1]])
    draft(game).fill("tibi")
    button(game, "Take back frame 2").press("Enter")
    button(game, "Take back frame 1").press("Enter")
    expect(heading(game, "Your game: 0")).to_be_visible()
    game.keyboard.type(" jog\n\n")
    expect(draft(game)).to_have_value("tibi")
    expect(heading(game, "Your game: 26")).to_be_visible()


def test_a_frame_is_played_and_judged_on_a_phone_with_no_scrolling(game):
    game.set_viewport_size({"width": 390, "height": 720})
    bowl(game, [*GAME[:4], "anyone qqq"])
    expect(game.locator("#verdict")).to_contain_text("qqq")
    button(game, "blank").click()
    for part in ("#blank-letters", "#bowl-frame", "#verdict", "#total", "#take-back"):
        expect(game.locator(part)).to_be_in_viewport(ratio=1)
    assert game.evaluate("scrollY") == 0


def test_a_frame_is_read_as_an_import_reads_it(game):
    racks = ["weiv_apyoj"] * 10
    typed = [
        "joyp_d view", "joypad-view", "joypad_view", "JOYPA(D) + view.", "joypa*d* and view",
        "joypad? (6) / view (4)", "j-o-y & view", "joypa? \u2013 view",
        "joypad (blank = d) then view", "_ay, vie",
    ]  # fmt: skip
    sheet = ",".join(["Name", *FRAME_HEADERS]) + "\nA," + ",".join(f'"{each}"' for each in typed)
    (imported,) = wordlane.import_bowling_entries(sheet.encode(), racks=racks).results
    game.goto(f"/?racks={','.join(racks)}")
    bowl(game, typed)
    expect(game.locator("#verdict")).to_contain_text("“_ay” needs a letter for its blank")
    expect(heading(game, f"Your game: {imported.total}")).to_be_visible()


def test_a_frame_is_saved_before_it_is_read_and_is_read_only_once(game):
    break_calls(game, "**/frames/read", 500)
    bowl(game, ["COGNATE and JOG", "curried, ye"])
    expect(game.locator("#my-game small")).to_have_text(["bowled, not scored yet"] * 2)
    game.unroute_all()
    game.reload()
    expect(heading(game, "Your game: 26")).to_be_visible()
    break_calls(game, "**/frames/read", 500)
    game.reload()
    expect(heading(game, "Your game: 26")).to_be_visible()
    button(game, "Take back frame 2").click()
    expect(draft(game)).to_have_value("curried, ye")


def test_the_services_note_on_how_a_frame_was_read_is_shown(game):
    game.goto(f"/?racks={'rivalr_bow' * 10}")
    bowl(game, ["arriv_l bow"])
    expect(game.locator("#reading-notes")).to_contain_text("arrival")


def test_an_offensive_word_is_masked_and_its_reason_is_given(game):
    game.goto(f"/?racks={'shitwalker' * 10}")
    bowl(game, ["shit walker"])
    expect(game.locator("#verdict")).to_have_text("Frame 1: 6 pins. “s***” is not family-safe.")


def test_a_bonus_that_wraps_names_the_frames_that_it_comes_from(game):
    racks = ",".join(["strawberry"] * 10)
    resume(game, ["strawberry"] * 10, f"/?racks={racks}", board=f"racks {racks}")
    bonuses = ["+20 bonus"] * 8 + ["+20 from frames 10 and 1", "+20 from frames 1 and 2"]
    expect(game.locator("#my-game small")).to_have_text(bonuses)


def test_holding_enter_bowls_one_frame(game):
    draft(game).fill(GAME[0])
    for _ in range(4):
        game.keyboard.down("Enter")
        game.clock.run_for(1000)
    assert stored_frames(game) == ["cognate jog"]


@pytest.mark.parametrize("touch", ["type", "bowl", "clock", "timer"])
def test_a_game_finished_in_a_second_tab_stays(page, touch):
    # The first tab gets no storage event, as when a phone has put it to sleep.
    page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    page.clock.install()
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME[:1])
    draft(page).fill("cur")
    if touch == "clock":
        page.get_by_label("A minute a frame").check()
    tab = second_tab(page)
    bowl(tab, GAME[1:], first=2)
    expect(heading(tab, "Your game: 125")).to_be_visible()
    {
        "type": lambda: draft(page).press("e"),
        "bowl": lambda: draft(page).press("Enter"),
        "clock": lambda: page.clock.fast_forward(61_000),
        "timer": lambda: page.get_by_label("A minute a frame").click(),
    }[touch]()
    expect(heading(page, "Your game: 125")).to_be_visible()
    assert stored_frames(page) == GAME


def test_a_tab_follows_the_game_in_another(game):
    bowl(second_tab(game), GAME[:2])
    expect_frame(game, 3)


def test_a_game_keeps_its_word_list(game):
    bowl(game, GAME[:5])
    open_panel(game, "Quiddler")
    game.get_by_label("Word list").select_option("common")
    open_panel(game, "Bowl")
    expect(game.locator("#game-rules")).to_contain_text("keeps its own word list: letterpress")
    bowl(game, GAME[5:], first=6)
    game.reload()
    expect(heading(game, "Your game: 125")).to_be_visible()
    button(game, "Start again").click()
    button(game, "Erase it").click()
    bowl(game, ["jacent"])
    expect(game.locator("#verdict")).to_contain_text("“jacent” is not in the word list")


def test_tiles_and_game_agree_when_scoring_fails_during_a_deal(page):
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME[:1])
    page.goto("/?seed=sample-6")
    expect_frame(page, 1)
    break_calls(page, "**/games/score", 500)
    page.get_by_label("Board", exact=True).fill(SEED)
    button(page, "Deal").click()
    expect(button(page, "Try again")).to_be_visible()
    expect(page.locator("#tiles")).to_have_text("uxdreicyre")
    page.unroute_all()
    bowl(page, GAME[1:2], first=2)
    expect(page.locator("#verdict")).to_have_text("Frame 2: 9 pins.")


def test_start_again_asks_first(game):
    bowl(game, GAME[:2])
    for answer, frame in (("Keep it", 3), ("Erase it", 1)):
        button(game, "Start again").click()
        button(game, answer).click()
        expect_frame(game, frame)


def test_a_reload_brings_todays_board_and_yesterdays_can_be_finished(game):
    board = game.get_by_label("Board", exact=True)
    button(game, "Today's board").click()
    expect(board).to_have_value("2027-03-04")
    assert game.url.endswith("/?seed=2027-03-04")
    bowl(game, ["a"])
    game.clock.fast_forward("24:00:00")
    open_panel(game, "Score entries")
    open_panel(game, "Bowl")
    expect(board).to_have_value("2027-03-04")
    game.reload()
    expect(board).to_have_value("2027-03-05")
    button(game, "Finish yesterday's").click()
    expect_frame(game, 2)
    game.reload()
    expect(board).to_have_value("2027-03-04")


@pytest.mark.parametrize("path", ["games/score", "games/sheet.txt"])
def test_a_wifi_login_stops_scoring_only_while_it_lasts(game, path):
    game.route(f"**/{path}", lambda route: route.fulfill(content_type="text/html", body="Log in"))
    resume(game, GAME)
    expect(game.get_by_role("alert")).to_contain_text("need a login")
    game.unroute_all()
    button(game, "Try again").click()
    expect(game.locator("#share-text")).to_contain_text("Total: 125")


def test_a_hung_call_says_so_and_can_be_tried_again(game):
    hung = []
    game.route("**/games/score", lambda route: hung.append(route))
    with game.expect_request("**/games/score"):
        bowl(game, GAME[:1])
    game.clock.run_for(2_000)
    expect(game.get_by_text("Waiting for the service")).to_be_visible()
    game.clock.run_for(7_000)
    expect(game.get_by_role("alert")).to_contain_text("taking too long")
    game.route("**/games/score", lambda route: route.continue_())
    button(game, "Try again").click()
    expect(game.locator("#verdict")).to_have_text("Frame 1: a spare.")
    for route in hung:
        route.abort()


def test_a_transient_failure_is_retried_automatically(page):
    page.route("**/deals/*", lambda route: route.fulfill(status=503), times=1)
    page.goto(f"/?seed={SEED}")
    expect_frame(page, 1)


def test_a_bad_seed_is_named_beside_its_box_and_the_game_stays(game):
    board = game.get_by_label("Board", exact=True)
    board.fill("week one")
    button(game, "Deal").click()
    expect(problem_beside(board)).to_contain_text("no spaces")
    expect(game.locator("#tiles")).to_have_text("jeggatcnoo")
    button(game, "Today's board").click()
    expect(game.get_by_role("alert")).to_have_count(0)


def test_a_game_is_played_with_storage_switched_off(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })"
    )
    page.goto(f"/?seed={SEED}")
    bowl(page, GAME)
    expect(heading(page, "Your game: 125")).to_be_visible()
