"""The order in which a rack's tiles are shown. The rack itself never changes."""

from collections.abc import Iterable

from wordlane.words.runs import laid_out
from wordlane.words.vocabulary import Vocabulary

_ROWS_OF_TRIANGLE = (4, 3, 2, 1)


def in_triangles(racks: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    if not vocabulary.family_safe:  # at once, since every deal asks
        return list(racks)
    return ["".join(laid_out(rack, vocabulary, _ROWS_OF_TRIANGLE)) for rack in racks]


def in_line(rack: str, vocabulary: Vocabulary) -> str:
    """If its triangle is in another order, this is the same one."""
    return "".join(laid_out(rack, vocabulary))
