"""What people type into a cell: words, and a claimed total."""

import re
from itertools import islice

from service.entries.entry import MAX_WORDS, Words
from service.words.folding import fold

LETTER = r"[^\W\d_]"
_PLAIN = r"[^()\[\]{}]"
BRACKETS = re.compile(rf"[(\[{{](?:{_PLAIN}++|[(\[{{]{_PLAIN}*+[)\]}}])*+[)\]}}]")
_BRACKET_RUN = re.compile(f"(?:{BRACKETS.pattern})+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
_DASH = re.compile("[-\u2010-\u2015\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d]")
_JOINING_HYPHEN = re.compile(rf"(?:(?<={LETTER})|(?<=[)\]}}]))[-\u2010\u2011](?={LETTER}|[(\[{{])")
_WORD = re.compile(rf"{LETTER}(?:[^\s,;./|+&…]*{LETTER})?")
_NUMBER = re.compile(r"(?P<sign>^\s*[-\u2212])?(?P<whole>\d+)(?:[.,](?P<fraction>\d+))?")
_UNMARKED = re.compile(r"\s*(?:0(?:[.,]0+)?|-+)\s*/\s*0\s*")


def bowling_words(cell: str) -> Words:
    words = _words(_DASH.sub(" ", _without_notes(_clean(cell))))
    return words[::2] if len(words) == 3 and words[1] == "and" else words


def quiddler_words(cell: str) -> Words:
    return _words(_without_notes(_JOINING_HYPHEN.sub("", _clean(cell))))


def claim(cell: str) -> int | None:
    """The whole number after the last `=`, else the first. A quiz's unmarked `0 / 0` is none."""
    number = _NUMBER.search(cell.rpartition("=")[2]) or _NUMBER.search(cell)
    if not number or _UNMARKED.fullmatch(cell):
        return None
    if len(number["whole"]) > 15 or (number["fraction"] or "").strip("0"):
        return None
    return -int(number["whole"]) if number["sign"] else int(number["whole"])


def _clean(cell: str) -> str:
    # Excel writes a carriage return inside a cell as _x000D_.
    return fold(_INVISIBLE.sub("", cell)).replace("_x000d_", " ")


def _words(text: str) -> Words:
    # One more than the limit is enough to fail the entry.
    return tuple([match[0] for match in islice(_WORD.finditer(text), MAX_WORDS + 1)])


def _without_notes(text: str) -> str:
    return _BRACKET_RUN.sub(_letters_to_keep, text)


def _letters_to_keep(run: re.Match[str]) -> str:
    """`drag(o)net` and `(o)ver` keep their letters; `jog (blank)` and `jog(o = blank)` do not."""
    before = run.string[max(0, run.start() - 1) : run.start()].isalpha()
    after = run.string[run.end() : run.end() + 1].isalpha()
    if before and after:
        return "".join(filter(str.isalpha, run[0])) or " "
    insides = (brackets[1:-1] for brackets in BRACKETS.findall(run[0]))
    return "".join(inside if (before or after) and inside.isalpha() else " " for inside in insides)
