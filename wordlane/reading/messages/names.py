"""How like an entrant's name a text is."""

import re
from functools import lru_cache

from wordlane.reading import weights
from wordlane.reading.clues import BADGES, CORRECTING, HEADERS, NAMES_IN_TALK, NOTHING, TALK
from wordlane.reading.words.notation import DASH, LETTER
from wordlane.words.folding import fold
from wordlane.words.shipped import is_everyday

ADDRESS = re.compile(r"[^@\s<>]{1,64}@[^@\s.]+\.[^@\s<>]+")
_WORD = re.compile(rf"{LETTER}+(?:'{LETTER}+)?")
_TELEPHONE = re.compile(r"\+[\d ()\u2011-]{7,}")
# 7b, nW5142x, U12, 21/12
_CODE = re.compile(r"\W*\d+\w{0,2}|\w{0,3}\d{3,}[a-zA-Z]\w*|[a-zA-Z]{0,2}\d+|\S*[/\\]\S*")
# Team 4, Entrant A
_NUMBERED = re.compile(r"\w+[ _](?:\d+|[a-zA-Z])")
# Messages 1,601
_COUNT = re.compile(r"\D+s:? [\d,.]+|[\d,.]+ \D+s")
_SENTENCE = re.compile(r"[!?;:=|+]|[a-z]{3}\.( |$)|^\d\d? ?[.)-]|[A-Z]{2}, [A-Z]{2}")
_BADGE = "|".join(sorted(BADGES))
_AROUND = re.compile(
    rf"^[\s~*#>=\"\u00b7\u2022{DASH}]+|(?:[\s*=\":,\u00b7\u2022{DASH}]|\.\.\.|<\S+@\S+>"
    rf"|(?i:[(\[](?:{_BADGE})[)\]])| (?:{_BADGE}|{_BADGE.upper()})\b)+$"
)
_JOINING = {"the", "of", "and", "a"}
_NOT_NAMES = TALK.union(NOTHING, CORRECTING, *HEADERS.values())


def tidied(name: str) -> str:
    """Without what a platform or a list puts around it."""
    return _AROUND.sub("", " ".join(name[: weights.LONGEST_LINE].split()))


@lru_cache(weights.REMEMBERED)
def likeness(name: str) -> float:
    if not name:
        return weights.NO_NAME
    if len(name) > weights.NAME_LENGTH or len(name.split()) > weights.NAME_WORDS:
        return weights.NOT_A_NAME
    words = _WORD.findall(name)
    is_emoji = not words and not name.isascii() and not any(map(str.isdigit, name))
    if is_emoji or ADDRESS.fullmatch(name.lstrip("@")) or _TELEPHONE.fullmatch(name):
        return weights.NAME_OF_SIGNS
    if not words:
        return weights.NOT_A_NAME
    if _CODE.fullmatch(name):
        return weights.NAME_OR_CODE
    folded = list(map(fold, words))
    if _NUMBERED.fullmatch(name) and folded[0] in HEADERS["person"] | HEADERS["group"]:
        return weights.NAME
    if _COUNT.fullmatch(name) and all(map(is_everyday, folded)):
        return weights.NAME_OR_CODE
    if len(name) == 1:
        return weights.NAME_IN_LOWER_CASE
    if _NOT_NAMES.issuperset(folded):
        is_title = (len(words) > 1 and name.istitle()) or name in NAMES_IN_TALK
        return weights.NAME_OR_CODE if is_title else weights.NOT_A_NAME
    is_handle = len(name.split()) == 1
    is_title = not words[0].islower() and all(w in _JOINING or not w.islower() for w in words)
    if _SENTENCE.search(name) or (folded[0] in TALK and not (is_handle or is_title)):
        return weights.NAME_OR_SENTENCE
    if not all(map(is_everyday, folded)):
        return weights.NAME if is_title or is_handle else weights.NAME_IN_LOWER_CASE
    if is_title or (is_handle and not name.isalpha()):
        return weights.NAME_OF_WORDS
    return weights.NAME_IN_LOWER_CASE if name.islower() else weights.NAME_OR_SENTENCE
