import pytest
from playwright.sync_api import expect

from tests.page.setter import (
    HEADER,
    NASTY,
    TWO,
    choose,
    correct,
    csv_file,
    expect_entrants,
    expect_totals,
    open_options,
    press,
    score,
    score_file,
)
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
from tests.support import DATA, SEED

UNTIDY = DATA / "entries/untidy"


def seed(page):
    return page.get_by_label("Seed", exact=True)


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
    expect(page.locator("#lexicon")).to_contain_text("letterpress")


def test_it_recovers_from_a_cancelled_key_and_keeps_the_key_out_of_sight(page):
    with start_wordlane(WORDLANE_API_KEYS="open-sesame") as locked:
        page.goto(f"{locked.url}/?lexicon=web2#entries")
        button(page, "Cancel").click()
        choose(page, TWO)
        score(page)
        for key, message in (("wrong", "can give you one"), ("open-sesame", "was not accepted")):
            expect(page.get_by_role("dialog")).to_contain_text(message)
            expect(page.get_by_role("dialog")).not_to_contain_text("Bearer")
            page.get_by_label("API key").fill(key)
            page.keyboard.press("Enter")
        expect(page.locator("#columns")).to_contain_text("Word list: web2")
        expect(page.locator("#lexicon")).to_contain_text("letterpress")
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


def test_any_word_can_be_accepted(scored):
    word = scored.get_by_label("Any word")
    many = " ".join("a" * n + "b" * m for n in range(20) for m in range(20))
    for typed, message in (
        ("g4", "letters only"),
        ("слово", "these tiles"),
        (many, "too many"),
    ):
        word.fill(typed)
        word.press("Enter")
        expect(problem_beside(word)).to_contain_text(message)
    word.fill("Tangoe, zzyzx")
    word.press("Enter")
    expect_totals(scored, 6, 3)
    scored.get_by_label("zzyzx (accepted)").click()
    expect(scored.locator("#rejected-words label")).to_have_text(["tangoe (accepted)"])


def test_the_board_and_its_own_words_come_from_the_address_or_a_link(page, client):
    page.goto(f"/?seed={SEED}#entries")
    expect(seed(page)).to_have_value(SEED)
    seed(page).fill("typed-since")
    open_panel(page, "Bowl")
    open_panel(page, "Score entries")
    expect(seed(page)).to_have_value("typed-since")

    racks = ",".join(client.ask(f"/v1/bowling/deals/{SEED}")["racks"])
    page.goto(f"/?racks={racks}&allow=tangoe#entries")
    link = page.url
    choose(page, TWO)
    button(page, "Score").click()
    expect_totals(page, 6, 3)
    expect(page.get_by_label("tangoe (the board's own)")).to_be_checked()

    page.evaluate("localStorage.clear()")
    page.goto("/#entries")
    score_file(page, TWO)
    expect_totals(page, 3, 0)
    score(page, link)
    expect_totals(page, 6, 3)


def test_a_refused_word_is_not_shown_as_allowed(scored):
    scored.get_by_label("tangoe (1)").click()
    open_options(scored)
    scored.get_by_label("Words to refuse").fill("Tangoé, cat")
    button(scored, "Score").click()
    expect_totals(scored, 0, 0)
    expect(scored.get_by_label("tangoe (refused)")).not_to_be_checked()
    expect(scored.locator("#rejected-words")).not_to_contain_text("accepted")
    press(scored, "É")
    expect(scored.locator("#entry-sheet")).to_contain_text("cat is a word that you refused")
    expect(scored.locator("#results")).not_to_contain_text("not in the word list")
    expect(button(scored, "Accept “cat”")).to_have_count(0)


def test_the_best_total_is_the_word_lists_once_a_word_is_accepted(scored):
    expect(scored.locator("#summary")).to_contain_text("The best possible total is")
    scored.get_by_label("tangoe (1)").click()
    expect(scored.locator("#summary")).to_contain_text("The word list's best total is")


