"""The stage from a file to messages, and the trace of its choices."""

import pytest

from service.commands.main import main
from tests.entries.sheets import ROWS, A, B, chat, numbered, sheet
from tests.entries.stages import board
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
