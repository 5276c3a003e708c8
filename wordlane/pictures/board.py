"""Draws a board: ten triangles of tiles."""

from collections.abc import Sequence
from itertools import islice

from wordlane.bowling.layout import TRIANGLE_ROWS, in_triangles
from wordlane.pictures.rendering import Picture
from wordlane.support.errors import format_list
from wordlane.words.vocabulary import Vocabulary

_FRAMES_ACROSS_IN_TEXT = 5
_FRAME_WIDTH_IN_TEXT = 12
_RULES = """\
In each frame, make one or two words of {} or more letters. Use each tile once at most.
A blank tile is any letter. Each word is a roll, and scores a pin for each of its tiles.
A spare is two words that use all ten tiles: score 10, plus your next roll.
A strike is one word of ten letters: score 10, plus your next two rolls.
Write the longer word first. A missing word is a roll of 0.
After frame 10, the next rolls are those of frame 1, then frame 2."""


def board_picture(
    racks: Sequence[str], title: str | None, worksheet: bool, vocabulary: Vocabulary
) -> Picture:
    """Draw a board or, with `worksheet`, a page with the rules and lines for the answers."""
    language = vocabulary.language
    triangles = []
    for layout in in_triangles(racks, vocabulary):
        tiles = map(str.upper, language.rack_tiles(layout))
        triangles.append([list(islice(tiles, length)) for length in TRIANGLE_ROWS])
    joined = format_list([tile.upper() for tile in language.multi_letter_tiles])
    rules = _RULES.format(vocabulary.min_length).splitlines()
    values = {
        "racks": triangles,
        "bands": _bands(triangles),
        "worksheet": worksheet,
        "rules": rules,
        "tile_rule": f"Write {joined} with one tile, never two." if joined else "",
    }
    return Picture("board", vocabulary, values, title)


def _bands(triangles: list[list[list[str]]]) -> list[str]:
    """Lay the triangles out as text, in two bands of five."""
    blocks = [
        [f"Frame {number}", *(f"{' '.join(row):^7}" for row in rows)]
        for number, rows in enumerate(triangles, 1)
    ]
    return [
        "\n".join(_side_by_side(cells) for cells in zip(*band, strict=True))
        for band in (blocks[:_FRAMES_ACROSS_IN_TEXT], blocks[_FRAMES_ACROSS_IN_TEXT:])
    ]


def _side_by_side(cells: Sequence[str]) -> str:
    return "".join(cell.ljust(_FRAME_WIDTH_IN_TEXT) for cell in cells).rstrip()
