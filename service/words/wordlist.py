"""Reads a word list as such lists are published: in either case, often with definitions."""

import re

from service.decoding import decode
from service.words.folding import MAX_WORD_LENGTH, fold, is_letters

_LINE = re.compile(
    r"""(?: "(?P<double>[^"]*)" | '(?P<single>[^']*)' | “(?P<curly>[^”]*)” | (?P<bare>[^\s,;:|]+) )
        (?: [\s,;:|]+ (?P<rest>.*) )?""",
    re.VERBOSE,
)


def read_wordlist(data: bytes) -> tuple[list[bytes], int]:
    """The sorted words of a file, and how many of its lines were skipped."""
    lines = [line for line in map(str.strip, decode(data).split("\n")) if line]
    entries = [_split(line) for line in lines]
    has_definitions = 2 * sum(bool(rest) for _, rest in entries) > len(entries)
    firsts = [
        first
        for line, (first, rest) in zip(lines, entries, strict=True)
        # Without definitions, a second word makes a phrase or a title. A tab never does.
        if has_definitions or not rest or line.partition("\t")[2].strip() == rest
        if is_letters(word := fold(first)) and 2 <= len(word) <= MAX_WORD_LENGTH
    ]
    kept = max(list(filter(str.islower, firsts)), list(filter(str.isupper, firsts)), key=len)
    return sorted({fold(word).encode() for word in kept}), len(lines) - len(kept)


def _split(line: str) -> tuple[str, str]:
    """A line's first word, and what follows it."""
    match = _LINE.fullmatch(line)
    if not match:
        return "", ""
    first = match["double"] or match["single"] or match["curly"] or match["bare"] or ""
    return first, match["rest"] or ""
