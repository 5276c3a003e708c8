"""The order in which messages were sent."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby

from wordlane.reading.entries.ledger import Submission
from wordlane.reading.messages.message import Message
from wordlane.reading.messages.times import Clock


class Timeline:
    """Files count in the order that they were given, and each has its own way of writing times."""

    def __init__(self, messages: Sequence[Message]) -> None:
        by_file = groupby(messages, lambda message: message.location.file_index)
        self._clocks = {file: Clock([each.time for each in in_file]) for file, in_file in by_file}

    def in_order(self, submissions: Mapping[int, Submission]) -> tuple[list[int], bool]:
        """Return the keys, earliest first, and whether that is sure. If not, rows decide."""
        ordered: list[int] = []
        is_sure = True
        for file, group in groupby(
            sorted(submissions), lambda n: submissions[n].location.file_index
        ):
            keys = list(group)
            order = self._clocks[file].order([submissions[n].message.time for n in keys])
            ordered += keys if order is None else [keys[n] for n in order]
            is_sure &= order is not None
        return ordered, is_sure

    def is_after(self, message: Message, closes: datetime) -> bool | None:
        return self._clocks[message.location.file_index].is_after(message.time, closes)
