"""The stage from a file to messages, and the trace of its choices."""

import pytest

from service.commands.main import main
from tests.entries.sheets import IMPORT, ROWS, A, B, chat, numbered, sheet, totals
from tests.entries.stages import board
from tests.entries.test_workbooks import workbook
from tests.support import SEED
from wordlane.reading.files.opening import NamedFile
from wordlane.reading.loading import read_files
from wordlane.reading.overrides import Overrides


def messages_in(text):
    read = read_files([NamedFile("", text.encode())], board(), Overrides())
    return [each for each in read.messages if each.origin != "heading"]


def test_a_row_becomes_a_message_with_its_other_columns():
    rows = [ROWS[0], ["Sam", *A]]
    file = sheet(
        rows, Time=["2026-12-21 09:00"], Email=["s@example.org"], Class=["5B"], Total=[125]
    )
    (row,) = messages_in(file)
    assert (row.location.row, row.author, list(row.frames), row.claims) == (2, "Sam", A, (125,))
    assert (row.time, row.address, row.group) == ("2026-12-21 09:00", "s@example.org", "5B")


def test_running_text_becomes_comments():
    found = messages_in(chat(("Ada", numbered(A)), ("Ivo", "Well done")))
    assert [(x.location.row, x.author, x.time, x.text.strip()) for x in found] == [
        (1, "Ada", "21/12/2026, 09:00", numbered(A)),
        (11, "Ivo", "21/12/2026, 09:01", "Well done"),
    ]


@pytest.mark.parametrize("is_table", [False, True])
def test_the_few_entries_of_a_long_chat_are_found(is_table):
    posts = [(f"Member {'ABC'[n % 3]}", "see you there") for n in range(2_500)]
    posts[400] = ("Ada Tarn", ", ".join(A))
    lines = (f"21/12/2026, 09:00 - {name}: {text}\n" for name, text in posts)
    found = messages_in(sheet([["Author", "Content"], *posts]) if is_table else "".join(lines))
    assert (found[400].author, found[400].text.strip()) == posts[400]


def test_the_trace_shows_the_readings_and_what_each_message_was_taken_for(tmp_path, capsys):
    path = tmp_path / "chat.txt"
    path.write_text(chat(("Ada", numbered(B)), ("Ivo", "Well done"), ("Ada", "1. cognate jog")))
    main(["score", str(path), "--seed", SEED, "--trace"])
    before, _, after = capsys.readouterr().out.partition("Messages:\n")
    assert "names above: known {time}{name}:" in before
    assert [line.split()[:2] for line in after.splitlines()[:3]] == [
        ["1", "entry"],
        ["11", "remark"],
        ["12", "correction"],
    ]
    main(["score", str(path), "--seed", SEED])
    assert "Messages:" not in capsys.readouterr().out


def test_text_that_is_wrong_in_several_frames_is_a_remark_in_any_language(client):
    remark = "te moeilijk"  # "too hard" in Dutch; the first rack spells TE
    rows = [ROWS[0], ["Sam", *[remark] * 3, *A[3:]], ["Kit", *[""] * 3, *A[3:]]]
    assert len(set(totals(client.ask(IMPORT, sheet(rows))).values())) == 1


def test_a_column_of_leftover_cards_is_not_played(client):
    file = "Name,Words,Cards left\nSam,quiz,the\nKit,quiz the,\nJo,quiz the,\nAl,quiz the,"
    board = client.ask("/v1/quiddler/entries/import?cards=qu,i,z,th,e", file)
    assert totals(board)["Sam"] == 14


def test_a_thread_that_was_pasted_into_a_sheet_is_read(client):
    lines = chat(("Sam", numbered(A)), ("Kit", numbered(B))).splitlines()
    board = client.ask(IMPORT, workbook(Week=[[line] for line in lines]))
    assert totals(board) == {"Sam": 125, "Kit": 115}


def test_a_word_that_can_mean_no_play_is_played_if_its_length_is_given(client):
    def words(text):
        return client.ask("/v1/bowling/frames/read", {"rack": "ltauoiailf", "text": text})["words"]

    assert (words("ill (3)"), words("ill")) == (["ill"], [])
