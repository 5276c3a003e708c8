"""Removes from each message the text that it copies from another.

A quotation is recognised by being a copy, so this works in any language. Two entrants may play the
same words, so a copy also needs a mark: quotation marks, or a line that names its source.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from wordlane.reading import weights
from wordlane.reading.clues import OWNING, has_clue
from wordlane.reading.limits import MAX_LINE, MAX_MESSAGE
from wordlane.reading.messages.message import Message
from wordlane.reading.messages.names import ADDRESS, MAX_WORDS
from wordlane.reading.words.notation import only_letters
from wordlane.reading.words.strategy import Strategy
from wordlane.words.folding import words_of

# A phone's reaction or a reply's preview, such as `Liked “…”`, at the start of a message.
_IN_QUOTES = re.compile(r"([^\"“„«「]{2,80})[\"“„«「]([^\"”“»」]*+)[\"”“»」]?")
_HEADER_FIELD = re.compile(r"[ *]{0,4}[^\W\d][\w -]{0,20}:\W? \S")
_PROSE_LINE = re.compile(r"(?:[^\W\d]++ ){4}[^\d@]*+$")
_MAX_HEADER_LINES = 7
_MAX_SOURCES = 20  # an author's messages that are searched
_BOILERPLATE_SAMPLE = 20  # messages
_MIN_PREVIEW = 15  # letters


def without_quotations(messages: Sequence[Message], strategy: Strategy) -> tuple[Message, ...]:
    finder = _QuotationFinder(messages, strategy)
    return tuple(
        message._replace(text=finder.own_text(index, message)) if message.text else message
        for index, message in enumerate(strategy.budget.paced(messages))
    )


def _letters(text: str) -> str:
    """Reduce a text to its letters, so that line breaks and `>` marks do not hide a copy."""
    return only_letters(text[:MAX_MESSAGE])


def _boilerplate(messages: Sequence[Message], strategy: Strategy) -> set[str]:
    """Return the sentences that most authors' messages have, such as a form's or a list's own."""
    sample = {each.author: each.text for each in messages[:_BOILERPLATE_SAMPLE] if each.text}
    counts = Counter(line for text in sample.values() for line in set(text.split("\n")))
    enough = max(weights.FEW_ENTRIES, weights.MAJORITY * len(sample))
    common = (line for line, count in counts.items() if count >= enough and _PROSE_LINE.match(line))
    return {x for x in common if not (strategy.is_play(x) or strategy.count_listed(x))}


