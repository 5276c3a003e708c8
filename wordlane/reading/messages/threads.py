"""Cuts running text into comments at their headers.

A header is a pattern with a name in it. The known patterns are in `clues.toml`. Others are induced
from the text: whatever surrounds several different names is likely to be a header.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from wordlane.reading import clues, trace, weights
from wordlane.reading.files.grid import Grid
from wordlane.reading.limits import MAX_LINE, MAX_MESSAGE, MAX_NAME
from wordlane.reading.messages import names, times
from wordlane.reading.messages.layout import Record
from wordlane.reading.messages.sampling import sample_of_lines
from wordlane.reading.messages.scoring import letters_in, score
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError

MAX_LINES = 200_000
_MAX_INDUCED = 8
_COMMENTS_SEARCHED_FOR_PUZZLE = 3
_TIME_REACH = 150  # how far into a line a time is looked for
# Patterns are matched on a copy of the text in which this replaces each character of a time.
_TIME = "\x01"
_TIMES = re.compile(f"{_TIME}+")
_PARTS = {
    # A count of votes or reactions may stand between a header's lines.
    r"\n": r"\n{1,6}+(?:\d{1,4}\n{1,6}+)?",
    "{name}": rf"(?P<name>[^\n:{_TIME}]{{1,{MAX_NAME}}}?)",
    # Slack puts a status, such as `:palm_tree:`, before the time.
    "{time}": rf"(?::[\w+-]{{1,40}}:)?{_TIME}++(?:\(?edited\)?)?",
    "{gap}": r"(?<![^\n]\n)",
}
_GLUE = f"[ ·•|(){_TIME}]*+"
_PLATFORM_LINE = re.compile(rf"(?i)(?:{_GLUE}(?:{clues.PLATFORM_LINES})(?!\w)){{0,8}}{_GLUE}")
_LINE = re.compile(".+")
_NAME_START = re.compile(r"(?<![\w'.-])[^\W\d]")
_NAME_RUN = re.compile(r"[^\W\d_a-z][\w'-]*(?: [^\W\d_a-z][\w'-]*){0,3}|[a-z][\w.-]{2,}")
_TOKEN = re.compile(rf" ?(?:{_TIME}+|\d+|\w+|\S)")
_SPACES = str.maketrans(
    f"\xa0\u202f\u2009{_TIME}", "    ", "\u200b\u200e\u200f\u202a\u202c\u2068\u2069"
)


class Pattern(NamedTuple):
    template: str
    kind: Literal["known", "induced", "bare"]
    min_likeness: float  # a match whose name is less like one than this is not a header


class Cut(NamedTuple):
    patterns: tuple[Pattern, ...]
    is_below: bool = False  # each name stands under its message, like a signature


class _Header(NamedTuple):
    start: int
    end: int
    name: str


def best_cut(text: str, strategy: Strategy) -> tuple[float, Cut | None]:
    """Return the best pattern, with a second one if that scores clearly more, and the score."""
    sample = _Thread(sample_of_lines(text.split("\n", MAX_LINES), strategy), strategy)
    patterns = sample.patterns()
    cuts = [Cut((pattern,)) for pattern in patterns]
    # A pattern that ends with a name on its own line always has the message below it.
    signatures = [each for each in patterns if not each.template.endswith(r"\n{name}$")]
    cuts += [Cut((pattern,), is_below=True) for pattern in signatures]
    if not cuts:
        return 0, None
    scores = {cut: sample.score(cut) for cut in cuts}
    single = max(cuts, key=scores.__getitem__)
    (first,) = single.patterns
    # A bare name would cut any message in two, so as a second pattern it must be very like one.
    needed = weights.NAME if first.kind == "known" else weights.NAME_OF_SIGNS
    seconds = [each for each in patterns if each.kind != "bare" or each.min_likeness >= needed]
    pairs = [Cut((first, second), single.is_below) for second in seconds if second != first]
    scores |= {cut: sample.score(cut) for cut in pairs}
    trace.debug("The file as running text:")
    for cut in sorted(scores, key=scores.__getitem__, reverse=True)[:_MAX_INDUCED]:
        shown = " or ".join(f"{each.kind} {each.template}" for each in cut.patterns)
        shown = strategy.puzzle.vocabulary.mask_raw_text(shown)
        trace.debug("%9.1f  names %s: %s", scores[cut], "below" if cut.is_below else "above", shown)
    better = [cut for cut in pairs if scores[cut] > scores[single] * weights.SECOND_PATTERN]
    best = max(better, key=scores.__getitem__, default=single)
    return scores[best], best


def as_grid(text: str, cut: Cut, strategy: Strategy) -> Grid:
    """Return a table with a row for each comment, numbered by the line on which it starts."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"running text may have {MAX_LINES:,} lines; cut it to this puzzle's")
    rows = [(0, ["Name", "Time", "Words"])]
    # It is much quicker to look for times only at the start of each line.
    is_time_first = all(pattern.template.startswith("{time}") for pattern in cut.patterns)
    for comment in _Thread(text.split("\n"), strategy, is_time_first).comments(cut):
        # A time of day alone does not give the order, and the order of the text does.
        time = comment.cells[0] if times.has_date(comment.cells[0]) else ""
        rows.append((comment.row, [comment.author, time, comment.text]))
    return Grid.of(rows)


