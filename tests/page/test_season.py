"""The season, and how the browser keeps it. Every name here is made up."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.setter import HEADER, choose, csv_file, expect_totals, score, score_file
from tests.page.steps import button, download, settle
from tests.support import DATA

KEY = "wordlane kept season"
WEEK = f"{HEADER}Entrant A,tangoe\nEntrant B,cat\n"


def add_week(page):
    button(page, "Add it to the season").click()
    settle(page)


def add_saved(page, name, rows):
    file = csv_file(f"id,total\n{rows}\n", name)
    page.get_by_label("Add saved leaderboards").set_input_files(file)


def expect_standings(page, *totals):
    expect(page.locator("#standings tbody td:nth-child(3)")).to_have_text(list(map(str, totals)))


def expect_rounds(page, *names):
    expect(page.locator("#standings th")).to_have_text(["Rank", "Entrant", "Total", *names])


def store(page, storage):
    page.evaluate("(storage) => Object.assign(localStorage, storage)", storage)
    page.reload()


def stored(page):
    return page.evaluate("(key) => localStorage.getItem(key)", KEY)


@pytest.fixture
def season(entries):
    score_file(entries, WEEK, "responses.csv")
    add_week(entries)
    expect_standings(entries, 3, 0)
    return entries


def test_a_season_of_saved_leaderboards_and_the_one_on_show(entries, tmp_path):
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


def test_adding_a_week_is_answered_in_view(entries):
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


def test_another_seed_marks_the_round_and_one_press_updates_it(season):
    score(season, "sample-2")
    for place in ("#in-season", "#rounds"):
        expect(season.locator(place)).to_contain_text("not the totals of the leaderboard on show")
    expect_standings(season, 3, 0)
    button(season, "Update the round").first.click()
    expect_standings(season, 0, 0)
    expect(button(season, "Update the round")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "label"), [("responses (1).csv", "responses (1)"), ("responses.csv", "responses (2)")]
)
def test_next_week_is_another_round_whatever_its_file_is_called(season, name, label):
    score_file(season, f"{HEADER}Entrant B,we\n", name, "sample-2")
    add_week(season)
    expect_rounds(season, "responses", label)
    expect_standings(season, 5, 0)


@pytest.mark.parametrize(
    ("answer", "names", "totals"),
    [
        ("Replace that round", ["responses"], [7, 0]),
        ("Add another round", ["responses", "responses (1)"], [10, 0]),
        ("Cancel", ["responses"], [3, 0]),
    ],
)
def test_it_asks_about_other_entries_for_the_same_puzzle(season, answer, names, totals):
    season.reload()
    score_file(season, WEEK.replace("cat", "cognate"), "responses (1).csv")
    button(season, "Add it to the season").click()
    expect(season.get_by_role("dialog")).to_contain_text("“responses” has the same puzzle")
    button(season, answer).click()
    settle(season)
    expect_rounds(season, *names)
    expect_standings(season, *totals)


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
    button(season, "Put it back").click()
    expect_rounds(season, "Week <1>")
    button(season, "Start a new season").click()
    button(season, "Erase them").click()
    expect(season.locator("#rounds li")).to_have_count(0)


def test_a_season_and_its_corrections_in_version_1_open_whole(entries):
    released = json.loads((DATA / "released/season.json").read_text())
    store(entries, {key: json.dumps(value) for key, value in released["storage"].items()})
    expect_rounds(entries, "Week 1", "Week 2", "Week 3")
    rows = [
        ["1", "Entrant B", "185", "90", "95", ""],
        ["2", "Entrant A", "180", "100", "80", "(6)"],
        ["3", "Entrant C", "7", "", "", "7"],
    ]
    expect(entries.locator("#standings td")).to_have_text([cell for row in rows for cell in row])
    expect(entries.get_by_label("Best rounds")).to_have_value("2")
    choose(entries, released["file"])
    score(entries)
    expect_totals(entries, 7, 6, "")
    expect(entries.locator("#in-season")).to_contain_text("is round 3 of the season")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"version": 1, "rounds": [', "damaged"),
        ('{"version": 1, "rounds": [null], "aliases": {}, "exclude": []}', "damaged"),
        ('{"version": 2}', "a later version"),
    ],
)
def test_what_cannot_be_opened_is_not_written_over_unasked(entries, text, said):
    store(entries, {KEY: text, "wordlane kept corrections": text})
    score_file(entries, WEEK)
    entries.get_by_label("tangoe (1)").click()
    add_week(entries)
    expect_standings(entries, 6, 3)
    expect(entries.get_by_role("alert")).to_contain_text([said, said])
    expect(entries.locator("#in-season")).to_contain_text("not keeping the season")
    assert stored(entries) == text
    with entries.expect_download() as started:
        button(entries.locator("#season"), "Download what was kept").click()
    assert started.value.path().read_text() == text
    button(entries.locator("#season"), "Erase it, and keep this instead").click()
    entries.reload()
    expect_standings(entries, 6, 3)


def test_full_storage_is_told_and_loses_nothing_once_there_is_room(season):
    season.evaluate("""() => {
        for (let size = 1 << 23; size; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }""")
    add_saved(season, "late.csv", "Entrant B,9")
    expect_standings(season, 12, 0)
    expect(season.get_by_role("alert")).to_contain_text("storage is full")
    season.evaluate("localStorage.removeItem('filler')")
    button(season, "Try to keep it again").click()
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
