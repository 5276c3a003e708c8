"""Timestamps. `STAMP` finds one in running text, in many languages, and `Clock` compares them.

A timestamp that is only partly understood counts as not understood: dropping a `PM` or a time zone
would change who was late. Every repetition in these patterns is bounded, so matching is linear.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordlane.words.folding import fold

# The first letters of each month's names. The longest that matches wins.
_MONTH_PREFIXES = (
    "jan ene gen sty", "feb fev fév lut", "mar mär maa mrt", "apr avr abr kwi",
    "may mai mag mei maj", "jun juin giu cze", "jul juil lug lip", "aug aou aoû ago sie",
    "sep set wrz", "oct okt out ott paz", "nov lis", "dec déc dez dic des gru",
)  # fmt: skip
_MONTHS = {prefix: n for n, line in enumerate(_MONTH_PREFIXES, 1) for prefix in line.split()}
_MONTH = (
    rf"(?:{'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?:[a-z]{{0,5}}b(?:er|re|ro)"
    r"|[a-z]{0,2}u?ar[iy]?|[a-z]{1,3}[oi]|[vr]ier|ch|r?il|ust[us]{0,2}|let|rt|\w)?\b\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_YEAR = r"(?:(?:,? (?:de )?|-)(?:20\d\d\b|'?\d\d(?=,| \d\d?:|$)))?"
_DATE = (
    r"\d{4} ?[/.年년-] ?\d{1,2} ?[/.月월-] ?\d{1,2}[.日일]?(?!\d)"
    r"|\d{1,2}(?:/\d{1,2}/|-\d{1,2}-|\. ?\d{1,2}\. ?)(?:20)?\d\d(?!\d)"
    r"|\d{1,2}[/.]\d{1,2}\.?(?=,? \d\d?:\d\d)"
    # `3. May` is a frame and a word, unless a year or a time follows.
    rf"|{_DAY}(?:\.(?= \w{{3,12}}\.?,? (?:\d|um)))?[ -](?:de |of )?{_MONTH}{_YEAR}"
    rf"|(?:\b|(?-i:(?=[A-Z]))){_MONTH} {_DAY}(?![:.]\d| \w{{1,9}} ago){_YEAR}"
)
_PM = r"p\.? ?m|午後|下午|오후"
_AM_PM = rf"(?:a\.? ?m|午前|上午|오전|{_PM})"
# A dot separates hours from minutes only after a date.
_CLOCK = (
    rf"(?:{_AM_PM} ?)?\d{{1,2}}(?:[:h]|(?:(?<=\d, \d)|(?<=\d, \d\d)|(?<=\d{{4}} \d\d))\.)\d\d"
    rf"(?:[:.]\d\d(?:\.\d{{1,9}})?)?(?!\d)(?:\s?{_AM_PM}\b\.?)?"
)
# A name such as BST has no certain offset, so it is comparable only with itself.
_ZONE_NAME = re.compile(r"\b[A-Z]{1,3}[SDE]T\b")
_OFFSET = r"(?:gmt|utc|z\b|(?<=[\dm]) ?(?=[+-]\d\d:?\d\d\b))(?:([+-])(\d{1,2}):?(\d\d)?)?"
_SECONDS = {"s": 1, "mo": 2_629_800, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "y": 31_557_600}
# Without `ago`, an age must start a word: `user-pq4x7d` is a handle.
_AGE = (
    r"(?:(?<![\w.-])|(?=\d{1,3} ?[a-z]{1,9}\.? ago\b))(\d{1,3}|\ban?(?= \w{1,9} ago)) ?"
    r"(s|mo|m|h|d|w|y)(?:[a-z]{0,8}\.? ago\b|(?:(?<=m)in|(?<=h)(?:ou)?r|(?<=w)(?:ee)?k|(?<=d)ay)?"
    r"s?\b(?=\W{0,9}(?:$|edited|like|reply)))"
)
# These are found, so that they are not mistaken for names, but they cannot be compared.
_OTHER_TIME = (
    r"\d{1,2}\.? (?:de )?[^\W\d]{3,12}\.? (?:de )?20\d\d\b|just now|\d{1,3} ?\w{1,3}前"
    r"|(?<![\w.-])\d{1,3} ?(?:j|sem|std|tg|u)\.?$"
    r"|\b(?:vor|il y a|hace|há) (?:\d{1,3}|eine\w|une?|uma?) ?\w{1,12}\.?"
    r"|\d{1,3} ?\w{1,9}\.? (?:fa|geleden|sedan|siden|temu|назад)\b"
)
_AT = "at|um|às?|a las|alle|om|kl|uhr"
_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_NAMED_DAY = (
    f"{_WEEKDAY}|today|yesterday|heute|gestern|hoy|ayer|hoje|ontem|aujourd.hui|hier|oggi|ieri"
)
_SHORT_DAY = r"\b(?:mon|tues?|wed|thur?s?|fri|sat|sun|[^\W\d]{2,3}\.)(?=,? [\dA-Z])"
_WHEN = re.compile(f"(?i){_DATE}|{_AGE}|{_OTHER_TIME}")
_PART = f"(?:{_DATE}|{_AGE}|{_OTHER_TIME}|{_CLOCK})"
_BETWEEN = rf"(?:[\s,(·•|-]|\b(?:{_AT})\b\.?|(?<=\d)T){{0,6}}"
_EDGE = r"[ ,\[\]()|·•»\u2010-\u2015\u2212-]"
STAMP = re.compile(
    rf"(?i)(?:{_EDGE}|\t){{0,4}}(?<![\d:])(?:(?:(?:{_NAMED_DAY}|{_SHORT_DAY}){_BETWEEN})?{_PART}"
    rf"(?:{_BETWEEN}(?:{_PART}|{_OFFSET}|(?-i:{_ZONE_NAME.pattern})|{_NAMED_DAY}|uhr\b)){{0,8}}"
    rf"|\b(?:{_NAMED_DAY})$){_EDGE}{{0,4}}\t?"
)
_MAY_HAVE_TIME = re.compile(rf"(?i)\d|\b(?:ago|now|vor|il y a|hace|há|{_NAMED_DAY})\b")
_FILLER = re.compile(rf"{_WEEKDAY}|\b(?:{_AT}|a|mon|tues?|wed|thur?s?|fri|sat|sun|t)\b|[\W_]")
_FIELDS = tuple(map(re.compile, (_DATE, _AGE, _CLOCK, _OFFSET)))
_SPREADSHEET_DAYS = r"[45]\d{4}[.,]\d{1,20}"
_SERIAL = re.compile(rf"({_SPREADSHEET_DAYS})|(1\d{{9}})(?:(\d{{3}})|(\.\d{{1,9}}))?")
_MAX_LENGTH = 80
# Platforms show an age for what is recent and a date for what is older, so ages sort last.
_NOW = datetime(9000, 1, 1)
_LEAP_YEAR = 2000
_ONE_DAY, _WIDEST_ZONE_GAP = timedelta(days=1), timedelta(hours=26)
_SAMPLE_SIZE = 1_000
_MIN_SORTED_TIMES = 3  # fewer may be in order by chance


def may_have_time(text: str) -> bool:
    """Rule out most text that `STAMP` would not match, much more quickly."""
    return bool(_MAY_HAVE_TIME.search(text))


def is_time(cell: str) -> bool:
    """Return whether a cell is mostly a timestamp, even one that cannot be compared."""
    if len(cell) > _MAX_LENGTH or not any(map(str.isdigit, cell)):
        return False
    matched = sum(len(stamp[0]) for stamp in STAMP.finditer(cell))
    return 2 * matched > len(cell) or bool(_SERIAL.fullmatch(cell))


def has_date(stamp: str) -> bool:
    """Return whether a timestamp has a date or an age, and not only a time of day."""
    return bool(_WHEN.search(stamp) or _SERIAL.fullmatch(stamp))


class _Time(NamedTuple):
    local: datetime  # as the writer's clock showed it
    zone: timedelta | str = ""  # an offset from UTC, a zone's name, "ago", or nothing
    has_year: bool = True
    has_clock: bool = True

    def near(self, anchor: datetime) -> datetime:
        """Return the local time. If it has no year, use the one that is nearest to `anchor`."""
        found = []
        for year in () if self.has_year else range(anchor.year - 1, anchor.year + 2):
            with suppress(ValueError):  # 29 February
                found.append(self.local.replace(year=year))
        return min(found, key=lambda each: abs(each - anchor), default=self.local)

    def sort_key(self, anchor: datetime) -> datetime:
        return self.near(anchor) - (self.zone if isinstance(self.zone, timedelta) else timedelta())


class _Convention(NamedTuple):
    """One way to read a file's dates that the file does not rule out."""

    is_month_first: bool
    anchor: datetime  # a date without a year is taken to be near this
    direction: int  # 1 if the rows run forwards in time, -1 if backwards, 0 if neither


