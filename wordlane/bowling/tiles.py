"""The bag, racks and dealing. A rack is text such as `i[ch]eeasbmo_` (see `words/alphabet.py`)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordlane.dealing import shuffled
from wordlane.words.alphabet import BLANK as BLANK
from wordlane.words.languages import DEFAULT_LANGUAGE, Language
from wordlane.words.tiles import read_tiles

RACK_SIZE = 10
FRAMES = 10


def read_rack(language: Language, text: str) -> str:
    """Check a typed or pasted rack, and return its ten tiles in the order given."""
    # Most racks are clean already.
    if len(text) == RACK_SIZE and not language.multi_letter_tiles and language.is_word(text):
        return text
    return read_tiles(language, text, RACK_SIZE, RACK_SIZE)


def deal(seed: str, language: Language = DEFAULT_LANGUAGE) -> list[str]:
    """Shuffle the language's bag, and cut ten racks from its first 100 tiles."""
    tiles = shuffled(language.dealing_order, seed)
    starts = range(0, FRAMES * RACK_SIZE, RACK_SIZE)
    return [language.write_tiles(tiles[start : start + RACK_SIZE]) for start in starts]


def is_standard_bag(racks: Iterable[str], language: Language) -> bool:
    """Return whether one bag holds all the tiles of these racks."""
    tiles = language.rack_tiles("".join(racks))
    return all(tiles.count(tile) <= copies for tile, copies in language.bag.items())


def bag_differences(racks: Iterable[str], language: Language) -> tuple[list[str], list[str]]:
    """Return the racks' tiles that one bag lacks, and the bag's tiles that the racks lack."""
    tiles = Counter(language.rack_tiles("".join(racks)))
    extra, missing = tiles - language.bag, language.bag - tiles
    return language.sort_tiles(extra.elements()), language.sort_tiles(missing.elements())


def can_spell(words: Iterable[str], rack: str, language: Language) -> bool:
    """Return whether a rack can spell all of these words together."""
    return take(tiles_of(words, language), language.rack_tiles(rack)) is not None


def missing_tiles(word: str, rack: str, language: Language) -> list[str]:
    """Return the word's tiles that the rack lacks, without using any blank."""
    return lacking(language.word_tiles(word), language.rack_tiles(rack))


def tiles_of(words: Iterable[str], language: Language) -> Sequence[str]:
    """Split each word into tiles. Joining the words first could make a tile such as `rr`."""
    if not language.multi_letter_tiles:
        return "".join(words)
    return [tile for word in words for tile in language.word_tiles(word)]


def lacking(needed: Iterable[str], available: Iterable[str]) -> list[str]:
    """Return the needed tiles that are not available, without using any blank."""
    missing = list(needed)
    for tile in available:
        if tile in missing:
            missing.remove(tile)
    return missing


def take(needed: Iterable[str], available: Iterable[str]) -> tuple[list[str], list[str]] | None:
    """Take the needed tiles from those available, using a real tile before a blank.

    Return the tiles left and the tiles that blanks stood for, or None if there are too few.
    """
    left, blanks = list(available), []
    for tile in needed:
        try:
            left.remove(tile)
        except ValueError:
            if BLANK not in left:
                return None
            left.remove(BLANK)
            blanks.append(tile)
    return left, blanks
