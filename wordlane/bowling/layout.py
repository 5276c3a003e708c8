"""The order in which a rack's tiles are shown. The rack itself never changes."""

from collections.abc import Iterable

from wordlane.words.masking import safe_display_order
from wordlane.words.vocabulary import Vocabulary

TRIANGLE_ROWS = (4, 3, 2, 1)


def in_triangles(racks: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    """Order each rack so that no row of its triangle spells an offensive word."""
    return [_ordered(rack, vocabulary, TRIANGLE_ROWS) for rack in racks]


def in_line(rack: str, vocabulary: Vocabulary) -> str:
    """Order a rack for showing on one line. If its triangle is reordered, the orders match."""
    return _ordered(rack, vocabulary, ())


def _ordered(rack: str, vocabulary: Vocabulary, rows: Iterable[int]) -> str:
    if not vocabulary.family_safe:
        return rack
    language = vocabulary.language
    return language.write_tiles(safe_display_order(language.rack_tiles(rack), vocabulary, rows))
