"""Correcting what was read. Every name here is made up."""

import json
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    NASTY,
    choose,
    csv_file,
    expect_entrants,
    expect_totals,
    score,
    score_file,
)
from tests.page.steps import button, download, heading, settle
from tests.support import DATA

ROWS = "Entrant A,cat\nEntrant B,tangoe\nEntrant C,tango\n"
WEEK = HEADER + ROWS


def correct(page, entrant, label, typed):
    button(page, entrant).first.click()
    box = page.locator("#entry-form").get_by_label(label, exact=True)
    box.fill(typed)
    box.press("Enter")
    settle(page)


@pytest.fixture
def week(entries):
    score_file(entries, WEEK)
    expect_totals(entries, 5, 3, 0)
    return entries


def test_a_chats_entries_stand_beside_their_text(entries):
    entries.set_input_files("#file", DATA / "entries/setters/24-whatsapp_android.txt")
    score(entries)
    entries.get_by_label("Show what everyone wrote").check()
    izzet = entries.locator(".as-read", has_text="Viola(s) & Brr")
    expect(izzet.locator("li").nth(5)).to_have_text("violas brr")
    button(entries, "Grandad Mibbs").click()
    expect(entries.locator(".opened pre")).to_contain_text("1: Octane, Jog")
    expect(entries.get_by_label("Frame 1", exact=True)).to_have_value("octane jog")


def test_a_frame_is_corrected_and_the_correction_undone(week):
    correct(week, "Entrant A", "Frame 1", "Cognate")
    expect_totals(week, 7, 5, 0)
    expect(heading(week, "Row 2: 7")).to_be_visible()
    expect(week.locator(".opened pre")).to_contain_text("cat")
    expect(week.locator(".opened")).to_contain_text("You corrected frame 1.")
    assert "1,Entrant A,7," in download(week, "Download the leaderboard").decode()
    assert '"Entrant A","cognate",' in download(week, "Download the tidy sheet").decode()
    button(week, "Undo my corrections").click()
    expect_totals(week, 5, 3, 0)


@pytest.mark.parametrize("name", [NASTY, '=1+1, "Z"; Łódź'])
def test_a_corrected_name_is_kept_as_typed(week, name):
    correct(week, "Entrant A", "Name", name)
    expect_entrants(week, "Entrant C", name, "Entrant B")


def test_entries_are_dropped_and_put_back(week):
    for name in ("Entrant C", "Entrant A", "Entrant B"):
        button(week, name).click()
        button(week, "Drop this entry").click()
        settle(week)
    expect(week.locator("#summary")).to_contain_text("0 entries")
    button(week, "Put it back").click()
    expect_totals(week, 0, "", "")
    assert "Entrant C" not in download(week, "Download the leaderboard").decode()


def test_a_word_is_accepted_from_its_entry_and_typing_is_not_lost(week):
    button(week, "Entrant B").click()
    week.get_by_label("Frame 2", exact=True).fill("curr")
    button(week, "Accept “tangoe”").click()
    expect_totals(week, 6, 5, 3)
    expect(week.get_by_label("Frame 2", exact=True)).to_have_value("curr")


def test_corrections_outlast_a_reload_another_name_and_moved_rows(week):
    correct(week, "Entrant A", "Frame 1", "cognate")
    week.get_by_label("tangoe (1)").click()
    week.reload()
    score_file(week, f"{HEADER}Entrant D,cat\n{ROWS}", "another name.csv")
    expect_entrants(week, "Entrant A", "Entrant B", "Entrant C", "Entrant D")
    expect_totals(week, 7, 6, 5, 3)


def test_a_correction_to_an_entry_that_has_changed_is_not_used(week):
    correct(week, "Entrant A", "Frame 1", "cognate")
    choose(week, WEEK.replace("cat", "go"))
    expect_totals(week, 5, 2, 0)
    expect(week.locator("#warnings")).to_contain_text("correction for “Entrant A” is not used")
    button(week, "Forget it").click()
    expect(week.locator("#warnings")).to_be_empty()


def test_the_same_row_of_two_files_is_two_entries(entries):
    files = [csv_file(f"{HEADER}Entrant {n},cat\n", f"{n}.csv") for n in "AB"]
    entries.set_input_files("#file", files)
    score(entries)
    correct(entries, "Entrant B", "Frame 1", "cognate")
    expect_entrants(entries, "Entrant B", "Entrant A")
    expect(heading(entries, "Row 2 of B.csv: 7")).to_be_visible()


