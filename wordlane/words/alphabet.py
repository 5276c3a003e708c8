"""A language's tiles: how text folds to them, splits into them, and is encoded for the solvers.

Every `str` is public text. A word is written plainly (`chorro`), and is split by always taking the
longest tile that fits. A rack writes a tile of several letters in brackets (`[ch]oll_`), because
two tiles side by side never merge.

The solvers and their NumPy arrays use `bytes`, with one byte for each tile: the n-th tile of the
alphabet is the n-th byte from `a`. So the length of an encoded word is its pins, encoded words sort
in the alphabet's order, and a-z encodes to itself.
"""

import re
from codecs import charmap_build, charmap_decode, charmap_encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_lowercase

from wordlane.words.folding import INVISIBLE, normalized, without_accents

BLANK = "_"
MAX_BLANKS = 2
FIRST_TILE_BYTE = ord("a")
# These encode to themselves: a blank, a pattern's wildcard, and the break between words in a list.
_UNCHANGED = f"\0\n*{BLANK}"
# While text is encoded, a private-use character stands for each tile of several letters.
_FIRST_PLACEHOLDER = 0xE000
_UNMAPPED = "\ufffe"
_RACK_TILE = re.compile(r"\[(\w\w+)\]|(.)", re.DOTALL)


class Alphabet:
    def __init__(self, tiles: Iterable[str], folding: Mapping[str, str]) -> None:
        """Take the tiles in alphabetical order, and replacements for letters that are not tiles."""
        self.tiles = tuple(tiles)
        self.multi_letter_tiles = [tile for tile in self.tiles if len(tile) > 1]
        own_letters = "".join(dict.fromkeys(re.sub("[a-z]", "", "".join(self.tiles))))
        # All of a-z count as letters, so that a foreign word is one word and not its fragments.
        self.letters = ascii_lowercase + own_letters
        self.letter_run = re.compile(f"[{self.letters}]+")
        # Counts the tiles in a word.
        self.length: Callable[[str], int] = self._count_tiles if self.multi_letter_tiles else len

        self._folding = str.maketrans(dict(folding))
        self._folds_ascii = any(letter.isascii() for letter in folding)
        self._foreign_run = re.compile(f"[^\0-\x7f{own_letters}]+")

        longest_first = sorted(self.multi_letter_tiles, key=len, reverse=True)
        single_letters = "".join(tile for tile in self.tiles if len(tile) == 1)
        any_tile = "|".join([*longest_first, f"[{single_letters}]"])
        self._word = re.compile(f"(?:{any_tile})++" if longest_first else f"{any_tile}+")
        self._multi_letter_tile = re.compile("|".join(longest_first))
        self._word_tile = re.compile("|".join([*longest_first, "."]), re.DOTALL)

        byte_of = {tile: byte for byte, tile in enumerate(self.tiles, FIRST_TILE_BYTE)}
        byte_of |= {character: ord(character) for character in _UNCHANGED}
        # Most alphabets are in the order of code points, and sorting is quicker without a key.
        self._sort_key = None if list(self.tiles) == sorted(self.tiles) else byte_of.__getitem__
        self._placeholders = {
            tile: chr(code) for code, tile in enumerate(longest_first, _FIRST_PLACEHOLDER)
        }
        characters = {byte: self._placeholders.get(tile, tile) for tile, byte in byte_of.items()}
        self._decoding = "".join(characters.get(byte, _UNMAPPED) for byte in range(256))
        self._encoding = charmap_build(self._decoding)
        # Turns what `encode` made back into plain text. The letters a-z encode to themselves.
        is_a_to_z = self.tiles == tuple(ascii_lowercase)
        self.decode: Callable[[bytes], str] = bytes.decode if is_a_to_z else self._decode

    def fold(self, text: str) -> str:
        """Trim text, lower its case, and drop every accent but those of the alphabet's letters."""
        if text.isascii() and not self._folds_ascii:
            return text.strip().lower()
        text = normalized("NFKC", INVISIBLE.sub("", text))
        # A replacement may be for a capital alone, as Turkish I is, or for a letter in any case.
        text = text.translate(self._folding).lower().translate(self._folding)
        return self._foreign_run.sub(lambda run: without_accents(run[0]), text).strip()

    def words_of(self, text: str) -> list[str]:
        """Fold text and return its runs of letters."""
        return self.letter_run.findall(self.fold(text))

    def is_word(self, folded: str) -> bool:
        """Return whether the alphabet's tiles can spell this text."""
        return self._word.fullmatch(folded) is not None

    def word_tiles(self, word: str) -> Sequence[str]:
        """Split a plain word into tiles. Any other character counts as a tile of its own."""
        return self._word_tile.findall(word) if self.multi_letter_tiles else word

    def rack_tiles(self, rack: str) -> Sequence[str]:
        """Split a rack into tiles, and remove the brackets from those of several letters."""
        if "[" not in rack:
            return rack
        return [bracketed or single for bracketed, single in _RACK_TILE.findall(rack)]

    def write_tiles(self, tiles: Iterable[str]) -> str:
        """Join tiles as a rack is written, with brackets around those of several letters."""
        if self.multi_letter_tiles:
            return "".join([f"[{tile}]" if len(tile) > 1 else tile for tile in tiles])
        return "".join(tiles)

    def sort_tiles(self, tiles: Iterable[str]) -> list[str]:
        """Sort tiles in the alphabet's order, with blanks first."""
        return sorted(tiles, key=self._sort_key)

    def encode(self, text: str) -> bytes:
        """Encode a word, a pattern, or words on separate lines, as one byte for each tile."""
        if self.multi_letter_tiles:
            text = self._multi_letter_tile.sub(lambda tile: self._placeholders[tile[0]], text)
        return charmap_encode(text, "strict", self._encoding)[0]

    def encode_rack(self, rack: str) -> bytes:
        """Encode a rack's tiles in sorted order, so that their order makes no difference."""
        for tile in self.multi_letter_tiles:
            rack = rack.replace(f"[{tile}]", self._placeholders[tile])
        return bytes(sorted(charmap_encode(rack, "strict", self._encoding)[0]))

    def _decode(self, encoded: bytes) -> str:
        text = charmap_decode(encoded, "strict", self._decoding)[0]
        for tile in self.multi_letter_tiles:
            text = text.replace(self._placeholders[tile], tile)
        return text

    def _count_tiles(self, word: str) -> int:
        return len(word) - sum(len(tile) - 1 for tile in self._multi_letter_tile.findall(word))
