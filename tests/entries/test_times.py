"""Finding timestamps, ordering them, and comparing them with a closing time."""

from datetime import datetime

import pytest

from wordlane.reading.messages.times import STAMP, Clock


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("13/01/2027 09:00", "31/12/2026 23:00"),
        ("1/13/2027 9:00:00", "12/31/2026 9:00:00"),
        ("2026/12/21 1:10:00 PM GMT+1", "2026/12/21 11:10:00 AM GMT+1"),
        ("2026-12-21T09:30:00Z", "2026-12-21T10:00:00+01:00"),
        ("2026/12/21 9:30:00 AM GMT", "2026/12/21 10:00:00 AM GMT+1"),
        ("Tue, Dec 22, 2026, 9:10 PM", "Tue, Dec 22, 2026, 11:30 AM"),
        ("Jan 2, 2027 12:05 pm", "2 January 2027 12:05 am"),
        ("02.03.27 10:00", "03.02.27 11:00"),
        ("02/01 09:00", "30/12 09:00"),
        ("2 maart 2026 10:05", "1 maart 2026 10:05"),
        ("2 hours ago", "3d"),
        ("2d", "21 December 2026"),
        ("1772445900.000200", "1772445900.000100"),
        ("1772445901000", "1772445900"),
        ("Dec 24, 2026, 9:10 PM", "2026-12-22T09:00:00+00:00"),
    ],
)
def test_order(later, earlier):
    assert Clock([later, earlier]).order([later, earlier]) == [1, 0]


@pytest.mark.parametrize(
    "stamps",
    [
        ("03/04/2026 09:00", "04/03/2026 09:00"),
        ("21/12/2026 09:00 BST", "21/12/2026 10:00 EST"),
        ("Dec 22, 2026, 9:10 PM", "2026-12-22T19:00:00+00:00"),
        ("21/12/2026 9:00 ip.", "21/12/2026 10:00 ap."),
        ("21/12/2026 25:00", "21/12/2026 10:00"),
        ("21/12/2026", "21/12/2026 10:00"),
        ("21/12/2026 10:00", "21/12/2026 10:00"),
        ("", "21/12/2026 10:00"),
    ],
)
def test_an_uncertain_order_is_none(stamps):
    assert Clock(stamps).order(stamps) is None


@pytest.mark.parametrize(("step", "order"), [(1, [0, 1]), (-1, [1, 0])])
def test_ties_follow_the_direction_of_the_file(step, order):
    stamps = [f"21/12/2026 {hour}:00" for hour in (10, 11, 11, 12)][::step]
    assert Clock(stamps).order(stamps[1:3]) == order


@pytest.mark.parametrize(
    ("stamp", "closes", "is_late"),
    [
        ("21/12/2026 18:00", "2026-12-21T18:00", False),
        ("12/21/2026 6:01 PM", "2026-12-21T18:00", True),
        ("12/21/2026 6:01 AM", "2026-12-21T18:00", False),
        ("2026/12/21 6:30:00 PM GMT+1", "2026-12-21T18:00", True),
        ("2026/12/21 6:30:00 PM GMT+1", "2026-12-21T18:00Z", False),
        ("21 Dec 2026 18:30 BST", "2026-12-21T18:00", True),
        ("21 Dec 2026 18:30 BST", "2026-12-21T18:00Z", None),
        ("21/12/2026 18:30", "2026-12-21T18:00Z", None),
        ("2 Jan 09:00", "2026-12-31T18:00", True),
        ("22/12/2026", "2026-12-21T18:00", True),
        ("20/12/2026", "2026-12-21T18:00", False),
        ("21/12/2026", "2026-12-21T18:00", None),
        ("03/04/2026 09:00", "2026-03-20T18:00", None),
        ("03/04/2026 09:00", "2026-05-20T18:00", False),
        ("46377.76", "2026-12-21T18:00", True),
        ("1797876001", "2026-12-21T18:00Z", True),
        ("3 days ago", "2026-12-21T18:00", None),
        ("18:30", "2026-12-21T18:00", None),
        ("21/12/2026 6:30 in the evening", "2026-12-21T18:00", None),
        ("", "2026-12-21T18:00", None),
    ],
)
def test_comparing_with_a_closing_time(stamp, closes, is_late):
    assert Clock([stamp]).is_after(stamp, datetime.fromisoformat(closes)) is is_late


def test_other_rows_settle_the_order_of_day_and_month():
    closes, stamp = datetime(2026, 3, 20), "03/04/2026 09:00"
    assert Clock([stamp, "19/03/2026 09:00"]).is_after(stamp, closes) is True
    assert Clock([stamp, "03/19/2026 09:00"]).is_after(stamp, closes) is False


def test_a_file_with_several_offsets_has_no_clock_of_its_own():
    stamps = ["2026-12-21T17:30:00+00:00", "2026-12-21T09:00:00+01:00"]
    answers = [Clock(stamps).is_after(stamp, datetime(2026, 12, 21, 18)) for stamp in stamps]
    assert answers == [None, False]


@pytest.mark.parametrize(
    ("line", "stamp"),
    [
        ("@user-pq4x7d", None),
        ("zibby_2w", None),
        ("Zibby 2w", "2w"),
        ("@Zib3 days ago", "3 days ago"),
    ],
)
def test_the_end_of_a_handle_is_not_an_age(line, stamp):
    found = STAMP.search(line)
    assert (found and found[0].strip()) == stamp
