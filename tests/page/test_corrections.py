"""Correcting what was read. Every name here is made up."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    NASTY,
    choose,
    correct,
    csv_file,
    expect_entrants,
    expect_totals,
    press,
    score,
    score_file,
    undo,
)
from tests.page.steps import GAME, button, download, heading, problem_beside
from tests.support import DATA

ROWS = "Entrant A,cat\nEntrant B,tangoe\nEntrant C,tango\n"
WEEK = HEADER + ROWS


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
    expect(week.locator(".opened")).to_contain_text("changed frame 1")
    assert "1,Entrant A,7," in download(week, "Download the leaderboard").decode()
    assert "Entrant A,cognate," in download(week, "Download the tidy sheet").decode()
    button(week, "Undo my corrections").click()
    expect_totals(week, 5, 3, 0)
    undo(week)
    expect_totals(week, 7, 5, 0)


@pytest.mark.parametrize("name", [NASTY, '=1+1, "Z"; Łódź'])
def test_a_corrected_name_is_shown_as_typed(week, name):
    correct(week, "Entrant A", "Name", name)
    expect_entrants(week, "Entrant C", name, "Entrant B")


def test_entries_are_dropped_and_put_back(week):
    for name in ("Entrant C", "Entrant A", "Entrant B"):
        press(week, name)
        press(week, "Drop this entry")
    expect(week.locator("#summary")).to_contain_text("0 entries")
    week.get_by_text("3 rows set aside").click()
    press(week, "Put it back: Row 3")
    expect_totals(week, 0)
    expect(week.locator("#corrections summary")).to_have_text("2 corrections")
    assert "Entrant C" not in download(week, "Download the leaderboard").decode()


def test_a_correction_is_read_as_a_cell_is_and_a_name_cannot_be_emptied(week):
    correct(week, "Entrant A", "Frame 6", "arriv_l")
    expect_totals(week, 10, 5, 0)
    name = week.locator("#entry-form").get_by_label("Name")
    for typed in ("", "  "):
        name.fill(typed)
        press(week, "Save")
        assert name.evaluate("(input) => input.validationMessage") == "Type the entrant's name."
        expect_entrants(week, "Entrant A", "Entrant C", "Entrant B")


def test_a_word_is_accepted_from_its_entry_and_typing_is_not_lost(week):
    button(week, "Entrant B").click()
    week.get_by_label("Frame 2", exact=True).fill("curr")
    button(week, "Accept “tangoe”").click()
    expect_totals(week, 6, 5, 3)
    expect(week.get_by_label("Frame 2", exact=True)).to_have_value("curr")


def thread(*comments):
    return "".join(f"{name} {age} hours ago\n{text}\n\n" for name, age, text in comments)


FIRST = ("Entrant A", 9, " / ".join(GAME))
SECOND = ("Entrant B", 8, " / ".join(["tango", *GAME[1:]]))


@pytest.mark.parametrize(
    ("later", "totals"),
    [
        ([("Entrant C", 9, "Good luck all"), FIRST, SECOND], [125, 125]),
        ([(name, 20, f"{text}\n12 likes") for name, _, text in (FIRST, SECOND)], [125, 125]),
        ([FIRST, SECOND, ("Entrant B", 2, "Oops, frame 2 should be CURRY")], [125, 119]),
    ],
    ids=["moved rows", "like counts", "later comment"],
)
def test_a_correction_still_applies_when_a_thread_grows(entries, later, totals):
    score_file(entries, thread(FIRST, SECOND), "thread.txt")
    correct(entries, "Entrant B", "Frame 1", "cognate jog")
    choose(entries, thread(*later), "thread.txt")
    press(entries, "Newer entries for “thread”")
    expect_totals(entries, *totals)
    expect(entries.locator("#warnings")).not_to_contain_text("Your correction")


def choose_newer(page, rows):
    choose(page, HEADER + rows)
    press(page, "Newer entries for “week-1”")


def test_a_correction_whose_entry_has_changed_or_gone_is_shown_in_a_warning(week):
    correct(week, "Entrant A", "Frame 1", "cognate")
    warnings = week.locator("#warnings")
    choose_newer(week, ROWS.replace("cat", "go"))
    expect_totals(week, 7, 5, 0)
    expect(warnings).to_contain_text("is still used, but the file now has frame 1 as “go”")
    press(week, "Keep it")
    expect(warnings).to_be_empty()
    choose_newer(week, ROWS.replace("Entrant A", "Entrant Z"))
    expect_totals(week, 5, 3, 0)
    expect(warnings).to_contain_text("correction for “Entrant A” is not used")
    expect(warnings).to_contain_text("You changed frame 1 to “cognate”.")
    press(week, "Remove it")
    expect(warnings).to_be_empty()


def test_a_correction_never_passes_to_the_entrants_other_entry(week):
    correct(week, "Entrant A", "Frame 1", "cognate")
    choose_newer(week, f"Entrant A,go\nEntrant D,at\n{ROWS}Entrant A,cog\n")
    expect_totals(week, 7, 5, 3, 2, 2, 0)
    press(week, "Remove the file week-1.csv")
    choose_newer(week, "Entrant A,go\nEntrant D,at\nEntrant A,cog\n")
    expect_totals(week, 3, 2, 2)


def test_the_same_row_of_two_files_is_two_entries(entries):
    files = [csv_file(f"{HEADER}Entrant {n},cat\n", f"{n}.csv") for n in "AB"]
    entries.set_input_files("#file", files)
    score(entries)
    correct(entries, "Entrant B", "Frame 1", "cognate")
    expect_entrants(entries, "Entrant B", "Entrant A")
    expect(heading(entries, "Row 2 of B.csv: 7")).to_be_visible()


def game_row(name, last_frame):
    """Return a whole game that scores 110 plus twice the pins of its last frame."""
    return ",".join([name, *GAME[:9], last_frame])


def timed(*rows):
    return f"Timestamp,{HEADER}" + "".join(f"2026-12-{day} 10:00:00,{row}\n" for day, row in rows)


@pytest.mark.parametrize("change", ["rename", "drop"])
def test_times_still_decide_which_entry_is_ranked_after_a_correction(entries, change):
    entries.get_by_label("If an entrant sent several").select_option("last")
    newest_first = [
        (day, game_row("Entrant A", word)) for day, word in ((23, "pi"), (22, "pig"), (21, "image"))
    ]
    score_file(entries, timed(*newest_first))
    if change == "rename":
        correct(entries, "Entrant A", "Name", "Entrant B")
        expect_totals(entries, 116, 114, 120)
    else:
        press(entries, "Entrant A")
        press(entries, "Drop this entry")
        expect_totals(entries, 116, 120)


def test_a_download_keeps_its_rows_and_warnings_after_a_correction(entries):
    def other_rows():
        text = download(entries, "Download the leaderboard").decode()
        return [row for row in csv.reader(io.StringIO(text)) if "Entrant C" not in row]

    rows = "Entrant D,see you all on Sunday then\n,cat\nEntrant A,go\nEntrant C,tango\nEntrant A,at"
    entries.get_by_label("If an entrant sent several").select_option("last")
    score_file(entries, HEADER + rows)
    before, warnings = other_rows(), entries.locator("#warnings").inner_text()
    assert "Row 4 is superseded" in str(before)
    assert "has no name" in warnings
    correct(entries, "Entrant C", "Frame 1", "cognate")
    assert (other_rows(), entries.locator("#warnings").inner_text()) == (before, warnings)


def test_a_row_that_was_set_aside_is_made_an_entry(entries):
    score_file(entries, f"{WEEK}Entrant D,see you all on Sunday then\n")
    entries.get_by_text("1 row set aside").click()
    press(entries, "Make it an entry: Row 5")
    entries.get_by_label("Frame 1", exact=True).fill("cognate")
    press(entries, "Save")
    expect_entrants(entries, "Entrant D", "Entrant C", "Entrant A", "Entrant B")
    expect_totals(entries, 7, 5, 3, 0)


def test_entries_after_the_close_are_set_aside_even_if_corrected_until_they_are_counted(entries):
    score_file(entries, timed((21, "Entrant A,cat"), (23, "Entrant B,go")))
    correct(entries, "Entrant B", "Frame 1", "cognate")
    entries.get_by_label("Entries close").fill("2026-12-22T18:00")
    press(entries, "Score")
    expect_totals(entries, 3)
    entries.get_by_text("1 row set aside").click()
    press(entries, "Count it: Row 3")
    expect_entrants(entries, "Entrant A", "Entrant B")


@pytest.mark.parametrize(
    ("name", "close", "totals"),
    [
        ("Nia 2026-12-22 17:30", "2026-12-22T18:00", [125, 3]),
        ("Nia 2026-12-22 18:30", "2026-12-22T18:00", [3]),
        ("Nia", "", [125, 3]),
    ],
)
def test_the_advice_on_a_close_for_pasted_text_with_no_times_works(entries, name, close, totals):
    pasted, closes = entries.get_by_label("Paste entries"), entries.get_by_label("Entries close")
    pasted.fill(f"Nia: {', '.join(GAME)}")
    closes.fill("2026-12-22T18:00")
    choose(entries, timed((21, "Entrant A,cat")))
    score(entries)
    for text in ("“Entries close” cannot be applied", "as in “Nia 2026-12-22 17:30”", "Or clear"):
        expect(problem_beside(closes)).to_contain_text(text)
    pasted.fill(f"{name}: {', '.join(GAME)}")
    closes.fill(close)
    press(entries, "Score")
    expect_totals(entries, *totals)


def test_a_close_for_a_file_with_no_times_is_refused_beside_its_box(week):
    week.get_by_label("Entries close").fill("2026-12-22T18:00")
    press(week, "Score")
    expect(problem_beside(week.get_by_label("Entries close"))).to_contain_text("time")
    expect(week.locator("#stale")).to_be_visible()


def test_spanish_entries_are_corrected_and_their_words_accepted(page):
    page.goto("/?lexicon=es-2026#entries")
    page.locator("#puzzle-kind").select_option("bowling racks")
    racks = ", ".join(["[ch]o[rr]oañoesl"] * 10)
    score_file(page, f"{HEADER}Entrant A,año\nEntrant B,ñolsa\n", puzzle=racks)
    expect_totals(page, 3, 0)
    correct(page, "Entrant A", "Frame 1", "Chorro + años")
    expect_totals(page, 8, 0)
    page.get_by_label("Any word").fill("ÑOLSA")
    press(page, "Accept")
    expect_totals(page, 8, 5)
    expect(page.get_by_label("ñolsa (accepted)")).to_be_checked()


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


def test_saving_an_unchanged_entry_confirms_a_doubtful_reading(entries):
    entries.set_input_files("#file", DATA / "entries/untidy/three-words.csv")
    score(entries)
    entries.locator("#warnings").get_by_role("button", name="Correct").first.press("Enter")
    press(entries, "Save")
    expect(entries.locator("#corrections")).to_contain_text("You checked the entry.")
    expect(entries.locator("#warnings")).to_be_empty()


def test_a_late_correction_in_a_thread_is_counted_and_can_be_removed(entries):
    entries.get_by_label("If an entrant sent several").select_option("first")
    late = ("Entrant B", 2, "Oops, frame 1 should be COGNATE JOG")
    score_file(entries, thread(FIRST, SECOND, late), "thread.txt")
    expect_totals(entries, 125, 113)
    entries.get_by_text("1 row set aside").click()
    press(entries, "Count it: Row 7")
    expect_totals(entries, 125, 125)
    entries.get_by_text("1 correction").click()
    press(entries, "Remove the correction for Entrant B")
    expect_totals(entries, 125, 113)


def test_two_names_are_one_person_at_one_press_and_keep_their_corrections(entries):
    score_file(entries, f"{HEADER}Wrenna Mibbs,tango\nWrenna Mibs,cat\n")
    correct(entries, "Wrenna Mibs", "Frame 1", "cognate")
    button(entries, "These are one person").click()
    press(entries, "Rank only each one's last")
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
