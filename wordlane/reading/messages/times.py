"""When a message was sent. `STAMP` finds a time in many languages; `moments` reads one, and only
if it understands every part."""

import re
from datetime import UTC, datetime

from wordlane.reading import weights
from wordlane.reading.clues import AFTERNOON, MONTHS, TIMES
from wordlane.reading.words.notation import DASH
from wordlane.words.folding import fold

_MONTH = rf"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})(?:{TIMES['month_ending']})?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_YEAR = r"(?:(?:,? (?:de )?|-)(?:20\d\d\b|'?\d\d(?=,| \d+:|$)))?"
_DATE = (
    r"\d{4} ?[/.年년-] ?\d{1,2} ?[/.月월-] ?\d{1,2}[.日일]?(?!\d)"
    r"|\d{1,2}(?:/\d{1,2}/|-\d{1,2}-|\. ?\d{1,2}\. ?)(?:20)?\d\d(?!\d)"
    r"|\d{1,2}[/.]\d{1,2}\.?(?=,? \d+:\d\d)"
    # `3. May` is a frame and a word, unless a year or a time follows.
    rf"|{_DAY}(?:\.(?= \w+\.?,? (?:\d|um)))?[ -](?:de |of )?{_MONTH}{_YEAR}"
    rf"|(?:\b|(?-i:(?=[A-Z]))){_MONTH} {_DAY}(?![:.]\d| \w+ ago){_YEAR}"
)
_HALF = f"(?:{TIMES['morning']}|{AFTERNOON})"
# A dot parts hours from minutes only after a date.
_CLOCK = (
    rf"(?:{_HALF} ?)?\d{{1,2}}(?:[:h]|(?:(?<=\d, \d)|(?<=\d, \d\d)|(?<=\d{{4}} \d\d))\.)\d\d"
    rf"(?:[:.]\d\d(?:\.\d+)?)?(?!\d)(?:\s?{_HALF}\b\.?)?"
)
# Such as BST. We do not know its offset, so only times in the same zone can be compared.
ZONE_NAME = re.compile(r"\b[A-Z]{1,3}[SDE]T\b")
_OFFSET = r"(?:gmt|utc|z\b|(?<=\d) ?(?=[+-]\d\d:?\d\d\b))(?:([+-])(\d{1,2}):?(\d\d)?)?"
_SECONDS = {"s": 1, "mo": 2_629_800, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_557_600}
_AGE = (
    r"(\d{1,3}|\ban?(?= \w+ ago)) ?(s|mo|m|h|d|w|y)(?:[a-z]*\.? ago\b"
    r"|(?:(?<=m)in|(?<=h)(?:ou)?r|(?<=w)(?:ee)?k|(?<=d)ay)?s?\b(?=\W*(?:$|edited|like|reply)))"
)
_WHEN = re.compile(f"(?i){_DATE}|{_AGE}|{TIMES['not_understood']}")
_PART = f"(?:{_DATE}|{_AGE}|{TIMES['not_understood']}|{_CLOCK})"
_NAMED_DAY, _GLUE = TIMES["day"], rf"(?:[\s,(·•|-]|\b(?:{TIMES['at']})\b\.?|(?<=\d)T){{0,6}}"
_EDGE = rf"[ ,\[\]()|·•»{DASH}]"
STAMP = re.compile(
    rf"(?i)(?:{_EDGE}|\t){{0,4}}(?<![\d:])(?:(?:(?:{_NAMED_DAY}|{TIMES['short_day']}){_GLUE})?{_PART}"
    rf"(?:{_GLUE}(?:{_PART}|{_OFFSET}|(?-i:{ZONE_NAME.pattern})|{_NAMED_DAY}|uhr\b))*"
    rf"|\b(?:{_NAMED_DAY})$){_EDGE}{{0,4}}\t?"
)
_FILLER = re.compile(rf"{_NAMED_DAY}|\b(?:{TIMES['at']}|mon|tue|wed|thu|fri|sat|sun|t)\b|[\W_]")
# A spreadsheet's count of days, or Unix time.
_SERIAL = re.compile(r"[45]\d{4}[.,]\d+|1\d{9}(?:\d{3}|\.\d+)?")
_LONGEST = 80
# Platforms give an age for what is recent and a date for what is older, so ages come last.
_NOW = 1e11
_LEAP_YEAR, _NEXT_LEAP_YEAR = 2000, 2004
_JUNE = 6


def is_time(cell: str) -> bool:
    """Whether a cell is a timestamp, perhaps in a language that we cannot read."""
    if len(cell) > _LONGEST or not any(map(str.isdigit, cell)):
        return False
    found = sum(len(stamp[0]) for stamp in STAMP.finditer(cell))
    return found > weights.MOSTLY * len(cell) or bool(_SERIAL.fullmatch(cell))


def has_date(stamp: str) -> bool:
    return bool(_WHEN.search(stamp) or _SERIAL.fullmatch(stamp))


def moments(stamp: str) -> list[float | None]:
    """A number that sorts as the time does; and the same with the day and the month the other way
    round or, where there is no year, with a new year among the dates."""
    if _SERIAL.fullmatch(stamp):
        return [float(stamp.replace(",", "."))] * 2
    text = fold(ZONE_NAME.sub("", stamp[:_LONGEST]))
    date, age, clock = (re.search(pattern, text) for pattern in (_DATE, _AGE, _CLOCK))
    if age and not date:
        return [_NOW - (int(age[1]) if age[1].isdigit() else 1) * _SECONDS[age[2]]] * 2
    offset = re.compile(_OFFSET).search(text, clock.end()) if clock else None
    for part in filter(None, (date, age, clock, offset)):
        text = text.replace(part[0], " ", 1)
    if not date or _FILLER.sub("", text):
        return [None, None]
    seconds = _seconds(clock[0]) if clock else 0
    if offset and offset[1]:
        sign, hours, minutes = offset.groups("0")
        seconds -= (-60 if sign == "-" else 60) * (60 * int(hours) + int(minutes))
    days = (_midnight(date[0], is_usual) for is_usual in (True, False))
    return [None if day is None else day + seconds for day in days]


def _midnight(date: str, is_usual: bool) -> float | None:
    numbers = list(map(int, re.findall(r"\d+", date)))
    if named := [start for start in MONTHS if re.search(rf"\b{start}", date)]:
        numbers.insert(1, MONTHS[max(named, key=len)])
    elif numbers[0] >= _LEAP_YEAR:
        numbers.reverse()
    elif not is_usual:
        numbers[:2] = numbers[1], numbers[0]
    day, month, *years = numbers
    # With no year, the other way puts January to June after December, in the next leap year.
    assumed = _LEAP_YEAR if is_usual or month > _JUNE else _NEXT_LEAP_YEAR
    year = years[0] if years else assumed
    try:
        return datetime(_LEAP_YEAR + year % 100, month, day, tzinfo=UTC).timestamp()
    except ValueError:
        return None


def _seconds(clock: str) -> int:
    hours, minutes, seconds = [*map(int, re.findall(r"\d+", clock)), 0][:3]
    if re.search(_HALF, clock):
        hours = hours % 12 + (12 if re.search(AFTERNOON, clock) else 0)
    return 60 * (60 * hours + minutes) + seconds
