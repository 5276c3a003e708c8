"""A rack's options, without trying any word.

A rack has 1,024 subsets. One look-up of their keys tells which of them spell a word; the index
knows blanks as tiles, so they cost nothing more. That answer is held as a family (see
`words.subsets`), and the rest is arithmetic on it:

- Subset s leaves the tiles 1023 - s, so reversing the family's bits gives what each word leaves.
- Dropping each tile in turn from all of those gives every subset that a second word could use.
- The words among them are the second rolls that go with a first roll of that length.

First rolls are tried from the longest down, and one is kept if it knocks down more pins than
every longer one. Only then are the two or three winning subsets turned into words.
"""

from wordlane.bowling.index import TileIndex, subset_keys
from wordlane.bowling.tiles import RACK_SIZE
from wordlane.words.lexicon import Vocabulary
from wordlane.words.subsets import DISJOINT_FROM, OF_SIZE, as_family, complements, highest

_WITHOUT_TILE = [(1 << tile, DISJOINT_FROM[1 << tile]) for tile in range(RACK_SIZE)]


def solve(rack: str, vocabulary: Vocabulary) -> list[list[str]]:
    """The words of each option, best first. The order of the tiles makes no difference."""
    index, min_length = vocabulary.lexicon.index(TileIndex), vocabulary.min_length
    table = index.table_for(rack)
    keys = subset_keys("".join(sorted(rack)))
    is_word = table.has(keys)
    words, leftovers = as_family(is_word), complements(is_word)

    options: list[tuple[int, ...]] = []
    pins = 0
    for first in range(RACK_SIZE, min_length - 1, -1):
        if pins >= min(RACK_SIZE, 2 * first):
            break
        firsts = words & OF_SIZE[first]
        if not firsts:
            continue
        partners = words & _within(leftovers & OF_SIZE[RACK_SIZE - first])
        for second in range(min(first, RACK_SIZE - first), max(min_length - 1, pins - first), -1):
            if seconds := partners & OF_SIZE[second]:
                partner = highest(seconds)
                options.append((highest(firsts & DISJOINT_FROM[partner]), partner))
                pins = first + second
                break
        if first > pins:
            options.append((highest(firsts),))
            pins = first

    def word(subset: int) -> str:
        spelled: bytes = index.words.item(table[keys.item(subset)])
        return spelled.decode()

    return [list(map(word, option)) for option in reversed(options)] or [[]]


def _within(family: int) -> int:
    """Every subset of any member."""
    for tile, without_tile in _WITHOUT_TILE:
        family |= (family >> tile) & without_tile
    return family
