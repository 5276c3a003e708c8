"""Finds the numbers that people give to frames, such as `3.`, `F3` and `third frame`."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import FRAME_NAMES
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.words.notation import DASH, WORD

_NUMBER = r"0?(10|[1-9])(?![\d%]|[:/.]\d)"
_AFTER = rf"(?:st|nd|rd|th|[ab]\b)?[*_]*(?: ?[.):\]=>{DASH}]+)?"
_IN_WORDS = "|".join(FRAME_NAMES)
NAMED_FRAME = re.compile(
    rf"(?i)(?:(?:\b(?:(?:frame|rack|round) ?#?|[fqr])|#){_NUMBER}"
    rf"|\bframe ({_IN_WORDS})\b|\b({_IN_WORDS}) frame\b(?! ?#?\d)){_AFTER}"
)
ANY_NUMBER = re.compile(rf"(?<![^\W_])(?<!\(){_NUMBER}")
_LEADING = re.compile(rf"(?i)\W{{0,9}}{_NUMBER}(?![a-z]{{3}}){_AFTER}")
_WITHIN = re.compile(
    rf"(?<![\w=+(])(?<![=+] ){_NUMBER}"
    rf"(?:(?P<stop>[.):]|-(?=[^\W\d]))|\s(?=\W*+[^\W\d]| ?[{DASH}?]))"
)
_BRACKETED = re.compile(rf"\({_NUMBER}\)")


class Label(NamedTuple):
    start: int
    end: int
    frame: int  # from 0


def frame_of(label: re.Match[str]) -> int:
    name = next(filter(None, label.groups())).casefold()
    return (int(name) if name.isdigit() else FRAME_NAMES.get(name, 1)) - 1


def labels_in(line: str) -> list[Label]:
    """Return a line's labels: those like `Frame 3` if it has any, and otherwise bare numbers."""
    leading = _LEADING.match(line)
    if named := _named_frames(line, leading):
        return list(map(_label, named))
    # Bracketed numbers are usually words' lengths, which neither start a line nor keep rising.
    bracketed = list(map(_label, _BRACKETED.finditer(line)))
    rise = all(a.frame < b.frame for a, b in pairwise(bracketed))
    if rise and bracketed[1:] and (bracketed[0].start == 0 or (bracketed[3:] and not leading)):
        return bracketed
    first = [_label(leading)] if leading else []
    found = list(_WITHIN.finditer(line, leading.end() if leading else 0))
    firm = [each for each in found if each["stop"]]  # `3.` and not only `3`
    within = list(map(_label, firm or found))[:MAX_PIECES]
    # Frames' numbers rise. Other numbers, such as scores, only do so by chance.
    labels = list(first)
    for n, label in enumerate(within):
        latest = labels[-1].frame if labels else -1
        skips_one = label.frame > latest + 1 and any(
            latest < later.frame < label.frame for later in within[n:]
        )
        if label.frame > latest and not skips_one:
            labels.append(label)
    is_series = len(labels) >= weights.MIN_FRAMES_IN_GAME
    return labels if is_series or (firm and WORD.search(line, within[0].end)) else first


def _named_frames(line: str, leading: re.Match[str] | None) -> list[re.Match[str]]:
    """In `F3: RACK 4` and `3. RACK 4`, `RACK 4` is a word and its length, so it is left out."""
    if not (named := list(NAMED_FRAME.finditer(line))):
        return []
    first = named[0]
    named = [each for each in named if each[0][0].lower() == first[0][0].lower()]
    follows_number = leading and leading.end() <= first.start()
    return [] if follows_number and len(named) == 1 and "frame" not in first[0].lower() else named


def _label(found: re.Match[str]) -> Label:
    return Label(*found.span(), frame_of(found))