class Clock:
    """Compares one file's timestamps. Build it from all of them, in the order of their rows."""

    def __init__(self, stamps: Sequence[str]) -> None:
        stamps = [stamp for stamp in stamps if stamp]
        self._sample = stamps[:: 1 + len(stamps) // _SAMPLE_SIZE]

    def order(self, stamps: Sequence[str]) -> list[int] | None:
        """Return the indexes of some of the file's stamps, earliest first, or None if unsure."""
        if len(stamps) <= 1 or not any(stamps):
            return list(range(len(stamps)))
        first, *others = (_order(stamps, convention) for convention in self._conventions)
        return first if all(other == first for other in others) else None

    def is_after(self, stamp: str, closes: datetime) -> bool | None:
        """Return whether a stamp is later than `closes`, or None if that cannot be known.

        Without an offset, `closes` is on the file's clock. If the file has several offsets, they
        must all give the same answer.
        """
        deadline, offset = closes.replace(tzinfo=None), closes.utcoffset()
        answers: set[bool | None] = set()
        for convention in self._conventions:
            time = _parse(stamp, convention.is_month_first)
            if time is None or time.zone == "ago":
                return None
            local = time.near(deadline)
            if isinstance(time.zone, timedelta):
                offsets = self._offsets | {time.zone} if offset is None else {offset}
                answers |= {local - time.zone + each > deadline for each in offsets}
            elif offset is not None:
                return None
            else:
                last_second = local + (_ONE_DAY - timedelta(seconds=1)) * (not time.has_clock)
                answers |= {local > deadline, last_second > deadline}
        return answers.pop() if len(answers) == 1 else None

    @cached_property
    def _offsets(self) -> set[timedelta]:
        times = (_parse(s, c.is_month_first) for c in self._conventions for s in self._sample)
        return {time.zone for time in times if time and isinstance(time.zone, timedelta)}

    @cached_property
    def _conventions(self) -> list[_Convention]:
        """Keep the day-month orders that read the most stamps, and prefer one that is sorted."""
        readings = [[t for s in self._sample if (t := _parse(s, swap))] for swap in (False, True)]
        found = []
        for is_month_first, times in zip((False, True), readings, strict=True):
            if len(times) == max(map(len, readings)):
                dated = sorted((t for t in times if t.zone != "ago"), key=lambda t: not t.has_year)
                anchor = dated[0].local if dated else datetime(_LEAP_YEAR, 1, 1)
                direction = _direction([time.sort_key(anchor) for time in times])
                found.append(_Convention(is_month_first, anchor, direction))
        return [each for each in found if each.direction] or found


def _direction(times: list[datetime]) -> int:
    if len(set(times)) < _MIN_SORTED_TIMES:
        return 0
    return 1 if times == sorted(times) else -1 if times == sorted(times, reverse=True) else 0


def _order(stamps: Sequence[str], convention: _Convention) -> list[int] | None:
    times = [time for stamp in stamps if (time := _parse(stamp, convention.is_month_first))]
    if len(times) < len(stamps):
        return None
    keys = [time.sort_key(convention.anchor) for time in times]
    order = sorted(range(len(times)), key=lambda n: (keys[n], convention.direction * n))
    for a, b in pairwise(order):
        # Any two offsets can be compared, but a named or missing zone only with itself.
        zones = {t.zone if isinstance(t.zone, str) else None for t in (times[a], times[b])}
        margin = _WIDEST_ZONE_GAP * (len(zones) > 1)
        margin += _ONE_DAY * (times[b].has_clock and not times[a].has_clock)
        if keys[b] - keys[a] < margin or (keys[a] == keys[b] and not convention.direction):
            return None
    return order


@lru_cache(4 * _SAMPLE_SIZE)
def _parse(stamp: str, is_month_first: bool) -> _Time | None:
    """Read a timestamp. Return None unless every part of it is understood."""
    if serial := _SERIAL.fullmatch(stamp):
        return _parse_serial(*serial.groups(""))
    if len(stamp) > _MAX_LENGTH:
        return None
    rest = text = fold(_ZONE_NAME.sub("", stamp))
    date, age, clock = (pattern.search(text) for pattern in _FIELDS[:3])
    if age and not date:
        seconds = (int(age[1]) if age[1].isdigit() else 1) * _SECONDS[age[2]]
        return _Time(_NOW - timedelta(seconds=seconds), "ago")
    offset = _FIELDS[3].search(text, clock.end()) if clock else None
    for part in filter(None, (date, age, clock, offset)):
        rest = rest.replace(part[0], " ", 1)
    if not date or _FILLER.sub("", rest):
        return None
    zone: timedelta | str = "".join(_ZONE_NAME.findall(stamp))
    if offset:
        sign, hours, minutes = offset.groups("0")
        zone = timedelta(hours=int(hours), minutes=int(minutes)) * (-1 if sign == "-" else 1)
    day, month, *years = _date_numbers(date[0], is_month_first)
    year = _LEAP_YEAR + (years[0] % 100 if years else 0)
    try:
        hour, minute, second = _clock_numbers(clock[0]) if clock else (0, 0, 0)
        local = datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
    return _Time(local, zone, bool(years), bool(clock))


def _parse_serial(days: str, seconds: str, milliseconds: str, fraction: str) -> _Time:
    """Read a spreadsheet's count of days, or Unix time."""
    if days:
        elapsed = round(float(days.replace(",", ".")) * _ONE_DAY.total_seconds())
        return _Time(datetime(1899, 12, 30) + timedelta(seconds=elapsed))
    moment = datetime.fromtimestamp(float(seconds + (fraction or f".{milliseconds}")), UTC)
    return _Time(moment.replace(tzinfo=None), timedelta())


def _date_numbers(date: str, is_month_first: bool) -> list[int]:
    """Return the day, the month and any year."""
    numbers = list(map(int, re.findall(r"\d+", date)))
    if named := [prefix for prefix in _MONTHS if re.search(rf"\b{prefix}", date)]:
        numbers.insert(1, _MONTHS[max(named, key=len)])
    elif numbers[0] >= _LEAP_YEAR:
        numbers.reverse()
    elif is_month_first and "." not in date:  # dates with dots always start with the day
        numbers[:2] = numbers[1], numbers[0]
    return numbers


def _clock_numbers(clock: str) -> tuple[int, int, int]:
    hour, minute, second = [*map(int, re.findall(r"\d+", clock)), 0][:3]
    if re.search(_AM_PM, clock) and hour <= 12:  # noqa: PLR2004
        hour = hour % 12 + (12 if re.search(_PM, clock) else 0)
    return hour, minute, second
