"""The backup file, and what release 1.1 stored. Every name here is made up."""

import json

import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    add_week,
    choose,
    correct,
    csv_file,
    expect_entrants,
    expect_rounds,
    expect_standings,
    expect_totals,
    press,
    reopen_browser,
    score,
    score_file,
    undo,
)
from tests.page.steps import download, make_board, open_panel, settle, store
from tests.support import DATA

WEEK = f"{HEADER}Entrant A,tango\nEntrant B,cat\n"


def restore(page, text):
    page.set_input_files("#backup-file", csv_file(text, "backup.json"))
    settle(page)


def stored(page):
    return page.evaluate("({ ...localStorage })")


def open_released(page, name):
    released = json.loads((DATA / "released" / name).read_text())
    store(page, {key: json.dumps(value) for key, value in released["storage"].items()})
    page.goto("/#entries")
    settle(page)
    return released


def test_a_restored_backups_house_rules_are_in_the_form_at_once(entries):
    duplicates = entries.get_by_label("If an entrant sent several")
    duplicates.select_option("last")
    score_file(entries, WEEK)
    backup = download(entries, "Save a backup").decode()
    entries.evaluate("localStorage.clear()")
    reopen_browser(entries)
    expect(duplicates).to_have_value("all")
    restore(entries, backup)
    expect(duplicates).to_have_value("last")


def test_a_backup_is_offered_with_each_round_and_restores_everything(page):
    page.add_init_script("navigator.storage.persist = () => (window.askedToPersist = true)")
    make_board(page, "hide", "Words to hide", "snowflake")
    expect(page.locator("#made-racks")).to_be_visible()
    open_panel(page, "Score entries")
    score_file(page, WEEK)
    correct(page, "Entrant B", "Frame 1", "cognate")
    add_week(page)
    assert page.evaluate("askedToPersist")
    backup, before = download(page, "Save a backup now").decode(), stored(page)
    assert len(before) == 2

    page.evaluate("localStorage.clear()")
    reopen_browser(page)
    restore(page, backup)
    expect(page.locator("#restored")).to_have_text("Restored 1 week and 1 board.")
    expect_standings(page, 7, 5)
    assert stored(page) == before
    page.locator("#week").select_option("week-1")
    expect(page.get_by_role("alert")).to_contain_text("no copy of “week-1.csv”")
    choose(page, WEEK)
    expect_totals(page, 7, 5)

    press(page, "Delete this week")
    score_file(page, WEEK)
    expect_totals(page, 5, 3)
    restore(page, backup)
    expect_totals(page, 7, 5)


def test_a_restore_can_be_undone_and_a_bad_file_changes_nothing(entries):
    empty = json.loads(download(entries, "Save a backup"))
    score_file(entries, WEEK)
    add_week(entries)
    before = stored(entries)
    for text, error in [
        (WEEK, "is not a Wordlane backup"),
        (json.dumps(empty)[:-9], "or is incomplete"),
        ("null", "is not a Wordlane backup"),
        (json.dumps(empty | {"version": 2}), "later version"),
        (json.dumps(empty | {"season": {"version": 3}}), "later version"),
        (json.dumps(empty | {"season": empty["season"] | {"weeks": [{}]}}), "is damaged"),
        (json.dumps(empty | {"boards": None}), "is damaged"),
    ]:
        restore(entries, text)
        expect(entries.get_by_role("alert")).to_contain_text(error)
        assert stored(entries) == before
    restore(entries, json.dumps(empty))
    expect_standings(entries)
    undo(entries)
    expect_standings(entries, 5, 3)


def test_a_season_with_imported_rounds_in_version_1_opens_whole(page):
    released = open_released(page, "season.json")
    expect_rounds(page, "Week 1", "Week 2", "Week 3")
    rows = [
        ["1", "Entrant B", "185", "90", "95", ""],
        ["2", "Entrant A", "180", "100", "80", "(6)"],
        ["3", "Entrant C", "7", "", "", "7"],
    ]
    expect(page.locator("#standings td")).to_have_text([cell for row in rows for cell in row])
    expect(page.get_by_label("Best rounds")).to_have_value("2")
    score_file(page, released["file"])
    expect_totals(page, 7, 6)
    expect(page.locator("#in-season")).to_contain_text("is round 3 of the season")


def test_each_round_in_version_1_is_joined_to_its_corrections(page):
    released = open_released(page, "weeks.json")
    standings = [cell for row in released["standings"] for cell in row]
    expect(page.locator("#standings td")).to_have_text(standings)
    expect(page.locator("#week option")).to_have_count(5)
    # The form's corrections were made before a late entry changed its file.
    for name, totals, number in [
        ("form.csv", [7, 6, 3], 1),
        ("week-2.csv", [16, 10], 2),
        ("dealt.csv", [13, 7], 3),
        ("hands.csv", [63, 0], None),
    ]:
        choose(page, released["files"][name], name)
        expect_totals(page, *totals)
        expect(page.locator("#warnings")).to_be_empty()
        if number:
            expect(page.locator("#in-season")).to_contain_text(f"is round {number} of the season")
    expect(page.locator("#standings td")).to_have_text(standings)
    # Version 1 wrote this alias into the round. Scoring the week again has recovered the name.
    press(page, "Keep Wrenna Mibs apart")
    expect_standings(page, 24, 16, 13, 6, 3)


@pytest.mark.parametrize("has_season", [True, False])
def test_corrections_in_version_1_apply_to_a_later_copy_of_the_file(page, has_season):
    released = json.loads((DATA / "released/weeks.json").read_text())
    keys = ["wordlane kept corrections", *["wordlane kept season"] * has_season]
    store(page, {key: json.dumps(released["storage"][key]) for key in keys})
    page.goto("/#entries")
    settle(page)
    choose(page, released["files"]["form.csv"].replace(HEADER, f"{HEADER}Entrant E,at\n"))
    score(page)
    page.get_by_role("button", name="Newer entries for").press("Enter")
    expect_entrants(page, "Entrant C", "Wrenna Mibbs", "Late Entrant", "Entrant E")
    expect_totals(page, 7, 6, 3, 2)
