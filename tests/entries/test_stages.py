"""Each stage that takes a ledger, tested alone."""

from datetime import datetime

import pytest

from tests.entries.sheets import A, B, C, numbered
from tests.entries.stages import board, classified, frames, kinds, vocabulary
from wordlane.competition.roster import Roster
from wordlane.reading.entries import naming, reporting, screening
from wordlane.reading.entries.combining import combine
from wordlane.support.errors import FieldError

RACKS = numbered(board().puzzle.racks)
OTHER_WEEK = numbered(["quartz", "jukebox", "wizard", "mummy", "fluffy", "kayak", "buzzer"])


def test_classifying():
    posts = [("S", RACKS), ("A", numbered(A)), ("B", "Good luck"), ("Best possible", numbered(A))]
    ledger, _ = classified(
        board(), *posts, ("C", "", {"frames": C}), ("D", "", {"frames": [""] * 10})
    )
    assert kinds(ledger) == ["puzzle", "play", "remark", "puzzle", "play", "remark"]
    assert frames(ledger.submissions[4]) == C


def test_the_setters_solution_is_set_aside():
    ledger, _ = classified(
        board(), ("S", RACKS), ("S", f"Solution:\n{numbered(A)}"), ("A", numbered(A))
    )
    assert kinds(screening.set_aside_answer_keys(ledger)) == ["puzzle", "puzzle", "play"]


def test_another_weeks_entry_is_set_aside_unless_few_fit():
    strategy = board()
    mixed, _ = classified(strategy, ("A", numbered(A)), ("B", OTHER_WEEK))
    assert kinds(screening.set_aside_other_puzzles(mixed, strategy.puzzle)) == [
        "play",
        "other_tiles",
    ]
    wrong = screening.set_aside_other_puzzles(
        classified(strategy, ("B", OTHER_WEEK))[0], strategy.puzzle
    )
    assert (kinds(wrong), wrong.is_puzzle_wrong) == (["play"], True)


def test_only_messages_after_the_closing_time_are_late():
    times = ["2026-12-21 17:59", "2026-12-21 18:00", "2026-12-21 18:01"]
    ledger, timeline = classified(board(), *(("A", numbered(A), {"time": time}) for time in times))
    closes = datetime.fromisoformat("2026-12-21T18:00")
    assert kinds(screening.set_aside_late(ledger, timeline, closes)) == ["play", "play", "late"]
    ledger, timeline = classified(board(), ("A", numbered(A), {"time": "2 days ago"}))
    with pytest.raises(FieldError, match="row 1 has the time '2 days ago'"):
        screening.set_aside_late(ledger, timeline, closes)


@pytest.mark.parametrize(
    ("author", "notice", "kind", "codes"),
    [
        ("Setter", "Closed! Answers are up", "late", ["late_messages"]),
        ("Onlooker", "Closed! Answers are up", "play", ["late_messages"]),
        ("Setter", "Entries will be closed at six", "play", []),
        ("Onlooker", "Is it closed?", "play", []),
    ],
)
def test_a_closing_notice(author, notice, kind, codes):
    posts = [("Setter", RACKS), ("B", numbered(B)), (author, notice), ("B", "1. cognate jog")]
    after = screening.set_aside_after_closing(*classified(board(), *posts), "all")
    assert (kinds(after)[1::2], [each.code for each in after.warnings]) == (["play", kind], codes)


@pytest.mark.parametrize(
    ("fields", "names"),
    [
        ([{"group": "5B"}, {"group": "6A"}], ["Sam (5B)", "Sam (6A)"]),
        ([{"address": "z@example.org"}, {"address": "a@example.org"}], ["Sam (042)", "Sam (933)"]),
        (
            [
                {"address": "a@example.org", "group": "5B"},
                {"address": "A@example.org", "group": "5"},
            ],
            ["Sam", "Sam"],
        ),
        ([{"group": "5B"}, {}], ["Sam", "Sam"]),
    ],
)
def test_namesakes(fields, names):
    ledger, _ = classified(
        board(), ("Sam", numbered(A), fields[0]), ("Sam", numbered(B), fields[1])
    )
    after = naming.separate_namesakes(ledger, vocabulary())
    assert [each.name for each in after.submissions] == names


def test_the_roster_renames_and_excludes():
    ledger, _ = classified(board(), ("Sammy", numbered(A)), ("Kit", numbered(B)))
    after = naming.apply_roster(ledger, Roster({"sammy": "Sam"}, ["kit"]))
    assert [(x.name, x.kind) for x in after.submissions] == [("Sam", "play"), ("Kit", "excluded")]


def combined(*texts, duplicates="all"):
    strategy = board()
    ledger, timeline = classified(strategy, *(("A", text) for text in texts))
    return combine(ledger, strategy, timeline, duplicates)


def test_combining():
    ledger = combined(numbered(B), "Thanks all", "1. cognate jog", numbered(C))
    assert kinds(ledger) == ["entry", "remark", "correction", "entry"]
    assert frames(ledger.submissions[0]) == A


@pytest.mark.parametrize(
    ("text", "kind"), [("1. cognate jgo\n2. curried ye", "entry"), ("7 pet", "remark")]
)
def test_a_frame_or_two_are_an_entry_unless_they_may_fit_by_chance(text, kind):
    assert kinds(combined(text)) == [kind]


def test_scattered_words_in_a_chat_are_not_joined_into_a_game():
    assert set(kinds(combined("mileage", "bow", "toga", "hertz", "flea", "curried"))) == {"remark"}


def test_a_game_may_come_a_frame_at_a_time_with_no_numbers():
    assert frames(combined(*A).submissions[0]) == A


def test_with_duplicates_first_a_later_message_only_fills_empty_frames():
    ledger = combined(numbered(B[:9]), "1. cognate jog\n10. magpie lei", duplicates="first")
    assert (kinds(ledger), frames(ledger.submissions[0])) == (["entry", "late"], B)


def test_a_correction_that_cannot_be_read_is_put_to_the_setter():
    entry = combined(numbered(B), "please swap my frame 3 around").submissions[0]
    (warning,) = reporting.ambiguity_warnings(entry, board())
    assert "row 2 seems to correct it" in warning.detail


def test_a_correction_from_someone_with_no_entry_gets_a_warning():
    (warning,) = combined("Oops, frame 1 should be cognate jog").warnings
    assert (warning.code, warning.words) == ("uncredited_words", ["cognate", "jog"])


def test_repeated_entries_are_ordered_by_time():
    strategy = board()
    posts = [("A", numbered(A), {"time": "2026-12-22"}), ("A", numbered(B), {"time": "2026-12-21"})]
    ledger, timeline = classified(strategy, *posts)
    ledger = reporting.order_repeats(
        combine(ledger, strategy, timeline, "last"), strategy, timeline, "last"
    )
    assert [each.sent_order for each in ledger.submissions] == [1, 0]


def test_a_signature_is_not_played():
    ledger, _ = classified(board(), ("Peg Lime", "\n".join([*A[:9], "Peg"])))
    assert frames(ledger.submissions[0]) == [*A[:9], ""]
