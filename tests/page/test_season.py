"""The season, and how the browser stores it. Every name here is made up."""

import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    add_week,
    csv_file,
    expect_rounds,
    expect_standings,
    press,
    score_file,
    undo,
)
from tests.page.steps import button, download, settle, store
from tests.support import DATA

KEY = "wordlane kept season"
WEEK = f"{HEADER}Entrant A,tangoe\nEntrant B,cat\n"


def add_saved(page, name, rows):
    file = csv_file(f"id,total\n{rows}\n", name)
    page.get_by_label("Add saved leaderboards").set_input_files(file)


def stored(page):
    return page.evaluate("(key) => localStorage.getItem(key)", KEY)


@pytest.fixture
def season(entries):
    score_file(entries, WEEK, "responses.csv")
    add_week(entries)
    expect_standings(entries, 3, 0)
    return entries


def test_a_season_of_saved_leaderboards_and_the_scored_week(entries, tmp_path):
    (tmp_path / "notes.csv").write_text("Nothing,here\n")
    saved = [DATA / "released/bowling.csv", tmp_path / "notes.csv"]
    entries.get_by_label("Add saved leaderboards").set_input_files(saved)
    expect(entries.get_by_role("alert")).to_contain_text("notes.csv was left out")
    settle(entries)
    leader, total = entries.locator("#standings tbody td").all_inner_texts()[1:3]
    score_file(entries, f"{HEADER}{leader.upper()},cognate\n")
    for _ in range(2):  # which adds it once
        add_week(entries)
    top = entries.locator("#standings tbody tr").first.locator("td")
    expect(top.nth(2)).to_have_text(str(int(total) + 7))
    entries.get_by_label("Best rounds").fill("1")
    expect(top).to_have_text(["1", leader, total, total, "(7)"])
    assert f"| {total} | {total} |" in download(entries, "Standings as Markdown").decode()


def test_adding_a_week_is_confirmed_on_screen(entries):
    score_file(entries, HEADER + "".join(f"Entrant {n},cat\n" for n in range(60)))
    add_week(entries)
    expect(entries.locator("#in-season")).to_contain_text("round 1 of the season")
    expect(entries.locator("#in-season")).to_be_in_viewport()
    button(entries, "See the standings").click()
    expect(entries.locator("#season-heading")).to_be_in_viewport()


def test_a_round_follows_an_accepted_word(season):
    season.get_by_label("tangoe (1)").click()
    expect_standings(season, 6, 3)
    expect_rounds(season, "responses")


@pytest.mark.parametrize(
    ("name", "label"), [("responses (1).csv", "responses (1)"), ("responses.csv", "responses (2)")]
)
def test_next_week_is_another_round_whatever_its_file_is_called(season, name, label):
    score_file(season, f"{HEADER}Entrant B,we\n", name, "sample-2")
    add_week(season)
    expect_rounds(season, "responses", label)
    expect_standings(season, 5, 0)


@pytest.mark.parametrize(
    ("name", "rows", "likeness"),
    [
        ("week.csv", "Entrant A,9", "the same name"),
        ("week (1).csv", "Entrant A,9\nEntrant B,2\nEntrant C,1", "mostly the same totals"),
    ],
)
def test_it_asks_about_a_saved_leaderboard_that_was_corrected(entries, name, rows, likeness):
    add_saved(entries, "week.csv", "Entrant A,3\nEntrant B,2\nEntrant C,1")
    expect_standings(entries, 3, 2, 1)
    add_saved(entries, name, rows)
    expect(entries.get_by_role("dialog")).to_contain_text(likeness)
    button(entries, "Replace that round").click()
    expect(entries.locator("#standings tbody td").nth(2)).to_have_text("9")
    expect_rounds(entries, "week")
    undo(entries)
    expect_standings(entries, 3, 2, 1)


def test_the_standings_are_not_taken_for_a_week(season):
    standings = download(season, "Download the standings")
    file = {"name": "standings.csv", "mimeType": "text/csv", "buffer": standings}
    season.get_by_label("Add saved leaderboards").set_input_files(file)
    expect(season.get_by_role("alert")).to_contain_text("standings.csv was left out")
    expect_standings(season, 3, 0)


