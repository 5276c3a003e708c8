"""A board: ten triangles of tiles."""

from collections.abc import Sequence
from typing import TypeVar

from wordlane.bowling.tiles import deal
from wordlane.pictures.rendering import render
from wordlane.words.vocabulary import Vocabulary

_T = TypeVar("_T")
_ACROSS_IN_TEXT = 5


def triangle(ten: Sequence[_T]) -> list[Sequence[_T]]:
    return [ten[:4], ten[4:7], ten[7:9], ten[9:]]


def board_svg(seed: str, vocabulary: Vocabulary) -> str:
    # The racks themselves stand as a triangle of pins.
    racks = [(number, triangle(rack.upper())) for number, rack in enumerate(deal(seed), 1)]
    return render("board.svg", seed=seed, rows=triangle(racks), vocabulary=vocabulary)


def board_text(seed: str, vocabulary: Vocabulary) -> str:
    blocks = [
        [f"{heading:<12}", *(f"{' '.join(row):^7}     " for row in triangle(rack.upper()))]
        for heading, rack in ((f"Frame {n}", rack) for n, rack in enumerate(deal(seed), 1))
    ]
    bands = [
        "\n".join("".join(line).rstrip() for line in zip(*band, strict=True))
        for band in (blocks[:_ACROSS_IN_TEXT], blocks[_ACROSS_IN_TEXT:])
    ]
    return render("board.txt", seed=seed, bands=bands, vocabulary=vocabulary)
