"""The total that an entrant claims."""

import re
from decimal import Decimal
from unicodedata import normalize

from wordlane.entries.cells.words import BRACKETS

_NUMBER = re.compile(r"(?:^\s*-)?[0-9]+(?:[.,][0-9]{1,2}(?![0-9]))?(?:[eE]\+[0-9]{1,2})?")
_OUT_OF = re.compile(r"(?<=[0-9 ])(?:/|out of|of)\s*[0-9.,]+")
# A quiz's unmarked score, and a spreadsheet's error.
_NO_CLAIM = re.compile(r"(?:0(?:[.,]0+)?|-+)\s*/\s*0|#[A-Z/0]+[!?]|Err:[0-9]+")
_LONGEST = 500


def claims(cell: str) -> tuple[int, ...]:
    """The whole numbers that could be the claim: outside brackets, and after the last `=`."""
    if cell.isascii() and cell.isdigit() and len(cell) < 16:
        return (int(cell),)
    text = normalize("NFKC", cell[:_LONGEST]).strip().replace("\u2212", "-")
    if _NO_CLAIM.fullmatch(text):
        return ()
    text = _OUT_OF.sub(" ", text)
    plain = BRACKETS.sub(" ", text)
    found = next(filter(None, map(_NUMBER.findall, (plain.rpartition("=")[2], plain, text))), [])
    numbers = [Decimal(number.replace(",", ".")) for number in found]
    return tuple(int(n) for n in numbers if abs(n) < 10**15 and n == int(n))