@pytest.mark.parametrize("claim", ["", "110"])
def test_the_notes_fit_a_small_phone(entries, claim):
    score_file(entries, f"Total,{HEADER}{claim},Wrenna Mibbsworthy,tangoe,{','.join(GAME[1:])}\n")
    expect(entries.locator("#ranked th", has_text="Claimed")).to_have_count(1 if claim else 0)
    assert entries.locator("#ranked .scroll").evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_a_failed_call_keeps_the_table_and_its_ticks(scored):
    break_calls(scored, "**/import?*", 500)
    scored.get_by_label("tangoe (1)").click()
    expect(scored.locator("#stale")).to_be_visible()
    expect(button(scored, "Try again")).to_be_visible()
    expect(scored.locator("#results tr")).to_have_count(2)
    expect(scored.get_by_label("tangoe (accepted)")).to_be_checked()
    scored.unroute_all()
    button(scored, "Try again").click()
    expect_totals(scored, 6, 3)


def test_a_bad_value_in_the_folded_options_is_shown_beside_it(entries):
    choose(entries, TWO)
    open_options(entries)
    entries.get_by_label("Words to refuse").fill("c4t")
    open_options(entries)
    score(entries)
    expect(problem_beside(entries.get_by_label("Words to refuse"))).to_be_visible()


def test_a_workbook_on_the_wrong_board_has_its_warning_above_the_table(entries):
    entries.set_input_files("#file", UNTIDY / "form.xlsx")
    score(entries, SEED.lower())
    expect(entries.locator("#warnings")).to_contain_text("case matters")
    tops = [entries.locator(part).bounding_box()["y"] for part in ("#warnings", "#ranked")]
    assert tops == sorted(tops)


def test_several_files_and_pasted_text_make_one_week(entries):
    files = [
        csv_file(f"{HEADER}Entrant {n},{words}\n", f"{n}.csv")
        for n, words in (("D", "cat"), ("E", "cognate"))
    ]
    entries.set_input_files("#file", files)
    score(entries)
    expect_totals(entries, 7, 3)
    with entries.expect_file_chooser() as chooser:
        button(entries, "Add another file to these").click()
    chooser.value.set_files(csv_file(f"{HEADER}Entrant F,tango\n", "D.csv"))
    expect_totals(entries, 7, 5, 3)
    entries.get_by_label("Paste entries").fill((UNTIDY / "comments.txt").read_text())
    button(entries, "Score").click()
    expect_totals(entries, 125, 115, 109, 7, 5, 3)
    button(entries, "Entrant E").click()
    expect(heading(entries, "Row 2 of E.csv: 7")).to_be_visible()
    for name in ("D.csv", "E.csv", "D.csv (2)"):
        button(entries, f"Remove the file {name}").press("Enter")
        settle(entries)
    expect_totals(entries, 125, 115, 109)


def test_a_chosen_column_goes_only_to_a_file_with_the_same_headers(entries):
    teams = f"Team,{HEADER}Reds,Entrant A,cat\n"
    score_file(entries, teams)
    button(entries, "Change the columns").click()
    entries.locator("#id-column").select_option("Team")
    expect_entrants(entries, "Reds")
    choose(entries, f"{teams}Blues,Entrant B,cognate\n", "later.csv")
    press(entries, "A new week or class")
    expect_entrants(entries, "Blues", "Reds")
    choose(entries, f"{HEADER}Entrant C,cat\n", "later.csv")
    press(entries, "A new week or class")
    expect_entrants(entries, "Entrant C")
    expect(entries.get_by_role("alert")).to_have_count(0)


def test_an_error_goes_when_its_cause_is_fixed(entries):
    score(entries)
    expect(entries.get_by_role("alert")).to_contain_text("Choose a file first")
    choose(entries, TWO)
    expect(entries.get_by_role("alert")).to_have_count(0)
    score(entries, "no such seed")
    expect(problem_beside(seed(entries))).to_be_visible()
    open_panel(entries, "Set a puzzle")
    button(entries, "Make the board").click()
    button(entries, "Score its entries").click()
    expect(entries.get_by_role("alert")).to_have_count(0)


