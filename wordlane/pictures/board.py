"""A board: ten triangles of tiles."""

from collections.abc import Sequence

from wordlane.bowling.layout import in_triangles
from wordlane.pictures.rendering import Picture
from wordlane.words.vocabulary import Vocabulary

_ACROSS_IN_TEXT = 5
_RULES = """\
In each frame, make one or two words of {} or more letters. Use each tile once at most.
A blank tile is any letter. Each word is a roll, and scores a pin for each of its letters.
A spare is two words that use all ten tiles: score 10, plus your next roll.
A strike is one word of ten letters: score 10, plus your next two rolls.
Write the longer word first. A missing word is a roll of 0.
After frame 10, the next rolls are those of frame 1, then frame 2."""


def board_picture(
    racks: Sequence[str], title: str | None, worksheet: bool, vocabulary: Vocabulary
) -> Picture:
    layouts = map(str.upper, in_triangles(racks, vocabulary))
    triangles = [[ten[:4], ten[4:7], ten[7:9], ten[9:]] for ten in layouts]
    rules = _RULES.format(vocabulary.min_length).splitlines()
    values = {
        "racks": triangles,
        "bands": _bands(triangles),
        "worksheet": worksheet,
        "rules": rules,
    }
    return Picture("board", vocabulary, values, title)


def _bands(triangles: list[list[str]]) -> list[str]:
    blocks = [
        [f"{f'Frame {number}':<12}", *(f"{' '.join(row):^7}     " for row in rows)]
        for number, rows in enumerate(triangles, 1)
    ]
    return [
        "\n".join("".join(line).rstrip() for line in zip(*band, strict=True))
        for band in (blocks[:_ACROSS_IN_TEXT], blocks[_ACROSS_IN_TEXT:])
    ]
