"""Tiles and patterns, as they are typed."""

import re

from wordlane.support.errors import InputError, plural, quoted
from wordlane.support.messages import hint, message
from wordlane.words.folding import fold

BLANK = "_"
MOST_BLANKS = 2
_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]+")
_BLANK_MARKS = str.maketrans("?*.", BLANK * 3)
_ONE_LETTER_MARKS = str.maketrans("?.", BLANK * 2)
_NOT_A_TILE = re.compile("[^a-z_]")


def as_tiles(text: str) -> str:
    """Folded, with nothing between the tiles, and each mark for a blank made `_`."""
    return _SEPARATORS.sub("", fold(text)).translate(_BLANK_MARKS)


def read_tiles(text: str, least: int, most: int) -> str:
    """In the order given."""
    tiles = as_tiles(text)
    if not_a_tile := _NOT_A_TILE.search(tiles):
        raise InputError(f"has {quoted(not_a_tile[0])}; a tile is a letter, or _ for a blank")
    if not least <= len(tiles) <= most:
        needed = f"{least} to {most}" if least < most else most
        advice = hint("url", "; in a URL write a blank as _") if len(tiles) < least else ""
        raise InputError(message(f"has {plural(len(tiles), 'tile')}, needs {needed}", advice))
    if tiles.count(BLANK) > MOST_BLANKS:
        raise InputError(f"has {tiles.count(BLANK)} blanks, may have {MOST_BLANKS} at most")
    return tiles


def read_pattern(text: str) -> str:
    """Spaces are dropped, since `c _ t` is how people write one."""
    pattern = "".join(fold(text).split()).translate(_ONE_LETTER_MARKS)
    stray = _NOT_A_TILE.search(pattern.replace("*", ""))
    if stray or not pattern:
        found = f"has {quoted(stray[0])}" if stray else "is empty"
        raise InputError(f"{found}; a pattern is letters, with _ for any one and * for any run")
    return pattern
