"""One stored record for each week: what belongs to it, and what does not. Names are made up."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    accept,
    add_week,
    choose,
    correct,
    csv_file,
    expect_entrants,
    expect_rounds,
    expect_standings,
    expect_totals,
    open_options,
    press,
    reopen_browser,
    score,
    score_file,
    undo,
)
from tests.page.steps import GAME, button, make_board, open_panel, settle
from tests.support import DATA, SEED

WEEK_1 = f"{HEADER}Entrant A,tangoe\nEntrant B,cat\n"
# On the same board its totals would be 0 and 3. On its own board, they are 7 and 0.
WEEK_2 = f"{HEADER}Entrant A,deviate\nEntrant B,cat\n"
SEED_2 = "tough-2"


@pytest.fixture
def week(entries):
    """A week in the season, with an accepted word and a correction."""
    score_file(entries, WEEK_1, "responses.csv")
    accept(entries, "tangoe")
    correct(entries, "Entrant B", "Frame 1", "cognate")
    add_week(entries)
    expect_standings(entries, 7, 6)
    return entries


def expect_question(page):
    expect(page.locator("#which-week")).to_contain_text("What is it this time?")
    expect(page.locator("#leaderboard")).to_be_hidden()


def expect_first_week_whole(page):
    page.locator("#week").select_option("responses")
    expect_totals(page, 7, 6)
    expect(page.locator("#puzzle")).to_have_value(SEED)
    expect(page.locator("#in-season")).to_contain_text("is round 1 of the season")


@pytest.mark.parametrize("first", ["file", "seed"])
def test_next_week_is_a_new_week_whichever_is_changed_first(week, first):
    steps = [lambda: choose(week, WEEK_2, "responses.csv"), lambda: score(week, SEED_2)]
    one, other = steps if first == "file" else reversed(steps)
    one()
    expect_question(week)
    expect(button(week, "Update the round")).to_be_hidden()
    other()
    expect_totals(week, 7, 0)
    expect(week.locator("#rejected-words")).to_be_empty()
    add_week(week)
    expect_rounds(week, "responses", "responses (2)")
    expect_standings(week, 13, 7)
    expect_first_week_whole(week)


def stored_weeks(page):
    return json.loads(page.evaluate("localStorage['wordlane kept season']"))["weeks"]


def timed(day, *rows):
    return f"Timestamp,{HEADER}" + "".join(f"2026-12-{day} {row}\n" for row in rows)


def late_entry(name, day):
    return f"[2026-12-{day} 09:00] {name}: {', '.join(GAME)}"


NEXT_WEEK = {
    "pasted": late_entry("Omar", 28),
    "closes": "2026-12-28T18:00",
    "deny": "cognate",
    "duplicates": "best",
    "min_length": "4",
    "order": "longest_first",
}


def field(page, name):
    return page.locator(f"#entries-form [name={name}]")


def type_next_week(page):
    for name, value in NEXT_WEEK.items():
        box = field(page, name)
        if name in ("pasted", "closes", "deny"):
            box.fill(value)
            box.press("Tab" if name == "pasted" else "Enter")
        else:
            box.select_option(value)
        box.blur()
        settle(page)


@pytest.fixture
def closed_week(entries):
    """A round with a pasted entry, and a close that its file's best entry missed."""
    field(entries, "pasted").fill(late_entry("Nia", 21))
    field(entries, "closes").fill("2026-12-21T18:00")
    score_file(entries, timed(21, "10:00,Entrant A,cat", "20:00,Entrant B,cognate"))
    add_week(entries)
    expect_standings(entries, 125, 3)
    open_options(entries)
    return entries


@pytest.mark.parametrize("first", ["file", "seed", "list"])
def test_what_is_typed_for_next_week_goes_to_next_week(closed_week, first):
    page, before = closed_week, stored_weeks(closed_week)
    type_next_week(page)
    expect(page.locator("#which-week")).to_contain_text("Are these changes for “week-1”?")
    page.get_by_label("Best rounds").fill("5")  # which makes the page score again
    expect_standings(page, 125, 3)
    if first == "list":
        page.locator("#week").select_option("A new week")
    if first == "seed":
        score(page, SEED_2)
        expect_question(page)
    choose(page, timed(28, "10:00,Entrant A,deviate", "20:00,Entrant B,we"), "week-2.csv")
    score(page, SEED_2)
    expect(page.locator("#columns")).to_contain_text("week-2.csv")
    settle(page)
    old, new = stored_weeks(page)
    assert [old] == before
    assert (new | new["settings"]).items() >= NEXT_WEEK.items()


