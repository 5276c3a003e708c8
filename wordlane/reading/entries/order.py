"""The order in which an author's messages were sent."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from wordlane.reading import weights
from wordlane.reading.entries.plays import Play
from wordlane.reading.messages.times import ZONE_NAME, moments
from wordlane.reading.rows import file_of


class Clock:
    """Files are in the order that they were sent, and each has its own way of writing times."""

    def __init__(self, plays: Sequence[Play]) -> None:
        self._clocks = {file: _FileClock(own) for file, own in _by_file(plays)}

    def in_order(self, own: list[Play]) -> tuple[list[Play], bool]:
        """The earliest first, and whether that is sure."""
        orders = [self._clocks[file].in_order(some) for file, some in _by_file(own)]
        return [play for some, _ in orders for play in some], all(sure for _, sure in orders)


def _by_file(plays: Sequence[Play]) -> Iterator[tuple[str | None, list[Play]]]:
    return ((file, list(some)) for file, some in groupby(plays, lambda play: file_of(play.row)))


class _FileClock:
    def __init__(self, plays: Sequence[Play]) -> None:
        self._sample = [play.time for play in plays[:: 1 + len(plays) // weights.SAMPLE_PLAYS]]

    @cached_property
    def _ways(self) -> list[tuple[int, int]]:
        """Each way to read the dates that the file does not rule out, and whether its rows then
        run forwards in time (1), backwards (-1) or neither (0)."""
        ways = list(zip(*map(moments, self._sample), strict=True))
        fewest = min(way.count(None) for way in ways)
        found = [(n, _direction(way)) for n, way in enumerate(ways) if way.count(None) == fewest]
        return [(way, direction) for way, direction in found if direction] or found

    def in_order(self, own: list[Play]) -> tuple[list[Play], bool]:
        """The earliest first, and whether that is sure. If it is not, the rows' order stands."""
        if len(own) == 1 or not any(play.time for play in own):
            return own, True
        read = [moments(play.time) for play in own]
        orders = set()
        for way, direction in self._ways:
            times = [time for each in read if (time := each[way]) is not None]
            if len(times) < len(own) or (len(set(times)) < len(own) and not direction):
                return own, False
            keys = [(time, direction * place, place) for place, time in enumerate(times)]
            orders.add(tuple(place for _, _, place in sorted(keys)))
        if len(orders) > 1 or len({tuple(ZONE_NAME.findall(play.time)) for play in own}) > 1:
            return own, False
        return [own[place] for place in orders.pop()], True


def _direction(read: Sequence[float | None]) -> int:
    times = [time for time in read if time is not None]
    if len(set(times)) < weights.SORTED_TIMES:
        return 0
    if times == sorted(times):
        return 1
    return -1 if times == sorted(times, reverse=True) else 0
