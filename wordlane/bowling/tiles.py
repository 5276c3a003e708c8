"""The bag, racks and dealing."""

import re
from collections import Counter
from collections.abc import Iterable

from wordlane.dealing import shuffled
from wordlane.words.tiles import BLANK as BLANK
from wordlane.words.tiles import read_tiles

RACK_SIZE = 10
FRAMES = 10

# fmt: off
BAG = Counter(
    a=9, b=2, c=2, d=4, e=12, f=2, g=3, h=2, i=9, j=1, k=1, l=4, m=2, n=6,
    o=8, p=2, q=1, r=6, s=4, t=6, u=4, v=2, w=2, x=1, y=2, z=1, _=2,
)
# fmt: on
_TILES = tuple(BAG.elements())
_CLEAN_RACK = re.compile(f"[a-z]{{{RACK_SIZE}}}")


def read_rack(text: str) -> str:
    """The ten tiles of a rack as typed or pasted, in the order given."""
    return text if _CLEAN_RACK.fullmatch(text) else read_tiles(text, RACK_SIZE, RACK_SIZE)


def deal(seed: str) -> list[str]:
    tiles = "".join(shuffled(_TILES, seed))
    return [tiles[start : start + RACK_SIZE] for start in range(0, len(tiles), RACK_SIZE)]


def is_standard_bag(racks: Iterable[str]) -> bool:
    tiles = "".join(racks)
    return all(tiles.count(tile) <= copies for tile, copies in BAG.items())


def off_the_bag(racks: Iterable[str]) -> tuple[str, str]:
    """The tiles that a board has and a bag has not, and those that it lacks, each sorted."""
    tiles = Counter("".join(racks))
    return "".join(sorted((tiles - BAG).elements())), "".join(sorted((BAG - tiles).elements()))


def lacking(word: str, tiles: str) -> str:
    """The letters of a word that the tiles do not have, sorted, with no blank spent."""
    for tile in tiles:
        word = word.replace(tile, "", 1)
    return "".join(sorted(word))


def take(word: str, tiles: str) -> tuple[str, str] | None:
    """The tiles left after spelling a word, and the letters that blanks stood for.

    A real tile is used before a blank. None if the tiles cannot spell the word.
    """
    blanks = ""
    for letter in word:
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
        elif BLANK in tiles:
            tiles = tiles.replace(BLANK, "", 1)
            blanks += letter
        else:
            return None
    return tiles, blanks
