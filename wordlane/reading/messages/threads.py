"""Running text as messages, cut at their headers.

A header is a pattern with a name in it. The known ones are in `clues.toml`. Others are induced:
the text that stands around many different names is likely to be a header.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from wordlane.reading import clues, weights
from wordlane.reading.files.grid import Grid
from wordlane.reading.messages import names
from wordlane.reading.messages.times import STAMP, has_date
from wordlane.reading.words.evidence import Evidence
from wordlane.support.errors import InputError

MAX_LINES = 50_000
# Patterns are matched on a copy of the text in which this stands for each character of a time.
_TIME = "\x01"
_PARTS = {
    # A count of votes or reactions may stand between a header's lines.
    r"\n": r"\n{1,6}+(?:\d{1,4}\n{1,6}+)?",
    "{name}": rf"(?P<name>[^\n:{_TIME}]{{1,{weights.NAME_LENGTH}}}?)",
    "{time}": f"{_TIME}++",
    "{gap}": r"(?<![^\n]\n)",
}
_FURNITURE = re.compile(rf"(?i)(?:[ ·•|{_TIME}]*+(?:{clues.FURNITURE})(?!\w)){{0,8}}[ ·•|{_TIME}]*")
_MAY_HAVE_TIME = re.compile(rf"(?i)\d|\b(?:ago|now|vor|il y a|hace|há|{clues.TIMES['day']})\b")
_NAME_START = re.compile(r"(?<![\w'.-])[^\W\d]")
_NAME_RUN = re.compile(r"[^\W\d_a-z][\w'-]*(?: [^\W\d_a-z][\w'-]*){0,3}|[a-z][\w.-]{2,}")
_TOKEN = re.compile(rf" ?(?:{_TIME}+|\d+|\w+|\S)")
_QUOTING = re.compile(rf"(?i)@\S|.{{0,80}}\b(?:{clues.QUOTING})")
_SPACES = str.maketrans(
    f"\xa0\u202f\u2009{_TIME}", "    ", "\u200b\u200e\u200f\u202a\u202c\u2068\u2069"
)


class Pattern(NamedTuple):
    template: str
    weight: float
    # A name that is less like one than this makes no header.
    least_likeness: float

    @property
    def is_known(self) -> bool:
        return self.weight == weights.KNOWN_HEADER

    @property
    def is_name_last(self) -> bool:
        """Then what stands before the name may as well be the end of the message above."""
        return self.template.endswith(r"\n{name}$")


class Cut(NamedTuple):
    patterns: tuple[Pattern, ...]
    # Each name stands under its message, as a signature does.
    is_below: bool = False


class Comment(NamedTuple):
    line: int
    name: str
    time: str
    text: str


class _Header(NamedTuple):
    start: int
    end: int
    name: str


_NAME_ALONE = Pattern("{name}$", weights.BARE_HEADER, weights.NAME_OF_SIGNS)


class Thread:
    def __init__(self, lines: Sequence[str], evidence: Evidence) -> None:
        self._evidence = evidence
        tidy = [line[: weights.LONGEST_MESSAGE].translate(_SPACES).strip() for line in lines]
        tidy = list(self._without_furniture(tidy))
        self._text = "\n".join(tidy)
        self._masked = "\n".join(map(lru_cache(weights.REMEMBERED)(_masked), tidy))
        self._headers = cache(self._find_headers)

    @classmethod
    def sample(cls, text: str, evidence: Evidence) -> "Thread":
        """All of an ordinary text. Of a long one, stretches from its start to its end."""
        lines, size = text.split("\n", MAX_LINES), weights.STRETCH_LINES
        step = max(size, (len(lines) - size) // weights.STRETCHES)
        lines = [line for start in range(0, len(lines), step) for line in lines[start:][:size]]
        return cls([line[: weights.LONGEST_LINE] for line in lines], evidence)

    @classmethod
    def whole(cls, text: str, evidence: Evidence) -> "Thread":
        if text.count("\n") > MAX_LINES:
            raise InputError(f"running text may have {MAX_LINES:,} lines; cut it to this puzzle's")
        return cls(text.split("\n"), evidence)

    def patterns(self) -> list[Pattern]:
        """Those that find headers here, less any that finds the same as one before it."""
        found = []
        for template in clues.KNOWN_HEADERS:
            # What follows a time on its line is a name, however it looks.
            is_sure = template.startswith("{time}") and r"\n" not in template
            bar = 0 if is_sure else weights.NAME_OR_CODE
            found.append(Pattern(template, weights.KNOWN_HEADER, bar))
        others = [(template, weights.INDUCED_HEADER) for template in self._induced()]
        others += [(template, weights.BARE_HEADER) for template in clues.BARE_HEADERS]
        bars = weights.NAME_OR_CODE, weights.NAME_OF_SIGNS
        found += [Pattern(*each, bar) for each in others for bar in bars]
        first_with = {tuple(self._headers(pattern)): pattern for pattern in reversed(found)}
        return [pattern for headers, pattern in reversed(first_with.items()) if headers]

    def comments(self, cut: Cut) -> Iterator[Comment]:
        headers: list[_Header] = []
        for header in sorted(each for pattern in cut.patterns for each in self._headers(pattern)):
            if not headers or header.start >= headers[-1].end:
                headers.append(header)
        if not cut.is_below:
            headers = sorted([*headers, *self._missed_first(headers, cut)])
        authors = {header.name for header in headers}
        top, bottom = _Header(0, 0, ""), _Header(len(self._text), len(self._text), "")
        line, counted = 1, 0
        for above, below in zip([top, *headers], [*headers, bottom], strict=True):
            own, start = (below, above.end + 1) if cut.is_below else (above, above.start)
            line, counted = line + self._text.count("\n", counted, start), start
            text, time = self._body(above.end, below.start, authors)
            if stamp := re.compile(f"{_TIME}+").search(self._masked, own.start, own.end):
                time = self._text[stamp.start() : stamp.end()]
            if text or own.name:
                yield Comment(line, own.name, time.strip(" \t,[]()|-"), text)

    def grid(self, cut: Cut) -> Grid:
        rows = [(0, ["Name", "Time", "Words"])]
        for line, name, time, text in self.comments(cut):
            # A clock with no date says nothing of the order, and the text's own order does.
            rows.append((line, [name, time if has_date(time) else "", text]))
        return Grid.of(rows)

    def _without_furniture(self, lines: list[str]) -> Iterator[str]:
        """Blanks a platform's own lines, such as `Reply`. One that the tiles spell stays if it is
        between two plays, or is beside one and comes only once."""
        counts, is_play = Counter(lines), self._evidence.is_play
        for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
            if not _FURNITURE.fullmatch(line[: weights.LONGEST_LINE]):
                yield line
            else:
                beside = any if counts[line] == 1 else all
                yield line if is_play(line) and beside(map(is_play, (before, after))) else ""

    def _missed_first(self, headers: list[_Header], cut: Cut) -> list[_Header]:
        """A pattern that leans on the end of the message before cannot find the first player."""
        found = [each for each in headers if each.start < self._first_play]
        if found and not cut.patterns[0].is_name_last:
            return []
        above = [each for each in self._headers(_NAME_ALONE) if each.end < self._first_play][-1:]
        return [each for each in above if not found or found[-1].end < each.start]

    @cached_property
    def _first_play(self) -> int:
        for line in re.finditer(".+", self._text):
            is_telling = self._evidence.line(line[0]).letters >= weights.TELLING_WORD
            is_labelled = is_telling and self._evidence.label(line[0].split()[0]) is not None
            if is_labelled or (is_telling and self._evidence.is_play(line[0])):
                return line.start()
        return 0

    def _body(self, start: int, end: int, authors: set[str]) -> tuple[str, str]:
        """Its own lines, and the first that is only a time. A quotation is known by having been
        written before."""
        lines, times = [], []
        earlier = ""
        quote: str | None = None  # so far, while one is open
        masks = self._masked[start:end].split("\n")
        for line, mask in zip(self._text[start:end].split("\n"), masks, strict=True):
            if not line.strip() or line in authors:
                continue
            is_time = _TIME in mask and _FURNITURE.fullmatch(mask[: weights.LONGEST_LINE])
            if is_time and (":" in line or not any(self._evidence.spelling(line))):
                times.append(line)
                continue
            if _QUOTING.match(line) and not self._evidence.is_play(line):
                reach = max(0, start - weights.QUOTE_REACH)
                earlier = earlier or _squeezed(self._text[reach:start])
                quote, tail = "", _squeezed(line)[-weights.QUOTE_TAIL :]
                if len(line) <= weights.SHORT_QUOTE or tail not in earlier:
                    lines.append(line)
            elif quote is not None and quote + _squeezed(line) in earlier:
                quote += _squeezed(line)
            else:
                quote = None
                lines.append(line)
        return "\n".join(lines), times[0] if times else ""

    def _find_headers(self, pattern: Pattern) -> list[_Header]:
        regex = pattern.template
        for part, meaning in _PARTS.items():
            regex = regex.replace(part, meaning)
        is_bare = not pattern.is_known and "{time}" not in pattern.template
        headers: list[_Header] = []
        for found in re.finditer(f"(?m)^{regex}", self._masked):
            header = _Header(*found.span(), names.tidied(found["name"]) or found["name"].strip())
            if pattern.least_likeness and self._likeness(header.name) < pattern.least_likeness:
                continue
            # Of two bare names with nothing between, the second is a badge or a greeting.
            follows = bool(headers) and headers[-1].end + 1 == header.start
            if not (is_bare and (follows or self._is_within_game(header))):
                headers.append(header)
        return headers

    def _likeness(self, name: str) -> float:
        evidence, likeness = self._evidence, names.likeness(name)
        if likeness <= weights.NOT_A_NAME or evidence.copies(name):
            return weights.NOT_A_NAME
        is_played = evidence.is_play(name)
        is_numbered = re.match(r"\d\d?\W", name) and any(evidence.spelling(name))
        if is_numbered or (is_played and re.search(r"^\d|[,/+&]", name)):
            return weights.NOT_A_NAME
        return likeness * (weights.NAME_THAT_IS_PLAYED if is_played else 1)

    def _is_within_game(self, header: _Header) -> bool:
        """A misspelled word can look like a name, but the frames around it go on rising."""
        before = self._text[max(0, header.start - weights.LONGEST_LINE) : header.start]
        after = self._text[header.end : header.end + weights.LONGEST_LINE]
        lines = before.split("\n")[-2:-1] + after.split("\n")[1:2]
        lines = [line for line in lines if self._evidence.is_play(line, weights.TELLING_WORD)]
        frames = [frame for line in lines for frame in self._evidence.line(line).frames]
        return len(lines) == len(frames) > 1 and 0 < frames[1] - frames[0] <= weights.FRAME_STEP

    def _induced(self) -> list[str]:
        lines = [line for line in self._masked.split("\n") if line]
        found: defaultdict[str, set[str]] = defaultdict(set)
        for place, line in enumerate(lines):
            if self._evidence.is_play(line, weights.TELLING_WORD):
                continue
            for start in islice(_NAME_START.finditer(line), weights.NAME_WORDS):
                name = _NAME_RUN.match(line, start.start())
                before = line[: start.start()].rstrip(" ").rpartition(" ")[2]
                is_part = before.isalpha() and before.istitle() and before.lower() not in clues.TALK
                if name and not is_part and self._likeness(name[0]) >= weights.NAME_OF_WORDS:
                    for template in _contexts(lines, place, name):
                        found[template].add(name[0])
        ranked = sorted(found, key=lambda each: (len(found[each]), len(each)), reverse=True)
        return [each for each in ranked[: weights.INDUCED_PATTERNS] if len(found[each]) > 1]


def _contexts(lines: list[str], place: int, name: re.Match[str]) -> Iterator[str]:
    """What stands around a name: on its own line, or failing that on a line nearby."""
    before, after = lines[place][: name.start()], lines[place][name.end() :]
    if before or after:
        for tokens in (1, 2):
            yield _shape(before) + "{name}" + (_shape(after, tokens) or "$")
        return
    if place:
        yield _shape(lines[place - 1], 1) + r".*\n{name}$"
    for gap, line in enumerate(lines[place + 1 : place + 1 + weights.LINES_UNDER_NAME]):
        yield "{name}" + r"\n.+" * gap + rf"\n(?={_shape(line, 1)})"


def _shape(text: str, most: int | None = None) -> str:
    """A pattern for a text's first tokens, whatever their digits."""
    shape = re.escape("".join(_TOKEN.findall(text)[:most])).replace("\\\\", r"\x5c")
    return re.sub(f"{_TIME}+", "{time}", re.sub(r"(?<!\\x)\d+", r"\\d++", shape))


def _masked(line: str) -> str:
    start = line[: weights.TIME_REACH]
    if not _MAY_HAVE_TIME.search(start):
        return line
    return STAMP.sub(lambda stamp: _TIME * len(stamp[0]), start) + line[len(start) :]


def _squeezed(text: str) -> str:
    return re.sub(r"\W+", "", text)
