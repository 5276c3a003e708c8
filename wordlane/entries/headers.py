"""What a header says its column holds."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordlane.bowling.tiles import FRAMES
from wordlane.entries.cells import BRACKETS, LETTER
from wordlane.entries.entry import GameName

_TERM = re.compile(rf"{LETTER}+|[0-9]+")
_FRAME_NUMBERS = {str(number): number for number in range(1, FRAMES + 1)}
# What pandas and Excel's tables write over a column that had no header.
_NO_HEADER = re.compile(r"(?i)(unnamed: ?\d+|column\d+)?")
# Word columns headed so plainly that no title or entry would read the same.
_PLAIN = re.compile(r"(?i)(frame|f)? ?\d+|words?( ?\d+)?")
# The second row of headers, under merged ones.
_SUBHEADER = re.compile(r"(?i)(word|roll) ?#?\d+|(1st|2nd|first|second) (word|roll)")
# A quiz's export puts these beside each question.
_QUIZ_MARKING = re.compile(r"(?i).*\[(score|feedback)\]|(points|feedback) - .*", re.DOTALL)

_NEVER_WORDS = {"score", "total", "points", "count", "feedback"}
_RARELY_WORDS = {"tiles", "rack", "longest"}
_CLAIMED = {"score", "total", "claimed"}
_NAME = {"name", "player", "entrant", "username"}
_FIRST_NAME = {"firstname", "forename", "givenname"}
_LAST_NAME = {"lastname", "surname", "familyname"}
_EMAIL = {"email", "mail"}


class Role(NamedTuple):
    kind: str  # words, claimed, name, first_name, last_name or id
    group: int = 0  # which frame, from 0
    # Holds words only if no other column does: `Frame 1 tiles`, `Longest word`.
    doubtful: bool = False

    @property
    def field(self) -> str:
        return self.kind if self.kind in ("words", "claimed") else "id"


def is_missing(header: str) -> bool:
    return bool(_NO_HEADER.fullmatch(header))


def is_plain(header: str) -> bool:
    return bool(_PLAIN.fullmatch(header))


def is_subheader(cell: str) -> bool:
    return bool(_SUBHEADER.fullmatch(cell.strip()))


def role_of(header: str, game: GameName) -> Role | None:
    if not header or _QUIZ_MARKING.fullmatch(header):
        return None
    ordered = _TERM.findall(BRACKETS.sub(" ", header).casefold())
    terms = set(ordered)
    frame = _frame_number(ordered)
    notes = {note[1:-1].casefold() for note in BRACKETS.findall(header)}

    if not (terms | notes) & _NEVER_WORDS:
        doubtful = bool(terms & _RARELY_WORDS)
        if game == "bowling" and frame:
            return Role("words", frame - 1, doubtful)
        if game == "quiddler" and terms & {"word", "words"}:
            return Role("words", 0, doubtful)
    if terms & _CLAIMED:
        return None if frame else Role("claimed")
    return None if terms & _EMAIL and "or" not in terms else _id_role(ordered)


def _frame_number(terms: list[str]) -> int | None:
    if len(terms) == 1:
        terms = ["frame", *terms]
    for term, following in pairwise(terms):
        if term in ("frame", "f") and (number := _FRAME_NUMBERS.get(following.lstrip("0"))):
            return number
    return None


def _id_role(ordered: list[str]) -> Role | None:
    # `First name` and `FirstName` read alike.
    terms = {*ordered, *map(str.__add__, ordered, ordered[1:])}
    if terms & _FIRST_NAME:
        return Role("name" if terms & _LAST_NAME else "first_name")
    if terms & _LAST_NAME and not ("surname" in terms and "name" in terms):
        return Role("last_name")
    if terms & _NAME:
        return Role("name")
    return Role("id") if ordered == ["id"] else None
