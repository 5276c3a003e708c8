"""What a caller may send about words, in either game."""

from functools import partial

from wordlane.support.checks import Array, Set, Span, Text, Whole
from wordlane.words.folding import MAX_WORD_LENGTH, fold
from wordlane.words.tiles import read_pattern, read_tiles

WORD = Text(MAX_WORD_LENGTH, fold)
# More than a frame or a hand can hold, so that one too many is a verdict and not an error.
PLAYED_WORDS = Array(WORD, 0, 10)
WORD_LIST = Array(WORD, 0, 10_000)
WORD_SET = Set(WORD_LIST)
TILES = Text(1000, partial(read_tiles, least=2, most=15))
PATTERN = Text(read=read_pattern)
LENGTHS = Span(MAX_WORD_LENGTH)
# For a page of a long list.
PAGE_SIZE = 100
LIMIT = Whole(1, 1000)
OFFSET = Whole(0, 10**15)
Range = str | int | range