@pytest.mark.parametrize(
    "answer", ["Score", "Apply them to “week-1”", "Newer entries for “week-1”"]
)
def test_edits_go_to_a_stored_week_when_the_setter_says_so(closed_week, answer):
    type_next_week(closed_week)
    if "Newer" in answer:
        choose(closed_week, timed(21, "11:00,Entrant A,tango"))
    press(closed_week, answer)
    expect(closed_week.locator("#results")).to_contain_text("Omar")
    expect(closed_week.locator("#which-week")).to_be_empty()
    [week] = stored_weeks(closed_week)
    assert (week | week["settings"]).items() >= NEXT_WEEK.items()


def test_a_round_follows_a_setting_once_it_is_applied(closed_week):
    field(closed_week, "closes").fill("")
    press(closed_week, "Apply them to “week-1”")
    expect_standings(closed_week, 125, 7, 3)
    undo(closed_week)
    expect_totals(closed_week, 125, 3)


def test_edits_to_a_stored_weeks_files_and_fields_can_be_discarded(closed_week):
    before = stored_weeks(closed_week)
    closed_week.set_input_files("#more-files", csv_file(timed(21, "11:00,Entrant C,go"), "b.csv"))
    expect(button(closed_week, "Discard them")).to_be_visible()
    type_next_week(closed_week)
    press(closed_week, "Discard them")
    expect_totals(closed_week, 125, 3)
    assert stored_weeks(closed_week) == before


def test_a_second_class_on_one_board_gets_none_of_the_first_ones_work(week):
    week.get_by_label("Paste entries").fill("Entrant C: 1 cog")
    open_options(week)
    week.get_by_label("Words to refuse").fill("cog")
    press(week, "Score")
    choose(week, f"{HEADER}Entrant B,cat\nEntrant D,tangoe\nEntrant E,cog\n", "class 6A.csv")
    press(week, "A new week or class")
    expect_totals(week, 3, 3, 0)
    expect(week.locator("#warnings")).to_be_empty()
    add_week(week)
    press(week, "Add another round")
    expect_rounds(week, "responses", "class 6A")


def test_it_asks_before_adding_up_namesakes_on_one_puzzle(week):
    choose(week, f"{HEADER}Wrenna Mibbs,tango\n", "class 5B.csv")
    press(week, "A new week or class")
    add_week(week)
    expect_standings(week, 7, 6, 5)
    choose(week, f"{HEADER}ENTRANT B,cog\nWrenna Mibbs,go\nKit,at\n", "class 6A.csv")
    press(week, "A new week or class")
    add_week(week)
    expect(week.get_by_role("dialog")).to_contain_text("for “ENTRANT B” and “Wrenna Mibbs”.")
    press(week, "Cancel")
    for name in ("ENTRANT B", "Wrenna Mibbs"):
        correct(week, name, "Name", f"{name} (6A)")
    add_week(week)
    expect_standings(week, 7, 6, 5, 3, 2, 2)


def test_newer_entries_keep_the_weeks_work_and_each_step_can_be_undone(week):
    reopen_browser(week)
    choose(week, WEEK_1.replace(HEADER, f"{HEADER}Entrant C,cog\n"), "responses (1).csv")
    score(week)
    expect(button(week, "Newer entries for “responses”")).to_be_in_viewport()
    press(week, "Newer entries for “responses”")
    expect_totals(week, 7, 6, 3)
    expect_standings(week, 7, 6)
    press(week, "Update the round")
    expect_standings(week, 7, 6, 3)
    week.reload()
    undo(week)
    expect_standings(week, 7, 6)
    undo(week)
    expect_first_week_whole(week)


def test_a_mistyped_puzzle_is_put_right_and_keeps_the_weeks_work(entries):
    score_file(entries, WEEK_1, puzzle=SEED_2)
    correct(entries, "Entrant B", "Name", "Entrant Z")
    score(entries)
    press(entries, "Change “week-1” to this puzzle")
    expect_totals(entries, 3, 0)
    expect_entrants(entries, "Entrant Z", "Entrant A")


