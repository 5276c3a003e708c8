"""Recognises the marks that people and platforms put around words. It needs no tiles."""

import html
import re
from collections.abc import Sequence
from decimal import Decimal

from wordlane.reading.limits import MAX_LINE, MAX_MESSAGE
from wordlane.words.folding import INVISIBLE, normalized

LETTER = r"[^\W\d_]"
DASH = "\\-\u2010-\u2015\u2212\u2e3a\u2e3b"
_PLAIN = r"[^()\[\]{}]"
BRACKETS = re.compile(rf"[(\[{{](?:{_PLAIN}++|[(\[{{]{_PLAIN}*+[)\]}}])*+[)\]}}]")
_BRACKET_RUN = re.compile(f"(?:{BRACKETS.pattern})+")
_BETWEEN = rf"\s,;./|+&:=>!\\\u2022\u00b7\u2192\u3001{DASH}"
# A word, with any marks for a blank at its ends.
WORD = re.compile(rf"[_?*]{{0,2}}{LETTER}(?:[^{_BETWEEN}]{{0,80}}{LETTER})?[_?*]{{0,2}}")
# What a spreadsheet shows for a cell that it could not work out.
ERROR = re.compile(r"#[A-ZÀ-Ý/0¡¿_]{3,}[!?]|#N/[AV]|Err:[0-9]+")

_NOT_LETTERS = re.compile(r"[\W\d_]+")
_LINE_BREAK = re.compile(r"(?i)<br ?/?>|</(?:p|div|li|tr)>|_x000D_")
_NOT_PLAYED = re.compile(
    # Struck out.
    r"(?im)~~[^~]+~~|(?<![\w~])~[^~\s][^~\n]{0,100}~(?!\w)|(?:.\u0336)+"
    # Struck out or quoted, in a web page's or a forum's tags.
    r"|<(s|del|strike|blockquote|style)\b[^<>]*>(?s:(?!<\1).)*?</\1>"
    r"|\[(s|quote)\b[^\]\n]{0,100}\](?s:(?!\[\2).)*?\[/\2\]"
    # Quoted in mail, with the line that says who wrote it.
    r"|^ *>(?!!).*|^(?:(?=.{0,200}\d:\d\d).{0,300}+\n)?.{0,200}:\s{0,9}\n(?=>[^!])"
    # Links, addresses, mentions and the names of emoji.
    r"|\b(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{0,64}@[\w.@-]+|(?<![\w:]):[a-z][\w+-]+:(?!\w)"
    # Other tags, and what a platform or a spreadsheet adds.
    r"|</?(?:[abipu]|em|strong|span|div|[uo]l|li|t[rd]|code|pre)>|</?\w+ [^<>\n]*>|</\w+>|\[/\w+\]"
    r"|\[(?:spoiler|details|code)\b[^\]\n]{0,100}\]|\[[biu]\](?=.{0,200}\[/)|\(edited\)"
    r"|\[snip\w{0,3}\]|\A[!/][a-z]++ "  # the last is a command to a chat's bot
    rf"|(?-i:{ERROR.pattern})"
)
_SPOILER = re.compile(r"\|\||>!|!<|`+")
_KEYCAPS = str.maketrans({"\u20e3": ". ", "\U0001f51f": "10. ", "\u2019": "'"})
_MARKUP = re.compile(r"[&<>~\[@:|`(#]|_x|www|\A[!/]")

_TILE = rf"\b(?:{LETTER}|cl|er|in|qu|th|ch|ll|rr)\b"
_LEFT = r"(?:left ?overs?|left|unused|remaining|discard(?:ed|ing|s)?|not used)"
# Dropped wherever they stand in folded text.
MARKS = re.compile(
    # 7 pins, for 38, 2nd, F3, b), Word two:
    r"(?<![\w.)])\d+ ?(?:pins|points|pts|letters)\b|\bfor \d+\b|\b\d+(?:st|nd|rd|th|a|b|p)\b"
    r"|\b[fw]\d+\b|(?<!\S)[ab]\)|\b(?:(?:first|second) (?:word|roll)|(?:word|roll) ?#?\w+) ?:"
    # Emoticons, whose colon does not end a label.
    r"|(?<!\w)[:;]-?[)(dp](?!\w)"
    # using the blank as C, ? = a, e is the blank
    r"|(?:\b(?:(?:using|with) )?(?:the |a )?(?:blank|joker)(?: tile)?|(?<![\w?*])[_?*])"
    rf" ?(?:=|:|is|as|for|was)? ?(?:an? |the )?(?<!{LETTER})(?:ch|ll|rr|{LETTER})\b"
    rf"|\b{LETTER} ?(?:=|is|as) ?(?:the |a )?blank\b"
    # O and F left over, unused: O
    rf"|(?:\bwith (?:the |an? )?)?(?<![{DASH}])(?:{_TILE}(?: and | & | |(?<=\b[a-z]), ?)){{1,9}}"
    rf"{_LEFT}\b(?! ?: ?{LETTER})(?: over)?"
    rf"|\b(?:{_LEFT}(?: with| over| cards?)?|leaving|stuck with|minus) ?[:=-]? ?"
    rf"(?:(?:the |an? )?{_TILE}[ ,&]*(?:and )?){{1,9}}"
    # I got, my words are, followed by, no second
    r"|\b(?:i (?:got|found|made|have|played|went with)|(?:mine|my words)(?: is| are|(?=:)))\b"
    rf"(?=\W++{LETTER})|\bfollowed by\b|\byour \w+(?=\t)|\bn/a\b|\bno (?:second|other|more)\b"
)

