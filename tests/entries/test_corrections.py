"""A setter's corrections and closing time, over HTTP and by the command."""

import io
import json

import pytest

from service.commands.main import main
from tests.entries.sheets import IMPORT, ROWS, TOTALS, A, B, C, chat, codes, numbered, sheet, totals
from tests.support import SEED

FIX = {"id": "entrant b", "frames": {"1": "COGNATE and JOG"}}
THREAD = chat(
    ("Entrant B", numbered(B)),
    ("Entrant A", numbered(A)),
    ("Entrant B", "Oops, frame 1 should be cognate jog"),
    ("Entrant C", numbered(C)),
)


def send(client, file, *corrections, path=IMPORT):
    form = {"file": (io.BytesIO(file.encode()), "a"), "corrections": json.dumps(corrections)}
    return client.post(path, data=form).json


def test_a_correction_changes_its_entry_and_nothing_else(client):
    file = sheet([*ROWS, ["Entrant D", "quartz cognate jog", *A[1:]]])
    before, after = send(client, file), send(client, file, FIX)
    assert totals(after) == {**TOTALS, "Entrant B": 125, "Entrant D": 115}
    assert after["results"][1]["notes"][0]["detail"] == "The setter changed frame 1."
    for board in (before, after):
        board["results"] = [{**x, "rank": 0} for x in board["results"] if x["id"] != "Entrant B"]
    assert before == after


@pytest.mark.parametrize("change", [{"frames": {"1": "cognate jog"}}, {}, {"drop": True}])
def test_it_settles_the_entrys_warning(client, change):
    file = sheet([*ROWS, ["Entrant D", "quartz cognate jog", *A[1:]]])
    assert codes(send(client, file, {"id": "Entrant D", **change})) == []


def test_renaming_and_dropping_keep_the_order_in_time(client):
    rows = [ROWS[0], ["Sam", *A], ["Sam", *B], ["Sma", *C]]
    file = sheet(rows, Timestamp=["2026-12-23", "2026-12-22", "2026-12-21"])
    path, rename = f"{IMPORT}&duplicates=last", {"id": "Sma", "name": "Sam"}
    assert totals(send(client, file, rename, path=path)) == {"Sam": 125}
    board = send(client, file, rename, {"id": "Sam", "drop": True}, path=path)
    assert (totals(board), board["skipped"][-1]["reason"]) == ({"Sam": 115}, "dropped")


def test_it_still_applies_when_the_thread_gains_comments(client):
    for earlier in ([], [("Onlooker", "Good luck all")]):
        file = chat(*earlier, ("Entrant A", numbered(A)), ("Entrant B", numbered(B)))
        assert totals(send(client, file, FIX)) == {"Entrant A": 125, "Entrant B": 125}


@pytest.mark.parametrize("miss", [{"id": "Nobody"}, {"row": 2}])
def test_one_that_matches_nothing_is_shown_in_a_warning(client, miss):
    board = send(client, sheet(), {"id": "Entrant A"}, FIX | miss)
    (warning,) = board["warnings"]
    assert (totals(board), warning["code"], warning["correction"]) == (
        TOTALS,
        "unused_correction",
        1,
    )
    assert "change frame 1 to 'COGNATE and JOG'" in warning["detail"]


def test_a_row_that_was_set_aside_can_become_an_entry(client):
    file = sheet([*ROWS, ["Best possible", *A], ["Entrant E"]])
    fixes = [
        {"id": "Best possible", "row": 5},
        {"id": "Entrant E", "row": 6, "frames": {"1": "cat"}},
    ]
    assert totals(send(client, file, *fixes)) == {**TOTALS, "Best possible": 125, "Entrant E": 3}


def test_a_late_correction_can_be_accepted(client):
    path = f"{IMPORT}&duplicates=first"
    board = send(client, THREAD, path=path)
    assert (totals(board), [(x["row"], x["reason"]) for x in board["skipped"]]) == (
        TOTALS,
        [(21, "late")],
    )
    assert (
        totals(send(client, THREAD, {"id": "Entrant B", "row": 21}, path=path))["Entrant B"] == 125
    )


def test_a_hands_words(client):
    path = "/v1/quiddler/entries/import?cards=qu,i,z,th,e"
    assert totals(
        send(client, "Name,Words\nA,quiz", {"id": "A", "words": "qu-i-z and the"}, path=path)
    ) == {"A": 36}


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        ({"name": " "}, "is empty"),
        ({"frames": {"11": "a"}}, "from 1 to 10"),
        ({"words": "a"}, "not known"),
    ],
)
def test_a_bad_correction_is_refused(client, bad, said):
    problem = send(client, sheet(), {"id": "Entrant A", **bad})
    assert (problem["status"], said in problem["detail"]) == (422, True)


def test_closes_sets_aside_later_entries_and_corrections(client):
    board = client.ask(f"{IMPORT}&closes=2026-12-21T09:01", THREAD)
    assert (totals(board), codes(board)) == ({"Entrant A": 125, "Entrant B": 115}, [])
    assert [each["reason"] for each in board["skipped"]] == ["late", "late"]


@pytest.mark.parametrize("format", ["json", "csv", "markdown", "entries"])
def test_every_entry_may_be_late(client, format):
    answer = client.post(f"{IMPORT}&closes=2026-12-20T09:00&format={format}", data=THREAD)
    assert (answer.status_code, "125" in answer.text) == (200, False)


@pytest.mark.parametrize(
    ("file", "closes", "said"),
    [
        (sheet(), "2026-12-21T09:00", "row 2 has no time"),
        (THREAD, "2026-12-21T09:00Z", "with an offset"),
        (THREAD, "2026-12-21", "needs a date and a time"),
    ],
)
def test_a_closing_time_that_cannot_be_compared_is_refused(client, file, closes, said):
    problem = client.post(f"{IMPORT}&closes={closes}", data=file).json
    assert (problem["status"], said in problem["detail"]) == (422, True)


def test_the_command_takes_both(tmp_path, capsys):
    (tmp_path / "chat.txt").write_text(THREAD)
    (tmp_path / "fixes.json").write_text(json.dumps([{"id": "Entrant A", "name": "Ada"}]))
    flags = ["--closes", "2026-12-21T09:01", "--corrections", str(tmp_path / "fixes.json")]
    main(["score", str(tmp_path / "chat.txt"), "--seed", SEED, "--format", "json", *flags])
    assert totals(json.loads(capsys.readouterr().out)) == {"Ada": 125, "Entrant B": 115}


def test_the_command_names_the_key_of_a_bad_correction(tmp_path):
    (tmp_path / "a.csv").write_text(sheet())
    (tmp_path / "fixes.json").write_text('[{"id": "Entrant A", "frame": 1}]')
    flags = ["--seed", SEED, "--corrections", str(tmp_path / "fixes.json")]
    with pytest.raises(SystemExit, match="--corrections: in item 1, 'frame' is not known"):
        main(["score", str(tmp_path / "a.csv"), *flags])