def test_an_error_goes_when_another_word_list_is_chosen(page):
    page.goto("/?lexicon=lost#entries")
    choose(page, TWO)
    score(page)
    expect(page.get_by_role("alert")).to_contain_text("does not have that word list")
    page.locator("#lexicon").select_option("web2")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_themed_boards_own_words_count_in_its_entries(page):
    page.goto("/#set")
    page.locator("[name=way]").select_option("hide")
    page.get_by_label("Words to hide").fill("wrennamib")
    page.get_by_label("Accept words that the list lacks").check()
    button(page, "Make the board").click()
    frame = int(page.get_by_text("hides wrennamib").inner_text().split()[1])
    button(page, "Score its entries").click()
    choose(page, f"{HEADER}Entrant A{',' * frame}wrennamib\n")
    button(page, "Score").click()
    expect_totals(page, 9)


def test_a_low_rows_error_is_shown_in_that_row(entries):
    score_file(entries, HEADER + "".join(f"Entrant {n},cat\n" for n in range(100, 160)))
    break_calls(entries, "**/import?*", 500)
    button(entries, "Entrant 159").click()
    expect(entries.locator(".opened").get_by_role("alert")).to_be_in_viewport()
    entries.unroute_all()
    button(entries, "Try again").click()
    expect(heading(entries, "Row 61: 3")).to_be_visible()


def test_columns_and_sheets_are_chosen_from_lists(entries):
    choose(entries, f"Team,{HEADER}Reds,Entrant A,cat\nBlues,Entrant B,cognate\n")
    score(entries)
    button(entries, "Change the columns").click()
    entries.locator("#id-column").select_option("Team")
    expect(entries.locator("#results td:nth-child(2)")).to_have_text(["Blues", "Reds"])
    entries.get_by_label("Columns of words").select_option("one a frame")
    entries.locator("#word-column-0").select_option("Frame 2")
    entries.locator("#word-column-1").select_option("Frame 1")
    press(entries, "Score")
    expect_totals(entries, 0, 0)
    entries.set_input_files("#file", UNTIDY / "second-sheet.xlsx")
    press(entries, "A new week or class")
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


def test_namesakes_are_corrected_apart_and_what_was_set_aside_is_listed(entries):
    rows = f"5B,Sam,{','.join(GAME)}\n6A,Sam,cat,cur,bite\n5B,Kit,{NASTY}\n"
    score_file(entries, f"Class,{HEADER}{rows}")
    expect_entrants(entries, "Sam (5B)", "Sam (6A)")
    correct(entries, "Sam (6A)", "Frame 1", "at")
    expect_totals(entries, 125, 9)
    entries.get_by_text("1 row set aside").click()
    expect(entries.locator("#skipped li")).to_contain_text(f"(a remark): 5B Kit {NASTY}")


def test_only_the_words_that_a_warning_lists_can_be_tapped(entries, client):
    board = client.post(f"/v1/bowling/entries/import?seed={SEED}", data=TWO).json
    warning = {"code": "doubtful_row", "detail": "In the CSV, is JOG played?", "words": ["jog"]}
    entries.route("**/import?*", lambda route: route.fulfill(json=board | {"warnings": [warning]}))
    score_file(entries, TWO)
    expect(entries.locator("#warnings button")).to_have_text(["JOG"])
    press(entries, "JOG")
    expect(entries.locator("#meaning-word")).to_have_text("jog")


def test_an_old_files_alphabet_can_be_chosen(entries):
    entries.set_input_files("#file", DATA / "entries/traps/code-page.csv")
    score(entries)
    expect(entries.locator("#warnings")).to_contain_text("choose its alphabet")
    open_options(entries)
    entries.select_option("#encoding", label="Central European")
    expect(entries.locator("#results")).to_contain_text("Drużyna Łódź")
    expect(entries.locator("#warnings")).to_be_empty()
