"""Pasted comments or messages as a grid, with a row for each that holds an entry.

The tiles find the entries: lines of words that the racks spell, frame after frame. The name is
then in the lines before each, in whichever of the usual places gives names that mostly differ.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile

from wordlane.bowling.tiles import FRAMES
from wordlane.entries.cells.evidence import Evidence
from wordlane.entries.cells.games import CLAIM, NUMBER
from wordlane.entries.cells.words import DASH
from wordlane.entries.files.grid import Grid
from wordlane.entries.results import Caution
from wordlane.entries.timestamps import STAMP
from wordlane.errors import InputError, listed, one_line, plural, quoted
from wordlane.words.folding import fold

_MAX_LINES = 20_000
# Text with no entry this near its start is something else.
_FIRST_LINES = 200
_LONGEST_LINE = 1_000
_PREFIX = re.compile(rf"\s*(?!From:)([^:]{{1,60}}?)\s*(?::(?!\d)| [{DASH}] )\s*(?=\S)")
_AROUND_NAME = re.compile(
    rf"(?i)^(?:[\s\[\](),:|\u00b7\u2022{DASH}]|from\b|on\b|at\b|by\b)+"
    rf"|(?:[\s\[\](),:|\u00b7\u2022{DASH}]|<\S+@\S+>"
    r"|\bto everyone|\b(?:says|said|wrote|on|at|edited)\b)+$"
)
_SHORT = re.compile(r"\W*\w+(?:\W+\w+)?")
_BUTTONS = re.compile(r"(?i)(?:(?:like|reply|share|edited)\b\W*)+|[\u00b7\u2022]")


@dataclass
class _Line:
    text: str
    stamp: str = ""
    speaker: str = ""  # the name that it starts with, as in a chat
    byline: str = ""  # the name that it has beside a time
    # The frames that it could start at, and the last that it reaches.
    frames: list[int] = field(default_factory=list)
    reach: int | None = None
    is_words: bool = False  # real ones, and no more than a frame has


def pasted_grid(text: str, evidence: Evidence) -> Grid | None:
    texts = [one_line(line[:_LONGEST_LINE]) for line in text.split("\n", _MAX_LINES)]
    placed = (_line(each, evidence) for each in texts if not _BUTTONS.fullmatch(each))
    lines = list(islice(placed, _FIRST_LINES))
    if not _spans(lines, is_bowling=evidence.games is not None):
        return None
    if len(texts) > _MAX_LINES:
        raise InputError(f"pasted text may have {_MAX_LINES:,} lines; split it, or make it a table")
    lines += placed
    spans = _spans(lines, is_bowling=evidence.games is not None)
    leads = [lines[end:start] for (_, end), (start, _) in pairwise([(0, 0), *spans])]
    openings = [lines[start] for start, _ in spans]
    names, skips = _names(leads, openings)
    if not any(names):
        raise InputError("the text has entries but no names; put a name on the line above each")

    rows = [["Name", "Time", "Words"]]
    for number, (start, end) in enumerate(spans):
        lead, after = leads[number], lines[end:]
        if number + 1 < len(spans):
            after = leads[number + 1][: max(0, skips[number + 1] - 1)]
        # The tiles do not find a wrong word, or a short one, at either end of a game.
        wrong = [line for line in lead[skips[number] :] if _SHORT.fullmatch(line.text)]
        tail = takewhile(lambda line: line.text and not (line.stamp or line.speaker), after)
        tail_lines = [*tail] or [line for line in after[:2] if CLAIM.search(fold(line.text))]
        stamps = [line.stamp for line in [*lead, openings[number]] if line.stamp]
        body = [line.text for line in [*wrong, *lines[start:end], *tail_lines]]
        rows.append([names[number], stamps[-1] if stamps else "", "\n".join(body)])
    known = set(names)
    others = [name for line in lines if (name := line.byline or line.speaker) and name not in known]
    passed_over = (
        f" No entry was found from {listed([*map(quoted, dict.fromkeys(others))])}." * bool(others)
    )
    detail = (
        f"The text was read as {plural(len(spans), 'pasted comment')}, from"
        f" {listed(list(map(quoted, names)), 10)}.{passed_over} If anyone is missing or misnamed,"
        " give each entry as a line with the name, then a line for each frame, numbered."
    )
    numbered = list(enumerate(rows))
    return Grid(lambda: iter(numbered), warnings=(Caution("pasted_text", detail),))


def _line(text: str, evidence: Evidence) -> _Line:
    line = _Line(text)
    if stamps := [found for found in STAMP.finditer(text) if found.start() < 80][:3]:
        line.stamp = text[stamps[0].start() : stamps[-1].end()]
        before, text = text[: stamps[0].start()], text[stamps[-1].end() :].lstrip(" ]:,-")
        line.byline, line.text = _as_name(before), text
    prefix = _PREFIX.match(text)
    if prefix and not line.byline and not NUMBER.match(fold(prefix[1]) + ":"):
        is_label = CLAIM.search(fold(text)) and len(text) < 30
        if not is_label and not any(reader.is_tiles(prefix[1]) for reader in evidence.readers):
            line.speaker, line.text = _as_name(prefix[1]), text[prefix.end() :]
    _place(line, evidence)
    if line.stamp and not line.byline:
        line.byline = line.speaker or ("" if line.frames else _as_name(text))
    return line


def _place(line: _Line, evidence: Evidence) -> None:
    if evidence.games and evidence.games.fit(line.text):
        played = [n for n, letters in enumerate(evidence.games.letters(line.text)) if letters]
        line.frames, line.reach = played[:1], played[-1]
    elif evidence.games and (number := NUMBER.match(fold(line.text))):
        line.frames = [int(number[number.lastindex or 0]) - 1]
    elif evidence.games and evidence.games.is_shaped_like_one(line.text):
        line.frames, line.reach = [0], FRAMES - 1
    elif named := [n for n, rack in enumerate(evidence.racks) if rack in fold(line.text)]:
        line.frames = named
    else:
        line.is_words = bool(evidence.real_letters(line.text)) and len(line.text.split()) <= 2
        least = 4 if evidence.games else 2
        line.frames = [n for n, letters in enumerate(evidence.fits(line.text)) if letters >= least]


def _spans(lines: list[_Line], is_bowling: bool) -> list[tuple[int, int]]:
    """Each entry's first line, and the line after its last."""
    runs: list[list[int]] = []
    frame = FRAMES
    interrupted = has_gap = True
    for number, line in enumerate(lines):
        interrupted |= bool(line.byline or (line.speaker and line.frames))
        if not line.frames:
            interrupted |= not is_bowling
            has_gap |= not line.is_words
            continue
        # A frame's two words may have a line each.
        onward = [each for each in line.frames if each > frame - (len(line.text.split()) == 1)]
        # A wrong word can fit a later rack, so going back is not enough to start an entry.
        is_done = bool(runs) and frame >= FRAMES - 2 and line.frames[0] <= 1 and len(runs[-1]) > 6
        was_a_name = bool(runs) and len(runs[-1]) == 1 and line.frames[0] == 0
        if interrupted or (not onward and (has_gap or is_done or was_a_name or line.reach)):
            runs.append([])
        runs[-1].append(number)
        frame = (onward or line.frames)[0] if line.reach is None else line.reach
        interrupted = has_gap = False
    return [
        (run[0], run[-1] + 1)
        for run in runs
        if len(run) >= 3 or not is_bowling or any(lines[n].reach is not None for n in run)
    ]