class _Thread:
    def __init__(
        self, lines: Sequence[str], strategy: Strategy, is_time_first: bool = False
    ) -> None:
        self._strategy = strategy
        lines = [line[:MAX_MESSAGE].translate(_SPACES).strip() for line in lines]
        lines = list(self._without_platform_lines(lines))
        self._text = "\n".join(lines)
        self._masked = "\n".join(self._mask(x, is_time_first) for x in strategy.budget.paced(lines))
        self._headers = cache(self._find_headers)

    def patterns(self) -> list[Pattern]:
        """Return the patterns that find headers here, less any that finds the same as another."""
        found = []
        for template in clues.KNOWN_HEADERS:
            # What follows a time on its line is a name, however it looks.
            is_sure = template.startswith("{time}") and r"\n" not in template
            found.append(Pattern(template, "known", 0 if is_sure else weights.NAME_OR_CODE))
        levels = weights.NAME_OR_CODE, weights.NAME_OF_SIGNS
        found += [Pattern(each, "induced", level) for each in self._induced() for level in levels]
        found += [Pattern(each, "bare", level) for each in clues.BARE_HEADERS for level in levels]
        first_with = {tuple(self._headers(pattern)): pattern for pattern in reversed(found)}
        return [pattern for headers, pattern in reversed(first_with.items()) if headers]

    def score(self, cut: Cut) -> float:
        strategy, comments, first = self._strategy, list(self.comments(cut)), cut.patterns[0]
        weight = {"known": weights.KNOWN_HEADER, "induced": weights.INDUCED_HEADER}
        factor = weight.get(first.kind, weights.BARE_HEADER)
        if cut.is_below:
            # Names can be below their messages only if a play stands above the first name.
            is_played = letters_in(comments[0], strategy)[0] >= strategy.letters_to_tell_puzzle
            factor *= is_played and self._headers(first)[0].start > 0
        # A platform's own header vouches for the names in it.
        is_known = all(pattern.kind == "known" for pattern in cut.patterns)
        return factor and factor * score(comments, strategy, weights.NAME_OF_SIGNS * is_known)

    def comments(self, cut: Cut) -> Iterator[Record]:
        """Yield each comment, with its time as its only cell."""
        headers: list[_Header] = []
        for header in sorted(each for pattern in cut.patterns for each in self._headers(pattern)):
            if not headers or header.start >= headers[-1].end:
                headers.append(header)
        authors = {header.name for header in headers}
        if not cut.is_below:
            headers = sorted([*headers, *self._missed_headers(headers, authors)])
        top, bottom = _Header(0, 0, ""), _Header(len(self._text), len(self._text), "")
        line, counted = 1, 0
        for above, below in zip([top, *headers], [*headers, bottom], strict=True):
            header, start = (below, above.end + 1) if cut.is_below else (above, above.start)
            line, counted = line + self._text.count("\n", counted, start), start
            text, time = self._body(above.end, below.start, authors)
            if stamp := _TIMES.search(self._masked, header.start, header.end):
                time = self._text[stamp.start() : stamp.end()]
            if text or header.name:
                yield Record(line, header.name, [time.strip(" \t,[]()|-")], text)

    def _mask(self, line: str, is_time_first: bool) -> str:
        """Mask a line's times, unless it is a play such as `3 march on`."""
        masked = _masked(line, is_time_first)
        is_play = (
            masked != line and ":" not in line and self._strategy.is_play(line, weights.LONG_PLAY)
        )
        return line if is_play else masked

    def _missed_headers(self, headers: list[_Header], authors: set[str]) -> Iterator[_Header]:
        """Find a name that stands between the puzzle and a game, as the first comment's often does.

        A platform lays out the post differently from the comments, so the pattern can miss it.
        """
        strategy, ends = self._strategy, [*(each.start for each in headers), len(self._text)]
        bodies = zip([0, *(x.end for x in headers)], ends, strict=True)
        for start, end in islice(bodies, _COMMENTS_SEARCHED_FOR_PUZZLE):
            lines = list(_LINE.finditer(self._text, start, min(end, start + MAX_MESSAGE)))
            for line, following in pairwise(lines):
                name = names.without_badges(line[0])
                is_name = name in authors or self._likeness(name) >= weights.NAME
                if is_name and strategy.is_play(following[0]):
                    if strategy.lists_puzzle(self._text[start : line.start()]):
                        yield _Header(*line.span(), name)
                    break

    def _without_platform_lines(self, lines: list[str]) -> Iterator[str]:
        """Blank lines such as `Reply`, unless the tiles spell one and it is within a game."""
        counts, is_play = Counter(lines), self._strategy.is_play
        for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
            if not _PLATFORM_LINE.fullmatch(line[:MAX_LINE]):
                yield line
            else:
                beside = any if counts[line] == 1 else all
                yield line if is_play(line) and beside(map(is_play, (before, after))) else ""

    def _body(self, start: int, end: int, authors: set[str]) -> tuple[str, str]:
        """Return a comment's text, and its first line that is only a time."""
        lines, stamps = [], []
        masks = self._masked[start:end].split("\n")
        for line, mask in zip(self._text[start:end].split("\n"), masks, strict=True):
            is_time = _TIME in mask and _PLATFORM_LINE.fullmatch(mask[:MAX_LINE])
            if is_time and (":" in line or not any(self._strategy.spelling(line))):
                stamps.append(line)
            elif line.strip() and line not in authors:
                lines.append(line)
        return "\n".join(lines), stamps[0] if stamps else ""

    def _find_headers(self, pattern: Pattern) -> list[_Header]:
        regex = pattern.template
        for part, meaning in _PARTS.items():
            regex = regex.replace(part, meaning)
        is_bare = pattern.kind != "known" and "{time}" not in pattern.template
        headers: list[_Header] = []
        for found in re.finditer(f"(?m)^{regex}", self._masked):
            self._strategy.budget.check()
            name = names.without_badges(found["name"]) or found["name"].strip()
            if pattern.min_likeness and self._likeness(name) < pattern.min_likeness:
                continue
            # Of two bare names on adjacent lines, the second is a badge or a greeting.
            follows = bool(headers) and headers[-1].end + 1 == found.start()
            if not (is_bare and follows):
                headers.append(_Header(*found.span(), name))
        return headers

    def _likeness(self, name: str) -> float:
        strategy, likeness = self._strategy, names.likeness(name)
        if likeness <= weights.NOT_A_NAME or strategy.count_listed(name):
            return weights.NOT_A_NAME
        is_played = strategy.is_play(name)
        is_numbered = re.match(r"\d\d?\W", name) and any(strategy.spelling(name))
        if is_numbered or (is_played and re.search(r"^\d|[,/+&]", name)):
            return weights.NOT_A_NAME
        return likeness * (weights.NAME_THAT_IS_PLAYED if is_played else 1)

    def _induced(self) -> list[str]:
        lines = [line for line in self._masked.split("\n") if line]
        found: defaultdict[str, set[str]] = defaultdict(set)
        for index, line in enumerate(lines):
            if self._strategy.is_play(line, weights.LONG_WORD):
                continue
            for start in islice(_NAME_START.finditer(line), names.MAX_WORDS):
                name = _NAME_RUN.match(line, start.start())
                before = line[: start.start()].rstrip(" ").rpartition(" ")[2]
                is_part = before.istitle() and before.isalpha()
                is_part = is_part and before.lower() not in clues.SMALL_TALK
                if name and not is_part and self._likeness(name[0]) >= weights.NAME_OF_WORDS:
                    for template in _templates_around(lines, index, name):
                        found[template].add(name[0])
        ranked = sorted(found, key=lambda each: (len(found[each]), len(each)), reverse=True)
        return [each for each in ranked[:_MAX_INDUCED] if len(found[each]) > 1]


