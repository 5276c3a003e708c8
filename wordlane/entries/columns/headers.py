"""What a header hints. It is only a prior: where there are cells to go by, they decide."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from wordlane.bowling.tiles import FRAMES, as_tiles
from wordlane.entries.cells.words import BRACKETS, LETTER
from wordlane.errors import one_line
from wordlane.words.folding import fold

Hint = Literal["person", "last_name", "claim", "words", "time"]
_HINTS: dict[Hint, set[str]] = {
    "person": {"name", "player", "entrant", "pupil", "student", "child", "who", "username"},
    "last_name": {"last", "surname", "family", "initial"},
    "claim": {"score", "total", "points", "claimed"},
    "words": {"word", "words", "answer"},
    "time": {"time", "timestamp", "date"},
}
# These change nothing of what a header means: `What is your full name?` is `Name`.
_FILLERS = {"what", "is", "s", "your", "the", "and", "or", "please", "enter", "full", "first", "my"}
_KNOWN = _FILLERS.union(*_HINTS.values())
_TERM = re.compile(rf"{LETTER}+|[0-9]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?i:(?<=first)|(?<=last))(?=name)")
_NUMBER = re.compile(r"[0-9]+")
_FRAME = re.compile(r"(?:\b(?:frame|rack|f)[\W_]*(?:no\W*)?|^#?(?=\d+\W*$))0?(10|[1-9])(?!\d)")
# What pandas and Excel's tables write over a column that had no header.
_NO_HEADER = re.compile(r"(?i)unnamed: ?\d+|column\d+")


def terms(header: str) -> set[str]:
    return set(_TERM.findall(fold(_CAMEL.sub(" ", BRACKETS.sub(" ", header[:300])))))


def mentions(header: str, hint: Hint) -> bool:
    return not _HINTS[hint].isdisjoint(terms(header))


def says(header: str, hint: Hint | None = None) -> bool:
    """Whether a header says that and no more: `Your name` does, and `School name` does not."""
    own = terms(header)
    hinted = own & _HINTS[hint] if hint else own - _FILLERS
    return bool(hinted) and own <= _KNOWN


def is_missing(header: str) -> bool:
    return not header or bool(_NO_HEADER.fullmatch(header))


def template(header: str) -> str:
    """What the headers of a series share: `Q1` and `Q2` are both `q#`."""
    return _NUMBER.sub("#", comparable(header))


def common_terms(headers: Sequence[str]) -> set[str]:
    """What most of some headers share, as `First frame` and `Second frame` do."""
    counts = Counter(term for header in headers for term in {*terms(header), template(header)})
    return {term for term, count in counts.items() if count > 1 and 2 * count >= len(headers)}


def comparable(header: str) -> str:
    return one_line(fold(header)).strip("'\"")


def labels(headers: Sequence[str], racks: Sequence[str]) -> dict[int, tuple[int, str]]:
    """By place, the frame that a header names, from 0, and its likeness to other frames' headers.

    It may give the rack's tiles or the frame's number, or be one of a series from 1 to 10.
    """
    found: dict[int, tuple[int, str]] = {}
    series: dict[str, dict[int, int]] = {}
    for place, header in enumerate(headers if racks else ()):
        text = comparable(header[:300])
        tiles = as_tiles(text)
        named = [frame for frame, rack in enumerate(racks) if rack in tiles]
        if len(named) == 1:
            rest = _NUMBER.sub("", tiles.replace(racks[named[0]], "#"), 1)
            found[place] = named[0], rest
        elif number := _FRAME.search(text):
            found[place] = int(number[1]) - 1, f"{text[: number.start(1)]}#{text[number.end() :]}"
        elif (number := _NUMBER.search(text)) and not is_missing(header):
            series.setdefault(_NUMBER.sub("#", text, 1), {})[place] = int(number[0])
    for likeness, numbers in series.items() if not found else ():
        if sorted(numbers.values()) == list(range(1, FRAMES + 1)):
            found |= {place: (number - 1, likeness) for place, number in numbers.items()}
    return found
