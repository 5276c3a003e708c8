"""Parses tiles and patterns as people type them."""

import re

from wordlane.support.errors import InputError, format_list, plural, quoted
from wordlane.support.messages import hint, message
from wordlane.words.alphabet import BLANK, MAX_BLANKS
from wordlane.words.languages import Language

ANY_RUN = "*"
_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]+")
_BLANK_MARKS = str.maketrans("?*.", BLANK * 3)
_ONE_TILE_MARKS = str.maketrans("?.", BLANK * 2)


def read_tiles(language: Language, text: str, minimum: int, maximum: int) -> str:
    """Check typed tiles, and return them in the order given, written as a rack is."""
    tiles = language.rack_tiles(_SEPARATORS.sub("", language.fold(text)).translate(_BLANK_MARKS))
    for tile in tiles:
        if tile not in language.bag:
            raise InputError(_not_a_tile(tile, language, "a tile is a letter, or _ for a blank"))
    if not minimum <= len(tiles) <= maximum:
        needed = f"{minimum} to {maximum}" if minimum < maximum else maximum
        if len(tiles) < minimum:
            advice: str = hint("url", "; in a URL write a blank as _")
        else:
            advice = _bracket_advice(language)
        raise InputError(message(f"has {plural(len(tiles), 'tile')}, needs {needed}", advice))
    if tiles.count(BLANK) > MAX_BLANKS:
        raise InputError(f"has {tiles.count(BLANK)} blanks, may have {MAX_BLANKS} at most")
    return language.write_tiles(tiles)


def read_pattern(language: Language, text: str) -> str:
    """Check a typed pattern. Spaces are dropped, since `c _ t` is how people write one."""
    rule = "a pattern is letters, with _ for any one and * for any run"
    pattern = "".join(language.fold(text).split()).translate(_ONE_TILE_MARKS)
    if not pattern:
        raise InputError(f"is empty; {rule}")
    # A pattern stands for a word, in which `ch` is one tile with or without its brackets.
    for tile in language.multi_letter_tiles:
        pattern = pattern.replace(f"[{tile}]", tile)
    for tile in language.word_tiles(pattern):
        if tile not in language.bag and tile != ANY_RUN:
            raise InputError(_not_a_tile(tile, language, rule))
    return pattern


def _not_a_tile(tile: str, language: Language, rule: str) -> str:
    if tile.isalpha():
        written = quoted(tile if len(tile) == 1 else f"[{tile}]")
        return f"has {written}, which is not a tile in {language.name}, the lexicon's language"
    return f"has {quoted(tile)}; {rule}{_bracket_advice(language)}"


def _bracket_advice(language: Language) -> str:
    tiles = [f"[{tile}]" for tile in language.multi_letter_tiles]
    return f"; a tile of several letters goes in brackets: {format_list(tiles)}" if tiles else ""
