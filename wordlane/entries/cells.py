"""What people type into a cell: words, and a claimed total."""

import re
from decimal import Decimal
from itertools import islice
from unicodedata import normalize

from wordlane.entries.entry import MAX_WORDS_SENT, Words
from wordlane.words.folding import fold

LETTER = r"[^\W\d_]"
_PLAIN = r"[^()\[\]{}]"
BRACKETS = re.compile(rf"[(\[{{](?:{_PLAIN}++|[(\[{{]{_PLAIN}*+[)\]}}])*+[)\]}}]")
_BRACKET_RUN = re.compile(f"(?:{BRACKETS.pattern})+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
_DASH = re.compile("[-\u2010-\u2015\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d]")
_JOINING_HYPHEN = re.compile(rf"(?:(?<={LETTER})|(?<=[)\]}}]))[-\u2010\u2011](?={LETTER}|[(\[{{])")
_WORD = re.compile(rf"{LETTER}(?:[^\s,;./|+&]*{LETTER})?")
_NUMBER = re.compile(r"(?:^\s*-)?[0-9]+(?:[.,][0-9]+)?(?:[eE]\+[0-9]{1,2})?")
# A quiz's unmarked score, and a spreadsheet's error.
_NO_CLAIM = re.compile(r"(?:0(?:[.,]0+)?|-+)\s*/\s*0|#[A-Z/0]+[!?]|Err:[0-9]+")


def bowling_words(cell: str) -> Words:
    words = _words(_DASH.sub(" ", _without_notes(_clean(cell))))
    return words[::2] if len(words) == 3 and words[1] == "and" else words


def quiddler_words(cell: str) -> Words:
    return _words(_without_notes(_JOINING_HYPHEN.sub("", _clean(cell))))


def claim(cell: str) -> int | None:
    """The whole number after the last `=`, else the first. A quiz's unmarked `0 / 0` is none."""
    text = normalize("NFKC", cell).strip().replace("\u2212", "-")
    found = _NUMBER.search(text.rpartition("=")[2]) or _NUMBER.search(text)
    if not found or _NO_CLAIM.fullmatch(text):
        return None
    number = Decimal(found[0].replace(",", "."))
    return int(number) if abs(number) < 10**15 and number == int(number) else None


def _clean(cell: str) -> str:
    if not cell.isascii():
        # Some keyboards type full-width letters, and pasted text has ligatures.
        cell = normalize("NFKC", _INVISIBLE.sub("", cell))
    # Excel writes a carriage return inside a cell as _x000D_.
    return fold(cell).replace("_x000d_", " ")


def _words(text: str) -> Words:
    # One more than the limit is enough to fail the entry.
    return tuple([match[0] for match in islice(_WORD.finditer(text), MAX_WORDS_SENT + 1)])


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