@pytest.mark.parametrize(("which", "totals"), [("last", [7, 3, 5]), ("first", [7, 5, 3])])
def test_a_correction_leaves_the_times_to_say_which_entry_is_ranked(entries, which, totals):
    newest_first = [(23, "Entrant A,cat"), (22, "Entrant B,go"), (21, "Entrant A,tango")]
    rows = "".join(f"2026-12-{day} 10:00:00,{row}\n" for day, row in newest_first)
    entries.get_by_label("If an entrant sent several").select_option(which)
    score_file(entries, f"Timestamp,{HEADER}{rows}")
    correct(entries, "Entrant B", "Frame 1", "cognate")
    expect_totals(entries, *totals)


def test_an_unreadable_entry_stays_so_until_its_words_are_typed(entries):
    score_file(entries, f"{WEEK}Entrant D,#REF!\nEntrant E,{'a' * 70}\n")
    summary = entries.locator("#summary").inner_text()
    assert " 0 unreadable" not in summary
    correct(entries, "Entrant A", "Frame 1", "cognate")
    expect(entries.locator("#summary")).to_have_text(summary)
    correct(entries, "Entrant E", "Frame 1", "cognate jog")
    expect(entries.locator("#results td:nth-child(2)").first).to_have_text("Entrant E")


def test_a_quiddler_hand_is_corrected(entries):
    entries.locator("#puzzle-kind").select_option("Quiddler, by its cards")
    score_file(entries, "Name,Words\nEntrant A,quiz cat\n", puzzle="quiz the cat ox")
    correct(entries, "Entrant A", "Words", "quiz, the, cat, ox")
    expect(entries.locator(".opened")).to_contain_text("Score 63.")


def test_a_warning_opens_its_entry_and_goes_once_that_is_corrected(entries):
    score_file(entries, f"{WEEK},cognate\nEntrant D,see you all on Sunday then\n")
    expect(entries.locator("#warnings")).to_contain_text("has no name")
    entries.locator(".warning", has_text="has no name").get_by_role("button").click()
    name = entries.locator("#entry-form").get_by_label("Name")
    expect(name).to_be_in_viewport()
    name.fill("Entrant E")
    button(entries, "Save").click()
    expect(entries.locator("#results td:nth-child(2)").first).to_have_text("Entrant E")
    expect(entries.locator("#warnings")).not_to_contain_text("has no name")
    expect(entries.locator("#skipped")).to_contain_text("Entrant D")


def test_two_names_are_one_person_at_one_press_and_keep_their_corrections(entries):
    score_file(entries, f"{HEADER}Wrenna Mibbs,tango\nWrenna Mibs,cat\n")
    correct(entries, "Wrenna Mibs", "Frame 1", "cognate")
    button(entries, "These are one person").click()
    # By the keyboard: a second tap in the same place, so soon, is taken for a stray one.
    button(entries, "Rank only each one's last").press("Enter")
    expect(entries.locator("#results td:nth-child(1):not([colspan])")).to_have_text(["1", ""])
    expect_totals(entries, 7, 5)
    expect(entries.locator("#warnings")).to_be_empty()
    entries.locator("#season-names").get_by_role("button").click()
    expect_entrants(entries, "Wrenna Mibs", "Wrenna Mibbs")


def test_above_a_thousand_entries_it_points_to_the_tidy_sheet(entries):
    score_file(entries, HEADER + "".join(f"Entrant {n},cat\n" for n in range(1001)))
    button(entries, "Entrant 0").click()
    expect(entries.locator(".opened")).to_contain_text("download the tidy sheet")
    assert download(entries, "Download the tidy sheet").count(b"Entrant ") >= 1001


# Scores a file as the page does, then again with a correction that changes nothing.
BOTH_WAYS = """async ([path, query, bytes]) => {
    const { call } = await import("./static/shared/api.js");
    const { scoreWeek } = await import("./static/entries/scoring.js");
    const { signal } = new AbortController();
    const upload = ({ files }) => call(path, { query, files, signal });
    const request = { query, files: [new File([new Uint8Array(bytes)], "file")], corrections: [] };
    const plain = await scoreWeek(upload, request);
    const { text, id, row } = plain.board.results[0];
    const corrections = [{ text, id, row, name: null, frames: [], isDropped: false }];
    const checked = await scoreWeek(upload, { ...request, corrections }, plain);
    const cells = ({ id, status, rank, total, claimed }) => [id, status, rank, total, claimed];
    const table = ({ board }) => board.results.map(cells);
    return [table(plain), checked.tidy && table(checked)];
}"""


def test_a_correction_changes_no_other_entry_in_any_setters_file(entries):
    folder = DATA / "entries/setters"
    for name, sample in json.loads((folder / "expected.json").read_text()).items():
        if "or_refusal" in sample:
            continue
        path, query = f"v1/{sample['game']}/entries/import", dict(parse_qsl(sample["query"]))
        asked = [path, query | {"family_safe": True}, list((folder / name).read_bytes())]
        plain, checked = entries.evaluate(BOTH_WAYS, asked)
        assert checked == plain, name
