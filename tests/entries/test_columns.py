"""Roles come from the cells, with headers as a prior and the caller's word above both."""

import re

import pytest

from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, codes, sheet, totals
from tests.support import FRAME_HEADERS, SEED

QUIDDLER = "/v1/quiddler/entries/import?cards=qu,i,z,th,e,c,a,t,o,x"
ENTRIES = ROWS[1:]
IN_PAIRS = [[row[0], *(w for cell in row[1:] for w in [*cell.split(), ""][:2])] for row in ENTRIES]


@pytest.mark.parametrize(
    "rows",
    [
        ENTRIES,
        [["Wer", *(f"Frage {n}" for n in range(3, 13))], *ENTRIES],
        [["Name", *["Words"] * 10], *ENTRIES],
        [["Name", *(f"Word {n}" for n in range(1, 21))], *IN_PAIRS],
        [
            ["", *(h for h in FRAME_HEADERS for h in (h, ""))],
            ["Pupil", *["Long", "Short"] * 10],
            *IN_PAIRS,
        ],
        [["Name", *"ABCDEFGHIJ"][::-1], *(row[::-1] for row in ENTRIES)],
        [["Name", "Your game"], *ENTRIES],
        [ROWS[0], ["First and last", *["One or two words, please"] * 10], *ENTRIES],
        [*ROWS, [], ["Best possible", *["10"] * 10], ["Klassenschnitt", *["8.5"] * 10]],
        [*ENTRIES, ROWS[0]],
        list(zip(*ROWS, strict=True)),
    ],
    ids=lambda rows: ",".join(rows[0])[:30],
)
def test_other_layouts(client, rows):
    assert totals(client.ask(IMPORT, sheet(rows))) == TOTALS


def test_a_row_of_tiles_is_no_entry(client):
    racks = client.ask(f"/v1/bowling/deals/{SEED}")["racks"]
    board = client.ask(IMPORT, sheet([ROWS[0], ["Tiles", *map(str.upper, racks)], *ENTRIES]))
    assert (totals(board), codes(board)) == (TOTALS, [])


def test_a_row_with_no_play_is_set_aside_and_one_of_wrong_words_is_ranked(client):
    wrong = ["Entrant F", "qqqq", "zzzz"]
    rows = [ROWS[0], ["Entrant D", *["pass"] * 10], ENTRIES[0], ["Entrant E"], *ENTRIES[1:], wrong]
    board = client.ask(IMPORT, sheet([*rows, ["Schnitt", *["8.5"] * 10]]))
    assert (totals(board), codes(board)) == ({**TOTALS, "Entrant F": 0}, [])
    assert [(each["row"], each["id"], each["reason"]) for each in board["skipped"]] == [
        (1, None, "heading"),
        (2, "Entrant D", "remark"),
        (4, "Entrant E", "remark"),
        (8, "Schnitt", "remark"),
    ]


def test_headers_give_way_to_everyones_words_and_say_so(client):
    rows = [ROWS[0], *([row[0], row[2], row[1], *row[3:]] for row in ENTRIES)]
    board = client.ask(IMPORT, sheet(rows))
    assert (totals(board), codes(board)) == (TOTALS, ["doubtful_column"])
    alone = client.ask(IMPORT, sheet(rows[:2]))["results"][0]
    assert [(note["code"], note["frame"]) for note in alone["notes"]] == [
        ("fits_other_frame", 1),
        ("fits_other_frame", 2),
    ]
    assert "frame 2." in alone["notes"][0]["detail"]


@pytest.mark.parametrize(
    "extra",
    [
        {"Favourite_word": ["cognate", "cognate", "vodka"]},
        {"Happy_to_be_named": ["no", "no", "yes"], "Player_type": ["adult"] * 3},
        {"Name_of_school": ["North", "South", "East"], "Teacher_name": ["X", "Y", "Z"]},
        {"Frame_1_blank": ["", "a", ""], "Frame_2_leftover_tiles": ["x", "x", "x"]},
        {"Comments": ["That was a tough one to do", "", "I got cognate at once"]},
    ],
    ids=lambda extra: next(iter(extra)),
)
def test_decoys(client, extra):
    board = client.ask(IMPORT, sheet(**extra))
    assert (totals(board), codes(board), board["columns"]["words"]) == (TOTALS, [], FRAME_HEADERS)


