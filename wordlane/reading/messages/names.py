"""Estimates how much a text looks like an entrant's name."""

import re
from functools import lru_cache

from wordlane.reading import clues, weights
from wordlane.reading.limits import CACHE_SIZE, MAX_LINE, MAX_NAME
from wordlane.reading.words.notation import DASH, LETTER
from wordlane.words.folding import fold
from wordlane.words.languages import DEFAULT_LANGUAGE
from wordlane.words.tiers import is_everyday

MAX_WORDS = 6
ADDRESS = re.compile(r"(?<![\w.+-])([\w.+'-]{1,64}+)@[\w-]++\.[\w.-]++")
_WORD = re.compile(rf"{LETTER}+(?:'{LETTER}+)?")
_TELEPHONE = re.compile(r"\+[\d ()\u2011-]{7,}")
_CODE = re.compile(r"\W*+\d++\w{0,2}|\w{0,3}\d{3,}+[a-zA-Z]\w*|[a-zA-Z]{0,2}\d+|[^\s/\\]*+[/\\]\S*")
_NUMBERED = re.compile(r"\w{1,30}[ _](?:\d+|[a-zA-Z])")  # Team 4, Entrant A
_COUNT = re.compile(r"\D{1,30}s:? [\d,.]+|[\d,.]{1,30} \D+s")  # Messages 1,601
_SENTENCE = re.compile(r"[!?;:=|+]|[a-z]{3}\.( |$)|^\d\d? ?[.)-]|[A-Z]{2}, [A-Z]{2}")
_BADGE = "|".join(sorted(clues.BADGES, key=len, reverse=True))
_DECORATION = ' ~*#=":,·•|-\u2010\u2013\u2014'
_SUFFIX = re.compile(
    rf"(?:\.\.\.|<[^\s<]{{1,99}}@[^\s<]{{1,99}}>| (?:{_BADGE}|{_BADGE.upper()})"
    rf"|(?i:[(\[](?:{_BADGE})[)\]]|(?: [·•|{DASH}]|,) (?:{_BADGE})))$"
)
_JOINING = {"the", "of", "and", "a", "de", "da", "del", "la", "van", "von", "der", "den", "bin"}
_NOT_NAMES = clues.SMALL_TALK.union(clues.NO_PLAY, clues.CORRECTING, *clues.HEADERS.values())


@lru_cache(CACHE_SIZE)
def without_badges(name: str) -> str:
    """Remove the punctuation, badges and roles that a platform or a list puts around a name."""
    name, before = " ".join(name[:MAX_LINE].split()), ""
    while name != before:
        name, before = _SUFFIX.sub("", name).lstrip(">").strip(_DECORATION), name
    return name


@lru_cache(CACHE_SIZE)
def likeness(name: str) -> float:
    if not name:
        return weights.NO_NAME
    if len(name) > MAX_NAME or len(name.split()) > MAX_WORDS:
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
    if _NUMBERED.fullmatch(name) and folded[0] in clues.HEADERS["person"] | clues.HEADERS["group"]:
        return weights.NAME
    are_everyday = all(is_everyday(word, DEFAULT_LANGUAGE) for word in folded)
    if _COUNT.fullmatch(name) and are_everyday:
        return weights.NAME_OR_CODE
    if len(name) == 1:
        return weights.NAME_IN_LOWER_CASE
    if _NOT_NAMES.issuperset(folded):
        is_title = (len(words) > 1 and name.istitle()) or name in clues.NAMES_IN_SMALL_TALK
        return weights.NAME_OR_CODE if is_title else weights.NOT_A_NAME
    is_handle = len(name.split()) == 1
    parts = name.split()  # `Min-jun` is one part
    is_title = not words[0].islower() and all(x in _JOINING or not x.islower() for x in parts)
    if _SENTENCE.search(name) or (folded[0] in clues.SMALL_TALK and not (is_handle or is_title)):
        return weights.NAME_OR_SENTENCE
    if not are_everyday:
        return weights.NAME if is_title or is_handle else weights.NAME_IN_LOWER_CASE
    if is_title or (is_handle and not name.isalpha()):
        return weights.NAME_OF_WORDS
    return weights.NAME_IN_LOWER_CASE if name.islower() else weights.NAME_OR_SENTENCE