_NUMBER = re.compile(r"(?:^\s*-)?[0-9]+(?:[.,][0-9]{1,2}(?![0-9]))?(?:[eE]\+[0-9]{1,2})?")
_OUT_OF = re.compile(r"(?<=[0-9 ])(?:/|out of|of)\s*[0-9.,]+")
_UNMARKED_QUIZ = re.compile(r"(?:0(?:[.,]0+)?|-+)\s*/\s*0")
_LARGEST_CLAIM = 10**15
_TOTAL = r"(?<![\d/:.])([1-3]\d\d|[2-9]\d|1[1-9])\b(?![/:.]?\d)"
_CLAIM = re.compile(
    rf"(?im)\b(?:total|scored?|make (?:it|that)|makes)\b[a-z :=-]{{0,12}}{_TOTAL}"
    rf"|(?:=|\bfor) ?{_TOTAL}\W*\Z"
    rf"|{_TOTAL} ?(?:p(?:oi|u|o)n[kt]\w*|pts|pins|in total|total|i think|by my)\b"
)
_LONE_NUMBER = re.compile(rf"(?m)^[^\w\n]*+{_TOTAL}[^\w\n]*+$")


def without_markup(text: str) -> str:
    """Remove marked quotations, struck-out words, links and tags."""
    text = text[:MAX_MESSAGE]
    if not text.isascii():
        text = normalized("NFKC", INVISIBLE.sub("", text).translate(_KEYCAPS))[:MAX_MESSAGE]
    if not _MARKUP.search(text):
        return text
    text = html.unescape(_LINE_BREAK.sub("\n", text))
    return _SPOILER.sub(" | ", _NOT_PLAYED.sub(" ", text))


def only_letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text).lower()


def with_brackets_opened(text: str) -> str:
    """Join bracketed tiles to their word, as in `drag(o)net`. `cognate(jog)` stays two words."""
    return _BRACKET_RUN.sub(_opened, text)


def _opened(run: re.Match[str]) -> str:
    before = run.string[max(0, run.start() - 2) : run.start()]
    after = run.string[run.end() : run.end() + 2]
    is_joined = bool(re.search(f"{LETTER}-?$", before) or re.match(f"-?{LETTER}", after))
    insides = [brackets[1:-1].strip("_?*") for brackets in BRACKETS.findall(run[0])]
    if is_joined and not any(insides):
        return "_" * len(insides)
    are_tiles = all(re.fullmatch(f"{LETTER}{{1,2}}", inside) for inside in insides)
    if are_tiles and (is_joined or len(insides) > 1):
        return "".join(insides)
    return f" {run[0]} "


def listing_pattern(tiles: Sequence[str]) -> re.Pattern[str]:
    """Return a pattern for the tiles in order, with any spacing and any mark for a blank."""
    letters = r"[\W\d_]{0,8}".join("".join(tiles).replace("_", ""))
    return re.compile(rf"(?i)(?<!{LETTER})[_?*]?{letters}[_?*]?(?!{LETTER})")


def claims_in_cell(cell: str) -> tuple[int, ...]:
    """Return the numbers that could be the claim, preferring those after `=` and not bracketed."""
    text = normalized("NFKC", cell[:MAX_LINE]).strip().replace("\u2212", "-")
    if text.isascii() and text.isdigit() and int(text) < _LARGEST_CLAIM:
        return (int(text),)
    if _UNMARKED_QUIZ.fullmatch(text) or ERROR.fullmatch(text):
        return ()
    text = _OUT_OF.sub(" ", text)
    plain = BRACKETS.sub(" ", text)
    found = next(filter(None, map(_NUMBER.findall, (plain.rpartition("=")[2], plain, text))), [])
    numbers = [Decimal(number.replace(",", ".")) for number in found]
    return tuple(int(n) for n in numbers if abs(n) < _LARGEST_CLAIM and n == int(n))


def claims_in_text(text: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the numbers that the text calls a total, and those that are alone on a line."""
    stated = tuple(int(claim[claim.lastindex or 0]) for claim in _CLAIM.finditer(text))
    return stated, tuple(map(int, _LONE_NUMBER.findall(text)))