def test_a_claim_is_found_by_being_right(client):
    board = client.ask(IMPORT, sheet(Age=[12, 11, 12], Punkte=[125, 115, "2 spares: 100"]))
    assert [result["claimed"] for result in board["results"]] == [125, 115, 100]
    quiz = client.ask(IMPORT, sheet(Score=["3 / 10", "2 / 10", "0 / 10"]))
    assert (quiz["columns"]["claimed"], codes(quiz)) == (None, [])


def test_a_schools_name_is_not_the_entrants(client):
    rows = [["Solver", *FRAME_HEADERS], *ENTRIES]
    board = client.ask(IMPORT, sheet(rows, School_name=["North", "South", "East"]))
    assert (totals(board), codes(board)) == (TOTALS, [])


@pytest.mark.parametrize(
    "header",
    ["Name", "Your name\n(first and last)", 'What\'s your "full" name? ' + "Please. " * 30],
)
def test_of_two_columns_with_one_header_the_other_can_be_named(client, header):
    teams = ["Player X", "Player Y", "Player Z"]
    rows = [[header, header, *FRAME_HEADERS], *([teams[n], *row] for n, row in enumerate(ENTRIES))]
    first = client.ask(IMPORT, sheet(rows))
    (warning,) = first["warnings"]
    shown = re.search(r"names\. '(.*?\(column [AB]\))'", warning["detail"])[1]
    for name in (shown, warning["remedy"]["id_column"]):
        other = client.ask(IMPORT.partition("?")[0], sheet(rows), seed=SEED, id_column=name)
        assert {*totals(first), *totals(other)} == {*teams, *TOTALS}


@pytest.mark.parametrize("each", [1, 2])
def test_frame_columns_outrank_the_tiles(client, each):
    headers = [f"c{n}" for n in range(10 * each)]
    rows = [["Name", *headers], *(ENTRIES if each == 1 else IN_PAIRS)]

    def scored(named):
        return client.ask(IMPORT + "".join(f"&frame_columns={name}" for name in named), sheet(rows))

    assert totals(scored(headers)) == TOTALS
    assert codes(scored(headers[::-1])) == ["wrong_puzzle"]
    problem = client.post(f"{IMPORT}&frame_columns=c0&frame_columns=c1", data=sheet(rows)).json
    assert "ten, twenty, or one" in problem["detail"]


def test_one_of_two_columns_of_whole_games(client):
    file = sheet([["Name", "Draft", "Final"], ["Entrant A", "; ".join(A), "; ".join(B)]])
    assert codes(client.ask(IMPORT, file)) == ["uncredited_words"]
    (result,) = client.ask(f"{IMPORT}&frame_columns=Final", file)["results"]
    assert (result["total"], result["read"]) == (115, [frame.split() for frame in B])


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", *(f"Q{n}" for n in range(2, 12))], *ENTRIES],
        [["Name", "Game"], *([row[0], "\n".join(row[1:])] for row in ENTRIES)],
        [["Name", *(f"{h} {w}" for h in FRAME_HEADERS for w in "ab")], *IN_PAIRS],
    ],
)
def test_the_wrong_board_is_named_whatever_the_headers(client, rows):
    board = client.ask(IMPORT.lower(), sheet(rows))
    assert (codes(board)[0], list(totals(board))) == ("wrong_puzzle", list(TOTALS))


@pytest.mark.parametrize(
    "file",
    [
        "Who,Answer\nA,quiz the cat",
        "Name,First word,Second word,Third word\nA,quiz,the,cat",
        "Name,Words,Cards left\nA,quiz the cat,o x",
        "Name,Longest word,Words\nA,quiz,quiz the cat",
        "Name,Lösung\nA,quiz the cat",
        "Name,Words\nOpen-Ended Response,Open-Ended Response\nA,quiz the cat",
        "A: quiz, the, cat",
        "A 2 days ago\nNice one, here are mine\nquiz\nthe\ncat\nTotal 35",
    ],
)
def test_quiddler(client, file):
    board = client.ask(QUIDDLER, file)
    assert (totals(board), codes(board)) == ({"A": 35}, [])


