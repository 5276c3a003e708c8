import pytest
from playwright.sync_api import expect

from tests.page.steps import (
    GAME,
    break_calls,
    button,
    download,
    heading,
    open_panel,
    problem_beside,
    settle,
)
from tests.processes import start_wordlane
from tests.support import DATA, FRAME_HEADERS, SEED

NASTY = "<img src=x onerror=alert(1)>"
UNTIDY = DATA / "entries/untidy"
HEADER = f"Name,{','.join(FRAME_HEADERS)}\n"
TWO = f"{HEADER}{NASTY},tangoe\nÉ,cat\n"


def choose(page, text, name="week-1.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.set_input_files("#file", file)


def seed(page):
    return page.get_by_label("Seed", exact=True)


def score(page, puzzle=SEED):
    page.locator("#puzzle").fill(puzzle)
    button(page, "Score").click()


def expect_totals(page, *totals):
    expect(page.locator("#results td:nth-child(3)")).to_have_text(list(map(str, totals)))
    expect(page.locator("#stale")).to_be_hidden()


def options(page):
    page.get_by_text("Columns and house rules", exact=True).click()


@pytest.fixture
def entries(page):
    page.goto("/#entries")
    return page


@pytest.fixture
def scored(entries):
    choose(entries, TWO)
    score(entries)
    expect_totals(entries, 3, 0)
    return entries


def test_the_setters_loop_and_an_entrants_text_staying_text(scored):
    entrants = scored.locator("#results td:nth-child(2)")
    expect(entrants).to_have_text(["É", NASTY])
    expect(scored.locator("#columns")).to_contain_text("Racks: JEGGATCNOO")
    expect(scored.locator("#columns")).to_contain_text("Entrant: Name")
    scored.get_by_label("tangoe (1)").click()
    expect(entrants).to_have_text([NASTY, "É"])
    expect(scored.locator("#results img")).to_have_count(0)
    assert f"1,{NASTY},6," in download(scored, "Download the leaderboard").decode()
    assert "| 2 | É | 3 |" in download(scored, "Download as Markdown").decode()


def test_a_file_chosen_again_under_its_name_is_read_again(entries, tmp_path):
    file = tmp_path / "entries.csv"
    for late, totals in (("", [3]), (f"Late,{','.join(GAME)}\n", [125, 3])):
        file.write_text(f"{HEADER}Early,cat\n{late}")
        entries.set_input_files("#file", file)
        # A browser says nothing of a choice that leaves the input as it was.
        expect(entries.locator("#file")).to_have_value("")
        score(entries)
        expect_totals(entries, *totals)


def test_it_recovers_from_loading_over_the_rate_limit(page):
    break_calls(page, "**/v1/**", 429)
    page.goto("/?lexicon=web2#entries")
    choose(page, TWO)
    score(page)
    expect(page.get_by_role("alert")).to_contain_text("Too many requests")
    page.unroute_all()
    button(page, "Score").click()
    expect(page.locator("#columns")).to_contain_text("Word list: web2")
    expect(page.locator("#lexicon option")).to_have_count(3)


def test_it_recovers_from_a_cancelled_key_and_keeps_the_key_out_of_sight(page):
    with start_wordlane(WORDLANE_API_KEYS="open-sesame") as locked:
        page.goto(f"{locked.url}/?lexicon=web2#entries")
        button(page, "Cancel").click()
        choose(page, TWO)
        score(page)
        for key, said in (("wrong", "can give you one"), ("open-sesame", "was not accepted")):
            expect(page.get_by_role("dialog")).to_contain_text(said)
            expect(page.get_by_role("dialog")).not_to_contain_text("Bearer")
            page.get_by_label("API key").fill(key)
            page.keyboard.press("Enter")
        expect(page.locator("#columns")).to_contain_text("Word list: web2")
        expect(page.locator("#lexicon option")).to_have_count(3)
        expect(page.locator("#entries-panel .curl pre")).to_contain_text("Bearer $WORDLANE_KEY")


@pytest.mark.parametrize(
    ("change", "row"),
    [
        (lambda page: page.get_by_label("tangoe (1)").click(), f"1,{NASTY},6,"),
        (lambda page: seed(page).fill("sample-2"), "1,É,0,"),
        (lambda page: choose(page, f"{HEADER}Late,cognate\n"), "1,Late,7,"),
    ],
    ids=["tick", "seed", "file"],
)
def test_a_download_matches_the_settings(scored, change, row):
    change(scored)
    assert row in download(scored, "Download the leaderboard").decode()
    expect(scored.locator("#results td:nth-child(3)").first).to_have_text(row.split(",")[2])


def test_a_table_that_no_longer_matches_the_settings_says_so(scored):
    seed(scored).press_sequentially("x")
    expect(scored.locator("#stale")).to_be_visible()


def test_a_board_from_set_a_puzzle_shows_in_the_form_and_marks_the_old_table(scored):
    open_panel(scored, "Set a puzzle")
    button(scored, "Make the board").click()
    racks = scored.locator("#made-racks").inner_text()
    button(scored, "Score its entries").click()
    expect(scored.locator("#puzzle")).to_have_value(racks)
    expect(scored.locator("#stale")).to_be_visible()


def test_allowed_words_last_through_a_late_entry_but_not_into_the_next_competition(scored):
    scored.get_by_label("tangoe (1)").click()
    choose(scored, f"{TWO}Late,jog cat\n", "week-1 (1).csv")
    expect_totals(scored, 6, 6, 3)
    choose(scored, TWO, "week-2.csv")
    expect_totals(scored, 3, 0)
    expect(scored.get_by_label("tangoe (1)")).not_to_be_checked()


def test_a_refused_word_is_not_shown_as_allowed(scored):
    scored.get_by_label("tangoe (1)").click()
    options(scored)
    scored.get_by_label("Words to refuse").fill("Tangoe, cat")
    button(scored, "Score").click()
    expect_totals(scored, 0, 0)
    expect(scored.get_by_label("tangoe (refused)")).not_to_be_checked()
    expect(scored.locator("#rejected-words")).not_to_contain_text("allowed")


def test_a_failed_call_keeps_the_table_and_its_ticks(scored):
    break_calls(scored, "**/import?*", 500)
    scored.get_by_label("tangoe (1)").click()
    expect(scored.locator("#stale")).to_be_visible()
    expect(button(scored, "Try again")).to_be_visible()
    expect(scored.locator("#results tr")).to_have_count(2)
    expect(scored.get_by_label("tangoe (allowed)")).to_be_checked()
    scored.unroute_all()
    button(scored, "Try again").click()
    expect_totals(scored, 6, 3)


def test_a_bad_value_in_the_folded_options_is_shown_beside_it(entries):
    choose(entries, TWO)
    options(entries)
    entries.get_by_label("Words to refuse").fill("c4t")
    options(entries)
    score(entries)
    expect(problem_beside(entries.get_by_label("Words to refuse"))).to_be_visible()


def test_a_workbook_on_the_wrong_board_has_its_warning_above_the_table(entries):
    entries.set_input_files("#file", UNTIDY / "form.xlsx")
    score(entries, SEED.lower())
    expect(entries.locator("#warnings")).to_contain_text("case matters")
    tops = [entries.locator(part).bounding_box()["y"] for part in ("#warnings", "#ranked")]
    assert tops == sorted(tops)


def test_pasted_comments_take_the_place_of_a_file(scored):
    scored.get_by_label("Or paste the entries").fill((UNTIDY / "comments.txt").read_text())
    button(scored, "Score").click()
    expect_totals(scored, 125, 115, 109)
    expect(scored.locator("#file-name")).to_be_empty()


def test_columns_and_sheets_are_chosen_from_lists(entries):
    choose(entries, f"Team,{HEADER}Reds,Entrant A,cat\nBlues,Entrant B,cognate\n")
    score(entries)
    button(entries, "Change the columns").click()
    entries.locator("#id-column").select_option("Team")
    expect(entries.locator("#results td:nth-child(2)")).to_have_text(["Blues", "Reds"])
    entries.get_by_label("Columns of words").select_option("one a frame")
    entries.locator("#word-column-0").select_option("Frame 2")
    entries.locator("#word-column-1").select_option("Frame 1")
    expect_totals(entries, 0, 0)
    entries.set_input_files("#file", UNTIDY / "second-sheet.xlsx")
    expect_totals(entries, 125, 115, 109)
    expect(entries.locator("#sheet option")).to_have_count(3)


def test_a_file_whose_columns_are_not_found_offers_them(entries):
    choose(entries, "Name,Mine,Yours\nEntrant A,zzzzq,\n")
    score(entries)
    expect(entries.get_by_role("alert")).not_to_contain_text("frame_columns")
    entries.get_by_label("Columns of words").select_option("one for the whole game")
    expect(entries.locator("#word-column-0 option")).to_have_text(
        ["choose", "Name", "Mine", "Yours"]
    )


def test_a_row_opens_into_its_sheet_and_notes(scored):
    button(scored, NASTY).click()
    expect(heading(scored, "Row 2: 0")).to_be_visible()
    expect(scored.locator(".opened")).to_contain_text("Frame 1: “tangoe” is not in the word list.")
    button(scored, NASTY).click()
    expect(scored.locator(".opened")).to_have_count(0)


def test_a_quiddler_row_opens_into_its_cards(entries):
    entries.set_input_files("#file", UNTIDY / "quiddler-cards.csv")
    entries.locator("#puzzle-kind").select_option("Quiddler, by its cards")
    score(entries, "quiz the cat ox")
    button(entries, "Entrant A").click()
    expect(entries.locator(".opened")).to_contain_text("Score 63.")


def test_a_season_of_saved_leaderboards_and_the_one_on_show(entries, tmp_path):
    (tmp_path / "notes.csv").write_text("Nothing,here\n")
    saved = [DATA / "released/bowling.csv", tmp_path / "notes.csv"]
    entries.get_by_label("Add saved leaderboards").set_input_files(saved)
    expect(entries.get_by_role("alert")).to_contain_text("notes.csv was left out")
    settle(entries)
    leader, total = entries.locator("#standings tbody td").all_inner_texts()[1:3]
    choose(entries, f"{HEADER}{leader.upper()},cognate\n")
    score(entries)
    for _ in range(2):  # which adds it once
        button(entries, "Add it to the season").click()
        settle(entries)
    top = entries.locator("#standings tbody td:nth-child(3)").first
    expect(top).to_have_text(str(int(total) + 7))
    entries.get_by_label("Best rounds").fill("1")
    expect(top).to_have_text(total)
    assert f"| {total} | {total} | 7 |" in download(entries, "Standings as Markdown").decode()


def test_a_season_neither_loses_a_round_nor_repeats_one_unsaid(scored):
    for puzzle in ("sample-2", SEED):
        score(scored, puzzle)
        button(scored, "Add it to the season").click()
        settle(scored)
    expect(scored.locator("#rounds li")).to_have_count(1)
    weeks = [download(scored, "Download the leaderboard"), b"id,total\nLate,9\n"]
    for count, week in enumerate(weeks, 2):
        file = {"name": "leaderboard.csv", "mimeType": "text/csv", "buffer": week}
        scored.get_by_label("Add saved leaderboards").set_input_files(file)
        expect(scored.locator("#rounds li")).to_have_count(count)
    expect(scored.locator("#standings .warning")).to_contain_text(
        ["Rounds 1 and 2 have the same totals", "Rounds 2 and 3 have the same name"]
    )


def test_a_download_waits_for_a_file_that_is_slow_to_read(scored):
    scored.evaluate("""() => {
        const read = File.prototype.arrayBuffer;
        const gate = new Promise((resolve) => (window.finishReading = resolve));
        File.prototype.arrayBuffer = async function () {
            await gate;
            return read.call(this);
        };
    }""")
    choose(scored, f"{HEADER}Late,cognate\n")
    with scored.expect_download() as started:
        button(scored, "Download the leaderboard").click()
        scored.evaluate("finishReading()")
    assert "1,Late,7," in started.value.path().read_text("utf-8")


def test_a_warnings_remedy_is_one_press_and_what_was_set_aside_is_listed(entries):
    rows = f"5B,Sam,cognate jog\n6A,Sam,cat go\n5B,Kit,{NASTY}\n"
    choose(entries, f"Class,{HEADER}{rows}")
    score(entries)
    button(entries, "Name the entrants by Name + Class").click()
    expect(entries.locator("#results td:nth-child(2)")).to_have_text(["Sam 5B", "Sam 6A"])
    expect(entries.locator("#id-column")).to_have_value("Name + Class")
    expect(entries.locator("#warnings")).to_be_empty()
    entries.get_by_text("1 row set aside").click()
    expect(entries.locator("#skipped li")).to_have_text(f"Row 4, Kit 5B (a remark): 5B Kit {NASTY}")


def test_an_old_files_alphabet_can_be_chosen(entries):
    entries.set_input_files("#file", DATA / "entries/traps/code-page.csv")
    score(entries)
    expect(entries.locator("#warnings")).to_contain_text("choose its alphabet")
    options(entries)
    entries.select_option("#encoding", label="Central European")
    expect(entries.locator("#results")).to_contain_text("Drużyna Łódź")
    expect(entries.locator("#warnings")).to_be_empty()
