"""When entries were sent, as forms, spreadsheets and comment threads write it."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?:[a-z]{{0,4}}ber|r?uary|ch|il|[eyt]|ust)?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"(?<!\d)\d{{1,4}}([/.-])\d{{1,2}}\1\d{{1,4}}(?!\d)"
    rf"|\b{_DAY}[ -]{_MONTH}(?:,?[ -]\d{{2,4}}(?![\d:]))?"
    rf"|\b{_MONTH} {_DAY}(?:,? \d{{4}})?",
    re.IGNORECASE,
)
_CLOCK = re.compile(
    r"(?<![\d:])(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:\s*([ap])\.?\s?m\b\.?)?"
    r"(?:\s*(?:gmt|utc)?([+-])(\d{1,2})(?::?(\d\d))?\b)?",
    re.IGNORECASE,
)
_SECONDS = {"s": 1, "mo": 2_629_800, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_557_600}
_AGE = re.compile(
    r"\b(?:(\d{1,3}|an?) ?(s|mo|m|h|d|w|y)[a-z]*\.? ago|(\d{1,3})(mo|[mhdwy])$)", re.IGNORECASE
)
_ANY_DATE = re.compile(r"\b\d{1,2}\.? [^\d,;]{3,16} 20\d\d\b")
# A spreadsheet's count of days, or Unix time.
_SERIAL = re.compile(r"[45]\d{4}[.,]\d+|1\d{9}(?:\d{3})?")
# Any part of a timestamp, for finding one among other text.
STAMP = re.compile(
    rf"{_DATE.pattern}|{_CLOCK.pattern}|{_AGE.pattern}|\b(?:today|yesterday|just now)\b",
    re.IGNORECASE,
)


def looks_like_one(cell: str) -> bool:
    """Whether a cell is a timestamp, perhaps in a language that we cannot read."""
    is_read = len(cell) < 80 and (moment(cell, True) or moment(cell, False)) is not None
    return is_read or bool(_ANY_DATE.search(cell[:80]))


def is_clock(cell: str) -> bool:
    return bool(_CLOCK.fullmatch(cell))


def readings(cells: Sequence[str]) -> list[list[float | None]]:
    """A column's moments: once for each order of day and month that it does not rule out."""
    both = [[moment(cell, day_first) for cell in cells] for day_first in (True, False)]
    fewest_unread = min(each.count(None) for each in both)
    return [each for each in both if each.count(None) == fewest_unread]


def moment(cell: str, day_first: bool) -> float | None:
    """A number that sorts as the time does."""
    if _SERIAL.fullmatch(cell):
        return float(cell.replace(",", "."))
    if age := _AGE.search(cell):
        count, unit = age[1] or age[3], age[2] or age[4]
        return -_SECONDS[unit.lower()] * (int(count) if count.isdigit() else 1) - 1
    if not (date := _DATE.search(cell)):
        return None
    try:
        midnight = datetime(*_year_month_day(date[0].lower(), day_first), tzinfo=UTC)
    except ValueError:
        return None
    return midnight.timestamp() + _time_of_day(cell.replace(date[0], " "))


def _year_month_day(date: str, day_first: bool) -> tuple[int, int, int]:
    numbers = list(map(int, re.findall(r"\d+", date)))
    if named := [number for number, month in enumerate(_MONTHS, 1) if month in date]:
        day, year = [*numbers, 2000][:2]
        month = named[0]
    elif numbers[0] > 99:
        year, month, day = numbers
    else:
        day, month, year = numbers if day_first else (numbers[1], numbers[0], numbers[2])
    return year + 2000 * (year < 100), month, day


def _time_of_day(text: str) -> float:
    if not (clock := _CLOCK.search(text)):
        return 0
    hour, minute, second, half, sign, zone_hours, zone_minutes = clock.groups("")
    hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
    zone = int(f"{sign}1") * (60 * int(zone_hours or 0) + int(zone_minutes or 0))
    return 60 * (60 * hours + int(minute) - zone) + float(second or 0)