def test_quiddler_on_the_wrong_hand(client):
    assert codes(client.ask(QUIDDLER, "Name,Words\nA,figs moose\nB,cameos")) == ["wrong_puzzle"]


@pytest.mark.parametrize(
    "names",
    [
        ("Given name", "Family name"),
        ("First", "Last"),
        ("Name (First)", "Name (Last)"),
        ("Vorname", "Name"),
        ("Child's first name", "Child's surname"),
    ],
)
def test_a_name_in_two_columns(client, names):
    rows = [[*names, *FRAME_HEADERS], *([*row[0].split(), *row[1:]] for row in ENTRIES)]
    board = client.ask(f"{IMPORT}&duplicates=best", sheet(rows))
    assert (totals(board), codes(board)) == (TOTALS, [])


def test_two_columns_can_be_named_by_their_letters(client):
    rows = [["Wer", "Noch", *FRAME_HEADERS], *([*row[0].split(), *row[1:]] for row in ENTRIES)]
    assert totals(client.ask(f"{IMPORT}&id_column=A %2B B", sheet(rows))) == TOTALS


def test_another_score_is_no_claim(client):
    board = client.ask(IMPORT, sheet(Previous_score=[98, 120, 101]))
    assert (board["columns"]["claimed"], codes(board)) == (None, [])


def test_a_connecting_word_that_we_do_not_know_is_a_warning(client):
    rows = [*ROWS, ["Entrant D", *(cell.replace(" ", " kaj ") for cell in A)]]
    assert set(codes(client.ask(IMPORT, sheet(rows)))) == {"doubtful_row"}


def test_a_refusal_offers_the_columns_to_choose_from(client):
    refused = client.post(IMPORT, data=b"Name,Mine,Yours\nEntrant A,zzzzq,\n").json
    assert (refused["status"], refused["headers"]) == (422, ["Name", "Mine", "Yours"])


def test_an_entrant_whose_name_sounds_like_a_sum_is_not_doubted(client):
    assert codes(client.ask(IMPORT, sheet([*ROWS, ["Total Recall", *ROWS[1][1:]]]))) == []


def test_a_first_entry_that_labels_its_frames_is_no_row_of_headers(client):
    labelled = ["Entrant A", *(f"Frame {n}: {words}" for n, words in enumerate(A, 1))]
    rows = [["Wer", *(f"Frage {n}" for n in range(3, 13))], labelled, *ENTRIES[1:]]
    assert totals(client.ask(IMPORT, sheet(rows))) == TOTALS


def test_score_cards_one_under_another(client):
    rows = []
    for name, *frames in ENTRIES:
        rows += [["Team:", name], ["No.", "Word 1", "Word 2"]]
        rows += [[n, *words.split()] for n, words in enumerate(frames, 1)]
        rows += [["", "", "Claimed", TOTALS[name]], []]
    board = client.ask(IMPORT, sheet(rows))
    assert (totals(board), codes(board)) == (TOTALS, [])


def test_a_forms_own_status_is_no_word_of_a_hand(client):
    file = "Name,Which words?,Response type\nA,quiz the cat,completed\nB,ox,completed"
    assert [r["read"] for r in client.ask(QUIDDLER, file)["results"]] == [
        [["quiz", "the", "cat"]],
        [["ox"]],
    ]


def test_an_entrants_short_rows_are_separate_entries(client):
    rows = [["A", "go"], ["A", "cat"], ["B", "tangoe"], ["C", "tango"], ["A", "cog"]]
    board = client.ask(IMPORT, sheet([ROWS[0], *rows]))
    assert [result["total"] for result in board["results"]] == [2, 3, 0, 5, 3]