class _QuotationFinder:
    def __init__(self, messages: Sequence[Message], strategy: Strategy) -> None:
        self._strategy = strategy
        self._letters = [_letters(message.text) for message in messages]
        self._sorted = sorted(self._letters)
        self._by_name: dict[tuple[str, ...], list[int]] = {}
        for index, message in enumerate(messages):
            if message.text and (name := tuple(words_of(message.author))):
                self._by_name.setdefault(name, []).append(index)
        self._first_words = {name[0] for name in self._by_name}
        self._boilerplate = _boilerplate(messages, strategy)

    def own_text(self, index: int, message: Message) -> str:
        text = message.text[: 5 * MAX_MESSAGE]
        if (quote := _IN_QUOTES.match(text)) and self._is_reaction(*quote.groups()):
            text = text[quote.end() :]
        if self._boilerplate:
            text = "\n".join(line for line in text.split("\n") if line not in self._boilerplate)
        if ":" not in text and "@" not in text:
            return text
        lines, position = text.split("\n"), 0
        kept: list[str] = []
        while position < len(lines):
            if message.address and _starts_history(lines, position) and any(kept):
                return "\n".join([*kept, *self._inline_answers(index, lines[position:])])
            if not (count := self._quoted_lines(index, lines, position)):
                kept.append(lines[position])
            position += count or 1
        return "\n".join(kept)

    def _is_reaction(self, lead: str, inside: str) -> bool:
        """Return whether the quotation marks hold another message, or its start and an ellipsis."""
        letters = _letters(inside)
        found = bisect_left(self._sorted, letters)
        source = self._sorted[found] if found < len(self._sorted) else ""
        is_cut = inside.rstrip().endswith(("…", "...")) or len(letters) >= 2 * _MIN_PREVIEW
        is_copy = source == letters or (is_cut and source.startswith(letters))
        return bool(letters) and is_copy and not has_clue(lead, OWNING) and bool(_letters(lead))

    def _sources(self, index: int, line: str) -> list[str]:
        """Return the other messages of the authors that a line names."""
        words = tuple(words_of(line[:MAX_LINE]))
        starts = [n for n, word in enumerate(words) if word in self._first_words]
        runs = (words[n : n + size] for n in starts for size in range(1, MAX_WORDS))
        found = (each for run in set(runs) for each in self._by_name.get(run, ())[-_MAX_SOURCES:])
        return [self._letters[each] for each in found if each != index]

    def _quoted_lines(self, index: int, lines: list[str], start: int) -> int:
        """Count the lines of a quotation that starts here with the name of its source."""
        line = lines[start]
        if (":" not in line and "@" not in line) or not (sources := self._sources(index, line)):
            return 0
        # A reply's preview has the name and the start of the message on one line.
        letters, long_sources = _letters(line), (x for x in sources if len(x) >= _MIN_PREVIEW)
        is_preview = any(
            x[:_MIN_PREVIEW] in letters and letters[-_MIN_PREVIEW:] in x for x in long_sources
        )
        if is_preview and not any(map(self._strategy.is_play, lines[start + 1 : start + 2])):
            return 1
        for first in range(start + 1, min(start + 1 + _MAX_HEADER_LINES, len(lines))):
            if _HEADER_FIELD.match(lines[first]) and not self._strategy.is_play(lines[first]):
                continue
            end, copy = first, ""
            while end < len(lines) and any(copy + _letters(lines[end]) in x for x in sources):
                end, copy = end + 1, copy + _letters(lines[end])
            # An entry may start with the same frames as the named person's, but it then goes on.
            is_whole = any(source.endswith(copy) for source in sources)
            goes_on = end < len(lines) and self._strategy.is_play(lines[end]) and lines[end - 1]
            if len(copy) >= weights.LONG_PLAY and (is_whole or not goes_on):
                return end - start
            if self._strategy.is_play(lines[first]):
                break
        return 0

    def _inline_answers(self, index: int, history: list[str]) -> list[str]:
        """Return the quoted puzzle if the sender has typed answers into it, beside the racks."""
        end = next((n for n in range(1, len(history)) if _starts_history(history, n)), None)
        lines, sources, strategy = history[1:end], self._sources(index, history[0]), self._strategy
        if not strategy.lists_puzzle("\n".join(lines)):
            return []
        new_lines = [x for x in lines if not any(_letters(x) in source for source in sources)]
        answers = sum(strategy.is_play(strategy.without_labels(line)) for line in new_lines)
        return lines if answers >= weights.MAJORITY * strategy.frame_count else []


def _starts_history(lines: list[str], start: int) -> bool:
    """Recognise the line with an address that a mailer puts above the mail being answered.

    If the quoted text is marked with `>`, the reply may follow it, so it does not count.
    """
    line, below = lines[start], lines[start + 1 : start + 4]
    if line.startswith(">") or set("<>[").isdisjoint(line) or not ADDRESS.search(line):
        return False
    if _HEADER_FIELD.match(line) and sum(bool(_HEADER_FIELD.match(x)) for x in below) > 1:
        return not (start and _HEADER_FIELD.match(lines[start - 1]))  # the block's first line
    if below and not line.rstrip().endswith(":"):  # the mailer may have wrapped the line
        line, *below = below
    return line.rstrip().endswith(":") and not "".join(below).lstrip().startswith(">")