def _templates_around(lines: list[str], index: int, name: re.Match[str]) -> Iterator[str]:
    """Describe what surrounds a name on its line or, if it is alone there, on the lines below."""
    before, after = lines[index][: name.start()], lines[index][name.end() :]
    if before or after:
        for tokens in (1, 2):
            yield _template(before) + "{name}" + (_template(after, tokens) or "$")
        return
    for gap, line in enumerate(lines[index + 1 : index + 4]):
        yield "{name}" + r"\n.++" * gap + rf"\n(?={_template(line, 1)})"


def _template(text: str, tokens: int | None = None) -> str:
    """Return a pattern for a text's first tokens, with any digits and any time."""
    escaped = re.escape("".join(_TOKEN.findall(text)[:tokens])).replace("\\\\", r"\x5c")
    return _TIMES.sub("{time}", re.sub(r"(?<!\\x)\d+", r"\\d++", escaped))


def _masked(line: str, is_time_first: bool) -> str:
    start = line[:_TIME_REACH]
    if not times.may_have_time(start):
        return line
    if is_time_first:
        stamp = times.STAMP.match(start)
        return _TIME * stamp.end() + line[stamp.end() :] if stamp else line
    return times.STAMP.sub(lambda stamp: _TIME * len(stamp[0]), start) + line[len(start) :]