def test_names_are_merged_and_left_out_and_the_season_remembers(entries):
    add_saved(entries, "1.csv", "Wrenna Mibbs,5\nThe Setter,9")
    expect_rounds(entries, "1")
    add_saved(entries, "2.csv", "Wrenna Mibs,3")
    button(entries, "These are one person").click()
    expect_standings(entries, 9, 8)
    entries.get_by_label("Leave someone out").fill("the setter")
    button(entries, "Leave out").click()
    entries.reload()
    expect_standings(entries, 8)
    button(entries, "Count the setter again").click()
    expect_standings(entries, 9, 8)


def test_a_round_is_renamed_removed_and_put_back_and_a_new_season_begun(season):
    button(season, "Rename responses").click()
    season.keyboard.type("Week <1>\n")
    expect_rounds(season, "Week <1>")
    button(season, "Remove Week <1>").click()
    expect_standings(season)
    undo(season)
    expect_rounds(season, "Week <1>")
    button(season, "Start a new season").click()
    button(season, "Erase them").click()
    expect(season.locator("#rounds li")).to_have_count(0)
    undo(season)
    expect_rounds(season, "Week <1>")


@pytest.mark.parametrize(
    ("answer", "names", "totals"),
    [
        ("Replace that round", ["saved"], [3, 0]),
        ("Add another round", ["saved", "week-1"], [6, 0]),
        ("Cancel", ["saved"], [3, 0]),
    ],
)
def test_it_asks_before_adding_a_week_that_was_imported(entries, answer, names, totals):
    add_saved(entries, "saved.csv", "Entrant A,0\nEntrant B,3")
    score_file(entries, WEEK)
    add_week(entries)
    expect(entries.get_by_role("dialog")).to_contain_text("“saved” has the same totals")
    press(entries, answer)
    expect_rounds(entries, *names)
    expect_standings(entries, *totals)


def test_undoing_a_merge_separates_the_names_in_a_round_that_is_not_open(entries):
    entries.get_by_label("If an entrant sent several").select_option("last")
    score_file(entries, f"{HEADER}Wrenna Mibbs,tango\nWrenna Mibs,cat\n")
    press(entries, "These are one person")
    add_week(entries)
    entries.reload()
    expect_standings(entries, 3)
    press(entries, "Keep Wrenna Mibs apart")
    expect_standings(entries, 5, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 1, "rounds": [', "damaged"),
        ('{"version": 1, "rounds": [null], "aliases": {}, "exclude": []}', "damaged"),
        ('{"version": 3}', "a later version"),
    ],
)
def test_what_cannot_be_opened_is_not_overwritten_without_asking(entries, text, message):
    store(entries, {KEY: text})
    entries.goto("/#entries")
    score_file(entries, WEEK)
    entries.get_by_label("tangoe (1)").click()
    add_week(entries)
    expect_standings(entries, 6, 3)
    expect(entries.get_by_role("alert")).to_contain_text([message, message])
    expect(entries.locator("#in-season")).to_contain_text("not saving the season")
    assert stored(entries) == text
    with entries.expect_download() as started:
        button(entries.locator("#season"), "Download the saved data").click()
    assert started.value.path().read_text() == text
    button(entries.locator("#season"), "Erase it, and save this instead").click()
    entries.reload()
    expect_standings(entries, 6, 3)


def test_full_storage_is_reported_and_loses_nothing_once_there_is_room(season):
    season.evaluate("""() => {
        for (let size = 1 << 23; size; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }""")
    add_saved(season, "late.csv", "Entrant B,9")
    expect_standings(season, 12, 0)
    expect(season.locator("#season").get_by_role("alert")).to_contain_text("storage is full")
    season.evaluate("localStorage.removeItem('filler')")
    button(season, "Try to save it again").first.click()
    season.reload()
    expect_standings(season, 12, 0)


def test_two_tabs_keep_each_others_rounds(entries):
    other = entries.context.new_page()
    other.goto("/#entries")
    for number, tab in enumerate([entries, other, entries], 1):
        add_saved(tab, f"{number}.csv", f"Entrant A,{number}")
        expect(tab.locator("#rounds li")).to_have_count(number)
    for tab in (entries, other):
        expect_rounds(tab, "1", "2", "3")