@pytest.mark.parametrize("way", ["list", "file", "file and seed"])
def test_a_weeks_settings_outlast_the_browser(entries, way):
    rows = f"{HEADER}Entrant A,cognate\nEntrant B,tango\nEntrant A,go cat\n"
    entries.get_by_label("If an entrant sent several").select_option("last")
    open_options(entries)
    entries.get_by_label("Shortest word").select_option("3")
    entries.get_by_label("Words to refuse").fill("tango")
    score_file(entries, rows)
    add_week(entries)
    expect_standings(entries, 3, 0)
    entries.goto("/?lexicon=common#entries")
    reopen_browser(entries)
    entries.get_by_label("If an entrant sent several").select_option("all")
    if way == "list":
        entries.locator("#week").select_option("week-1")
    else:
        entries.locator("#puzzle").fill(SEED if "seed" in way else "")
        choose(entries, rows, "another name.csv")
    if "seed" in way:
        press(entries, "Score")
    expect_totals(entries, 3, 0, 7)
    expect(entries.locator("#columns")).to_contain_text("Word list: letterpress")
    expect(entries.locator("#in-season")).to_contain_text("is round 1 of the season")


def test_house_rules_pass_to_the_next_week(entries):
    entries.get_by_label("If an entrant sent several").select_option("last")
    score_file(entries, WEEK_1)
    reopen_browser(entries)
    expect(entries.get_by_label("If an entrant sent several")).to_have_value("last")


def test_a_week_changes_its_word_list_only_when_asked_and_that_can_be_undone(week):
    week.locator("#lexicon").select_option("web2")
    expect(week.locator("#week-rules")).to_contain_text("keeps its own word list: letterpress")
    press(week, "Use the one at the top")
    expect(week.locator("#columns")).to_contain_text("Word list: web2")
    undo(week)
    expect(week.locator("#columns")).to_contain_text("Word list: letterpress")


def test_pasted_entries_are_stored_with_their_week(entries):
    entries.get_by_label("Paste entries").fill((DATA / "entries/untidy/comments.txt").read_text())
    score(entries)
    add_week(entries)
    reopen_browser(entries)
    entries.locator("#week").select_option("pasted text")
    expect_totals(entries, 125, 115, 109)


def test_a_deleted_week_comes_back_with_its_file(week):
    press(week, "Delete this week")
    expect_standings(week)
    week.reload()
    undo(week)
    expect_first_week_whole(week)


def test_undo_goes_back_through_every_change_and_spares_another_tabs_week(week):
    other = week.context.new_page()
    other.goto("/#entries")
    score_file(other, WEEK_2, "second.csv", SEED_2)
    add_week(other)
    expect_rounds(week, "responses", "second")
    for totals in ([7, 6], [6, 3], [3, 0]):
        undo(week)
        expect_totals(week, *totals)
    expect_rounds(week, "second")


def test_a_file_that_was_saved_again_is_not_shown_as_current(entries, tmp_path):
    file = tmp_path / "entries.csv"
    file.write_text(WEEK_1)
    os.utime(file, (1e9, 1e9))
    entries.set_input_files("#file", file)
    score(entries)
    expect_totals(entries, 3, 0)
    file.write_text(WEEK_1.replace("cat", "cognate"))
    for name in ("Score", "Download the leaderboard"):
        press(entries, name)
        expect(entries.get_by_role("alert")).to_contain_text("has changed since you chose it")
        expect(entries.locator("#stale")).to_be_visible()
    entries.set_input_files("#file", file)
    expect_totals(entries, 7, 0)
    file.unlink()
    press(entries, "Score")
    expect_totals(entries, 7, 0)


def test_each_sheet_of_a_workbook_is_its_own_week(entries):
    entries.set_input_files("#file", DATA / "entries/untidy/second-sheet.xlsx")
    score(entries)
    add_week(entries)
    open_options(entries)
    entries.locator("#sheet").select_option(index=1)
    expect_question(entries)
    expect_standings(entries, 125, 115, 109)


@pytest.mark.parametrize("way", ["racks", "link"])
def test_a_themed_board_accepts_its_own_words_later(page, way):
    page.goto("/#set")
    page.locator("[name=way]").select_option("hide")
    page.get_by_label("Accept words that the list lacks").check()
    make_board(page, "hide", "Words to hide", "wrennamib")
    frame = int(page.get_by_text("hides wrennamib").inner_text().split()[1])
    puzzle = page.locator("#made-racks").inner_text()
    if way == "link":
        puzzle = page.locator("#play-link").get_attribute("href")
        page.evaluate("localStorage.clear()")
    reopen_browser(page)
    open_panel(page, "Score entries")
    settle(page)
    page.locator("#puzzle-kind").select_option("bowling racks")
    score_file(page, f"{HEADER}Entrant A{',' * frame}wrennamib\n", puzzle=puzzle)
    expect_totals(page, 9)