def _names(leads: list[list[_Line]], openings: list[_Line]) -> tuple[list[str], list[int]]:
    """Each entry's name, and how many of the lines before it go up to and include the name."""
    repeats = Counter(line.text for lead in leads for line in lead)

    def last(lead: list[_Line], names: list[str]) -> tuple[str, int]:
        found = [(name, number) for number, name in enumerate(names, 1) if name]
        return found[-1] if found else ("", len(lead))

    def beside_a_time(lead: list[_Line]) -> list[str]:
        above = ["", *(_as_name(line.text) for line in lead)]
        return [line.byline or (above[n] if line.stamp else "") for n, line in enumerate(lead)]

    def starting_a_paragraph(lead: list[_Line]) -> list[str]:
        starts = [number == 0 or not lead[number - 1].text for number in range(len(lead))]
        return [name * start for name, start in zip(on_its_own(lead), starts, strict=False)]

    def on_its_own(lead: list[_Line]) -> list[str]:
        is_stock = [repeats[line.text] > max(2, len(leads) / 2) for line in lead]
        names = [line.speaker or _as_name(line.text) for line in lead]
        return ["" if stock else name for name, stock in zip(names, is_stock, strict=True)]

    pairs = list(zip(leads, openings, strict=True))
    ways = [
        [
            (line.byline, len(lead)) if line.byline else last(lead, beside_a_time(lead))
            for lead, line in pairs
        ],
        [(line.speaker, len(lead)) for lead, line in pairs],
        [last(lead, starting_a_paragraph(lead)) for lead in leads],
        [last(lead, on_its_own(lead)) for lead in leads],
    ]
    ways.sort(key=lambda way: 2 * len({name for name, _ in way if name}) <= len(way))
    chosen = [next((each for each in own if each[0]), own[0]) for own in zip(*ways, strict=True)]
    return [name for name, _ in chosen], [skip for _, skip in chosen]


def _as_name(text: str) -> str:
    """A name is short, and is no sentence and no total."""
    name = _AROUND_NAME.sub("", text[:200])
    is_sentence = len(name.split()) > 4 or re.search(r"[!?]|[a-z]{3}\.$", name)
    is_total = CLAIM.fullmatch(fold(name)) or not any(map(str.isalpha, name))
    return "" if is_sentence or is_total else name
